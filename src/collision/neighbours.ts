import { Contact, findContact, seenFrom } from './contact.js';
import { REACH_X, REACH_Y, X, Y } from './fields.js';
import type { Grid } from './grid.js';
import { RoundedBox } from './mask.js';
import { readRecord, shared } from './records.js';
import { SEARCH_COST, SKIN } from './tuning.js';

const scratch = shared;

const own = new RoundedBox();
const sum = new RoundedBox();
const contact = new Contact();
const found: number[] = [];

/** The list of bodies that may touch, two items a pair, in the workspace's `pairs`. */
export type PairList = {
  end: number;
  /** The list is full at this length. */
  limit: number;
  /** Bodies of different grids are listed when they are this near. */
  margin: number;
};

/** The contact between two bodies in the workspace. Valid until the next call. */
export function contactOf(a: number, b: number): Contact {
  const { records } = scratch.workspace;
  findContact(seenFrom(readRecord(records, a, own), readRecord(records, b, sum)), contact);
  return contact;
}

/**
 * Lists the pairs within one grid. Half of a body's neighbourhood is enough: the rest of its own cell with the next,
 * and the three cells below.
 */
export function pairWithin(grid: Grid, list: PairList): void {
  const { starts, entries, buckets } = scratch.workspace;
  const { from, to, base, mask, stride } = grid;
  // First those whose neighbourhood wraps round the end of the table. A pair that is listed twice does no harm.
  for (let pass = 0; pass < 2; pass++) {
    for (let entry = from; entry < to; entry++) {
      const bucket = buckets[entries[entry] >> 3];
      const below = base + ((bucket - base + stride - 1) & mask);
      const wraps = Math.max(bucket, below) + 2 > base + mask;
      if (wraps && pass === 0) pairBySearch(entries[entry], 0, grid, list);
      if (!wraps && pass === 1) {
        pairWithRun(entries[entry], entry + 1, starts[bucket + 2], grid, list);
        pairWithRun(entries[entry], starts[below], starts[below + 3], grid, list);
      }
    }
  }
}

/** Lists the pairs of a body of `a`, first, and one of `b`. One grid searches the other, whichever is less work. */
export function pairAcross(a: Grid, b: Grid, list: PairList): void {
  const cells = (b.scaleX * b.scaleY) / (a.scaleX * a.scaleY);
  const bSeeks = (a.to - a.from) * (SEARCH_COST + cells) > (b.to - b.from) * (SEARCH_COST + 1 / cells);
  const { from, to } = bSeeks ? b : a;
  for (let entry = from; entry < to; entry++) {
    pairBySearch(scratch.workspace.entries[entry], +bSeeks, bSeeks ? a : b, list);
  }
}

function pairWithRun(a: number, from: number, to: number, grid: Grid, list: PairList): void {
  const { records, entries, pairs } = scratch.workspace;
  const skin = SKIN / Math.max(grid.scaleX, grid.scaleY);
  for (let entry = from; entry < to && list.end < list.limit; entry++) {
    pairs[list.end] = a;
    const b = (pairs[list.end + 1] = entries[entry]);
    const gapX = Math.abs(records[b + X] - records[a + X]) - records[a + REACH_X] - records[b + REACH_X];
    const gapY = Math.abs(records[b + Y] - records[a + Y]) - records[a + REACH_Y] - records[b + REACH_Y];
    list.end += 2 * (+(gapX < skin) & +(gapY < skin));
  }
}

/** `place` is the seeker's in each pair: 0 or 1. */
function pairBySearch(seeker: number, place: number, grid: Grid, list: PairList): void {
  const { records, pairs } = scratch.workspace;
  if (list.end >= list.limit) return;
  readRecord(records, seeker, own).radius += list.margin;
  const count = grid.search(scratch.workspace, own, found, 0);
  for (let index = 0; index < count && list.end < list.limit; index++) {
    pairs[list.end + place] = seeker;
    pairs[list.end + 1 - place] = found[index];
    list.end += 2 * +(found[index] !== seeker && contactOf(seeker, found[index]).depth > -list.margin);
  }
}
