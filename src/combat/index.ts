// What the other layers use. Users see only what src/index.ts exports.
export { checkedArea, checkedOrder } from './arguments.js';
export { ACTION_EFFECTS } from './definition/consistency.js';
export { isObject } from './definition/loose.js';
export { RESERVED_EFFECT_NAMES } from './definition/payload-checks.js';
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
export { atRank, copyStats, fillStats, regenerated, STAT_NAMES } from './definition/stats.js';
export { activeUntil, type Beat, beatAt, type Timeline } from './definition/timeline.js';
export type {
  AbilityDefinition,
  AllStats,
  Area,
  ClipTrigger,
  DamageCause,
  DamageType,
  Effect,
  Payload,
  ProjectileDefinition,
  Ranked,
  SightStats,
  Stats,
  UnitClip,
  UnitDefinition,
  ZoneDefinition,
} from './definition/types.js';
export { defineUnit, findFaults, findWorldFaults } from './definition/validate.js';
export type { CancelReason, EventOf, Order, PendingDamage, RefusalReason, WorldEvent } from './events.js';
export { type Flight, FlightTarget, flyHoming } from './projectiles/flight.js';
export { Inside } from './inside.js';
export type {
  EffectOptions,
  LaunchOptions,
  RayHit,
  SpawnOptions,
  WorldOptions,
  WorldReader,
  ZoneOptions,
} from './options.js';
export { areaOf } from './definition/area-of.js';
export { hasStacks, nameOf } from './effects/active.js';
export type { Rule, RuleWorld } from './rules/rule.js';
export { isSameOrder } from './orders/orders.js';
export { gapBetween, placeHurtShape, Point, readPoint } from './space/shapes.js';
export { INSTANT } from './state/agenda.js';
export type { Projectile, Strike, Unit, Zone } from './state/entities.js';
export type { Audience, Observer } from './state/simulation.js';
export type {
  AbilityState,
  EffectState,
  UnitState,
  UnitStatus,
  WithCustomStats,
} from './units/unit-state.js';
export { World } from './world.js';
export { offsetAt, timeOf } from './actions/clock.js';
export { listAbilities } from './definition/chains.js';
export type { Steering } from './events.js';
export { isMoving } from './orders/steering.js';
export type { Likeness, Plain } from './prediction/likeness.js';
export { Rehearsal, type Spectator } from './prediction/rehearsal.js';
export type { Sketch } from './prediction/sketch.js';
export type { Hindsight } from './space/hindsight.js';
export { isSeenBy } from './orders/targeting.js';
export { SIGHT_LAG } from './sight/sight.js';
