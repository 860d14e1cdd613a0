import type { MapOptions } from '../maps/index.js';
import {
  decodeText,
  formatFrames,
  isWholeSheet,
  readPack,
  readSheet,
  type Sheet,
  type SheetClip,
  type SheetFormat,
  type Source,
} from '../sheets/internal.js';
import { packInMemory } from './art/packed-sheet.js';
import { disk, readBytes } from './files.js';
import { leftOutLines } from './import-summary.js';
import { inspectLevel } from './inspect-level.js';
import { complain, count, print, table } from './terminal.js';

const FORMAT_NAMES: Record<SheetFormat, string> = {
  aseprite: 'Aseprite file',
  'aseprite-json': 'Aseprite JSON',
  'atlas-json': 'JSON atlas',
  'starling-xml': 'Starling XML',
  grid: 'grid',
};

const LEVEL_EXTENSION = /\.(tmx|tmj|tsx|tsj|tx|tj|ldtkl?)$/i;
const LEVEL_CONTENT = /<(map|tileset)\s|"(tilewidth|layerInstances)"\s*:/;

/** A .json or an .xml may be a sheet or a level. It is taken for a level only if it is no sheet. */
export async function inspect(
  path: string,
  options: MapOptions & Omit<Source, 'paths'> & { json?: boolean },
): Promise<void> {
  if (LEVEL_EXTENSION.test(path) || options.level !== undefined || options.solid)
    return inspectLevel(path, options);
  if (!(await isWholeSheet(path, disk, options))) return inspectPack(path, options);
  let sheet: Sheet;
  try {
    sheet = await readSheet(path, readBytes, { grid: options.grid });
  } catch (error) {
    if (LEVEL_CONTENT.test(await readBytes(path).then(decodeText, () => '')))
      return inspectLevel(path, options);
    throw error;
  }
  complain(sheet.notes.map((note) => `warning: ${path}: ${note}`));
  if (options.json) console.log(JSON.stringify(listing(sheet)));
  else print(describe(sheet));
}

/** As import would pack it. */
async function inspectPack(
  path: string,
  { json, ...flags }: Omit<Source, 'paths'> & { json?: boolean },
): Promise<void> {
  const pack = await readPack([{ ...flags, paths: [path] }], disk);
  const { sheet } = await packInMemory('sheet.json', pack, []);
  complain([...pack.notes, ...sheet.notes].map((note) => `warning: ${note}`));
  if (json) console.log(JSON.stringify(listing(sheet)));
  else print([...describe({ ...sheet, path }), ...leftOutLines(pack.leftOut)]);
}

/** What `--json` prints. */
export function listing(sheet: Sheet): {
  frames: number;
  clips: Record<string, SheetClip>;
  slices: string[];
} {
  return {
    frames: sheet.frames.length,
    clips: Object.fromEntries(
      [...sheet.clips].map(([name, { frames, durationsMs }]) => [name, { frames, durationsMs }]),
    ),
    slices: sheet.slices.map(({ name }) => name),
  };
}

function describe({ path, format, frames, pages, clips, slices, packed }: Sheet): string[] {
  const sizes = new Set(frames.map(({ width, height }) => `${width}x${height}`));
  const size = sizes.size === 1 ? [...sizes][0] : `${sizes.size} sizes`;
  const paging = pages.length > 1 && format !== 'aseprite' ? ` on ${pages.length} pages` : '';
  const rows = [...clips].map(([name, clip]) => [
    name,
    formatFrames(clip.frames),
    timing(clip),
    playback(clip),
  ]);
  return [
    `${path}: ${packed ? 'pack' : FORMAT_NAMES[format]}, ${count(frames.length, 'frame')} of ${size}${paging}`,
    '',
    ...table([
      ['clip', 'frames', frames.every(({ durationMs }) => durationMs === null) ? '' : 'ms a frame'],
      ...rows,
    ]),
    ...(slices.length > 0 ? ['', `slices: ${slices.map(({ name }) => name).join(', ')}`] : []),
  ];
}

function timing({ durationsMs }: SheetClip): string {
  return new Set(durationsMs).size === 1 ? String(durationsMs?.[0]) : (durationsMs?.join(',') ?? '');
}

function playback({ tag }: SheetClip): string {
  if (!tag) return '';
  const remarks = [tag.direction !== 'forward' && tag.direction, tag.repeat > 0 && `repeat ${tag.repeat}`];
  return remarks.filter(Boolean).join(', ');
}
