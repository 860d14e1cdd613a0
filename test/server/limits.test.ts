import { once } from 'node:events';
import { Readable } from 'node:stream';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import {
  joinRaw,
  joinRoom,
  matchmake,
  metric,
  ROOM_DATA,
  ROOM_DATA_BYTES,
  stillPlaying,
  until,
} from '../support/clients.js';
import { createDuel } from '../support/duel.js';
import { startServer } from '../support/game-server.js';

/** A server with one player in one room, who should notice nothing of what the test does. */
async function setUp(options?: Parameters<typeof startServer>[1]) {
  const { game, matches } = createDuel();
  const server = await startServer(game, options);
  onTestFinished(() => server.close());
  const bystander = await joinRoom(server.url);
  const unharmed = async () => {
    await stillPlaying(bystander);
    expect(bystander.statuses).toEqual([]);
  };
  const refusals = (reason: string) => metric(server.url, `hitframe_refusals_total{reason="${reason}"}`);
  return { ...server, matches, bystander, roomId: bystander.connection.roomId, unharmed, refusals };
}

/** Moves the server's clock on by `seconds`, and holds it there. */
function stopClock(seconds = 0) {
  const time = performance.now() + seconds * 1000;
  const clock = vi.spyOn(performance, 'now').mockReturnValue(time);
  onTestFinished(() => clock.mockRestore());
}

describe('a client over a limit is refused with a reason, and others notice nothing', () => {
  test('a message of 4 KB passes, and one byte more does not', async () => {
    const { url, roomId, unharmed, refusals, bystander } = await setUp();
    const before = await refusals('too-large');
    const { socket, closed } = await joinRaw(url, roomId);
    socket.send(new Uint8Array(4096));
    socket.ping();
    await once(socket, 'pong');
    socket.send(new Uint8Array(4097));
    expect(await closed).toEqual({ code: 1009, reason: expect.stringContaining('size limit') });
    expect(await refusals('too-large')).toBe(before + 1);
    await until(() => bystander.view.state.players?.length === 1);
    await unharmed();
  });

  test('120 messages at once pass, and 1,000 do not', async () => {
    const { url, roomId, unharmed } = await setUp();
    const { socket, closed } = await joinRaw(url, roomId);
    // With the two of the handshake and the ping, these make 120.
    for (let count = 0; count < 117; count++) socket.send(Uint8Array.of(0));
    socket.ping();
    await once(socket, 'pong');
    expect(socket.readyState).toBe(WebSocket.OPEN);
    for (let count = 0; count < 1000; count++) socket.send(Uint8Array.of(0));
    expect((await closed).reason).toContain('120 messages a second');
    await unharmed();
  });

  test('pings count as messages', async () => {
    const { url, roomId } = await setUp();
    const { socket, closed } = await joinRaw(url, roomId);
    // One at a time, since `ws` itself cuts off a flood of them, with no reason.
    stopClock();
    for (let count = 0; count < 200 && socket.readyState === WebSocket.OPEN; count++) {
      socket.ping();
      await Promise.race([once(socket, 'pong'), closed]);
    }
    expect((await closed).reason).toContain('120 messages a second');
  });

  test('the library client is told why, and does not come back', async () => {
    const { url, roomId } = await setUp();
    const { connection, statuses } = await joinRoom(url, { roomId });
    for (let count = 0; count < 1000; count++) connection.command(count);
    await until(() => connection.closed);
    expect([connection.closed!.reason, statuses]).toEqual(['too-fast', ['closed']]);
  });

  test('a matchmaking body over 16 KB is refused, whether or not it states its length', async () => {
    const { url, unharmed, matches } = await setUp();
    const body = (size: number) => JSON.stringify({ pad: '.'.repeat(size - 10) });
    const stated = await matchmake(url, 'create/duel', body(16_385));
    expect([stated.status, (await stated.json()).error]).toEqual([
      413,
      expect.stringContaining('size limit'),
    ]);
    const chunks = Readable.toWeb(Readable.from([Buffer.from(body(100_000))]));
    const init = { method: 'POST', body: chunks, duplex: 'half' } as RequestInit;
    expect((await fetch(`${url}matchmake/create/duel`, init)).status).toBe(413);
    expect(matches).toHaveLength(1);
    expect((await matchmake(url, 'create/duel', body(16_384))).status).toBe(200);
    await unharmed();
  });

  test('a client that stops reading is dropped', async () => {
    const { url, roomId, matches, unharmed, refusals, logs } = await setUp();
    const before = await refusals('not-reading');
    const { socket } = await joinRaw(url, roomId);
    socket.pause();
    // It still looks alive.
    const pongs = setInterval(() => socket.pong(), 200);
    onTestFinished(() => clearInterval(pongs));
    // The system's own buffers take megabytes, so the match is hurried along.
    const { host, world } = matches[0];
    await until(() => {
      host.setState({ noise: String(world.time).padEnd(50_000, '.') });
      host.step();
      return logs.some(({ msg }) => msg === 'dropped');
    });
    expect(await refusals('not-reading')).toBe(before + 1);
    await unharmed();
  });
});

test('after the process stalls, its ticks catch up and nobody is refused for what piled up', async () => {
  const { url, roomId, matches, bystander } = await setUp();
  const { socket, closed } = await joinRaw(url, roomId);
  const send = (count: number) => Array.from({ length: count }, () => socket.send(Uint8Array.of(0)));
  stopClock(1.5);
  const ticks = matches[0].ticks;

  send(280);
  socket.ping();
  await Promise.race([once(socket, 'pong'), closed]);
  expect(socket.readyState).toBe(WebSocket.OPEN);
  // The clock stands still now, so each of these is one that the stall had held back.
  await until(() => matches[0].ticks >= ticks + 89);
  expect(bystander.statuses).toEqual([]);
  send(1000);
  expect((await closed).reason).toContain('120 messages a second');
});

test('malformed bytes and unknown message types are ignored and counted', async () => {
  const { url, roomId, unharmed, matches } = await setUp();
  const before = await metric(url, 'hitframe_ignored_messages_total');
  const { socket } = await joinRaw(url, roomId);
  const longType = [ROOM_DATA, 0xda, 0x07, 0xd0, ...new Uint8Array(2000).fill(65)];
  const frames = [
    [],
    [255],
    longType,
    [ROOM_DATA, 0xdb, 255, 255, 255, 255],
    [ROOM_DATA, 5, 0xc1, 0xdd],
    [ROOM_DATA_BYTES],
    [ROOM_DATA_BYTES, 99, 1, 2],
    [ROOM_DATA_BYTES, 0, 255, 255, 255],
    [ROOM_DATA_BYTES, 1],
    [ROOM_DATA_BYTES, 1, 0],
  ];
  for (const frame of frames) socket.send(Uint8Array.from(frame));
  socket.send('text');
  socket.ping();
  await once(socket, 'pong');
  expect(await metric(url, 'hitframe_ignored_messages_total')).toBe(before + frames.length + 1);
  expect(matches[0].said).toEqual([]);
  await unharmed();
  expect(socket.readyState).toBe(WebSocket.OPEN);
});

test('bad matchmaking requests get an answer with no stack trace', async () => {
  const { url, unharmed } = await setUp();
  const requests = [
    ['create/duel', '{"cut'],
    ['create/duel', 'null'],
    ['create/nothing', '{}'],
    ['constructor/duel', '{}'],
    ['joinById/%E0%A4%A', '{}'],
    ['reconnect/nothing', '{}'],
  ];
  for (const [path, body] of requests) {
    const response = await matchmake(url, path, body);
    expect(response.ok, path).toBe(false);
    expect((await response.json()).error).not.toMatch(/\n\s+at /);
  }
  await unharmed();
});

test('more rooms than the limit is a clear "server full", until one ends', async () => {
  const { url, unharmed, logs } = await setUp({ maxRooms: 2 });
  const second = await joinRoom(url);
  await expect(joinRoom(url)).rejects.toMatchObject({
    reason: 'server-full',
    message: expect.stringContaining('Server full'),
  });
  second.connection.leave();
  await until(() => logs.some(({ msg }) => msg === 'room closed'));
  await joinRoom(url);
  await unharmed();
});

test('a full room and a wrong link are told apart', async () => {
  const { url, roomId } = await setUp({ maxClients: 1 });
  await expect(joinRoom(url, { roomId })).rejects.toMatchObject({ reason: 'room-full' });
  await expect(joinRoom(url, { roomId: 'no/such room' })).rejects.toMatchObject({ reason: 'not-found' });
});

test('a page from another origin is refused unless a setting allows it', async () => {
  const { url, roomId } = await setUp({ allowOrigins: ['https://friend.example/'] });
  const join = (origin: string) => matchmake(url, `joinById/${roomId}`, {}, { origin });
  for (const origin of [
    'https://stranger.example',
    'https://friend.example.net',
    'http://127.0.0.1:1',
    'null',
  ]) {
    const response = await join(origin);
    expect([response.status, response.headers.get('access-control-allow-origin')]).toEqual([403, null]);
  }
  for (const origin of ['https://friend.example', new URL(url).origin]) {
    const response = await join(origin);
    expect([response.status, response.headers.get('access-control-allow-origin')]).toEqual([200, origin]);
  }
  const seat = await (await matchmake(url, `joinById/${roomId}`)).json();
  const address = `${url.replace('http', 'ws')}${seat.processId}/${roomId}?sessionId=${seat.sessionId}`;
  const [error] = await once(new WebSocket(address, { origin: 'https://stranger.example' }), 'error');
  expect(error.message).toContain('403');
});

test('a name reaches the game and the log as one line of text, markup and all', async () => {
  const { url, roomId, bystander, logs } = await setUp();
  await joinRoom(url, { roomId, name: ' <b>Ann</b>\n\u001b[2J\u202e and a good deal more ' });
  await until(() => bystander.view.state.players?.length === 2);
  const name = '<b>Ann</b> [2J and a goo';
  expect(bystander.view.state.players!.map((player) => player.name)).toEqual(['Player', name]);
  expect(logs).toContainEqual(expect.objectContaining({ msg: 'joined', player: name }));
});

describe('an error in the game ends its room with a message, and no other', () => {
  test.each(['throw', 'throw in a tick', 'throw when away'])('after the command "%s"', async (command) => {
    const { url, unharmed, logs, matches } = await setUp();
    const { connection } = await joinRoom(url);
    const other = await joinRaw(url, connection.roomId);
    connection.command(command);
    if (command === 'throw when away') {
      await until(() => matches[1].said.length > 0);
      other.socket.terminate();
    }
    await until(() => connection.closed);
    expect(connection.closed!.reason).toBe('game-error');
    expect(logs.filter(({ msg }) => msg === 'game error')).toMatchObject([
      { err: { message: expect.stringContaining('failed') } },
    ]);
    await other.closed;
    expect(await metric(url, 'hitframe_rooms')).toBe(1);
    await until(async () => (await metric(url, 'hitframe_clients')) === 1);
    await unharmed();
  });

  test.each([
    ['a rule that throws', 'the rule failed'],
    ['a rule that rejects', 'returned a promise'],
    ['a rule with no end', 'was cut at 1000 links'],
    ['throw at a refusal', 'the rule failed'],
  ])('from a rule, after the command "%s"', async (command, message) => {
    const { url, unharmed, logs } = await setUp();
    const player = await joinRoom(url);
    await stillPlaying(player);
    player.connection.command(command);
    if (command === 'throw at a refusal') player.connection.order(2, { type: 'attack', targetId: 2 });
    await until(() => player.connection.closed);
    expect(player.connection.closed!.reason).toBe('game-error');
    expect(logs.filter(({ msg }) => msg === 'game error')).toMatchObject([
      { err: { message: expect.stringContaining(message) } },
    ]);
    await unharmed();
  });

  test.each([{ options: 'throw' }, { name: 'throw' }])('on joining with %o', async (request) => {
    const { url, unharmed } = await setUp();
    await expect(joinRoom(url, request)).rejects.toMatchObject({ reason: 'game-error' });
    expect([await metric(url, 'hitframe_rooms'), await metric(url, 'hitframe_clients')]).toEqual([1, 1]);
    await unharmed();
  });
});
