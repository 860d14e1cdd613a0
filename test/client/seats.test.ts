import { once } from 'node:events';
import { describe, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import {
  joinRaw,
  joinRoom,
  memoryStorage,
  startCable,
  stillPlaying,
  until,
  watchTimers,
} from '../support/clients.js';
import { createDuel, DUMMY } from '../support/duel.js';
import { startServer } from '../support/game-server.js';

async function setUp(fighter?: 'knight' | 'archer', options?: Parameters<typeof startServer>[1]) {
  const { game, matches } = createDuel(fighter);
  const server = await startServer(game, options);
  onTestFinished(() => server.close());
  const cable = await startCable(server.url);
  const storage = memoryStorage();
  const player = await joinRoom(cable.url, { storage });
  const { connection } = player;
  const { roomId } = connection;
  const watcher = await joinRoom(server.url, { roomId, spectate: true });
  await until(() => player.view.state.players?.length && watcher.view.state.players?.length);
  const [hero] = connection.replica.controls;
  const attack = () => connection.order(hero, { type: 'attack', targetId: DUMMY });
  return { ...server, matches, cable, storage, player, connection, roomId, watcher, hero, attack };
}

const count = (events: { type: string }[], type: string) =>
  events.filter((event) => event.type === type).length;

test('those who ask to watch, and those with no seat, see the match but cannot touch it', async () => {
  const { url, roomId, watcher, hero, matches, attack } = await setUp();
  const second = await joinRoom(url, { roomId });
  const third = await joinRoom(url, { roomId });
  expect([watcher, second, third].map(({ connection }) => connection.spectator)).toEqual([true, false, true]);
  third.connection.command('heckle');
  third.connection.order(hero, { type: 'move', position: { x: 0, y: -500 } });
  await until(() => count(third.events, 'ORDER_REFUSED'));
  attack();
  await until(() => count(third.events, 'DAMAGE'));
  expect(matches[0].said).toEqual([]);
  expect(matches[0].world.unit(hero)!.position).toEqual({ x: 0, y: 0 });
});

test('someone who joins late sees the arrow that is in flight, and sees it land', async () => {
  const { url, roomId, attack, matches } = await setUp('archer');
  attack();
  // The match is held still, so that the arrow is in flight however slow this machine is.
  const { host } = matches[0];
  const step = host.step.bind(host);
  let ticksLeft = Infinity;
  host.step = () => {
    const events = ticksLeft-- > 0 ? step() : [];
    if (count(events, 'PROJECTILE_SPAWNED') > 0) ticksLeft = 10;
    return events;
  };
  await until(() => ticksLeft <= 0);
  const late = await joinRoom(url, { roomId, spectate: true });
  host.step = step;
  await until(() => late.view.projectiles.length === 1);
  await until(() => count(late.events, 'DAMAGE'));
  expect([count(late.events, 'PROJECTILE_SPAWNED'), late.view.unit(DUMMY)!.health]).toEqual([0, 990]);
});

describe('a socket that is cut', () => {
  test.each([
    ['in mid-swing', 'knight', 'BASIC_ATTACK'],
    ['in mid-flight', 'archer', 'PROJECTILE_SPAWNED'],
  ] as const)('%s comes back to the same unit, and the hit lands once', async (_when, fighter, cutAfter) => {
    const { cable, player, connection, watcher, hero, attack } = await setUp(fighter);
    attack();
    await until(() => count(player.events, cutAfter));
    cable.cut();
    await until(() => watcher.view.state.players![0].away);
    cable.mend();
    await until(() => player.statuses.length === 2 && player.view.unit(DUMMY)!.health === 990);
    await until(() => !watcher.view.state.players![0].away && count(watcher.events, 'DAMAGE'));
    await stillPlaying(player);

    expect(player.statuses).toEqual(['reconnecting', 'connected']);
    expect(connection.replica.controls).toEqual([hero]);
    expect(player.view.units.map(({ id }) => id)).toEqual([DUMMY, hero]);
    expect(player.view.projectiles).toEqual([]);
    expect([count(watcher.events, 'BASIC_ATTACK'), count(watcher.events, 'DAMAGE')]).toEqual([1, 1]);
    expect(count(player.events, cutAfter)).toBe(1);
    // None, if the hit landed while it was away.
    expect(count(player.events, 'DAMAGE')).toBeLessThanOrEqual(1);
  });

  test('loses no command and doubles none, whenever each was sent', async () => {
    const { cable, connection, matches, player } = await setUp();
    connection.delay = { latency: 0.05, jitter: 0 };
    connection.command('applied, but not yet answered');
    await until(() => matches[0].said.length === 1);
    connection.command('lost on the way');
    cable.cut();
    await until(() => connection.status === 'reconnecting');
    connection.command('sent while away');
    cable.mend();
    await until(() => connection.status === 'connected');
    connection.command('sent after');
    await until(() => player.view.state.said!.includes('sent after'));
    expect(matches[0].said).toEqual([
      'applied, but not yet answered',
      'lost on the way',
      'sent while away',
      'sent after',
    ]);
  });

  test('again during the return still leads back to the seat', async () => {
    const { url, roomId, logs } = await setUp();
    const { socket, returnAddress } = await joinRaw(url, roomId);
    socket.terminate();
    for (let drops = 1; drops <= 3; drops++) {
      await until(() => logs.filter(({ msg }) => msg === 'dropped').length === drops);
      const again = new WebSocket(returnAddress);
      await once(again, 'message');
      again.terminate();
    }
    expect(logs.filter(({ msg }) => msg === 'returned')).toHaveLength(3);
  });

  test('for longer than the seat is held ends with a reason, and frees the seat', async () => {
    const { cable, connection, watcher } = await setUp('knight', { holdSeconds: 0.2 });
    cable.cut();
    await until(() => watcher.view.state.players?.length === 0);
    cable.mend();
    await until(() => connection.closed);
    expect(connection.closed!.reason).toBe('lost');
  });

  test('with no word to either end is noticed, and replaced', async () => {
    const { cable, roomId } = await setUp();
    const timers = watchTimers();
    const player = await joinRoom(cable.url, { roomId });
    const [aSecondPasses] = timers.everySecond();
    cable.silence();
    for (let seconds = 0; seconds < 7; seconds++) aSecondPasses();
    expect(player.statuses).toEqual(['reconnecting']);
    await until(() => player.statuses.length === 2);
    expect(player.statuses).toEqual(['reconnecting', 'connected']);
    await stillPlaying(player);
  });
});

describe('a redial that is slow', () => {
  async function redialSlowly() {
    const match = await setUp();
    const timers = watchTimers();
    const holding = match.cable.hold();
    match.cable.cut();
    match.cable.mend();
    return { ...match, timers, redial: await holding };
  }

  test('leads back to the seat if it connects after 17 seconds', async () => {
    const { timers, redial, player, logs } = await redialSlowly();
    for (let seconds = 1; seconds <= 17; seconds++) timers.expire(seconds);
    redial.deliver();
    await until(() => player.statuses.length === 2);
    await stillPlaying(player);
    expect(player.statuses).toEqual(['reconnecting', 'connected']);
    expect(logs.filter(({ msg }) => msg === 'returned')).toHaveLength(1);
  });

  test('is given up, and does not unseat the player if it reaches the server after the next one', async () => {
    const { timers, redial, player } = await redialSlowly();
    timers.expire(30);
    await redial.hungUp;
    await until(() => player.statuses.length === 2);
    await once(redial.deliver(), 'data');
    await stillPlaying(player);
    expect(player.statuses).toEqual(['reconnecting', 'connected']);
  });

  test('does not unseat the page that a reload has brought meanwhile', async () => {
    const { redial, url, roomId, storage, connection } = await redialSlowly();
    const reloaded = await joinRoom(url, { roomId, storage });
    redial.deliver();
    await until(() => connection.status !== 'reconnecting');
    await stillPlaying(reloaded);
    expect([reloaded.connection.playerId, reloaded.statuses]).toEqual([connection.playerId, []]);
  });
});

test('a page reload returns to the same unit, and its orders count', async () => {
  const { url, cable, storage, roomId, connection, hero, matches, watcher } = await setUp();
  connection.command('before');
  await until(() => matches[0].said.length === 1);
  cable.cut();
  await until(() => watcher.view.state.players![0].away);
  const reloaded = (await joinRoom(url, { roomId, storage })).connection;
  expect([reloaded.playerId, reloaded.replica.controls]).toEqual([connection.playerId, [hero]]);
  reloaded.command('after');
  await until(() => matches[0].said.length === 2);
});

test('a copy of the tab takes the seat, and the first is told', async () => {
  const { url, storage, roomId, connection, hero } = await setUp();
  const copy = await joinRoom(url, { roomId, storage });
  await until(() => connection.closed);
  expect([connection.closed!.reason, copy.connection.replica.controls]).toEqual(['replaced', [hero]]);
  await stillPlaying(copy);
});

test("watching a room does not lose the tab's seat in it", async () => {
  const { url, storage, roomId, connection } = await setUp();
  (await joinRoom(url, { roomId, storage, spectate: true })).connection.leave();
  expect((await joinRoom(url, { roomId, storage })).connection.playerId).toBe(connection.playerId);
});

test('a stale or damaged ticket leads to a new seat in the same room', async () => {
  const { url, roomId, connection } = await setUp();
  const stale = JSON.stringify({ roomId, processId: 'a', sessionId: 'b', reconnectionToken: 'c' });
  for (const ticket of [stale, '{"cut', '7']) {
    const again = await joinRoom(url, { roomId, storage: { ...memoryStorage(), getItem: () => ticket } });
    expect(again.connection.playerId).not.toBe(connection.playerId);
  }
});

test('a rematch carries everyone into a new match, and no old command with them', async () => {
  const { connection, player, watcher, matches } = await setUp();
  const first = connection.replica;
  connection.delay = { latency: 0.1, jitter: 0 };
  connection.command('rematch');
  await until(() => matches.length === 2);
  connection.command('too late');
  await until(() => player.view.state.options === 'again' && watcher.view.state.options === 'again');
  connection.command('in time');
  await until(() => matches[1].said.length > 0);
  expect(matches[1].said).toEqual(['in time']);
  expect(connection.replica).not.toBe(first);
  expect([connection.spectator, watcher.connection.spectator, player.statuses]).toEqual([false, true, []]);
});

test('quick matches fill a public room, then start another, and never enter a private one', async () => {
  const { url, roomId } = await setUp();
  const rooms = [];
  for (let joined = 0; joined < 4; joined++) {
    const { connection } = await joinRoom(url, { quickMatch: true });
    expect(connection.spectator).toBe(false);
    rooms.push(connection.roomId);
  }
  expect(rooms).toEqual([rooms[0], rooms[0], rooms[2], rooms[2]]);
  expect(new Set([roomId, ...rooms]).size).toBe(3);
});

test('a room ends when the last person leaves, and its link then says so', async () => {
  const { url, roomId, connection, watcher, logs } = await setUp();
  connection.leave();
  watcher.connection.leave();
  await until(() => logs.some(({ msg }) => msg === 'room closed'));
  await expect(joinRoom(url, { roomId })).rejects.toMatchObject({ reason: 'not-found' });
});

test('a server that is not there is called unreachable', async () => {
  const { cable } = await setUp();
  cable.cut();
  await expect(joinRoom(cable.url)).rejects.toMatchObject({ name: 'ConnectionError', reason: 'unreachable' });
});
