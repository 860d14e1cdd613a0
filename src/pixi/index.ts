export { IMPACT_EFFECTS, PROJECTILE_CATALOG } from '../catalog/index.js';
export { Camera, type CameraOptions } from './camera.js';
export type { Combatant } from './effects/combatant.js';
export { type FrameEventContext, FrameEventManager } from './effects/frame-event-manager.js';
export { ImpactEffectManager } from './effects/impact-effect-manager.js';
export { EffectLibrary } from './effects/library.js';
export { ProjectilePool } from './effects/projectile-pool.js';
export {
  type ProjectileImpact,
  ProjectileSystem,
  type ProjectileSpawnOptions,
} from './effects/projectile-system.js';
export { isReducedMotion, setReducedMotion } from './effects/reduced-motion.js';
export type { Projectile } from './effects/shot.js';
export { type Trail, TrailEffectManager } from './effects/trail-effect-manager.js';
export { MapLayer, type MapLayerOptions } from './map/map-layer.js';
export { loadSpriteSheet, type SpriteSheet, type SpriteSheetOptions } from './sheet/sprite-sheet.js';
export { SoundBoard, type SoundPlayer } from './sound/sound-board.js';
export type { UnitLook } from './units/unit-figures.js';
export type { DrawnUnit } from './units/figure.js';
export { ViewRenderer, type ViewRendererOptions } from './view-renderer.js';
