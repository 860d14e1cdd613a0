import * as fields from './fields.js';
import type { RoundedBox } from './mask.js';
import { BUCKETS_PER_BODY, FEWEST_BUCKETS, MOST_GRIDS, shared, type Store } from './records.js';

const X = fields.X;
const Y = fields.Y;
const REACH_X = fields.REACH_X;
const REACH_Y = fields.REACH_Y;
const INVERSE_MASS = fields.INVERSE_MASS;
const SIZE = fields.SIZE;
const scratch = shared;

/** A grid takes bodies of up to this many times its mean size. Larger ones go to the next. */
const SIZE_SPREAD = 2;
/** A cell's side, in reaches of the largest body: two, the skin, and an odd bit that no round spacing keeps step with. */
const CELL = 2.0937;

/**
 * A uniform hashed grid for bodies of like size. Each is filed once, by its centre, in cells as large as the
 * largest. A cell's bucket is `row * stride + column`, wrapped: so cells side by side are one run of entries,
 * any extent fits, and memory follows the number of bodies.
 */
export class Grid {
  immovable = false;
  /** Its range of the store's entries. */
  from = 0;
  to = 0;
  /** Its range of the store's buckets is `base` to `base + mask`. */
  base = 0;
  mask = 0;
  stride = 0;
  /** Cells to a unit of length. */
  scaleX = 0;
  scaleY = 0;
  // The occupied cells: the first column and row, and the last counted from there.
  #left = 0;
  #top = 0;
  #lastColumn = 0;
  #lastRow = 0;

  /** Files the smallest of the workspace's members, from `from` up to at most `to`. */
  build(from: number, to: number, base: number, takeAll: boolean): void {
    this.from = from;
    this.to = to;
    this.base = base;
    this.#takeSmallest(takeAll);
    // A rim of empty cells keeps the end of one row from neighbouring the start of the next.
    const columns = this.#lastColumn + 3;
    const cells = columns * (this.#lastRow + 3);
    let buckets = FEWEST_BUCKETS;
    while (buckets < cells && 2 * buckets <= (this.to - from) * BUCKETS_PER_BODY) buckets *= 2;
    this.mask = buckets - 1;
    this.stride = cells <= buckets ? columns | 0 : Math.sqrt(buckets) | 1;
    this.#sort();
  }

  /** Writes to `found`, from `length` on, the bodies whose bounding boxes meet that of `area`. Returns the new length. */
  search({ records, entries, starts }: Store, area: RoundedBox, found: number[], length: number): number {
    const { scaleX, scaleY, stride, base, mask } = this;
    const { x, y } = area;
    const reachX = area.halfWidth + area.radius;
    const reachY = area.halfHeight + area.radius;
    // A body's centre is at most half a cell from its edge.
    const left = Math.max(0, Math.floor((x - reachX) * scaleX - 0.5) - this.#left);
    const top = Math.max(0, Math.floor((y - reachY) * scaleY - 0.5) - this.#top);
    const columns =
      Math.min(this.#lastColumn, Math.floor((x + reachX) * scaleX + 0.5) - this.#left) - left + 1;
    const moreRows = Math.min(this.#lastRow, Math.floor((y + reachY) * scaleY + 0.5) - this.#top) - top;
    if (columns < 1 || moreRows < 0) return length;

    // Rows that overlap in the table are read as one run, and no bucket twice.
    const span = moreRows * stride + columns;
    const reach = (span <= mask ? span : mask + 1) | 0;
    const run = columns < stride && span <= mask ? columns | 0 : reach;
    const origin = Math.imul(top, stride) + (left | 0) + 1;
    for (let offset = 0; offset + run <= reach; offset += stride) {
      // A run that passes the table's end goes on at its start.
      for (let first = (origin + offset) & mask, end = first + run; end > 0; first = 0, end -= mask + 1) {
        const last = starts[base + Math.min(end, mask + 1)];
        for (let entry = starts[base + first]; entry < last; entry++) {
          // Always write, and keep by arithmetic: no branch to mispredict.
          const body = (found[length] = entries[entry]);
          length +=
            +(Math.abs(records[body + X] - x) <= records[body + REACH_X] + reachX) &
            +(Math.abs(records[body + Y] - y) <= records[body + REACH_Y] + reachY);
        }
      }
    }
    return length;
  }

  /** Writes the grid where the kernel reads it. False if its cells lie too far out to count in 32 bits, as that does. */
  lend(level: number): boolean {
    const { lent, lentWhole } = scratch.workspace;
    let at = level * 10;
    lent[at++] = this.scaleX;
    lent[at++] = this.scaleY;
    lent[at++] = this.#left;
    lent[at++] = this.#top;
    lent[at++] = this.#lastColumn;
    lent[at++] = this.#lastRow;
    at *= 2;
    lentWhole[at++] = this.from;
    lentWhole[at++] = this.to;
    lentWhole[at++] = this.base;
    lentWhole[at++] = this.mask;
    lentWhole[at] = this.stride;
    return Math.abs(this.#left) + Math.abs(this.#top) + this.#lastColumn + this.#lastRow < 1e9;
  }

  /** Narrows the range to its band of smallest members, and fits the cells to them. */
  #takeSmallest(takeAll: boolean): void {
    const { records, members } = scratch.workspace;
    const { from } = this;
    // The mean is taken again after each cut, since one huge wall inflates it.
    for (let limit = Infinity, largest = Infinity; largest >= limit;) {
      let kept = from;
      let total = (largest = 0);
      let widest = 1e-6;
      let tallest = widest;
      let left = Infinity;
      let top = left;
      let right = -left;
      let bottom = right;
      for (let index = from, { to } = this; index < to; index++) {
        const body = members[index];
        const x = records[body + X];
        const y = records[body + Y];
        const reachX = records[body + REACH_X];
        const reachY = records[body + REACH_Y];
        const size = reachX + reachY;
        if (size >= limit) continue;
        members[index] = members[kept];
        members[kept++] = body;
        total += size;
        if (size > largest) largest = size;
        if (reachX > widest) widest = reachX;
        if (reachY > tallest) tallest = reachY;
        if (x < left) left = x;
        if (x > right) right = x;
        if (y < top) top = y;
        if (y > bottom) bottom = y;
      }
      this.to = kept;
      limit = takeAll ? Infinity : (SIZE_SPREAD * total) / (kept - from) + 1e-6;
      this.scaleX = 1 / (widest * CELL);
      this.scaleY = 1 / (tallest * CELL);
      this.#left = Math.floor(left * this.scaleX);
      this.#top = Math.floor(top * this.scaleY);
      this.#lastColumn = Math.floor(right * this.scaleX) - this.#left;
      this.#lastRow = Math.floor(bottom * this.scaleY) - this.#top;
    }
  }

  /** A counting sort of the members by bucket. */
  #sort(): void {
    const { records, members, buckets, starts, entries } = scratch.workspace;
    const { from, to, scaleX, scaleY, stride, base, mask } = this;
    const shift = (1 - Math.imul(this.#top, stride) - (this.#left | 0)) & mask;
    starts.fill(0, base, base + mask + 2);
    for (let index = from; index < to; index++) {
      const body = members[index];
      const cell =
        Math.imul(Math.floor(records[body + Y] * scaleY), stride) +
        (Math.floor(records[body + X] * scaleX) | 0);
      starts[(buckets[body >> 3] = base + ((cell + shift) & mask))]++;
    }
    // Each count becomes its bucket's end, and filing walks that back to its start.
    for (let bucket = base, total = from; bucket < base + mask + 2; bucket++) {
      starts[bucket] = total = (total + starts[bucket]) | 0;
    }
    for (let index = from; index < to; index++) {
      const body = members[index];
      entries[--starts[buckets[body >> 3]]] = body;
    }
  }
}

/** Files the workspace's first `count` bodies: a grid for each band of sizes, the movable bodies' first. */
export function fileBodies(grids: Grid[], count: number): void {
  const { records, members } = scratch.workspace;
  let movableEnd = 0;
  let immovableStart = count;
  for (let body = 0; body < count * SIZE; body += SIZE) {
    if (records[body + INVERSE_MASS] > 0) members[movableEnd++] = body;
    else if (records[body + INVERSE_MASS] === 0) members[--immovableStart] = body;
  }
  for (let level = 0, from = 0, base = 0; ; level++) {
    const immovable = from >= movableEnd;
    if (immovable) from = Math.max(from, immovableStart);
    if (from === count) {
      grids.length = level;
      return;
    }
    const grid = (grids[level] ??= new Grid());
    grid.immovable = immovable;
    grid.build(from, immovable ? count : movableEnd, base, level >= MOST_GRIDS - 1);
    from = grid.to;
    base += grid.mask + 2;
  }
}
