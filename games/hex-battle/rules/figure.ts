import {
  type AnimationData,
  type AnimationKeyframe,
  type EntityCollision,
  SpriteAnimator,
  type Vector,
} from 'hitframe';
import type { Combatant } from 'hitframe/pixi';
import type { Creature } from './creatures.js';

export type ClipName = 'idle' | 'walk' | 'attack' | 'death';

const RELEASE_FRAME = 8;
export const ATTACK_FRAMES = 12;
export const ATTACK_FPS = 15;

const BODY_RADIUS = { small: 10, medium: 14, large: 22 };

function clipsOf({ projectile, sound }: Creature): Record<ClipName, AnimationData> {
  return {
    idle: { id: 'idle', totalFrames: 4, baseFrameDuration: 0.2, loop: true, keyframes: [] },
    walk: { id: 'walk', totalFrames: 8, baseFrameDuration: 0.1, loop: true, keyframes: [] },
    death: { id: 'death', totalFrames: 8, baseFrameDuration: 0.125, loop: false, keyframes: [] },
    attack: {
      id: 'attack',
      totalFrames: ATTACK_FRAMES,
      baseFrameDuration: 1 / ATTACK_FPS,
      loop: false,
      keyframes: [
        { frame: RELEASE_FRAME, trigger: { type: 'projectile', projectileType: projectile } },
        { frame: RELEASE_FRAME, trigger: { type: 'sound', soundId: sound } },
      ],
    },
  };
}

/** A creature that projectiles can leave from and fly at. Its position is between its feet. */
export class Figure implements Combatant {
  readonly creature: Creature;
  readonly position: Vector;
  readonly size: Creature['size'];
  readonly hurtShape: EntityCollision;
  readonly animator: SpriteAnimator;
  /** 1 is right, -1 is left. */
  facing = 1;
  readonly #muzzle: Vector;
  #releaseIsUnseen = false;

  /** `muzzle` is where its shots leave as it faces right, from between its feet. */
  constructor(
    creature: Creature,
    muzzle: Vector,
    position: Vector,
    onKeyframe?: (keyframe: AnimationKeyframe) => void,
  ) {
    this.creature = creature;
    this.#muzzle = muzzle;
    this.position = position;
    this.size = creature.size;
    const radius = BODY_RADIUS[creature.size];
    this.hurtShape = { type: 'circle', radius, offset: { x: 0, y: -1.5 * radius } };
    this.animator = new SpriteAnimator(clipsOf(creature), {
      onKeyframe: (keyframe) => {
        this.#releaseIsUnseen = true;
        onKeyframe?.(keyframe);
      },
    });
    this.animator.playAnimation('idle');
  }

  get clip(): ClipName {
    return this.animator.currentAnimation as ClipName;
  }

  get launchPoint(): Vector {
    const { x, y } = this.#muzzle;
    return { x: x * this.facing, y };
  }

  get chest(): Vector {
    return { x: this.position.x, y: this.position.y + this.hurtShape.offset!.y };
  }

  /** What to draw now. However many steps have passed since the last call, a release is never skipped. */
  takePose(): { clip: ClipName; frame: number } {
    const releases = this.#releaseIsUnseen;
    this.#releaseIsUnseen = false;
    if (releases) return { clip: 'attack', frame: RELEASE_FRAME };
    return { clip: this.clip, frame: this.animator.currentFrame };
  }
}
