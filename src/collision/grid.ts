import type { Bodies } from './bodies.js';
import type { IndexList } from './index-list.js';

/** An upright box to search, by its centre and how far it reaches from there. */
export class Region {
  x = 0;
  y = 0;
  reachX = 0;
  reachY = 0;
}

/** A body pairs with at most this many others, so that a heap of bodies on one spot costs linear time and memory. */
export const MOST_PAIRS = 48;

/** Cells are a little over size, so that rounding loses no pair and no round spacing falls in step with the table. */
const CELL_SLACK = 1.0137;
const SMALLEST_REACH = 1e-6;
/** With more cells than this for each body, the grid wraps round a smaller table. */
const CELLS_PER_BODY = 6;

/**
 * A uniform hashed grid for bodies of like size. Each is filed once, by its centre, in cells as large as the
 * largest. A cell's bucket is `row * stride + column`, wrapped, and entries are sorted by bucket: so cells side
 * by side are one run of entries, any extent fits, and memory follows the number of bodies.
 */
export class Grid {
  count = 0;
  /** Cells to a unit of length. */
  scaleX = 0;
  scaleY = 0;

  // The entries, in bucket order.
  body = new Int32Array(0);
  x = new Float64Array(0);
  y = new Float64Array(0);
  reachX = new Float64Array(0);
  reachY = new Float64Array(0);
  #bucket = new Int32Array(0);

  /** Each bucket's first entry. */
  #starts = new Int32Array(0);
  #unsortedBucket = new Int32Array(0);
  #mask = 0;
  #stride = 0;

  // The first and last occupied column and row.
  #left = 0;
  #right = 0;
  #top = 0;
  #bottom = 0;

  /** Files the bodies listed in `members`, from index `from` up to `to`. */
  build(bodies: Bodies, members: Int32Array, from: number, to: number): void {
    this.count = to - from;
    this.#measure(bodies, members, from);
    this.#sizeTable();
    this.#countBuckets(bodies, members, from);
    this.#sumCounts();
    this.#fileEntries(bodies, members, from);
    this.#repeatFirstBuckets();
  }

  /** Appends, two items a pair, the bodies whose bounding boxes overlap. */
  findPairs(pairs: IndexList): void {
    const { count, body, x, y, reachX, reachY } = this;
    const bucket = this.#bucket;
    const starts = this.#starts;
    const mask = this.#mask;
    const toRowBelow = this.#stride - 1;
    for (let entry = 0; entry < count; entry++) {
      const items = pairs.reserve(2 * MOST_PAIRS);
      let length = pairs.count;
      const limit = length + 2 * MOST_PAIRS;
      const own = body[entry];
      const ownX = x[entry];
      const ownY = y[entry];
      const ownReachX = reachX[entry];
      const ownReachY = reachY[entry];

      // Half the neighbourhood is enough: the rest of this cell with the next, then the three below.
      const below = (bucket[entry] + toRowBelow) & mask;
      const inRow = starts[bucket[entry] + 2] - entry - 1;
      const skip = starts[below] - entry - 1 - inRow;
      const candidates = inRow + starts[below + 3] - starts[below];
      for (let step = 0; step < candidates && length < limit; step++) {
        const other = entry + 1 + step + (skip & -Number(step >= inRow));
        // Always write, and keep by arithmetic: no branch to mispredict.
        items[length] = own;
        items[length + 1] = body[other];
        length +=
          2 *
          (Number(Math.abs(x[other] - ownX) < reachX[other] + ownReachX) &
            Number(Math.abs(y[other] - ownY) < reachY[other] + ownReachY));
      }
      pairs.count = length;
    }
  }

  /** Appends, once each, the bodies whose bounding boxes meet `region`. */
  search(region: Region, found: IndexList): void {
    const { count, scaleX, scaleY } = this;
    // A body's centre is at most half a cell from its edge.
    const left = Math.max(this.#left, Math.floor((region.x - region.reachX) * scaleX - 0.5));
    const right = Math.min(this.#right, Math.floor((region.x + region.reachX) * scaleX + 0.5));
    const top = Math.max(this.#top, Math.floor((region.y - region.reachY) * scaleY - 0.5));
    const bottom = Math.min(this.#bottom, Math.floor((region.y + region.reachY) * scaleY + 0.5));
    if (left > right || top > bottom) return;

    found.reserve(count + 1);
    const starts = this.#starts;
    const stride = this.#stride;
    const buckets = this.#mask + 1;
    const columns = right - left + 1;
    const span = (bottom - top) * stride + columns;
    if (!(span < buckets)) {
      this.#searchRun(region, 0, count, found);
      return;
    }
    // Rows wider than the stride run into each other, and are read as one.
    const runLength = (columns < stride ? columns : span) | 0;
    const origin = Math.imul(top, stride) + (left | 0);
    for (let offset = 0; offset + runLength <= span; offset += stride) {
      const first = (origin + offset) & this.#mask;
      const end = first + runLength;
      this.#searchRun(region, starts[first], starts[Math.min(end, buckets)], found);
      if (end > buckets) this.#searchRun(region, 0, starts[end - buckets], found);
    }
  }

  #searchRun(region: Region, from: number, to: number, found: IndexList): void {
    const { body, x, y, reachX, reachY } = this;
    const { items } = found;
    let length = found.count;
    for (let entry = from; entry < to; entry++) {
      items[length] = body[entry];
      length +=
        Number(Math.abs(x[entry] - region.x) <= reachX[entry] + region.reachX) &
        Number(Math.abs(y[entry] - region.y) <= reachY[entry] + region.reachY);
    }
    found.count = length;
  }

  #measure({ x, y, halfWidth, halfHeight, radius }: Bodies, members: Int32Array, from: number): void {
    let reachX = SMALLEST_REACH;
    let reachY = SMALLEST_REACH;
    let left = x[members[from]];
    let top = y[members[from]];
    let right = left;
    let bottom = top;
    for (let index = 0; index < this.count; index++) {
      const body = members[from + index];
      if (halfWidth[body] + radius[body] > reachX) reachX = halfWidth[body] + radius[body];
      if (halfHeight[body] + radius[body] > reachY) reachY = halfHeight[body] + radius[body];
      if (x[body] < left) left = x[body];
      if (x[body] > right) right = x[body];
      if (y[body] < top) top = y[body];
      if (y[body] > bottom) bottom = y[body];
    }
    this.scaleX = 1 / (2 * reachX * CELL_SLACK);
    this.scaleY = 1 / (2 * reachY * CELL_SLACK);
    this.#left = Math.floor(left * this.scaleX);
    this.#right = Math.floor(right * this.scaleX);
    this.#top = Math.floor(top * this.scaleY);
    this.#bottom = Math.floor(bottom * this.scaleY);
  }

  #sizeTable(): void {
    // A rim of empty cells keeps the end of one row from neighbouring the start of the next.
    const columns = this.#right - this.#left + 3;
    const cells = columns * (this.#bottom - this.#top + 3);
    let buckets = 64;
    while (buckets < cells && buckets < this.count * CELLS_PER_BODY) buckets *= 2;
    this.#mask = buckets - 1;
    this.#stride = cells <= buckets ? columns | 0 : Math.sqrt(buckets) | 1;
    if (this.#starts.length < buckets + 3) this.#starts = new Int32Array(buckets + 3);
    if (this.#bucket.length < this.count) this.#allocateEntries(Math.ceil(this.count * 1.25) + 16);
  }

  #allocateEntries(capacity: number): void {
    this.#unsortedBucket = new Int32Array(capacity);
    this.#bucket = new Int32Array(capacity);
    // Every entry may be repeated past the end.
    this.body = new Int32Array(2 * capacity);
    this.x = new Float64Array(2 * capacity);
    this.y = new Float64Array(2 * capacity);
    this.reachX = new Float64Array(2 * capacity);
    this.reachY = new Float64Array(2 * capacity);
  }

  #countBuckets({ x, y }: Bodies, members: Int32Array, from: number): void {
    const { count, scaleX, scaleY } = this;
    const mask = this.#mask;
    const stride = this.#stride;
    const counts = this.#starts.fill(0, 0, mask + 2);
    const unsortedBucket = this.#unsortedBucket;
    for (let index = 0; index < count; index++) {
      const body = members[from + index];
      const column = Math.floor(x[body] * scaleX) | 0;
      const bucket = (Math.imul(Math.floor(y[body] * scaleY), stride) + column) & mask;
      unsortedBucket[index] = bucket;
      counts[bucket]++;
    }
  }

  /** Turns each bucket's count into its end. Filing then walks it back to its start. */
  #sumCounts(): void {
    const starts = this.#starts;
    const buckets = this.#mask + 1;
    let total = 0;
    for (let bucket = 0; bucket <= buckets; bucket++) starts[bucket] = total = (total + starts[bucket]) | 0;
  }

  #fileEntries(bodies: Bodies, members: Int32Array, from: number): void {
    const { body, x, y, reachX, reachY } = this;
    const { x: bodyX, y: bodyY, halfWidth, halfHeight, radius } = bodies;
    const starts = this.#starts;
    const bucket = this.#bucket;
    const unsortedBucket = this.#unsortedBucket;
    for (let index = this.count - 1; index >= 0; index--) {
      const member = members[from + index];
      const entry = --starts[unsortedBucket[index]];
      bucket[entry] = unsortedBucket[index];
      body[entry] = member;
      x[entry] = bodyX[member];
      y[entry] = bodyY[member];
      reachX[entry] = halfWidth[member] + radius[member];
      reachY[entry] = halfHeight[member] + radius[member];
    }
  }

  /** Copies the first two buckets past the last, so that `findPairs` never has to wrap a run. */
  #repeatFirstBuckets(): void {
    const { count, body, x, y, reachX, reachY } = this;
    const starts = this.#starts;
    starts[this.#mask + 2] = count + starts[1];
    starts[this.#mask + 3] = count + starts[2];
    for (let entry = 0; entry < starts[2]; entry++) {
      body[count + entry] = body[entry];
      x[count + entry] = x[entry];
      y[count + entry] = y[entry];
      reachX[count + entry] = reachX[entry];
      reachY[count + entry] = reachY[entry];
    }
  }
}
