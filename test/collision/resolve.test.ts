import fc from 'fast-check';
import { checkCollision, type Collidable } from 'hitframe';
import { describe, expect, test } from 'vitest';
import { seeded } from '../../bench/random.js';
import {
  capsule,
  circle,
  deepestOverlap,
  placedIn,
  rectangle,
  room,
  seed,
  systemOf,
  wall,
} from './shapes.js';

const positions = (bodies: Collidable[]) => bodies.map(({ position }) => ({ ...position }));

function resolved(bodies: Collidable[], times = 1) {
  const system = systemOf(...bodies);
  for (let time = 0; time < times; time++) system.resolve();
  return positions(bodies);
}

function scatter(count: number, reach: number, mixed: boolean, from = 1) {
  const random = seeded(from);
  return Array.from({ length: count }, (_, index) => {
    const [x, y, radius] = [random(-reach, reach), random(-reach, reach), random(8, 12)];
    if (!mixed || index % 3 === 0) return circle(x, y, radius);
    const mass = random(0.5, 5);
    return index % 3 === 1 ? rectangle(x, y, 2 * radius, 16, mass) : capsule(x, y, 8, 3 * radius, mass);
  });
}

describe('pushes', () => {
  test('two equal circles of radius 10, 10 apart, end 20 apart', () => {
    expect(resolved([circle(0, 0, 10), circle(10, 0, 10)])).toEqual([
      { x: -5, y: 0 },
      { x: 15, y: 0 },
    ]);
  });

  test('a lone pair shares the separation vector by inverse mass', () => {
    const mass = fc.constantFrom(undefined, 0.1, 3, 1000);
    fc.assert(
      fc.property(
        placedIn(30),
        placedIn(30),
        mass,
        fc.oneof(mass, fc.constant(Infinity)),
        (a, b, massA, massB) => {
          const { x, y } = checkCollision(a, b).separationVector;
          const reverse = checkCollision(b, a).separationVector;
          fc.pre(Math.hypot(x + reverse.x, y + reverse.y) < 1e-9);
          const share = 1 / (1 + (massA ?? 1) / (massB ?? 1));
          const bodies = structuredClone([
            { ...a, mass: massA },
            { ...b, mass: massB },
          ]);
          const [endA, endB] = resolved(bodies);
          expect(checkCollision(bodies[0], bodies[1]).colliding).toBe(false);
          expect(Math.hypot(endA.x - a.position.x, endA.y - a.position.y)).toBeCloseTo(
            Math.hypot(x, y) * share,
            6,
          );
          expect(Math.hypot(endB.x - b.position.x, endB.y - b.position.y)).toBeCloseTo(
            Math.hypot(x, y) * (1 - share),
            6,
          );
        },
      ),
      { ...seed, numRuns: 1000 },
    );
  });

  test('bodies that stood still are parted when a mask grows', () => {
    const [a, b] = [circle(0, 0, 10), circle(30, 0, 10, 3)];
    const system = systemOf(a, b);
    for (let tick = 0; tick < 100; tick++) system.resolve();
    a.collision = { type: 'circle', radius: 28 };
    system.resolve();
    expect(positions([a, b])).toEqual([
      { x: -6, y: 0 },
      { x: 32, y: 0 },
    ]);
  });

  test('what is immovable, left out or clear of everything is not even written to', () => {
    const collision = { type: 'circle', radius: 10, offset: { x: 0.7, y: 0.1 } } as const;
    const frozen = (x: number, rest: object) => ({
      position: Object.freeze({ x, y: 0.2 }),
      collision,
      ...rest,
    });
    const pusher = circle(-5, 0, 10);
    const others = [frozen(0.1, { mass: Infinity }), frozen(3, { mass: Infinity }), frozen(500.1, {})];
    resolved([pusher, ...others, frozen(-19, { collidable: false })], 3);
    expect(pusher.position.x).toBeCloseTo(-19.2, 1);
  });

  test('a push along one axis does not round the other by the offset', () => {
    const collision = { type: 'circle', radius: 10, offset: { x: 0, y: 0.7 } } as const;
    const ends = resolved([0, 5].map((x) => ({ position: { x, y: 0.1 }, collision })));
    expect(ends.map(({ y }) => y)).toEqual([0.1, 0.1]);
  });

  test.each([
    ['circles', () => circle(3, 3, 10)],
    ['capsules', () => capsule(3, 3, 8, 30)],
    ['squares', () => rectangle(3, 3, 16, 16)],
  ])('30 %s on one spot spread out', (_, make) => {
    const bodies = Array.from({ length: 30 }, make);
    const ends = resolved(bodies, 200);
    expect(deepestOverlap(bodies)).toBeLessThan(0.05);
    expect(Math.max(...ends.map(({ x, y }) => Math.hypot(x, y)))).toBeLessThan(250);
  });

  test('a large heap goes on spreading long after its owner last touched it', () => {
    const bodies = Array.from({ length: 100 }, () => capsule(0, 0, 8, 30));
    resolved(bodies, 2500);
    expect(deepestOverlap(bodies)).toBeLessThan(0.5);
  });
});

describe('immovable bodies', () => {
  test('nothing is left inside any arrangement of them', () => {
    const some = (largest: number) =>
      fc.array(placedIn(100, largest), { minLength: 1, maxLength: 25, size: 'max' });
    fc.assert(
      fc.property(some(50), some(20), (fixed, loose) => {
        const walls = fixed.map((placed) => ({ ...placed, mass: Infinity }));
        const bodies = structuredClone(loose);
        const system = systemOf(...walls, ...bodies);
        for (let tick = 0; tick < 3; tick++) {
          system.resolve();
          expect(deepestOverlap(bodies, walls)).toBeLessThan(1e-9);
        }
      }),
      { ...seed, numRuns: 400 },
    );
  });

  test.each([
    ['a thin wall', [wall(100, 0, 1, 4000)]],
    ['a wall of tiles', Array.from({ length: 200 }, (_, index) => wall(102, 10 * index - 1000, 5, 10))],
    [
      'a fence with gaps just too narrow',
      Array.from({ length: 100 }, (_, index) => circle(100, 19.9 * index - 1000, 2, Infinity)),
    ],
  ])('a heavy crowd pushes nobody into or through %s', (_, walls) => {
    const bodies = scatter(150, 70, true);
    for (const body of bodies.slice(100)) body.mass = 1000;
    const system = systemOf(...walls, ...bodies);
    for (let tick = 0; tick < 120; tick++) {
      for (const { position } of bodies) {
        // Those at the wall stand: their own steps must not be what carries them over.
        if (position.x < 80) position.x += 5;
        position.y *= 0.98;
      }
      system.resolve();
      expect(Math.max(...bodies.map(({ position }) => position.x))).toBeLessThan(102);
      expect(walls.flatMap((each) => system.query(each, (body) => body.mass !== Infinity))).toEqual([]);
    }
  });

  test('a giant does not push a speck through a wall', () => {
    const speck = circle(-2, 0, 1);
    resolved([wall(0, 0, 1, 1000), speck, circle(-60, 0, 100, 1e6)]);
    expect(speck.position.x).toBeLessThanOrEqual(-1.5 + 1e-9);
  });

  test.each([circle(0, -8, 8), rectangle(0, -8, 16, 16)])(
    'a $collision.type slides along tiles',
    (walker) => {
      const system = systemOf(
        walker,
        ...Array.from({ length: 40 }, (_, index) => wall(16 * index - 32, 8, 16, 16)),
      );
      for (let tick = 0; tick < 100; tick++) {
        walker.position.x += 1.3;
        walker.position.y += 2;
        system.resolve();
      }
      expect(walker.position.x).toBeCloseTo(130, 6);
      expect(walker.position.y).toBeCloseTo(-8, 6);
    },
  );

  test('a body that walks into the wedge between two towers stays in its mouth', () => {
    const walker = circle(-60, 1, 10);
    const system = systemOf(walker, circle(0, -59, 50, Infinity), circle(0, 59, 50, Infinity));
    for (let tick = 0; tick < 100; tick++) {
      walker.position.x += 3;
      system.resolve();
    }
    expect(Math.abs(walker.position.x + Math.sqrt(60 ** 2 - 59 ** 2))).toBeLessThan(0.5);
  });

  test('a body deep in a block of tiles leaves by the nearest side', () => {
    const tiles = Array.from({ length: 400 }, (_, index) =>
      wall(10 * (index % 20), 10 * Math.floor(index / 20), 10, 10),
    );
    const [end] = resolved([circle(93, 42, 4), ...tiles]);
    expect(end.x).toBeCloseTo(93, 6);
    expect(end.y).toBeCloseTo(-9, 6);
  });
});

describe('a packed crowd comes to rest', () => {
  const cases = [60, 100, 150, 300].flatMap((count) => [false, true].map((mixed) => ({ count, mixed })));
  test.each(cases)('$count bodies in a room that holds about 100 (mixed: $mixed)', ({ count, mixed }) => {
    const bodies = scatter(count, 85, mixed, count);
    const walls = [...room(200), circle(20, 0, 15, Infinity)];
    const system = systemOf(...walls, ...bodies);
    for (let tick = 0; tick < 600; tick++) system.resolve();
    const before = positions(bodies);
    for (let tick = 0; tick < 10; tick++) system.resolve();
    const moves = bodies.map(({ position: { x, y } }, index) =>
      Math.hypot(x - before[index].x, y - before[index].y),
    );
    expect(Math.max(...moves)).toBeLessThan(1e-3);
    expect(deepestOverlap(bodies, walls)).toBeLessThan(1e-9);
    expect(Math.max(...before.flatMap(({ x, y }) => [Math.abs(x), Math.abs(y)]))).toBeLessThan(100);
    if (count === 60) expect(deepestOverlap(bodies)).toBeLessThan(0.05);
  });
});

describe('any extent and any mix of sizes', () => {
  test('every one of many pairs is parted, however they are spread', () => {
    for (const [spacingX, spacingY] of [
      [70, 70],
      [1e3, 70],
      [70, 2 ** 20],
      [1e9 / 40, 1e9 / 40],
    ]) {
      const pairs = Array.from({ length: 1600 }, (_, index) => {
        const [x, y] = [((index % 40) - 20) * spacingX, (Math.floor(index / 40) - 20) * spacingY];
        return [
          circle(x, y, 10),
          circle(x + 12 * Math.cos(index), y + 12 * Math.sin(index), 4 + (index % 7)),
        ];
      });
      resolved(pairs.flat());
      expect(Math.max(...pairs.map((pair) => deepestOverlap(pair)))).toBeLessThan(1e-6);
    }
  });

  test('sizes from a thousandth to a million all meet', () => {
    const radii = [1e-3, 0.1, 8, 9, 100, 4000, 1e6];
    const pairs = radii
      .flatMap((a) => radii.map((b) => [a, b]))
      .map(([a, b], index) => [circle(0, index * 5e6, a), circle(Math.max(a, b), index * 5e6, b)]);
    resolved(pairs.flat());
    expect(Math.max(...pairs.map((pair) => deepestOverlap(pair)))).toBeLessThan(1e-6);
  });

  test('a body a billion units out leaves a block of walls', () => {
    const walls = [-30, 0, 30].map((x) => circle(1e9 + x, 1e9, 25, Infinity));
    const body = circle(1e9 + 13.1, 1e9 + 3.3, 8);
    resolved([...walls, body]);
    expect(deepestOverlap([body], walls)).toBeLessThan(1e-5);
  });

  test('40,000 bodies on one spot, beside a long wall and a far outpost, take memory in step with their number', () => {
    const before = process.memoryUsage().arrayBuffers;
    const heap = Array.from({ length: 40_000 }, () => circle(0, 0, 4));
    const ends = resolved([...heap, wall(0, 30, 4000, 10), circle(1e9, -1e9, 4)], 2);
    expect(ends.slice(0, heap.length).every(({ x, y }) => Number.isFinite(x) && y <= 21 + 1e-9)).toBe(true);
    expect(process.memoryUsage().arrayBuffers - before).toBeLessThan(heap.length * 1500);
  });
});
