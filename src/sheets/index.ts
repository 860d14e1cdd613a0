export { type CheckOptions, checkUnit } from './check/check-unit.js';
export type { Finding } from './check/finding.js';
export { type ActionFrameData, frameData } from './check/frame-data.js';
export { fetchFile } from './files.js';
export { framePixels } from './image/pixels.js';
export { loadSheet, loadSprite, readSheet } from './load.js';
export { SheetError } from './sheet-error.js';
export type {
  LoadedSheet,
  Pixels,
  ReadFile,
  Sheet,
  SheetClip,
  SheetFrame,
  SheetImage,
  SheetOptions,
  SheetSlice,
} from './sheet.js';
export { type ClipFacing, clipFacings, frameAnchor, pickFacing } from './sprite.js';
