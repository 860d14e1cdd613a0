import { BufferImageSource, ImageSource, Rectangle, Texture, type TextureSource } from 'pixi.js';
import type { Vector } from '../../collision/index.js';
import type { SheetFrame, SheetImage } from '../../sheets/internal.js';

/** Fainter pixels, such as a painted shadow, are not part of the body. */
const SOLID_ALPHA = 160;
/** Pixi's name for art that lies a quarter turn clockwise. */
const QUARTER_TURN = 2;

/** One image of a sheet. Its pixels stay in memory, so Pixi can upload them again after a lost context. */
export class Page {
  readonly source: TextureSource;
  private readonly bitmap: ImageBitmap;
  private solid: Uint32Array | undefined;
  private white: TextureSource | undefined;

  static async decode(image: SheetImage): Promise<Page> {
    const { encoded, bitmap, width, height, path } = image;
    if (bitmap) return new Page(bitmap, path);
    try {
      const picture = encoded
        ? new Blob([new Uint8Array(encoded)])
        : new ImageData(new Uint8ClampedArray(image.pixels().data), width, height);
      const options = { premultiplyAlpha: 'premultiply', colorSpaceConversion: 'none' } as const;
      return new Page(await createImageBitmap(picture, options), path);
    } catch (cause) {
      throw new Error(`${path}: the image could not be decoded`, { cause });
    }
  }

  private constructor(bitmap: ImageBitmap, label: string) {
    this.bitmap = bitmap;
    this.source = new ImageSource({
      label,
      resource: bitmap,
      scaleMode: 'nearest',
      alphaMode: 'premultiplied-alpha',
    });
  }

  /** The page with every solid pixel white. Drawing it tinted needs no filter, so it batches with the sprites. */
  get silhouette(): TextureSource {
    return (this.white ??= new BufferImageSource({
      resource: new Uint8Array(this.solidPixels().buffer),
      width: this.bitmap.width,
      height: this.bitmap.height,
      format: 'rgba8unorm',
      scaleMode: 'nearest',
      alphaMode: 'premultiplied-alpha',
    }));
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
    this.source.destroy();
    this.white?.destroy();
    this.bitmap.close();
    this.solid = this.white = undefined;
  }

  private solidPixels(): Uint32Array {
    if (this.solid) return this.solid;
    const { width, height } = this.bitmap;
    const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
    context.drawImage(this.bitmap, 0, 0);
    const { data } = context.getImageData(0, 0, width, height);
    const solid = new Uint32Array(data.buffer);
    for (let pixel = 0; pixel < solid.length; pixel++) {
      solid[pixel] = data[pixel * 4 + 3] >= SOLID_ALPHA ? 0xffffffff : 0;
    }
    return (this.solid = solid);
  }
}

/** A texture that shows `frame` upright and at its untrimmed size. */
export function frameTexture(source: TextureSource, frame: SheetFrame, pivot?: Vector): Texture {
  const { rect, offset, rotated, width, height } = frame;
  return new Texture({
    source,
    label: frame.name,
    frame: new Rectangle(rect.x, rect.y, rect.width, rect.height),
    orig: new Rectangle(0, 0, width, height),
    trim: new Rectangle(
      offset.x,
      offset.y,
      rotated ? rect.height : rect.width,
      rotated ? rect.width : rect.height,
    ),
    rotate: rotated ? QUARTER_TURN : 0,
    defaultAnchor: pivot && { x: pivot.x / width, y: pivot.y / height },
  });
}
