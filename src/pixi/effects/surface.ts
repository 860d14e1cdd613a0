import type { Container } from 'pixi.js';
import type { EffectBlendMode } from '../../catalog/index.js';
import type { Atlas, Frame } from './art.js';

/** 0xRRGGBB and an opacity, as the vertex colour's four bytes. */
export function packColor(rgb: number, alpha: number): number {
  return ((alpha * 255 + 0.5) << 24) | ((rgb & 0xff) << 16) | (rgb & 0xff00) | ((rgb >> 16) & 0xff);
}

export function unpackColor(color: number): number {
  return ((color & 0xff) << 16) | (color & 0xff00) | ((color >> 16) & 0xff);
}

export const UNTINTED = packColor(0xffffff, 1);

/** Where a frame goes. Painters fill one in and reuse it, since fractions passed as arguments would be boxed. */
export class Pose {
  x = 0;
  y = 0;
  /** Its x axis, whose length is its scale. */
  cos = 1;
  sin = 0;
  color = UNTINTED;

  set(x: number, y: number, cos: number, sin: number): this {
    this.x = x;
    this.y = y;
    this.cos = cos;
    this.sin = sin;
    return this;
  }
}

/** Takes frames of one atlas, in one blend mode. */
export interface Brush {
  add(frame: Frame, pose: Pose): void;
}

/** What effects are painted on, to be drawn or to be measured. */
export interface Surface {
  brush(atlas: Atlas, blendMode: EffectBlendMode): Brush;
}

/** A brush whose frames are drawn. */
export interface Batch extends Brush {
  readonly view: Container;
  /** Shows what was added since the last flush, and nothing else. */
  flush(): void;
  destroy(): void;
}
