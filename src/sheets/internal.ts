// What the other layers use, and users do not see.
export { checkUnit, faultFinding } from './check/check-unit.js';
export { error, type Finding, warning } from './check/finding.js';
export { type ActionFrameData, frameData } from './check/frame-data.js';
export { openFile } from './files.js';
export { formatFrames } from './frame-ranges.js';
export { type Imported, importUnit } from './import/import-unit.js';
export { isHit } from './import/keyframes.js';
export { type ClipChoice, isFaced } from './import/mapping.js';
export { compassOf } from './import/tag-names.js';
export { limitFileSize } from './limits.js';
export { loadSheet, loadSprite, readSheet } from './load.js';
export { parsePlainJson } from './readers/json.js';
export { decodeText, encodeLike } from './readers/text.js';
export { messageOf, SheetError } from './sheet-error.js';
export type { LoadedSheet, Sheet, SheetClip, SheetFormat, SheetFrame, SheetImage, Size } from './sheet.js';
export { clipsOf } from './unit-clips.js';
