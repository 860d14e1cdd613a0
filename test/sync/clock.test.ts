import { expect, test } from 'vitest';
import { archer, kael, variant } from '../combat/cast.js';
import { ATTACK, carrying, duel } from './duel.js';
import type { Client } from './link.js';

const speeds = ({ views, shownAt }: Client) =>
  views
    .slice(1)
    .map((view, index) => (view.time - views[index].time) / (shownAt[index + 1] - shownAt[index]));

test.each([0.99, 1, 1.01].flatMap((rate) => [10, 24, 60, 144].map((fps) => [rate, fps])))(
  'on a steady link the view runs evenly, at most two sends behind (clock rate %d, %i fps)',
  (rate, fps) => {
    const session = duel();
    const client = session.join({ latency: 0.123, fps, rate, origin: -1e5 });
    session.until(40);
    expect(Math.max(...client.margins)).toBeLessThanOrEqual(2 / 30);
    for (const speed of speeds(client).slice(fps * 2)) expect(Math.abs(speed - 1)).toBeLessThan(0.05);
  },
);

test('under jitter the margin grows so that the view seldom runs out of data', () => {
  const session = duel();
  const client = session.join({ latency: 0.1, jitter: 0.1 });
  session.until(30);
  const settled = speeds(client).slice(180);
  expect(settled.filter((speed) => speed < 0.5).length / settled.length).toBeLessThan(0.01);
  expect(Math.max(...client.margins)).toBeLessThan(0.2);
});

test('after a stall of under a second it catches up at no more than 1.25 times, and drops nothing', () => {
  const session = duel(variant(kael, { attackSpeed: 3 }));
  const client = session.join({ latency: 0.05, stalls: [[2, 2.9]], rate: 1.01 });
  session.world.order(1, ATTACK);
  session.until(8);
  expect(Math.max(...speeds(client))).toBeLessThanOrEqual(1.25);
  expect(client.replica.margin).toBeLessThanOrEqual(2 / 30);
  expect(client.events).toHaveLength(
    session.events.filter(({ time }) => time <= client.views.at(-1)!.time).length,
  );
});

test('back from a hidden tab, the view jumps to the present with no burst of events or sound', () => {
  const session = duel(variant(kael, { attackSpeed: 2 }));
  const client = session.join({ latency: 0.05 });
  session.world.order(1, ATTACK);
  session.until(1);
  client.hidden = true;
  session.until(60.3);
  const view = client.sample();
  expect(view).toMatchObject({ jumped: true, events: [], cues: [] });
  expect(view.time).toBeGreaterThan(60.15);
  expect(view.unit(1)).toMatchObject({ animationId: 'attack', frame: Math.floor((view.time - 60) / 0.0415) });
  expect(view.unit(2)!.health).toBe(1e6 - 121 * 60);
});

test('a client that joins in mid-swing sees the right frame at the right speed, and what is in flight', () => {
  const session = duel(
    variant(archer, { attackSpeed: 2 }, { attackProjectile: { type: 'arrow', speed: 100 } }),
  );
  session.world.order(1, ATTACK);
  const client = session.until(0.6).join({ latency: 0.08 });
  session.until(1);
  const shown = client.views.filter((view) => view.unit(1) && view.time < 0.88);
  expect(shown[0].projectiles).toHaveLength(1);
  expect(shown[0].projectiles[0].position.x).toBeCloseTo(100 * (shown[0].time - 4 / 15), 3);
  for (const view of shown) expect(view.unit(1)!.frame).toBe(Math.floor((view.time - 0.5) * 30 + 1e-9));
  expect(carrying(client.views, 'BASIC_ATTACK')).toEqual([]);
});

test('a time that is not a number is an error', () => {
  expect(() => duel().join().replica.sample(NaN)).toThrow(
    'now must be a finite number of seconds, but is NaN',
  );
});
