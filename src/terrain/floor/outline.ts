// A piece, grown by a walker's shape, is where the walker's centre may not be. This draws a convex polygon round that.
import { type Box, grown, lengthOf } from '../box.js';
import { comparePieces, type Piece, skinAt, WALKING } from '../piece.js';
import { gather, type Tree } from '../tree.js';
import { girthOf, type WalkerSize } from '../walker.js';

// In girths. Together they stay under 2%, so that a gap 2% wider than the walker is left open.
/** How far a polygon's corner may stand out from the curve that it goes round. */
const BULGE = 0.0197;
/** How far a polygon keeps from the true shape everywhere. */
const MARGIN = 0.000_131_7;
/** Lengths under this are rounding. */
const GRAIN = 1e-6;

const MOST_STEPS = 1024;

/** A side of a polygon that is not upright. */
export class Line {
  readonly x: number;
  readonly y: number;
  readonly slope: number;
  /** Where it ends, on the right. */
  readonly end: number;
  readonly grain: number;

  constructor(x: number, y: number, slope: number, end: number, grain: number) {
    this.x = x;
    this.y = y;
    this.slope = slope;
    this.end = end;
    this.grain = grain;
  }

  at(x: number): number {
    return this.y + (x - this.x) * this.slope;
  }
}

/** A convex polygon: its upper and lower sides, each from left to right. */
export type Outline = { left: number; right: number; tops: Line[]; bottoms: Line[] };

export function grainOf(size: WalkerSize, skin: number): number {
  return Math.max(girthOf(size) * GRAIN, skin);
}

/** Holds the outline of anything inside `box`. It is also where a piece must be, for its outline to meet `box`. */
export function reachOf(box: Box, size: WalkerSize): Box {
  const magnitude = Math.max(-box.left, box.right, 0) + Math.max(-box.top, box.bottom, 0);
  const spare = size.radius + girthOf(size) / 100 + 64 * skinAt(magnitude);
  return grown(box, size.halfWidth + spare, size.halfHeight + spare);
}

/** The pieces that may keep a walker's centre out of some of `box`. */
export function piecesAround(tree: Tree | undefined, box: Box, size: WalkerSize): Piece[] {
  return gather(tree, reachOf(box, size), WALKING).sort(comparePieces);
}

/** In how many steps the outline turns a right angle. */
export function stepsOf(piece: Piece, size: WalkerSize): number {
  const radius = piece.radius + size.radius;
  if (radius === 0) return 1;
  const secant = 1 + BULGE * (girthOf(size) / radius || 0.05);
  const tangent = Math.min(Math.sqrt(secant * secant - 1), 1);
  const halfStep = tangent - (tangent * tangent * tangent) / 3;
  return Math.min(Math.ceil(Math.PI / 4 / halfStep), MOST_STEPS);
}

/** Leaves out the sides that are wholly left or right of `window`. */
export function outlineOf(piece: Piece, size: WalkerSize, window: Box): Outline {
  const grain = grainOf(size, piece.skin);
  const radius = piece.radius + size.radius + Math.max(girthOf(size) * MARGIN, 32 * grain);
  const halfWidth = piece.halfWidth + size.halfWidth;
  const halfHeight = piece.halfHeight + size.halfHeight;
  const { x, y, reachX, reachY } = piece;
  const normals = withNormalOf(piece, upwardNormals(stepsOf(piece, size)));
  const tops: Line[] = [];
  const bottoms: Line[] = [];
  let lastX = -Infinity;
  let lastY = 0;
  let span = 0;
  for (let at = 2; at < normals.length; at += 2) {
    // The corner between the sides that have these two normals.
    const outX = normals[at - 2] + normals[at];
    const outY = normals[at - 1] + normals[at + 1];
    const mitre = 1 + normals[at - 2] * normals[at] + normals[at - 1] * normals[at + 1];
    const end = outX * reachX + outY * reachY < 0 ? -1 : 1;
    const cornerX = Math.max(lastX, end * reachX + Math.sign(outX) * halfWidth + radius * (outX / mitre));
    const cornerY = end * reachY - halfHeight + radius * (outY / mitre);
    if (at === 2) span = -cornerX;
    else {
      // The shape is the same when turned about its centre, so each upper side gives a lower one.
      addSide(tops, x + lastX, y + lastY, x + cornerX, y + cornerY, grain, window);
      addSide(bottoms, x - cornerX, y - cornerY, x - lastX, y - lastY, grain, window);
    }
    lastX = cornerX;
    lastY = cornerY;
  }
  span = Math.min(span, lastX);
  return { left: x - span, right: x + span, tops, bottoms: bottoms.reverse() };
}

function addSide(
  sides: Line[],
  x: number,
  y: number,
  endX: number,
  endY: number,
  grain: number,
  window: Box,
): void {
  if (endX <= x || endX <= window.left || x >= window.right) return;
  sides.push(new Line(x, y, (endY - y) / (endX - x), endX, grain));
}

const normalsBySteps: number[][] = [];

/** Evenly spaced directions, as x and y in turn: from left, by way of up, to right. */
function upwardNormals(steps: number): readonly number[] {
  if (normalsBySteps[steps]) return normalsBySteps[steps];
  const normals: number[] = [];
  for (let step = 0; step <= 2 * steps; step++) {
    const fromUp = step - steps;
    normals.push(Math.sign(fromUp) * sine(Math.abs(fromUp) / steps), -sine(1 - Math.abs(fromUp) / steps));
  }
  return (normalsBySteps[steps] = normals);
}

/** Of a share of a right angle. It is a series, because engines differ on `Math.sin`. */
function sine(share: number): number {
  if (share === 1) return 1;
  const angle = (share * Math.PI) / 2;
  let sum = 0;
  for (let term = angle, power = 1; power < 25; power += 2) {
    sum += term;
    term *= (-angle * angle) / ((power + 1) * (power + 2));
  }
  return sum;
}

/** Puts a slanted edge's own normal in its place among `normals`. */
function withNormalOf({ reachX, reachY }: Piece, normals: readonly number[]): readonly number[] {
  if (reachX === 0 || reachY === 0) return normals;
  const length = Math.sign(reachX) * lengthOf(reachX, reachY);
  const x = reachY / length;
  let at = 2;
  while (at < normals.length - 2 && normals[at] < x) at += 2;
  return [...normals.slice(0, at), x, -reachX / length, ...normals.slice(at)];
}
