import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { GameSocket } from '../../src/server/game-socket.js';

let server: WebSocketServer;
let client: WebSocket;
let socket: GameSocket;
let received: (string | number[])[];

beforeEach(async () => {
  server = new WebSocketServer({ host: '127.0.0.1', port: 0, WebSocket: GameSocket as typeof WebSocket });
  await once(server, 'listening');
  received = [];
  client = new WebSocket(`ws://127.0.0.1:${(server.address() as AddressInfo).port}`);
  client.on('message', (data: Buffer, isBinary) => received.push(isBinary ? [...data] : data.toString()));
  [[socket]] = await Promise.all([once(server, 'connection'), once(client, 'open')]);
});
afterEach(() => {
  client.terminate();
  server.close();
});

test('messages of every length arrive whole and in order, among text and pings, and before the close', async () => {
  const messages = [0, 1, 125, 126, 127, 2048, 2049, 3, 70_000, 4].map((length) =>
    Array.from({ length }, (_, index) => (index * 7 + length) % 256),
  );
  for (const message of messages) {
    socket.send(Uint8Array.from(message), { binary: true });
    socket.ping();
    socket.send('text');
  }
  socket.close(4000);
  expect((await once(client, 'close'))[0]).toBe(4000);
  expect(received).toEqual(messages.flatMap((message) => [message, 'text']));
});

test('a sender hears that its message was written, or that the socket was closing', async () => {
  const send = () => new Promise((resolve) => socket.send(Uint8Array.of(1), { binary: true }, resolve));
  expect(await send()).toBeFalsy();
  socket.close();
  expect(await send()).toBeInstanceOf(Error);
  await once(client, 'close');
  expect(received).toEqual([[1]]);
});

test('what a client does not read is counted as queued', () => {
  client.pause();
  for (let sent = 0; sent < 20_000 && socket.bufferedAmount === 0; sent++) socket.send(new Uint8Array(2000));
  const queued = socket.bufferedAmount;
  socket.send(new Uint8Array(100));
  expect([queued > 0, socket.bufferedAmount - queued]).toEqual([true, 102]);
});
