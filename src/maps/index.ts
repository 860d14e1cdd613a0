export { fetchFile, type ReadFile } from '../sheets/index.js';
export type {
  Level,
  LevelBackdrop,
  LevelFrame,
  LevelGrid,
  LevelImage,
  LevelLayer,
  LevelPatch,
  LevelPicture,
  LevelSolid,
  LevelStamp,
  MapOptions,
  Marker,
  Properties,
  PropertyValue,
  Transform,
} from './level.js';
export { MapError } from './map-error.js';
export { memoryFiles } from './memory-files.js';
export { readMap } from './read-map.js';
