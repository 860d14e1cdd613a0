import type { Vector } from '../../../collision/index.js';

/** Seconds over which a correction is made. */
const EASING = 0.2;
/** Times its speed, at most, at which a unit makes up for standing through a stretched wind-up. */
const CATCH_UP = 1.5;

/** Where an own unit is drawn: on its predicted path, but eased after a correction and held back by a wind-up. */
export class Footing {
  position: Vector;
  /** Its last step, if that was one of catching up. */
  step: Vector | undefined = undefined;
  private corrections: { x: number; y: number; left: number }[] = [];
  /** The places that it has yet to pass, the next first. */
  private path: Vector[] = [];

  constructor(position: Vector) {
    this.position = position;
  }

  /** The prediction has moved from `before` to `after`, for one and the same moment. */
  correct(before: Vector, after: Vector): void {
    const [x, y] = [before.x - after.x, before.y - after.y];
    if (Math.abs(x) + Math.abs(y) > 1e-9) this.corrections.push({ x, y, left: 1 });
  }

  /** What is still to be eased away, or undefined. */
  ease(elapsed: number): Vector | undefined {
    if (this.corrections.length === 0) return undefined;
    this.corrections = this.corrections.filter((correction) => (correction.left -= elapsed / EASING) > 0);
    return this.corrections.reduce((sum, { x, y, left }) => ({ x: sum.x + x * left, y: sum.y + y * left }), {
      x: 0,
      y: 0,
    });
  }

  /** `stride` is how far it could walk in this frame. In a dash or a knock-back it keeps pace with `leader` too. */
  follow(leader: Vector, isHeld: boolean, stride: number, isGliding: boolean): void {
    const { path } = this;
    const start = this.position;
    const isBehind = path.length > 0;
    const gain = distance(path.at(-1) ?? start, leader);
    if (gain > 0) path.push(leader);
    let left = isHeld ? 0 : isBehind ? CATCH_UP * Math.max(stride, isGliding ? gain : 0) : Infinity;
    while (left > 0 && path.length > 0) {
      const { x, y } = this.position;
      const length = distance(this.position, path[0]);
      this.position =
        length <= left
          ? path.shift()!
          : { x: x + ((path[0].x - x) * left) / length, y: y + ((path[0].y - y) * left) / length };
      left -= length;
    }
    const isCatchingUp = isBehind && distance(start, this.position) > stride / 2;
    this.step = isCatchingUp ? { x: this.position.x - start.x, y: this.position.y - start.y } : undefined;
  }
}

function distance(a: Vector, b: Vector): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
