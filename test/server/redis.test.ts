import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Replay } from 'hitframe/sync';
import { beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { freePort, health, joinRoom, metric, stillPlaying, until } from '../support/clients.js';
import { createDuel } from '../support/duel.js';
import { startServer } from '../support/game-server.js';
import { playSiege, startPlay, temporaryFolder } from '../support/play.js';
import { redisServer, startRedis } from '../support/redis.js';

test('a Redis that is not there at the start is a clear error, which keeps its password', async () => {
  const port = await freePort();
  const starting = startServer(createDuel().game, { redis: `redis://:secret@127.0.0.1:${port}` });
  const { message } = await starting.catch((error) => error);
  expect(message).toMatch(new RegExp(`^cannot reach Redis at 127.0.0.1:${port}: .*ECONNREFUSED.*$`));
  expect(message).not.toContain('secret');
});

describe.skipIf(!redisServer)('with a real Redis', () => {
  let port: number;
  let flags: string[];
  beforeEach(async () => {
    port = await freePort();
    flags = ['--redis', `redis://127.0.0.1:${port}`];
  });

  test('rooms spread over two processes, links work through either, and a death ends only its own', async () => {
    await startRedis(port);
    const [first, second] = await Promise.all([startPlay(flags), startPlay(flags)]);
    const players = [];
    for (let room = 0; room < 4; room++) players.push(await playSiege(first.url));
    expect([await metric(first.url, 'hitframe_rooms'), await metric(second.url, 'hitframe_rooms')]).toEqual([
      2, 2,
    ]);
    for (const { connection } of players) {
      const friend = await playSiege(second.url, connection.roomId);
      await until(() => friend.view.state.seats?.filter(({ driver }) => driver === 'player').length === 2);
    }

    const doomed = players.filter(({ connection }) => second.output.stderr.includes(connection.roomId));
    const spared = players.filter((player) => !doomed.includes(player));
    await second.stop('SIGKILL');
    await until(() => doomed.every(({ connection }) => connection.status === 'reconnecting'));
    for (const player of spared) await stillPlaying(player);
    expect(spared.map(({ statuses }) => statuses)).toEqual([[], []]);
    await Promise.all([
      expect(playSiege(first.url, doomed[0].connection.roomId)).rejects.toMatchObject({
        reason: 'not-found',
      }),
      playSiege(first.url),
    ]);
    expect((await first.stop()).status).toBe(0);
  });

  test('while Redis is lost matches go on and new ones are refused, and when it is back links work again', async () => {
    const redis = await startRedis(port);
    const play = await startServer(createDuel().game, { redis: flags[1] });
    onTestFinished(() => play.close());
    const logged = (start: string) => until(() => play.logs.some(({ msg }) => msg.startsWith(start)));
    const [player, leaver] = [await joinRoom(play.url), await joinRoom(play.url)];
    await redis.stop('SIGKILL');
    await logged('Redis is lost');
    expect(await health(play.url)).toBe('degraded');
    await expect(joinRoom(play.url)).rejects.toMatchObject({ reason: 'unavailable' });
    leaver.connection.leave();
    await logged('room closed');
    await stillPlaying(player);

    await startRedis(port);
    await logged('Redis is back');
    const { roomId } = player.connection;
    await joinRoom(play.url, { roomId });
    expect(player.statuses).toEqual([]);
    await play.close();
  });

  test('SIGTERM is as clean while Redis is lost', async () => {
    const redis = await startRedis(port);
    const folder = temporaryFolder();
    const play = await startPlay([...flags, '--record', folder]);
    const { connection } = await playSiege(play.url);
    await redis.stop('SIGKILL');
    await play.printed(/Redis is lost/);
    expect((await play.stop()).status).toBe(0);
    await until(() => connection.closed?.reason === 'shutdown');
    expect(new Replay(readFileSync(join(folder, readdirSync(folder)[0]))).truncated).toBe(false);
  });
});
