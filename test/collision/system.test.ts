import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { checkCollision, type Collidable, CollisionSystem, sweepCircle } from 'hitframe';
import { expect, test } from 'vitest';
import { bundleNames } from '../../bench/bundle-size.js';
import { circle, maskUpTo, numberIn, placedIn, seed, systemOf, vectorIn } from './shapes.js';

const origin = { x: 0, y: 0 };
const right = { x: 1000, y: 0 };
const everywhere = circle(0, 0, 1e12);

/** Mostly small bodies, some large, a few far away, immovable or left out. */
const crowds = fc.array(
  fc.record({
    position: fc.oneof({ weight: 60, arbitrary: vectorIn(400) }, { weight: 1, arbitrary: vectorIn(1e6) }),
    collision: fc.oneof({ weight: 20, arbitrary: maskUpTo(12) }, { weight: 1, arbitrary: maskUpTo(500) }),
    mass: fc.constantFrom(1, 1, 1, Infinity),
    collidable: fc.nat(9).map((draw) => draw > 0),
  }),
  { maxLength: 200, size: 'max' },
);

test('queries equal brute force', () => {
  const areas = fc.array(fc.oneof(placedIn(400), placedIn(400, 600)), { minLength: 8 });
  fc.assert(
    fc.property(crowds, areas, fc.boolean(), (bodies: Collidable[], tried, resolving) => {
      const system = systemOf(...bodies);
      if (resolving) system.resolve();
      for (const area of tried) {
        const found = system.query(area).map((body) => bodies.indexOf(body));
        const expected = [...bodies.keys()].filter(
          (i) => bodies[i].collidable && checkCollision(area, bodies[i]).colliding,
        );
        expect(found.sort((a, b) => a - b)).toEqual(expected);
      }
    }),
    { ...seed, numRuns: 200 },
  );
});

test('casts equal brute force', () => {
  const end = fc.oneof(vectorIn(400), vectorIn(400), vectorIn(1e6));
  const casts = fc.array(fc.tuple(vectorIn(400), end, numberIn(0, 20), fc.boolean()), { minLength: 8 });
  const movable = (body: Collidable) => body.mass === 1;
  fc.assert(
    fc.property(crowds, casts, (bodies, tried) => {
      const system = systemOf(...bodies);
      for (const [from, to, radius, filtered] of tried) {
        const hit = system.castCircle(from, to, radius, filtered ? movable : undefined);
        const times = bodies
          .filter((body) => body.collidable && (!filtered || movable(body)))
          .map((body) => sweepCircle(from, to, radius, body) ?? 2);
        expect(hit?.t ?? 2).toBeCloseTo(Math.min(2, ...times), 9);
        if (hit) expect(sweepCircle(from, to, radius, hit.body)).toBe(hit.t);
      }
    }),
    { ...seed, numRuns: 200 },
  );
});

test('an empty system finds nothing', () => {
  const system = new CollisionSystem();
  expect(system.query(everywhere)).toEqual([]);
  system.resolve();
  expect(system.castCircle(origin, right, 5)).toBeNull();
});

test('queries see bodies as of the last update', () => {
  const [early, late] = [circle(0, 0, 5), circle(0, 0, 5)];
  const system = systemOf(early);
  early.position.x = 100;
  system.add(late);
  expect(system.query(circle(0, 0, 1)).map((body) => body === early)).toEqual([true]);
  system.update();
  expect(system.query(circle(0, 0, 1)).map((body) => body === late)).toEqual([true]);
});

test('after any adding and removing, the system holds each remaining body once', () => {
  const steps = fc.array(fc.tuple(fc.constantFrom('add', 'add', 'remove', 'update'), fc.nat(24)), {
    size: 'large',
  });
  fc.assert(
    fc.property(steps, (script) => {
      const bodies = Array.from({ length: 25 }, (_, index) => circle(30 * index, 0, 5));
      const system = new CollisionSystem();
      const [added, seen] = [new Set<Collidable>(), new Set<Collidable>()];
      for (const [step, index] of script) {
        system[step](bodies[index]);
        if (step === 'add') added.add(bodies[index]);
        if (step === 'remove') for (const set of [added, seen]) set.delete(bodies[index]);
        if (step === 'update') for (const body of added) seen.add(body);
        const expected = bodies.filter((body) => seen.has(body));
        expect(system.query(everywhere).sort((a, b) => a.position.x - b.position.x)).toEqual(expected);
        expect(system.castCircle(origin, right, 1)?.body).toBe(expected[0]);
      }
    }),
    { ...seed, numRuns: 50 },
  );
});

test('a filter may search, here or in another system, and may remove bodies', () => {
  const bodies = [100, 120, 140, 160].map((x) => circle(x, 0, 8));
  const system = systemOf(...bodies);
  const other = systemOf(circle(0, 0, 5), circle(1, 0, 5));
  const filter = (body: Collidable) => {
    other.resolve();
    other.query(everywhere);
    system.remove(bodies[1]);
    system.castCircle(right, origin, 30);
    return system.query(body).length > 0 && body !== bodies[0];
  };
  expect(system.castCircle(origin, right, 2, filter)).toEqual({ body: bodies[2], t: 0.13 });
  expect(system.query(everywhere, filter)).toEqual(bodies.slice(2));
});

test('a bad body is refused by add, and stays out', () => {
  const system = new CollisionSystem();
  expect(() => system.add(circle(0, NaN, 5))).toThrow('position must be a finite point, but is (0, NaN)');
  for (const mass of [0, -1, NaN]) {
    expect(() => system.add(circle(0, 0, 5, mass))).toThrow(`mass must be positive, but is ${mass}`);
  }
  system.update();
  expect(system.query(everywhere)).toEqual([]);
});

test('a body that goes bad is the error’s cause, nothing moves, and the system works once it is mended', () => {
  const [a, b, bad] = [circle(0, 0, 10), circle(10, 0, 10), circle(99, 0, 5)];
  const system = systemOf(a, b, bad);
  bad.position.x = NaN;
  expect(() => system.resolve()).toThrow(
    expect.objectContaining({ message: expect.stringContaining('(NaN, 0)'), cause: bad }),
  );
  bad.position.x = 99;
  bad.mass = -Infinity;
  expect(() => system.resolve()).toThrow('mass must be positive');
  expect(a.position.x).toBe(0);
  bad.mass = 1;
  system.resolve();
  expect(a.position.x).toBe(-5);
});

test.each([NaN, Infinity])(
  'a body that is left out is not written to after a position of %d was refused',
  (x) => {
    const [bad, parked] = [circle(0, 0, 10), { ...circle(50, 0, 10), collidable: false }];
    const system = systemOf(bad, parked);
    bad.position.x = x;
    expect(() => system.resolve()).toThrow('position must be');
    system.remove(bad);
    system.resolve();
    expect(parked.position).toEqual({ x: 50, y: 0 });
  },
);

/** Two overlapping pairs, resolved. The setter of the first body's x calls `meanwhile`. */
function resolveWith(meanwhile: (system: CollisionSystem, bodies: Collidable[]) => void): number[] {
  const bodies = [0, 10, 100, 110].map((x) => circle(x, 0, 10));
  const system = systemOf(...bodies);
  let x = 0;
  Object.defineProperty(bodies[0].position, 'x', {
    get: () => x,
    set(value: number) {
      x = value;
      meanwhile(system, bodies);
    },
  });
  system.resolve();
  return bodies.map(({ position }) => position.x);
}

test('a setter that updates the system costs no other body its push', () => {
  expect(resolveWith((system) => system.update())).toEqual([-5, 15, 95, 115]);
});

test('a body that a setter removes is not written to, and the others are', () => {
  expect(resolveWith((system, bodies) => system.remove(bodies[1]))).toEqual([-5, 10, 95, 115]);
});

test('a bad search is named with its value', () => {
  expect(() => systemOf().query(circle(NaN, 0, 1))).toThrow('position must be');
  expect(() => systemOf().castCircle({ x: Infinity, y: 0 }, right, 1)).toThrow('from must be a finite point');
});

test('a bundle of only the collision names is under 9 kB gzipped', async () => {
  const code = await bundleNames('hitframe', ['checkCollision', 'sweepCircle', 'CollisionSystem']);
  expect(code).toContain('castCircle');
  expect(gzipSync(code).length).toBeLessThan(9000);
});
