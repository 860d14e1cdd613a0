import { type KnownIds, knownIdsSchema, schemaFaults } from '../combat/index.js';
import {
  decodeText,
  type Finding,
  formatFrames,
  openFile,
  parsePlainJson,
  SheetError,
} from '../sheets/internal.js';
import { checkFiles, type UnitReport } from './check-files.js';
import { readBytes } from './files.js';
import { complain, count, print, table } from './terminal.js';

export async function check(files: string[], options: { known?: string; json?: boolean }): Promise<void> {
  const known = options.known === undefined ? undefined : await readKnownIds(options.known);
  const units = await checkFiles([...new Set(files)], known);
  const findings = units.flatMap((unit) => unit.findings);
  const errors = findings.filter(({ severity }) => severity === 'error').length;
  if (errors > 0) process.exitCode = 1;
  if (options.json) return console.log(JSON.stringify({ ok: errors === 0, units }));

  for (const unit of units) {
    print(frameDataLines(unit));
    complain(unit.findings.flatMap((finding) => findingLines(unit.file, unit.id, finding)));
  }
  const checked = count(units.filter(({ id }) => id !== null).length, 'unit');
  print([`${checked} checked: ${count(errors, 'error')}, ${count(findings.length - errors, 'warning')}`]);
}

export function findingLines(
  file: string,
  id: string | null,
  { severity, path, message, remedy }: Finding,
): string[] {
  const place = [id, path].filter(Boolean).join('.');
  return [`${severity}: ${file}: ${place && `${place}: `}${message}`, `  fix: ${remedy}`];
}

function frameDataLines({ file, id, frameData }: UnitReport): string[] {
  if (frameData.length === 0) return [];
  const rows = frameData.map(({ action, clipId, frames, keyFrames, windUp, active, backswing, duration }) => [
    action,
    clipId ?? '-',
    String(frames),
    clipId === null ? '-' : formatFrames(keyFrames),
    ...[windUp, active, backswing, duration].map((seconds) => `${seconds.toFixed(3)} s`),
  ]);
  const heading = ['action', 'clip', 'frames', 'acts on', 'wind-up', 'active', 'backswing', 'total'];
  return [`${id} (${file})`, ...table([heading, ...rows]), ''];
}

export async function readKnownIds(file: string): Promise<KnownIds> {
  const known = parsePlainJson(file, decodeText(await openFile(file, readBytes)));
  const [fault] = schemaFaults(knownIdsSchema, known, file);
  if (fault) throw new SheetError(file, `${fault.path || 'the file'}: ${fault.message}`);
  return known as KnownIds;
}
