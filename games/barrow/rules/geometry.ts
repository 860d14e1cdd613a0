import type { Bounds, Vector } from 'hitframe';

export function distance(from: Vector, to: Vector): number {
  const [x, y] = [to.x - from.x, to.y - from.y];
  return Math.sqrt(x * x + y * y);
}

/** A step of that length from one point toward another, or away from it if the length is below 0. */
export function toward(from: Vector, to: Vector, length = 1): Vector {
  const scale = length / (distance(from, to) || 1);
  return { x: (to.x - from.x) * scale, y: (to.y - from.y) * scale };
}

export function plus(point: Vector, step: Vector): Vector {
  return { x: point.x + step.x, y: point.y + step.y };
}

export function nearest<Thing extends { position: Vector }>(
  point: Vector,
  things: readonly Thing[],
): Thing | undefined {
  return things.toSorted((a, b) => distance(point, a.position) - distance(point, b.position))[0];
}

export function contains({ x, y, width, height }: Bounds, point: Vector): boolean {
  return point.x >= x && point.x <= x + width && point.y >= y && point.y <= y + height;
}
