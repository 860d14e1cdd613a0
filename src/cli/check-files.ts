import { dirname } from 'node:path';
import { inspect } from 'node:util';
import { suggest } from '../base/index.js';
import {
  listAbilities,
  findWorldFaults,
  isObject,
  type KnownIds,
  spriteSchema,
  type UnitDefinition,
} from '../combat/index.js';
import {
  type ActionFrameData,
  checkUnit,
  error,
  faultFinding,
  type Finding,
  frameData,
  type LoadedSheet,
  loadSprite,
  SheetError,
  warning,
} from '../sheets/internal.js';
import { staleFindings } from './art/packed-sheet.js';
import { listFolder, readBytes } from './files.js';
import { isModule, loadUnitFile, type UnitInFile } from './unit-files.js';
import * as z from 'zod/mini';

export interface UnitReport {
  file: string;
  exportPath: string[];
  /** Null when the unit has none, or the report is about a file that gave no unit. */
  id: string | null;
  findings: Finding[];
  /** Empty while the definition has faults. */
  frameData: ActionFrameData[];
}

/** Checks every unit in the files: alone, against its sheet, and beside the others. */
export async function checkFiles(files: readonly string[], known?: KnownIds): Promise<UnitReport[]> {
  const reports: UnitReport[] = [];
  const loaded: UnitInFile[][] = [];
  const withoutUnits: string[] = [];
  for (const file of files) {
    const entries = await loadUnitFile(file).catch(asSheetError);
    if (entries instanceof SheetError) {
      const problem = entries.message.slice(entries.file.length + 2);
      reports.push(fileReport(file, error('definition', '', problem, 'mend the file, and check it again')));
    } else if (entries.length === 0) withoutUnits.push(file);
    else loaded.push(entries);
  }

  const sound = new Map<UnitReport, UnitDefinition>();
  for (const entry of withoutRepeats(loaded)) {
    const report = await checkEntry(entry, known);
    reports.push(report);
    if (report.findings.some(({ rule }) => rule === 'definition')) continue;
    const unit = entry.unit as UnitDefinition;
    report.findings.push(...[...sound.values()].flatMap((earlier) => clashes(earlier, unit)));
    report.frameData = frameData(unit);
    sound.set(report, unit);
  }
  const ids = reports.flatMap(({ id }) => id ?? []);
  for (const [report, unit] of sound) report.findings.push(...missingSummons(unit, ids));
  // A glob catches helper modules too, so these fail only when there was nothing else to check.
  const finding = reports.length > 0 ? warning : error;
  const unitless = finding(
    'definition',
    '',
    'exports no unit',
    'export each definition, alone or in a record or a list',
  );
  const mentioned = withoutUnits.filter((file) => isModule(file) || reports.length === 0);
  return [...reports, ...mentioned.map((file) => fileReport(file, unitless))];
}

/** An index module exports again what others define. A unit counts in the module that exports the fewest. */
export function withoutRepeats(files: readonly UnitInFile[][]): UnitInFile[] {
  const owners = new Map<string, UnitInFile>();
  for (const entry of files.toSorted((a, b) => a.length - b.length).flat()) {
    const identity = `${isModule(entry.file) ? '' : entry.file}\n${inspect(entry.unit, { depth: 12, maxArrayLength: null })}`;
    if (!owners.has(identity)) owners.set(identity, entry);
  }
  const kept = new Set(owners.values());
  return files.flat().filter((entry) => kept.has(entry));
}

function fileReport(file: string, finding: Finding): UnitReport {
  return { file, exportPath: [], id: null, findings: [finding], frameData: [] };
}

function asSheetError(problem: unknown): SheetError {
  if (problem instanceof SheetError) return problem;
  throw problem;
}

function clashes(earlier: UnitDefinition, unit: UnitDefinition): Finding[] {
  const mayClash = earlier.id === unit.id || (earlier.effects && unit.effects);
  const faults = mayClash ? findWorldFaults({ units: [earlier, unit] }) : [];
  return faults.filter(({ path }) => !path.endsWith('.summon.type')).map(faultFinding);
}

/** Only a warning, since the summon's own file may not be among those checked. */
function missingSummons(unit: UnitDefinition, ids: readonly string[]): Finding[] {
  return listAbilities(unit).flatMap(({ path, ability: { summon } }) => {
    if (!summon || ids.includes(summon.type)) return [];
    const message = `no unit that was checked has the id "${summon.type}"; ${suggest(summon.type, ids)}`;
    return warning('unknown-id', `${path}.summon.type`, message, "correct it, or check that unit's file too");
  });
}

async function checkEntry({ file, exportPath, unit }: UnitInFile, known?: KnownIds): Promise<UnitReport> {
  const fields: Partial<UnitDefinition> = isObject(unit) ? unit : {};
  const { data: sprite } = z.safeParse(spriteSchema, fields.sprite);
  const findings: Finding[] = [];
  let sheet: LoadedSheet | undefined;
  if (sprite) {
    const loaded = await loadSprite(sprite, dirname(file), readBytes, listFolder).catch(asSheetError);
    if (loaded instanceof SheetError) {
      const remedy =
        "export the sheet again, or correct sprite.sheet or sprite.image, which count from the unit's file";
      findings.push(error('sheet', 'sprite.sheet', loaded.message, remedy));
    } else {
      sheet = loaded;
      findings.push(
        ...loaded.notes.map((note) => warning('sheet', 'sprite.sheet', note, 'export the sheet again')),
        ...(loaded.packed ? await staleFindings(loaded.path, file) : []),
      );
    }
  }
  findings.unshift(...checkUnit(unit, { sheet, known }));
  return { file, exportPath, id: typeof fields.id === 'string' ? fields.id : null, findings, frameData: [] };
}
