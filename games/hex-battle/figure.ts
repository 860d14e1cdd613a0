import {
  type AnimationData,
  type AnimationKeyframe,
  type EntityCollision,
  SpriteAnimator,
  type Vector,
} from 'hitframe';
import type { Combatant } from 'hitframe/pixi';
import { Sprite } from 'pixi.js';
import type { ClipName, Costume } from './assets.js';
import type { Creature } from './creatures.js';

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

/** A creature on show, which projectiles can leave from and fly at. Its position is between its feet. */
export class Figure implements Combatant {
  readonly creature: Creature;
  readonly costume: Costume;
  readonly position: Vector;
  readonly size: Creature['size'];
  readonly hurtShape: EntityCollision;
  readonly sprite: Sprite;
  readonly animator: SpriteAnimator;
  /** 1 is right, -1 is left. */
  facing = 1;

  constructor(
    creature: Creature,
    costume: Costume,
    position: Vector,
    onKeyframe?: (keyframe: AnimationKeyframe) => void,
  ) {
    this.creature = creature;
    this.costume = costume;
    this.position = position;
    this.size = creature.size;
    const radius = BODY_RADIUS[creature.size];
    this.hurtShape = { type: 'circle', radius, offset: { x: 0, y: -1.5 * radius } };
    this.sprite = new Sprite(costume.clips.idle[0]);
    this.animator = new SpriteAnimator(clipsOf(creature), { onKeyframe });
    this.animator.playAnimation('idle');
  }

  get clip(): ClipName {
    return this.animator.currentAnimation as ClipName;
  }

  get launchPoint(): Vector {
    const { x, y } = this.costume.muzzle;
    return { x: x * this.facing, y };
  }

  get chest(): Vector {
    return { x: this.position.x, y: this.position.y + this.hurtShape.offset!.y };
  }

  /** Plays its clip on, firing the keyframes crossed, and shows the result. */
  animate(seconds: number): void {
    const { sprite, animator, position } = this;
    animator.update(seconds);
    sprite.texture = this.costume.clips[this.clip][animator.currentFrame];
    sprite.position.set(Math.round(position.x), Math.round(position.y));
    sprite.scale.x = this.facing;
    sprite.zIndex = position.y;
  }
}
