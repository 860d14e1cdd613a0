import type { Bounds, Placed, Vector } from '../collision/index.js';
import type { Obstacle } from '../terrain/index.js';
import type {
  Area,
  ByStat,
  DamageCause,
  DamageType,
  Payload,
  ProjectileDefinition,
  Stacking,
  UnitDefinition,
  ZoneDefinition,
} from './definition/types.js';
import type { PendingDamage } from './events.js';
import type { Rule } from './rules/rule.js';
import type { UnitState } from './units/unit-state.js';

/** What the damage hook may ask of the world. */
export interface WorldReader {
  readonly time: number;
  unit(id: number): UnitState | undefined;
  query(area: Placed): number[];
}

interface Recollection {
  recall<Value = unknown>(id: number, key: string): Value | undefined;
}

export interface WorldOptions {
  units: readonly UnitDefinition[];
  /** Ticks a second: a whole number from 10 to 240. Default 60. */
  tickRate?: number;
  /** For critical hits and `random`. Default 1. */
  seed?: number;
  bounds?: Bounds;
  /** Their ids are 1 to n, in order. Worlds that are made from one deeply frozen list share its index. */
  obstacles?: readonly Obstacle[];
  /** If set, an attack misses a target that is this far past `attackRange` at the keyframe. */
  rangeBuffer?: number;
  /** Returns a hit's amount before resistances and shields. It must be pure: clones share it. */
  adjustDamage?: (hit: PendingDamage, world: WorldReader & Recollection) => number;
  /** Units see only so far, and a host tells each team only what it sees. */
  fog?: boolean;
  /** Each event goes to them in this order. */
  rules?: readonly Rule[];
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
  /** Makes it a summon. */
  ownerId?: number;
  /** Seconds until it dies. */
  lifetime?: number;
}

/** A summon is on its owner's team, and stands in front of it, unless told otherwise. */
export type SummonOptions = Partial<SpawnOptions> & { ownerId: number };

/** Whose a shot or a zone is. One with neither `sourceId` nor `team` is everybody's enemy. */
interface Origin {
  /** If that unit has left the world, and no `team` is given, the call does nothing and returns 0. */
  sourceId?: number;
  /** Default: the source's. */
  team?: number;
  /** For its events. */
  abilityId?: string;
  /** Which value of its lists to take. Default 1. */
  rank?: number;
}

/** It needs `targetId`, or else `direction` and `range`. */
export interface LaunchOptions extends Origin, Payload {
  projectile: ProjectileDefinition;
  /** Default: the source's position. */
  from?: Vector;
  targetId?: number;
  direction?: Vector;
  range?: number;
}

/** It needs `position` or `follow`. */
export interface ZoneOptions extends Origin, Omit<ZoneDefinition, 'follow'> {
  area: Area;
  position?: Vector;
  /** The way that its area is aimed. Default: along x. */
  direction?: Vector;
  /** The id of a unit that it goes with, and ends with. */
  follow?: number;
}

/** Ids default to 0, and `position` to that of `entityId`. */
export interface SignalOptions {
  entityId?: number;
  targetId?: number;
  abilityId?: string;
  position?: Vector;
  /** JSON. */
  data?: unknown;
}

export interface QueryArea {
  position: Vector;
  collision: Area;
  /** The way that it is aimed. Default: along x. */
  direction?: Vector;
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
  add?: ByStat<number>;
  multiply?: ByStat<number>;
  takeBack?: boolean;
  lasting?: boolean;
  stacking?: Stacking;
  absorbs?: DamageType[];
  count?: number;
  causes?: DamageCause[];
  sourceId?: number;
  /** Which value of a named effect's lists to take. Default 1. */
  rank?: number;
  /** What a knock-back or a fear drives away from. Default: the source's position. */
  from?: Vector;
}

export interface RayHit {
  readonly position: Vector;
  /** Of length 1, out of the obstacle. For a ray that starts inside one, it points back along the ray. */
  readonly normal: Vector;
  readonly obstacleId: number;
}
