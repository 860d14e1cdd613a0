import { Box, meet } from '../box.js';
import { CORNER, FIRST_X, FIRST_Y, SECOND_X, SECOND_Y, STANDOFF, X, Y } from './corners.js';
import { partAround, type Partition } from './partition.js';
import { BEND, INWARD_X, INWARD_Y, Trail } from './trail.js';

/** Rounding aside, each pull shortens the route, so they end long before this many for each bend. */
const MOST_PULLS = 64;

/**
 * Pulls a route taut, as a string among the obstacles. A bend B, between A and C, that is not held by an obstacle is
 * let go. The string then catches on the corners inside the triangle ABC, and lies along their convex hull.
 */
export class Tightener {
  work = 0;
  private readonly caught = new Trail();
  private readonly area = new Box();
  private ax = 0;
  private ay = 0;
  /** B and C, from A. */
  private bx = 0;
  private by = 0;
  private cx = 0;
  private cy = 0;
  /** The sign of the turn at B. */
  private turn = 0;

  /** Empties `slack`, which has the start on top, into `taut`, which has it at the bottom. */
  tighten(root: Partition, slack: Trail, taut: Trail): void {
    let pulls = (MOST_PULLS * slack.end) / BEND + 4096;
    taut.end = this.work = 0;
    while (slack.end > 0) {
      if (taut.end < 2 * BEND || pulls === 0 || this.isHeld(taut, slack)) {
        taut.pushFrom(slack, (slack.end -= BEND));
        continue;
      }
      pulls--;
      taut.end -= BEND;
      if (this.turn !== 0) this.letGo(root, slack);
    }
  }

  /** Reads the triangle of the last two taut bends and the next slack one. */
  private isHeld(taut: Trail, slack: Trail): boolean {
    const { values, end } = taut;
    const ax = (this.ax = values[end - 2 * BEND + X]);
    const ay = (this.ay = values[end - 2 * BEND + Y]);
    const bx = (this.bx = values[end - BEND + X] - ax);
    const by = (this.by = values[end - BEND + Y] - ay);
    const cx = (this.cx = slack.values[slack.end - BEND + X] - ax);
    const cy = (this.cy = slack.values[slack.end - BEND + Y] - ay);
    const turn = (this.turn = Math.sign(bx * cy - by * cx));
    const inX = values[end - BEND + INWARD_X];
    const inY = values[end - BEND + INWARD_Y];
    return turn * (bx * inY - by * inX) > 0 && turn * ((cx - bx) * inY - (cy - by) * inX) > 0;
  }

  private letGo(root: Partition, slack: Trail): void {
    const { area, caught, ax, ay, bx, by, cx, cy, turn } = this;
    area.left = ax + Math.min(0, bx, cx);
    area.right = ax + Math.max(0, bx, cx);
    area.top = ay + Math.min(0, by, cy);
    area.bottom = ay + Math.max(0, by, cy);
    caught.end = 0;
    this.catchIn(partAround(root, area));

    // Wraps the hull from C back to A, which leaves the bend that comes first on top.
    const { values } = caught;
    for (let left = caught.end; left > 0; left -= BEND) {
      const x = slack.values[slack.end - BEND + X];
      const y = slack.values[slack.end - BEND + Y];
      let best = -1;
      let bestX = ax - x;
      let bestY = ay - y;
      for (let at = 0; at < caught.end; at += BEND) {
        const dx = values[at + X] - x;
        const dy = values[at + Y] - y;
        if (turn * (bestX * dy - bestY * dx) <= 0) continue;
        best = at;
        bestX = dx;
        bestY = dy;
      }
      this.work += caught.end >> 6;
      if (best < 0) return;
      slack.pushFrom(caught, best);
    }
  }

  private catchIn(node: Partition): void {
    if (!meet(node.box, this.area) || !this.liesAcross(node.box)) return;
    if (node.sector) return this.catchAmong(node.sector.corners);
    this.catchIn(node.low!);
    this.catchIn(node.high!);
  }

  /** Whether a box meets the strip between the line AC and its parallel through B. */
  private liesAcross(box: Box): boolean {
    const { area, ax, ay, bx, by, cx, cy } = this;
    const left = Math.max(box.left, area.left) - ax;
    const right = Math.min(box.right, area.right) - ax;
    const top = Math.max(box.top, area.top) - ay;
    const bottom = Math.min(box.bottom, area.bottom) - ay;
    const height = bx * cy - by * cx;
    const middle = (left + right) * cy - (top + bottom) * cx - height;
    return (
      Math.abs(middle) <= Math.abs(height) + (right - left) * Math.abs(cy) + (bottom - top) * Math.abs(cx)
    );
  }

  private catchAmong(corners: Float64Array): void {
    const { area, ax, ay, bx, by, cx, cy, turn } = this;
    const length = Math.abs(cx) + Math.abs(cy);
    let first = 0;
    for (let high = corners.length / CORNER; first < high;) {
      const middle = (first + high) >> 1;
      if (corners[middle * CORNER + X] + 4 * corners[middle * CORNER + STANDOFF] < area.left)
        first = middle + 1;
      else high = middle;
    }
    let at = first * CORNER;
    for (; at < corners.length; at += CORNER) {
      const standoff = corners[at + STANDOFF];
      if (corners[at + X] - 4 * standoff > area.right) break;
      const x = corners[at + X] - ax;
      const y = corners[at + Y] - ay;
      if (turn * (x * cy - y * cx) <= (length * standoff) / 8) continue;
      // A corner on AB or BC counts by which side its obstacle is on.
      const inX = x - standoff * (corners[at + FIRST_X] + corners[at + SECOND_X]);
      const inY = y - standoff * (corners[at + FIRST_Y] + corners[at + SECOND_Y]);
      if (turn * (bx * inY - by * inX) <= 0) continue;
      if (turn * ((cx - bx) * (inY - by) - (cy - by) * (inX - bx)) > 0) this.caught.pushCorner(corners, at);
    }
    this.work += 2 + ((at / CORNER - first) >> 4);
  }
}
