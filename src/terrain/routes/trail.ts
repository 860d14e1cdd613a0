import type { Vector } from '../../collision/index.js';
import { lengthOf } from '../box.js';
import { CORNER, FIRST_X, FIRST_Y, SECOND_X, SECOND_Y, X, Y } from './corners.js';
import type { Graph } from './graph.js';

/** A bend's numbers: its place, and the way into the obstacle that it goes round, which is 0, 0 if there is none. */
export const INWARD_X = 2;
export const INWARD_Y = 3;
export const BEND = 4;

/** A stack of the bends of a route. */
export class Trail {
  values = new Float64Array(16 * BEND);
  /** Where the next bend goes in `values`. */
  end = 0;

  pushPoint(point: Readonly<Vector>): void {
    const at = this.grow();
    this.values[at + X] = point.x;
    this.values[at + Y] = point.y;
    this.values[at + INWARD_X] = this.values[at + INWARD_Y] = 0;
  }

  pushNode({ places, cornerCount, sector }: Graph, node: number): void {
    if (node < cornerCount) return this.pushCorner(sector.corners, node * CORNER);
    const at = this.grow();
    this.values[at + X] = places[2 * node];
    this.values[at + Y] = places[2 * node + 1];
    this.values[at + INWARD_X] = this.values[at + INWARD_Y] = 0;
  }

  pushCorner(corners: Float64Array, from: number): void {
    const at = this.grow();
    const { values } = this;
    values[at + X] = corners[from + X];
    values[at + Y] = corners[from + Y];
    values[at + INWARD_X] = -corners[from + FIRST_X] - corners[from + SECOND_X];
    values[at + INWARD_Y] = -corners[from + FIRST_Y] - corners[from + SECOND_Y];
  }

  pushFrom(other: Trail, from: number): void {
    const at = this.grow();
    for (let field = 0; field < BEND; field++) this.values[at + field] = other.values[from + field];
  }

  length(): number {
    const { values } = this;
    let sum = 0;
    for (let at = BEND; at < this.end; at += BEND) {
      sum += lengthOf(values[at + X] - values[at - BEND + X], values[at + Y] - values[at - BEND + Y]);
    }
    return sum;
  }

  /** Reverses the bends from `start` on. */
  reverse(start: number): void {
    const { values } = this;
    for (let low = start, high = this.end - BEND; low < high; low += BEND, high -= BEND) {
      for (let field = 0; field < BEND; field++) {
        const value = values[low + field];
        values[low + field] = values[high + field];
        values[high + field] = value;
      }
    }
  }

  private grow(): number {
    if (this.end === this.values.length) {
      const values = new Float64Array(2 * this.end);
      values.set(this.values);
      this.values = values;
    }
    return (this.end += BEND) - BEND;
  }
}
