import type { Vector } from '../../collision/index.js';
import { type Box, clamp, lengthOf } from '../box.js';
import { encloses, type Piece, skinAt } from '../piece.js';
import type { WalkerSize } from '../walker.js';
import { grainOf, outlineOf } from './outline.js';
import { findTrapezoids, type Trapezoid } from './trapezoids.js';

/** A cell's numbers. Add `RIGHTWARD` to any of the three for the same on its right side. */
export const SIDE = 0;
export const TOP = 2;
export const BOTTOM = 4;
export const RIGHTWARD = 1;
export const CELL = 6;

export const NOWHERE = -1;

/** Where in `window` a walker's centre may be, given all the pieces around it. */
export function freeTrapezoids(pieces: readonly Piece[], size: WalkerSize, window: Box): Trapezoid[] {
  const outlines = pieces.filter(({ edges }) => !edges).map((piece) => outlineOf(piece, size, window));
  const all = findTrapezoids(outlines, window, grainOf(size, 0));
  const polygons = pieces.filter(({ edges }) => edges);
  if (polygons.length === 0) return all;
  // A polygon's edges have cut its inside off from all else.
  const free = all.filter(({ left, right, top, bottom }) => {
    const x = (left + right) / 2;
    const middle = { x, y: (top.at(x) + bottom.at(x)) / 2 };
    return !polygons.some(({ edges }) => encloses(edges!, middle));
  });
  const kept = new Set(free);
  for (const [index, trapezoid] of free.entries()) {
    trapezoid.index = index;
    trapezoid.next = trapezoid.next.filter((next) => kept.has(next));
  }
  return free;
}

/** Trapezoids, packed. Each is a cell, known by its index. */
export class Floor {
  readonly count: number;
  readonly cells: Float64Array;

  constructor(trapezoids: readonly Trapezoid[]) {
    this.count = trapezoids.length;
    const cells = (this.cells = new Float64Array(trapezoids.length * CELL));
    for (const { index, left, right, top, bottom } of trapezoids) {
      const at = index * CELL;
      cells[at + SIDE] = left;
      cells[at + SIDE + RIGHTWARD] = right;
      cells[at + TOP] = top.at(left);
      cells[at + TOP + RIGHTWARD] = top.at(right);
      cells[at + BOTTOM] = bottom.at(left);
      cells[at + BOTTOM + RIGHTWARD] = bottom.at(right);
    }
  }

  /** The cell that holds a point, or `NOWHERE`. Of two that share it, the one on the right. */
  cellAt(point: Readonly<Vector>): number {
    const { cells } = this;
    const { x } = point;
    let after = 0;
    for (let high = this.count; after < high;) {
      const middle = (after + high) >> 1;
      if (cells[middle * CELL + SIDE] <= x) after = middle + 1;
      else high = middle;
    }
    for (let cell = after - 1; cell >= 0; cell--) {
      if (x <= cells[cell * CELL + SIDE + RIGHTWARD] && this.holds(cell, point)) return cell;
    }
    return NOWHERE;
  }

  /** Writes the point of a cell that is nearest to `point`. */
  nearestIn(cell: number, point: Readonly<Vector>, out: Vector): void {
    const { cells } = this;
    const at = cell * CELL;
    const left = cells[at + SIDE];
    const right = cells[at + SIDE + RIGHTWARD];
    const { x, y } = point;
    let least = Infinity;
    for (let side = TOP; side <= BOTTOM; side += BOTTOM - TOP) {
      // Each try is the foot on the top or the bottom, moved up or down within the cell towards the point.
      const slope = (cells[at + side + RIGHTWARD] - cells[at + side]) / (right - left);
      const drop = y - cells[at + side] - (x - left) * slope;
      for (let isFoot = 0; isFoot <= 1; isFoot++) {
        const tryX = clamp(x + (isFoot * drop * slope) / (1 + slope * slope), left, right);
        const share = (tryX - left) / (right - left);
        const top = cells[at + TOP] + (cells[at + TOP + RIGHTWARD] - cells[at + TOP]) * share;
        const bottom = cells[at + BOTTOM] + (cells[at + BOTTOM + RIGHTWARD] - cells[at + BOTTOM]) * share;
        const tryY = clamp(y, top, bottom);
        const squared = (tryX - x) * (tryX - x) + (tryY - y) * (tryY - y);
        if (squared >= least) continue;
        least = squared;
        out.x = tryX;
        out.y = tryY;
      }
    }
  }

  /** Moves a point of a cell by a hair towards its middle, so that it is not on a corner. */
  stepInside(cell: number, point: Vector): void {
    const { cells } = this;
    const at = cell * CELL;
    const dx = (cells[at + SIDE] + cells[at + SIDE + RIGHTWARD]) / 2 - point.x;
    const tops = cells[at + TOP] + cells[at + TOP + RIGHTWARD];
    const dy = (tops + cells[at + BOTTOM] + cells[at + BOTTOM + RIGHTWARD]) / 4 - point.y;
    const share = Math.min((2 * skinAt(Math.abs(point.x) + Math.abs(point.y))) / lengthOf(dx, dy), 1);
    point.x += dx * share;
    point.y += dy * share;
  }

  private holds(cell: number, { x, y }: Readonly<Vector>): boolean {
    const { cells } = this;
    const at = cell * CELL;
    const share = (x - cells[at + SIDE]) / (cells[at + SIDE + RIGHTWARD] - cells[at + SIDE]);
    return (
      y >= cells[at + TOP] + (cells[at + TOP + RIGHTWARD] - cells[at + TOP]) * share &&
      y <= cells[at + BOTTOM] + (cells[at + BOTTOM + RIGHTWARD] - cells[at + BOTTOM]) * share
    );
  }
}
