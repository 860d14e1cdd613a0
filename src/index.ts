export type { Bounds, EntityCollision, Placed, Vector } from './collision/mask.js';
export { checkCollision, type CollisionResult, sweepCircle } from './collision/pair.js';
export { type Collidable, CollisionSystem } from './collision/system.js';

export { SpriteAnimator, type SpriteAnimatorOptions } from './animation/animator.js';
export type { AnimationData, AnimationKeyframe, KeyframeTrigger } from './animation/clip.js';
export {
  type AnimationPlayback,
  calculateAnimationPlayback,
  getAttackAnimationSpeed,
} from './animation/playback.js';
export { AnimationScheduler, type ScheduledAction } from './animation/scheduler.js';

export type { SpriteDefinition } from './combat/definition/sprite.js';
export type {
  AbilityDefinition,
  Area,
  DamageType,
  Effect,
  ProjectileDefinition,
  Ranked,
  Stats,
  UnitClip,
  UnitDefinition,
} from './combat/definition/types.js';
export type { EventOf, Order, PendingDamage, WorldEvent } from './combat/events.js';
export type { UnitState } from './combat/unit-state.js';

export { IMPACT_EFFECTS } from './catalog/impacts.js';
export { PROJECTILE_CATALOG } from './catalog/projectiles.js';
export { SOUND_IDS } from './catalog/sounds.js';
export { TRAIL_EFFECTS } from './catalog/trails.js';
export type { ImpactEffect, ProjectileType, TrailEffect } from './catalog/types.js';
export { VFX_CATALOG } from './catalog/vfx.js';
export { DefinitionError, type Fault } from './combat/definition/faults.js';
export { defineUnit } from './combat/definition/validate.js';
export type { EffectOptions, SpawnOptions, WorldOptions, WorldReader } from './combat/options.js';
export { World } from './combat/world.js';
