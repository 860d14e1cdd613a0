import { SEARCH_COST, SKIN } from '../src/collision/tuning';
import { contactOf } from './contact';
import { buckets, entries, HEIGHTS, members, pairs, starts, WIDTHS, XS, YS } from './workspace';
import { Grid } from './grid';
import { Body } from './records';
import { both, minus, onBothAxes, plus, scaled, times, toIntegers, xOf, yOf } from './vector';

/** Pairs wait for their exact test until there are this many. */
const MOST_CANDIDATES = 256;
/** A sketch's steps to a cell. */
const STEPS = 256.0;
/** In steps: half the skin, and more than all roundings. */
const SKETCH_MARGIN = (SKIN * STEPS) / 2 + 1.5;
/** In place of a bucket. */
const SEARCHED = -1;

export let listEnd = 0;
export let listLimit = 0;
export let margin = 0.0;

export function startList(limit: i32, wallMargin: f64): void {
  listEnd = 0;
  listLimit = limit;
  margin = wallMargin;
}

export function shortenList(end: i32): void {
  listEnd = end;
}

/**
 * Lists the pairs that the TypeScript lists, in its order, by a quicker way. Each body is sketched in four numbers
 * of 16 bits, which wrap round, so that one instruction tries eight neighbours. Only those that pass are tried exactly.
 */
export function pairWithin(grid: Grid): void {
  const to = grid.to;
  const scale = scaled(grid.scale, STEPS);
  for (let entry = grid.from; entry < to; entry++) {
    const body = entries.bodyAt(entry);
    const place = toIntegers(times(body.position, scale));
    const reach = toIntegers(plus(times(body.reach, scale), both(SKETCH_MARGIN)));
    v128.store16_lane(2 * entry, place, 0, XS);
    v128.store16_lane(2 * entry, place, 4, YS);
    v128.store16_lane(2 * entry, reach, 0, WIDTHS);
    v128.store16_lane(2 * entry, reach, 4, HEIGHTS);
    const bucket = buckets[body.id >> 3] - grid.base;
    if (max(bucket, (bucket + grid.stride - 1) & grid.mask) + 2 <= grid.mask) continue;
    buckets[body.id >> 3] = SEARCHED;
    pairBySearch(body, 0, grid);
  }

  for (let entry = grid.from; entry < to && listEnd < listLimit;) {
    let queued = 0;
    for (; entry < to && queued < 2 * MOST_CANDIDATES; entry++) {
      const bucket = buckets[entries[entry] >> 3];
      if (bucket === SEARCHED) continue;
      let below = grid.base + ((bucket - grid.base + grid.stride - 1) & grid.mask);
      const x = v128.load16_splat(2 * entry, XS);
      const y = v128.load16_splat(2 * entry, YS);
      const width = v128.load16_splat(2 * entry, WIDTHS);
      const height = v128.load16_splat(2 * entry, HEIGHTS);
      // The rest of its own cell with the next, and then the three cells below.
      for (let first = entry + 1, end = starts[bucket + 2]; ;) {
        const near = v128.and(
          meets(v128.load(2 * first, XS), v128.load(2 * first, WIDTHS), x, width),
          meets(v128.load(2 * first, YS), v128.load(2 * first, HEIGHTS), y, height),
        );
        let lanes = i16x8.bitmask(near) & ((1 << min(end - first, 8)) - 1);
        let at = members.addressOf(queued);
        queued += 2 * popcnt(lanes);
        // Two are written whether they are there or not: a loop for each would end in a mispredicted branch.
        do {
          store<i32>(at, entry);
          store<i32>(at, first + ctz(lanes), 4);
          lanes &= lanes - 1;
          store<i32>(at, entry, 8);
          store<i32>(at, first + ctz(lanes), 12);
          lanes &= lanes - 1;
          at += 16;
        } while (lanes);
        first += 8;
        if (first < end) continue;
        if (below === SEARCHED) break;
        first = starts[below];
        end = starts[below + 3];
        below = SEARCHED;
      }
    }
    pairCandidates(grid, queued);
  }
}

function meets(places: v128, reaches: v128, place: v128, reach: v128): v128 {
  return i16x8.gt_s(i16x8.add(reaches, reach), i16x8.abs(i16x8.sub(places, place)));
}

function pairCandidates(grid: Grid, queued: i32): void {
  const skin = both(SKIN / grid.finestScale);
  let end = listEnd;
  for (let index = 0, limit = listLimit; index < queued && end < limit; index += 2) {
    const a = entries.bodyAt(members[index]);
    const b = entries.bodyAt(members[index + 1]);
    pairs[end] = a.id;
    pairs[end + 1] = b.id;
    const gap = minus(minus(f64x2.abs(minus(b.position, a.position)), a.reach), b.reach);
    end += 2 * i32(onBothAxes(f64x2.lt(gap, skin)));
  }
  listEnd = end;
}

export function pairAcross(a: Grid, b: Grid): void {
  const cells = (xOf(b.scale) * yOf(b.scale)) / (xOf(a.scale) * yOf(a.scale));
  const bSeeks = (a.to - a.from) * (SEARCH_COST + cells) > (b.to - b.from) * (SEARCH_COST + 1 / cells);
  const seekers = bSeeks ? b : a;
  for (let entry = seekers.from; entry < seekers.to; entry++) {
    pairBySearch(entries.bodyAt(entry), i32(bSeeks), bSeeks ? a : b);
  }
}

function pairBySearch(seeker: Body, place: i32, grid: Grid): void {
  if (listEnd >= listLimit) return;
  const count = grid.search(seeker.position, plus(seeker.core, both(seeker.radius + margin)));
  for (let index = 0; index < count && listEnd < listLimit; index++) {
    const other = members.bodyAt(index);
    pairs[listEnd + place] = seeker.id;
    pairs[listEnd + 1 - place] = other.id;
    listEnd += 2 * i32(other !== seeker && contactOf(seeker, other) > -margin);
  }
}
