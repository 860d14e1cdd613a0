export {
  type DrawnUnit,
  isReducedMotion,
  setReducedMotion,
  SoundBoard,
  type SoundPlayer,
  type SpriteSheetOptions,
} from '../stage/index.js';
export { EffectLibrary } from './library.js';
export { loadSpriteSheet, type SpriteSheet } from './sprite-sheet.js';
export { type UnitLook, ViewRenderer, type ViewRendererOptions } from './view-renderer.js';
