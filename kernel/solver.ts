import {
  APART,
  BALANCE,
  GENTLE_PASSES,
  LANES,
  STILL,
  TOUCH,
  UNCHANGED,
  WALL_MARGIN,
} from '../src/collision/tuning';
import { contactOf, facing } from './contact';
import { sweep } from './env';
import { pairs } from './workspace';
import { gridAt } from './grid';
import { listEnd, listLimit, margin, pairAcross, pairWithin, shortenList, startList } from './neighbours';
import { Body, bodyOf } from './records';
import {
  both,
  folded,
  minus,
  onBothAxes,
  plus,
  scaled,
  signed,
  sumOf,
  times,
  vector,
  Vector,
  xOf,
  yOf,
} from './vector';

let anyStill = false;
let anyCore = false;

/** Pushes apart the first `count` records, which are filed in `gridCount` grids, the movable bodies' first. */
export function solve(count: i32, gridCount: i32, movableGrids: i32, limit: i32): void {
  const end = bodyOf(8 * count);
  startNotes(end);
  startList(limit, WALL_MARGIN / gridAt(0).finestScale);
  for (let a = 0; a < movableGrids; a++) {
    for (let b = movableGrids; b < gridCount; b++) pairAcross(gridAt(a), gridAt(b));
  }
  const wallsEnd = listEnd;
  for (let a = 0; a < movableGrids; a++) {
    pairWithin(gridAt(a));
    for (let b = 0; b < a; b++) pairAcross(gridAt(a), gridAt(b));
  }

  evictHemmedIn(wallsEnd);
  const stillEnd = anyStill ? settle(wallsEnd) : wallsEnd;
  for (let pass = 0; pass < 3; pass++) {
    pushPairs(0, wallsEnd, 1);
    pushPairs(stillEnd, listEnd, pass === 0 ? 1 : pass === 1 ? 1.7 : 1.2);
  }
  pushPairs(0, wallsEnd, 1);
  finishMoves(end, wallsEnd === listLimit);
}

function fingerprint(body: Body): f64 {
  return (
    xOf(body.position) + yOf(body.position) * 0.707 + xOf(body.reach) + yOf(body.reach) + body.inverseMass
  );
}

function startNotes(end: Body): void {
  let stills = 0;
  let cores = 0;
  for (let body = bodyOf(0); body !== end; body = body.next) {
    const idle = (body.idle + 1) * f64(abs(fingerprint(body) - body.rest) < UNCHANGED);
    body.idle = idle;
    stills |= i32(idle > STILL) & i32(body.inverseMass > 0);
    cores |= i32(!onBothAxes(f64x2.eq(body.reach, both(body.radius))));
    const notes = body.notes;
    notes.start = body.position;
    notes.walls = 0;
    notes.pressure = 0;
  }
  anyStill = stills !== 0;
  anyCore = cores !== 0;
}

function evictHemmedIn(wallsEnd: i32): void {
  for (let index = 0; index < wallsEnd; index += 2) {
    const body = pairs.bodyAt(index);
    const notes = body.notes;
    if (notes.walls > 1) continue;
    notes.walls += onBothAxes(f64x2.ge(body.reach, both(margin))) ? 1 : 2;
    if (notes.walls < 2) continue;
    sweep(body.id, false);
    notes.start = body.position;
  }
}

function settle(wallsEnd: i32): i32 {
  let end = wallsEnd;
  let last = listEnd;
  for (let index = end; index < last; index += 2) {
    const a = pairs.bodyAt(index);
    const b = pairs.bodyAt(index + 1);
    if (a.idle <= STILL || b.idle <= STILL) continue;
    if (contactOf(a, b) < -APART * margin) {
      pairs[index + 1] = pairs[--last];
      pairs[index] = pairs[--last];
      index -= 2;
      continue;
    }
    pairs[index] = pairs[end];
    pairs[index + 1] = pairs[end + 1];
    pairs[end++] = a.id;
    pairs[end++] = b.id;
  }
  shortenList(last);
  for (let pass = 0; pass < GENTLE_PASSES && end > wallsEnd; pass++) {
    for (let index = wallsEnd; index < end; index += 2) {
      const a = pairs.bodyAt(index);
      const b = pairs.bodyAt(index + 1);
      const depth = contactOf(a, b);
      if (depth <= TOUCH) continue;
      press(a, b, depth);
      press(b, a, depth);
    }
    for (let index = wallsEnd; index < end; index++) {
      const body = pairs.bodyAt(index);
      const notes = body.notes;
      body.position = plus(body.position, f64x2.div(notes.push, f64x2.pmax(both(1), both(notes.load))));
      notes.push = both(0);
      notes.load = 0;
    }
    pushPairs(0, wallsEnd, 1);
  }
  for (let index = wallsEnd; index < end; index++) {
    const body = pairs.bodyAt(index);
    const notes = body.notes;
    if (sumOf(f64x2.abs(minus(body.position, notes.start))) < BALANCE * notes.pressure)
      body.position = notes.start;
  }
  return end;
}

/** Notes the gentle push that `body` gets from the last contact. */
function press(body: Body, other: Body, depth: f64): void {
  const notes = body.notes;
  const share = body.inverseMass / (body.inverseMass + other.inverseMass);
  notes.push = plus(
    notes.push,
    scaled(scaled(signed(facing, minus(body.position, other.position)), depth), share),
  );
  notes.pressure += depth * share;
  notes.load += share;
}

/** Every number is held on both axes, which spares moving it between the halves of a register. */
function pushPairs(from: i32, to: i32, strength: f64): void {
  const circles = !anyCore;
  const first = pairs.addressOf(from);
  const end = pairs.addressOf(to);
  // One flat loop over all the lanes: a loop for each would end in a mispredicted branch.
  for (let left = to - from, at = first, lane = first; left > 0; left -= 2) {
    const a = bodyOf(load<i32>(at));
    const b = bodyOf(load<i32>(at, 4));
    const positionA = a.position;
    const positionB = b.position;
    const offset = minus(positionB, positionA);
    const radius = plus(both(a.radius), both(b.radius));
    // Adding 0 turns -0 into 0, as `beyond` does.
    let away = circles ? plus(offset, both(0)) : beyond(offset, minus(plus(a.reach, b.reach), radius));
    const squared = folded(times(away, away));
    let length = f64x2.sqrt(squared);
    let depth = minus(radius, length);
    if (xOf(squared) < 1e-18) {
      depth = both(contactOf(a, b));
      away = signed(facing, offset);
      if (onBothAxes(f64x2.eq(offset, both(0))) && b.inverseMass > 0) {
        away = vector(1, f64((((a.id + b.id) / 8 + 5) % 13) - 6) / 3);
      }
      length = f64x2.sqrt(folded(times(away, away)));
    }
    const inverseMassA = both(a.inverseMass);
    const inverseMassB = both(b.inverseMass);
    const amount = f64x2.div(
      scaled(f64x2.pmax(both(0), depth), strength),
      times(length, plus(inverseMassA, inverseMassB)),
    );
    a.position = minus(positionA, times(times(away, inverseMassA), amount));
    b.position = plus(positionB, times(times(away, inverseMassB), amount));
    at += 8 * LANES;
    lane += 8 * usize(at >= end);
    at = select(lane, at, at >= end);
  }
}

/** As in the TypeScript, where `v + |v|` is twice the positive part. */
function beyond(offset: Vector, half: Vector): Vector {
  return plus(f64x2.pmax(both(0), minus(offset, half)), f64x2.pmin(both(0), plus(offset, half)));
}

function finishMoves(end: Body, wallsUnlisted: bool): void {
  const safe = wallsUnlisted ? -1 : margin * margin;
  for (let body = bodyOf(0); body !== end; body = body.next) {
    const notes = body.notes;
    const move = minus(body.position, notes.start);
    if ((sumOf(times(move, move)) > safe || notes.walls > 1) && body.inverseMass > 0) sweep(body.id, true);
    body.rest = fingerprint(body);
  }
}
