import { show } from '../base/index.js';
import { type Field, JsonObject, type ReadFile, SheetError } from '../sheets/internal.js';
import { assemble } from './assemble.js';
import type { Draft } from './draft.js';
import { projectOf } from './ldtk/levels.js';
import { readLdtk } from './ldtk/read.js';
import type { Level, MapOptions } from './level.js';
import { MapError } from './map-error.js';
import { Reading } from './reading.js';
import { readTiled } from './tiled/read.js';

/** Reads a Tiled map or a level of an LDtk project. The content tells which. It needs no image. */
export async function readMap(path: string, read: ReadFile, options: MapOptions = {}): Promise<Level> {
  checkArguments(path, read, options);
  const reading = new Reading(path, read);
  try {
    const draft = await readDraft(await reading.open(path), options.level, reading);
    return assemble(path, draft, options.solid, reading);
  } catch (error) {
    // Files and fields are read as those of sheets are.
    throw error instanceof SheetError
      ? new MapError(error.file, error.message.slice(error.file.length + 2))
      : error;
  }
}

function checkArguments(path: unknown, read: unknown, { level, solid }: MapOptions): void {
  const check = (isRight: boolean, name: string, kind: string, value: unknown): void => {
    if (!isRight) throw new TypeError(`readMap: ${name} must be ${kind}, but is ${show(value)}`);
  };
  const isNames =
    Array.isArray(solid) && solid.every((name) => typeof name === 'string' && name.trim() !== '');
  check(typeof path === 'string', 'path', 'a string', path);
  check(typeof read === 'function', 'read', "a function that gives a file's bytes", read);
  check(level === undefined || typeof level === 'string', 'options.level', "a level's name", level);
  check(solid === undefined || isNames, 'options.solid', 'a list of names', solid);
}

async function readDraft(root: Field, level: string | undefined, reading: Reading): Promise<Draft> {
  const has = (key: string): boolean => root.value instanceof JsonObject && root.value.keys.includes(key);
  if (has('defs')) return readLdtk(root, level, reading);
  if (has('layerInstances')) {
    const own = root.get('iid').text('') || root.get('identifier').text();
    return readLdtk(await projectOf(root, reading), level ?? own, reading);
  }
  if (has('layers')) {
    if (level !== undefined)
      reading.notes.add(`the level ${show(level)} is ignored: a Tiled map is one level`);
    return readTiled(root, reading);
  }
  const type = has('type') ? root.get('type').value : undefined;
  const isPart = type === 'tileset' || type === 'template' || type === 'world';
  throw new MapError(
    root.file,
    isPart
      ? `this is a Tiled ${type}. Read a map that belongs with it`
      : 'this is neither a Tiled map nor an LDtk project',
  );
}
