import { readFile } from 'node:fs/promises';
import { readMap } from 'hitframe/maps';
import { siegeMapOf } from '../../../games/siege/rules/index.js';

const LEVEL = 'games/siege/assets/level/siege.tmx';

/** The map that the level file would give after these replacements in its text. */
export async function editedMap(...edits: [from: string | RegExp, to: string][]) {
  let text = await readFile(LEVEL, 'utf8');
  for (const [from, to] of edits) {
    if (text.search(from) < 0) throw new Error(`the level has no ${from}`);
    text = text.replace(from, to);
  }
  const read = async (path: string) => (path === LEVEL ? Buffer.from(text) : readFile(path));
  return siegeMapOf(await readMap(LEVEL, read));
}

/** A rock of the north verge is dragged onto the road, and blue's outer tower across it. */
export const MOVED = { rock: { x: 2860, y: 1000 }, tower: { x: 2700, y: 1100 } };
export const movedMap = () =>
  editedMap(['x="2740" y="805"', 'x="2860" y="1000"'], ['x="2300" y="900"', 'x="2700" y="1100"']);
