import type { LevelImage } from '../../../maps/index.js';
import { fetchFile, framePixels, loadSheet } from '../../../sheets/index.js';
import { messageOf } from '../../../sheets/internal.js';

export type Bitmaps = ReadonlyMap<LevelImage, ImageBitmap>;

/** Decodes each image that can be had, and reports the rest. */
export async function loadImages(
  images: readonly LevelImage[],
  url: (path: string) => string | undefined,
  report: (error: Error) => void,
): Promise<Bitmaps> {
  const bitmaps = new Map<LevelImage, ImageBitmap>();
  const load = async (image: LevelImage): Promise<void> => {
    const isEmbedded = image.path.startsWith('data:');
    try {
      const address = isEmbedded ? image.path : url(image.path);
      if (address === undefined) throw new Error('the url option gave no URL for it');
      const bitmap = await decode(image.path, await fetchFile(address));
      bitmaps.set(
        image,
        image.transparent === undefined ? bitmap : await keyedOut(bitmap, image.transparent),
      );
    } catch (cause) {
      report(new Error(`${nameOf(image)}: the image cannot be loaded: ${messageOf(cause)}`, { cause }));
    }
  };
  await Promise.all(images.map(load));
  return bitmaps;
}

export function nameOf({ path }: LevelImage): string {
  return path.startsWith('data:') ? `${path.slice(0, 30)}...` : path;
}

export function blankCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  // In memory and not on the GPU, so that a lost context does not take the pixels with it.
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  context.imageSmoothingEnabled = false;
  return context;
}

async function decode(path: string, bytes: Uint8Array): Promise<ImageBitmap> {
  if (!/\.ase(prite)?$/i.test(path)) {
    return createImageBitmap(new Blob([new Uint8Array(bytes)]), { colorSpaceConversion: 'none' });
  }
  // LDtk takes an Aseprite file as a tileset, and shows its first frame.
  const { data, width, height } = framePixels(await loadSheet(path, async () => bytes), 0);
  return createImageBitmap(new ImageData(new Uint8ClampedArray(data), width, height));
}

function keyedOut(bitmap: ImageBitmap, color: number): Promise<ImageBitmap> {
  const context = blankCanvas(bitmap.width, bitmap.height);
  context.drawImage(bitmap, 0, 0);
  const pixels = context.getImageData(0, 0, bitmap.width, bitmap.height);
  bitmap.close();
  const { data } = pixels;
  for (let at = 0; at < data.length; at += 4) {
    if (((data[at] << 16) | (data[at + 1] << 8) | data[at + 2]) === color) data[at + 3] = 0;
  }
  return createImageBitmap(pixels);
}
