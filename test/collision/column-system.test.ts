import fc from 'fast-check';
import { type Collidable, CollisionSystem, ColumnCollisionSystem, type PositionColumns } from 'hitframe';
import { expect, test } from 'vitest';
import { seeded } from '../../bench/random.js';
import { circle, placedIn, room, seed } from './shapes.js';

const ball = { collision: { type: 'circle', radius: 10 } } as const;
const columns = (...xs: number[]): PositionColumns => ({
  x: Float64Array.from(xs),
  y: new Float64Array(xs.length),
});

test('through any setting and removing, it pushes and finds as a CollisionSystem does', () => {
  const index = fc.nat(40);
  const step = fc.oneof(
    {
      weight: 6,
      arbitrary: fc.record({
        index,
        placed: placedIn(60, 20),
        mass: fc.constantFrom(undefined, 3, Infinity),
        collidable: fc.constantFrom(undefined, true, true, false),
      }),
    },
    { weight: 2, arbitrary: index },
    { weight: 1, arbitrary: placedIn(60, 40) },
  );
  fc.assert(
    fc.property(fc.array(step, { maxLength: 80, size: 'max' }), placedIn(60, 40), (steps, lastArea) => {
      const { x, y } = columns(...new Float64Array(41));
      const system = new ColumnCollisionSystem({ x, y });
      const peer = new CollisionSystem<Collidable & { index: number }>();
      const twins = new Map<number, Collidable & { index: number }>();
      for (const each of [...steps, lastArea]) {
        if (typeof each === 'number') {
          system.remove(each);
          peer.remove(twins.get(each)!);
          twins.delete(each);
        } else if ('index' in each) {
          const body = {
            index: each.index,
            ...structuredClone(each.placed),
            mass: each.mass,
            collidable: each.collidable,
          };
          ({ x: x[body.index], y: y[body.index] } = body.position);
          system.set(body.index, body);
          twins.set(body.index, Object.assign(twins.get(body.index) ?? body, body));
          peer.add(twins.get(body.index)!);
        } else {
          system.resolve();
          peer.resolve();
          for (const [at, { position }] of twins) expect({ x: x[at], y: y[at] }).toEqual({ ...position });
          system.update();
          peer.update();
          expect(system.query(each)).toEqual(peer.query(each).map((body) => body.index));
          const hit = peer.castCircle({ x: -90, y: 0 }, each.position, 3);
          expect(system.castCircle({ x: -90, y: 0 }, each.position, 3)).toEqual(
            hit && { body: hit.body.index, t: hit.t },
          );
        }
      }
    }),
    { ...seed, numRuns: 150 },
  );
});

test('index 0 is found like any other, and a filter is given indices', () => {
  const system = new ColumnCollisionSystem(columns(0, 10));
  system.set(0, ball);
  system.set(1, ball);
  system.resolve();
  expect(system.query(circle(-14, 0, 1))).toEqual([0]);
  expect(system.castCircle({ x: -115, y: 0 }, { x: 85, y: 0 }, 0)).toEqual({ body: 0, t: 0.5 });
  expect(system.castCircle({ x: -115, y: 0 }, { x: 85, y: 0 }, 0, (index) => index > 0)?.body).toBe(1);
  system.remove(0);
  expect(system.query(circle(-14, 0, 1))).toEqual([]);
});

test('arrays that are replaced by longer ones are used from then on', () => {
  const positions = columns(0);
  const system = new ColumnCollisionSystem(positions);
  system.set(0, ball);
  system.resolve();
  Object.assign(positions, columns(0, 99, 10));
  system.set(2, ball);
  system.resolve();
  expect([...positions.x]).toEqual([-5, 99, 15]);
});

test('a packed crowd in 32-bit floats, far from the origin, comes to rest inside its room', () => {
  const random = seeded(5);
  const bodies = [
    ...room(200),
    ...Array.from({ length: 150 }, () => circle(random(-85, 85), random(-85, 85), 10)),
  ];
  const x = Float32Array.from(bodies, ({ position }) => position.x + 20_000);
  const y = Float32Array.from(bodies, ({ position }) => position.y);
  const system = new ColumnCollisionSystem({ x, y });
  for (const [index, body] of bodies.entries()) system.set(index, body);
  for (let tick = 0; tick < 600; tick++) system.resolve();
  const before = x.slice();
  for (let tick = 0; tick < 11; tick++) system.resolve();
  expect(Math.max(...x.map((value, index) => Math.abs(value - before[index])))).toBeLessThan(0.01);
  expect(Math.max(...x.slice(4).map((value) => Math.abs(value - 20_000)))).toBeLessThan(90.01);
});

test('bad input is named with its value, nothing moves, and the system works once it is mended', () => {
  const whole = { x: new Int32Array(2), y: new Int32Array(2) };
  expect(() => new ColumnCollisionSystem(whole as never)).toThrow(
    'positions.x must be a Float32Array or a Float64Array, but is Int32Array',
  );
  const positions = columns(0, 10, NaN);
  const system = new ColumnCollisionSystem(positions);
  expect(() => system.set(1.5, ball)).toThrow('index must be a whole number of at least 0, but is 1.5');
  expect(() => system.set(0, { ...ball, mass: 0 })).toThrow('mass must be positive, but is 0');
  expect(() => system.set(0, { collision: { type: 'circle', radius: -1 } })).toThrow(
    'collision.radius must be',
  );
  for (const index of [0, 1, 2]) system.set(index, ball);
  expect(() => system.resolve()).toThrow('position 2 must be a finite point, but is (NaN, 0)');
  system.set(2, { ...ball, collidable: false });
  system.set(7, ball);
  expect(() => system.resolve()).toThrow('index must be within the 3 positions, but is 7');
  expect([[...positions.x], system.query(circle(0, 0, 50))]).toEqual([[0, 10, NaN], []]);
  system.remove(7);
  system.resolve();
  expect([...positions.x]).toEqual([-5, 15, NaN]);
});
