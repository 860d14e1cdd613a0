import { IDLE, INVERSE_MASS, RADIUS, REACH_X, REACH_Y, REST, SIZE, X, Y } from './fields.js';
import { fileBodies, type Grid } from './grid.js';
import { contactOf, pairAcross, type PairList, pairWithin } from './neighbours.js';
import { Ray } from './ray.js';
import { mostPairs, readRecord, shared } from './records.js';
import { APART, BALANCE, GENTLE_PASSES, LANES, STILL, TOUCH, UNCHANGED, WALL_MARGIN } from './tuning.js';
import { evict, mover, slide } from './walls.js';

// A body's notes, which start where its record does.
const START_X = 0;
const START_Y = 1;
/** Gentle pushes, added up: as a vector, by length, and by the body's share of each. */
const PUSH_X = 2;
const PUSH_Y = 3;
const PRESSURE = 4;
const LOAD = 5;
/** The walls near it. With 2 or more it is hemmed in. */
const WALLS = 6;

/** Each brisk pass, in percent of the overlap. The first does not overshoot, so that a lone pair ends just in touch. */
const BRISK = [100, 170, 120];

const scratch = shared;

const grids: Grid[] = [];
const list: PairList = { end: 0, limit: 0, margin: 0 };
const push = new Ray();

/**
 * Pushes apart the workspace's first `count` bodies. The result depends on their records alone.
 *
 * Pairs of still bodies are pushed gently, so that a packed crowd comes to rest; all other pairs briskly. Between
 * passes, the immovable bodies (walls) push the others back out. That is enough for a short move beside one wall.
 * Any other move near a wall is made again at the end as a sweep, so that nothing ends inside a wall or beyond one.
 */
export function solve(count: number): void {
  fileBodies(grids, count);
  if (grids.length === 0) return;
  list.limit = 2 * mostPairs(count);
  let movableGrids = 0;
  let { kernel } = scratch.workspace;
  for (let level = 0; level < grids.length; level++) {
    if (!grids[level].lend(level)) kernel = undefined;
    if (!grids[level].immovable) movableGrids++;
  }
  if (kernel) return kernel(count, grids.length, movableGrids, list.limit);

  const anyStill = startNotes(count);
  list.end = 0;
  list.margin = WALL_MARGIN / Math.max(grids[0].scaleX, grids[0].scaleY);
  for (const a of grids) for (const b of grids) if (!a.immovable && b.immovable) pairAcross(a, b, list);
  const wallsEnd = list.end;
  for (const a of grids) {
    if (a.immovable) continue;
    pairWithin(a, list);
    for (const b of grids) if (b.from < a.from) pairAcross(a, b, list);
  }

  evictHemmedIn(wallsEnd);
  const stillEnd = anyStill ? settle(wallsEnd) : wallsEnd;
  for (const percent of BRISK) {
    pushPairs(0, wallsEnd, 100);
    pushPairs(stillEnd, list.end, percent);
  }
  pushPairs(0, wallsEnd, 100);
  finishMoves(count, wallsEnd === list.limit);
}

/** Changes when a body is moved, resized or let in, but for a rare accident that costs only a gentler push. */
export function fingerprint(records: Float64Array, body: number): number {
  return (
    records[body + X] +
    records[body + Y] * 0.707 +
    records[body + REACH_X] +
    records[body + REACH_Y] +
    records[body + INVERSE_MASS]
  );
}

/** Returns 1 if any movable body is still. */
function startNotes(count: number): number {
  const { records, notes } = scratch.workspace;
  let stills = 0;
  for (let body = 0; body < count * SIZE; body += SIZE) {
    const unchanged = +(Math.abs(fingerprint(records, body) - records[body + REST]) < UNCHANGED);
    const idle = (records[body + IDLE] = (records[body + IDLE] + 1) * unchanged);
    stills |= +(idle > STILL) & +(records[body + INVERSE_MASS] > 0);
    notes[body + START_X] = records[body + X];
    notes[body + START_Y] = records[body + Y];
    notes[body + WALLS] = notes[body + PRESSURE] = 0;
  }
  return stills;
}

/** Counts each body's walls. One that walls would hand to each other, or thin enough to cross one, starts outside. */
function evictHemmedIn(wallsEnd: number): void {
  const { records, notes, pairs } = scratch.workspace;
  for (let index = 0; index < wallsEnd; index += 2) {
    const body = pairs[index];
    if (notes[body + WALLS] > 1) continue;
    notes[body + WALLS] +=
      records[body + REACH_X] < list.margin || records[body + REACH_Y] < list.margin ? 2 : 1;
    if (notes[body + WALLS] < 2) continue;
    sweep(body, false);
    notes[body + START_X] = records[body + X];
    notes[body + START_Y] = records[body + Y];
  }
}

/**
 * Drops the pairs of still bodies that are apart, moves the others to just after the walls' pairs, and returns their
 * end. Those are pushed gently: all the pushes on a body are added up before it moves (Jacobi), and damped by their
 * number. That is a descent on the sum of squared overlaps, so it comes to rest even in a box that is too full.
 */
function settle(wallsEnd: number): number {
  const { records, notes, pairs } = scratch.workspace;
  let end = wallsEnd;
  for (let index = end; index < list.end; index += 2) {
    const a = pairs[index];
    const b = pairs[index + 1];
    if (records[a + IDLE] <= STILL || records[b + IDLE] <= STILL) continue;
    if (contactOf(a, b).depth < -APART * list.margin) {
      // The last pair takes its place, and is looked at next.
      pairs[index + 1] = pairs[--list.end];
      pairs[index] = pairs[--list.end];
      index -= 2;
      continue;
    }
    pairs[index] = pairs[end];
    pairs[index + 1] = pairs[end + 1];
    pairs[end++] = a;
    pairs[end++] = b;
  }
  for (let pass = 0; pass < GENTLE_PASSES && end > wallsEnd; pass++) {
    for (let index = wallsEnd; index < end; index++) {
      const body = pairs[index];
      const other = pairs[index ^ 1];
      const { normalX, normalY, depth } = contactOf(other, body);
      if (depth <= TOUCH) continue;
      const share =
        records[body + INVERSE_MASS] / (records[body + INVERSE_MASS] + records[other + INVERSE_MASS]);
      notes[body + PUSH_X] += normalX * depth * share;
      notes[body + PUSH_Y] += normalY * depth * share;
      notes[body + PRESSURE] += depth * share;
      notes[body + LOAD] += share;
    }
    for (let index = wallsEnd; index < end; index++) {
      const body = pairs[index];
      const load = Math.max(1, notes[body + LOAD]);
      records[body + X] += notes[body + PUSH_X] / load;
      records[body + Y] += notes[body + PUSH_Y] / load;
      notes[body + PUSH_X] = notes[body + PUSH_Y] = notes[body + LOAD] = 0;
    }
    pushPairs(0, wallsEnd, 100);
  }
  for (let index = wallsEnd; index < end; index++) {
    const body = pairs[index];
    const dx = records[body + X] - notes[body + START_X];
    const dy = records[body + Y] - notes[body + START_Y];
    if (Math.abs(dx) + Math.abs(dy) >= BALANCE * notes[body + PRESSURE]) continue;
    records[body + X] = notes[body + START_X];
    records[body + Y] = notes[body + START_Y];
  }
  return end;
}

/** Pushes apart the listed pairs one after another (Gauss-Seidel), each by `percent` of its overlap. */
function pushPairs(from: number, to: number, percent: number): void {
  const { records, pairs } = scratch.workspace;
  const strength = percent / 200;
  for (let lane = 0; lane < LANES; lane++) {
    for (let index = from + 2 * lane; index < to; index += 2 * LANES) {
      const a = pairs[index];
      const b = pairs[index + 1];
      const inverseMassA = records[a + INVERSE_MASS];
      const inverseMassB = records[b + INVERSE_MASS];
      // `findContact`, written out for speed.
      const dx = records[b + X] - records[a + X];
      const dy = records[b + Y] - records[a + Y];
      const radius = records[a + RADIUS] + records[b + RADIUS];
      let awayX = beyond(dx, records[a + REACH_X] + records[b + REACH_X] - radius);
      let awayY = beyond(dy, records[a + REACH_Y] + records[b + REACH_Y] - radius);
      let length = Math.sqrt(awayX * awayX + awayY * awayY);
      let depth = radius - length;
      if (awayX * awayX + awayY * awayY < 1e-18) {
        ({ normalX: awayX, normalY: awayY, depth } = contactOf(a, b));
        if (dx === 0 && dy === 0 && inverseMassB > 0) {
          // Bodies on one spot part in a direction of their own, or a heap would spread as a line.
          awayX = 1;
          awayY = ((((a + b) / SIZE + 5) % 13) - 6) / 3;
        }
        length = Math.sqrt(awayX * awayX + awayY * awayY);
      }
      const amount = ((depth + Math.abs(depth)) * strength) / (length * (inverseMassA + inverseMassB));
      records[a + X] -= awayX * inverseMassA * amount;
      records[a + Y] -= awayY * inverseMassA * amount;
      records[b + X] += awayX * inverseMassB * amount;
      records[b + Y] += awayY * inverseMassB * amount;
    }
  }
}

/** The part of `offset` that lies outside ±`half`, without a branch. */
function beyond(offset: number, half: number): number {
  return (offset - half + Math.abs(offset - half) + (offset + half - Math.abs(offset + half))) / 2;
}

function finishMoves(count: number, wallsUnlisted: boolean): void {
  const { records, notes } = scratch.workspace;
  const safe = wallsUnlisted ? -1 : list.margin * list.margin;
  for (let body = 0; body < count * SIZE; body += SIZE) {
    const dx = records[body + X] - notes[body + START_X];
    const dy = records[body + Y] - notes[body + START_Y];
    if ((dx * dx + dy * dy > safe || notes[body + WALLS] > 1) && records[body + INVERSE_MASS] > 0)
      sweep(body, true);
    records[body + REST] = fingerprint(records, body);
  }
}

/** Puts the body at its start, outside every wall, and if `onward` slides it from there to where it had got. */
export function sweep(body: number, onward: boolean): void {
  const { records, notes } = scratch.workspace;
  readRecord(records, body, mover);
  mover.x = notes[body + START_X];
  mover.y = notes[body + START_Y];
  evict(grids);
  push.dx = records[body + X] - mover.x;
  push.dy = records[body + Y] - mover.y;
  if (onward) slide(grids, push);
  records[body + X] = mover.x;
  records[body + Y] = mover.y;
}
