import { encode } from 'fast-png';

// Small sheets in several formats. No frame is symmetric, and no two are alike.

export const WIDTH = 12;
export const HEIGHT = 10;
export const ANCHOR = { x: 5, y: 9 };

export type Files = Record<string, Uint8Array | string>;

/** Where frame `index` has pixels. */
export function trimOf(index: number) {
  return { x: 1 + (index % 3), y: 1 + (index % 2), w: 7, h: 5 + (index % 3) };
}

/** The RGB of a pixel of an untrimmed frame, or undefined where it is transparent. */
export function colorAt(index: number, x: number, y: number): number[] | undefined {
  const trim = trimOf(index);
  const inside = x >= trim.x && x < trim.x + trim.w && y >= trim.y && y < trim.y + trim.h;
  const isHole = x === trim.x + 1 && y === trim.y + 2;
  return inside && !isHole ? [20 + x * 18, 20 + y * 20, 30 + index * 25] : undefined;
}

function paint(width: number, height: number, color: (x: number, y: number) => number[] | undefined) {
  const data = new Uint8Array(width * height * 4);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const rgb = color(x, y);
      if (rgb) data.set([...rgb, 255], (y * width + x) * 4);
    }
  }
  return data;
}

function png(width: number, height: number, color: (x: number, y: number) => number[] | undefined) {
  return encode({ width, height, data: paint(width, height, color) });
}

/** TexturePacker's JSON, with a frame for each name. Every other frame lies rotated. */
export function atlas(name: string, frameNames: string[], pageCount = 1): Files {
  const CELL = 10;
  const files: Files = {};
  const perPage = Math.ceil(frameNames.length / pageCount);
  const stem = (page: number) => (page === 0 ? name : `${name}-${page}`);
  for (let page = 0; page < pageCount; page++) {
    const first = page * perPage;
    const names = frameNames.slice(first, first + perPage);
    const frames = names.map((filename, cell) => {
      const trim = trimOf(first + cell);
      return {
        filename,
        frame: { x: cell * CELL, y: 0, w: trim.w, h: trim.h },
        rotated: (first + cell) % 2 === 1,
        trimmed: true,
        spriteSourceSize: trim,
        sourceSize: { w: WIDTH, h: HEIGHT },
      };
    });
    files[`${stem(page)}.png`] = png(names.length * CELL, CELL, (pageX, y) => {
      const cell = Math.floor(pageX / CELL);
      const x = pageX % CELL;
      const { rotated, spriteSourceSize: trim } = frames[cell];
      // A quarter turn clockwise puts the art's top row in the right-hand column.
      const [artX, artY] = rotated ? [y, trim.h - 1 - x] : [x, y];
      // Magenta all round, to show up any sampling outside the frame.
      if (artX >= trim.w || artY >= trim.h || artY < 0) return [255, 0, 255];
      return colorAt(first + cell, trim.x + artX, trim.y + artY);
    });
    const others = Array.from({ length: pageCount - 1 }, (_, other) => `${stem(other + 1)}.json`);
    const meta = { image: `${stem(page)}.png`, related_multi_packs: page === 0 ? others : [] };
    files[`${stem(page)}.json`] = JSON.stringify({ frames, meta });
  }
  return files;
}

/** A plain image of untrimmed frames in a row. */
export function strip(count: number) {
  return png(WIDTH * count, HEIGHT, (x, y) => colorAt(Math.floor(x / WIDTH), x % WIDTH, y));
}

/** An .aseprite file with one layer, a raw cel on each frame, and no tags. */
export function aseprite(count: number) {
  const words = (...values: number[]) => Buffer.from(new Uint16Array(values).buffer);
  const sized = (...parts: Uint8Array[]) => {
    const bytes = Buffer.concat([Buffer.alloc(4), ...parts]);
    bytes.writeUInt32LE(bytes.length);
    return bytes;
  };
  const layer = sized(words(0x2004, 3, 0, 0, 0, 0, 0, 255, 0, 1), Buffer.from('a'));
  const frames = Array.from({ length: count }, (_, index) => {
    const pixels = paint(WIDTH, HEIGHT, (x, y) => colorAt(index, x, y));
    const cel = sized(
      words(0x2005, 0, 0, 0),
      Buffer.from([255]),
      Buffer.alloc(9),
      words(WIDTH, HEIGHT),
      pixels,
    );
    const chunks = index === 0 ? [layer, cel] : [cel];
    return sized(words(0xf1fa, chunks.length, 100, 0, chunks.length, 0), ...chunks);
  });
  const header = Buffer.concat([words(0xa5e0, count, WIDTH, HEIGHT, 32, 1, 0, 100)], 124);
  return sized(header, ...frames);
}
