import { encode } from 'fast-png';
import { loadSheet, type SheetOptions } from '../../../src/sheets/index.js';

export type Box = [x: number, y: number, width: number, height: number];
export type Files = Record<string, string | Uint8Array | object>;

export const CELL = { width: 48, height: 32 };
/** 8 by 16, standing on 24,28. */
export const BODY: Box = [20, 12, 8, 16];
/** The body, holding out a blade of this length. A negative one points left. */
export const withBlade = (length: number): Box[] => [
  BODY,
  [length < 0 ? 20 + length : 28, 19, Math.abs(length), 2],
];

export function paint(width: number, height: number, boxes: Box[]) {
  const data = new Uint8Array(width * height * 4);
  for (const [left, top, across, down] of boxes) {
    for (let y = top; y < top + down; y++) {
      for (let x = left; x < left + across; x++) data.set([x * 5, y * 5, 90, 255], (y * width + x) * 4);
    }
  }
  return { width, height, data };
}

/** The frames side by side, each drawn as boxes. */
export function strip(frames: Box[][]) {
  const boxes = frames.flatMap((frame, index) =>
    frame.map(([x, ...rest]): Box => [x + index * CELL.width, ...rest]),
  );
  return encode(paint(frames.length * CELL.width, CELL.height, boxes));
}

export function bytesOf(content: Files[string]) {
  if (content instanceof Uint8Array) return content;
  return Buffer.from(typeof content === 'string' ? content : JSON.stringify(content, null, 1));
}

/** Loads the first of some files that exist only in memory. */
export function load(files: Files, options: SheetOptions = {}) {
  const read = async (path: string) => {
    if (!(path in files)) throw new Error('there is no such file');
    return bytesOf(files[path]);
  };
  const list = async (folder: string) =>
    Object.keys(files)
      .filter((path) => path.startsWith(folder))
      .map((path) => path.slice(folder.length));
  return loadSheet(Object.keys(files)[0], read, { list, ...options });
}

export const tag = (name: string, from: number, to: number, more = {}) => ({
  name,
  from,
  to,
  direction: 'forward',
  ...more,
});

export function sliceOf(
  name: string,
  ...keys: [frame: number, box: Box, pivot?: { x: number; y: number }][]
) {
  return {
    name,
    keys: keys.map(([frame, [x, y, w, h], pivot]) => ({ frame, bounds: { x, y, w, h }, pivot })),
  };
}

export const celTexts = (texts: Record<number, string>) => ({
  layers: [
    { name: 'art', cels: Object.entries(texts).map(([frame, data]) => ({ frame: Number(frame), data })) },
  ],
});

/** Aseprite's JSON export and its image. */
export function exported(frames: Box[][], meta: object = {}, durations: number[] = []) {
  const { width: w, height: h } = CELL;
  const json = {
    frames: frames.map((_, index) => ({
      filename: `knight ${index}.aseprite`,
      frame: { x: index * w, y: 0, w, h },
      rotated: false,
      spriteSourceSize: { x: 0, y: 0, w, h },
      sourceSize: { w, h },
      duration: durations[index] ?? 100,
    })),
    meta: {
      app: 'https://www.aseprite.org/',
      image: 'knight.png',
      size: { w: frames.length * w, h },
      ...meta,
    },
  };
  return { 'knight.json': json, 'knight.png': strip(frames) };
}

/** Idle on 0-1 with a sword held out; an attack on 2-5 that winds back, then reaches furthest on its frame 2; a walk on 6-7. */
export const KNIGHT_FRAMES = [6, 6, -9, 4, 14, 8, 6, 6].map(withBlade);
export const KNIGHT_TAGS = [tag('Idle', 0, 1), tag('Attack', 2, 5), tag('Running', 6, 7)];

export const knight = (meta: object = {}, durations: number[] = []) =>
  exported(KNIGHT_FRAMES, { frameTags: KNIGHT_TAGS, ...meta }, durations);

export const clipFrames = ({ clips }: Awaited<ReturnType<typeof load>>) =>
  Object.fromEntries([...clips].map(([name, { frames }]) => [name, frames]));
