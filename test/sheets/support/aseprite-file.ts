// Writes .aseprite files, field by field as the format's specification lists them.

import { deflateSync } from 'node:zlib';

type Part = Uint8Array | number[];

const join = (...parts: Part[]) => Buffer.concat(parts.map((part) => Buffer.from(part)));
const zeros = (count: number) => new Uint8Array(count);
export const word = (value: number) => [value & 255, (value >> 8) & 255];
export const dword = (value: number) => [...word(value), ...word(value >>> 16)];
const text = (value: string) => join(word(Buffer.byteLength(value)), Buffer.from(value));

export function chunk(type: number, ...parts: Part[]) {
  const body = join(...parts);
  return join(dword(body.length + 6), word(type), body);
}

export function layer(name: string, { flags = 1, type = 0, depth = 0, blend = 0, opacity = 255 } = {}) {
  const head = join(word(flags), word(type), word(depth), zeros(4), word(blend), [opacity], zeros(3));
  return chunk(0x2004, head, text(name), type === 2 ? dword(0) : []);
}

function celHead(layerIndex: number, type: number, { x = 0, y = 0, opacity = 255, z = 0 }) {
  return join(word(layerIndex), word(x), word(y), [opacity], word(type), word(z), zeros(5));
}

type CelOptions = Parameters<typeof celHead>[2];

export function cel(
  layerIndex: number,
  width: number,
  height: number,
  pixels: Part,
  options: CelOptions = {},
) {
  return storedCel(layerIndex, width, height, deflateSync(Buffer.from(pixels)), options);
}

export function storedCel(
  layerIndex: number,
  width: number,
  height: number,
  stream: Part,
  options: CelOptions = {},
) {
  return chunk(0x2005, celHead(layerIndex, 2, options), word(width), word(height), stream);
}

export function rawCel(
  layerIndex: number,
  width: number,
  height: number,
  pixels: Part,
  options: CelOptions = {},
) {
  return chunk(0x2005, celHead(layerIndex, 0, options), word(width), word(height), pixels);
}

export function linkedCel(layerIndex: number, frame: number, options: CelOptions = {}) {
  return chunk(0x2005, celHead(layerIndex, 1, options), word(frame));
}

export const FLIP = { x: 0x80000000, y: 0x40000000, diagonal: 0x20000000 };

export function tilemapCel(layerIndex: number, columns: number, tiles: number[]) {
  const masks = [0x1fffffff, FLIP.x, FLIP.y, FLIP.diagonal].flatMap(dword);
  const size = join(word(columns), word(tiles.length / columns), word(32));
  return chunk(
    0x2005,
    celHead(layerIndex, 3, {}),
    size,
    masks,
    zeros(10),
    deflateSync(Buffer.from(tiles.flatMap(dword))),
  );
}

export function tileset(side: number, count: number, pixels: Part) {
  const stream = deflateSync(Buffer.from(pixels));
  const head = join(dword(0), dword(6), dword(count), word(side), word(side), zeros(16));
  return chunk(0x2023, head, text('tiles'), dword(stream.length), stream);
}

export function palette(colours: number[][], first = 0) {
  const last = first + colours.length - 1;
  return chunk(
    0x2019,
    dword(last + 1),
    dword(first),
    dword(last),
    zeros(8),
    colours.flatMap((colour) => [0, 0, ...colour]),
  );
}

export function oldPalette(type: 4 | 0x11, colours: number[][]) {
  return chunk(type, word(1), [0, colours.length], colours.flat());
}

export function tags(
  ...list: [name: string, from: number, to: number, direction?: number, repeat?: number][]
) {
  const records = list.map(([name, from, to, direction = 0, repeat = 0]) =>
    join(word(from), word(to), [direction], word(repeat), zeros(10), text(name)),
  );
  return chunk(0x2018, word(list.length), zeros(8), ...records);
}

export const userData = (value = '') => chunk(0x2020, dword(value ? 1 : 0), value ? text(value) : []);

/** A key is its frame, x, y, width and height, then a nine-patch centre (flag 1) and a pivot (flag 2). */
export function slice(name: string, flags: number, ...keys: number[][]) {
  return chunk(0x2022, dword(keys.length), dword(flags), zeros(4), text(name), keys.flat().flatMap(dword));
}

export function asepriteFile(
  frames: Uint8Array[][],
  {
    width = 1,
    height = 1,
    depth = 32,
    flags = 1,
    transparent = 0,
    durations = [] as number[],
    oldHeaders = false,
  } = {},
) {
  const body = frames.map((chunks, index) => {
    const content = Buffer.concat(chunks);
    const counts = join(
      word(chunks.length),
      word(durations[index] ?? 0),
      zeros(2),
      dword(oldHeaders ? 0 : chunks.length),
    );
    return join(dword(content.length + 16), word(0xf1fa), counts, content);
  });
  const content = Buffer.concat(body);
  const size = join(word(frames.length), word(width), word(height), word(depth));
  const header = join(dword(content.length + 128), word(0xa5e0), size, dword(flags), word(100), zeros(8), [
    transparent,
  ]);
  return join(header, zeros(128 - header.length), content);
}
