import type { SheetFrame, SheetImage } from '../../sheets/internal.js';

/** Fainter pixels, such as a painted shadow, are not part of the body. */
const SOLID_ALPHA = 160;
const DECODING = { premultiplyAlpha: 'premultiply', colorSpaceConversion: 'none' } as const;

/** One image of a sheet. Its pixels stay in memory, so a renderer can upload them again after a lost context. */
export class Page {
  /** Premultiplied. */
  readonly bitmap: ImageBitmap;
  private solid: Uint32Array | undefined;

  static async decode(image: SheetImage): Promise<Page> {
    const { encoded, bitmap, width, height, path } = image;
    if (bitmap) return new Page(bitmap);
    try {
      const picture = encoded
        ? new Blob([new Uint8Array(encoded)])
        : new ImageData(new Uint8ClampedArray(image.pixels().data), width, height);
      return new Page(await createImageBitmap(picture, DECODING));
    } catch (cause) {
      throw new Error(`${path}: the image could not be decoded`, { cause });
    }
  }

  /** Any file that the browser can decode. */
  static async decodeFile(bytes: Uint8Array): Promise<Page> {
    return new Page(await createImageBitmap(new Blob([new Uint8Array(bytes)]), DECODING));
  }

  private constructor(bitmap: ImageBitmap) {
    this.bitmap = bitmap;
  }

  /** `x` and `y` are whole pixels of the untrimmed, upright frame. */
  isSolid(frame: SheetFrame, x: number, y: number): boolean {
    const { rect, offset, rotated } = frame;
    const column = rotated ? rect.width - 1 - (y - offset.y) : x - offset.x;
    const row = rotated ? x - offset.x : y - offset.y;
    if (column < 0 || row < 0 || column >= rect.width || row >= rect.height) return false;
    return this.solidPixels()[(rect.y + row) * this.bitmap.width + rect.x + column] > 0;
  }

  destroy(): void {
    this.bitmap.close();
    this.solid = undefined;
  }

  /** A word for each pixel: opaque white where it is solid. Drawn tinted, that needs no filter. */
  solidPixels(): Uint32Array {
    if (this.solid) return this.solid;
    const data = this.read();
    const solid = new Uint32Array(data.buffer);
    for (let pixel = 0; pixel < solid.length; pixel++) {
      solid[pixel] = data[pixel * 4 + 3] >= SOLID_ALPHA ? 0xffffffff : 0;
    }
    return (this.solid = solid);
  }

  premultipliedPixels(): Uint8Array {
    const data = this.read();
    for (let at = 0; at < data.length; at += 4) {
      const alpha = data[at + 3] / 255;
      for (let channel = at; alpha < 1 && channel < at + 3; channel++) data[channel] *= alpha;
    }
    return new Uint8Array(data.buffer);
  }

  private read(): Uint8ClampedArray {
    const { width, height } = this.bitmap;
    const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
    context.drawImage(this.bitmap, 0, 0);
    return context.getImageData(0, 0, width, height).data;
  }
}
