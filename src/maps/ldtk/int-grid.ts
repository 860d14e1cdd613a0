import { show } from '../../base/index.js';
import type { Field } from '../../sheets/internal.js';
import type { DraftCells, PlacedTile } from '../draft.js';
import { colorOf, positivePixels } from '../fields.js';
import type { LevelGrid, LevelStamp } from '../level.js';
import { cellsOf } from '../patches.js';
import type { Reading } from '../reading.js';
import { scale } from '../transform.js';

const UNDEFINED_COLOR = 0x808080;

/** An IntGrid layer's values, each with its name and its colour. */
export function readIntGrid(
  layer: Field,
  definition: Field,
  reading: Reading,
): { grid: LevelGrid; cells: DraftCells } {
  const size = positivePixels(layer.get('__gridSize'));
  const [columns, rows] = [layer.get('__cWid').whole(0), layer.get('__cHei').whole(0)];
  reading.budget.spend('cells', columns * rows, () => `${layer.path}, at ${columns}x${rows},`);

  const entries = definition.get('intGridValues').entries();
  const defined = new Map(entries.map((entry, index) => [entry.get('value').whole(0, index + 1), entry]));
  const groups = definition.get('intGridValuesGroups').entries();
  const transform = scale(size, size);
  const palette: LevelStamp[] = [];
  const held: PlacedTile[] = [];
  const cellsByValue = new Map([[0, 0]]);
  const add = (value: number): number => {
    reading.budget.spend('different tiles', 1, () => layer.path);
    const entry = defined.get(value);
    const group = groups.find((other) => other.get('uid').value === entry?.get('groupUid').value);
    const name = entry?.get('identifier').text('') || String(value);
    const classes = [group?.get('identifier').text('') ?? ''].filter(Boolean);
    const color = (entry && colorOf(entry.get('color'))?.rgb) ?? UNDEFINED_COLOR;
    held.push({ tile: { label: { name, classes, properties: {} }, shapes: [] }, transform });
    cellsByValue.set(
      value,
      palette.push({ frames: [{ picture: { color }, duration: 0 }], transform, opacity: 1 }),
    );
    return palette.length;
  };
  const cells = Object.freeze(
    readValues(layer, columns * rows).map((value) => cellsByValue.get(value) ?? add(value)),
  );
  const patches = palette.length > 0 ? [{ column: 0, row: 0, columns, cells }] : [];
  const grid: LevelGrid = { cellWidth: size, cellHeight: size, order: 'right-down', palette, patches };
  return { grid, cells: cellsOf(grid, held) };
}

function readValues(layer: Field, count: number): number[] {
  const csv = layer.get('intGridCsv');
  if (!csv.present) {
    // Before LDtk 0.8, only filled cells were listed, with values from 0.
    const values = Array.from({ length: count }, () => 0);
    for (const cell of layer.get('intGrid').entries()) {
      const at = cell.get('coordId').whole(0);
      if (at < count) values[at] = cell.get('v').whole(-1) + 1;
    }
    return values;
  }
  const values = Array.isArray(csv.value) ? csv.value : csv.expected('a list');
  if (values.length !== count)
    csv.fail(`there are ${values.length} values, but the layer's size needs ${count}`);
  const bad = values.findIndex((value) => !Number.isInteger(value));
  if (bad >= 0) csv.fail(`number ${bad + 1} is ${show(values[bad])}, but must be a whole number`);
  return values as number[];
}
