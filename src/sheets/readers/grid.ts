import { showsAnything } from '../image/pixels.js';
import { limitFrames } from '../limits.js';
import { SheetError } from '../sheet-error.js';
import type { Sheet, SheetFrame, SheetImage, Size } from '../sheet.js';
import { emptySheet } from './empty-sheet.js';
import { range } from './tags.js';

/** Cuts a plain image into cells, row by row, up to the last one that shows anything. */
export function readGrid(image: SheetImage, cell: Size | undefined): Sheet {
  const { path } = image;
  const size = `${image.width}x${image.height}`;
  if (!cell) throw new SheetError(path, `this is a plain ${size} image. Give its cell size, as --grid WxH`);
  const { width, height } = cell;
  const columns = Math.floor(image.width / width);
  const rows = Math.floor(image.height / height);
  if (
    !Number.isInteger(width) ||
    !Number.isInteger(height) ||
    !(Math.min(width, height, columns, rows) > 0)
  ) {
    throw new SheetError(path, `a ${size} image cannot be cut into cells of ${width}x${height}`);
  }
  limitFrames(path, columns * rows);

  const sheet = emptySheet(path, 'grid');
  sheet.pages.push({ source: path, image });
  if (image.width % width || image.height % height) {
    const rest = `${image.width % width} px at the right and ${image.height % height} px at the bottom`;
    sheet.notes.push(`cells of ${width}x${height} do not fill the ${size} image: ${rest} are left out`);
  }
  const cells = range(0, columns * rows - 1).map((index): SheetFrame => ({
    name: String(index),
    page: 0,
    rect: { x: (index % columns) * width, y: Math.floor(index / columns) * height, width, height },
    rotated: false,
    offset: { x: 0, y: 0 },
    width,
    height,
    durationMs: null,
    texts: [],
  }));
  const last = cells.findLastIndex(({ rect }) => showsAnything(image.pixels(), rect));
  if (last < 0) throw new SheetError(path, 'every cell of the image is fully transparent');
  sheet.frames = cells.slice(0, last + 1);
  sheet.clips.set('default', { frames: range(0, last), durationsMs: null });
  return sheet;
}
