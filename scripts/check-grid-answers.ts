// Checks a route for every scenario of the Moving AI grids: tsx scripts/check-grid-answers.ts FOLDER [EVERY]
// One route in EVERY (default 10) is also compared with the true shortest, which is slow to find.
import { type Grid, middleOf, readGrids, terrainOf, TILE, WALKER } from '../bench/routes/grids.js';
import { distance, lengthOf } from '../test/terrain/exact.js';
import { Reference } from '../test/terrain/reference.js';

const MOST_EXCESS = 0.01;

function percent(share: number): string {
  return `${(100 * share).toFixed(2)}%`;
}

function checkGrid({ name, rows, trips }: Grid, every: number): boolean {
  const terrain = terrainOf(rows);
  const reference = new Reference([terrain.get(1)!], WALKER, terrain.bounds);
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
    if (index % every === 0 && length > 0)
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

const [folder, every = '10'] = process.argv.slice(2);
if (!folder || !(Number(every) >= 1)) {
  console.error(
    'usage: tsx scripts/check-grid-answers.ts FOLDER [EVERY] (FOLDER holds NAME.map and NAME.scen)',
  );
  process.exit(2);
}
const results = readGrids(folder).map((grid) => checkGrid(grid, Number(every)));
if (results.length === 0) console.error(`${folder} holds no .map file`);
if (results.length === 0 || results.includes(false)) process.exitCode = 1;
