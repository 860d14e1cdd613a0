// Moves one body among the immovable ones, the walls. The body is shrunk to a point and each wall grown by its shape.
import { Contact, findContact, seenFrom, shave } from './contact.js';
import type { Grid } from './grid.js';
import { RoundedBox } from './mask.js';
import { castRay, Ray } from './ray.js';
import { readRecord, shared } from './records.js';
import { TOUCH } from './tuning.js';

const scratch = shared;

/** A push turns along at most this many surfaces. What is left of it is dropped. */
const MOST_SLIDES = 3;
/** In depths: a way out along a curved wall that is this short is not worth bettering. */
const NEAR_EXIT = 4;

/** The body. `evict` and `slide` move it. */
export const mover = new RoundedBox();
const area = new RoundedBox();
const sum = new RoundedBox();
const contact = new Contact();
const cast = new Ray();
const noPush = new Ray();
const near: number[] = [];
let nearCount = 0;

/** Lists in `near` the walls that `push` may bring the body to. A list has room to spare, and serves many steps. */
function findNear(grids: Grid[], push: Ray): void {
  const reach = Math.abs(push.dx) + Math.abs(push.dy);
  if (Math.abs(mover.x - area.x) + Math.abs(mover.y - area.y) + reach <= area.radius) return;
  area.x = mover.x;
  area.y = mover.y;
  area.halfWidth = mover.halfWidth + mover.radius;
  area.halfHeight = mover.halfHeight + mover.radius;
  area.radius = reach + area.halfWidth;
  nearCount = 0;
  for (const grid of grids)
    if (grid.immovable) nearCount = grid.search(scratch.workspace, area, near, nearCount);
}

function readNear(index: number): RoundedBox {
  return seenFrom(mover, readRecord(scratch.workspace.records, near[index], sum));
}

/** Whether the body is in any wall. If so, `sum` is the one that it is deepest in, and `contact` says how. */
function isInWall(grids: Grid[]): boolean {
  findNear(grids, noPush);
  let deepest = -1;
  let depth = 0;
  for (let index = nearCount - 1; index >= 0; index--) {
    if (findContact(readNear(index), contact) && contact.depth > depth) {
      deepest = index;
      depth = contact.depth;
    }
  }
  return deepest >= 0 && findContact(readNear(deepest), contact);
}

/**
 * Moves the body out of every wall, by about the shortest way. Where the way out of one wall leads into another, it
 * tries both ways along that wall's surface, which finds the mouth of a wedge however narrow, and then four
 * headings, which find the way out of a block of tiles.
 */
export function evict(grids: Grid[]): void {
  const { x, y } = mover;
  area.radius = -1;
  if (!isInWall(grids)) return;
  const { normalX, normalY, depth } = contact;
  mover.x -= normalX * depth;
  mover.y -= normalY * depth;
  if (!isInWall(grids)) return;

  // V8 would box every distance if this began as Infinity.
  let shortest = 1e300;
  let exitX = x;
  let exitY = y;
  let headingX = normalY;
  let headingY = -normalX;
  for (let attempt = 0; attempt < 6; attempt++) {
    const onSurface = +(attempt < 2);
    if (attempt === 2 && normalX * normalY !== 0 && shortest < NEAR_EXIT * depth) break;
    mover.x = x - normalX * depth * onSurface;
    mover.y = y - normalY * depth * onSurface;
    // Walk from wall to wall until free, or further than the best exit so far.
    for (let last = -1; ;) {
      const distance = Math.sqrt((mover.x - x) * (mover.x - x) + (mover.y - y) * (mover.y - y));
      if (!(distance < shortest)) break;
      // Far from the origin, rounding can leave a depth that no step removes.
      if (distance === last || !isInWall(grids)) {
        shortest = distance;
        exitX = mover.x;
        exitY = mover.y;
        break;
      }
      last = distance;
      // The wall's far side is where a ray coming back would enter it.
      cast.dx = -4 * headingX * (sum.halfWidth + sum.halfHeight + sum.radius);
      cast.dy = -4 * headingY * (sum.halfWidth + sum.halfHeight + sum.radius);
      cast.x = -cast.dx;
      cast.y = -cast.dy;
      if (!castRay(cast, sum)) break;
      mover.x += cast.x * (1 - cast.t);
      mover.y += cast.y * (1 - cast.t);
    }
    // Half a turn along the surface, then quarters.
    const turnedX = onSurface ? -headingX : -headingY;
    headingY = onSurface ? -headingY : headingX;
    headingX = turnedX;
  }
  mover.x = exitX;
  mover.y = exitY;
}

/** Moves the body that was last evicted by the `dx` and `dy` of `push`, sliding along whatever is in the way. */
export function slide(grids: Grid[], push: Ray): void {
  findNear(grids, push);
  for (let slides = 0; slides < MOST_SLIDES; slides++) {
    const { dx, dy } = push;
    let free = 1;
    let normalX = 0;
    let normalY = 0;
    for (let index = 0; index < nearCount; index++) {
      // Shaved, so that a body sliding along one wall does not catch on the next.
      if (!castRay(push, shave(readNear(index))) || push.t >= free) continue;
      sum.x -= dx * push.t;
      sum.y -= dy * push.t;
      findContact(sum, contact);
      if (dx * contact.normalX + dy * contact.normalY <= TOUCH) continue;
      free = push.t;
      ({ normalX, normalY } = contact);
    }
    // Back off by what was shaved.
    mover.x += dx * free - normalX * TOUCH;
    mover.y += dy * free - normalY * TOUCH;
    if (free === 1) return;
    const along = (dy * normalX - dx * normalY) * (1 - free);
    push.dx = -normalY * along;
    push.dy = normalX * along;
  }
}
