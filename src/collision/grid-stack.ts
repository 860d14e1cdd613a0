import type { Bodies } from './bodies.js';
import { Grid, Region } from './grid.js';
import { IndexList } from './index-list.js';

/** A grid takes bodies of up to this many times its mean size. Larger ones go to the next. */
const SIZE_SPREAD = 2;

/** Finds bodies of any mix of sizes by place: one grid for each band of sizes, smallest first. */
export class GridStack {
  /** Only the first `depth` are in use. */
  readonly grids: Grid[] = [];
  depth = 0;
  /** Fill this, then call `build`, which reorders it. */
  readonly members = new IndexList();

  build(bodies: Bodies): void {
    const { items, count } = this.members;
    this.depth = 0;
    for (let from = 0; from < count; this.depth++) {
      const to = gatherSmallest(bodies, items, from, count);
      if (this.depth === this.grids.length) this.grids.push(new Grid());
      this.grids[this.depth].build(bodies, items, from, to);
      from = to;
    }
  }

  /** Appends, once each, the bodies whose bounding boxes meet `region`. */
  search(region: Region, found: IndexList): void {
    for (let level = 0; level < this.depth; level++) this.grids[level].search(region, found);
  }
}

/** Moves the band of smallest bodies to the front of the range, and returns where it ends. */
function gatherSmallest(bodies: Bodies, members: Int32Array, from: number, to: number): number {
  const { halfWidth, halfHeight, radius } = bodies;
  // The mean is taken again after each cut, since one huge wall inflates it.
  for (let end = to, limit = Infinity; ;) {
    let kept = from;
    let total = 0;
    let largest = 0;
    for (let index = from; index < end; index++) {
      const body = members[index];
      const size = halfWidth[body] + halfHeight[body] + 2 * radius[body];
      if (size > limit) continue;
      members[index] = members[kept];
      members[kept++] = body;
      total += size;
      if (size > largest) largest = size;
    }
    limit = (SIZE_SPREAD * total) / (kept - from);
    if (!(largest > limit)) return kept;
    end = kept;
  }
}

/** Files the solid bodies in two stacks, by whether they can move. */
export function fileBodies(bodies: Bodies, movable: GridStack, immovable: GridStack): void {
  const { count, solid, inverseMass } = bodies;
  movable.members.count = immovable.members.count = 0;
  const movableItems = movable.members.reserve(count);
  const immovableItems = immovable.members.reserve(count);
  let movables = 0;
  let immovables = 0;
  for (let body = 0; body < count; body++) {
    if (solid[body] === 0) continue;
    if (inverseMass[body] > 0) movableItems[movables++] = body;
    else immovableItems[immovables++] = body;
  }
  movable.members.count = movables;
  immovable.members.count = immovables;
  movable.build(bodies);
  immovable.build(bodies);
}

/** A search costs about as much as reading this many cells. */
const SEARCH_COST = 12;

const region = new Region();
const found = new IndexList();

/**
 * Calls `meet` for each body of `a` and each of `b` whose bounding boxes come within `margin` cells (of `a`)
 * of each other. Each body of one grid searches the other, whichever way round is less work.
 */
export function joinGrids(a: Grid, b: Grid, margin: number, meet: (ofA: number, ofB: number) => void): void {
  const workFromA = a.count * (SEARCH_COST + (1 + b.scaleX / a.scaleX) * (1 + b.scaleY / a.scaleY));
  const workFromB = b.count * (SEARCH_COST + (1 + a.scaleX / b.scaleX) * (1 + a.scaleY / b.scaleY));
  const fromA = workFromA < workFromB;
  const seekers = fromA ? a : b;
  const gap = margin / Math.max(a.scaleX, a.scaleY);
  for (let entry = 0; entry < seekers.count; entry++) {
    region.x = seekers.x[entry];
    region.y = seekers.y[entry];
    region.reachX = seekers.reachX[entry] + gap;
    region.reachY = seekers.reachY[entry] + gap;
    found.count = 0;
    (fromA ? b : a).search(region, found);
    const seeker = seekers.body[entry];
    for (let index = 0; index < found.count; index++) {
      if (fromA) meet(seeker, found.items[index]);
      else meet(found.items[index], seeker);
    }
  }
}
