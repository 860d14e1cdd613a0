export {
  checkedAmount,
  checkedBytes,
  checkedFinite,
  checkedName,
  checkedPlace,
  checkedPoint,
  checkedPositive,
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
export { suggest } from './suggest.js';
