import { expect, test } from 'vitest';
import { seeded } from '../../bench/random.js';
import { Bodies } from '../../src/collision/bodies.js';
import { Separator } from '../../src/collision/separator.js';

const bounds = { x: 100.1, y: -50.3, width: 300, height: 200 };

function addCircle(bodies: Bodies, x: number, y: number, radius: number, inverseMass = 1) {
  const body = bodies.add();
  bodies.x[body] = x;
  bodies.y[body] = y;
  bodies.radius[body] = radius;
  bodies.inverseMass[body] = inverseMass;
  bodies.solid[body] = 1;
  return body;
}

function crowd(count: number) {
  const random = seeded(count);
  const bodies = new Bodies();
  addCircle(bodies, 130, 40, 40, 0);
  for (let made = 0; made < count; made++)
    addCircle(bodies, random(80, 420), random(-70, 170), random(6, 14));
  return bodies;
}

test('removing a body moves the last into its place, and leaves a blank for the next', () => {
  const bodies = new Bodies();
  for (let x = 0; x < 40; x++) addCircle(bodies, x, 0, 1);
  bodies.remove(3);
  expect([bodies.count, bodies.x[3], bodies.x[38]]).toEqual([39, 39, 38]);
  expect([bodies.add(), bodies.x[39], bodies.solid[39]]).toEqual([39, 0, 0]);
});

test('a new Separator on a copy gives the same bits as one that has done other work', () => {
  const bodies = crowd(150);
  const used = new Separator();
  const random = seeded(3);
  for (let tick = 0; tick < 60; tick++) {
    for (let body = 1; body < 60; body++) bodies.x[body] += random(-3, 3);
    const copy = Object.assign(new Bodies(), structuredClone(bodies));
    new Separator().separate(copy, bounds);
    used.separate(crowd(tick * 10));
    used.separate(bodies, bounds);
    expect(bodies).toEqual(copy);
  }
});

test.each([40, 300])('%i bodies stay in bounds and out of a tower on the edge, and come to rest', (count) => {
  const bodies = crowd(count);
  const separator = new Separator();
  const { x, y, radius } = bodies;
  let [outside, inside] = [0, 0];
  let before = x.slice();
  for (let tick = 0; tick < 300; tick++) {
    before = x.slice();
    separator.separate(bodies, bounds);
    for (let body = 1; body <= count; body++) {
      const reach = radius[body];
      outside = Math.max(
        outside,
        Math.abs(x[body] - 250.1) + reach - 150,
        Math.abs(y[body] - 49.7) + reach - 100,
      );
      inside = Math.max(inside, 40 + reach - Math.hypot(x[body] - 130, y[body] - 40));
    }
  }
  expect(outside).toBeLessThan(1e-9);
  expect(inside).toBeLessThan(1e-9);
  expect(Math.max(...x.map((value, body) => Math.abs(value - before[body])))).toBeLessThan(1e-4);
});

test('a body wider than the bounds keeps to their middle, and one that is left out is not brought in', () => {
  const bodies = new Bodies();
  addCircle(bodies, 0, 0, 500);
  bodies.solid[addCircle(bodies, 0, 0, 5)] = 0;
  new Separator().separate(bodies, { x: 0, y: 0, width: 100, height: 60 });
  expect([bodies.x[0], bodies.y[0], bodies.x[1], bodies.y[1]]).toEqual([50, 30, 0, 0]);
});
