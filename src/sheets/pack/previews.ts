import { blankPixels, wordsOf } from '../image/pixels.js';
import type { Pixels } from '../sheet.js';
import { colourDistance, type Drawing, drawingOf } from './drawing.js';

// A GIF is often made for the shop's page: on a background, and enlarged.

/** A background is a colour that takes this share of an opaque picture's border. */
const BORDER_SHARE = 0.6;
/** How far a lossy format strays from a flat colour. */
const NOISE = 32;

/** The picture, less its background if it has no transparent pixel. */
export function withoutBackground(picture: Pixels, isLossy: boolean): Drawing {
  const { width, height, data } = picture;
  for (let at = 3; at < data.length; at += 4) if (data[at] < 255) return drawingOf(picture);

  const border: number[] = [];
  for (let x = 0; x < width; x++) border.push(x, (height - 1) * width + x);
  for (let y = 0; y < height; y++) border.push(y * width, (y + 1) * width - 1);
  const words = wordsOf(picture);
  const background = border.toSorted((a, b) => words[a] - words[b])[border.length >> 1];
  const tolerance = isLossy ? NOISE : 0;
  const isBackground = (pixel: number): boolean =>
    colourDistance(data, pixel * 4, data, background * 4) <= tolerance;
  if (border.filter(isBackground).length < border.length * BORDER_SHARE) return drawingOf(picture);

  const keyed = { width, height, data: data.slice() };
  if (isLossy) clearFrom(border, keyed, isBackground);
  else
    for (let pixel = 0; pixel < words.length; pixel++) if (isBackground(pixel)) keyed.data[pixel * 4 + 3] = 0;
  return { ...drawingOf(keyed), wasOpaque: true };
}

/** A flood, since the figure may have colours that are merely near the background's. */
function clearFrom(open: number[], { width, data }: Pixels, isBackground: (pixel: number) => boolean): void {
  for (let pixel = open.pop(); pixel !== undefined; pixel = open.pop()) {
    if (!data[pixel * 4 + 3] || !isBackground(pixel)) continue;
    data[pixel * 4 + 3] = 0;
    open.push(pixel - width, pixel + width, pixel - 1, pixel + 1);
  }
}

/** The side of the blocks that enlarged pixel art is made of. */
export function blockSize(frames: readonly Drawing[]): number {
  let size = 0;
  for (const { art } of frames) {
    const words = wordsOf(art);
    size = commonFactor(commonFactor(size, art.width), art.height);
    for (let at = 0; at < words.length && size !== 1; at++) {
      if (words[at] !== words[at - 1]) size = commonFactor(size, at % art.width);
      if (words[at] !== words[at - art.width]) size = commonFactor(size, Math.floor(at / art.width));
    }
  }
  return size || 1;
}

function commonFactor(a: number, b: number): number {
  return b === 0 ? a : commonFactor(b, a % b);
}

/** `factor` must divide the drawing's block size. */
export function shrunk(drawing: Drawing, factor: number): Drawing {
  const art = blankPixels({ width: drawing.art.width / factor, height: drawing.art.height / factor });
  const [from, to] = [wordsOf(drawing.art), wordsOf(art)];
  for (let at = 0; at < to.length; at++)
    to[at] = from[(Math.floor(at / art.width) * drawing.art.width + (at % art.width)) * factor];
  return {
    ...drawing,
    art,
    width: Math.ceil(drawing.width / factor),
    height: Math.ceil(drawing.height / factor),
    offset: { x: Math.floor(drawing.offset.x / factor), y: Math.floor(drawing.offset.y / factor) },
  };
}
