import { mkdirSync, rmSync } from 'node:fs';
import { RedisPresence } from '@colyseus/redis-presence';
import { describe, expect, onTestFinished, test } from 'vitest';
import { freePort, health, joinRoom, stillPlaying, until, watchTimers } from '../support/clients.js';
import { createDuel } from '../support/duel.js';
import { startServer } from '../support/game-server.js';
import { redisServer, startRedis } from '../support/redis.js';

type Call = (command: string, ...more: string[]) => Promise<any>;
type Step = (call: Call, folder: string) => Promise<unknown>;

/** By the code of the error that each brings: how to cause it, and how to mend it. */
const FAULTS: Record<string, [Step, Step]> = {
  OOM: [(call) => call('config set maxmemory 1'), (call) => call('config set maxmemory 0')],
  MISCONF: [
    async (call, folder) => {
      rmSync(folder, { recursive: true });
      await call('config set save', '3600 1');
      await call('bgsave');
      await until(async () => (await call('info persistence')).includes('rdb_last_bgsave_status:err'));
      mkdirSync(folder);
    },
    (call) => call('config set stop-writes-on-bgsave-error no'),
  ],
  READONLY: [
    async (call) => call(`replicaof 127.0.0.1 ${await freePort()}`),
    (call) => call('replicaof no one'),
  ],
  NOPERM: [(call) => call('acl setuser default -@all +acl'), (call) => call('acl setuser default +@all')],
};

async function setUp() {
  const port = await freePort();
  const { folder, child } = await startRedis(port);
  const redis = `redis://127.0.0.1:${port}`;
  const admin = new RedisPresence(redis);
  onTestFinished(() => [admin['pub'], admin['sub']].forEach((client) => client.disconnect()));
  const call: Call = (command, ...more) => {
    const [name, ...words] = command.split(' ');
    return admin['pub'].call(name, ...words, ...more);
  };
  async function start() {
    const server = await startServer(createDuel().game, { redis });
    onTestFinished(() => server.close());
    return { ...server, logged: (start: string) => server.logs.filter(({ msg }) => msg.startsWith(start)) };
  }
  return { call, folder, child, start };
}

// The servers run in this process, so a rejection that nobody handles fails the run.
describe.skipIf(!redisServer)('while Redis answers with an error', () => {
  test.each(Object.keys(FAULTS))(
    '(%s) matches go on, new ones are refused and /healthz tells, and afterwards its list of rooms is right',
    async (code) => {
      const [cause, mend] = FAULTS[code];
      const { call, folder, start } = await setUp();
      const { url, logged } = await start();
      const player = await joinRoom(url);
      const { roomId } = player.connection;
      const leavers = [await joinRoom(url, { roomId }), await joinRoom(url)];
      await cause(call, folder);

      await until(async () => (await health(url)) === 'degraded');
      for (const choice of [{}, { roomId }, { quickMatch: true }])
        await expect(joinRoom(url, choice)).rejects.toMatchObject({ reason: 'unavailable' });
      for (const { connection } of leavers) connection.leave();
      await until(() => logged('left').length === 2 && logged('room closed').length === 1);
      await stillPlaying(player);
      expect(logged('Redis')).toMatchObject([{ cause: expect.stringContaining(code) }]);

      await mend(call, folder);
      await until(async () => (await health(url)) === 'ok');
      const listed = (await call('hvals roomcaches')).map((room: string) => JSON.parse(room));
      expect(listed).toMatchObject([{ roomId, clients: 1 }]);
      await joinRoom(url, { roomId });
      await joinRoom(url, { quickMatch: true });
      expect([logged('Redis is back').length, player.statuses]).toEqual([1, []]);
    },
  );

  test('a server starts, says so, and closes', async () => {
    const { call, folder, start } = await setUp();
    await FAULTS.NOPERM[0](call, folder);
    const server = await start();
    expect(await health(server.url)).toBe('degraded');
    await server.close();
  });
});

test.skipIf(!redisServer)('a Redis that hangs counts as lost, until it answers', async () => {
  const { child, start } = await setUp();
  const { url } = await start();
  const timers = watchTimers();
  child.kill('SIGSTOP');
  await health(url);
  timers.expire(5);
  expect(await health(url)).toBe('degraded');
  child.kill('SIGCONT');
  await until(async () => (await health(url)) === 'ok');
});
