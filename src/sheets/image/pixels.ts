import type { Bounds } from '../../collision/index.js';
import type { LoadedSheet, Pixels, Size } from '../sheet.js';

export function blankPixels({ width, height }: Size): Pixels {
  return { width, height, data: new Uint8Array(width * height * 4) };
}

/** One number a pixel, over the same memory. */
export function wordsOf({ data }: Pixels): Uint32Array {
  return new Uint32Array(data.buffer, data.byteOffset, data.length / 4);
}

/** `area` must lie inside the image. */
export function clear({ data, width }: Pixels, area: Bounds): void {
  for (let y = area.y; y < area.y + area.height; y++)
    data.fill(0, (y * width + area.x) * 4, (y * width + area.x + area.width) * 4);
}

/** Makes a value on the first call, and keeps it. */
export function once<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}

/** Whether any pixel of `area`, which must lie inside the image, is not fully transparent. */
export function showsAnything(pixels: Pixels, area: Bounds = { x: 0, y: 0, ...pixels }): boolean {
  for (let y = area.y; y < area.y + area.height; y++) {
    for (let x = area.x; x < area.x + area.width; x++) {
      if (pixels.data[(y * pixels.width + x) * 4 + 3] !== 0) return true;
    }
  }
  return false;
}

/** A frame as the artist drew it: upright and untrimmed. Whatever lies outside its page is transparent. */
export function framePixels(sheet: LoadedSheet, index: number): Pixels {
  if (!(index in sheet.frames)) {
    throw new RangeError(`${sheet.path} has no frame ${index} (0 to ${sheet.frames.length - 1})`);
  }
  const { page, rect, rotated, offset, width, height } = sheet.frames[index];
  const image = sheet.images[page].pixels();
  const pixels = blankPixels({ width, height });
  const source = wordsOf(image);
  const target = wordsOf(pixels);
  const right = Math.min(width, offset.x + (rotated ? rect.height : rect.width));
  const bottom = Math.min(height, offset.y + (rotated ? rect.width : rect.height));
  for (let y = Math.max(0, offset.y); y < bottom; y++) {
    for (let x = Math.max(0, offset.x); x < right; x++) {
      const pageX = rect.x + (rotated ? rect.width - 1 - (y - offset.y) : x - offset.x);
      const pageY = rect.y + (rotated ? x - offset.x : y - offset.y);
      if (pageX < 0 || pageY < 0 || pageX >= image.width || pageY >= image.height) continue;
      target[y * width + x] = source[pageY * image.width + pageX];
    }
  }
  return pixels;
}

export function isBlankFrame(sheet: LoadedSheet, index: number): boolean {
  return !showsAnything(framePixels(sheet, index));
}

/** A colour's top `bits` of each channel, as one number. */
export function colourBin(data: Uint8Array, at: number, bits: number): number {
  const drop = 8 - bits;
  return ((((data[at] >> drop) << bits) | (data[at + 1] >> drop)) << bits) | (data[at + 2] >> drop);
}
