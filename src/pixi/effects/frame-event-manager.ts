import { show } from '../../base/index.js';
import type { AnimationKeyframe, KeyframeTrigger } from '../../animation/index.js';
import { RoundedBox, type Vector } from '../../collision/index.js';
import { type Combatant, isAlive, readReach } from '../../stage/index.js';
import type { ProjectileSpawnOptions, ProjectileSystem } from './projectile-system.js';

/** Who is acting on whom. The rest goes to `spawn`, for a `projectile` keyframe. */
export type FrameEventContext<Id> = Partial<ProjectileSpawnOptions<Id>> & { sourceUnitId: Id };

export interface FrameEventHandlers<Id> {
  /** For a `damage` keyframe whose target lives. Return `false` for a miss, which skips the frame's `onHit` cues. */
  onDamage?: (context: FrameEventContext<Id>) => boolean | void;
  onEffect?: (effectId: string, context: FrameEventContext<Id>) => void;
}

type CueTrigger = Extract<KeyframeTrigger, { type: 'sound' | 'vfx' }>;

/** Turns a `SpriteAnimator`'s keyframes into projectiles, sounds and effects. */
export class FrameEventManager<Id = string, Unit extends Combatant = Combatant> {
  readonly #projectiles: ProjectileSystem<Id, Unit>;
  readonly #handlers: FrameEventHandlers<Id>;
  readonly #body = new RoundedBox();
  /** The newest `damage` keyframe, for the cues that follow it on its frame. */
  #blow: { sourceUnitId: Id; targetUnitId: Id | undefined; frame: number; landed: boolean } | undefined;

  constructor(projectiles: ProjectileSystem<Id, Unit>, handlers: FrameEventHandlers<Id> = {}) {
    if (typeof projectiles?.spawn !== 'function') {
      throw new TypeError('new FrameEventManager takes the ProjectileSystem to spawn into');
    }
    this.#projectiles = projectiles;
    this.#handlers = handlers;
  }

  triggerEvent({ frame, trigger }: AnimationKeyframe, context: FrameEventContext<Id>): void {
    switch (trigger.type) {
      case 'projectile':
        return this.#shoot(trigger.projectileType ?? context.projectileType, context);
      case 'damage':
        return this.#strike(frame, context);
      case 'effect':
        return this.#handlers.onEffect?.(trigger.effectId, context);
      case 'signal':
        return;
      case 'sound':
      case 'vfx':
        if (!trigger.onHit || this.#landed(frame, context)) this.#cue(trigger, context);
        return;
      default:
        throw new RangeError(`unknown keyframe trigger ${show((trigger as KeyframeTrigger).type)}`);
    }
  }

  #shoot(projectileType: string | undefined, context: FrameEventContext<Id>): void {
    if (projectileType === undefined) {
      throw new RangeError('a projectile keyframe needs a projectileType, in its trigger or in the context');
    }
    this.#projectiles.spawn({ ...context, projectileType });
  }

  #strike(frame: number, context: FrameEventContext<Id>): void {
    const { sourceUnitId, targetUnitId } = context;
    const landed = this.#hasTarget(context) && this.#handlers.onDamage?.(context) !== false;
    this.#blow = { sourceUnitId, targetUnitId, frame, landed };
  }

  #landed(frame: number, context: FrameEventContext<Id>): boolean {
    const blow = this.#blow;
    const follows =
      blow?.frame === frame &&
      blow.sourceUnitId === context.sourceUnitId &&
      blow.targetUnitId === context.targetUnitId;
    return follows ? blow.landed : this.#hasTarget(context);
  }

  /** A blow that names no unit, such as one at an area, is the game's to judge. */
  #hasTarget({ targetUnitId }: FrameEventContext<Id>): boolean {
    return targetUnitId === undefined || isAlive(this.#projectiles.getUnit(targetUnitId));
  }

  /** Plays on the source, or with `onHit` on the target, and points from the one to the other. */
  #cue(trigger: CueTrigger, { sourceUnitId, targetUnitId, targetPosition }: FrameEventContext<Id>): void {
    const { getUnit, impacts, library } = this.#projectiles;
    const source = getUnit(sourceUnitId) ?? undefined;
    const target = (targetUnitId === undefined ? undefined : getUnit(targetUnitId)) ?? undefined;
    const aim = target?.position ?? targetPosition;
    const place = (trigger.onHit && aim) || source?.position;
    if (trigger.type === 'sound') return impacts.playSound(trigger.soundId, place);
    if (!place) return;

    const unit = trigger.onHit && aim ? target : source;
    const onBody = unit && !library.impacts.get(trigger.vfxId).row.ground;
    const direction: Vector | undefined = source &&
      aim && { x: aim.x - source.position.x, y: aim.y - source.position.y };
    impacts.play(trigger.vfxId, onBody ? readReach(unit, this.#body) : place, {
      direction,
      target: trigger.onHit ? target : undefined,
    });
  }
}
