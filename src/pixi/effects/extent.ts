import { type Bounds, RenderContainer } from 'pixi.js';
import type { Brush, Frame, Pose, Surface } from '../../stage/index.js';

/**
 * Draws nothing, and has the bounds of what `paint` would draw now. Culling and `cacheAsTexture` measure before
 * anything is painted, and a game that never measures should not pay for it, so each asking works them out.
 */
export class Extent extends RenderContainer implements Surface, Brush {
  readonly #paint: (surface: Surface) => void;

  constructor(paint: (surface: Surface) => void) {
    super({ label: 'extent' });
    this.includeInBuild = false;
    this.#paint = paint;
  }

  override get bounds(): Bounds {
    const bounds = this._bounds.clear();
    this.#paint(this);
    // Pixi would stretch a parent to an empty box, or to infinity. It passes over NaN.
    if (bounds.isEmpty()) bounds.set(NaN, NaN, NaN, NaN);
    // So that no parent answers from its cache next time.
    this.onViewUpdate();
    return bounds;
  }

  brush(): Brush {
    return this;
  }

  add({ left, top, right, bottom }: Frame, { x, y, cos, sin }: Pose): void {
    const bounds = this._bounds;
    const middleX = x + ((left + right) * cos - (top + bottom) * sin) / 2;
    const middleY = y + ((left + right) * sin + (top + bottom) * cos) / 2;
    const reachX = ((right - left) * Math.abs(cos) + (bottom - top) * Math.abs(sin)) / 2;
    const reachY = ((right - left) * Math.abs(sin) + (bottom - top) * Math.abs(cos)) / 2;
    if (middleX - reachX < bounds.minX) bounds.minX = middleX - reachX;
    if (middleY - reachY < bounds.minY) bounds.minY = middleY - reachY;
    if (middleX + reachX > bounds.maxX) bounds.maxX = middleX + reachX;
    if (middleY + reachY > bounds.maxY) bounds.maxY = middleY + reachY;
  }
}
