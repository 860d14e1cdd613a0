// What a renderer builds on. Users see only what src/pixi and src/phaser export.
export { overlap, contains, grown, boxOf, BoxIndex } from './boxes.js';
export { type Art, type Atlas, type Frame, packUv, type PixelAtlas, plainFrame } from './effects/art.js';
export { boundingRadius, type Combatant, isAlive, readReach } from './effects/combatant.js';
export { Impacts } from './effects/impacts.js';
export { Library } from './effects/library.js';
export type { ProjectileLook } from './effects/looks.js';
export { addShotLayers } from './effects/paint-shots.js';
export { indexQuads, QUAD_WORDS, QuadList } from './effects/quad-list.js';
export { isReducedMotion, setReducedMotion } from './effects/reduced-motion.js';
export { removeRow, ShotTable } from './effects/shot-table.js';
export { type Projectile, Shot } from './effects/shot.js';
export {
  type AddLayer,
  type Brush,
  DRY_BRUSH,
  isOnGround,
  type Layer,
  type LayerName,
  LAYERS,
  type Pose,
  type Surface,
  unpackColor,
} from './effects/surface.js';
export { type Trail, Trails } from './effects/trails.js';
export { TeamSight } from './fog/team-sight.js';
export { type Glyph, glyphAtlas } from './hud/glyphs.js';
export { INK } from './hud/unit-bar.js';
export type { Drawing, Label, Lens, Painter, Part, Pen } from './painter.js';
export { Page } from './sheet/page.js';
export { loadPages, SheetArt, type SpriteSheetOptions } from './sheet/sheet-art.js';
export { SoundBoard, type SoundPlayer } from './sound/sound-board.js';
export { Stage, type StageOptions } from './stage.js';
export type { DrawnUnit } from './units/figure.js';
export type { Look } from './units/unit-figures.js';
