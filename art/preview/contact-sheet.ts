import { Bitmap } from '../raster/bitmap.js';
import { RAMPS } from '../raster/palette.js';
import type { Frame, Sheet } from '../sheet/aseprite.js';
import { letter, LETTER_WIDTH } from './lettering.js';

const WIDTH = 960;
const MARGIN = 4;
const CAPTION = 9;

interface Cell {
  frame: Frame;
  caption: string;
  /** From the pivot; the same for all the frames of a clip, so that movement within it shows. */
  left: number;
  top: number;
  width: number;
  height: number;
}

function cellsOf({ name, frames }: Sheet['tags'][number]): Cell[] {
  const cels = frames.map(({ cel }) => cel);
  const left = Math.min(...cels.map(({ x }) => x));
  const top = Math.min(...cels.map(({ y }) => y));
  const width = Math.max(...cels.map(({ x, bitmap }) => x + bitmap.width)) - left;
  const height = Math.max(...cels.map(({ y, bitmap }) => y + bitmap.height)) - top;
  return frames.map((frame, index) => {
    const caption = `${index === 0 ? name : index} ${frame.mark ?? ''}`;
    return { frame, caption, left, top, width: Math.max(width, caption.length * LETTER_WIDTH), height };
  });
}

/** Every frame of a sheet under its caption, a row to each clip. Marked frames are picked out. */
export function contactSheet({ tags }: Sheet): Bitmap {
  const placed: { cell: Cell; x: number; y: number }[] = [];
  let [x, y, bottom] = [MARGIN, MARGIN, MARGIN];
  for (const cells of tags.map(cellsOf)) {
    cells.forEach((cell, index) => {
      const startsClip = index === 0 && cells.length > 1;
      if (startsClip || x + cell.width > WIDTH) [x, y] = [MARGIN, bottom];
      placed.push({ cell, x, y });
      x += cell.width + MARGIN;
      bottom = Math.max(bottom, y + CAPTION + cell.height + MARGIN);
    });
  }
  const page = new Bitmap(WIDTH, bottom).fill(() => RAMPS.iron[1]);
  for (const { cell, x: left, y: top } of placed) {
    const { cel, mark } = cell.frame;
    const backdrop = new Bitmap(cell.width, cell.height).fill(() => (mark ? RAMPS.earth[2] : RAMPS.grass[2]));
    page.draw(backdrop.draw(cel.bitmap, cel.x - cell.left, cel.y - cell.top), left, top + CAPTION);
    letter(page, cell.caption, left, top + 1, mark ? RAMPS.gold[3] : undefined);
  }
  return page;
}
