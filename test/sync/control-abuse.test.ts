import assert from 'node:assert/strict';
import fc from 'fast-check';
import { type Order, World } from 'hitframe';
import { Host, Replica } from 'hitframe/sync';
import { expect, test } from 'vitest';
import { LIKENESSES, MOMENTS, type Timing, writeRequest } from '../../src/sync/format/wire/protocol.js';
import { cast, rogue, steer } from '../combat/hero.js';
import { apart, HERO, play, SETTLED } from './piloting.js';

// Clients that lie, and bytes that are damaged.

const RUNS = Number(process.env.HITFRAME_RUNS ?? 12);
const A_SECOND = 60 * MOMENTS;

function liar(prediction: 'movement' | 'full', maxRewind = 0.5) {
  const world = new World({ units: [rogue] });
  world.spawn('rogue', { team: 0, position: { x: 0, y: 0 } });
  const host = new Host(world, { prediction, maxRewind });
  const peer = host.connect({ send: () => {}, controls: [HERO] });
  let sequence = 0;
  /** `early` and `lag` are seconds. */
  const send = (order: Order, early = 0, lag = 0) => {
    const moments = (seconds: number) => Math.max(0, Math.round(seconds * A_SECOND));
    const timing: Timing = { at: moments(world.time + early), lag: moments(lag) };
    assert(
      peer.receive(writeRequest({ connection: 1, sequence: ++sequence }, { unitId: HERO, order, timing })),
    );
  };
  return { world, host, send };
}

const falseTime = fc.oneof(
  fc.integer({ min: -40, max: 40 }).map((ms) => ms / 1000),
  fc.constantFrom(-1e6, -1, 0.3, 5, 1e6),
);
const flood = (order: fc.Arbitrary<Order>) =>
  fc.array(fc.array(fc.tuple(order, falseTime, falseTime), { maxLength: 8 }), {
    minLength: 150,
    maxLength: 150,
  });
const mode = fc.constantFrom('movement', 'full');
const axis = fc.constantFrom(-1, 0, 1, 2.9);
const walk = fc.oneof(
  fc.tuple(axis, axis).map(([x, y]) => steer(x, y)),
  fc.constantFrom<Order>(
    { type: 'move', position: { x: 1e4, y: 0 } },
    { type: 'stop' },
    cast('Q'),
    cast('W'),
  ),
);

test('5: a flood of orders with false times and overlong steers makes no tick of a walk longer', () => {
  let longest = 0;
  fc.assert(
    fc.property(mode, flood(walk), (prediction, ticks) => {
      const { world, host, send } = liar(prediction);
      for (const orders of ticks) {
        const { position } = world.unit(HERO)!;
        for (const lie of orders) send(...lie);
        host.step();
        longest = Math.max(longest, apart(position, world.unit(HERO)!.position));
      }
    }),
    { seed: 1, numRuns: RUNS },
  );
  expect(longest).toBeCloseTo(240 / 60, 6);
});

test('5: nor does it make a cooldown shorter', () => {
  const order = fc.oneof(walk, { weight: 3, arbitrary: fc.constant(cast('E')) });
  let shortest = Infinity;
  fc.assert(
    fc.property(mode, flood(order), (prediction, ticks) => {
      const { host, send } = liar(prediction);
      let last = -Infinity;
      for (const orders of ticks) {
        for (const lie of orders) send(...lie);
        for (const event of host.step()) {
          if (event.type !== 'ABILITY_CAST' || event.slot !== 'E') continue;
          shortest = Math.min(shortest, event.time - last);
          last = event.time;
        }
      }
    }),
    { seed: 1, numRuns: RUNS },
  );
  expect(shortest).toBeGreaterThanOrEqual(0.5 - 1e-9);
  expect(shortest).toBeLessThan(0.52);
});

test('5: whatever time and lag it claims, a blow looks no further back than maxRewind', () => {
  /** The target runs out of the jab's reach `gone` seconds before that strikes. */
  const hits = (
    prediction: 'movement' | 'full',
    maxRewind: number,
    gone: number,
    early: number,
    lag: number,
  ) => {
    const { world, host, send } = liar(prediction, maxRewind);
    const target = world.spawn('rogue', { team: 1, position: { x: 80, y: 0 } });
    const strikesAt = 2 + Math.min(Math.max(early, 0), 0.5) + 0.15;
    const events = [];
    for (let tick = 0; tick < 200; tick++) {
      if (tick === Math.round((strikesAt - gone) * 60)) world.order(target, steer(1, 0));
      if (tick === 120) send(cast('D', { position: { x: 80, y: 0 } }), early, lag);
      events.push(...host.step());
    }
    return events.some(({ type }) => type === 'DAMAGE');
  };
  fc.assert(
    fc.property(
      fc.constantFrom(0, 0.2, 0.5, 1),
      falseTime,
      fc.constantFrom(0.001, 1, 3, 1e7),
      (most, early, lag) => {
        assert(!hits('full', most, most + 0.06, early, lag));
        assert(!hits('movement', most, 0.06, early, lag));
        if (lag === 1e7) assert(hits('full', most, most - 0.06, early, lag));
      },
    ),
    { seed: 1, numRuns: RUNS },
  );
});

test.each([
  [0.05, 1],
  [0.2, 0],
])('with maxRewind at 0.3 s and a latency of %f s, %i hits are predicted', (latency, predicted) => {
  const { world, session, player, order } = play({ latency }, { prediction: 'full', maxRewind: 0.3 });
  world.spawn('dummy', { team: 1, position: { x: 60, y: 0 } });
  order(SETTLED, cast('D'));
  session.until(SETTLED + 1.5);
  const count = (wanted: string) => player.events.filter(({ type }) => type === wanted).length;
  expect(['HIT_PREDICTED', 'DAMAGE', 'HIT_DENIED'].map(count)).toEqual([predicted, 1, 0]);
});

test('a unit that is gone is not kept steering, and one that is not controlled is not sent a steer on every frame', () => {
  const { world, session, player, order } = play({ latency: 0.05, fps: 240 }, { prediction: 'full' });
  order(1, steer(1, 0));
  session.at(1.5, () => world.remove(HERO));
  session.until(4);
  expect(player.events.filter(({ type }) => type === 'ORDER_REFUSED').length).toBeLessThanOrEqual(2);

  player.peer.setControls([]);
  const { messages } = player.up;
  for (let frame = 0; frame < 240; frame++) order(4 + frame / 240, steer(0, 1));
  session.until(5);
  expect(player.up.messages - messages).toBeLessThan(15);
});

test('a controlled unit that chases another is run ahead with it, and never drawn stepping back', () => {
  const { world, session, player, order, hero } = play({ latency: 0.03 }, { prediction: 'movement' });
  const targetId = world.spawn('rogue', { team: 1, position: { x: 0, y: 390 } });
  player.peer.setControls([HERO, targetId]);
  order(SETTLED, { type: 'attack', targetId });
  session.until(SETTLED + 3);
  const path = hero(SETTLED).map(({ position }) => position.y);
  expect(path).toEqual(path.toSorted((a, b) => a - b));
  expect(path[30]).toBeGreaterThan(110);
});

test('damage to any byte of a predicting client gives the usual error or none, and always does in a likeness', () => {
  const world = new World({ units: [rogue] });
  for (const team of [0, 1]) world.spawn('rogue', { team, position: { x: team * 60, y: 0 } });
  const host = new Host(world, { prediction: 'full' });
  const messages: Uint8Array[] = [];
  host.connect({ send: (bytes) => messages.push(bytes), controls: [HERO] });
  for (let tick = 0; tick < 60; tick++) {
    if (tick % 12 === 0)
      world.order(HERO, [steer(1, 1), cast('Q'), cast('E'), cast('W'), steer(0, 0)][tick / 12]);
    host.step();
  }
  const errorsAfter = (damaged: number, place: number, mask: number) => {
    const replica = new Replica({ send: () => {} });
    const errors: string[] = [];
    for (const [index, bytes] of messages.entries()) {
      const at = place % bytes.length;
      try {
        replica.receive(index === damaged ? bytes.with(at, bytes[at] ^ mask) : bytes, index / 30);
      } catch (error) {
        errors.push((error as Error).message);
      }
      replica.order(HERO, index % 5 ? steer(1, 0) : cast('D'), index / 30);
      replica.sample(index / 30);
    }
    return errors;
  };
  const usual = expect.stringMatching(/^a message from the host is corrupt: /);
  const likenesses = [...messages.keys()].filter((index) => messages[index][0] === LIKENESSES);
  const mask = fc.integer({ min: 1, max: 255 });
  fc.assert(
    fc.property(fc.constantFrom(...likenesses), fc.integer({ min: 3, max: 12 }), mask, (...damage) => {
      expect(errorsAfter(...damage)).toEqual([usual]);
    }),
    { seed: 1, numRuns: RUNS },
  );
  fc.assert(
    fc.property(fc.integer({ min: 1, max: messages.length - 1 }), fc.nat(), mask, (...damage) => {
      for (const message of errorsAfter(...damage)) expect(message).toEqual(usual);
    }),
    { seed: 1, numRuns: 4 * RUNS },
  );
});
