export { IMPACT_EFFECTS, PROJECTILE_CATALOG } from '../catalog/index.js';
export {
  type Combatant,
  type DrawnUnit,
  isReducedMotion,
  type Projectile,
  setReducedMotion,
  SoundBoard,
  type SoundPlayer,
  type SpriteSheetOptions,
  type Trail,
} from '../stage/index.js';
export { Camera, type CameraOptions } from './camera.js';
export { type FrameEventContext, FrameEventManager } from './effects/frame-event-manager.js';
export { EffectLibrary } from './effects/library.js';
export { ImpactEffectManager, TrailEffectManager } from './effects/managers.js';
export { ProjectilePool } from './effects/projectile-pool.js';
export {
  type ProjectileImpact,
  ProjectileSystem,
  type ProjectileSpawnOptions,
} from './effects/projectile-system.js';
export { FogLayer, type FogLayerOptions } from './fog-layer.js';
export { MapLayer, type MapLayerOptions } from './map/map-layer.js';
export { loadSpriteSheet, type SpriteSheet } from './sprite-sheet.js';
export { type UnitLook, ViewRenderer, type ViewRendererOptions } from './view-renderer.js';
