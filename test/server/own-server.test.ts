import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { gameRoom, metricsRegistry } from 'hitframe/server';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { joinRaw, joinRoom, startCable, stillPlaying, until } from '../support/clients.js';
import { createDuel } from '../support/duel.js';

const logger = { info() {}, warn() {}, error() {} };
const http = createServer();
const server = new Server({
  transport: new WebSocketTransport({ server: http, maxPayload: 1e6 }),
  greet: false,
  gracefullyShutdown: false,
});
let url: string;

class MembersOnly extends gameRoom(createDuel().game, { logger }) {
  static override async onAuth(token: string) {
    return token === 'open sesame' && { account: 7 };
  }
}

beforeAll(async () => {
  server.define('duel', gameRoom(createDuel().game, { logger }));
  server.define('members', MembersOnly);
  await server.listen(0, '127.0.0.1');
  url = `http://127.0.0.1:${(http.address() as AddressInfo).port}/`;
});
afterAll(() => server.gracefullyShutdown(false));

test("a game plays, and holds seats, in the user's own Colyseus server", async () => {
  const cable = await startCable(url);
  const player = await joinRoom(cable.url);
  cable.cut();
  cable.mend();
  await until(() => player.statuses.length === 2);
  await stillPlaying(player);
  expect(await metricsRegistry.metrics()).toContain('hitframe_clients 1');
});

test('the limit on size holds there even if its transport has none', async () => {
  const { connection } = await joinRoom(url);
  const { socket, closed } = await joinRaw(url, connection.roomId);
  socket.send(new Uint8Array(4097));
  expect((await closed).reason).toContain('size limit');
});

test("the room's own onAuth decides who enters, and the game learns who they are", async () => {
  await expect(joinRoom(url, { game: 'members' })).rejects.toMatchObject({ reason: 'refused' });
  const member = await joinRoom(url, { game: 'members', authToken: 'open sesame' });
  await until(() => member.view.state.players?.length);
  expect(member.view.state.players![0].auth).toEqual({ account: 7 });
});

test('its shutdown tells the clients', async () => {
  const { connection } = await joinRoom(url);
  await server.gracefullyShutdown(false);
  await until(() => connection.closed);
  expect(connection.closed!.reason).toBe('shutdown');
});
