import { Bitmap } from '../raster/bitmap.js';
import type { Color } from '../raster/palette.js';

export type Point = readonly [x: number, y: number];
/** A colour, or a colour with an opacity from 0 to 255. Undefined leaves the pixel alone. */
export type Ink = Color | readonly [Color, number] | undefined;
export type Shader = (x: number, y: number) => Ink;

export const TURN = 2 * Math.PI;

export function polar(radius: number, angle: number, [x, y]: Point = [0, 0]): Point {
  return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
}

/** Fast at first, then slow: how a blast spreads. */
export function easeOut(t: number): number {
  return 1 - (1 - Math.min(1, Math.max(0, t))) ** 2.5;
}

/** The shade for a level from 0 to 1, and none at or below 0. */
export function band(shades: readonly Ink[], level: number): Ink {
  return level > 0 ? shades[Math.min(shades.length - 1, Math.floor(level * shades.length))] : undefined;
}

/** One frame, drawn around its pivot in hard pixels. Ink replaces what is under it, which keeps the palette small. */
export class Sketch {
  readonly bitmap: Bitmap;
  readonly left: number;
  readonly top: number;

  constructor(left: number, top: number, width: number, height: number) {
    this.bitmap = new Bitmap(width, height);
    this.left = left;
    this.top = top;
  }

  dot([x, y]: Point, ink: Ink): this {
    const { bitmap } = this;
    const column = Math.floor(x) - this.left;
    const row = Math.floor(y) - this.top;
    if (ink === undefined || column < 0 || row < 0 || column >= bitmap.width || row >= bitmap.height)
      return this;
    const [color, alpha] = typeof ink === 'number' ? [ink, 255] : ink;
    bitmap.data.set([color >> 16, (color >> 8) & 255, color & 255, alpha], (row * bitmap.width + column) * 4);
    return this;
  }

  /** Asks `shader` about the centre of each pixel, or of those within `margin` of the box round `near`. */
  shade(shader: Shader, near?: readonly Point[], margin = 1): this {
    const range = (axis: 0 | 1, first: number, length: number): [number, number] => {
      const values = near?.map((point) => point[axis]) ?? [-Infinity, Infinity];
      return [
        Math.max(first, Math.floor(Math.min(...values) - margin)),
        Math.min(first + length, Math.max(...values) + margin),
      ];
    };
    const [left, right] = range(0, this.left, this.bitmap.width);
    const [top, bottom] = range(1, this.top, this.bitmap.height);
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) this.dot([x, y], shader(x + 0.5, y + 0.5));
    }
    return this;
  }

  /** The same, in polar coordinates. */
  radial(shader: (radius: number, angle: number, x: number, y: number) => Ink): this {
    return this.shade((x, y) => shader(Math.hypot(x, y), Math.atan2(y, x), x, y));
  }

  disc(centre: Point, radius: number, ink: Ink): this {
    return this.line(centre, centre, 2 * radius, ink);
  }

  /** A stroke with round ends, which tapers to `endWidth`. */
  line(from: Point, to: Point, width: number, ink: Ink, endWidth = width): this {
    const dx = to[0] - from[0];
    const dy = to[1] - from[1];
    const shader: Shader = (x, y) => {
      const along = Math.min(
        1,
        Math.max(0, ((x - from[0]) * dx + (y - from[1]) * dy) / (dx * dx + dy * dy || 1)),
      );
      const away = Math.hypot(x - from[0] - dx * along, y - from[1] - dy * along);
      return 2 * away <= width + (endWidth - width) * along ? ink : undefined;
    };
    return this.shade(shader, [from, to], Math.max(width, endWidth) / 2 + 1);
  }

  path(points: readonly Point[], width: number, ink: Ink, endWidth = width): this {
    const widthAt = (nth: number): number => width + ((endWidth - width) * nth) / (points.length - 1);
    for (let nth = 1; nth < points.length; nth++) {
      this.line(points[nth - 1], points[nth], widthAt(nth - 1), ink, widthAt(nth));
    }
    return this;
  }

  polygon(corners: readonly Point[], ink: Ink): this {
    const crosses = (x: number, y: number, [x0, y0]: Point, [x1, y1]: Point): boolean =>
      y0 > y !== y1 > y && x < x0 + ((x1 - x0) * (y - y0)) / (y1 - y0);
    return this.shade((x, y) => {
      const crossings = corners.filter((corner, nth) =>
        crosses(x, y, corner, corners[(nth + 1) % corners.length]),
      );
      return crossings.length % 2 === 1 ? ink : undefined;
    }, corners);
  }

  /** A shape that is the same above and below the x axis, from its upper edge, lit from above. */
  symmetric(edge: readonly Point[], lit: Ink, shaded: Ink): this {
    const half: Point[] = [[edge[0][0], 0], ...edge, [edge[edge.length - 1][0], 0]];
    return this.polygon(
      half.map(([x, y]) => [x, -y]),
      lit,
    ).polygon(half, shaded);
  }

  /** A line one pixel wide round all that is opaque so far. */
  outline(ink: Ink): this {
    const alpha = this.bitmap.crop({ x: 0, y: 0, w: this.bitmap.width, h: this.bitmap.height });
    const solid = (x: number, y: number): boolean =>
      alpha.alphaAt(Math.floor(x) - this.left, Math.floor(y) - this.top) === 255;
    return this.shade((x, y) =>
      !solid(x, y) && (solid(x - 1, y) || solid(x + 1, y) || solid(x, y - 1) || solid(x, y + 1))
        ? ink
        : undefined,
    );
  }
}

/** How the frames of one catalog row are drawn. A frame is as wide as the row's `size`. */
export interface Drawing {
  /** `t` runs from 0 on the first frame to 1 on the last. */
  draw(sketch: Sketch, t: number, frame: number): unknown;
  /** Default: as high as it is wide. */
  height?: number;
  /** The pivot's distance from the left edge. Default: half the width. */
  pivotX?: number;
  /** It looks the same after a quarter turn, so only the lower right quarter is kept. */
  quartered?: boolean;
}
