import { existsSync } from 'node:fs';
import { basename, dirname, extname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { isDeepStrictEqual } from 'node:util';
import { schemaFaults, type SpriteDefinition, type UnitDefinition, unitSchema } from '../combat/index.js';
import {
  checkUnit,
  type ClipChoice,
  decodeText,
  encodeLike,
  faultFinding,
  type Finding,
  type Imported,
  importUnit,
  loadSheet,
  openFile,
  parsePlainJson,
  SheetError,
  type Size,
} from '../sheets/internal.js';
import { findingLines } from './check.js';
import { formatJson } from './edit/print.js';
import { patchJson } from './edit/rewrite.js';
import { listFolder, readBytes, writeAtomically } from './files.js';
import { retimings, summary } from './import-summary.js';
import { packageRoot } from './package-files.js';
import { complain, print } from './terminal.js';
import { FORMAT_VERSION, loadUnitFile } from './unit-files.js';

export interface ImportFlags {
  out: string;
  grid?: Size;
  image?: string;
  clip?: ClipChoice[];
  character?: string;
  facing?: SpriteDefinition['facing'];
}

export interface ImportResult extends Imported {
  status: 'wrote' | 'refreshed' | 'unchanged' | 'refused';
  findings: Finding[];
  /** The unit as the file held it. */
  previous?: UnitDefinition;
}

const SCHEMA_FILE = join('schema', `unit-v${FORMAT_VERSION}.json`);
/** These may be the user's own doing, and are no reason to leave the frames stale. */
const HARMLESS_RULES = new Set<Finding['rule']>(['mask', 'unknown-id']);

export async function importSheet(path: string, flags: ImportFlags): Promise<void> {
  const result = await importFile(path, flags);
  const { status, unit, notes, findings } = result;
  if (status !== 'refused') print([...summary(result), ...retimings(unit, result.previous)]);
  complain([
    ...notes.map((note) => `warning: ${note}`),
    ...findings.flatMap((finding) => findingLines(flags.out, unit.id, finding)),
  ]);
  if (status === 'refused') throw new SheetError(flags.out, 'nothing was written');
  print([status === 'unchanged' ? `${flags.out} is up to date` : `${status} ${flags.out}`]);
}

/** Writes or refreshes the unit file, unless the result would be faulty. */
export async function importFile(path: string, flags: ImportFlags): Promise<ImportResult> {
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
      findings: faults.map(faultFinding),
    };
  }

  const before = old?.unit.sprite;
  const remembered = before && resolve(folder, before.sheet) === resolve(path) ? before : undefined;
  const image =
    flags.image ?? (remembered?.image === undefined ? undefined : resolve(folder, remembered.image));
  const grid = flags.grid ?? remembered?.grid;
  const sheet = await loadSheet(path, readBytes, { grid, image, list: listFolder });
  // A browser cannot list a folder, so an image that had to be looked for is written down.
  const [page] = sheet.pages;
  const isAsNamed =
    page.image || resolve(dirname(page.source), page.imageName ?? '') === resolve(sheet.images[0].path);
  const source = {
    sheet: pathFrom(folder, path),
    image: isAsNamed ? undefined : pathFrom(folder, sheet.images[0].path),
    grid: sheet.format === 'grid' ? grid : undefined,
  };

  const id = basename(out, extname(out)).replace(/\.unit$/i, '');
  const { clip: clips, character, facing } = flags;
  const imported = importUnit(sheet, { id, source, previous: old?.unit, clips, character, facing });
  const unit = withHeader(imported.unit, folder);
  const findings = checkUnit(unit, { sheet }).map((finding): Finding =>
    HARMLESS_RULES.has(finding.rule) ? { ...finding, severity: 'warning' } : finding,
  );
  const result = {
    ...imported,
    unit,
    previous: old?.unit,
    notes: [...sheet.notes, ...imported.notes],
    findings,
  };
  if (findings.some(({ severity }) => severity === 'error')) return { status: 'refused', ...result };
  if (isDeepStrictEqual(unit, old?.unit)) return { status: 'unchanged', ...result };

  const text = old ? patchJson(old.text, old.unit, unit) : `${formatJson(unit)}\n`;
  if (!isDeepStrictEqual(parsePlainJson(out, text), unit))
    throw new SheetError(out, 'could not be edited safely, so nothing was written');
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
  const [{ unit, exportPath }] = await loadUnitFile(file, text);
  if (exportPath.length > 0 || unit === null)
    throw new SheetError(file, 'import can refresh only a file that is a single unit');
  return { unit: unit as UnitDefinition, text, bytes };
}

function pathFrom(folder: string, path: string): string {
  return relative(folder, path).split(sep).join('/');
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
