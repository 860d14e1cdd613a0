import fc from 'fast-check';
import type { Obstacle, WorldOptions } from 'hitframe';
import { expect, test } from 'vitest';
import { circle, dummy, Fight } from './cast.js';
import { cast, rogue, steer } from './hero.js';

function arena(options: Partial<WorldOptions> = {}) {
  const fight = new Fight([rogue, dummy], options);
  const hero = fight.spawn('rogue', 0, 0);
  const order = (given: any) => fight.world.order(hero, given);
  const place = () => {
    const { x, y } = fight.unit(hero).position;
    return [x, y].map((value) => Math.round(value * 1000) / 1000 + 0);
  };
  return { fight, hero, order, place };
}

const wall: Obstacle = {
  position: { x: 62, y: 0 },
  collision: { type: 'rectangle', width: 20, height: 2000 },
};

test.each([
  [1, 0, [240, 0]],
  [0, -0.5, [0, -120]],
  [30, 40, [144, 192]],
  [0, 0, [0, 0]],
])(
  'steered along (%d, %d), a unit walks at its speed times that length, and at most its speed',
  (x, y, end) => {
    const { fight, order, place } = arena();
    order(steer(x, y));
    fight.until(1);
    expect(place()).toEqual(end);
  },
);

test('it faces its aim, or else the way that it walks', () => {
  const { fight, hero, order } = arena();
  order(steer(0, 1));
  expect(fight.unit(hero).facing).toEqual({ x: 0, y: 1 });
  order(steer(0, 1, { x: -5, y: 0 }));
  expect(fight.unit(hero).facing).toEqual({ x: -1, y: 0 });
  order(steer(0, 0, { x: 0, y: -2 }));
  expect(fight.unit(hero)).toMatchObject({ facing: { x: 0, y: -1 }, velocity: { x: 0, y: 0 } });
});

test.each([20, 60, 128])(
  'it slides along a wall and the bounds, and rests in their corner, at %d ticks a second',
  (tickRate) => {
    const { fight, order, place } = arena({
      tickRate,
      obstacles: [wall],
      bounds: { x: -500, y: -500, width: 1000, height: 812 },
    });
    order(steer(0.6, 0.8));
    fight.until(1);
    expect(place()).toEqual([40, 192]);
    fight.until(3);
    expect(place()).toEqual([40, 300]);
  },
);

test('it goes round a pillar that it meets off centre', () => {
  const { fight, order, place } = arena({
    obstacles: [{ position: { x: 100, y: 15 }, collision: circle(30) }],
  });
  order(steer(1, 0));
  fight.until(2);
  expect(place()[0]).toBeGreaterThan(400);
  expect(place()[1]).toBeCloseTo(-27, 0);
});

test('however it is steered, it enters no obstacle and never outruns its speed', () => {
  const whole = (most: number) => fc.integer({ min: -most, max: most });
  const point = (most: number) => fc.record({ x: whole(most), y: whole(most) });
  const obstacle = fc.record({
    position: point(150).filter(({ x, y }) => Math.hypot(x, y) > 80),
    collision: fc.constantFrom<Obstacle['collision']>(
      circle(35),
      { type: 'rectangle', width: 70, height: 20 },
      {
        type: 'polyline',
        points: [
          { x: -40, y: -30 },
          { x: 40, y: 0 },
          { x: -40, y: 30 },
        ],
      },
    ),
  });
  fc.assert(
    fc.property(
      fc.array(obstacle, { minLength: 8, maxLength: 14 }),
      fc.array(point(3), { minLength: 6, maxLength: 6 }),
      (obstacles, ways) => {
        const { fight, hero, order } = arena({
          obstacles,
          bounds: { x: -200, y: -200, width: 400, height: 400 },
        });
        for (let tick = 0; tick < 240; tick++) {
          const from = fight.unit(hero).position;
          order(steer(ways[Math.floor(tick / 40)].x, ways[Math.floor(tick / 40)].y));
          fight.world.step();
          const to = fight.unit(hero).position;
          expect(Math.hypot(to.x - from.x, to.y - from.y)).toBeLessThan(4 + 1e-6);
          if (tick % 20 === 0) expect(fight.world.route(to, to, { radius: 11.99 })).not.toBeNull();
        }
      },
    ),
    { seed: 1, numRuns: 40 },
  );
});

test('a steer on every tick is the same as one', () => {
  const [once, often] = [arena({ obstacles: [wall] }), arena({ obstacles: [wall] })];
  once.order(steer(1, 1));
  for (let tick = 0; tick < 60; tick++) {
    often.order(steer(1, 1));
    often.fight.world.step();
  }
  expect(often.fight.world.hash()).toBe(once.fight.until(1).world.hash());
});

test.each<any>([
  { type: 'move', position: { x: 0, y: 0 } },
  { type: 'hold' },
  { type: 'stop' },
  { type: 'attackMove', position: { x: 0, y: 0 } },
])('$type clears steering, and a steer replaces it unless that is zero', (given) => {
  const { fight, hero, order, place } = arena();
  order(steer(1, 0));
  fight.until(0.5);
  order(given);
  order(steer(0, 0));
  expect(fight.unit(hero).order?.type ?? 'stop').toBe(given.type);
  fight.until(1.5);
  const [x] = place();
  expect(x).toBe(given.position ? 0 : 120);
  order(steer(0, 1));
  fight.until(2.5);
  expect([fight.unit(hero).order, place()]).toEqual([undefined, [x, 240]]);
});

test('it cancels no attack, and walks once the hit frame is over', () => {
  const { fight, order, place } = arena();
  order({ type: 'attack', targetId: fight.spawn('dummy', 1, -50) });
  fight.until(0.1);
  order(steer(1, 0));
  fight.until(2);
  const [hit] = fight.times('DAMAGE');
  expect([fight.all('ACTION_CANCELLED').length, fight.times('DAMAGE').length]).toEqual([0, 1]);
  expect(place()[0]).toBeCloseTo(240 * (2 - (hit * 4) / 3), 2);
});

test('a cast holds it through its gameplay frames, or slows it by moveSpeed, and it goes on afterwards', () => {
  for (const [slot, lost] of [
    ['D', 48],
    ['Q', 24],
  ] as const) {
    const { fight, hero, order, place } = arena();
    order(steer(1, 0));
    order(cast(slot, { position: { x: 0, y: 50 } }));
    fight.until(0.1);
    expect(fight.unit(hero).facing).toEqual({ x: 0, y: 1 });
    fight.until(1);
    expect(place()).toEqual([240 - lost, 0]);
  }
});

test('a cast with no aim goes the way that the unit faces, and such a dash the way that it steers', () => {
  const { fight, order, place } = arena();
  const behind = fight.spawn('dummy', 1, -50);
  order(steer(0, 0, { x: -1, y: 0 }));
  order(cast('D'));
  fight.until(0.5);
  expect(fight.all('DAMAGE')).toMatchObject([{ targetId: behind }]);
  order(steer(0, 1, { x: -1, y: 0 }));
  order(cast('E'));
  fight.until(0.7);
  expect(place()).toEqual([0, 90]);
});

test('it is kept through a stun and a death, and refuses what is no vector', () => {
  const fight = new Fight([rogue]);
  const hero = fight.spawn('rogue', 0, 0, 0, { revivable: true });
  fight.world.applyEffect(hero, 'stun', { duration: 0.5 });
  fight.world.order(hero, steer(1, 0));
  fight.until(1).world.damage(hero, { amount: 1e6, type: 'true' });
  fight.world.order(hero, steer(0, 1));
  fight.until(2).world.revive(hero);
  fight.until(3);
  expect(fight.unit(hero).position).toEqual({ x: expect.closeTo(120), y: expect.closeTo(240) });
  expect(fight.all('ORDER_REFUSED')).toEqual([]);
  expect(() => fight.world.order(hero, steer(NaN, 0))).toThrow('order.direction must have a finite x and y');
});
