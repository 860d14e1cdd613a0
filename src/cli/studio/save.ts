import { createHash } from 'node:crypto';
import { access, constants } from 'node:fs/promises';
import type { SaveRequest } from './protocol.js';
import { decodeText, encodeLike } from '../../sheets/internal.js';
import { type Change, describePath, findChanges } from '../edit/changes.js';
import { rewrite } from '../edit/rewrite.js';
import { NotLiteralError } from '../edit/source.js';
import { readBytes, writeAtomically } from '../files.js';
import { isModule, loadUnitFile } from '../unit-files.js';

type Units = SaveRequest['units'];

/** A save that wrote nothing. The message says why. */
export class SaveRefusal extends Error {
  constructor(file: string, reason: string) {
    super(`${file} was not saved: ${reason}.`);
  }
}

export function hashOf(bytes: Uint8Array): string {
  return createHash('sha256').update(bytes).digest('hex').slice(0, 32);
}

export function versionOf(bytes: Uint8Array, units: Units): string {
  return hashOf(Buffer.concat([bytes, Buffer.from(JSON.stringify(units))]));
}

/** The units of a file, or of `text` in its place, as the page sees them: plain JSON. */
export async function readUnits(file: string, text?: string): Promise<Units> {
  const units = await loadUnitFile(file, text);
  return units.map(({ exportPath, unit }) => ({
    exportPath,
    unit: JSON.parse(JSON.stringify(unit)) as unknown,
  }));
}

/** Writes what differs in `edited` into the file, or nothing at all. Returns the number of changes. */
export async function saveUnits(file: string, version: string, edited: Units): Promise<number> {
  const changed = (): never => {
    throw new SaveRefusal(file, 'it changed on disk after your edits began');
  };
  const bytes = await readBytes(file).catch(changed);
  const stored = await readUnits(file).catch(changed);
  if (versionOf(bytes, stored) !== version) changed();
  const original = decodeText(bytes);
  if (Buffer.compare(encodeLike(bytes, original), bytes) !== 0) {
    throw new SaveRefusal(
      file,
      'its text is neither UTF-8 nor UTF-16, so writing it would change other characters',
    );
  }
  // Replacing a file needs no leave to write it, but a read-only file is often one that is not checked out.
  await access(file, constants.W_OK).catch(() => {
    throw new SaveRefusal(file, 'it is read-only');
  });

  const stranger = edited.find((unit) => !findUnit(stored, unit.exportPath));
  if (stranger) throw new SaveRefusal(file, `it has no unit at "${describePath(stranger.exportPath)}"`);
  const wanted = stored.map((unit) => findUnit(edited, unit.exportPath) ?? unit);
  const changes = changesBetween(stored, wanted);
  if (changes.length === 0) return 0;

  const text = rewriteAll(file, original, changes);
  await proveRewrite(file, text, wanted);
  if (Buffer.compare(await readBytes(file).catch(changed), bytes) !== 0) changed();
  await writeAtomically(file, encodeLike(bytes, text));
  return changes.length;
}

function findUnit(units: Units, exportPath: string[]): Units[number] | undefined {
  return units.find((unit) => JSON.stringify(unit.exportPath) === JSON.stringify(exportPath));
}

function changesBetween(before: Units, after: Units): Change[] {
  return after.flatMap(({ exportPath, unit }) =>
    findChanges(findUnit(before, exportPath)?.unit, unit, exportPath),
  );
}

function rewriteAll(file: string, original: string, changes: Change[]): string {
  const isJson = !isModule(file);
  try {
    return changes.reduce((text, change) => rewrite(text, isJson, change), original);
  } catch (error) {
    if (!(error instanceof NotLiteralError)) throw error;
    throw new SaveRefusal(file, `${error.message}. Write it as a literal there, or undo that edit`);
  }
}

/** Runs the new text, since a literal may feed more values than the one that was edited. */
async function proveRewrite(file: string, text: string, wanted: Units): Promise<void> {
  const result = await readUnits(file, text).catch((error: Error) => {
    throw new SaveRefusal(file, `with these edits it would not load. ${error.message.replace(/\.$/, '')}`);
  });
  const strays = changesBetween(result, wanted).map(({ path }) => describePath(path));
  if (strays.length === 0) return;
  const list = strays.slice(0, 4).join(', ') + (strays.length > 4 ? ` and ${strays.length - 4} more` : '');
  throw new SaveRefusal(
    file,
    `an edited literal is shared, so ${list} would differ from what you see. Give each value a literal of its own`,
  );
}
