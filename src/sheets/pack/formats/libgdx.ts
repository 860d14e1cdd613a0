import type { Bounds } from '../../../collision/index.js';
import { findImage } from '../../image/find-image.js';
import { blankPixels, once, wordsOf } from '../../image/pixels.js';
import { limitFrames, limitSides } from '../../limits.js';
import { emptySheet } from '../../readers/empty-sheet.js';
import { SheetError } from '../../sheet-error.js';
import type { Pixels, ReadFile, SheetImage, SheetOptions } from '../../sheet.js';
import { type Drawing, drawingOf, moved } from '../drawing.js';
import type { Still } from '../take.js';

/** A page or a region: a line with its name, and the `key: value` lines under it. */
interface Entry {
  name: string;
  line: number;
  fields: Map<string, string>;
}

/** A libGDX atlas, old or new. Its regions stand for the files that were packed, and are named as those were. */
export async function readLibgdxAtlas(
  file: string,
  text: string,
  read: ReadFile,
  options: SheetOptions,
): Promise<{ stills: Still[]; images: string[]; notes: string[] }> {
  if (/^\s*(images|animations)\s*\{/m.test(text)) {
    throw new SheetError(
      file,
      "this is Defold's .atlas, and only libGDX's is read. Import the folder of its images",
    );
  }
  const pages = parsePages(text);
  const count = pages.reduce((sum, entries) => sum + entries.length - 1, 0);
  if (count === 0) throw new SheetError(file, 'this lists no regions, so it is not a libGDX atlas');
  limitFrames(file, count);

  const sheet = emptySheet(file, 'atlas-json');
  sheet.pages = pages.map(([{ name }]) => ({ source: file, imageName: name }));
  const images: SheetImage[] = [];
  for (const index of pages.keys()) images.push(await findImage(sheet, index, read, options));
  const stills = pages.flatMap(([page, ...regions], index) =>
    regions.map((region) => readRegion(file, region, images[index], page.fields.get('pma') === 'true')),
  );
  return { stills, images: images.map(({ path }) => path), notes: sheet.notes };
}

/** Each page's entry, and then its regions. A blank line ends a page. */
function parsePages(text: string): Entry[][] {
  const pages: Entry[][] = [[]];
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const entries = pages[pages.length - 1];
    const colon = line.indexOf(':');
    if (line.trim() === '') pages.push([]);
    else if (colon < 0) entries.push({ name: line.trim(), line: index + 1, fields: new Map() });
    else entries.at(-1)?.fields.set(line.slice(0, colon).trim(), line.slice(colon + 1).trim());
  }
  // A region after a stray blank line belongs to the page before.
  const joined: Entry[][] = [];
  for (const entries of pages.filter((page) => page.length > 0)) {
    const isRegion = ['xy', 'bounds'].some((key) => entries[0].fields.has(key));
    joined.push(isRegion ? (joined.pop() ?? []).concat(entries) : entries);
  }
  return joined;
}

function readRegion(file: string, { name, line, fields }: Entry, image: SheetImage, isPma: boolean): Still {
  const fail = (problem: string): never => {
    throw new SheetError(file, `region "${name}" at line ${line}: ${problem}`);
  };
  const numbers = (key: string, count: number, fallback?: number[]): number[] => {
    const text = fields.get(key);
    if (text === undefined) return fallback ?? fail(`it has no ${key}`);
    const parts = text.split(',');
    const isWhole = parts.length === count && parts.every((part) => /^\s*-?\d+\s*$/.test(part));
    return isWhole ? parts.map(Number) : fail(`${key} is "${text}", but must be ${count} whole numbers`);
  };
  const [x, y, across, down] = fields.has('xy')
    ? [...numbers('xy', 2), ...numbers('size', 2)]
    : numbers('bounds', 4);
  const [left, bottom, width, height] = fields.has('offsets')
    ? numbers('offsets', 4)
    : [...numbers('offset', 2, [0, 0]), ...numbers('orig', 2, [across, down])];
  const [index] = numbers('index', 1, [-1]);
  const rotation = fields.get('rotate')?.toLowerCase() ?? 'false';
  const isTurned = rotation === 'true' || rotation === '90';
  if (!isTurned && rotation !== 'false' && rotation !== '0')
    fail(`rotate is ${rotation}, and only 90 is read`);
  const [right, lowest] = isTurned ? [x + down, y + across] : [x + across, y + down];
  if (Math.min(x, y, across, down, width, height) < 0 || right > image.width || lowest > image.height)
    fail(`${across}x${down} at ${x},${y} is outside its ${image.width}x${image.height} image`);
  limitSides(file, `region "${name}"`, { width, height });

  const drawing = once((): Drawing => {
    const art = upright(image.pixels(), { x, y, width: across, height: down }, isTurned);
    if (isPma) unmultiply(art.data);
    // libGDX measures the trim from the bottom.
    return moved(drawingOf(art), { x: left, y: height - down - bottom }, { width, height });
  });
  const folders = name.split('/');
  const last = folders.pop() ?? '';
  return {
    file,
    folders,
    name: index < 0 ? last : `${last}_${index}`,
    format: 'frames',
    width,
    height,
    drawing,
  };
}

/** A turned region lies a quarter anticlockwise, the other way from every JSON atlas. */
function upright(page: Pixels, { x, y, width, height }: Bounds, isTurned: boolean): Pixels {
  const art = blankPixels({ width, height });
  const [from, to] = [wordsOf(page), wordsOf(art)];
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const at = isTurned
        ? (y + width - 1 - column) * page.width + x + row
        : (y + row) * page.width + x + column;
      to[row * width + column] = from[at];
    }
  }
  return art;
}

function unmultiply(data: Uint8Array): void {
  for (let at = 0; at < data.length; at++) {
    const alpha = data[at | 3];
    if (at % 4 < 3 && alpha > 0) data[at] = Math.min(255, Math.round((data[at] * 255) / alpha));
  }
}
