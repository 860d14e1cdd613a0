import { crc32 } from '../../base/index.js';
import type { Bounds, Vector } from '../../collision/index.js';
import { blankPixels, wordsOf } from '../image/pixels.js';
import type { Pixels, Size } from '../sheet.js';

/** A frame on its way from a pack to a sheet. `width` and `height` are those of its untrimmed cell. */
export interface Drawing extends Size {
  /** Trimmed, and of no size if the frame is empty. A transparent pixel is all zeros. */
  art: Pixels;
  /** Where the art lies in the cell. */
  offset: Vector;
  durationMs: number | null;
  /** As the artist would write them on a cel. */
  marks: string[];
  shapes: Shape[];
  pivot?: Vector;
  /** Its file is opaque, and a background was taken off. */
  wasOpaque?: boolean;
}

/** A slice, as it is on one frame. */
export interface Shape {
  name: string;
  bounds: Bounds;
  pivot?: Vector;
}

/** Fainter pixels are glows and shadows. */
export const VISIBLE_ALPHA = 32;

/** A copy of `cell`. What lies outside the image is transparent. */
export function drawingOf(image: Pixels, cell: Bounds = { x: 0, y: 0, ...image }): Drawing {
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
  for (let y = Math.max(0, cell.y); y < Math.min(image.height, cell.y + cell.height); y++) {
    for (let x = Math.max(0, cell.x); x < Math.min(image.width, cell.x + cell.width); x++) {
      if (image.data[(y * image.width + x) * 4 + 3] === 0) continue;
      if (x < left) left = x;
      if (x >= right) right = x + 1;
      if (y < top) top = y;
      bottom = y + 1;
    }
  }
  if (right === 0) return blankDrawing(cell);

  const art = blankPixels({ width: right - left, height: bottom - top });
  const [from, to] = [wordsOf(image), wordsOf(art)];
  for (let y = 0, at = 0; y < art.height; y++) {
    for (let x = 0, source = (top + y) * image.width + left; x < art.width; x++, at++, source++) {
      if (image.data[source * 4 + 3] > 0) to[at] = from[source];
    }
  }
  return { ...blankDrawing(cell), art, offset: { x: left - cell.x, y: top - cell.y } };
}

export function blankDrawing({ width, height }: Size): Drawing {
  const art = blankPixels({ width: 0, height: 0 });
  return { width, height, art, offset: { x: 0, y: 0 }, durationMs: null, marks: [], shapes: [] };
}

export function isBlank({ art }: Drawing): boolean {
  return art.width === 0;
}

/** A cell of a larger drawing. */
export function cutOut({ art, offset, wasOpaque }: Drawing, cell: Bounds): Drawing {
  return { ...drawingOf(art, { ...cell, x: cell.x - offset.x, y: cell.y - offset.y }), wasOpaque };
}

/** The same picture in a cell of another size, with all that is placed on it moved by `shift`. */
export function moved(drawing: Drawing, shift: Vector, { width, height }: Size): Drawing {
  const move = <Point extends Vector>(point: Point): Point => ({
    ...point,
    x: point.x + shift.x,
    y: point.y + shift.y,
  });
  return {
    ...drawing,
    width,
    height,
    offset: move(drawing.offset),
    pivot: drawing.pivot && move(drawing.pivot),
    shapes: drawing.shapes.map(({ name, bounds, pivot }) => ({
      name,
      bounds: move(bounds),
      pivot: pivot && move(pivot),
    })),
  };
}

export function sizeName({ width, height }: Size): string {
  return `${width}x${height}`;
}

/** Of the pixels and their place. */
export function pictureDigest({ art, offset }: Drawing): string {
  return `${sizeName(art)} ${offset.x},${offset.y} ${crc32(art.data)}`;
}

/** Visits each pixel that can be seen, by its place in the cell, with the index of its first byte in `art`. */
export function forEachVisible(
  { art, offset }: Drawing,
  visit: (x: number, y: number, at: number) => void,
): void {
  for (let y = 0, at = 0; y < art.height; y++) {
    for (let x = 0; x < art.width; x++, at += 4) {
      if (art.data[at + 3] >= VISIBLE_ALPHA) visit(offset.x + x, offset.y + y, at);
    }
  }
}

/** The greatest difference in one channel. */
export function colourDistance(a: Uint8Array, atA: number, b: Uint8Array, atB: number): number {
  return Math.max(
    Math.abs(a[atA] - b[atB]),
    Math.abs(a[atA + 1] - b[atB + 1]),
    Math.abs(a[atA + 2] - b[atB + 2]),
  );
}
