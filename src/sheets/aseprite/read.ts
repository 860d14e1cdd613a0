import type { Bounds } from '../../collision/index.js';
import { blankPixels, once, wordsOf } from '../image/pixels.js';
import { emptySheet } from '../readers/empty-sheet.js';
import { addTagClips } from '../readers/tags.js';
import { shapeRole } from '../shape-names.js';
import type { Pixels, Sheet, SheetSlice } from '../sheet.js';
import { composeFrame, forEachPixel } from './compose.js';
import type { AsepriteDocument, Frame, Layer } from './document.js';
import { parseAseprite } from './parse.js';

/** Every WebGL device takes a texture of this size. */
const PAGE_SIDE = 4096;
/** Keeps a frame's neighbours from bleeding into it when it is drawn scaled. */
const GUTTER = 1;

export function isAseprite(bytes: Uint8Array): boolean {
  return bytes[4] === 0xe0 && bytes[5] === 0xa5;
}

/** An .aseprite or .ase file. Its frames are laid out on pages, which are composed when first asked for. */
export function readAseprite(path: string, bytes: Uint8Array): Sheet {
  const document = parseAseprite(path, bytes);
  const sheet = emptySheet(path, 'aseprite');
  layOut(sheet, document);
  addTagClips(sheet, document.tags);
  // Inflated now, so that a corrupt file is refused here rather than when it is drawn.
  for (const store of document.stores) store.bytes();
  sheet.slices = document.slices;
  sheet.shapeLayers = traceShapeLayers(document);
  for (const { name, tilesetId, exported } of document.layers) {
    // A layer named "body" is as likely to be the art itself.
    if (exported && shapeRole(name) && !/body/i.test(name)) {
      sheet.notes.push(
        `layer "${name}" is visible, so it is drawn with the art. Hide it: it gives its shape all the same`,
      );
    }
    if (exported && tilesetId !== undefined && !document.tilesets.get(tilesetId)?.store) {
      sheet.notes.push(`layer "${name}" is left out: its tileset is not in this file`);
    }
  }
  return sheet;
}

function layOut(sheet: Sheet, document: AsepriteDocument): void {
  const { width, height } = document;
  const fitting = (side: number): number => Math.max(1, Math.floor(PAGE_SIDE / (side + GUTTER)));
  const columns = Math.min(fitting(width), Math.ceil(Math.sqrt(document.frames.length)));
  const perPage = columns * fitting(height);
  const rectOf = (slot: number): Bounds => ({
    x: (slot % columns) * (width + GUTTER),
    y: Math.floor(slot / columns) * (height + GUTTER),
    width,
    height,
  });

  sheet.frames = document.frames.map(({ durationMs, cels }, index) => ({
    name: String(index),
    page: Math.floor(index / perPage),
    rect: rectOf(index % perPage),
    rotated: false,
    offset: { x: 0, y: 0 },
    width,
    height,
    durationMs,
    texts: [...cels.values()].map(({ text }) => text).filter(Boolean),
  }));
  for (let first = 0; first < document.frames.length; first += perPage) {
    const frames = document.frames.slice(first, first + perPage);
    const size = { width: rectOf(columns - 1).x + width, height: rectOf(frames.length - 1).y + height };
    const pixels = once((): Pixels => {
      const page = blankPixels(size);
      frames.forEach((frame, slot) => paste(composeFrame(document, frame), rectOf(slot), page));
      return page;
    });
    sheet.pages.push({ source: sheet.path, image: { path: sheet.path, ...size, pixels } });
  }
}

function paste(canvas: Int32Array, { x, y, width, height }: Bounds, page: Pixels): void {
  const words = wordsOf(page);
  for (let row = 0; row < height; row++) {
    words.set(canvas.subarray(row * width, (row + 1) * width), (y + row) * page.width + x);
  }
}

/** One entry for each name of a shape. A group's shape covers all its layers. */
function traceShapeLayers(document: AsepriteDocument): SheetSlice[] {
  const names = new Map<Layer | undefined, string>();
  for (const layer of document.layers) {
    const name = shapeRole(layer.name) ?? names.get(layer.parent);
    if (name) names.set(layer, name);
  }
  return [...new Set(names.values())].map((name) => ({
    name,
    text: '',
    keys: document.frames.map((frame, index) => ({
      frame: index,
      bounds: boundsOfCels(document, frame, (layer) => names.get(layer) === name),
    })),
  }));
}

function boundsOfCels(document: AsepriteDocument, frame: Frame, takes: (layer: Layer) => boolean): Bounds {
  let [left, top, right, bottom] = [Infinity, Infinity, -1, -1];
  for (const cel of frame.cels.values()) {
    if (!takes(cel.layer)) continue;
    forEachPixel(document, frame, cel, (index) => {
      const x = index % document.width;
      const y = (index - x) / document.width;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = Math.max(bottom, y);
    });
  }
  if (right < 0) return { x: 0, y: 0, width: 0, height: 0 };
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}
