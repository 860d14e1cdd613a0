import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Replay } from 'hitframe/sync';
import { expect, onTestFinished, test } from 'vitest';
import { createSiege } from '../../games/siege/rules/index.js';
import type { SiegeState } from '../../games/siege/rules/protocol.js';
import { joinRoom, matchmake, stillPlaying, until } from '../support/clients.js';
import { createDuel } from '../support/duel.js';
import { startServer } from '../support/game-server.js';
import { temporaryFolder } from '../support/play.js';

async function setUp() {
  const { game, matches } = createDuel();
  const record = temporaryFolder();
  const server = await startServer(game, { record });
  onTestFinished(() => server.close());
  const replays = () =>
    readdirSync(record)
      .sort()
      .map((name) => new Replay(readFileSync(join(record, name))));
  return { server, game, matches, record, replays };
}

test('each match of a room gets a whole replay of its own', async () => {
  const { server, replays } = await setUp();
  const player = await joinRoom(server.url);
  await stillPlaying(player);
  player.connection.command('rematch');
  await until(() => player.view.state.options === 'again');
  await server.close();
  const endings = replays().map((replay) => [replay.truncated, replay.sample(replay.end).state.options]);
  expect(endings).toEqual([
    [false, null],
    [false, 'again'],
  ]);
});

test('a replay starts when its match leaves the lobby, and a match that never does writes none', async () => {
  const record = temporaryFolder();
  const server = await startServer(createSiege({ teamSize: 1 }), { record });
  onTestFinished(() => server.close());
  await stillPlaying(await joinRoom(server.url, { game: 'siege' }));
  const player = await joinRoom<SiegeState>(server.url, { game: 'siege' });
  await stillPlaying(player);
  player.connection.command({ type: 'pick', champion: 'vex' });
  await until(() => player.view.state.progress?.phase === 'playing');
  await server.close();

  const files = readdirSync(record);
  expect(files).toEqual([expect.stringContaining(`${player.connection.roomId}-1`)]);
  const replay = new Replay<SiegeState>(readFileSync(join(record, files[0])));
  expect(replay.start).toBeGreaterThan(0.1);
  expect(replay.sample(replay.end).state.progress).toEqual({
    phase: 'playing',
    startedAt: expect.closeTo(replay.start, 1),
  });
});

test('a match that ends in an error leaves a replay of what led to it', async () => {
  const { server, replays } = await setUp();
  const player = await joinRoom(server.url);
  await stillPlaying(player);
  player.connection.command('throw');
  await until(() => player.connection.closed);
  await server.close();
  expect(replays()[0].end).toBeGreaterThan(0.1);
});

test('a record folder that is deleted is made again, for a new room and for a rematch', async () => {
  const { server, record, replays } = await setUp();
  const files = () => server.logs.filter(({ msg }) => msg.startsWith('recording')).map(({ msg }) => msg);
  rmSync(record, { recursive: true });
  const player = await joinRoom(server.url);
  await until(() => files().length === 1);
  rmSync(record, { recursive: true, force: true });
  player.connection.command('rematch');
  await until(() => player.view.state.options === 'again');
  await server.close();
  expect(files()).toEqual(['recording', 'recording']);
  expect(replays().map((replay) => replay.sample(replay.end).state.options)).toEqual(['again']);
});

test('a logger that throws ends no match', async () => {
  const fail = () => {
    throw new Error('no space left on device');
  };
  const server = await startServer(createDuel().game, { logger: { info: fail, warn: fail, error: fail } });
  onTestFinished(() => server.close());
  const [player, doomed] = [await joinRoom(server.url), await joinRoom(server.url)];
  doomed.connection.command('throw in a tick');
  await until(() => doomed.connection.closed);
  await stillPlaying(player);
  expect([doomed.connection.closed!.reason, player.statuses]).toEqual(['game-error', []]);
});

test('a replay that cannot be written is logged, and the match goes on', async () => {
  const { server, record } = await setUp();
  rmSync(record, { recursive: true });
  writeFileSync(record, 'a file where the folder was');
  const player = await joinRoom(server.url);
  await until(() => server.logs.some(({ msg }) => msg === 'recording stopped'));
  await stillPlaying(player);
});

test('a server that is closing makes no new room', async () => {
  const { server, matches } = await setUp();
  await joinRoom(server.url);
  const closing = server.close();
  const response = await matchmake(server.url, 'create/duel').catch(() => undefined);
  await closing;
  expect([response?.ok ?? false, matches.length]).toEqual([false, 1]);
});

test('a second server in one process is a clear error', async () => {
  const { game } = await setUp();
  await expect(startServer(game)).rejects.toThrow('serving a game already');
});
