import type { RoundedBox } from './mask.js';

/** A point that moves by (`dx`, `dy`) for each unit of `t`. Results go in `t`, so that no call boxes a number. */
export class Ray {
  x = 0;
  y = 0;
  dx = 0;
  dy = 0;
  t = 0;
}

/**
 * Whether the ray is ever strictly inside `box`; if so, `ray.t` is the first t >= 0 after which it is.
 * To sweep one mask against another, pass the sum of their sizes (the Minkowski sum).
 */
export function castRay(ray: Ray, box: RoundedBox): boolean {
  const { dx, dy } = ray;
  const { halfWidth, halfHeight, radius } = box;
  const x = ray.x - box.x;
  const y = ray.y - box.y;

  let fromX = x;
  let fromY = y;
  if (halfWidth !== 0 || halfHeight !== 0) {
    // Slab test against the box with square corners.
    const reachX = halfWidth + radius;
    const reachY = halfHeight + radius;
    let enter = 0;
    let leave = Infinity;
    if (dx !== 0) {
      const side = reachX * (1 - 2 * +(dx < 0));
      enter = Math.max(enter, (-side - x) / dx);
      leave = (side - x) / dx;
    } else if (Math.abs(x) >= reachX) return false;
    if (dy !== 0) {
      const side = reachY * (1 - 2 * +(dy < 0));
      enter = Math.max(enter, (-side - y) / dy);
      leave = Math.min(leave, (side - y) / dy);
    } else if (Math.abs(y) >= reachY) return false;
    if (enter >= leave) return false;

    const enterX = x + dx * enter;
    const enterY = y + dy * enter;
    if (radius === 0 || Math.abs(enterX) < halfWidth || Math.abs(enterY) < halfHeight) {
      ray.t = enter;
      return true;
    }
    // It came in at a corner, where that corner's circle decides.
    fromX -= halfWidth * (1 - 2 * +(enterX < 0));
    fromY -= halfHeight * (1 - 2 * +(enterY < 0));
  }

  const outside = fromX * fromX + fromY * fromY - radius * radius;
  if (outside < 0) {
    ray.t = 0;
    return true;
  }
  const approach = -(fromX * dx + fromY * dy);
  const across = fromX * dy - fromY * dx;
  const discriminant = (dx * dx + dy * dy) * radius * radius - across * across;
  if (approach <= 0 || discriminant <= 0) return false;
  ray.t = outside / (approach + Math.sqrt(discriminant));
  return true;
}
