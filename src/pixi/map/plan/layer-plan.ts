// What to draw of a layer, for any renderer.
import type { Bounds } from '../../../collision/index.js';
import type { LevelBackdrop, LevelLayer, LevelStamp } from '../../../maps/index.js';
import type { Size } from '../../../sheets/internal.js';
import { BoxIndex, boxOf, contains, grown } from '../../../stage/index.js';
import { GridPlan } from './grid-plan.js';
import { Quads } from './quads.js';

/** As parts of the screen's longer side: what is kept ready round it, and the least that must be, for a shake. */
const MARGIN = 0.15;
const LEAST_MARGIN = 0.04;
const BUCKET_PIXELS = 256;
const MOST_REPEATS = 256;

/** Lists the quads in an area a little larger than the screen, and again only when that list no longer serves. */
export class LayerPlan {
  readonly quads = new Quads();
  /** Where in the world the quads count from. It is near the screen, so that their numbers stay small. */
  readonly origin = { x: 0, y: 0 };
  /** Whether quads overlap, and so must be drawn in order. */
  readonly isOrdered: boolean;
  readonly #layer: LevelLayer;
  readonly #grid: GridPlan | undefined;
  readonly #stamps: BoxIndex<LevelStamp>;
  readonly #backdropSize: Size | undefined;
  /** In the layer's own space. */
  #area: Bounds | undefined;
  #stride = 1;

  /** `backdropSize` is that of the backdrop's picture, which only its image may tell. */
  constructor(layer: LevelLayer, backdropSize?: Size) {
    this.#layer = layer;
    this.#grid = layer.grid && new GridPlan(layer.grid);
    this.#stamps = new BoxIndex(layer.stamps, ({ transform }) => boxOf(transform), BUCKET_PIXELS);
    this.#backdropSize = backdropSize;
    this.isOrdered = layer.stamps.length > 0 || (this.#grid?.overhang ?? 0) > 0;
  }

  /** The size of the area that the quads fill, from `origin`. */
  get size(): Readonly<Size> {
    return this.#area ?? { width: 0, height: 0 };
  }

  /** `scale` is screen pixels for each world unit. Returns whether the quads have changed. */
  update(visible: Readonly<Bounds>, time: number, scale: number): boolean {
    const { offset, parallax } = this.#layer;
    const shiftX = offset.x + (visible.x + visible.width / 2 - parallax.origin.x) * (1 - parallax.factor.x);
    const shiftY = offset.y + (visible.y + visible.height / 2 - parallax.origin.y) * (1 - parallax.factor.y);
    const seen = {
      x: visible.x - shiftX,
      y: visible.y - shiftY,
      width: visible.width,
      height: visible.height,
    };
    const side = Math.max(seen.width, seen.height);
    const stride = this.#grid?.strideFor(seen, scale) ?? 1;

    let area = this.#area;
    if (!area || !contains(area, grown(seen, side * LEAST_MARGIN)) || area.width > 2 * side + 2) {
      const { x, y, width, height } = grown(seen, side * MARGIN);
      area = { x: Math.floor(x), y: Math.floor(y), width: width + 1, height: height + 1 };
    }
    this.origin.x = area.x + shiftX;
    this.origin.y = area.y + shiftY;
    if (area === this.#area && stride === this.#stride && this.quads.holdsAt(time)) return false;

    this.#area = area;
    this.#stride = stride;
    this.quads.start(time);
    if (this.#layer.backdrop && this.#backdropSize)
      this.#addBackdrop(this.#layer.backdrop, this.#backdropSize, area);
    this.#grid?.addTo(this.quads, area, stride);
    for (const stamp of this.#stamps.within(area)) this.quads.addStamp(stamp, -area.x, -area.y);
    return true;
  }

  #addBackdrop(backdrop: LevelBackdrop, size: Size, area: Bounds): void {
    const across = copies(size.width * backdrop.scale.x, backdrop.repeatX, area.x, area.width);
    const down = copies(size.height * backdrop.scale.y, backdrop.repeatY, area.y, area.height);
    const transform = [across.length, 0, 0, down.length, -area.x, -area.y] as const;
    for (const y of down.starts) for (const x of across.starts) this.quads.add(backdrop, 1, transform, x, y);
  }
}

/** Where along one axis a picture's copies start. They are stretched where there would be too many to see. */
function copies(
  natural: number,
  repeats: boolean,
  start: number,
  span: number,
): { length: number; starts: number[] } {
  if (!repeats || natural <= 0)
    return { length: natural, starts: start <= natural && start + span >= 0 ? [0] : [] };
  const length = natural * Math.ceil(span / natural / MOST_REPEATS);
  const first = Math.floor(start / length);
  const count = Math.floor((start + span) / length) - first + 1;
  return { length, starts: Array.from({ length: count }, (_, nth) => (first + nth) * length) };
}
