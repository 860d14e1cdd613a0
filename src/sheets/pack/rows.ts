import { SheetError } from '../sheet-error.js';
import type { Layout } from './cut.js';
import { colourDistance, type Drawing, forEachVisible, isBlank, sizeName } from './drawing.js';
import type { Animation } from './take.js';
import { roleOf } from './words.js';

const MOST_FACINGS = 8;

/** Refuses grids whose rows seem to be facings, since no pixel tells north from south. Returns a note on the others. */
export function questionRows(animations: readonly Animation[], layout: Layout): string[] {
  const grids = animations.flatMap(({ name, files: [file], frames, columns }) =>
    columns && roleOf(name) ? { file, frames, columns, rows: frames.length / columns } : [],
  );
  const isAlike = grids.length > 1 && grids.every(({ rows }) => rows === grids[0].rows && rows > 2);
  return grids.flatMap(({ file, frames, columns, rows }) => {
    const cell = sizeName(frames[0]);
    const found = `${Math.ceil(rows)} rows of ${columns} cells of ${cell}`;
    if (layout.rows)
      throw new SheetError(
        file,
        `it has ${found}, but --rows names ${layout.rows.length}. Name each row's facing`,
      );
    const isFaced = rows % 1 === 0 && rows <= MOST_FACINGS && (isAlike || hasMirroredRows(frames, columns));
    if (isFaced && !layout.grid) {
      throw new SheetError(
        file,
        `it has ${found}, which look like one for each facing. Name them from the top, as in --rows s,w,e,n. ` +
          `If they are one animation, say --grid ${cell}`,
      );
    }
    const note = `${file} has ${found}, taken for one animation. This is a guess: --rows names a facing for each`;
    return isFaced || !layout.grid ? note : [];
  });
}

function hasMirroredRows(frames: readonly Drawing[], columns: number): boolean {
  const mirrors = (a: Drawing, b: Drawing): boolean =>
    !isBlank(a) && mismatch(a, b, true) * 2 < mismatch(a, b, false);
  for (let a = 0; a < frames.length; a += columns) {
    for (let b = a + columns; b < frames.length; b += columns)
      if ([0, columns >> 1].every((step) => mirrors(frames[a + step], frames[b + step]))) return true;
  }
  return false;
}

/** How unlike two pictures are, with their left edges together. */
function mismatch(a: Drawing, b: Drawing, mirrored: boolean): number {
  let sum = 0;
  forEachVisible(a, (x, y, at) => {
    const column = mirrored ? b.art.width - 1 - (x - a.offset.x) : x - a.offset.x;
    const other = ((y - b.offset.y) * b.art.width + column) * 4;
    const isThere = column >= 0 && column < b.art.width && b.art.data[other + 3] > 0;
    sum += isThere ? colourDistance(a.art.data, at, b.art.data, other) : 255;
  });
  return sum;
}
