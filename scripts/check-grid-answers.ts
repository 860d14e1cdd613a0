// Checks a route for every scenario of the Moving AI grids: tsx scripts/check-grid-answers.ts FOLDER [LONGEST]
// The true shortest way is slow to find. It is compared with one route in ten, up to LONGEST tiles long (default 200).
import { type Grid, middleOf, readGrids, terrainOf, TILE, WALKER } from '../bench/routes/grids.js';
import { distance, lengthOf } from '../test/terrain/exact.js';
import { type Horizon, Reference } from '../test/terrain/reference.js';

const MOST_EXCESS = 0.01;
const COMPARED_EVERY = 10;

function percent(share: number): string {
  return `${(100 * share).toFixed(2)}%`;
}

/** A straight leg crosses free tiles in a staircase that never turns back, so it is no longer than the longest. */
function horizonOf(rows: readonly string[]): Horizon {
  const [width, height] = [rows[0].length, rows.length];
  const longest = new Int32Array(width * height);
  for (const stepX of [-1, 1]) {
    for (const stepY of [-1, 1]) {
      const stairs = new Int32Array(width * height);
      const stairsAt = (x: number, y: number): number => (rows[y]?.[x] === '.' ? stairs[y * width + x] : 0);
      for (let y = stepY > 0 ? 0 : height - 1; y >= 0 && y < height; y += stepY) {
        for (let x = stepX > 0 ? 0 : width - 1; x >= 0 && x < width; x += stepX) {
          const at = y * width + x;
          stairs[at] = 1 + Math.max(stairsAt(x - stepX, y), stairsAt(x, y - stepY));
          longest[at] = Math.max(longest[at], stairs[at]);
        }
      }
    }
  }
  return ({ x, y }) => TILE * longest[Math.floor(y / TILE) * width + Math.floor(x / TILE)];
}

function checkGrid({ name, rows, trips }: Grid, longest: number): boolean {
  const terrain = terrainOf(rows);
  const reference = new Reference([terrain.get(1)!], WALKER, terrain.bounds, horizonOf(rows));
  const excesses: number[] = [];
  let wrong = 0;
  for (const [index, trip] of trips.entries()) {
    const [from, to] = [middleOf(trip.from), middleOf(trip.to)];
    const { corners, arrives } = terrain.route(from, to);
    const length = lengthOf(corners);
    const faults = [
      (!arrives || distance(corners[0], from) + distance(corners.at(-1)!, to) > 0) && 'does not arrive',
      corners.slice(1).some((end, at) => !reference.map.isClear(corners[at], end, -1e-6)) && 'touches a wall',
      length > trip.length! * TILE * (1 + MOST_EXCESS) && `is ${length / TILE} tiles long`,
    ].filter(Boolean);
    if (faults.length > 0 && wrong++ < 10)
      console.error(`${name}: ${JSON.stringify(trip)} ${faults.join(', ')}`);
    if (index % COMPARED_EVERY === 1 && trip.length! <= longest)
      excesses.push(length / reference.shortest(from, to, length * 1.001) - 1);
  }
  const mean = excesses.reduce((sum, excess) => sum + excess, 0) / excesses.length;
  console.log(
    `${name}: ${trips.length - wrong} of ${trips.length} routes are right; ${excesses.length} are ` +
      `${percent(mean)} over the shortest on average, and ${percent(Math.max(...excesses))} at worst`,
  );
  // A route that is much shorter than the reference's shows that one of them is wrong.
  return wrong === 0 && mean <= MOST_EXCESS && Math.min(...excesses) > -0.001;
}

const [folder, longest = '200'] = process.argv.slice(2);
if (!folder || !(Number(longest) > 0)) {
  console.error(
    'usage: tsx scripts/check-grid-answers.ts FOLDER [LONGEST] (FOLDER holds NAME.map and NAME.scen)',
  );
  process.exit(2);
}
const results = readGrids(folder).map((grid) => checkGrid(grid, Number(longest)));
if (results.length === 0) console.error(`${folder} holds no .map file`);
if (results.length === 0 || results.includes(false)) process.exitCode = 1;
