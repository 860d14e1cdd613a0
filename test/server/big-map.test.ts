import { World } from 'hitframe';
import { Host } from 'hitframe/sync';
import { expect, onTestFinished, test } from 'vitest';
import { ClientSocket } from '../../src/server/client-socket.js';
import { MAX_QUEUED_BYTES } from '../../src/session/index.js';
import { joinRoom, until } from '../support/clients.js';
import { startServer } from '../support/game-server.js';

test('a map of over a megabyte reaches a client, and its doors follow', async () => {
  const obstacles = Array.from({ length: 7 }, (_, line) => {
    const points = Array.from({ length: 10_000 }, (_, at) => ({
      x: at * Math.PI,
      y: line * 50 + Math.sin(at),
    }));
    return { position: { x: 0, y: 0 }, collision: { type: 'polyline', points } as const, blocks: [] };
  });
  const host = new Host(new World({ units: [], obstacles }));
  host.connect({ send: (welcome) => expect(welcome.length).toBeGreaterThan(MAX_QUEUED_BYTES) }).close();
  const server = await startServer({
    name: 'duel',
    createMatch: () => ({ host, seat: () => true, step: () => void host.step() }),
  });
  onTestFinished(() => server.close());

  const client = await joinRoom(server.url);
  await until(() => client.connection.sample().obstacles.length === 7);
  host.world.removeObstacle(1);
  await until(() => client.connection.sample().obstacles.length === 6);
  expect(client.connection.sample().obstacles[5].collision).toEqual(obstacles[6].collision);
  expect(client.statuses).toEqual([]);
});

test('a client that is still fetching a big map is not dropped, until a megabyte waits behind it', () => {
  const ref = { bufferedAmount: 0, on: () => {} };
  const raw = (frame: Uint8Array) => (ref.bufferedAmount += frame.length);
  const offences: string[] = [];
  const { send } = new ClientSocket({ ref, raw } as never, (offence) => offences.push(offence));
  send(new Uint8Array(3 * MAX_QUEUED_BYTES));
  for (let part = 0; part < 4; part++) send(new Uint8Array(MAX_QUEUED_BYTES / 4));
  expect(offences).toEqual([]);
  send(new Uint8Array(1));
  expect(offences).toEqual(['not-reading']);
});
