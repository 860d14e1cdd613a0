import { realpath } from 'node:fs/promises';
import type { Listing, SaveRequest } from './protocol.js';
import type { KnownIds } from '../../combat/index.js';
import { withoutRepeats } from '../check-files.js';
import { loadUnitFile, type UnitInFile } from '../unit-files.js';
import { type OpenFile, readOpenFile } from './open-file.js';
import { SaveRefusal, saveUnits } from './save.js';

const POLL_MS = 120;

/** The unit files named on the command line, and their art, kept up to date as they change on disk. */
export class Project {
  onChange = (): void => {};

  private readonly files: OpenFile[];
  private readonly known: KnownIds | undefined;
  private readonly timer = setInterval(() => void this.poll(), POLL_MS);
  private queue: Promise<unknown> = Promise.resolve();
  private polling = false;
  private revision = 0;

  /** Throws if a file cannot be read. A glob catches helper and index modules too, and those are passed over. */
  static async open(names: readonly string[], known: KnownIds | undefined): Promise<Project> {
    const loaded = new Map<string, UnitInFile[]>();
    for (const name of names) {
      const units = await loadUnitFile(name);
      loaded.set(await realpath(name), units);
    }
    const owners = new Set(withoutRepeats([...loaded.values()]).map(({ file }) => file));
    if (owners.size === 0) throw new Error(`no unit is exported by ${names.join(', ')}`);
    const files: OpenFile[] = [];
    for (const name of owners) files.push(await readOpenFile({ path: await realpath(name), name }));
    return new Project(files, known);
  }

  private constructor(files: OpenFile[], known: KnownIds | undefined) {
    this.files = files;
    this.known = known;
  }

  get listing(): Listing {
    return { revision: this.revision, files: this.files.map(({ listing }) => listing), known: this.known };
  }

  art(hash: string): Uint8Array | undefined {
    return this.files.find(({ art }) => art.has(hash))?.art.get(hash);
  }

  /** Returns the number of changes written. */
  async save({ file, version, units }: SaveRequest): Promise<number> {
    const index = this.files.findIndex(({ listing }) => listing.path === file);
    if (index < 0) throw new SaveRefusal(file, 'the studio does not have it open');
    const { name } = this.files[index].listing;
    return this.inTurn(() => saveUnits(name, version, units).finally(() => this.reread(index)));
  }

  async close(): Promise<void> {
    clearInterval(this.timer);
    await this.queue;
  }

  private async poll(): Promise<void> {
    if (this.polling) return;
    this.polling = true;
    await this.inTurn(async () => {
      for (const [index, { stamps }] of this.files.entries()) {
        if (await stamps.haveSettledOnChange()) await this.reread(index);
      }
    });
    this.polling = false;
  }

  private inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(job);
    this.queue = result.catch(() => undefined);
    return result;
  }

  private async reread(index: number): Promise<void> {
    const { listing } = this.files[index];
    this.files[index] = await readOpenFile(listing);
    if (JSON.stringify(this.files[index].listing) === JSON.stringify(listing)) return;
    this.revision++;
    this.onChange();
  }
}
