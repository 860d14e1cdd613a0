import { encode } from 'fast-png';
import type { Color } from './palette.js';

export interface Rect {
  x: number;
  y: number;
  w: number;
  h: number;
}

/** RGBA pixels, not premultiplied. Writes outside it are dropped. */
export class Bitmap {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.data = new Uint8Array(width * height * 4);
  }

  alphaAt(x: number, y: number): number {
    return this.contains(x, y) ? this.data[(y * this.width + x) * 4 + 3] : 0;
  }

  colorAt(x: number, y: number): Color {
    const at = (y * this.width + x) * 4;
    return (this.data[at] << 16) | (this.data[at + 1] << 8) | this.data[at + 2];
  }

  /** Lays `color` over the pixel at whole `x` and `y`. */
  plot(x: number, y: number, color: Color, alpha = 255): void {
    if (alpha === 0 || !this.contains(x, y)) return;
    const { data } = this;
    const at = (y * this.width + x) * 4;
    const under = (data[at + 3] * (255 - alpha)) / 255;
    const total = alpha + under;
    for (let channel = 0; channel < 3; channel++) {
      const over = (color >> (16 - 8 * channel)) & 255;
      data[at + channel] = Math.round((over * alpha + data[at + channel] * under) / total);
    }
    data[at + 3] = Math.round(total);
  }

  /** Plots the colour that `shader` gives each pixel, where it gives one. */
  fill(shader: (x: number, y: number) => Color | undefined): this {
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) {
        const color = shader(x, y);
        if (color !== undefined) this.plot(x, y, color);
      }
    }
    return this;
  }

  /** Lays `source` over this with its corner at `left`, `top`. */
  draw(source: Bitmap, left: number, top: number): this {
    for (let y = 0; y < source.height; y++) {
      for (let x = 0; x < source.width; x++) {
        const alpha = source.alphaAt(x, y);
        if (alpha > 0) this.plot(left + x, top + y, source.colorAt(x, y), alpha);
      }
    }
    return this;
  }

  crop({ x, y, w, h }: Rect): Bitmap {
    return new Bitmap(w, h).draw(this, -x, -y);
  }

  enlarged(factor: number): Bitmap {
    const large = new Bitmap(this.width * factor, this.height * factor);
    const from = new Uint32Array(this.data.buffer);
    const to = new Uint32Array(large.data.buffer);
    for (let y = 0; y < large.height; y++) {
      const row = Math.floor(y / factor) * this.width;
      for (let x = 0; x < large.width; x++) to[y * large.width + x] = from[row + Math.floor(x / factor)];
    }
    return large;
  }

  toPng(): Uint8Array {
    const { width, height, data } = this;
    return encode({ width, height, data, channels: 4 }, { zlib: { level: 9 } });
  }

  private contains(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }
}
