// What the other layers use. Users see only what src/index.ts exports.
export { checkedOrder } from './arguments.js';
export { EFFECT_TYPES, isObject } from './definition/consistency.js';
export { DefinitionError, type Fault } from './definition/faults.js';
export {
  abilityIn,
  affects,
  attackClipSpeed,
  compileKind,
  type ActionKind,
  type UnitKind,
} from './definition/kind.js';
export { schemaFaults } from './definition/schema-faults.js';
export { unitSchema } from './definition/schema.js';
export {
  type Compass,
  type KnownIds,
  knownIdsSchema,
  type SpriteClip,
  type SpriteDefinition,
  type SpriteFrames,
  spriteSchema,
} from './definition/sprite.js';
export { atRank, fillStats, regenerated, STAT_NAMES } from './definition/stats.js';
export { activeUntil, type Beat, beatAt, type Timeline } from './definition/timeline.js';
export type {
  AbilityDefinition,
  Area,
  ClipTrigger,
  DamageType,
  Effect,
  ProjectileDefinition,
  Ranked,
  Stats,
  UnitClip,
  UnitDefinition,
} from './definition/types.js';
export { defineUnit, findFaults, findWorldFaults } from './definition/validate.js';
export type {
  CancelReason,
  DamageCause,
  EventOf,
  Order,
  PendingDamage,
  RefusalReason,
  WorldEvent,
} from './events.js';
export { type Flight, FlightTarget, flyHoming } from './projectiles/flight.js';
export { Inside } from './inside.js';
export type { EffectOptions, RayHit, SpawnOptions, WorldOptions, WorldReader } from './options.js';
export { areaOf } from './definition/area-of.js';
export { nameOf } from './effects/effects.js';
export { isSameOrder } from './orders/orders.js';
export { gapBetween, placeHurtShape, Point, readPoint } from './space/shapes.js';
export { INSTANT } from './state/agenda.js';
export type { Projectile, Unit } from './state/entities.js';
export type { Observer } from './state/simulation.js';
export type { AbilityState, EffectState, UnitState, UnitStatus } from './units/unit-state.js';
export { World } from './world.js';
