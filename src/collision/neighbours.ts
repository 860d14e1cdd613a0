import { Contact, findContact, seenFrom } from './contact.js';
import { type Grid, SKIN } from './grid.js';
import { RoundedBox } from './mask.js';
import { readRecord, RECORD, shared } from './records.js';

const { X, Y, REACH_X, REACH_Y } = RECORD;
const scratch = shared;

/** A search costs about as much as reading this many cells. */
const SEARCH_COST = 16;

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

/** Lists the pairs within one grid. */
export function pairWithin(grid: Grid, list: PairList): void {
  pairRuns(grid, listRuns(grid, list), list);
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

/**
 * Lists the runs of entries to try each body against, and returns how many tries they make. Half the neighbourhood
 * is enough: the rest of the body's own cell with the next, and the three cells below. A run is three numbers: the
 * body, what to add to the count of tries to get an entry, and the count at which the run ends.
 */
function listRuns(grid: Grid, list: PairList): number {
  const { starts, entries, buckets, runs } = scratch.workspace;
  const { from, to, base, mask, stride } = grid;
  let run = 0;
  let tries = 0;
  for (let entry = from; entry < to; entry++) {
    const body = entries[entry];
    const bucket = buckets[body >> 3];
    const below = base + ((bucket - base + stride - 1) & mask);
    if (bucket + 2 > base + mask || below + 2 > base + mask) {
      // These runs would wrap round the end of the table. A pair that is listed twice does no harm.
      pairBySearch(body, 0, grid, list);
      continue;
    }
    const beside = starts[bucket + 2] - entry - 1;
    const beneath = starts[below + 3] - starts[below];
    // An empty run is written too, and then overwritten.
    runs[run] = body;
    runs[run + 1] = entry + 1 - tries;
    runs[run + 2] = tries += beside;
    run += 3 * +(beside > 0);
    runs[run] = body;
    runs[run + 1] = starts[below] - tries;
    runs[run + 2] = tries += beneath;
    run += 3 * +(beneath > 0);
  }
  return tries;
}

/** One flat loop over all the runs: a loop for each would end in a mispredicted branch. */
function pairRuns(grid: Grid, tries: number, list: PairList): void {
  const { records, entries, runs, pairs } = scratch.workspace;
  const skin = SKIN / Math.max(grid.scaleX, grid.scaleY);
  const { limit } = list;
  let { end } = list;
  for (let tried = 0, run = 0; tried < tries && end < limit; run += 3 * +(++tried === runs[run + 2])) {
    const a = (pairs[end] = runs[run]);
    const b = (pairs[end + 1] = entries[runs[run + 1] + tried]);
    const gapX = Math.abs(records[b + X] - records[a + X]) - records[a + REACH_X] - records[b + REACH_X];
    const gapY = Math.abs(records[b + Y] - records[a + Y]) - records[a + REACH_Y] - records[b + REACH_Y];
    end += (+(gapX < skin) & +(gapY < skin)) << 1;
  }
  list.end = end;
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
