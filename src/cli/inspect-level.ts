import {
  type Level,
  type LevelLayer,
  type LevelSolid,
  type MapOptions,
  type Marker,
  readMap,
} from '../maps/index.js';
import { readBytes } from './files.js';
import { complain, count, print, table } from './terminal.js';

const FORMAT_NAMES: Record<Level['format'], string> = { tiled: 'Tiled map', ldtk: 'LDtk level' };
/** `--json` has them all. */
const MOST_MARKERS = 200;

export async function inspectLevel(
  path: string,
  { level: name, solid, json }: MapOptions & { json?: boolean },
): Promise<void> {
  const level = await readMap(path, readBytes, { level: name, solid });
  if (json) console.log(JSON.stringify(listing(level)));
  else print(describe(level));
  complain(level.notes.map((note) => `note: ${path}: ${note}`));
}

/** What `--json` prints. */
function listing({
  format,
  name,
  levels,
  bounds,
  properties,
  layers,
  solids,
  obstacles,
  markers,
  notes,
}: Level): object {
  const brief = layers.map(({ name, groups, kind, visible, properties }) => ({
    name,
    groups,
    kind,
    visible,
    properties,
  }));
  return { format, name, levels, bounds, properties, layers: brief, solids, obstacles, markers, notes };
}

function describe({
  path,
  format,
  name,
  levels,
  bounds,
  layers,
  solids,
  obstacles,
  markers,
}: Level): string[] {
  const title = format === 'ldtk' ? `${FORMAT_NAMES.ldtk} ${name}` : FORMAT_NAMES.tiled;
  const corner = bounds.x === 0 && bounds.y === 0 ? '' : ` from ${bounds.x},${bounds.y}`;
  const section = (head: string[], rows: string[][]): string[] =>
    rows.length > 0 ? ['', ...table([head, ...rows])] : [];
  const more = markers.length - MOST_MARKERS;
  return [
    `${path}: ${title}, ${bounds.width}x${bounds.height}${corner}, ${count(obstacles.length, 'obstacle')}, ${count(markers.length, 'marker')}`,
    ...section(['layer', 'holds'], layers.map(layerRow)),
    ...section(['solid in', 'what', 'blocks', 'because'], solids.map(solidRow)),
    ...section(
      ['marker', 'type', 'centre', 'size', 'properties'],
      markers.slice(0, MOST_MARKERS).map(markerRow),
    ),
    ...(more > 0 ? [`  and ${more} more, which --json lists`] : []),
    ...(levels.length > 1 ? ['', `levels: ${levels.join(', ')}`] : []),
  ];
}

function layerRow({ name, groups, kind, visible }: LevelLayer): string[] {
  return [[...groups, name].join(' / '), visible ? kind : `${kind}, hidden`];
}

function solidRow({ layer, kind, name, count: amount, blocks, reason }: LevelSolid): string[] {
  return [layer, count(amount, kind) + (name && ` "${name}"`), blocks.join(', '), reason];
}

function markerRow({ name, type, position, width, height, properties }: Marker): string[] {
  const short = (value: number): number => Number(value.toFixed(2));
  const listed = Object.entries(properties)
    .map(([key, value]) => `${key}=${JSON.stringify(value)}`)
    .join(' ');
  return [
    name || '-',
    type || '-',
    `${short(position.x)},${short(position.y)}`,
    width + height > 0 ? `${short(width)}x${short(height)}` : 'point',
    listed.length > 60 ? `${listed.slice(0, 57)}...` : listed,
  ];
}
