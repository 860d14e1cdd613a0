import { existsSync } from 'node:fs';
import { basename, dirname, extname, isAbsolute, join, resolve, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { isDeepStrictEqual } from 'node:util';
import { schemaFaults, type SpriteDefinition, type UnitDefinition, unitSchema } from '../combat/index.js';
import {
  checkUnit,
  decodeText,
  encodeLike,
  faultFinding,
  type Finding,
  type Imported,
  importUnit,
  type LeftOut,
  openFile,
  parsePlainJson,
  SheetError,
} from '../sheets/internal.js';
import { type ArtFlags, gatherArt } from './art/gather.js';
import { findingLines } from './check.js';
import { formatJson } from './edit/print.js';
import { patchJson } from './edit/rewrite.js';
import { pathFrom, readBytes, writeAtomically } from './files.js';
import { leftOutLines, retimings, summary } from './import-summary.js';
import { packageRoot } from './package-files.js';
import { complain, print } from './terminal.js';
import { FORMAT_VERSION, loadUnitFile } from './unit-files.js';

export interface ImportFlags extends ArtFlags {
  facing?: SpriteDefinition['facing'];
}

export interface ImportResult extends Imported {
  status: 'wrote' | 'refreshed' | 'unchanged' | 'refused';
  findings: Finding[];
  /** The unit as the file held it. */
  previous?: UnitDefinition;
  leftOut: LeftOut[];
  /** The packed sheet's files, if they had to be written. */
  written: string[];
}

const SCHEMA_FILE = join('schema', `unit-v${FORMAT_VERSION}.json`);
/** These may be the user's own doing, and are no reason to leave the frames stale. */
const HARMLESS_RULES = new Set<Finding['rule']>(['mask', 'unknown-id']);

export async function importArt(paths: string[], flags: ImportFlags): Promise<void> {
  const result = await importFiles(paths, flags);
  const { status, unit, notes, findings, leftOut, written } = result;
  if (status !== 'refused')
    print([...summary(result), ...leftOutLines(leftOut), ...retimings(unit, result.previous)]);
  complain([
    ...notes.map((note) => `warning: ${note}`),
    ...findings.flatMap((finding) => findingLines(flags.out, unit.id, finding)),
  ]);
  if (status === 'refused') throw new SheetError(flags.out, 'nothing was written');
  print(written.map((file) => `wrote ${file}`));
  print([status === 'unchanged' ? `${flags.out} is up to date` : `${status} ${flags.out}`]);
}

/** Writes or refreshes the unit file and its packed sheet, unless the result would be faulty. */
export async function importFiles(paths: readonly string[], flags: ImportFlags): Promise<ImportResult> {
  const { out } = flags;
  const folder = dirname(out);
  const old = await readExisting(out);
  const faults = old ? schemaFaults(unitSchema, old.unit, '') : [];
  if (old && faults.length > 0) {
    return {
      status: 'refused',
      unit: old.unit,
      unplaced: [],
      guessed: [],
      notes: [],
      leftOut: [],
      written: [],
      findings: faults.map(faultFinding),
    };
  }

  const { sheet, source, previous, files, leftOut, notes } = await gatherArt(paths, flags, old?.unit);
  const id = basename(out, extname(out)).replace(/\.unit$/i, '');
  const { clip: clips, facing } = flags;
  // A pack has had its character picked already.
  const character = files.length > 0 ? undefined : flags.character;
  const imported = importUnit(sheet, { id, source, previous, clips, character, facing });
  const unit = withHeader(imported.unit, folder);
  const findings = checkUnit(unit, { sheet }).map((finding): Finding =>
    HARMLESS_RULES.has(finding.rule) ? { ...finding, severity: 'warning' } : finding,
  );
  const result = {
    ...imported,
    unit,
    previous: old?.unit,
    notes: [...notes, ...sheet.notes, ...imported.notes],
    leftOut,
    written: [] as string[],
    findings,
  };
  if (findings.some(({ severity }) => severity === 'error')) return { status: 'refused', ...result };

  const text = old ? patchJson(old.text, old.unit, unit) : `${formatJson(unit)}\n`;
  if (!isDeepStrictEqual(parsePlainJson(out, text), unit))
    throw new SheetError(out, 'could not be edited safely, so nothing was written');
  for (const [file, content] of files) {
    if (Buffer.compare(content, await readBytes(file).catch(() => new Uint8Array())) === 0) continue;
    await writeAtomically(file, content);
    result.written.push(file);
  }
  if (isDeepStrictEqual(unit, old?.unit)) return { status: 'unchanged', ...result };
  await writeAtomically(out, old ? encodeLike(old.bytes, text) : text);
  return { status: old ? 'refreshed' : 'wrote', ...result };
}

async function readExisting(
  file: string,
): Promise<{ unit: UnitDefinition; text: string; bytes: Uint8Array } | undefined> {
  // An empty file, as `touch` or `mktemp` leaves, holds nothing to keep.
  if (!existsSync(file) || (await readBytes(file).catch(() => undefined))?.length === 0) return undefined;
  const bytes = await openFile(file, readBytes);
  const text = decodeText(bytes);
  const found = (await loadUnitFile(file, text)).at(0);
  if (!found || found.exportPath.length > 0 || found.unit === null)
    throw new SheetError(file, 'import can refresh only a file that is a single unit');
  return { unit: found.unit as UnitDefinition, text, bytes };
}

/** In the order that reads best, with a `$schema` that an editor can follow from the file's folder. */
function withHeader(unit: UnitDefinition, folder: string): UnitDefinition {
  const { $schema, id, collision, hurtShape, baseStats, animations, sprite, ...rest } = unit;
  const resolves =
    $schema && (/^https?:/.test($schema) || existsSync(new URL($schema, pathToFileURL(join(folder, sep)))));
  const header = { $schema: resolves ? $schema : schemaPointer(folder), formatVersion: FORMAT_VERSION };
  return JSON.parse(
    JSON.stringify({ ...header, id, collision, hurtShape, baseStats, ...rest, animations, sprite }),
  ) as UnitDefinition;
}

/** The project's own copy of the package is preferred, since that path holds on every machine. */
function schemaPointer(folder: string): string {
  let schema = join(packageRoot(), SCHEMA_FILE);
  for (let parent = resolve(folder); parent !== dirname(parent); parent = dirname(parent)) {
    const installed = join(parent, 'node_modules', 'hitframe', SCHEMA_FILE);
    if (!existsSync(installed)) continue;
    schema = installed;
    break;
  }
  const path = pathFrom(folder, schema);
  if (isAbsolute(path)) return pathToFileURL(schema).href;
  return `${path.startsWith('.') ? '' : './'}${path.split('/').map(encodeURIComponent).join('/')}`;
}
