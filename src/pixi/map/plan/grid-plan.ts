import type { Bounds } from '../../../collision/index.js';
import type { LevelGrid, LevelPatch } from '../../../maps/index.js';
import { BoxIndex, boxOf, grown } from '../../../stage/index.js';
import type { Quads } from './quads.js';

/** Past this many cells on screen, those that are smaller than `LEAST_CELL_PIXELS` are sampled. */
const MOST_CELLS = 2 ** 15;
const LEAST_CELL_PIXELS = 4;
const BUCKET_CELLS = 32;

export class GridPlan {
  /** How far any tile reaches out of its cell. */
  readonly overhang: number;
  readonly #grid: LevelGrid;
  readonly #patches: BoxIndex<LevelPatch>;

  constructor(grid: LevelGrid) {
    const { cellWidth, cellHeight, palette, patches } = grid;
    this.#grid = grid;
    this.overhang = palette.reduce((most, { transform }) => {
      const { x, y, width, height } = boxOf(transform);
      return Math.max(most, -x, -y, x + width - cellWidth, y + height - cellHeight);
    }, 0);
    const inCells = ({ column, row, columns, cells }: LevelPatch): Bounds => ({
      x: column,
      y: row,
      width: columns,
      height: cells.length / columns,
    });
    this.#patches = new BoxIndex(patches, inCells, BUCKET_CELLS);
  }

  /** From far away, one cell stands for a square of them with this side. */
  strideFor(visible: Readonly<Bounds>, scale: number): number {
    const { cellWidth, cellHeight, patches } = this.#grid;
    const onScreen = (visible.width / cellWidth) * (visible.height / cellHeight);
    const cells = patches.length === 1 ? Math.min(onScreen, patches[0].cells.length) : onScreen;
    const pixels = Math.max(cellWidth, cellHeight) * scale;
    const needed = Math.min(Math.sqrt(cells / MOST_CELLS), LEAST_CELL_PIXELS / pixels);
    return needed > 1 ? 2 ** Math.ceil(Math.log2(needed)) : 1;
  }

  /** Adds the tiles that show in `area`, counted from its corner. */
  addTo(quads: Quads, area: Readonly<Bounds>, stride: number): void {
    const { cellWidth, cellHeight, palette, order } = this.#grid;
    const reach = grown(area, this.overhang * stride);
    const [left, right] = span(reach.x / cellWidth, reach.width / cellWidth, stride);
    const [top, bottom] = span(reach.y / cellHeight, reach.height / cellHeight, stride);
    const [isLeftward, isUpward] = [order.startsWith('left'), order.endsWith('up')];
    const patches = this.#patches
      .within({ x: left, y: top, width: right - left, height: bottom - top })
      .sort((a, b) => (isLeftward ? b.column - a.column : a.column - b.column));

    // Whole rows at a time, across the patches, so that large tiles overlap as they do in the editor.
    const rows = new Map<number, LevelPatch[]>();
    for (const patch of patches) {
      const last = Math.min(bottom, patch.row + patch.cells.length / patch.columns - 1);
      for (let row = Math.max(top, Math.ceil(patch.row / stride) * stride); row <= last; row += stride) {
        if (!rows.get(row)?.push(patch)) rows.set(row, [patch]);
      }
    }
    for (const [row, inRow] of [...rows].sort(([a], [b]) => (isUpward ? b - a : a - b))) {
      for (const patch of inRow) {
        const first = Math.max(left, Math.ceil(patch.column / stride) * stride);
        const last = Math.min(right, Math.floor((patch.column + patch.columns - 1) / stride) * stride);
        const start = (row - patch.row) * patch.columns - patch.column;
        for (let step = 0; step <= last - first; step += stride) {
          const column = isLeftward ? last - step : first + step;
          const cell = patch.cells[start + column];
          if (cell > 0)
            quads.addStamp(palette[cell - 1], column * cellWidth - area.x, row * cellHeight - area.y, stride);
        }
      }
    }
  }
}

/** The first and the last multiple of `stride` whose square reaches into a length of cells. */
function span(start: number, length: number, stride: number): [number, number] {
  return [Math.floor(start / stride) * stride, Math.floor((start + length) / stride) * stride];
}
