import { cpSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { joinRoom } from '../support/clients.js';
import { createDuel } from '../support/duel.js';

// A project with its own @colyseus/core, and a transport that is bound to that. All else is shared.
const modules = join(import.meta.dirname, '../../node_modules');
mkdirSync(join(modules, '.cache'), { recursive: true });
const project = mkdtempSync(join(modules, '.cache', 'project-'));
for (const name of ['core', 'ws-transport']) {
  cpSync(join(modules, '@colyseus', name), join(project, 'node_modules/@colyseus', name), {
    recursive: true,
    filter: (path) => !/\.(map|ts|cjs)$/.test(path),
  });
}
afterAll(() => rmSync(project, { recursive: true }));
const theirs = createRequire(join(project, 'main.js'));

const CAUSE = /two copies of @colyseus\/core.*npm dedupe/;

test("a room in a server of the project's own copy of Colyseus names the cause, to the client and in the log", async () => {
  const { gameRoom } = await import('../../src/server/game-room.js');
  const [{ Server }, { WebSocketTransport }] = [theirs('@colyseus/core'), theirs('@colyseus/ws-transport')];
  const logger = { info() {}, warn() {}, error: vi.fn() };
  const http = createServer();
  const transport = new WebSocketTransport({ server: http });
  const quiet = { ...logger, error() {} };
  const server = new Server({ transport, greet: false, gracefullyShutdown: false, logger: quiet });
  const { game, matches } = createDuel();
  server.define('duel', gameRoom(game, { logger }));
  await server.listen(0, '127.0.0.1');
  onTestFinished(() => server.gracefullyShutdown(false));

  await expect(joinRoom(`http://127.0.0.1:${(http.address() as AddressInfo).port}/`)).rejects.toMatchObject({
    reason: 'refused',
    message: expect.stringMatching(CAUSE),
  });
  expect(logger.error).toHaveBeenCalledExactlyOnceWith({}, expect.stringMatching(CAUSE));
  expect(matches).toEqual([]);
});

test("serve names the cause at once if its transport is bound to the project's copy", async () => {
  vi.doMock('@colyseus/ws-transport', () => theirs('@colyseus/ws-transport'));
  const { serve } = await import('hitframe/server');
  await expect(serve(createDuel().game, { port: 0 })).rejects.toThrow(CAUSE);
});
