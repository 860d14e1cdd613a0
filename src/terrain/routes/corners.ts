// The corners that stick out into the floor. A shortest route bends at these, and nowhere else.
import { lengthOf } from '../box.js';
import type { Line } from '../floor/outline.js';
import type { Trapezoid } from '../floor/trapezoids.js';

/** A corner's numbers: its place, the outward normals of its two sides, and how far out from both it stands. */
export const X = 0;
export const Y = 1;
export const FIRST_X = 2;
export const FIRST_Y = 3;
export const SECOND_X = 4;
export const SECOND_Y = 5;
export const STANDOFF = 6;
export const CORNER = 7;

/** A corner stands this many grains clear of its outline, so that a leg along a side is free beyond doubt. */
const STANDOFF_GRAINS = 8;
const LEAST_TURN = 1e-9;

/** From left to right. */
export function findCorners(trapezoids: readonly Trapezoid[]): Float64Array {
  const corners: number[][] = [];
  for (const before of trapezoids) {
    for (const after of before.next) {
      const top = cornerBetween(before.top, after.top, after.left, -1);
      const bottom = cornerBetween(before.bottom, after.bottom, after.left, 1);
      if (top) corners.push(top);
      if (bottom) corners.push(bottom);
    }
  }
  corners.sort((a, b) => a[X] - b[X]);
  const packed = new Float64Array(corners.length * CORNER);
  corners.forEach((corner, index) => {
    for (let field = 0; field < CORNER; field++) packed[index * CORNER + field] = corner[field];
  });
  return packed;
}

/** Where one side of the floor gives way to the next. `down` is 1 if the obstacle is below them, and -1 if above. */
function cornerBetween(before: Line, after: Line, x: number, down: number): number[] | undefined {
  const grain = Math.max(before.grain, after.grain);
  const drop = down * (after.at(x) - before.at(x));
  if (Math.abs(drop) <= grain && down * (after.slope - before.slope) <= LEAST_TURN) return undefined;
  const rises = drop < -grain;
  const falls = drop > grain;
  const firstLength = lengthOf(before.slope, 1);
  const secondLength = lengthOf(after.slope, 1);
  // An upright side keeps the sign of its zero, so that its slope comes out as the right infinity.
  const firstX = rises ? -1 : (down * before.slope) / firstLength;
  const firstY = -down * (rises ? 0 : 1 / firstLength);
  const secondX = falls ? 1 : (down * after.slope) / secondLength;
  const secondY = -down * (falls ? 0 : 1 / secondLength);
  const standoff = STANDOFF_GRAINS * grain;
  const out = standoff / Math.max(1 + firstX * secondX + firstY * secondY, 1);
  const y = (rises ? after : before).at(x);
  return [
    x + (firstX + secondX) * out,
    y + (firstY + secondY) * out,
    firstX,
    firstY,
    secondX,
    secondY,
    standoff,
  ];
}

/** Whether a leg to (`dx`, `dy`) from the corner at `at` runs past its obstacle, rather than straight out of it. */
export function isTangent(corners: Float64Array, at: number, dx: number, dy: number): boolean {
  const slack = 4 * corners[at + STANDOFF];
  return (
    dx * corners[at + FIRST_X] + dy * corners[at + FIRST_Y] <= slack ||
    dx * corners[at + SECOND_X] + dy * corners[at + SECOND_Y] <= slack
  );
}
