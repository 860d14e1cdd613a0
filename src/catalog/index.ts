// What the other layers use. Users see only what src/index.ts exports.
export { IMPACT_EFFECTS } from './impacts.js';
export { PROJECTILE_CATALOG } from './projectiles.js';
export { SKILLSHOT_CATALOG } from './skillshots.js';
export { SOUND_IDS } from './sounds.js';
export { TRAIL_EFFECTS } from './trails.js';
export type {
  Catalog,
  EffectBlendMode,
  ImpactEffect,
  ProjectileType,
  Shake,
  TrailEffect,
  ZoneType,
} from './types.js';
export { VFX_CATALOG } from './vfx.js';
export { ZONE_CATALOG } from './zones.js';
