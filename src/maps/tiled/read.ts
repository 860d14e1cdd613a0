import { show } from '../../base/index.js';
import type { Bounds } from '../../collision/index.js';
import { baseName, type Field, withoutExtension } from '../../sheets/internal.js';
import { type Draft, type DraftLayer, type Label, plainLayer } from '../draft.js';
import { colorOf, pixels, positivePixels } from '../fields.js';
import type { LevelLayer } from '../level.js';
import { MapError } from '../map-error.js';
import type { Reading } from '../reading.js';
import { labelOf, readProperties } from './labels.js';
import { readBackdrop, readLook } from './layer-look.js';
import { ObjectReader } from './objects.js';
import { TileLayerReader } from './tile-layers.js';
import { Tilesets } from './tile-table.js';

interface Leaf {
  field: Field;
  type: string;
  labels: Label[];
  look: LevelLayer;
}

export async function readTiled(map: Field, reading: Reading): Promise<Draft> {
  refuseOrientation(map);
  const cell = { width: positivePixels(map.get('tilewidth')), height: positivePixels(map.get('tileheight')) };
  const tilesets = new Tilesets(reading, cell);
  const tiles = await tilesets.table(map.get('tilesets').entries());
  const tileLayers = new TileLayerReader(map, cell, tiles, reading);
  const objects = new ObjectReader(reading, tilesets, tiles);

  const origin = { x: pixels(map.get('parallaxoriginx'), 0), y: pixels(map.get('parallaxoriginy'), 0) };
  const top = { ...plainLayer('', 'tiles'), parallax: { factor: { x: 1, y: 1 }, origin } };
  const leaves = leavesOf(map, top, [], reading);
  for (const { field, type } of leaves) if (type === 'tilelayer') tileLayers.count(field);

  const layers: DraftLayer[] = [];
  for (const { field, type, labels, look } of leaves) {
    if (type === 'tilelayer') {
      const { grid, cells } = tileLayers.read(field);
      layers.push({ labels, look: { ...look, grid }, cells, objects: [] });
    } else if (type === 'objectgroup') {
      layers.push({ labels, look: { ...look, kind: 'objects' }, objects: await objects.read(field, look) });
    } else if (type === 'imagelayer') {
      layers.push({
        labels,
        look: { ...look, kind: 'image', backdrop: readBackdrop(field, reading) },
        objects: [],
      });
    } else {
      reading.notes.add(`layer ${show(look.name)} is left out: its type, ${show(type)}, is not known`);
    }
  }

  const isInfinite = map.get('infinite').flag();
  const side = (key: string): number =>
    isInfinite ? Math.max(1, map.get(key).whole(0, 1)) : positivePixels(map.get(key));
  const stated = { x: 0, y: 0, width: side('width') * cell.width, height: side('height') * cell.height };
  const name = withoutExtension(baseName(map.file));
  return {
    format: 'tiled',
    name,
    levels: [name],
    bounds: (isInfinite && boundsOfTiles(layers)) || stated,
    properties: readProperties(map.get('properties')),
    background: colorOf(map.get('backgroundcolor'))?.rgb,
    layers,
  };
}

function refuseOrientation(map: Field): void {
  const orientation = map.get('orientation').text('orthogonal');
  if (orientation === 'orthogonal') return;
  const kind = orientation === 'staggered' ? 'staggered isometric' : orientation.slice(0, 40);
  throw new MapError(map.file, `this map is ${kind}, but only orthogonal maps can be read`);
}

function leavesOf(group: Field, parent: LevelLayer, outer: Label[], reading: Reading): Leaf[] {
  return group
    .get('layers')
    .entries()
    .flatMap((field) => {
      reading.budget.spend('layers', 1, () => field.path);
      const type = field.get('type').text();
      const look = readLook(field, parent, reading);
      const labels = [labelOf(look.name, field.get('class').text(''), look.properties), ...outer];
      if (type !== 'group') return { field, type, labels, look };
      return leavesOf(field, { ...look, groups: [...look.groups, look.name] }, labels, reading);
    });
}

function boundsOfTiles(layers: readonly DraftLayer[]): Bounds | undefined {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { cells, look } of layers) {
    cells?.forEach((column, row) => {
      const x = look.offset.x + column * cells.width;
      const y = look.offset.y + row * cells.height;
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x + cells.width);
      bottom = Math.max(bottom, y + cells.height);
    });
  }
  return left < right ? { x: left, y: top, width: right - left, height: bottom - top } : undefined;
}
