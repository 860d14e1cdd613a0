export type { Bounds, EntityCollision, Placed, Vector } from './collision/mask.js';

export type { AnimationData, AnimationKeyframe, KeyframeTrigger } from './animation/clip.js';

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
