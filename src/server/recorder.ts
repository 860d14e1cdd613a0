import { accessSync, constants, createWriteStream, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Match } from '../session/index.js';
import type { Host } from '../sync/index.js';
import type { Logger } from './log.js';

/** A disk this far behind is not coming back in time, and the match matters more than its replay. */
const MAX_UNWRITTEN_BYTES = 16 * 1024 * 1024;

type Recordable = Pick<Match, 'inLobby'> & { host: Pick<Host, 'record'> };

export function prepareReplayFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
  } catch (error) {
    throw new Error(`cannot write replays to ${folder}: ${(error as Error).message}`, { cause: error });
  }
}

/** Writes each of a room's matches to a file as it goes. If writing fails, that is logged and the match goes on. */
export class Recorder {
  readonly #folder: string;
  readonly #label: string;
  readonly #log: Logger;
  #matches = 0;
  /** A match that has yet to leave its lobby. */
  #awaited: Recordable | undefined;
  #stop: (() => void) | undefined;
  #written: Promise<unknown> = Promise.resolve();

  constructor(folder: string, label: string, log: Logger) {
    this.#folder = folder;
    this.#label = label.replace(/[^\w-]/g, '_');
    this.#log = log;
  }

  /** Ends the file before, if there is one. The next starts once `match` is out of its lobby. */
  follow(match: Recordable): void {
    this.#stop?.();
    this.#awaited = match;
    this.startIfDue();
  }

  /** Call before each tick. */
  startIfDue(): void {
    const match = this.#awaited;
    if (!match || match.inLobby) return;
    this.#awaited = undefined;
    this.#record(match.host);
  }

  #record(host: Recordable['host']): void {
    const started = new Date().toISOString().slice(0, 19).replaceAll(':', '-');
    const path = join(this.#folder, `${started}-${this.#label}-${++this.#matches}.replay`);
    try {
      // Someone may have cleared it away since the last match.
      prepareReplayFolder(this.#folder);
    } catch (error) {
      return this.#log.error({ path, cause: (error as Error).message }, 'recording stopped');
    }
    const file = createWriteStream(path, { flags: 'wx' });
    file.on('ready', () => this.#log.info({ path }, 'recording'));
    file.on('error', (error) => this.#log.error({ path, cause: error.message }, 'recording stopped'));
    const closed = new Promise<void>((resolve) => file.on('close', resolve));
    this.#written = this.#written.then(() => closed);

    const recording = host.record((bytes) => {
      if (file.writableLength > MAX_UNWRITTEN_BYTES) file.destroy(new Error('the disk is too slow'));
      if (file.writable) file.write(bytes);
    });
    this.#stop = (): void => {
      this.#stop = undefined;
      try {
        recording.close();
      } catch (error) {
        // The game may have thrown in mid-tick. What is written still plays.
        this.#log.error({ path, cause: String(error) }, 'recording stopped');
      }
      file.end();
    };
  }

  /** Resolves once every file is written and closed. */
  async close(): Promise<void> {
    this.#stop?.();
    await this.#written;
  }
}
