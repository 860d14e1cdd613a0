import { describe, expect, test } from 'vitest';
import type { Vector } from '../../src/collision/index.js';
import { Hit, type Obstacle, Terrain } from '../../src/terrain/index.js';
import { distance, ExactMap } from './exact.js';
import {
  bodyAt,
  circle,
  outline,
  POINT,
  randomMap,
  rectangle,
  round,
  seeds,
  square,
  squares,
  tiles,
} from './maps.js';

function cast(obstacles: Obstacle[], [x, y]: number[], [dx, dy]: number[], size = POINT) {
  const hit = new Hit();
  return new Terrain({ obstacles }).cast(bodyAt({ x, y }, size), { x: dx, y: dy }, 'shots', hit) ? hit : null;
}

const along = (from: Vector, move: Vector, t: number) => ({ x: from.x + move.x * t, y: from.y + move.y * t });

describe.each([
  ['one grid', (rows: string[], size?: number) => [tiles(rows, size)]],
  ['separate squares', squares],
])('tiles given as %s', (_, make) => {
  test('stop a ray along a seam, and through a corner where two meet', () => {
    expect(cast(make(['##', '#.']), [-32, 32], [64, 0])).toMatchObject({ t: 0.5, normalX: -1, normalY: 0 });
    expect(cast(make(['#.', '.#']), [64, 0], [-64, 64])?.t).toBeCloseTo(0.5, 6);
    expect(cast(make(['#.', '.#'], 0.1), [0.2, 0], [-0.2, 0.2])?.t).toBeCloseTo(0.5, 5);
  });

  test("give the wall's own normal to a ray that strikes a seam aslant", () => {
    expect(cast(make(['##', '#.']), [0, -32], [64, 64])).toMatchObject({ t: 0.5, normalX: 0, normalY: -1 });
  });

  test.each([round(14), square(14)])('let a body that presses on them slide past every seam', (size) => {
    const terrain = new Terrain({ obstacles: make(['#'.repeat(40), '#.'.repeat(20)], 10.1) });
    const body = bodyAt({ x: 20, y: -14 }, size);
    for (let step = 0; step < 100; step++) terrain.slide(body, { x: 3.3, y: 2 });
    expect([body.x, body.y]).toEqual([expect.closeTo(350, 6), expect.closeTo(-14, 6)]);
  });

  test('give up a body that is deep inside by the nearest side', () => {
    const body = bodyAt({ x: 300, y: 500 }, round(14));
    expect(new Terrain({ obstacles: make(Array(20).fill('#'.repeat(20))) }).evict(body)).toBe(true);
    expect([body.x, body.y]).toEqual([expect.closeTo(300, 6), expect.closeTo(654, 6)]);
  });
});

describe('a cast', () => {
  const triangle = outline('polygon', [0, 0], [100, 0], [0, 100]);

  test.each([rectangle(20, 20, 40), circle(20, 20, 20), triangle])('hits at once from inside', (obstacle) => {
    expect(cast([obstacle], [20, 20], [500, 0])).toMatchObject({ t: 0, normalX: -1, obstacleId: 1 });
  });

  test.each([rectangle(20, 20, 40), circle(20, 20, 20), triangle])(
    'may leave a surface, but not enter',
    (obstacle) => {
      expect(cast([obstacle], [20, 0], [3, -50])).toBeNull();
      expect(cast([obstacle], [20, 0], [3, 50])?.t).toBe(0);
    },
  );

  test('meets only what blocks its kind, and not the obstacle that it ignores', () => {
    const water = { position: { x: 50, y: 0 }, collision: circle(0, 0, 10).collision };
    const terrain = new Terrain({ obstacles: [water, rectangle(100, 0, 20), rectangle(150, 0, 20)] });
    const hit = new Hit();
    const first = (blocks: 'walking' | 'sight', ignored?: number) =>
      terrain.cast(bodyAt({ x: 0, y: 0 }), { x: 200, y: 0 }, blocks, hit, ignored) && hit.obstacleId;
    expect([first('walking'), first('sight'), first('sight', 2)]).toEqual([1, 2, 3]);
  });
});

test('a body is evicted to the side that is within the bounds', () => {
  const bounds = { x: 0, y: 0, width: 400, height: 100 };
  const body = bodyAt({ x: 20, y: 50 }, round(14));
  new Terrain({ obstacles: [rectangle(50, 50, 100)], bounds }).evict(body);
  expect([body.x, body.y]).toEqual([expect.closeTo(114, 6), expect.closeTo(50, 6)]);
});

test('a body with no free place anywhere stays where it is', () => {
  const bounds = { x: 0, y: 0, width: 100, height: 100 };
  const terrain = new Terrain({ obstacles: [rectangle(50, 50, 90)], bounds });
  expect(terrain.evict(bodyAt({ x: 40, y: 50 }, round(14)))).toBe(false);
});

test.each([POINT, round(0.01), square(14)])(
  'no speed takes a body through a wall of no thickness',
  (size) => {
    const terrain = new Terrain({ obstacles: [outline('polyline', [0, -1e6], [0, 1e6])] });
    const body = bodyAt({ x: -50, y: 0 }, size);
    for (const x of [1e9, 1, 1e-9, 1e5]) terrain.slide(body, { x, y: 1 });
    expect(body.x).toBeLessThan(0);
    expect(body.y).toBeCloseTo(4, 3);
  },
);

test('a body slides along a wall a million million units out', () => {
  const terrain = new Terrain({
    obstacles: [0, 1, 2].map((index) => rectangle(1e12 - 100 * index, 1e12, 100)),
  });
  const body = bodyAt({ x: 1e12 - 200, y: 1e12 - 70 }, square(14));
  for (let step = 0; step < 50; step++) terrain.slide(body, { x: 4, y: 3.1 });
  expect([body.x - 1e12, body.y - 1e12]).toEqual([expect.closeTo(0, 1), expect.closeTo(-64, 1)]);
});

describe('on random maps', () => {
  test('overlaps, casts and sweeps agree with exact distances', () => {
    for (const seed of seeds(60)) {
      const { obstacles, size: walker, place } = randomMap(seed);
      const terrain = new Terrain({ obstacles });
      const hit = new Hit();
      for (const size of [walker, POINT]) {
        const exact = new ExactMap(obstacles, size);
        for (let trial = 0; trial < 15; trial++) {
          const [from, to] = [place(), place()];
          const [body, move] = [bodyAt(from, size), { x: to.x - from.x, y: to.y - from.y }];
          const gap = exact.clearance(from);
          const name = `seed ${seed}, trial ${trial}`;
          if (size === POINT && !(gap > 1e-6)) continue;
          expect(terrain.overlaps(body), name).toBe(gap < -1e-6);
          const isHit = terrain.cast(body, move, 'shots', hit);
          if (isHit) expect(terrain.isNear(body, move), name).toBe(true);
          if (gap < -1e-6) {
            expect(hit.t, name).toBe(0);
            continue;
          }
          const stop = along(from, move, hit.t);
          if (size !== POINT) expect(exact.clearance(from, stop), name).toBeGreaterThan(-1e-6);
          else expect(exact.clearance(from, along(from, move, hit.t * 0.999)), name).toBeGreaterThan(0);
          if (!isHit) continue;
          if (size !== POINT) expect(exact.clearance(stop), name).toBeCloseTo(0, 5);
          else expect(exact.clearance(stop), name).toBeLessThan(1e-6);
          expect(Math.hypot(hit.normalX, hit.normalY), name).toBeCloseTo(1, 9);
          expect(hit.normalX * move.x + hit.normalY * move.y, name).toBeLessThan(1e-3);
          if (size !== POINT) expect(terrain.sweep(body, move, hit), name).toBe(true);
        }
      }
    }
  });

  test('an evicted body is free, no free place is much nearer, and it stays free as it slides', () => {
    for (const seed of seeds(60)) {
      const { obstacles, bounds, size, place, random } = randomMap(seed);
      const terrain = new Terrain({ obstacles, bounds });
      const exact = new ExactMap(obstacles, size, bounds);
      const roomy = new ExactMap(obstacles, { ...size, radius: size.radius + 0.5 }, bounds);
      for (let trial = 0; trial < 6; trial++) {
        const name = `seed ${seed}, trial ${trial}`;
        const from = place();
        const body = bodyAt(from, size);
        expect(terrain.evict(body), name).toBe(!exact.isClear(from));
        expect(exact.isClear(body), name).toBe(true);
        const reach = exact.isInBounds(from) ? distance(from, body) / 1.5 : 0;
        for (let angle = 0; reach > 0 && angle < 6.28; angle += 0.4) {
          const nearer = along(from, { x: Math.cos(angle), y: Math.sin(angle) }, random(0, reach));
          expect(roomy.isClear(nearer), name).toBe(false);
        }
        const move = { x: random(-9, 9), y: random(-9, 9) };
        for (let step = 0; step < 20; step++) {
          const before = { x: body.x, y: body.y };
          terrain.slide(body, move);
          expect(exact.isClear(body), name).toBe(true);
          expect(distance(before, body), name).toBeLessThan(Math.hypot(move.x, move.y) + 1e-5);
        }
      }
    }
  });
});
