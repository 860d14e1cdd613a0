import { checkPlaced } from './check.js';
import type { Placed, RoundedBox } from './mask.js';

/** Writes `placed` into `box`. Throws, calling it `name`, if it is not a finite shape at a finite place. */
export function readPlaced(placed: Placed, box: RoundedBox, name: string): RoundedBox {
  if (!tryReadPlaced(placed, box)) checkPlaced(placed, name);
  return box;
}

/** Writes `placed` into `box`, and returns whether it is sound. */
export function tryReadPlaced(placed: Placed, box: RoundedBox): boolean {
  const position = placed?.position;
  const mask = placed?.collision;
  if (!position || !mask) return false;
  let { x, y } = position;
  if (typeof x !== 'number' || typeof y !== 'number') return false;
  const { offset } = mask;
  if (offset) {
    if (typeof offset.x !== 'number' || typeof offset.y !== 'number') return false;
    x += offset.x;
    y += offset.y;
  }
  let halfWidth = 0;
  let halfHeight = 0;
  let radius = 0;
  if (mask.type === 'circle') {
    radius = mask.radius * 1;
  } else if (mask.type === 'rectangle') {
    halfWidth = mask.width / 2;
    halfHeight = mask.height / 2;
  } else if (mask.type === 'capsule') {
    radius = mask.radius * 1;
    halfHeight = mask.height / 2 - radius;
  } else return false;
  box.x = x;
  box.y = y;
  box.halfWidth = halfWidth;
  box.halfHeight = halfHeight;
  box.radius = radius;
  // The sum is finite only if every part is.
  return (
    Math.abs(x + y + halfWidth + halfHeight + radius) < Infinity &&
    halfWidth >= 0 &&
    halfHeight >= 0 &&
    radius >= 0
  );
}
