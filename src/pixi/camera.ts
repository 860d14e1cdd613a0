import { Container } from 'pixi.js';
import { checkedPositive } from '../base/index.js';
import type { Bounds, Vector } from '../collision/index.js';

export interface CameraOptions {
  /** CSS pixels for each world unit. Default 1. */
  zoom?: number;
  /** The camera shows nothing outside these, or centres them when they are smaller than the screen. */
  bounds?: Bounds;
  /** Rounds the zoom so that an art pixel covers a whole number of device pixels. Default true. */
  crisp?: boolean;
}

/** Places `world` so that a point of it lies at the centre of the screen. Screen points are in CSS pixels. */
export class Camera {
  /** Add this to the stage, and everything that lives in world units to it. */
  readonly world = new Container({ label: 'camera', isRenderGroup: true });
  /** As in the options. Set it when the level changes: it holds from the next move. */
  bounds: Bounds | undefined;

  readonly #centre = { x: 0, y: 0 };
  readonly #shake = { x: 0, y: 0 };
  readonly #shown = { x: 0, y: 0, width: 0, height: 0 };
  readonly #crisp: boolean;
  #wantedZoom = 1;
  #scale = 1;
  #width = 0;
  #height = 0;
  #pixelRatio = 1;

  constructor(options: CameraOptions = {}) {
    this.bounds = options.bounds;
    this.#crisp = options.crisp ?? true;
    this.zoom = options.zoom ?? 1;
  }

  get zoom(): number {
    return this.#wantedZoom;
  }

  set zoom(zoom: number) {
    this.#wantedZoom = checkedPositive(zoom, 'zoom');
    this.#place();
  }

  /** The zoom in use, after rounding. */
  get scale(): number {
    return this.#scale;
  }

  /** @internal Device pixels for each CSS pixel, as last given to `resize`. */
  get resolution(): number {
    return this.#pixelRatio;
  }

  /** The world point at the centre of the screen. */
  get position(): Readonly<Vector> {
    return this.#centre;
  }

  /** The part of the world on screen. The camera keeps this one object up to date. */
  get visible(): Readonly<Bounds> {
    return this.#shown;
  }

  resize(width: number, height: number, resolution = 1): void {
    if (!(width >= 0 && height >= 0 && width + height < Infinity)) {
      throw new RangeError(
        `Camera: the screen's size must be finite and not negative, got ${width} x ${height}`,
      );
    }
    this.#pixelRatio = checkedPositive(resolution, 'resolution');
    this.#width = width;
    this.#height = height;
    this.#place();
  }

  moveTo(point: Readonly<Vector>): void {
    this.follow(point, Infinity);
  }

  /** Closes half the distance to `point` every `halfLife` seconds, at any frame rate. */
  follow(point: Readonly<Vector>, deltaSeconds: number, halfLife = 0.08): void {
    const share = halfLife > 0 ? 1 - 0.5 ** (Math.max(0, deltaSeconds) / halfLife) : 1;
    if (!Number.isFinite(point.x + point.y + share)) {
      throw new RangeError(`Camera: cannot move toward (${point.x}, ${point.y}) over ${deltaSeconds} s`);
    }
    this.#centre.x += (point.x - this.#centre.x) * share;
    this.#centre.y += (point.y - this.#centre.y) * share;
    this.#place();
  }

  /** Displaces the picture by this many CSS pixels until the next call. Aiming is not affected. */
  setShake(x: number, y: number): void {
    if (x === this.#shake.x && y === this.#shake.y) return;
    this.#shake.x = x;
    this.#shake.y = y;
    this.#place();
  }

  screenToWorld(point: Readonly<Vector>): Vector {
    return { x: this.#shown.x + point.x / this.scale, y: this.#shown.y + point.y / this.scale };
  }

  worldToScreen(point: Readonly<Vector>): Vector {
    return { x: (point.x - this.#shown.x) * this.scale, y: (point.y - this.#shown.y) * this.scale };
  }

  #place(): void {
    const { bounds } = this;
    const centre = this.#centre;
    const shown = this.#shown;
    const pixelRatio = this.#pixelRatio;
    const wanted = this.#wantedZoom * pixelRatio;
    const pixelsPerUnit = this.#crisp ? nearestWholeRatio(wanted) : wanted;
    const scale = (this.#scale = pixelsPerUnit / pixelRatio);
    shown.width = this.#width / scale;
    shown.height = this.#height / scale;
    if (bounds) {
      centre.x = keepInside(centre.x, shown.width, bounds.x, bounds.width);
      centre.y = keepInside(centre.y, shown.height, bounds.y, bounds.height);
    }

    // The world's origin lands on a device pixel, so that nothing shimmers as the camera moves.
    const left = Math.round((centre.x - shown.width / 2) * pixelsPerUnit);
    const top = Math.round((centre.y - shown.height / 2) * pixelsPerUnit);
    shown.x = left / pixelsPerUnit;
    shown.y = top / pixelsPerUnit;
    if (this.world.destroyed) return;
    this.world.scale.set(scale);
    this.world.position.set(
      (Math.round(this.#shake.x * pixelRatio) - left) / pixelRatio,
      (Math.round(this.#shake.y * pixelRatio) - top) / pixelRatio,
    );
  }
}

/** 1, 2, 3 and so on, or 1/2, 1/3 and so on. */
function nearestWholeRatio(ratio: number): number {
  return ratio >= 1 ? Math.round(ratio) : 1 / Math.round(1 / ratio);
}

function keepInside(centre: number, span: number, start: number, length: number): number {
  if (span >= length) return start + length / 2;
  return Math.min(Math.max(centre, start + span / 2), start + length - span / 2);
}
