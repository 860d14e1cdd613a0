// Holds readMap against a folder of real levels: npx tsx scripts/check-level-answers.ts FOLDER
// FOLDER/expected.json gives, for each level, its bounds, some of its markers, points that are solid and free,
// and pairs of free points with a wall between them. The terrain that a world uses is the judge.

import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { readBytes } from '../src/cli/files.js';
import { RoundedBox } from '../src/collision/index.js';
import { type Level, MapError, type MapOptions, type Marker, readMap } from '../src/maps/index.js';
import { messageOf } from '../src/sheets/internal.js';
import { Hit, Terrain } from '../src/terrain/index.js';

type Pair = [x: number, y: number];

interface Answer {
  options?: MapOptions;
  /** The orientation for which it must be refused. There are then no other answers. */
  refused?: string;
  left?: number;
  top?: number;
  width: number;
  height: number;
  markers: (Partial<Pick<Marker, 'name' | 'type' | 'properties'>> & { x: number; y: number })[];
  solid: Pair[];
  free: Pair[];
  crossings?: [Pair, Pair][];
}

/** Free points are 3 px clear. The rest of that is for curves, which become polygons. */
const FREE_RADIUS = 2.5;

const [folder] = process.argv.slice(2);
if (!folder) {
  console.error('usage: check-level-answers.ts FOLDER');
  process.exit(2);
}

function circle([x, y]: Pair, radius = 0): RoundedBox {
  return Object.assign(new RoundedBox(), { x, y, radius });
}

function checkMarkers({ markers }: Level, answer: Answer): void {
  for (const { x, y, ...fields } of answer.markers) {
    const isThere = markers.some(
      (marker) =>
        Math.abs(marker.position.x - x) <= 0.01 &&
        Math.abs(marker.position.y - y) <= 0.01 &&
        isDeepStrictEqual({ ...marker, ...fields }, marker),
    );
    assert.ok(isThere, `no marker ${JSON.stringify(fields)} is at ${x},${y}`);
  }
}

/** Returns how many places it judged. */
function checkPlaces({ obstacles }: Level, { solid, free, crossings = [] }: Answer): number {
  const terrain = new Terrain({ obstacles });
  for (const point of solid) assert.ok(terrain.overlaps(circle(point, 0.01)), `${point.join()} is not solid`);
  for (const point of free)
    assert.ok(!terrain.overlaps(circle(point, FREE_RADIUS)), `${point.join()} is not free`);
  for (const [from, to] of crossings) {
    const isStopped = terrain.cast(
      circle(from),
      { x: to[0] - from[0], y: to[1] - from[1] },
      'walking',
      new Hit(),
    );
    assert.ok(
      isStopped && !terrain.overlaps(circle(from, 0.01)),
      `no wall lies between ${from.join()} and ${to.join()}`,
    );
  }
  return solid.length + free.length + crossings.length;
}

const answers = JSON.parse(await readFile(join(folder, 'expected.json'), 'utf8')) as Record<string, Answer>;
const tally = { levels: 0, places: 0, refusals: 0, failures: 0 };
for (const [name, answer] of Object.entries(answers)) {
  try {
    const reading = readMap(join(folder, name), readBytes, answer.options);
    const { refused, left: x = 0, top: y = 0, width, height } = answer;
    if (refused) {
      // The path may hold the word too.
      await assert.rejects(
        reading,
        (error) => error instanceof MapError && error.message.slice(error.file.length).includes(refused),
      );
      tally.refusals++;
      continue;
    }
    const level = await reading;
    assert.deepEqual(level.bounds, { x, y, width, height });
    checkMarkers(level, answer);
    tally.places += checkPlaces(level, answer);
    tally.levels++;
  } catch (error) {
    tally.failures++;
    console.error(`${name}: ${messageOf(error)}`);
  }
}
console.log(
  `${tally.levels} levels match at ${tally.places} places, ${tally.refusals} refused as they should be; ${tally.failures} failed`,
);
process.exitCode = tally.failures > 0 || tally.levels === 0 ? 1 : 0;
