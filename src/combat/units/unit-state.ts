import type { Vector } from '../../collision/index.js';
import type { AllStats, Effect, Stats, UnitDefinition } from '../definition/types.js';
import type { Order, Steering } from '../events.js';

export interface EffectState {
  readonly type: Effect['type'];
  readonly name: string;
  readonly sourceId: number;
  /** World time. */
  readonly endsAt: number;
  /** Only if its `stacking` is a number. */
  readonly stacks?: number;
}

export interface AbilityState {
  /** 0 until it is learnt. */
  readonly rank: number;
  /** The world time at which its cooldown ends. */
  readonly readyAt: number;
  /** Only if it has `charges`: how many are left, and the world time at which the next comes (0 if none is missing). */
  readonly charges?: number;
  readonly nextChargeAt?: number;
  /** Only if it has a `followUp`: how many abilities of its open chain have been cast, or 0. */
  readonly chained?: number;
}

/** What the world and a view both tell of a unit. */
export interface UnitStatus {
  readonly id: number;
  /** The id of its definition. */
  readonly type: string;
  readonly definition: UnitDefinition;
  readonly team: number;
  /** Only for a summon. */
  readonly ownerId?: number;
  readonly level: number;
  readonly position: Readonly<Vector>;
  /** A unit vector. */
  readonly facing: Readonly<Vector>;
  readonly alive: boolean;
  readonly health: number;
  readonly mana: number;
  readonly shield: number;
  /** With growth and modifiers. `stats.health` and `stats.mana` are the maximums. */
  readonly stats: Readonly<Stats>;
  /** By slot. */
  readonly abilities: Readonly<Record<string, AbilityState>>;
  readonly effects: readonly EffectState[];
}

/** A unit as it was when asked for. It does not change afterwards. */
export interface UnitState extends UnitStatus {
  readonly velocity: Readonly<Vector>;
  /** The standing order. */
  readonly order: Readonly<Order> | undefined;
  /** Its last `steer`, until another order clears that. */
  readonly steering?: Steering;
  /** Whom it is attacking, chasing or casting at, or 0. */
  readonly targetId: number;
  /** What it has started and not yet delivered. Undefined in the backswing. */
  readonly action: 'attack' | 'cast' | undefined;
  /** The world time from which its next attack may start. */
  readonly attackReadyAt: number;
}

/** A unit's state, or a unit of a view, with its custom stats. */
export type WithCustomStats<State extends UnitStatus, Custom extends string = string> = State & {
  readonly stats: Readonly<AllStats<Custom>>;
};
