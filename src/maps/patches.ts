import type { DraftCells, PlacedTile } from './draft.js';
import type { LevelGrid } from './level.js';

/** The cells of a grid, where `held` says what each entry of its palette is. */
export function cellsOf(
  { cellWidth, cellHeight, patches }: LevelGrid,
  held: readonly PlacedTile[],
): DraftCells {
  return {
    width: cellWidth,
    height: cellHeight,
    forEach(visit) {
      for (const { column, row, columns, cells } of patches) {
        for (let at = 0; at < cells.length; at++) {
          if (cells[at] > 0)
            visit(column + (at % columns), row + Math.floor(at / columns), held[cells[at] - 1]);
        }
      }
    },
  };
}
