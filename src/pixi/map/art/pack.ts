import type { Bounds } from '../../../collision/index.js';
import { blankCanvas } from './images.js';
import type { Sketch } from './sketches.js';

/** Where a picture's pixels lie. */
export interface Region extends Bounds {
  page: HTMLCanvasElement;
}

export interface Wanted {
  sketch: Sketch;
  opacity: number;
}

/** Each picture's edge pixels are repeated this far, so that a sample just outside it has its own colour. */
const RIM = 2;
const PAGE_SIDE = 4096;
/** A larger picture has a page of its own, and past `LARGEST_SIDE` it is shrunk. */
const LARGEST_PACKED = 1024;
const LARGEST_SIDE = 8192;

/** Paints the pictures on as few pages as hold them. */
export function pack(all: readonly Wanted[]): Map<Wanted, Region> {
  const regions = new Map<Wanted, Region>();
  const isLarge = ({ sketch }: Wanted): boolean => Math.max(sketch.width, sketch.height) > LARGEST_PACKED;
  for (const wanted of all.filter(isLarge)) regions.set(wanted, paintAlone(wanted));

  const small = all.filter((wanted) => !isLarge(wanted)).sort((a, b) => b.sketch.height - a.sketch.height);
  for (const places of shelve(small)) {
    const side = (end: (place: Bounds) => number): number =>
      places.reduce((most, place) => Math.max(most, end(place)), 0) + RIM;
    const context = blankCanvas(
      side(({ x, width }) => x + width),
      side(({ y, height }) => y + height),
    );
    for (const { wanted, ...place } of places) {
      context.setTransform(1, 0, 0, 1, place.x, place.y);
      context.globalAlpha = wanted.opacity;
      wanted.sketch.paint(context);
      regions.set(wanted, { ...place, page: context.canvas });
    }
    addRims(context, places);
  }
  return regions;
}

function paintAlone({ sketch, opacity }: Wanted): Region {
  const [width, height] = [Math.min(sketch.width, LARGEST_SIDE), Math.min(sketch.height, LARGEST_SIDE)];
  const context = blankCanvas(width, height);
  context.scale(width / sketch.width, height / sketch.height);
  context.globalAlpha = opacity;
  sketch.paint(context);
  return { x: 0, y: 0, width, height, page: context.canvas };
}

/** Rows of pictures, tallest first, in pages that are about square. */
function shelve(sorted: readonly Wanted[]): (Bounds & { wanted: Wanted })[][] {
  const area = sorted.reduce(
    (sum, { sketch }) => sum + (sketch.width + 2 * RIM) * (sketch.height + 2 * RIM),
    0,
  );
  const pageWidth = Math.min(PAGE_SIDE, Math.sqrt(area) * 1.2);
  const pages: (Bounds & { wanted: Wanted })[][] = [];
  let [left, top, bottom] = [Infinity, 0, Infinity];
  for (const wanted of sorted) {
    const { width, height } = wanted.sketch;
    if (left + width + 2 * RIM > pageWidth) {
      const fits = bottom + height + 2 * RIM <= PAGE_SIDE;
      if (!fits) pages.push([]);
      [left, top] = [0, fits ? bottom : 0];
      bottom = top + height + 2 * RIM;
    }
    pages.at(-1)!.push({ wanted, x: left + RIM, y: top + RIM, width, height });
    left += width + 2 * RIM;
  }
  return pages;
}

function addRims(context: CanvasRenderingContext2D, places: readonly Bounds[]): void {
  const pitch = context.canvas.width;
  const image = context.getImageData(0, 0, pitch, context.canvas.height);
  const pixels = new Uint32Array(image.data.buffer);
  for (const { x, y, width, height } of places) {
    for (let row = y; row < y + height; row++) {
      const [first, last] = [row * pitch + x, row * pitch + x + width - 1];
      pixels.fill(pixels[first], first - RIM, first).fill(pixels[last], last + 1, last + 1 + RIM);
    }
    const copyRow = (from: number, to: number): void =>
      void pixels.copyWithin(to * pitch + x - RIM, from * pitch + x - RIM, from * pitch + x + width + RIM);
    for (let out = 1; out <= RIM; out++) {
      copyRow(y, y - out);
      copyRow(y + height - 1, y + height - 1 + out);
    }
  }
  context.putImageData(image, 0, 0);
}
