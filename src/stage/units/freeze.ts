import type { ViewUnit } from '../../sync/index.js';

const CATCH_UP_SECONDS = 0.1;

/** A victim's hit-stop: it keeps the pose and the place of the hit, and then catches up with the view. */
export class Freeze {
  private readonly held: ViewUnit;
  /** Below 0 while it catches up. */
  private left: number;

  constructor(unit: ViewUnit, seconds: number) {
    // A view's objects are valid only until the next.
    this.held = { ...unit, position: { ...unit.position }, facing: { ...unit.facing } };
    this.left = seconds;
  }

  /** False once it has caught up. */
  advance(seconds: number): boolean {
    this.left -= seconds;
    return this.left > -CATCH_UP_SECONDS;
  }

  pose(unit: ViewUnit): ViewUnit {
    if (this.left > 0) return this.held;
    const behind = 1 + this.left / CATCH_UP_SECONDS;
    const [from, to] = [this.held.position, unit.position];
    return { ...unit, position: { x: to.x + (from.x - to.x) * behind, y: to.y + (from.y - to.y) * behind } };
  }
}
