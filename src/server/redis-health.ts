import { matchMaker } from '@colyseus/core';
import { within } from './deadline.js';
import type { Logger } from './log.js';

/** How long a request waits for news of Redis. A slow /healthz would get the process restarted. */
const PATIENCE_MS = 500;
const SILENCE_MS = 5000;
const RETRY_MS = 1000;

/** Writes this process's rooms afresh: Redis may have come back empty, or missed changes to them. */
async function relistRooms(): Promise<void> {
  const { driver, processId } = matchMaker;
  const listed = await driver.query({ processId });
  await Promise.all(
    listed.map(async ({ roomId }) => {
      const room = matchMaker.getLocalRoomById(roomId);
      await (room ? driver.persist(room['_listing']) : driver.remove(roomId));
    }),
  );
  await matchMaker.restoreMissingRoomCaches();
}

/** Whether Redis can be relied on. After a fault it cannot, until all that it missed has been made up. */
export class RedisHealth {
  readonly #address: string;
  readonly #log: Logger;
  readonly #resubscribe: () => void;
  readonly #retries = setInterval(() => this.#failing && void this.check(), RETRY_MS).unref();
  #failing = false;
  #faults = 0;
  #stopped = false;
  #trial: Promise<void> | undefined;

  constructor(address: string, log: Logger, resubscribe: () => void) {
    this.#address = address;
    this.#log = log;
    this.#resubscribe = resubscribe;
  }

  fail(what: string, cause?: string): void {
    this.#faults++;
    if (this.#failing || this.#stopped) return;
    this.#failing = true;
    const message = `${what}: running matches go on, but none can be made or joined`;
    this.#log.error({ address: this.#address, cause }, message);
  }

  /** Tries a write, since a Redis that is full or cannot save looks well until then. */
  async check(): Promise<boolean> {
    await within(PATIENCE_MS, (this.#trial ??= this.#try().finally(() => (this.#trial = undefined))));
    return !this.#failing;
  }

  stop(): void {
    this.#stopped = true;
    clearInterval(this.#retries);
  }

  async #try(): Promise<void> {
    const silence = setTimeout(() => this.fail('Redis does not answer'), SILENCE_MS).unref();
    await this.#writeAndRecover().catch((error: Error) => this.fail('Redis holds bad data', error.message));
    clearTimeout(silence);
  }

  async #writeAndRecover(): Promise<void> {
    const faults = this.#faults;
    await matchMaker.stats.persist(true);
    if (!this.#failing || this.#faults > faults) return;
    this.#resubscribe();
    await relistRooms();
    if (this.#faults > faults) return;
    this.#failing = false;
    this.#log.info({ address: this.#address }, 'Redis is back');
  }
}
