import type { LevelBackdrop, LevelLayer } from '../../../maps/index.js';
import type { Size } from '../../../sheets/internal.js';
import type { Drawable } from '../plan/quads.js';
import type { Bitmaps } from './images.js';
import { pack, type Region, type Wanted } from './pack.js';
import { type Sketch, Sketcher } from './sketches.js';

/**
 * Every picture that a level uses, cut from its tilesets and packed anew. So a layer is one draw call however many
 * images it has, and no tile bleeds into the next.
 */
export class Atlas {
  readonly #sketches = new Map<Drawable, Sketch>();
  /** By opacity, which is painted in. */
  readonly #wanted = new Map<Sketch, Map<number, Wanted>>();
  readonly #regions: Map<Wanted, Region>;
  readonly #backdropSizes = new Map<LevelBackdrop | undefined, Size>();

  constructor(layers: readonly LevelLayer[], bitmaps: Bitmaps, report: (error: Error) => void) {
    const sketcher = new Sketcher(bitmaps, report);
    for (const { backdrop } of layers) {
      if (!backdrop) continue;
      const { sketch, size } = sketcher.backdrop(backdrop);
      this.#backdropSizes.set(backdrop, size);
      this.#want(backdrop, sketch, 1);
    }
    for (const stamps of new Set(layers.flatMap(({ grid, stamps }) => [grid?.palette ?? [], stamps]))) {
      for (const { frames, opacity } of stamps) {
        for (const { picture } of frames)
          this.#want(picture, this.#sketches.get(picture) ?? sketcher.picture(picture), opacity);
      }
    }
    this.#regions = pack([...this.#wanted.values()].flatMap((byOpacity) => [...byOpacity.values()]));
  }

  region(picture: Drawable, opacity: number): Region {
    return this.#regions.get(this.#wanted.get(this.#sketches.get(picture)!)!.get(opacity)!)!;
  }

  sizeOf(backdrop: LevelBackdrop | undefined): Size | undefined {
    return this.#backdropSizes.get(backdrop);
  }

  #want(picture: Drawable, sketch: Sketch, opacity: number): void {
    this.#sketches.set(picture, sketch);
    const byOpacity = this.#wanted.get(sketch) ?? new Map<number, Wanted>();
    this.#wanted.set(sketch, byOpacity);
    if (!byOpacity.has(opacity)) byOpacity.set(opacity, { sketch, opacity });
  }
}
