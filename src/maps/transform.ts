import type { Bounds, Vector } from '../collision/index.js';
import type { Transform } from './level.js';

const QUARTER_TURN_COSINES = [1, 0, -1, 0];

export function move(x: number, y: number): Transform {
  return [1, 0, 0, 1, x, y];
}

export function scale(x: number, y: number): Transform {
  return [x, 0, 0, y, 0, 0];
}

/** Clockwise on a screen. Quarter turns are exact, so that an upright wall stays upright. */
export function turn(degrees: number): Transform {
  const quarters = degrees / 90;
  const radians = (degrees * Math.PI) / 180;
  const [cos, sin] = Number.isInteger(quarters)
    ? [QUARTER_TURN_COSINES[quarters & 3], QUARTER_TURN_COSINES[(quarters + 3) & 3]]
    : [Math.cos(radians), Math.sin(radians)];
  return [cos, sin, -sin, cos, 0, 0];
}

/** Mirrors the square from (0, 0) to (1, 1) in place. */
export function mirror(horizontally: boolean, vertically: boolean): Transform {
  return [horizontally ? -1 : 1, 0, 0, vertically ? -1 : 1, +horizontally, +vertically];
}

/** Each in turn, from the first to the last. */
export function chain(...steps: Transform[]): Transform {
  return steps.reduce(([a, b, c, d, e, f], [A, B, C, D, E, F]) => [
    A * a + C * b,
    B * a + D * b,
    A * c + C * d,
    B * c + D * d,
    A * e + C * f + E,
    B * e + D * f + F,
  ]);
}

export function apply([a, b, c, d, e, f]: Transform, { x, y }: Readonly<Vector>): Vector {
  return { x: a * x + c * y + e, y: b * x + d * y + f };
}

export function boundsOf(points: readonly Readonly<Vector>[]): Bounds {
  if (points.length === 0) return { x: 0, y: 0, width: 0, height: 0 };
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}
