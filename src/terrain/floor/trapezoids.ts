// Cuts what a set of convex polygons leaves free into trapezoids with upright sides, by a sweep from left to right.
// Each slab of the sweep is judged afresh, so rounding in one cannot spoil the next.
import type { Box } from '../box.js';
import { Line, type Outline } from './outline.js';

export type Trapezoid = {
  index: number;
  readonly left: number;
  right: number;
  readonly top: Line;
  readonly bottom: Line;
  /** The neighbours on its right, from the top down. */
  next: Trapezoid[];
};

/** A polygon where the sweep is. */
class Span {
  readonly outline: Outline;
  top: Line;
  bottom: Line;
  /** Of `top`, in the middle of the slab. */
  y = 0;
  private topIndex = 0;
  private bottomIndex = 0;

  constructor(outline: Outline) {
    this.outline = outline;
    this.top = outline.tops[0];
    this.bottom = outline.bottoms[0];
  }

  /** Moves on to the sides that lie just right of `x`, and returns where the first of them ends. */
  advance(x: number): number {
    while (this.top.end <= x) this.top = this.outline.tops[++this.topIndex];
    while (this.bottom.end <= x) this.bottom = this.outline.bottoms[++this.bottomIndex];
    return Math.min(this.top.end, this.bottom.end, this.outline.right);
  }
}

/** The free trapezoids in `window`, in the order of their left sides. */
export function findTrapezoids(outlines: readonly Outline[], window: Box, grain: number): Trapezoid[] {
  const waiting = outlines
    .filter(({ left, right }) => Math.max(left, window.left) < Math.min(right, window.right))
    .sort((a, b) => b.left - a.left);
  const sweep = new Sweep(window, grain);
  const { spans } = sweep;
  for (let x = window.left; x < window.right;) {
    while (waiting.length > 0 && waiting[waiting.length - 1].left <= x) spans.push(new Span(waiting.pop()!));
    let end = Math.min(window.right, waiting.at(-1)?.left ?? Infinity);
    let kept = 0;
    for (const span of spans) {
      if (span.outline.right <= x) continue;
      end = Math.min(end, span.advance(x));
      spans[kept++] = span;
    }
    while (spans.length > kept) spans.pop();
    while (x < end) x = sweep.cover(x, end);
  }
  return sweep.trapezoids;
}

class Sweep {
  readonly trapezoids: Trapezoid[] = [];
  readonly spans: Span[] = [];
  private readonly ceiling: Line;
  private readonly ground: Line;
  /** The trapezoids that reach the sweep, from the top down. */
  private open: Trapezoid[] = [];
  /** The top and the bottom of each free gap in the slab, in turn. */
  private readonly gaps: Line[] = [];
  private gapEnd = 0;
  private left = 0;
  private right = 0;
  /** Where two lines cross that must not, if the slab is to be one. Else its right side. */
  private crossing = 0;

  constructor(window: Box, grain: number) {
    this.ceiling = new Line(0, window.top, 0, Infinity, grain);
    this.ground = new Line(0, window.bottom, 0, Infinity, grain);
  }

  /** Covers a slab from `left`, in which no polygon has a corner, as far as its gaps keep their sides. */
  cover(left: number, right: number): number {
    this.left = left;
    this.crossing = right;
    do {
      this.right = this.crossing;
      this.findGaps();
    } while (this.crossing < this.right);
    this.extend();
    return this.right;
  }

  /** Finds the gaps in the middle of the slab, and checks at both its sides each comparison that they rest on. */
  private findGaps(): void {
    const { spans, gaps, ground } = this;
    const middle = (this.left + this.right) / 2;
    for (let index = 0; index < spans.length; index++) {
      const span = spans[index];
      span.y = span.top.at(middle);
      let at = index;
      for (; at > 0 && spans[at - 1].y > span.y; at--) spans[at] = spans[at - 1];
      spans[at] = span;
    }

    this.gapEnd = 0;
    let lowest = this.ceiling;
    let highest: Line | undefined;
    for (let index = 0; index <= spans.length; index++) {
      const isGround = index === spans.length || spans[index].y >= ground.y;
      const top = isGround ? ground : spans[index].top;
      if (top.at(middle) > lowest.at(middle)) {
        this.expectOrder(lowest, top);
        gaps[this.gapEnd++] = lowest;
        gaps[this.gapEnd++] = highest = top;
      } else {
        this.expectOrder(top, lowest);
        if (highest) this.expectOrder(highest, top);
      }
      if (isGround) {
        for (; highest && index < spans.length; index++) this.expectOrder(highest, spans[index].top);
        return;
      }
      const { bottom } = spans[index];
      const isLower = bottom.at(middle) > lowest.at(middle);
      if (highest !== top) this.expectOrder(isLower ? lowest : bottom, isLower ? bottom : lowest);
      if (isLower) lowest = bottom;
    }
  }

  private expectOrder(upper: Line, lower: Line): void {
    if (upper.slope === lower.slope) return;
    const { left, right } = this;
    const atLeft = lower.at(left) - upper.at(left);
    const atRight = lower.at(right) - upper.at(right);
    if (Math.min(atLeft, atRight) >= -Math.max(upper.grain, lower.grain) / 4) return;
    // From the line's own point rather than the slab's side, which may be a long way off.
    const near = Math.max(left, Math.min(upper.x, right));
    const x = near + (lower.at(near) - upper.at(near)) / (upper.slope - lower.slope);
    if (x > left && x < this.crossing) this.crossing = x;
  }

  /** Stretches the open trapezoids whose sides go on, and starts new ones in the other gaps. */
  private extend(): void {
    const { gaps, open, left, right, trapezoids } = this;
    const stillOpen: Trapezoid[] = [];
    let first = 0;
    for (let at = 0; at < this.gapEnd; at += 2) {
      const top = gaps[at];
      const bottom = gaps[at + 1];
      const topY = top.at(left);
      const bottomY = bottom.at(left);
      while (
        first < open.length &&
        open[first].bottom.at(left) < topY &&
        !isBetween(open[first], top, bottom)
      ) {
        first++;
      }
      if (first < open.length && isBetween(open[first], top, bottom)) {
        open[first].right = right;
        stillOpen.push(open[first++]);
        continue;
      }
      const trapezoid = { index: trapezoids.length, left, right, top, bottom, next: [] };
      trapezoids.push(trapezoid);
      stillOpen.push(trapezoid);
      for (let index = first; index < open.length && open[index].top.at(left) < bottomY; index++) {
        const before = open[index];
        const shared = Math.min(bottomY, before.bottom.at(left)) - Math.max(topY, before.top.at(left));
        if (shared > 0) before.next.push(trapezoid);
      }
    }
    this.open = stillOpen;
  }
}

function isBetween(trapezoid: Trapezoid, top: Line, bottom: Line): boolean {
  return isSame(trapezoid.top, top) && isSame(trapezoid.bottom, bottom);
}

function isSame(a: Line, b: Line): boolean {
  return a === b || (a.slope === 0 && b.slope === 0 && a.y === b.y);
}
