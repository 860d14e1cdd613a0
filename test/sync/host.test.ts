import { Host, Replay, Replica } from 'hitframe/sync';
import { describe, expect, test } from 'vitest';
import { clip, kael, mage } from '../combat/cast.js';
import { ATTACK, duel } from './duel.js';

const failure = new Error('the socket has gone');
const fail = () => {
  throw failure;
};
const count = (events: readonly { type: string }[], type: string) =>
  events.filter((event) => event.type === type).length;

/** Steps for two seconds, whatever is thrown. */
function run(host: Host) {
  const [events, errors]: [any[], unknown[]] = [[], []];
  for (let tick = 0; tick <= 120; tick++) {
    try {
      events.push(...host.step());
    } catch (error) {
      errors.push(error);
    }
  }
  return { events, errors };
}

describe('a receiver that throws', () => {
  test('on the welcome is dropped, and nobody else notices', () => {
    const session = duel();
    const other = session.join();
    expect(() => session.host.connect({ send: fail })).toThrow(failure);
    session.world.order(1, ATTACK);
    session.until(2);
    expect(count(other.events, 'DAMAGE')).toBe(2);
  });

  test.each(['peer', 'recording'])(
    'later is dropped, with one error and no event lost (a %s)',
    (receiver) => {
      const { host, world } = duel();
      const send = () => world.time > 0.24 && fail();
      if (receiver === 'peer') host.connect({ send });
      else host.record(send);
      let messages = 0;
      host.connect({ send: () => messages++ });
      world.order(1, ATTACK);
      const { events, errors } = run(host);
      expect([errors, messages, count(events, 'DAMAGE')]).toEqual([[failure], 61, 2]);
    },
  );
});

test('an onArrival that throws gives its own error, hears every event, and keeps its link', () => {
  const { host, world } = duel();
  const heard: any[] = [];
  const replica = new Replica({ send: () => {}, onArrival: (event) => (heard.push(event), fail()) });
  host.connect({ send: (bytes) => replica.receive(bytes, world.time) });
  world.order(1, ATTACK);
  const { events, errors } = run(host);
  expect(new Set(errors)).toEqual(new Set([failure]));
  expect(heard.map(({ type }) => type)).toEqual(events.map(({ type }) => type));
  expect(replica.sample(2).unit(2)!.health).toBeLessThan(1e6);
});

test('a second host closes the peers and recordings of the first', () => {
  const session = duel();
  const player = session.join({ controls: [1] });
  const chunks: Uint8Array[] = [];
  const recording = session.host.record((bytes) => chunks.push(bytes));
  session.until(0.51).host.step();
  const first = session.host;
  session.host = new Host(session.world);
  player.order(1, ATTACK);
  recording.close();
  expect(session.until(1).world.unit(1)!.order).toBeUndefined();
  expect(new Replay(Buffer.concat(chunks))).toMatchObject({ end: 31 / 60, truncated: false });
  for (const call of [() => first.step(), () => first.connect({ send() {} }), () => first.record(() => {})])
    expect(call).toThrow('another Host has taken over this world');
});

test('a flood of refused orders reaches its sender whole, and costs the others next to nothing', () => {
  const [quiet, flooded] = [0, 110].map((rate) => {
    const session = duel(mage({ manaCost: 1000 }));
    const [player, other] = [session.join({ controls: [1] }), session.join()];
    for (let order = 0; order < rate * 20; order++)
      session.at(0.1 + order / rate, () => player.order(1, { type: 'cast', slot: 'Q', targetId: 2 }));
    session.until(20.5);
    return { bytes: other.down.bytes, reasons: player.events.flatMap((event: any) => event.reason ?? []) };
  });
  expect(flooded.reasons).toEqual(Array(2200).fill('mana'));
  const bitsASecond = ((flooded.bytes - quiet.bytes) * 8) / 20;
  expect(bitsASecond).toBeLessThan(200);
});

test.each(['attack', 'cast'])(
  'the areas of an %s are shown at the heading that the server struck with',
  (type) => {
    const shape = { type: 'line', length: 400, width: 10 } as const;
    const swing = { attack: clip('attack', 6, 0.083, [[3, { type: 'damage', shape }]]) };
    const session = duel(
      type === 'attack' ? { ...kael, animations: swing } : mage({}, [[3, { type: 'damage', shape }]]),
    );
    const client = session.join({ latency: 0.05 });
    for (const [turn, y] of [17, 19, -3].entries()) {
      session.world.teleport(2, { x: 100, y });
      session.world.order(1, type === 'attack' ? ATTACK : { type: 'cast', slot: 'Q', targetId: 2 });
      client.views = [];
      session.until(turn + 0.9);
      const [{ aim }] = client.views.flatMap((view) => view.unit(1)?.action?.areas ?? []);
      const { facing } = session.world.unit(1)!;
      expect(Math.hypot(aim.x - facing.x, aim.y - facing.y)).toBeLessThan(1e-6);
    }
  },
);
