import type { Vector } from '../collision/index.js';
import type { Area, DamageCause, DamageType, Effect } from './definition/types.js';

export type Order<Slot extends string = string> =
  /** With `leash`, an `attackMove` gives up a chase that far from its post, and returns. */
  | { type: 'move' | 'attackMove'; position: Vector; leash?: number }
  | { type: 'attack'; targetId: number }
  | { type: 'cast'; slot: Slot; targetId?: number; position?: Vector }
  /** Lets go of a charge. `position` aims it anew. */
  | { type: 'release'; slot: Slot; position?: Vector }
  /** Walks along `direction`, at its speed times that vector's length (at most 1), and faces along `aim`. */
  | { type: 'steer'; direction: Vector; aim?: Vector }
  | { type: 'stop' | 'hold' };

export type Steering = Readonly<Extract<Order, { type: 'steer' }>>;

export type CancelReason = 'order' | 'disabled' | 'death' | 'target-lost';

/** `control`, `invalid` and `connection` reach only the client that gave the order. */
export type RefusalReason =
  | 'mana'
  | 'cooldown'
  | 'target'
  | 'disabled'
  | 'dead'
  | 'ability'
  | 'control'
  | 'invalid'
  | 'connection';

interface OfAZone {
  zoneId: number;
  /** Names its look. */
  zoneType: string;
  sourceId: number;
  abilityId: string;
}

/** In every event, an id of 0 means "none". Ignore types and reasons that you do not know: more may come. */
export type WorldEvent = { time: number } & (
  | {
      type: 'BASIC_ATTACK';
      entityId: number;
      targetId: number;
      animationDuration: number;
      damageFrame: number;
      totalFrames: number;
    }
  | {
      type: 'ABILITY_CAST';
      entityId: number;
      abilityId: string;
      slot: string;
      targetId: number;
      targetX: number;
      targetY: number;
      animationDuration: number;
      castPointFrame: number;
      totalFrames: number;
    }
  | { type: 'ACTION_CANCELLED'; entityId: number; reason: CancelReason }
  | { type: 'ATTACK_MISSED'; entityId: number; targetId: number }
  | { type: 'BLOCKED'; sourceId: number; targetId: number; abilityId: string }
  | {
      type: 'DAMAGE';
      sourceId: number;
      targetId: number;
      /** After resistances, and not capped by the health left. Includes what shields `absorbed`. */
      amount: number;
      damageType: DamageType;
      absorbed: number;
      /** The target's health afterwards. */
      health: number;
      critical: boolean;
      cause: DamageCause;
      /** The ability behind it, or an empty string. */
      abilityId: string;
      projectileId: number;
      /** In a view alone: it has been shown already, as a `HIT_PREDICTED`. */
      predicted?: true;
    }
  /** In a view alone: the client's own blow has met a drawn enemy. `amount` is its best figure. */
  | {
      type: 'HIT_PREDICTED';
      sourceId: number;
      targetId: number;
      abilityId: string;
      amount: number;
      damageType: DamageType;
      projectileId: number;
    }
  /** In a view alone: a predicted hit did not land. */
  | { type: 'HIT_DENIED'; sourceId: number; targetId: number; abilityId: string }
  /** `amount` is what was restored. */
  | { type: 'HEAL'; sourceId: number; targetId: number; amount: number; health: number; abilityId: string }
  | {
      type: 'PROJECTILE_SPAWNED';
      projectileId: number;
      sourceId: number;
      /** The unit that it homes on. */
      targetId: number;
      projectileType: string;
      position: Vector;
    }
  | {
      type: 'PROJECTILE_ENDED';
      projectileId: number;
      position: Vector;
      reason: 'hit' | 'target-lost' | 'range' | 'obstacle' | 'returned' | 'unseen';
    }
  /** It has bounced, begun to return, or lost its target and flies on. `targetId` is whom it homes on now. */
  | { type: 'PROJECTILE_TURNED'; projectileId: number; targetId: number; position: Vector }
  | ({ type: 'ZONE_ADDED'; position: Vector } & OfAZone)
  | ({ type: 'ZONE_STRUCK'; area: Area; position: Vector; direction: Vector } & OfAZone)
  | ({ type: 'ZONE_ENTERED'; entityId: number } & OfAZone)
  | ({ type: 'ZONE_LEFT'; entityId: number } & OfAZone)
  | ({ type: 'ZONE_ENDED'; reason: 'expired' | 'sprung' | 'removed' | 'unseen' } & OfAZone)
  /** From a `signal` keyframe or from `after`. Clients are not sent it. */
  | {
      type: 'SIGNAL';
      name: string;
      entityId: number;
      targetId: number;
      abilityId: string;
      position: Vector;
      data: unknown;
    }
  | {
      type: 'EFFECT_APPLIED';
      entityId: number;
      sourceId: number;
      /** Pairs this event with its `EFFECT_ENDED`. */
      instanceId: number;
      effectType: Effect['type'];
      /** The effect's name, or its type if it has none. */
      name: string;
      duration: number;
      abilityId: string;
      /** Only if its `stacking` is a number. */
      stacks?: number;
    }
  | { type: 'EFFECT_ENDED'; entityId: number; instanceId: number; effectType: Effect['type']; name: string }
  | { type: 'DEATH'; entityId: number; killerId: number }
  | { type: 'ORDER_REFUSED'; entityId: number; reason: RefusalReason }
  | { type: 'ORDER_ENDED'; entityId: number; reason: 'arrived' | 'unreachable' }
  | { type: 'OBSTACLE_ADDED'; obstacleId: number }
  | { type: 'OBSTACLE_REMOVED'; obstacleId: number }
  | {
      type: 'UNIT_SPAWNED';
      entityId: number;
      unitType: string;
      team: number;
      position: Vector;
      ownerId?: number;
    }
  | { type: 'UNIT_REVIVED'; entityId: number; position: Vector }
  | { type: 'UNIT_REMOVED'; entityId: number }
  /** In a team's view alone, under fog. */
  | { type: 'UNIT_APPEARED'; entityId: number }
  | { type: 'UNIT_VANISHED'; entityId: number }
);

export type EventOf<Type extends WorldEvent['type']> = Extract<WorldEvent, { type: Type }>;

/** A hit about to land, before resistances and shields. */
export interface PendingDamage {
  readonly sourceId: number;
  readonly targetId: number;
  readonly amount: number;
  readonly damageType: DamageType;
  readonly critical: boolean;
  readonly cause: DamageCause;
  readonly abilityId: string;
}
