import type { EntityCollision, Obstacle, Vector } from 'hitframe';
import { describe, expect, test } from 'vitest';
import type { WalkerSize } from '../../src/terrain/index.js';
import { distance, ExactMap } from '../terrain/exact.js';
import { circle as rock, randomMap, rectangle, round, seeds, squares, tiles } from '../terrain/maps.js';
import { Reference, widened } from '../terrain/reference.js';
import { Fight, variant, walker } from './cast.js';

const endings = (fight: Fight) => fight.all('ORDER_ENDED').map(({ entityId, reason }) => [entityId, reason]);
const move = (x: number, y: number) => ({ type: 'move', position: { x, y } }) as const;
const attackMove = (x: number, y: number) => ({ type: 'attackMove', position: { x, y } }) as const;

/** A room of 160 by 160 round (400, 0), whose door, on the left, is obstacle 4. */
const CELL = [
  rectangle(400, -90, 200, 20),
  rectangle(400, 90, 200, 20),
  rectangle(490, 0, 20, 200),
  rectangle(310, 0, 20, 200),
];

const SERPENTINE = Array.from({ length: 28 }, (_, row) =>
  Array.from({ length: 40 }, (_, column) => {
    const isBorder = row === 0 || row === 27 || column === 0 || column === 39;
    const isGap = column % 8 === 0 ? row <= 2 : row >= 25;
    return isBorder || (column % 4 === 0 && !isGap) ? '#' : '.';
  }).join(''),
);

test.each([
  ['348 squares', squares(SERPENTINE)],
  ['tiles', [tiles(SERPENTINE)]],
])('a unit walks a serpentine of %s from corner to corner, without losing time', (_, obstacles) => {
  const fight = new Fight([walker], { obstacles });
  const [from, to] = [
    { x: 48, y: 48 },
    { x: 1232, y: 848 },
  ];
  fight.world.order(fight.spawn('walker', 0, from.x, from.y), move(to.x, to.y));
  const corners = fight.world.route(from, to, { radius: 14 })!;
  const length = corners.slice(1).reduce((sum, corner, index) => sum + distance(corner, corners[index]), 0);
  fight.until(30);
  expect(endings(fight)).toEqual([[1, 'arrived']]);
  expect(distance(fight.unit(1).position, to)).toBeLessThan(1e-6);
  expect(fight.times('ORDER_ENDED')[0]).toBeLessThan((length / 300) * 1.01);
});

describe('a walker that is given order upon order', () => {
  const corner = { x: 1232, y: 848 };
  const maze = () => new Fight([walker], { obstacles: [tiles(SERPENTINE)] });

  test('goes through a maze as quickly as on one order', () => {
    const [calm, flooded] = [maze(), maze()];
    calm.world.order(calm.spawn('walker', 0, 48, 48), move(corner.x, corner.y));
    calm.until(30);
    const id = flooded.spawn('walker', 0, 48, 48);
    while (flooded.world.time < calm.times('ORDER_ENDED')[0] * 1.01) {
      flooded.world.order(id, move(48, 48));
      flooded.world.order(id, move(corner.x, corner.y));
      flooded.world.step();
    }
    expect(distance(flooded.unit(id).position, corner)).toBeLessThan(1);
  });

  test('leaves the planning of that tick to others', () => {
    const [calm, flooded] = [1, 500].map((count) => {
      const fight = maze();
      const [busy, other] = [fight.spawn('walker', 0, 1232, 48), fight.spawn('walker', 0, 176, 400)];
      for (let nth = 0; nth < count; nth++) fight.world.order(busy, move(48, 48 + nth));
      fight.world.order(other, move(corner.x, corner.y));
      fight.world.step();
      return fight.unit(other).position;
    });
    expect(flooded).toEqual(calm);
  });
});

describe('a goal that is sealed off', () => {
  test('ends a move once, at the nearest place', () => {
    const fight = new Fight([walker], { obstacles: CELL });
    fight.world.order(fight.spawn('walker', 0, 0), move(440, 0));
    expect(endings(fight.until(10))).toEqual([[1, 'unreachable']]);
    expect(distance(fight.unit(1).position, { x: 514, y: 0 })).toBeLessThan(0.6);
    expect(fight.unit(1).order).toBeUndefined();
  });

  test.each([attackMove(400, 0), { type: 'attack', targetId: 2 } as const])(
    'leaves $type standing, to go on when the door opens',
    (order) => {
      const fight = new Fight([walker], { obstacles: CELL });
      fight.spawn('walker', 0, 0);
      fight.spawn('walker', 1, 400);
      fight.world.order(1, order);
      expect(endings(fight.until(5))).toEqual([[1, 'unreachable']]);
      expect([fight.unit(1).order, fight.all('DAMAGE')]).toEqual([order, []]);
      fight.world.removeObstacle(4);
      expect(fight.until(7).all('DAMAGE')).not.toEqual([]);
      expect(endings(fight)).toEqual([[1, 'unreachable']]);
    },
  );

  test('does not hold up an attack-move past an enemy inside', () => {
    const fight = new Fight([walker], { obstacles: CELL });
    fight.world.order(fight.spawn('walker', 0, 0, 130), attackMove(900, 130));
    fight.spawn('walker', 1, 400, 20);
    expect(endings(fight.until(3.1))).toEqual([[1, 'arrived']]);
  });

  test('is still shot at across water', () => {
    const obstacles = CELL.map((wall) => ({ ...wall, blocks: ['walking'] as const }));
    const fight = new Fight([variant(walker, { attackRange: 120 })], { obstacles });
    fight.world.order(fight.spawn('walker', 0, 0, 130), attackMove(900, 130));
    fight.spawn('walker', 1, 400, 20);
    expect(fight.until(3).all('DAMAGE')).not.toEqual([]);
  });

  test('is told by a move off the map, or of a unit that cannot walk, too', () => {
    const post = variant(walker, { movementSpeed: 0 }, { id: 'post' });
    const fight = new Fight([walker, post], { bounds: { x: -100, y: -100, width: 200, height: 200 } });
    fight.world.order(fight.spawn('post', 0, 0, 60), move(50, 0));
    fight.world.order(fight.spawn('walker', 0, 0), move(500, 0));
    expect(endings(fight.until(1))).toEqual([
      [1, 'unreachable'],
      [2, 'unreachable'],
    ]);
  });
});

test.each([true, false])(
  '200 units sent into a ring of rocks (closed: %s) all end their orders',
  (closed) => {
    const obstacles = Array.from({ length: 24 }, (_, index) =>
      rock(400 * Math.cos((index * Math.PI) / 12), 400 * Math.sin((index * Math.PI) / 12), closed ? 55 : 30),
    );
    const fight = new Fight([walker], { obstacles, tickRate: 30 });
    for (let index = 0; index < 200; index++)
      fight.world.order(
        fight.spawn('walker', 0, -1400 + (index % 14) * 40, Math.floor(index / 14) * 40),
        move(0, 0),
      );
    const reasons = endings(fight.until(25)).map(([, reason]) => reason);
    expect(reasons).toEqual(Array(200).fill(closed ? 'unreachable' : 'arrived'));
    const inside = fight.world.units().filter(({ position }) => distance(position, { x: 0, y: 0 }) < 400);
    expect(inside).toHaveLength(closed ? 0 : 200);
  },
);

test('a door that closes ahead turns a walker round, and one that closes on it puts it out by the nearest side', () => {
  const fight = new Fight([walker], {
    obstacles: [rectangle(300, -150, 20, 200), rectangle(300, 150, 20, 200)],
  });
  fight.world.order(fight.spawn('walker', 0, 0), move(600, 0));
  fight.spawn('walker', 0, 305, 30);
  fight.until(0.9);
  expect(fight.world.addObstacle(rectangle(300, 0, 20, 100))).toBe(3);
  expect(fight.unit(2).position.x).toBeCloseTo(324);
  expect(fight.until(1.2).unit(1).position.x).toBeLessThan(277);
  expect(endings(fight.until(5))).toEqual([[1, 'arrived']]);
  fight.world.removeObstacle(3);
  fight.world.removeObstacle(3);
  expect(fight.until(6).events.filter(({ type }) => type.startsWith('OBSTACLE'))).toMatchObject([
    { type: 'OBSTACLE_ADDED', obstacleId: 3 },
    { type: 'OBSTACLE_REMOVED', obstacleId: 3 },
  ]);
});

function maskOf({ halfWidth, halfHeight, radius }: WalkerSize): EntityCollision {
  if (radius === 0) return { type: 'rectangle', width: 2 * halfWidth, height: 2 * halfHeight };
  return halfHeight === 0
    ? { type: 'circle', radius }
    : { type: 'capsule', radius, height: 2 * (halfHeight + radius) };
}

test.each([
  ['any walker', 1],
  ['a very large walker', 4],
])('on random maps with doors, %s arrives exactly when it can, and enters nothing', (_, scale) => {
  const outcomes = new Set<string>();
  for (const seed of seeds(25 * scale)) {
    const { obstacles, bounds, place, obstacle, random, ...map } = randomMap(seed, 25 / scale);
    const [halfWidth, halfHeight, radius] = [map.size.halfWidth, map.size.halfHeight, map.size.radius];
    const size = { halfWidth: halfWidth * scale, halfHeight: halfHeight * scale, radius: radius * scale };
    const present = new Map<number, Obstacle>(obstacles.map((each, index) => [index + 1, each]));
    const tickRate = [10, 30, 60][seed % 3];
    const fight = new Fight([{ ...walker, collision: maskOf(size) }], { obstacles, bounds, tickRate });
    const { world } = fight;
    let exact = new ExactMap(obstacles, size, bounds);
    const [from, to] = Array.from({ length: 60 }, place).filter((point) => exact.isClear(point));
    if (!to) continue;
    const here = (): Vector => fight.unit(1).position;
    const walkFor = (seconds: number) => {
      for (const end = world.time + seconds; fight.unit(1).order && world.time < end;) {
        fight.events.push(...world.step());
        if (!exact.isClear(here())) expect.fail(`seed ${seed}: inside a wall at ${world.time} s`);
      }
    };

    world.order(fight.spawn('walker', 0, from.x, from.y), move(to.x, to.y));
    for (let door = 0; door < 3; door++) {
      walkFor(random(0, 0.3));
      if (!fight.unit(1).order) break;
      const id = Math.floor(random(1, obstacles.length + 1));
      const added = obstacle();
      if (random() < 0.5) present.set(world.addObstacle(added), added);
      else if (present.delete(id)) world.removeObstacle(id);
      exact = new ExactMap([...present.values()], size, bounds);
      if (!exact.isClear(here())) break;
    }
    // A door can leave a very large walker with no free place at all.
    if (!exact.isClear(here()) && scale > 1) continue;
    const start = here();
    walkFor(30);

    const [ending, ...more] = fight.until(world.time + 0.2).all('ORDER_ENDED');
    expect([ending?.entityId, more], `seed ${seed}`).toEqual([1, []]);
    outcomes.add(ending.reason);
    const isThere = distance(here(), to) < 0.5;
    if (isThere) expect(ending.reason, `seed ${seed}`).toBe('arrived');
    else {
      const reference = new Reference([...present.values()], widened(size, 0.02), bounds);
      expect(reference.shortest(start, to), `seed ${seed}`).toBe(Infinity);
    }
  }
  expect(outcomes.size).toBe(2);
});

describe('world.route', () => {
  const { world } = new Fight([], {
    obstacles: [rectangle(0, -65, 20, 100), rectangle(0, 65, 20, 100), ...CELL],
  });
  const [from, to] = [
    { x: -100, y: 0 },
    { x: 100, y: 0 },
  ];

  test('takes a gap that is wide enough, and goes round one that is not', () => {
    expect(world.route(from, to, { radius: 14.5 })).toEqual([from, to]);
    const corners = world.route(from, to, { radius: 15.5 })!;
    expect([corners[0], corners.at(-1)]).toEqual([from, to]);
    const exact = new ExactMap([rectangle(0, 0, 20, 230)], round(15.5));
    expect(corners.slice(1).every((corner, index) => exact.isClear(corners[index], corner))).toBe(true);
  });

  test('is null where there is no way, or no room at an end', () => {
    expect(world.route(from, { x: 400, y: 0 }, { radius: 5 })).toBeNull();
    expect(world.route({ x: 0, y: 60 }, to, { radius: 5 })).toBeNull();
    expect(world.route(from, { x: 14, y: 60 }, { radius: 5 })).toBeNull();
    expect(world.route(from, from, { radius: 0 })).toEqual([from, from]);
  });
});
