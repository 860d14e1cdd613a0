import type { Sheet } from './sheet/aseprite.js';
import { SIEGE_CAST } from './siege/index.js';
import { terrainSheet } from './terrain/index.js';

const SIEGE = 'games/siege/assets';

/** Every sheet of both games. The same code always draws the same pixels. */
export function drawSheets(): Sheet[] {
  return [...SIEGE_CAST.flatMap((figure) => figure.sheets(SIEGE)), terrainSheet(SIEGE)];
}
