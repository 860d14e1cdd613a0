/** An upright rectangle, by its sides. */
export class Box {
  // A field that starts undefined would have V8 box every number that is put in it.
  left = NaN;
  top = NaN;
  right = NaN;
  bottom = NaN;

  constructor(left = Infinity, top = Infinity, right = -Infinity, bottom = -Infinity) {
    this.left = left;
    this.top = top;
    this.right = right;
    this.bottom = bottom;
  }

  /** Grows to hold `other` too. */
  include(other: Box): void {
    this.left = Math.min(this.left, other.left);
    this.top = Math.min(this.top, other.top);
    this.right = Math.max(this.right, other.right);
    this.bottom = Math.max(this.bottom, other.bottom);
  }
}

/** Whether they overlap or touch. */
export function meet(a: Box, b: Box): boolean {
  return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

export function grown(box: Box, x: number, y: number): Box {
  return new Box(box.left - x, box.top - y, box.right + x, box.bottom + y);
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}

export function lengthOf(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}
