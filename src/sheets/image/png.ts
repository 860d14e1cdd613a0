import { decode, type DecodedPng } from 'fast-png';
import { zlibSync } from 'fflate';
import { startsWith } from '../files.js';
import { limitDecoded, limitSides } from '../limits.js';
import { messageOf, SheetError } from '../sheet-error.js';
import type { Pixels, SheetImage, Size } from '../sheet.js';
import { inflateExactly } from './inflate.js';
import { blankPixels, once } from './pixels.js';
import { buildPng, joinBytes, PNG_SIGNATURE, type PngChunk, readChunks } from './png-chunks.js';

// fast-png inflates without bound, and misreads interlaced images of under 8 bits. So the stream is
// inflated here, against the stated size, and each pass goes to fast-png as a plain image of its own.

/** Where a pass's pixels go: its first column and row, and the steps between them. */
type Lattice = readonly [x: number, y: number, stepX: number, stepY: number];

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
  if (!isPng(bytes) || bytes.length < 33 || !startsWith(bytes, '\0\0\0\rIHDR', 8)) return undefined;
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
  const passes = (interlace ? ADAM7 : WHOLE).map((lattice) => {
    const width = Math.ceil((size.width - lattice[0]) / lattice[2]);
    const height = Math.ceil((size.height - lattice[1]) / lattice[3]);
    const bytes = width > 0 && height > 0 ? height * (1 + Math.ceil((width * channels * depth) / 8)) : 0;
    return { lattice, width, height, bytes };
  });
  limitDecoded(path, (size.width * size.height * channels * depth) / 8);
  const total = passes.reduce((sum, { bytes }) => sum + bytes, 0);
  let rows = inflateExactly(joinBytes(data.map((chunk) => chunk.data)), total, fail);

  const pixels = blankPixels(size);
  const tables =
    colourType === INDEXED ? chunks.filter(({ type }) => type === 'PLTE' || type === 'tRNS') : [];
  if (colourType === INDEXED && tables[0]?.type !== 'PLTE') fail('it has no palette');
  const key = channels % 2 && colourType !== INDEXED ? chunks.find(({ type }) => type === 'tRNS') : undefined;
  for (const { lattice, width, height, bytes } of passes.filter((pass) => pass.bytes > 0)) {
    const stored = zlibSync(rows.subarray(0, bytes), { level: 0 });
    rows = rows.subarray(bytes);
    try {
      const pass = decode(
        buildPng({ width, height }, depth, colourType, [...tables, { type: 'IDAT', data: stored }]),
      );
      expand(pass, key?.data, lattice, pixels);
    } catch (error) {
      fail(messageOf(error));
    }
  }
  return pixels;
}

/** Writes a pass of any depth and colour type as RGBA. `key` is the one colour that stands for transparent. */
function expand(pass: DecodedPng, key: Uint8Array | undefined, lattice: Lattice, target: Pixels): void {
  const { width, height, depth, channels, palette, data } = pass;
  const out = target.data;
  if (depth === 8 && channels === 4 && lattice === WHOLE[0]) return out.set(data);

  const most = 2 ** depth - 1;
  const rowLength = depth < 8 ? Math.ceil((width * depth) / 8) : width * channels;
  const sample = (y: number, index: number): number => {
    if (depth >= 8) return data[y * rowLength + index];
    const bit = index * depth;
    return (data[y * rowLength + (bit >> 3)] >> (8 - depth - (bit & 7))) & most;
  };
  const colours = channels < 3 ? 1 : 3;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const at = ((lattice[1] + y * lattice[3]) * target.width + lattice[0] + x * lattice[2]) * 4;
      if (palette) {
        out[at + 3] = 255;
        out.set(palette[sample(y, x)] ?? [], at);
        continue;
      }
      let keyed = key !== undefined;
      for (let colour = 0; colour < 3; colour++) {
        const channel = colour % colours;
        const value = sample(y, x * channels + channel);
        out[at + colour] = Math.round((value * 255) / most);
        if (key && value !== key[channel * 2] * 256 + key[channel * 2 + 1]) keyed = false;
      }
      const alpha = channels > colours ? sample(y, x * channels + colours) : most;
      out[at + 3] = keyed ? 0 : Math.round((alpha * 255) / most);
    }
  }
}
