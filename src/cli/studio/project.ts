import { dirname, resolve } from 'node:path';
import type { FileListing, Listing, SaveRequest, UnitListing } from '../../../studio/protocol.js';
import { spriteSchema } from '../../combat/definition/sprite.js';
import { loadSprite } from '../../sheets/index.js';
import { messageOf } from '../../sheets/sheet-error.js';
import { listFolder, readBytes } from '../files.js';
import { isRecord } from './changes.js';
import { hashOf, readUnits, saveUnits } from './save.js';
import { Stamps } from './stamps.js';

const POLL_MS = 120;

/** One reading of all the files. */
class Snapshot {
  listing: Listing = [];
  /** By hash. The server gives out these bytes and never reads a path from a request. */
  readonly art = new Map<string, Uint8Array>();
  /** Every file that was read or looked for. */
  readonly stamps = new Stamps();
}

/** The unit files named on the command line, and their art, kept up to date as they change on disk. */
export class Project {
  private readonly files: readonly string[];
  private readonly onChange: () => void;
  private snapshot = new Snapshot();
  private queue: Promise<unknown> = Promise.resolve();
  private readonly timer = setInterval(() => void this.poll(), POLL_MS);
  private polling = false;

  constructor(files: readonly string[], onChange: () => void) {
    this.files = files.filter(
      (file, at) => files.findIndex((other) => resolve(other) === resolve(file)) === at,
    );
    this.onChange = onChange;
  }

  get listing(): Listing {
    return this.snapshot.listing;
  }

  art(hash: string): Uint8Array | undefined {
    return this.snapshot.art.get(hash);
  }

  refresh(): Promise<void> {
    return this.inTurn(() => this.read());
  }

  /** Returns the number of changes written. */
  save({ file, version, units }: SaveRequest): Promise<number> {
    return this.inTurn(() => saveUnits(this.files[file], version, units).finally(() => this.read()));
  }

  async close(): Promise<void> {
    clearInterval(this.timer);
    await this.queue;
  }

  private async poll(): Promise<void> {
    if (this.polling) return;
    this.polling = true;
    await this.inTurn(async () => {
      if (await this.snapshot.stamps.haveSettledOnChange()) await this.read();
    });
    this.polling = false;
  }

  private inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(job);
    this.queue = result.catch(() => undefined);
    return result;
  }

  private async read(): Promise<void> {
    const next = new Snapshot();
    for (const file of this.files) next.listing.push(await listFile(file, next));
    const changed = JSON.stringify(next.listing) !== JSON.stringify(this.listing);
    this.snapshot = next;
    if (changed) this.onChange();
  }
}

async function listFile(name: string, snapshot: Snapshot): Promise<FileListing> {
  await snapshot.stamps.take(name);
  // Hashed first: if the file changes in between, a save is refused rather than let through.
  const version = await readBytes(name).then(hashOf, () => '');
  try {
    const units: UnitListing[] = [];
    for (const found of await readUnits(name)) {
      units.push({ ...found, ...(await listArt(found.unit, dirname(name), snapshot)) });
    }
    return { name, version, units, error: units.length > 0 ? undefined : `${name}: it exports no unit` };
  } catch (error) {
    return { name, version, units: [], error: messageOf(error) };
  }
}

async function listArt(
  unit: unknown,
  folder: string,
  snapshot: Snapshot,
): Promise<Pick<UnitListing, 'art' | 'artError'>> {
  const sprite = spriteSchema.safeParse(isRecord(unit) && unit.sprite).data;
  if (!sprite) return {};
  const urls: Record<string, string> = {};
  const read = async (path: string): Promise<Uint8Array> => {
    await snapshot.stamps.take(path);
    const bytes = await readBytes(path);
    const hash = hashOf(bytes);
    snapshot.art.set(hash, bytes);
    urls[path] = `api/art/${hash}`;
    return bytes;
  };
  try {
    const { path, images } = await loadSprite(sprite, folder, read, listFolder);
    return { art: { sheet: path, image: images[0].path === path ? undefined : images[0].path, urls } };
  } catch (error) {
    return { artError: messageOf(error) };
  }
}
