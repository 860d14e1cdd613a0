export {
  type Bounds,
  checkCollision,
  type Collidable,
  type CollisionResult,
  CollisionSystem,
  type EntityCollision,
  type Placed,
  sweepCircle,
  type Vector,
} from './collision/index.js';

export {
  type AnimationData,
  type AnimationKeyframe,
  type AnimationPlayback,
  AnimationScheduler,
  calculateAnimationPlayback,
  getAttackAnimationSpeed,
  type KeyframeTrigger,
  type ScheduledAction,
  SpriteAnimator,
  type SpriteAnimatorOptions,
} from './animation/index.js';

export {
  IMPACT_EFFECTS,
  type ImpactEffect,
  PROJECTILE_CATALOG,
  type ProjectileType,
  SOUND_IDS,
  TRAIL_EFFECTS,
  type TrailEffect,
  VFX_CATALOG,
} from './catalog/index.js';

export {
  type AbilityDefinition,
  type Area,
  type DamageType,
  defineUnit,
  DefinitionError,
  type Effect,
  type EffectOptions,
  type EventOf,
  type Fault,
  type Order,
  type PendingDamage,
  type ProjectileDefinition,
  type Ranked,
  type RayHit,
  type SpawnOptions,
  type SpriteDefinition,
  type Stats,
  type UnitClip,
  type UnitDefinition,
  type UnitState,
  World,
  type WorldEvent,
  type WorldOptions,
  type WorldReader,
} from './combat/index.js';

export type { Blocks, Obstacle, ObstacleShape } from './terrain/index.js';
