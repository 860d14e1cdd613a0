import { type MatchMakerDriver, type Presence } from '@colyseus/core';
import { within } from './deadline.js';
import type { Logger } from './log.js';
import { RedisHealth } from './redis-health.js';

/** What processes share rooms through. */
export interface RedisLink {
  readonly presence: Presence;
  readonly driver: MatchMakerDriver;
  isConnected(): boolean;
  /** Whether it takes writes, and holds this process's rooms as they are. */
  works(): Promise<boolean>;
  /** Lets go, whether Redis is there or not. */
  close(): Promise<void>;
}

const CONNECT_TIMEOUT_MS = 10_000;

/** The commands that Colyseus sends, each with the answer of an empty Redis. */
const EMPTY_ANSWERS = {
  exists: 0,
  hdel: 0,
  hexists: 0,
  hget: null,
  hgetall: {},
  hmget: [],
  hset: 0,
  publish: 0,
  pubsub: [],
  subscribe: 0,
  unsubscribe: 0,
};

/** Makes the methods that `answers` names report an error and resolve with their answer, rather than reject. */
function answerErrors(target: object, answers: object, report: (error: Error) => void): void {
  const methods = target as Record<string, (...args: unknown[]) => Promise<unknown>>;
  for (const [name, answer] of Object.entries(answers)) {
    const send = methods[name].bind(target);
    methods[name] = (...args): Promise<unknown> =>
      send(...args).catch((error: Error): unknown => {
        report(error);
        return answer;
      });
  }
}

async function loadPackages(): Promise<
  [typeof import('@colyseus/redis-presence'), typeof import('@colyseus/redis-driver')]
> {
  try {
    return await Promise.all([import('@colyseus/redis-presence'), import('@colyseus/redis-driver')]);
  } catch (error) {
    const advice =
      'Redis needs two more packages: npm install @colyseus/redis-presence @colyseus/redis-driver';
    throw new Error(advice, { cause: error });
  }
}

/** The address alone, since the URL may hold a password. */
function addressOf(url: string): string {
  if (/^rediss?:\/\//.test(url) && URL.canParse(url)) return new URL(url).host;
  throw new RangeError('the Redis URL must look like redis://host:6379 or rediss://user:password@host:6379');
}

/**
 * Colyseus awaits few of its Redis commands, so one that failed would end the process. Here none fails:
 * while Redis is away they wait in line, and one that it refuses is answered as if Redis were empty.
 * In both cases the server takes no new requests until all is well again.
 */
export async function connectRedis(url: string, log: Logger): Promise<RedisLink> {
  const address = addressOf(url);
  const [{ RedisPresence }, { RedisDriver }] = await loadPackages();
  const presence = new RedisPresence(url);
  const clients = [presence['pub'], presence['sub']];
  const isConnected = (): boolean => clients.every((client) => client.status === 'ready');
  const disconnect = (): void => clients.forEach((client) => client.disconnect());

  const connecting = clients.map((client) => {
    Object.assign(client.options, { maxRetriesPerRequest: null });
    client.removeAllListeners('error');
    return new Promise((resolve, reject) => client.on('ready', resolve).on('error', reject));
  });
  try {
    if (!(await within(CONNECT_TIMEOUT_MS, Promise.all(connecting)))) throw new Error('it does not answer');
  } catch (error) {
    disconnect();
    const { message, code } = error as NodeJS.ErrnoException;
    throw new Error(`cannot reach Redis at ${address}: ${message || code}`, { cause: error });
  }

  const health = new RedisHealth(address, log, () => presence['resubscribeAll']());
  const refused = (error: Error): void => health.fail('Redis answers with errors', error.message);
  // This one is a transaction, which goes past the clients' methods.
  answerErrors(presence, { hincrbyex: 1 }, refused);
  for (const client of clients) {
    answerErrors(client, EMPTY_ANSWERS, refused);
    client.on('reconnecting', () => health.fail('Redis is lost'));
  }

  const driver = new RedisDriver(presence['pub']);
  // A room waits on this before it stops its match, which it must do with or without Redis.
  const remove = driver.remove.bind(driver);
  driver.remove = async (roomId): Promise<boolean> =>
    (await within(isConnected() ? 1000 : 0, remove(roomId))) ?? true;

  async function close(): Promise<void> {
    health.stop();
    // The last commands take this process off the list.
    if (isConnected()) await within(1000, Promise.allSettled(clients.map((client) => client.ping())));
    disconnect();
  }
  return { presence, driver, isConnected, works: async () => isConnected() && health.check(), close };
}
