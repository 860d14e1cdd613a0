import type { Bounds } from '../../collision/mask.js';
import type { LoadedSheet, Pixels, Size } from '../sheet.js';

export function blankPixels({ width, height }: Size): Pixels {
  return { width, height, data: new Uint8Array(width * height * 4) };
}

/** One number a pixel, over the same memory. */
export function wordsOf({ data }: Pixels): Uint32Array {
  return new Uint32Array(data.buffer, data.byteOffset, data.length / 4);
}

/** Makes a value on the first call, and keeps it. */
export function once<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}

/** The bounds of what is not fully transparent within `area`, which must lie inside the image. */
export function opaqueBounds(pixels: Pixels, area?: Bounds): Bounds | undefined {
  const { x, y, width, height } = area ?? { x: 0, y: 0, ...pixels };
  let [left, top, right, bottom] = [Infinity, Infinity, -1, -1];
  for (let row = y; row < y + height; row++) {
    for (let column = x; column < x + width; column++) {
      if (pixels.data[(row * pixels.width + column) * 4 + 3] === 0) continue;
      left = Math.min(left, column);
      right = Math.max(right, column);
      top = Math.min(top, row);
      bottom = row;
    }
  }
  return right < 0 ? undefined : { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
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
