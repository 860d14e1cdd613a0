import type { EffectBlendMode } from '../../catalog/index.js';
import type { Vector } from '../../collision/index.js';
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

/** Many poses, in columns. Each is drawn `lift` above its place, and its heading is a unit vector. */
export interface Poses {
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly lift: Float64Array;
  readonly headingX: Float64Array;
  readonly headingY: Float64Array;
  /** As `packColor` gives it. */
  readonly color: Int32Array;
}

/** Takes frames of one atlas, in one blend mode. */
export interface Brush {
  add(frame: Frame, pose: Pose): void;
  /** A quicker way to add one frame in each of the poses from `first` up to `end`. */
  addRun?(frame: Frame, scale: number, poses: Poses, first: number, end: number): void;
}

/** What effects are painted on, to be drawn or to be measured. */
export interface Surface {
  brush(atlas: Atlas, blendMode: EffectBlendMode): Brush;
}

/** For frames that are not to be drawn. */
export const DRY_BRUSH: Brush = { add() {} };

/** From the bottom up. The units stand between `shadows` and `trails`. */
export const LAYERS = [
  'zones',
  'zone pieces',
  'ground',
  'shadows',
  'trails',
  'tethers',
  'projectiles',
  'impacts',
] as const;
export type LayerName = (typeof LAYERS)[number];

export function isOnGround(name: LayerName): boolean {
  return LAYERS.indexOf(name) <= LAYERS.indexOf('shadows');
}

/** Where a renderer shows one kind of effect. Within it, light goes over paint. */
export interface Layer {
  /** Makes an atlas ready now, rather than when it is first painted. */
  open(atlas: Atlas): void;
  /** Frees an atlas that will not be painted again. */
  release(atlas: Atlas): void;
  /** A world point as fractions of the screen's width and height, if there is a screen yet. */
  onScreen(position: Readonly<Vector>): Vector | undefined;
  destroy(): void;
}

export type AddLayer = (name: LayerName, paint: (surface: Surface) => void) => Layer;
