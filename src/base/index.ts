export {
  checkedAmount,
  checkedBytes,
  checkedFinite,
  checkedName,
  checkedPlace,
  checkedPoint,
  checkedPositive,
  checkedText,
  checkedWhole,
  FARTHEST,
  isPoint,
  refuse,
  refuseShown,
  unknownName,
} from './arguments.js';
export { crc32 } from './crc32.js';
export { deepFreeze } from './freeze.js';
export { show } from './show.js';
export { isMisspelt, suggest } from './suggest.js';
