import fc from 'fast-check';
import { Replica } from 'hitframe/sync';
import { describe, expect, test } from 'vitest';
import { brawl } from '../combat/brawl.js';
import { archer, mage } from '../combat/cast.js';
import { ATTACK, duel } from './duel.js';
import { Session } from './link.js';

const refusals = (events: any[]) =>
  events.filter(({ type }) => type === 'ORDER_REFUSED').map(({ reason }) => reason);

describe('orders', () => {
  test('for a unit that the peer does not control are refused to that client alone', () => {
    const session = duel();
    const [player, spectator] = [session.join({ controls: [2] }), session.join()];
    session.until(0.1);
    player.order(1, ATTACK);
    session.until(1);
    expect([refusals(player.events), refusals(spectator.events)]).toEqual([['control'], []]);
    expect(session.world.unit(1)!.order).toBeUndefined();

    player.peer.setControls([1]);
    session.until(1.1);
    expect(player.replica.controls).toEqual([1]);
    player.order(1, ATTACK);
    expect(session.until(1.2).world.unit(1)!.order).toEqual(ATTACK);
  });

  test.each([NaN, Infinity, 1e300, 'x'])('with a coordinate of %s are refused', (x) => {
    const session = duel();
    const player = session.join({ controls: [1] });
    player.order(1, { type: 'move', position: { x, y: 0 } });
    session.until(1);
    expect(refusals(player.events)).toEqual(['invalid']);
    expect(session.world.unit(1)!.position).toEqual({ x: 0, y: 0 });
  });

  test('given before the first message arrives are applied', () => {
    const session = duel();
    session.join({ latency: 0.1, controls: [1] }).order(1, ATTACK);
    expect(session.until(0.15).world.unit(1)!.order).toEqual(ATTACK);
  });
});

describe('across a lost connection', () => {
  const CAST = { type: 'cast', slot: 'Q', targetId: 2 };

  /** The socket dies `cutAfter` seconds after a cast and a command went out, and is back after `away`. */
  function drop(cutAfter: number, away: number, resumes: boolean) {
    const session = duel(mage({ damage: { type: 'true', amount: 1 } }));
    const client = session.join({ latency: 0.1, controls: [1] });
    session.until(1);
    client.order(1, CAST);
    client.replica.command('hello', client.now);
    session.until(1 + cutAfter);
    client.cut();
    session.until(1 + cutAfter + away);
    client.connect(resumes ? client.peer : undefined);
    session.until(8);
    const casts = session.events.filter(({ type }) => type === 'ABILITY_CAST').length;
    return { casts, commands: client.commands.length, refused: refusals(client.events) };
  }

  test('what never arrived is sent again, and what did is not', () => {
    for (const cutAfter of [0.05, 0.15])
      expect(drop(cutAfter, 0.5, true)).toEqual({ casts: 1, commands: 1, refused: [] });
  });

  test('an order that has grown stale is reported instead', () => {
    expect(drop(0.05, 3, true)).toEqual({ casts: 0, commands: 1, refused: ['connection'] });
  });

  test('to a peer that does not resume, nothing is sent again, and the client is told', () => {
    expect(drop(0.15, 0.5, false)).toEqual({ casts: 1, commands: 1, refused: ['connection', 'connection'] });
  });

  test('an order given on the new socket before its first message is applied once', () => {
    const session = duel(mage({}));
    const client = session.join({ latency: 0.1, controls: [1] });
    for (let count = 0; count < 3; count++) session.at(0.5, () => client.order(1, { type: 'stop' }));
    session.until(1);
    client.cut();
    client.connect(client.peer);
    client.order(1, CAST);
    expect(session.until(4).events.filter(({ type }) => type === 'ABILITY_CAST')).toHaveLength(1);
    client.order(1, ATTACK);
    expect(session.until(4.2).world.unit(1)!.order).toEqual(ATTACK);
  });

  test('over a direct call too, what never arrived is sent again', () => {
    const { host, world } = duel();
    const replica = new Replica({ send: (bytes) => peer.receive(bytes) });
    const options = { send: (bytes: Uint8Array) => replica.receive(bytes, 0), controls: [1] };
    let peer = host.connect(options);
    peer.close();
    replica.order(1, ATTACK, 0);
    peer = host.connect({ ...options, resume: peer });
    replica.sample(0);
    expect(world.unit(1)!.order).toEqual(ATTACK);
  });

  test('a reloaded page, with a new replica, takes over from the old peer', () => {
    const session = duel();
    const client = session.join({ controls: [1] });
    for (let count = 0; count < 5; count++) session.at(count / 10, () => client.order(1, { type: 'stop' }));
    session.until(1);
    client.cut();
    client.replica = new Replica({ send: (bytes) => client.up.send(bytes) });
    client.connect(client.peer);
    client.order(1, ATTACK);
    expect(session.until(1.1).world.unit(1)!.order).toEqual(ATTACK);
  });

  test.each([0.2, 0.6])('cut %d s into a shot, the view jumps with no unit or event doubled', (cutAt) => {
    const session = duel({ ...archer, attackProjectile: { type: 'arrow', speed: 60 } });
    const client = session.join({ latency: 0.05 });
    session.world.order(1, ATTACK);
    session.until(cutAt);
    client.cut();
    session.until(1.3);
    const before = client.views.length;
    client.connect(client.peer);
    session.until(4);
    const back = client.views.slice(before).find((view) => view.jumped)!;
    expect(back.units.map(({ id }) => id)).toEqual([1, 2, 3]);
    expect(back.unit(1)).toMatchObject({ animationId: 'attack', frame: Math.floor((back.time - 1) * 15) });
    expect(back).toMatchObject({ projectiles: [{ id: 1 }], events: [] });
    expect(new Set(client.events.map((event) => JSON.stringify(event))).size).toBe(client.events.length);
    expect(client.views.map(({ time }) => time)).toEqual(
      client.views.map(({ time }) => time).sort((a, b) => a - b),
    );
  });
});

describe('bad bytes', () => {
  const damage = fc.record({
    cut: fc.option(fc.nat()),
    flips: fc.array(fc.tuple(fc.nat(), fc.integer({ min: 1, max: 255 })), { minLength: 1, maxLength: 4 }),
  });

  function damaged(bytes: Uint8Array, { cut, flips }: any) {
    const copy = bytes.slice(0, cut === null ? undefined : cut % bytes.length);
    for (const [at, mask] of flips) copy[at % copy.length] ^= mask;
    return copy;
  }

  test('from a client never throw and never change the world, and a repeated order is ignored', () => {
    const session = duel();
    const sent: Uint8Array[] = [];
    const replica = new Replica({ send: (bytes) => sent.push(bytes) });
    const peer = session.host.connect({ send: (bytes) => replica.receive(bytes, 0), controls: [1] });
    replica.order(1, { type: 'move', position: { x: 12.5, y: 99 } }, 0);
    replica.order(1, ATTACK, 0);
    const before = session.world.hash();
    const junk = fc.oneof(
      fc.uint8Array({ maxLength: 64 }),
      damage.map((how) => damaged(sent[0], how)),
      fc.anything(),
    );
    fc.assert(
      fc.property(
        junk,
        (bytes) =>
          String(bytes instanceof Uint8Array && bytes) === String(sent[0]) || !peer.receive(bytes as any),
      ),
      { seed: 5, numRuns: 3000 },
    );
    expect(session.world.hash()).toBe(before);

    for (const bytes of [...sent, sent[0]]) expect(peer.receive(bytes)).toBe(true);
    expect(session.world.unit(1)!.order).toEqual(ATTACK);
  });

  test('from a host give a clear error or a view, and never a crash or a hang', () => {
    const session = new Session(brawl());
    for (const [index, slot] of ['Q', 'W', 'E', 'R'].entries()) {
      session.at(index * 0.5, () =>
        session.world.order(1, { type: 'cast', slot, targetId: 2, position: { x: 60, y: 0 } }),
      );
    }
    session.host.setState({ score: [1, 2] });
    const messages: Uint8Array[] = [];
    session.until(0.7).host.connect({ send: (bytes) => messages.push(bytes), controls: [1] });
    session.until(2.5);

    // Most of the first message is the definitions' text, so its binary end gets a share of its own.
    const target = fc.oneof(
      fc.constant(0),
      fc.constant(-1),
      fc.nat(messages.length - 1),
      fc.nat(messages.length - 1),
    );
    fc.assert(
      fc.property(target, damage, (which, how) => {
        const replica = new Replica({ send: () => {} });
        for (const [index, bytes] of messages.entries()) {
          const tail = () => Uint8Array.of(...bytes.subarray(0, -500), ...damaged(bytes.subarray(-500), how));
          try {
            replica.receive(
              index === which ? damaged(bytes, how) : index === 0 && which < 0 ? tail() : bytes,
              index / 30,
            );
          } catch (error) {
            expect((error as Error).message).toMatch(/^a message from the host is corrupt: |wire version/);
          }
          replica.order(1, ATTACK, index / 30);
          replica.sample(index / 30);
        }
      }),
      { seed: 6, numRuns: 5 * Number(process.env.HITFRAME_RUNS ?? 60), endOnFailure: true },
    );
  });

  test('a client of another wire version is told so in plain words', () => {
    const replica = new Replica({ send: () => {} });
    const connect = () => duel().host.connect({ send: (bytes) => replica.receive(bytes.with(1, 9), 0) });
    expect(connect).toThrow(
      'The server speaks wire version 9, but this client speaks version 2. Reload the page',
    );
  });
});
