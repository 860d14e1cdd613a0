import type { TilesShape } from './obstacle.js';

const DOT = 46;
const SPACE = 32;

export function tileSize({ size }: TilesShape): Readonly<{ width: number; height: number }> {
  return typeof size === 'number' ? { width: size, height: size } : size;
}

/** Covers the solid tiles with rectangles: each is a run down a column, as wide as that same run repeats. */
export function forEachBlock(
  rows: readonly string[],
  visit: (left: number, top: number, right: number, bottom: number) => void,
): void {
  const width = rows[0]?.length ?? 0;
  const isSolid = (column: number, row: number): boolean => {
    if (column < 0 || column >= width || row < 0 || row >= rows.length) return false;
    const code = rows[row].charCodeAt(column);
    return code !== DOT && code !== SPACE;
  };
  const isRun = (column: number, top: number, bottom: number): boolean => {
    for (let row = top; row < bottom; row++) if (!isSolid(column, row)) return false;
    return !isSolid(column, top - 1) && !isSolid(column, bottom);
  };
  for (let left = 0; left < width; left++) {
    for (let top = 0; top < rows.length; top++) {
      if (!isSolid(left, top)) continue;
      let bottom = top + 1;
      while (isSolid(left, bottom)) bottom++;
      if (!isRun(left - 1, top, bottom)) {
        let right = left + 1;
        while (isRun(right, top, bottom)) right++;
        visit(left, top, right, bottom);
      }
      top = bottom;
    }
  }
}
