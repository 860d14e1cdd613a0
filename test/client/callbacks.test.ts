import { connectLocally } from 'hitframe/client';
import { expect, onTestFinished, test, vi } from 'vitest';
import { joinRoom, startCable, stillPlaying, until } from '../support/clients.js';
import { createDuel, DUMMY } from '../support/duel.js';
import { startServer } from '../support/game-server.js';

const mine = new RangeError('my own mistake');
const blunder = () => {
  throw mine;
};

/** Collects the errors that are thrown from microtasks, which would otherwise be uncaught. */
function uncaughtErrors() {
  const errors: unknown[] = [];
  const queue = queueMicrotask;
  const spy = vi.spyOn(globalThis, 'queueMicrotask').mockImplementation((task) =>
    queue(() => {
      try {
        task();
      } catch (error) {
        errors.push(error);
      }
    }),
  );
  onTestFinished(() => spy.mockRestore());
  return errors;
}

async function setUp() {
  const { game, matches } = createDuel();
  const server = await startServer(game);
  onTestFinished(() => server.close());
  return { url: server.url, matches };
}

test.each([0, 0.05])(
  'a local onArrival that throws is thrown from sample, and the match loses no event and no tick (latency %d)',
  (latency) => {
    function play(onArrival: () => void) {
      const { game, matches } = createDuel();
      let now = 0;
      const connection = connectLocally(game, { clock: () => now, onArrival, seed: 1 });
      connection.delay = { latency, jitter: 0 };
      connection.order(connection.replica.controls[0], { type: 'attack', targetId: DUMMY });
      const [errors, events] = [new Set(), [] as string[]];
      for (let frame = 0; frame < 40; frame++) {
        now += 0.049;
        try {
          events.push(...connection.sample().events.map(({ type }) => type));
        } catch (error) {
          errors.add(error);
        }
      }
      return { errors: [...errors], events, ticks: matches[0].ticks, status: connection.status };
    }
    const calm = play(() => {});
    expect(calm).toMatchObject({ status: 'connected', events: expect.arrayContaining(['DAMAGE']) });
    expect(play(blunder)).toEqual({ ...calm, errors: [mine] });
  },
);

test('a remote onArrival that throws is an uncaught error, and the link lives', async () => {
  const { url } = await setUp();
  const errors = uncaughtErrors();
  const player = await joinRoom(url, { onArrival: blunder });
  player.connection.order(player.connection.replica.controls[0], { type: 'attack', targetId: DUMMY });
  await until(() => player.connection.closed ?? player.events.some(({ type }) => type === 'BASIC_ATTACK'));
  await until(() => player.connection.closed ?? errors.length);
  expect([player.statuses, errors[0]]).toEqual([[], mine]);
  await stillPlaying(player);
});

test('an onStatus that throws does not keep a cut link from coming back', async () => {
  const cable = await startCable((await setUp()).url);
  const errors = uncaughtErrors();
  const player = await joinRoom(cable.url, { onStatus: ({ status }) => status !== 'closed' && blunder() });
  cable.cut();
  cable.mend();
  await until(() => errors.length === 2);
  expect([player.connection.status, errors]).toEqual(['connected', [mine, mine]]);
  await stillPlaying(player);
});

test.each([
  ['are corrupt', (bytes: Uint8Array) => bytes.subarray(0, bytes.length >> 1)],
  ['have another wire version', (bytes: Uint8Array) => bytes.with(1, 99)],
])('bytes that %s close the link as incompatible', (_fault, spoil) => {
  const { game } = createDuel();
  const connection = connectLocally({
    ...game,
    createMatch(setup) {
      const match = game.createMatch(setup);
      const connect = match.host.connect.bind(match.host);
      match.host.connect = (peer) => connect({ ...peer, send: (bytes) => peer.send(spoil(bytes)) });
      return match;
    },
  });
  expect([connection.status, connection.closed?.reason]).toEqual(['closed', 'incompatible']);
});
