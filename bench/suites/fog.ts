import { defineUnit, type Vector, World } from 'hitframe';
import { Host } from 'hitframe/sync';
import { race, type Timing } from '../race.js';
import { seeded } from '../random.js';
import { makeRooms, TILE } from '../routes/grids.js';
import { atMost, formatNumber, formatTicks, type Row, type Suite } from '../suite.js';

const rambler = defineUnit({
  id: 'rambler',
  collision: { type: 'circle', radius: 10 },
  baseStats: { health: 60_000, attackDamage: 5, attackRange: 30, movementSpeed: 200 },
});

/** Returns one tick's orders: each unit attack-moves to a new place near its home every two seconds. */
function ramble(world: World, homes: readonly Vector[], teams: number, reach: number): () => void {
  const random = seeded(3);
  const near = ({ x, y }: Vector): Vector => ({ x: x + random(-reach, reach), y: y + random(-reach, reach) });
  const ids = homes.map((home, index) =>
    world.spawn('rambler', { team: index < teams ? index : teams + (index % 2), position: near(home) }),
  );
  let tick = 0;
  return () => {
    for (let index = tick++ % 120; index < ids.length; index += 120)
      world.order(ids[index], { type: 'attackMove', position: near(homes[index]) });
  };
}

function sight(): Row {
  const collision = { type: 'tiles', size: TILE, rows: makeRooms('dungeon', 512, 16, 2, 0.25).rows } as const;
  const random = seeded(1);
  const middle = (): number => (16 * Math.floor(random(0, 31)) + 8.5) * TILE;
  const homes = Array.from({ length: 2000 }, () => ({ x: middle(), y: middle() }));
  const [clear, foggy] = [false, true].map((fog) => {
    const world = new World({
      units: [rambler],
      fog,
      obstacles: [{ position: { x: 0, y: 0 }, collision, blocks: ['walking', 'shots', 'sight'] }],
    });
    const order = ramble(world, homes, 0, 6 * TILE);
    return (): void => {
      order();
      world.step();
    };
  });
  const times = race({ clear, foggy }, { warmUp: 300, rounds: 30, calls: 12 });
  return {
    work: '2,000 units of two teams, roaming a 512 × 512 dungeon',
    figures: { fog: formatTicks(times.foggy), 'no fog': formatTicks(times.clear) },
    targets: [atMost('times the tick', times.foggy.median / times.clear.median, 2)],
  };
}

/** The mean of each client's join, and of its bits a second. */
function serve(units: number): { join: number; rate: number; tick: Timing } {
  const side = Math.sqrt(units) * 200;
  const random = seeded(units);
  // The players keep clear of the edge, so that they are among the same density in both worlds.
  const players = Array.from({ length: 100 }, (_, index) => ({
    x: side * (0.14 + 0.08 * (index % 10)),
    y: side * (0.14 + 0.08 * Math.floor(index / 10)),
  }));
  const homes = [
    ...players,
    ...Array.from({ length: units - 100 }, () => ({ x: random(0, side), y: random(0, side) })),
  ];
  const world = new World({ units: [rambler], fog: true });
  const order = ramble(world, homes, 100, 150);
  const host = new Host(world);
  const run = (calls: number): Timing => {
    const tick = (): void => {
      order();
      host.step();
    };
    return race({ tick }, { warmUp: 0, rounds: 1, calls }).tick;
  };
  run(120);
  let bytes = 0;
  for (let team = 0; team < 100; team++)
    host.connect({ team, controls: [team + 1], send: ({ length }) => (bytes += length) });
  const join = bytes / 100;
  bytes = 0;
  const tick = run(120);
  return { join, rate: (bytes * 8) / 100 / 2, tick };
}

function interest(): Row {
  const [small, large] = [serve(2000), serve(20_000)];
  const both = (name: 'join' | 'rate', format: (value: number) => string): string =>
    `${format(small[name])} and ${format(large[name])}`;
  return {
    work: '100 teams of one player, among 2,000 and 20,000 units',
    figures: {
      join: both('join', (bytes) => `${formatNumber(bytes)} B`),
      stream: both('rate', (bits) => `${formatNumber(bits / 1000)} kbit/s`),
      "host's tick": `${formatTicks(small.tick)}; ${formatTicks(large.tick)}`,
    },
    targets: [
      atMost('times the join', large.join / small.join, 1.2),
      atMost('times the stream', large.rate / small.rate, 1.2),
    ],
  };
}

export default {
  title: 'Fog of war',
  *run({ quick }) {
    yield sight();
    if (!quick) yield interest();
  },
} satisfies Suite;
