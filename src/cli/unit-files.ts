import { extname, resolve } from 'node:path';
import type { TransformOptions, TransformResult } from 'jiti';
import { isObject } from '../combat/index.js';
import {
  decodeText,
  isPackedSheet,
  messageOf,
  openFile,
  parsePlainJson,
  SheetError,
} from '../sheets/internal.js';
import { readBytes } from './files.js';

export const FORMAT_VERSION = 1;

export interface UnitInFile {
  file: string;
  /** The keys that lead to it, such as `['default']` or `['towers', 'tier1']`. Empty for a JSON file's root. */
  exportPath: string[];
  /** As written: it may be faulty. */
  unit: unknown;
}

type Transform = (options: TransformOptions) => TransformResult;

/** How deep in exported records and lists a unit is looked for. */
const SEARCH_DEPTH = 4;

export function isModule(file: string): boolean {
  return /^\.[cm]?[jt]sx?$/i.test(extname(file));
}

/** The definitions in a JSON file or a module, read afresh. `text` stands in for the file's own. */
export async function loadUnitFile(file: string, text?: string): Promise<UnitInFile[]> {
  const source = text?.replace(/^\ufeff/, '') ?? decodeText(await openFile(file, readBytes));
  // It lies beside its unit, where a glob for units catches it.
  if (!isModule(file) && isPackedSheet(source)) return [];
  const root = isModule(file) ? await runModule(file, source) : parsePlainJson(file, source);
  if (isObject(root) && ('frames' in root || 'textures' in root) && !isModule(file) && !looksLikeUnit(root)) {
    throw new SheetError(file, 'this is a sprite sheet, not a unit. `hitframe import` makes a unit from it');
  }
  const found = findUnits(root, [], new Set());
  const units = found.length > 0 || isModule(file) ? found : [{ exportPath: [], unit: root }];
  for (const { unit } of units) refuseNewerFormat(file, unit);
  return units.map((entry) => ({ file, ...entry }));
}

function refuseNewerFormat(file: string, unit: unknown): void {
  const version = isObject(unit) && 'formatVersion' in unit ? unit.formatVersion : undefined;
  if (typeof version !== 'number' || version <= FORMAT_VERSION) return;
  const problem = `formatVersion is ${version}, but this Hitframe reads version ${FORMAT_VERSION}`;
  throw new SheetError(file, `${problem}. Update the hitframe package to use this file`);
}

/** Loose on purpose: a unit with a missing field must be found, so that its fault can be reported. */
function looksLikeUnit(value: object): boolean {
  const marks = ['id', 'collision', 'baseStats', 'animations', 'sprite'].filter((field) => field in value);
  return 'formatVersion' in value || (marks.length >= 2 && ('id' in value || 'collision' in value));
}

function findUnits(value: unknown, exportPath: string[], seen: Set<unknown>): Omit<UnitInFile, 'file'>[] {
  if (typeof value !== 'object' || value === null || seen.has(value) || ArrayBuffer.isView(value)) return [];
  seen.add(value);
  if (looksLikeUnit(value)) return [{ exportPath, unit: value }];
  if (exportPath.length === SEARCH_DEPTH) return [];
  // A unit that is exported both by name and in a list is found by its name.
  const entries = Object.entries(value).sort(
    ([, a], [, b]) => Number(isObject(b) && looksLikeUnit(b)) - Number(isObject(a) && looksLikeUnit(a)),
  );
  return entries.flatMap(([key, part]) => findUnits(part, [...exportPath, key], seen));
}

const compiled = new Map<string | undefined, { input: string; result: TransformResult }>();

/** Unit files share modules, and each is run afresh, but it need not be compiled afresh. */
function remembering(transform: Transform): Transform {
  return (options) => {
    const input = `${options.async}\n${options.source}`;
    const earlier = compiled.get(options.filename);
    const result = earlier?.input === input ? earlier.result : transform(options);
    compiled.set(options.filename, { input, result });
    return result;
  };
}

async function runModule(file: string, source: string): Promise<unknown> {
  const [{ createJiti }, library] = await Promise.all([import('jiti'), import('../index.js')]);
  const filename = resolve(file);
  const jiti = createJiti(filename, {
    transform: remembering(createJiti(filename, { fsCache: false }).options.transform as Transform),
    fsCache: false,
    moduleCache: false,
    interopDefault: false,
    // The real defineUnit throws at a file's first faulty unit. This one lets them all through to be checked.
    virtualModules: { hitframe: { ...library, defineUnit: (definition: unknown) => definition } },
  });
  const options = { filename, ext: extname(file).toLowerCase(), forceTranspile: true };
  try {
    // Node caches what it imports for good, so asynchronous loading is only for a module that needs it.
    return await jiti.evalModule(source, { ...options, async: /\bawait\b/.test(source) });
  } catch (error) {
    const [cause] = messageOf(error).split('\nRequire stack:');
    throw new SheetError(file, `cannot be loaded: ${cause.replace(/\s+/g, ' ').trim()}`);
  }
}
