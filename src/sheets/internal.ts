// What the other layers use, and users do not see.
export { checkUnit, faultFinding } from './check/check-unit.js';
export { error, type Finding, warning } from './check/finding.js';
export { type ActionFrameData, frameData } from './check/frame-data.js';
export { openFile, tryFile } from './files.js';
export { formatFrames } from './frame-ranges.js';
export { decodeExactly, inflateExactly } from './image/inflate.js';
export { imageSize } from './image/formats.js';
export { type Imported, importUnit } from './import/import-unit.js';
export { isHit } from './import/keyframes.js';
export { isFaced } from './import/facings.js';
export { type ClipChoice, tagsOf } from './import/mapping.js';
export { compassOf } from './import/tag-names.js';
export { limitFileSize, MAX_PACK_FILES } from './limits.js';
export { loadSheet, loadSprite, readSheet } from './load.js';
export { clipNames, followAnchor, renameFrames, supersedes } from './pack/carry-over.js';
export { digestOf, type Pack, readPack } from './pack/read-pack.js';
export { isPackedSheet, type PackRecord, readRecord, type Source } from './pack/record.js';
export { isWholeSheet } from './pack/survey.js';
export { groupBy, type LeftOut, type PackFiles } from './pack/take.js';
export { isCalled, roleOf } from './pack/words.js';
export { writeSheet } from './pack/write-sheet.js';
export { baseName, folderOf, isAbsolute, joinPath, withoutExtension } from './paths.js';
export { Field } from './readers/field.js';
export { type Json, JsonObject, parseJson, parsePlainJson } from './readers/json.js';
export { decodeText, encodeLike, placeIn } from './readers/text.js';
export { parseXmlRoot } from './readers/xml.js';
export { messageOf, SheetError } from './sheet-error.js';
export type {
  LoadedSheet,
  ReadFile,
  Sheet,
  SheetClip,
  SheetFormat,
  SheetFrame,
  SheetImage,
  SheetSlice,
  Size,
} from './sheet.js';
export { clipsOf } from './unit-clips.js';
