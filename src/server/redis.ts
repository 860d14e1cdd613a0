import { matchMaker, type MatchMakerDriver, type Presence } from '@colyseus/core';
import { within } from './deadline.js';
import type { Logger } from './log.js';

/** What processes share rooms through. */
export interface RedisLink {
  readonly presence: Presence;
  readonly driver: MatchMakerDriver;
  isUp(): boolean;
  /** Lets go, whether Redis is there or not. */
  close(): Promise<void>;
}

const CONNECT_TIMEOUT_MS = 10_000;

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
 * while Redis is away they wait in line, and the server takes no requests that would lengthen the line.
 */
export async function connectRedis(url: string, log: Logger): Promise<RedisLink> {
  const address = addressOf(url);
  const [{ RedisPresence }, { RedisDriver }] = await loadPackages();
  const presence = new RedisPresence(url);
  const clients = [presence['pub'], presence['sub']];
  const isUp = (): boolean => clients.every((client) => client.status === 'ready');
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

  let lost = false;
  for (const client of clients) {
    client.on('reconnecting', () => {
      if (!lost)
        log.error({ address }, 'Redis is lost: running matches go on, but none can be made or joined');
      lost = true;
    });
    client.on('ready', () => {
      if (!lost || !isUp()) return;
      lost = false;
      log.info({ address }, 'Redis is back');
      // It may have come back empty.
      void matchMaker.stats.persist(true);
      void matchMaker.restoreMissingRoomCaches();
    });
  }

  const driver = new RedisDriver(presence['pub']);
  // A room waits on this before it stops its match, which it must do with or without Redis.
  const remove = driver.remove.bind(driver);
  driver.remove = async (roomId): Promise<boolean> =>
    (await within(isUp() ? 1000 : 0, remove(roomId))) ?? true;

  async function close(): Promise<void> {
    // Commands still in flight would be failed by the disconnection.
    if (isUp()) await within(1000, Promise.allSettled(clients.map((client) => client.ping())));
    disconnect();
  }
  return { presence, driver, isUp, close };
}
