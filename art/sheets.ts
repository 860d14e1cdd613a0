import { BARROW, barrowSheets } from './barrow/index.js';
import { HEX_CAST } from './hex/index.js';
import { landSheet } from './hex/lands.js';
import { iconSheet } from './icons/index.js';
import type { Sheet } from './sheet/aseprite.js';
import { SIEGE_CAST } from './siege/index.js';
import { terrainSheet } from './terrain/index.js';

const SIEGE = 'games/siege/assets';
const HEX_BATTLE = 'games/hex-battle/assets';

/** Every sheet of the games. The same code always draws the same pixels. */
export function drawSheets(): Sheet[] {
  return [
    ...SIEGE_CAST.flatMap((figure) => figure.sheets(SIEGE)),
    terrainSheet(SIEGE),
    iconSheet(SIEGE),
    ...HEX_CAST.flatMap((figure) => figure.sheets(HEX_BATTLE)),
    landSheet(HEX_BATTLE),
    ...barrowSheets(BARROW),
  ];
}
