import { dirname } from 'node:path';
import type { FileListing, UnitListing } from './protocol.js';
import { spriteSchema } from '../../combat/index.js';
import { loadSprite } from '../../sheets/index.js';
import { messageOf } from '../../sheets/internal.js';
import { isRecord } from '../edit/changes.js';
import { listFolder, readBytes } from '../files.js';
import { hashOf, readUnits, versionOf } from './save.js';
import { Stamps } from './stamps.js';

/** One reading of a unit file and its art. */
export interface OpenFile {
  readonly listing: FileListing;
  /** By hash. The server gives out these bytes, and never reads a path from a request. */
  readonly art: Map<string, Uint8Array>;
  /** Of every file that was read or looked for. */
  readonly stamps: Stamps;
}

/** What cannot be read becomes an error in the listing, since the user may be about to mend it. */
export async function readOpenFile({ path, name }: Pick<FileListing, 'path' | 'name'>): Promise<OpenFile> {
  const stamps = new Stamps();
  await stamps.take(name);
  // Read first: if the file changes in between, a save is refused rather than let through.
  const bytes = await readBytes(name).catch(() => new Uint8Array());
  const file: OpenFile = { listing: { path, name, version: '', units: [] }, art: new Map(), stamps };
  try {
    const units = await readUnits(name);
    file.listing.version = versionOf(bytes, units);
    for (const found of units) {
      file.listing.units.push({ ...found, ...(await readArt(found.unit, file)) });
    }
    if (file.listing.units.length === 0) file.listing.error = `${name}: it exports no unit`;
  } catch (error) {
    file.listing.error = messageOf(error);
  }
  return file;
}

async function readArt(unit: unknown, file: OpenFile): Promise<Pick<UnitListing, 'art' | 'artError'>> {
  const sprite = spriteSchema.safeParse(isRecord(unit) && unit.sprite).data;
  if (!sprite) return {};
  const urls: Record<string, string> = {};
  const read = async (path: string): Promise<Uint8Array> => {
    await file.stamps.take(path);
    const bytes = await readBytes(path);
    const hash = hashOf(bytes);
    file.art.set(hash, bytes);
    urls[path] = `api/art/${hash}`;
    return bytes;
  };
  try {
    const { path, images } = await loadSprite(sprite, dirname(file.listing.name), read, listFolder);
    return { art: { sheet: path, image: images[0].path === path ? undefined : images[0].path, urls } };
  } catch (error) {
    return { artError: messageOf(error) };
  }
}
