import { limitDecoded, limitSides } from '../limits.js';
import { messageOf, SheetError } from '../sheet-error.js';
import type { Pixels, SheetImage, Size } from '../sheet.js';
import { decodeJpeg } from './codecs.js';
import { imageFormat, imageSize } from './formats.js';
import { gifReel } from './gif.js';
import { once } from './pixels.js';
import { isPng, openPng } from './png.js';
import type { Reel } from './reel.js';
import { webpReel } from './webp.js';

/** A PNG, GIF, WebP or JPEG. Of an animation, it is the first frame. */
export async function openImage(path: string, bytes: Uint8Array): Promise<SheetImage> {
  if (isPng(bytes)) return openPng(path, bytes);
  const size = checkedSize(path, bytes);
  if (typeof createImageBitmap === 'function') return openInBrowser(path, bytes);
  const reel = await openReel(path, bytes);
  const pixels = once(() => {
    const [first] = reel.frames();
    return first;
  });
  return { path, ...size, encoded: bytes, pixels };
}

/** Every frame of an image file. Only a PNG can be opened so outside Node. */
export async function openReel(path: string, bytes: Uint8Array): Promise<Reel> {
  if (isPng(bytes)) {
    const { width, height } = openPng(path, bytes);
    return { width, height, durationsMs: null, frames: () => [openPng(path, bytes).pixels()] };
  }
  const size = checkedSize(path, bytes);
  const format = imageFormat(bytes);
  let reel: Reel;
  try {
    if (format === 'GIF') reel = gifReel(bytes, size);
    else if (format === 'WebP') reel = await webpReel(bytes, size);
    else reel = { ...size, durationsMs: null, frames: () => [decodeJpeg(bytes)] };
  } catch (error) {
    throw corrupt(path, bytes, error);
  }
  limitDecoded(path, (reel.durationsMs?.length ?? 1) * size.width * size.height * 4);
  return {
    ...reel,
    *frames() {
      try {
        yield* reel.frames();
      } catch (error) {
        throw corrupt(path, bytes, error);
      }
    },
  };
}

function checkedSize(path: string, bytes: Uint8Array): Size {
  const format = imageFormat(bytes);
  if (!format)
    throw new SheetError(path, 'this is not an image: it does not start as a PNG, GIF, WebP or JPEG does');
  if (format === 'AVIF') throw avifError(path);
  const size = imageSize(bytes);
  if (!size?.width || !size.height) throw corrupt(path, bytes, 'it states no size');
  limitSides(path, 'the image', size);
  return size;
}

export function avifError(path: string): SheetError {
  return new SheetError(path, 'an AVIF image can be drawn, but not measured. Export it as PNG or WebP');
}

function corrupt(path: string, bytes: Uint8Array, cause: unknown): SheetError {
  return new SheetError(path, `the ${imageFormat(bytes)} is cut off or corrupt: ${messageOf(cause)}`);
}

async function openInBrowser(path: string, bytes: Uint8Array): Promise<SheetImage> {
  const options = { premultiplyAlpha: 'premultiply', colorSpaceConversion: 'none' } as const;
  const bitmap = await createImageBitmap(new Blob([new Uint8Array(bytes)]), options).catch((error) => {
    throw corrupt(path, bytes, error);
  });
  const { width, height } = bitmap;
  const pixels = once((): Pixels => {
    const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
    context.drawImage(bitmap, 0, 0);
    return { width, height, data: new Uint8Array(context.getImageData(0, 0, width, height).data.buffer) };
  });
  return { path, width, height, encoded: bytes, bitmap, pixels };
}
