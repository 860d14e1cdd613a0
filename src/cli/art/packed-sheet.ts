import { existsSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import {
  decodeText,
  digestOf,
  error,
  type Finding,
  type LoadedSheet,
  loadSheet,
  messageOf,
  type Pack,
  type PackRecord,
  readPack,
  readRecord,
  SheetError,
  type Source,
  warning,
  writeSheet,
} from '../../sheets/internal.js';
import { disk, pathFrom, readBytes, usualPath } from '../files.js';

/** A packed sheet that is not on the disk yet. */
export interface Packed {
  sheet: LoadedSheet;
  record: PackRecord;
  /** The image first, so that the sheet never names one that is not there. */
  files: [path: string, content: Uint8Array][];
}

function withPaths(sources: readonly Source[], change: (path: string) => string): Source[] {
  return sources.map((source) => ({ ...source, paths: source.paths.map(change) }));
}

/** With its paths counted from the working folder. Undefined if the file is not there, or import did not write it. */
export async function recordAt(path: string): Promise<PackRecord | undefined> {
  const record = readRecord(path, await readBytes(path).then(decodeText, () => ''));
  const sources = withPaths(record?.sources ?? [], (source) => usualPath(resolve(dirname(path), source)));
  return record && { ...record, sources };
}

export async function packInMemory(path: string, pack: Pack, wanted: readonly string[]): Promise<Packed> {
  const sources = withPaths(pack.sources, (source) => pathFrom(dirname(path), source));
  const { json, png, record, notes } = writeSheet(path, { ...pack, sources }, wanted);
  const text = new TextEncoder().encode(json);
  const sheet = await loadSheet(path, async (file) => (file === path ? text : png));
  sheet.notes.push(...notes);
  return {
    sheet,
    record,
    files: [
      [path.replace(/json$/, 'png'), png],
      [path, text],
    ],
  };
}

/** Reads a packed sheet's sources again, and tells whether they would still give its clips. */
export async function staleFindings(path: string, unitFile: string): Promise<Finding[]> {
  const remedy = `run \`hitframe import --out ${unitFile}\``;
  try {
    const record = await recordAt(path);
    if (!record) return [];
    // Art that was bought is often kept out of the repository, and the sheet is then all there is.
    const missing = record.sources.flatMap(({ paths }) => paths).filter((source) => !existsSync(source));
    if (missing.length > 0) {
      const message = `${basename(path)} was packed from ${missing.join(', ')}, which is not there, so it may be stale`;
      return [
        warning('sheet', 'sprite.sheet', message, 'put the art back, or import it from where it is now'),
      ];
    }
    const { animations } = await readPack(record.sources, disk, record.wanted);
    const packed = new Map(Object.entries(record.clips));
    const changes = [
      ...animations.flatMap((animation) => {
        const digest = packed.get(animation.name)?.digest;
        return digest === digestOf(animation)
          ? []
          : `"${animation.name}" ${digest ? 'has changed' : 'is new'} in ${animation.files[0]}`;
      }),
      ...[...packed.keys()]
        .filter((name) => !animations.some((each) => each.name === name))
        .map((name) => `"${name}" is gone`),
    ];
    const message = `${basename(path)} is stale: ${changes.join('; ')}`;
    return changes.length > 0 ? [error('sheet', 'sprite.sheet', message, remedy)] : [];
  } catch (problem) {
    if (!(problem instanceof SheetError)) throw problem;
    return [error('sheet', 'sprite.sheet', messageOf(problem), `mend that, and ${remedy}`)];
  }
}
