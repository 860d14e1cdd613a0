import { setTimeout } from 'node:timers/promises';
import { type Bounds, defineUnit, type Obstacle, type Vector, World } from 'hitframe';
import { memoryInUse } from '../garbage.js';
import { race } from '../race.js';
import { seeded } from '../random.js';
import { makeRooms, TILE, WALKER } from '../routes/grids.js';
import { atMost, formatNumber, formatTime, type Row, type Suite } from '../suite.js';

/** One more obstacle, and the ends of a trip that is not straight, even with the door open. */
type Door = { obstacle: Obstacle; from: Vector; to: Vector };
type Level = { obstacles: Obstacle[]; bounds: Bounds; doors: Door[] };

const DOORS = 50;
const EDITS = 1000;
const PITCH = 16;

const walker = defineUnit({
  id: 'walker',
  collision: { type: 'circle', radius: WALKER.radius },
  baseStats: { health: 100, movementSpeed: 300 },
});

function doorAt(x: number, y: number, from: Vector, to: Vector): Door {
  const collision = { type: 'rectangle', width: TILE, height: 2 * TILE } as const;
  return { obstacle: { position: { x, y }, collision }, from, to };
}

function spread<Item>(items: Item[], count: number): Item[] {
  return Array.from({ length: count }, (_, index) => items[Math.floor((index * items.length) / count)]);
}

function dungeon(side: number): Level {
  const { rows } = makeRooms('dungeon', side, PITCH, 2, 0.6);
  const doors: Door[] = [];
  for (let x = PITCH; x < side; x += PITCH) {
    for (let y = 1; y < side; y++) {
      if (rows[y - 1][x] !== '.' || rows[y][x] !== '.') continue;
      // From the far corner of the room on the left, to the same place in the room on the right.
      const row = y - (y % PITCH) + (y % PITCH < PITCH / 2 ? PITCH - 1 : 1);
      const [from, to] = [x - PITCH + 1, x + 1].map((column) => ({
        x: (column + 0.5) * TILE,
        y: (row + 0.5) * TILE,
      }));
      doors.push(doorAt((x + 0.5) * TILE, y * TILE, from, to));
    }
  }
  return {
    obstacles: [{ position: { x: 0, y: 0 }, collision: { type: 'tiles', size: TILE, rows } }],
    bounds: { x: 0, y: 0, width: side * TILE, height: side * TILE },
    doors: spread(doors, DOORS),
  };
}

/** Round and square rocks, one to every 150 × 150. */
function rocks(count: number): Level {
  const random = seeded(count);
  const side = 150 * Math.sqrt(count);
  const obstacles = Array.from({ length: count }, (_, index): Obstacle => ({
    position: { x: random(0, side), y: random(0, side) },
    collision:
      index % 2 === 0
        ? { type: 'circle', radius: random(8, 24) }
        : { type: 'rectangle', width: random(16, 48), height: random(16, 48) },
  }));
  const doors = spread(obstacles, DOORS).map(({ position: { x, y } }) =>
    doorAt(x, y + 2 * TILE, { x: x - 2 * TILE, y }, { x: x + 2 * TILE, y }),
  );
  return { obstacles, bounds: { x: 0, y: 0, width: side, height: side }, doors };
}

function frozen<Value>(value: Value): Value {
  if (typeof value === 'object') Object.values(value as object).forEach(frozen);
  return Object.freeze(value);
}

function make({ obstacles, bounds }: Level): World {
  return new World({ units: [walker], obstacles, bounds });
}

/** The index catches up with a door at the first route that is not straight. */
function walk(world: World, { from, to }: Door): void {
  world.route(from, to, WALKER);
  world.step();
}

/** What is freed when a world is let go. */
async function bytesOf(level: Level): Promise<number> {
  const kept = [make(level)];
  const withWorld = await settledMemory();
  kept.pop();
  return withWorld - (await settledMemory());
}

/** Buffers are freed a moment after the collection that finds them dead. */
async function settledMemory(): Promise<number> {
  memoryInUse();
  await setTimeout(50);
  return memoryInUse();
}

async function* measure(name: string, tenth: Level, whole: Level, rounds: number): AsyncIterable<Row> {
  const making = race(
    { tenth: () => make(tenth), whole: () => make(whole) },
    { warmUp: 1, rounds, calls: 1, afterRound: () => globalThis.gc?.() },
  );
  const [tenthBytes, wholeBytes] = [await bytesOf(tenth), await bytesOf(whole)];
  yield {
    work: name,
    figures: {
      whole: `${formatTime(making.whole.median)}, ${formatNumber(wholeBytes / 1e6)} MB`,
      'a tenth': `${formatTime(making.tenth.median)}, ${formatNumber(tenthBytes / 1e6)} MB`,
    },
    targets: [
      atMost('times the time', making.whole.median / making.tenth.median, 13),
      atMost('times the memory', wholeBytes / tenthBytes, 13),
    ],
  };

  const small = frozen(dungeon(2 * PITCH + 1));
  const [world, smallWorld] = [make(frozen(whole)), make(small)];
  const again = race(
    {
      second: () => make(whole),
      smallSecond: () => make(small),
      clone: () => world.clone(),
      smallClone: () => smallWorld.clone(),
    },
    { warmUp: 200, rounds: 20, calls: 20 },
  );
  yield {
    work: '  a second world, a clone',
    figures: {
      here: `${formatTime(again.second.median)}, ${formatTime(again.clone.median)}`,
      'on four rooms': `${formatTime(again.smallSecond.median)}, ${formatTime(again.smallClone.median)}`,
    },
    // A tenth is allowed for the clock.
    targets: [
      atMost('times for a second world', again.second.median / again.smallSecond.median, 1.1),
      atMost('times for a clone', again.clone.median / again.smallClone.median, 1.1),
    ],
  };

  let turn = 0;
  let id = 0;
  const close = (): void => {
    const door = whole.doors[++turn % DOORS];
    id = world.addObstacle(door.obstacle);
    walk(world, door);
  };
  const open = (): void => {
    world.removeObstacle(id);
    walk(world, whole.doors[turn % DOORS]);
  };
  close();
  const opening = race({ open }, { warmUp: 0, rounds: 4 * DOORS, calls: 1, afterRound: close }).open;
  const before = await settledMemory();
  for (let edits = 0; edits < EDITS; edits += 2) {
    open();
    close();
  }
  yield {
    work: '  opening a door, and a route',
    figures: {
      median: formatTime(opening.median),
      mean: formatTime(opening.mean),
      [`kept after ${formatNumber(EDITS)} more edits`]: `${formatNumber(((await settledMemory()) - before) / 1000)} kB`,
    },
    targets: [atMost('of making the world', opening.mean / making.whole.median, 0.01)],
  };
  open();
}

export default {
  title: 'A world on a large map (median time to make)',
  async *run({ quick }) {
    // Ten rooms by ten are a tenth of 32 by 32, within 3%.
    yield* measure(
      'a dungeon of 513 × 513',
      dungeon(10 * PITCH + 1),
      dungeon(32 * PITCH + 1),
      quick ? 3 : 11,
    );
    if (!quick) yield* measure('100,000 rocks', rocks(10_000), rocks(100_000), 3);
  },
} satisfies Suite;
