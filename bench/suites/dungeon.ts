import { defineUnit, type Obstacle, type Vector, World } from 'hitframe';
import { makeBattle } from '../battle/armies.js';
import { summarize } from '../race.js';
import { seeded } from '../random.js';
import { makeRooms, TILE } from '../routes/grids.js';
import { atMost, formatNumber, formatTime, type Row, type Suite } from '../suite.js';

const TICKS = 1200;
/** A fight is deterministic, so each tick counts at its quickest of these runs: the machine's pauses fall elsewhere. */
const RUNS = 3;

const chaser = defineUnit({
  id: 'chaser',
  collision: { type: 'circle', radius: 14 },
  baseStats: { health: 1e6, attackDamage: 1, attackRange: 20, movementSpeed: 300 },
});

/** Makes a world, and returns what a game does with it in one tick: orders, and a step. */
type Scene = () => (tick: number) => void;

function chase(isSealed: boolean): Scene {
  const rows = [...makeRooms('dungeon', 256, 16, 2, 0.25).rows];
  const middleOfRoom = (column: number, row: number): Vector => ({
    x: (16 * column + 8.5) * TILE,
    y: (16 * row + 8.5) * TILE,
  });
  // The targets keep to the four bottom rows of rooms, which a wall may cut off.
  if (isSealed) rows[192] = '#'.repeat(rows[192].length);
  const obstacles: Obstacle[] = [
    {
      position: { x: 0, y: 0 },
      collision: { type: 'tiles', size: TILE, rows },
      blocks: ['walking', 'shots'],
    },
  ];
  return () => {
    const random = seeded(7);
    const room = (firstRow: number, rowCount: number): Vector =>
      middleOfRoom(Math.floor(random(0, 15)), firstRow + Math.floor(random(0, rowCount)));
    const world = new World({ units: [chaser], obstacles });
    const targets = [0, 1, 2, 3].map(() => world.spawn('chaser', { team: 1, position: room(12, 3) }));
    const chasers = Array.from({ length: 200 }, () => {
      const { x, y } = room(0, 12);
      return world.spawn('chaser', {
        team: 0,
        position: { x: x + random(-150, 150), y: y + random(-150, 150) },
      });
    });
    return (tick) => {
      if (tick === 0)
        for (const id of chasers) world.order(id, { type: 'attack', targetId: targets[id % 4] });
      for (const id of targets)
        if (!world.unit(id)!.order) world.order(id, { type: 'move', position: room(12, 3) });
      world.step();
    };
  };
}

function ring(radius: number): Scene {
  const obstacles = Array.from({ length: 24 }, (_, index): Obstacle => {
    const angle = (index * Math.PI) / 12;
    return {
      position: { x: 400 * Math.cos(angle), y: 400 * Math.sin(angle) },
      collision: { type: 'circle', radius },
    };
  });
  return () => {
    const world = new World({ units: [chaser], obstacles });
    const ids = Array.from({ length: 200 }, (_, index) =>
      world.spawn('chaser', {
        team: 0,
        position: { x: -1400 + (index % 14) * 40, y: Math.floor(index / 14) * 40 },
      }),
    );
    return (tick) => {
      if (tick === 0) for (const id of ids) world.order(id, { type: 'move', position: { x: 0, y: 0 } });
      world.step();
    };
  };
}

const lines: Scene = () => {
  const world = makeBattle(2000);
  return () => void world.step();
};

function timeTicks(
  scene: Scene,
  ticks: number,
  quickest: Float64Array = new Float64Array(ticks).fill(Infinity),
): Float64Array {
  const play = scene();
  for (let tick = 0; tick < ticks; tick++) {
    const start = performance.now();
    play(tick);
    quickest[tick] = Math.min(quickest[tick], (performance.now() - start) / 1000);
  }
  return quickest;
}

function besideLines(work: string, scene: Scene): Row {
  const ticks = timeTicks(scene, TICKS);
  const peer = timeTicks(lines, 600);
  for (let run = 0; run < RUNS; run++) {
    timeTicks(scene, TICKS, ticks);
    timeTicks(lines, 600, peer);
  }
  const worst = Math.max(...ticks);
  const { median } = summarize(peer);
  return {
    work,
    figures: {
      median: formatTime(summarize(ticks).median),
      worst: `${formatTime(worst)}, tick ${formatNumber(ticks.indexOf(worst))}`,
      '2,000 in lines': formatTime(median),
    },
    targets: [atMost('times their median tick', worst / median, 8)],
  };
}

export default {
  title: 'World.step among walls, with the orders of each tick: 200 units for 20 s',
  *run() {
    yield besideLines('Chasing 4 moving targets through a 256 × 256 dungeon', chase(false));
    yield besideLines('The same, with every target sealed off', chase(true));
    yield besideLines('Sent into a ring of 24 rocks', ring(30));
    yield besideLines('The same, with the ring closed', ring(55));
  },
} satisfies Suite;
