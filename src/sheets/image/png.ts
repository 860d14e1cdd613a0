import { startsWith } from '../files.js';
import { limitDecoded, limitSides } from '../limits.js';
import { SheetError } from '../sheet-error.js';
import type { Pixels, SheetImage, Size } from '../sheet.js';
import { inflateExactly } from './inflate.js';
import { blankPixels, once } from './pixels.js';
import { joinData, PNG_SIGNATURE, type PngChunk, readChunks } from './png-chunks.js';

// Not left to fast-png, which inflates without bound and misreads interlaced images of under 8 bits.

/** Where a pass's pixels go: its first column and row, and the steps between them. */
type Lattice = readonly [x: number, y: number, stepX: number, stepY: number];
/** Writes pixel `x` of a row as RGBA. */
type PixelWriter = (row: Uint8Array, x: number, out: Uint8Array, at: number) => void;

const WHOLE: readonly Lattice[] = [[0, 0, 1, 1]];
const ADAM7: readonly Lattice[] = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];
const CHANNELS_BY_COLOUR_TYPE: Partial<Record<number, number>> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };
const INDEXED = 3;
/** Some writers leave bytes or whole rows after the last row, and browsers pass over them. */
const SPARE_BYTES = 2 ** 18;
const Filter = { none: 0, sub: 1, up: 2, average: 3, paeth: 4 } as const;

export function isPng(bytes: Uint8Array): boolean {
  return startsWith(bytes, PNG_SIGNATURE);
}

/** Checks the size and the file's structure now, and decodes when first asked. */
export function openPng(path: string, bytes: Uint8Array): SheetImage {
  const size = pngSize(bytes);
  if (!size) throw new SheetError(path, 'the PNG is cut off or corrupt at byte 8: it has no header');
  limitSides(path, 'the image', size);
  const chunks = readChunks(path, bytes);
  return { path, ...size, encoded: bytes, pixels: once(() => decodePng(path, size, chunks)) };
}

export function pngSize(bytes: Uint8Array): Size | undefined {
  if (!isPng(bytes) || bytes.length < 24 || !startsWith(bytes, '\0\0\0\rIHDR', 8)) return undefined;
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  return { width: view.getUint32(16), height: view.getUint32(20) };
}

function decodePng(path: string, size: Size, chunks: readonly PngChunk[]): Pixels {
  const data = chunks.filter(({ type }) => type === 'IDAT');
  const fail = (problem: string): never => {
    throw new SheetError(
      path,
      `the PNG's image data from byte ${data[0]?.offset ?? 33} is corrupt: ${problem}`,
    );
  };
  const [depth, colourType, , , interlace] = chunks[0].data.subarray(8);
  const channels = CHANNELS_BY_COLOUR_TYPE[colourType] ?? fail(`there is no colour type ${colourType}`);
  if (![1, 2, 4, 8, 16].includes(depth)) fail(`there is no bit depth ${depth}`);
  const [palette, transparency] = ['PLTE', 'tRNS'].map(
    (name) => chunks.find(({ type }) => type === name)?.data,
  );
  const write =
    colourType === INDEXED
      ? indexedWriter(depth, palette ?? fail('it has no palette'), transparency)
      : directWriter(depth, channels, channels % 2 ? transparency : undefined);

  const bitsPerPixel = channels * depth;
  limitDecoded(path, (size.width * size.height * bitsPerPixel) / 8);
  const passes = (interlace ? ADAM7 : WHOLE).map((lattice) => {
    const width = Math.ceil((size.width - lattice[0]) / lattice[2]);
    const height = width > 0 ? Math.ceil((size.height - lattice[1]) / lattice[3]) : 0;
    return { lattice, width, height, rowBytes: Math.ceil((width * bitsPerPixel) / 8) };
  });
  const total = passes.reduce((sum, { height, rowBytes }) => sum + height * (1 + rowBytes), 0);
  const bytes = inflateExactly(joinData(data.map((chunk) => chunk.data)), total, fail, SPARE_BYTES);

  const pixels = blankPixels(size);
  const isRgba = depth === 8 && channels === 4 && !interlace;
  let offset = 0;
  for (const { lattice, width, height, rowBytes } of passes) {
    let above: Uint8Array = new Uint8Array(rowBytes);
    for (let y = 0; y < height; y++, offset += 1 + rowBytes) {
      const row = bytes.subarray(offset + 1, offset + 1 + rowBytes);
      if (bytes[offset] > Filter.paeth) fail(`there is no filter ${bytes[offset]}`);
      unfilter(bytes[offset], row, above, Math.ceil(bitsPerPixel / 8));
      above = row;
      const start = ((lattice[1] + y * lattice[3]) * size.width + lattice[0]) * 4;
      if (isRgba) pixels.data.set(row, start);
      else for (let x = 0; x < width; x++) write(row, x, pixels.data, start + x * lattice[2] * 4);
    }
  }
  return pixels;
}

/** Each byte is stored as its difference from a prediction. `step` is the distance to the pixel on the left. */
function unfilter(filter: number, row: Uint8Array, above: Uint8Array, step: number): void {
  if (filter === Filter.none) return;
  for (let at = 0; at < row.length; at++) {
    const left = at < step ? 0 : row[at - step];
    if (filter === Filter.sub) row[at] += left;
    else if (filter === Filter.up) row[at] += above[at];
    else if (filter === Filter.average) row[at] += (left + above[at]) >> 1;
    else row[at] += paeth(left, above[at], at < step ? 0 : above[at - step]);
  }
}

function paeth(left: number, up: number, corner: number): number {
  const fromLeft = Math.abs(up - corner);
  const fromUp = Math.abs(left - corner);
  const fromCorner = Math.abs(left + up - 2 * corner);
  if (fromLeft <= fromUp && fromLeft <= fromCorner) return left;
  return fromUp <= fromCorner ? up : corner;
}

function sampleAt(row: Uint8Array, index: number, depth: number): number {
  if (depth === 16) return row[index * 2] * 256 + row[index * 2 + 1];
  const bit = index * depth;
  return (row[bit >> 3] >> (8 - depth - (bit & 7))) & ((1 << depth) - 1);
}

function indexedWriter(depth: number, palette: Uint8Array, alphas: Uint8Array | undefined): PixelWriter {
  return (row, x, out, at) => {
    const entry = sampleAt(row, x, depth);
    for (let colour = 0; colour < 3; colour++) out[at + colour] = palette[entry * 3 + colour] ?? 0;
    out[at + 3] = alphas?.[entry] ?? 255;
  };
}

/** Grey or colour, with or without alpha. `key` is the one colour that stands for transparent. */
function directWriter(depth: number, channels: number, key: Uint8Array | undefined): PixelWriter {
  const toByte = 255 / ((1 << depth) - 1);
  const colours = channels < 3 ? 1 : 3;
  return (row, x, out, at) => {
    let isKey = key !== undefined;
    for (let colour = 0; colour < 3; colour++) {
      const value = sampleAt(row, x * channels + (colour % colours), depth);
      out[at + colour] = Math.round(value * toByte);
      if (key && value !== sampleAt(key, colour % colours, 16)) isKey = false;
    }
    if (channels > colours) out[at + 3] = Math.round(sampleAt(row, x * channels + colours, depth) * toByte);
    else out[at + 3] = isKey ? 0 : 255;
  };
}
