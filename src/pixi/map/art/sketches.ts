import type { Bounds } from '../../../collision/index.js';
import type { LevelBackdrop, LevelImage, LevelPicture } from '../../../maps/index.js';
import type { Size } from '../../../sheets/internal.js';
import { type Bitmaps, nameOf } from './images.js';

/** How to paint one picture. */
export interface Sketch extends Size {
  /** Paints it from (0, 0). */
  paint(context: CanvasRenderingContext2D): void;
}

const STAND_IN_SIDE = 16;
const STAND_IN_HUES = 12;
const STAND_IN_BACKDROP_SIDE = 128;
/** A smaller image that repeats is first repeated up to this side, so that few quads fill a screen. */
const LEAST_REPEAT = 256;

/** Missing tiles differ in hue, so that the level's layout still shows. Each has a magenta corner. */
const STAND_INS = /* @__PURE__ */ Array.from({ length: STAND_IN_HUES }, (_, hue): Sketch => ({
  width: STAND_IN_SIDE,
  height: STAND_IN_SIDE,
  paint(context) {
    context.fillStyle = `hsl(${(hue * 360) / STAND_IN_HUES} 25% 45%)`;
    context.fillRect(0, 0, STAND_IN_SIDE, STAND_IN_SIDE);
    context.fillStyle = '#f0f';
    context.fillRect(1, 1, 4, 4);
  },
}));

export class Sketcher {
  readonly #tooSmall = new Set<LevelImage>();
  readonly #bitmaps: Bitmaps;
  readonly #report: (error: Error) => void;

  constructor(bitmaps: Bitmaps, report: (error: Error) => void) {
    this.#bitmaps = bitmaps;
    this.#report = report;
  }

  picture(picture: LevelPicture): Sketch {
    if ('color' in picture) {
      const paint = (context: CanvasRenderingContext2D): void => {
        context.fillStyle = `#${picture.color.toString(16).padStart(6, '0')}`;
        context.fillRect(0, 0, 1, 1);
      };
      return { width: 1, height: 1, paint };
    }
    const { image, source } = picture;
    const bitmap = image && this.#bitmaps.get(image);
    if (bitmap && source.x < bitmap.width && source.y < bitmap.height) return cutting(bitmap, source, 1, 1);
    if (bitmap && !this.#tooSmall.has(image)) {
      this.#tooSmall.add(image);
      const size = `${bitmap.width}x${bitmap.height}`;
      this.#report(
        new Error(`${nameOf(image)}: the image is ${size}, but a tile lies at ${source.x}, ${source.y}`),
      );
    }
    return STAND_INS[
      Math.abs(Math.round(source.x / source.width + (5 * source.y) / source.height)) % STAND_IN_HUES
    ];
  }

  /** `size` is the room that the sketch takes in the level, before the backdrop's scale. */
  backdrop({ image, source, repeatX, repeatY }: LevelBackdrop): { sketch: Sketch; size: Size } {
    const bitmap = this.#bitmaps.get(image);
    if (!bitmap) {
      const { width, height } = source ?? image;
      return {
        sketch: STAND_INS[0],
        size: { width: width || STAND_IN_BACKDROP_SIDE, height: height || STAND_IN_BACKDROP_SIDE },
      };
    }
    const part = source ?? { x: 0, y: 0, width: bitmap.width, height: bitmap.height };
    const times = (repeats: boolean, side: number): number =>
      repeats ? Math.ceil(LEAST_REPEAT / Math.max(1, side)) : 1;
    const [across, down] = [times(repeatX, part.width), times(repeatY, part.height)];
    return {
      sketch: cutting(bitmap, part, across, down),
      size: { width: part.width * across, height: part.height * down },
    };
  }
}

function cutting(bitmap: ImageBitmap, source: Readonly<Bounds>, across: number, down: number): Sketch {
  const [width, height] = [Math.max(1, Math.round(source.width)), Math.max(1, Math.round(source.height))];
  return {
    width: width * across,
    height: height * down,
    paint(context) {
      for (let copy = 0; copy < across * down; copy++) {
        const [x, y] = [(copy % across) * width, Math.floor(copy / across) * height];
        context.drawImage(bitmap, source.x, source.y, source.width, source.height, x, y, width, height);
      }
    },
  };
}
