import fc from 'fast-check';
import { checkCollision, type Placed } from 'hitframe';
import { expect, test } from 'vitest';
import { circle, dummy, Fight, kael, tower, variant } from './cast.js';

const RUNS = Number(process.env.HITFRAME_RUNS ?? 60);
const wall = (x: number, y: number, width: number, height: number): Placed => ({
  position: { x, y },
  collision: { type: 'rectangle', width, height },
});
const distance = (a: any, b: any) => Math.hypot(a.x - b.x, a.y - b.y);

/** Walks a unit to (x, y), checking that it enters no obstacle. Returns how long it took to stop. */
function walkTo(fight: Fight, id: number, x: number, y: number, obstacles: Placed[] = [], limit = 40) {
  const start = fight.world.time;
  fight.world.order(id, { type: 'move', position: { x, y } });
  let deepest = 0;
  while (fight.unit(id).order && fight.world.time < start + limit) {
    fight.world.step();
    const { position, definition } = fight.unit(id);
    for (const obstacle of obstacles)
      deepest = Math.max(
        deepest,
        checkCollision({ position, collision: definition.collision }, obstacle).overlap,
      );
  }
  expect(deepest).toBeLessThan(1e-6);
  return fight.world.time - start;
}

test.each([10, 60, 240])(
  'a unit walks at its speed and stops on the spot, at %i ticks a second',
  (tickRate) => {
    const fight = new Fight([kael], { tickRate });
    fight.world.order(fight.spawn('kael', 0, 0), { type: 'move', position: { x: 300, y: 400 } });
    expect(distance(fight.until(1).unit(1).position, { x: 207, y: 276 })).toBeLessThan(1e-6);
    expect(distance(fight.until(2).unit(1).position, { x: 300, y: 400 })).toBeLessThan(1e-6);
  },
);

test('bodies push each other apart by their masks and masses, and one with no speed never moves', () => {
  const fight = new Fight([dummy, { ...dummy, id: 'heavy', mass: 3 }, tower]);
  const ids = [
    fight.spawn('dummy', 0, 0),
    fight.spawn('heavy', 1, 12),
    fight.spawn('tower', 0, 500),
    fight.spawn('dummy', 0, 550),
  ];
  fight.world.applyEffect(ids[2], 'modifier', { duration: 5, add: { movementSpeed: 100 } });
  fight.world.order(ids[2], { type: 'move', position: { x: 0, y: 0 } });
  expect(ids.map((id) => Math.round(fight.until(1).unit(id).position.x * 1e3) / 1e3)).toEqual([
    -6, 14, 500, 558,
  ]);
});

test('a walking unit stays in bounds', () => {
  const fight = new Fight([kael], { bounds: { x: 0, y: 0, width: 200, height: 100 } });
  expect(walkTo(fight, fight.spawn('kael', 0, 50, 50), 900, 900)).toBeLessThan(1);
  expect(distance(fight.unit(1).position, { x: 186, y: 82 })).toBeLessThan(1e-6);
});

test.each([10, 60])('it never sticks behind a tower that is dead ahead, at %i ticks a second', (tickRate) => {
  const fight = new Fight([dummy, tower], { tickRate });
  fight.spawn('tower', 0, 200);
  expect(
    walkTo(fight, fight.spawn('dummy', 0, 0), 400, 0, [
      { position: { x: 200, y: 0 }, collision: circle(48) },
    ]),
  ).toBeLessThan(2.3);
  expect(distance(fight.unit(2).position, { x: 400, y: 0 })).toBeLessThan(1e-6);
});

test.each([10, 60])(
  'it finds its way out of a pocket and through a maze, at %i ticks a second',
  (tickRate) => {
    const obstacles = [
      wall(100, 0, 4, 300),
      wall(0, 150, 204, 4),
      wall(0, -150, 204, 4),
      wall(300, -100, 4, 600),
      wall(500, 100, 4, 600),
    ];
    const fight = new Fight([dummy], {
      tickRate,
      obstacles,
      bounds: { x: -300, y: -400, width: 1100, height: 800 },
    });
    expect(walkTo(fight, fight.spawn('dummy', 0, 50), 700, 300, obstacles)).toBeLessThan(9.5);
    expect(distance(fight.unit(1).position, { x: 700, y: 300 })).toBeLessThan(1e-6);
  },
);

test('it reaches any free place among scattered obstacles', () => {
  const shape = fc.oneof(
    fc.integer({ min: 5, max: 45 }).map(circle),
    fc.record({
      type: fc.constant('rectangle'),
      width: fc.integer({ min: 2, max: 90 }),
      height: fc.integer({ min: 2, max: 90 }),
    }),
    fc.record({
      type: fc.constant('capsule'),
      radius: fc.integer({ min: 5, max: 20 }),
      height: fc.integer({ min: 40, max: 90 }),
    }),
  );
  const units = [dummy, { ...dummy, collision: { type: 'rectangle', width: 24, height: 16 } } as const];
  fc.assert(
    fc.property(
      fc.array(shape, { minLength: 25, maxLength: 25 }),
      fc.integer({ min: -300, max: 300 }),
      fc.constantFrom(...units),
      (shapes, y, unit) => {
        const obstacles = shapes.map((collision, index) => ({
          collision,
          position: { x: 130 * (1 + (index % 5)), y: 130 * (Math.floor(index / 5) - 2) + (index % 5) * 7 },
        })) as Placed[];
        const fight = new Fight([unit], { obstacles, tickRate: 20 });
        expect(walkTo(fight, fight.spawn('dummy', 0, 0, y), 800, -y, obstacles)).toBeLessThan(7);
        expect(distance(fight.unit(1).position, { x: 800, y: -y })).toBeLessThan(1e-6);
      },
    ),
    { seed: 4, numRuns: RUNS },
  );
});

test('sent into an obstacle or a closed room, it goes as near as it can and stops', () => {
  const obstacles = [
    wall(300, 0, 100, 100),
    wall(0, 300, 200, 10),
    wall(0, 500, 200, 10),
    wall(-100, 400, 10, 210),
    wall(100, 400, 10, 210),
  ];
  const fight = new Fight([dummy], { obstacles });
  const id = fight.spawn('dummy', 0, 0);
  expect(walkTo(fight, id, 300, 0, obstacles)).toBeLessThan(2);
  expect(fight.unit(id).position.x).toBeCloseTo(240, 0);
  expect(walkTo(fight, id, 0, 320, obstacles)).toBeLessThan(5);
  expect(distance(fight.unit(id).position, { x: 0, y: 320 })).toBeLessThan(60);
});

test('it chases a target round a wall', () => {
  const fight = new Fight([kael, dummy], { obstacles: [wall(200, 0, 300, 400)] });
  fight.world.order(fight.spawn('kael', 0, 0), { type: 'attack', targetId: fight.spawn('dummy', 1, 400) });
  expect(fight.until(3).all('DAMAGE')).not.toEqual([]);
});

test('it steers round standing units, one or a wall of them, without moving them', () => {
  for (const count of [1, 9]) {
    const fight = new Fight([dummy]);
    const places = Array.from({ length: count }, (_, index) => ({
      x: 200,
      y: (index - (count - 1) / 2) * 21,
    }));
    const standing = places.map(({ x, y }) => fight.spawn('dummy', 0, x, y));
    const id = fight.spawn('dummy', 0, 0);
    expect(walkTo(fight, id, 400, 0)).toBeLessThan(3.2);
    expect(distance(fight.unit(id).position, { x: 400, y: 0 })).toBeLessThan(1e-6);
    expect(standing.map((other) => fight.unit(other).position)).toEqual(places);
  }
});

test('a unit that stands on a corner of its route neither stops it nor is shoved', () => {
  const fight = new Fight([dummy, tower]);
  fight.spawn('tower', 0, 3700, 900);
  fight.spawn('dummy', 0, 3724, 959);
  walkTo(fight, fight.spawn('dummy', 0, 3850, 930), 3000, 1000);
  expect(distance(fight.unit(3).position, { x: 3000, y: 1000 })).toBeLessThan(1e-6);
  expect(distance(fight.unit(2).position, { x: 3724, y: 959 })).toBeLessThan(1);
});

test.each(['move', 'attackMove'] as const)(
  'on a %s it does not wedge itself beside a unit that is jammed against a tower',
  (type) => {
    const capsule = (radius: number) => ({ collision: { type: 'capsule', radius, height: 70 } }) as const;
    const walker = variant(dummy, { movementSpeed: 345 }, { id: 'walker', ...capsule(8) });
    const fight = new Fight([walker, { ...dummy, ...capsule(14) }, { ...tower, collision: circle(12) }]);
    fight.world.order(fight.spawn('walker', 0, 0), { type, position: { x: 700, y: 0 } });
    fight.spawn('tower', 0, 300);
    fight.spawn('dummy', 0, 245, 2);
    expect(distance(fight.until(7).unit(1).position, { x: 700, y: 0 })).toBeLessThan(1e-6);
  },
);

test('it does not circle for ever in a gap between a tower and a standing unit', () => {
  const slim = { ...dummy, id: 'slim', collision: { type: 'capsule', radius: 8, height: 36 } } as const;
  const walker = variant(dummy, { movementSpeed: 100 }, { collision: circle(12) });
  const fight = new Fight([walker, slim, { ...tower, collision: circle(25) }], { tickRate: 10 });
  fight.spawn('dummy', 0, 0);
  for (const [x, y] of [
    [300, 0],
    [185, -85],
    [167, 51],
  ])
    fight.spawn('tower', 0, x, y);
  for (const [x, y] of [
    [256, 47],
    [278, -46],
  ])
    fight.spawn('slim', 0, x, y);
  expect(walkTo(fight, 1, 700, 0)).toBeLessThan(14);
  expect(distance(fight.unit(1).position, { x: 700, y: 0 })).toBeLessThan(1e-6);
});

test('two that meet head on pass each other', () => {
  const fight = new Fight([dummy]);
  fight.world.order(fight.spawn('dummy', 0, 400), { type: 'move', position: { x: 0, y: 0 } });
  expect(walkTo(fight, fight.spawn('dummy', 0, 0), 400, 0)).toBeLessThan(2.3);
});

test('one that is hemmed in by standing units pushes its way out', () => {
  const fight = new Fight([dummy]);
  for (let index = 0; index < 8; index++)
    fight.spawn('dummy', 0, 30 * Math.cos(index * 0.785), 30 * Math.sin(index * 0.785));
  expect(walkTo(fight, fight.spawn('dummy', 0, 0), 300, 10)).toBeLessThan(6);
  expect(distance(fight.unit(9).position, { x: 300, y: 10 })).toBeLessThan(1e-6);
});

test('an attack-moving unit that a few allies have boxed in gets out to its enemy', () => {
  const fight = new Fight([variant(dummy, { attackRange: 20 })]);
  for (let index = 0; index < 4; index++)
    fight.spawn('dummy', 0, 21 * Math.cos(index * 1.57 + 0.6), 21 * Math.sin(index * 1.57 + 0.6));
  fight.spawn('dummy', 1, 150);
  fight.world.order(fight.spawn('dummy', 0, 0), { type: 'attackMove', position: { x: 900, y: 0 } });
  expect(fight.until(6).all('DAMAGE')).not.toEqual([]);
});

test('one that once stood at its destination, but has been moved away, does not stop it', () => {
  const fight = new Fight([dummy]);
  walkTo(fight, fight.spawn('dummy', 0, 390), 400, 0);
  fight.world.teleport(1, { x: 0, y: 20 });
  walkTo(fight, fight.spawn('dummy', 0, 0), 400, 0);
  expect(distance(fight.unit(2).position, { x: 400, y: 0 })).toBeLessThan(1e-6);
});

test('a crowd sent to one spot gathers round it and comes to rest', () => {
  const fight = new Fight([dummy]);
  for (let index = 0; index < 60; index++) {
    fight.world.order(fight.spawn('dummy', 0, (index % 8) * 30, Math.floor(index / 8) * 30), {
      type: 'move',
      position: { x: 700, y: 100 },
    });
  }
  const settled = fight.until(10).world.units();
  expect(settled.filter(({ order }) => order)).toEqual([]);
  expect(Math.max(...settled.map(({ position }) => distance(position, { x: 700, y: 100 })))).toBeLessThan(
    200,
  );
  expect(
    Math.max(
      ...fight
        .until(11)
        .world.units()
        .map(({ position }, index) => distance(position, settled[index].position)),
    ),
  ).toBeLessThan(0.01);
});

test('melee attackers spread round their target until all that fit are hitting it', () => {
  const fight = new Fight([variant(dummy, { attackDamage: 1, attackRange: 20 }), tower]);
  const target = fight.spawn('tower', 1, 400);
  for (let index = 0; index < 12; index++)
    fight.world.order(fight.spawn('dummy', 0, -25 * index), { type: 'attack', targetId: target });
  expect(
    new Set(
      fight
        .until(8)
        .all('DAMAGE')
        .map(({ sourceId }) => sourceId),
    ).size,
  ).toBe(12);
});

test('units a billion apart, or of very different sizes, find each other', () => {
  const giant = {
    ...tower,
    id: 'giant',
    collision: { type: 'rectangle', width: 4000, height: 4000 },
  } as const;
  const fight = new Fight([kael, giant, dummy]);
  for (const x of [-1e9, 1e9]) fight.world.order(fight.spawn('kael', 0, x), { type: 'hold' });
  const targets = [fight.spawn('giant', 1, -1e9 + 2100), fight.spawn('dummy', 1, 1e9 + 100)];
  expect(
    fight
      .until(0.5)
      .all('DAMAGE')
      .map(({ targetId }) => targetId),
  ).toEqual(targets);
});
