import type { Bounds, Placed, Vector } from '../collision/index.js';
import type { Obstacle } from '../terrain/index.js';
import type { DamageType, Stats, UnitDefinition } from './definition/types.js';
import type { PendingDamage } from './events.js';
import type { UnitState } from './units/unit-state.js';

/** What the damage hook may ask of the world. */
export interface WorldReader {
  readonly time: number;
  unit(id: number): UnitState | undefined;
  query(area: Placed): number[];
}

export interface WorldOptions {
  units: readonly UnitDefinition[];
  /** Ticks a second: a whole number from 10 to 240. Default 60. */
  tickRate?: number;
  /** For critical hits. Default 1. */
  seed?: number;
  bounds?: Bounds;
  /** Their ids are 1 to n, in order. Worlds that are made from one deeply frozen list share its index. */
  obstacles?: readonly Obstacle[];
  /** If set, an attack misses a target that is this far past `attackRange` at the keyframe. */
  rangeBuffer?: number;
  /** Returns a hit's amount before resistances and shields. It must be pure: clones share it. */
  adjustDamage?: (hit: PendingDamage, world: WorldReader) => number;
}

export interface SpawnOptions {
  /** Any two different teams are enemies. */
  team: number;
  position: Vector;
  level?: number;
  /** By slot. A slot that is left out starts at 1; 0 is not learnt. */
  ranks?: Record<string, number>;
  facing?: Vector;
  /** Keeps the unit in the world after its death, for `revive`. */
  revivable?: boolean;
}

/** The fields of a built-in effect, or those to override in a named one. */
export interface EffectOptions {
  /** May be `Infinity`. */
  duration?: number;
  name?: string;
  amount?: number;
  interval?: number;
  damageType?: DamageType;
  distance?: number;
  add?: Partial<Stats>;
  multiply?: Partial<Stats>;
  sourceId?: number;
  /** Which value of a named effect's lists to take. Default 1. */
  rank?: number;
  /** Where a knock-back pushes away from. Default: the source's position. */
  from?: Vector;
}

export interface RayHit {
  readonly position: Vector;
  /** Of length 1, out of the obstacle. For a ray that starts inside one, it points back along the ray. */
  readonly normal: Vector;
  readonly obstacleId: number;
}
