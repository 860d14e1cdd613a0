import { inflateExactly } from '../image/inflate.js';
import { once } from '../image/pixels.js';
import { limitDecoded, limitDepth, limitSides } from '../limits.js';
import { TAG_DIRECTIONS, type TagRecord } from '../readers/tags.js';
import type { SheetSlice } from '../sheet.js';
import { BLEND_MODE_COUNT } from './blend.js';
import type { Cursor } from './cursor.js';
import type { AsepriteDocument, Cel, CelImage, Layer, Store, TileFormat, Tileset } from './document.js';

const LayerFlag = { visible: 1, background: 8, reference: 64 } as const;
const LayerType = { group: 1, tilemap: 2 } as const;
const CelType = { raw: 0, linked: 1, compressed: 2, tilemap: 3 } as const;
const SliceFlag = { ninePatch: 1, pivot: 2 } as const;
const TilesetFlag = { external: 1, embedded: 2, zeroIsEmpty: 4 } as const;

export function readLayer(chunk: Cursor, { layers, hasLayerOpacity }: AsepriteDocument): Layer {
  const flags = chunk.word();
  const type = chunk.word();
  const depth = chunk.word();
  limitDepth(chunk.path, depth, () => chunk.place);
  chunk.skip(4);
  const blendMode = chunk.word();
  if (blendMode >= BLEND_MODE_COUNT) chunk.fail(`there is no blend mode ${blendMode}`);
  const opacity = chunk.byte();
  chunk.skip(3);

  let parent = layers.at(-1);
  while (parent && (parent.depth >= depth || !parent.isGroup)) parent = parent.parent;
  const isBackground = (flags & LayerFlag.background) !== 0;
  return {
    name: chunk.text(),
    parent,
    depth,
    isGroup: type === LayerType.group,
    isBackground,
    exported:
      (flags & (LayerFlag.visible | LayerFlag.reference)) === LayerFlag.visible && (parent?.exported ?? true),
    blendMode: isBackground ? 0 : blendMode,
    opacity: hasLayerOpacity && !isBackground ? opacity : 255,
    tilesetId: type === LayerType.tilemap ? chunk.dword() : undefined,
  };
}

export function readCel(chunk: Cursor, document: AsepriteDocument): Cel {
  const index = chunk.word();
  const layer = document.layers[index] ?? chunk.fail(`a cel is on layer ${index}, which does not exist`);
  const [x, y, opacity, type, zIndex] = [
    chunk.short(),
    chunk.short(),
    chunk.byte(),
    chunk.word(),
    chunk.short(),
  ];
  chunk.skip(5);
  const place = { layer, x, y, opacity, zIndex };
  if (type !== CelType.linked) return { ...place, text: '', image: readCelImage(chunk, type, document) };
  const frame = chunk.word();
  const { text, image } =
    document.frames.at(frame)?.cels.get(layer) ??
    chunk.fail(`a cel is linked to frame ${frame}, which has none on its layer`);
  return { ...place, text, image };
}

function readCelImage(chunk: Cursor, type: number, document: AsepriteDocument): CelImage {
  if (type > CelType.tilemap) chunk.fail(`there is no cel type ${type}`);
  const size = { width: chunk.word(), height: chunk.word() };
  limitSides(chunk.path, `the cel at ${chunk.place},`, size);
  const tiles = type === CelType.tilemap ? readTileFormat(chunk) : undefined;
  const byteCount = size.width * size.height * (tiles?.bytesPerTile ?? document.bytesPerPixel);
  if (type !== CelType.raw)
    return { ...size, tiles, store: compressed(chunk, chunk.left, byteCount, document) };
  const bytes = chunk.bytes(byteCount);
  return { ...size, store: { size: byteCount, bytes: () => bytes } };
}

function readTileFormat(chunk: Cursor): TileFormat {
  const bits = chunk.word();
  if (bits !== 8 && bits !== 16 && bits !== 32) chunk.fail(`a tile has ${bits} bits, not 8, 16 or 32`);
  const format = {
    bytesPerTile: bits / 8,
    idMask: chunk.dword(),
    flipXMask: chunk.dword(),
    flipYMask: chunk.dword(),
    flipDiagonalMask: chunk.dword(),
  };
  chunk.skip(10);
  return format;
}

function compressed(chunk: Cursor, length: number, size: number, document: AsepriteDocument): Store {
  limitDecoded(chunk.path, size);
  const start = chunk.offset;
  const stream = chunk.bytes(length);
  const fail = (problem: string): never => {
    chunk.offset = start;
    return chunk.fail(`the pixels do not inflate: ${problem}`);
  };
  const store = { size, bytes: once(() => inflateExactly(stream, size, fail)) };
  document.stores.push(store);
  return store;
}

export function readTileset(chunk: Cursor, document: AsepriteDocument): Tileset {
  const [flags, count, width, height] = [chunk.dword(), chunk.dword(), chunk.word(), chunk.word()];
  limitSides(chunk.path, 'a tile', { width, height });
  if (width === 0 || height === 0) chunk.fail(`a tile is ${width}x${height}`);
  chunk.skip(16);
  chunk.text();
  if (flags & TilesetFlag.external) chunk.skip(8);
  const size = count * width * height * document.bytesPerPixel;
  const store = flags & TilesetFlag.embedded ? compressed(chunk, chunk.dword(), size, document) : undefined;
  return { width, height, count, zeroIsEmpty: (flags & TilesetFlag.zeroIsEmpty) !== 0, store };
}

export function readTags(chunk: Cursor): TagRecord[] {
  const count = chunk.word();
  chunk.skip(8);
  return Array.from({ length: count }, () => {
    const [from, to, direction, repeat] = [chunk.word(), chunk.word(), chunk.byte(), chunk.word()];
    chunk.skip(10);
    const name = chunk.text();
    if (to < from) chunk.fail(`tag "${name}" runs from frame ${from} back to ${to}`);
    return { name, from, to, direction: TAG_DIRECTIONS[direction] ?? 'forward', repeat, text: '' };
  });
}

export function readSlice(chunk: Cursor): SheetSlice {
  const [count, flags] = [chunk.dword(), chunk.dword()];
  chunk.skip(4);
  const slice: SheetSlice = { name: chunk.text(), text: '', keys: [] };
  for (let key = 0; key < count; key++) {
    const frame = chunk.dword();
    const bounds = { x: chunk.long(), y: chunk.long(), width: chunk.dword(), height: chunk.dword() };
    if (flags & SliceFlag.ninePatch) chunk.skip(16);
    const pivot =
      flags & SliceFlag.pivot ? { x: bounds.x + chunk.long(), y: bounds.y + chunk.long() } : undefined;
    slice.keys.push(pivot ? { frame, bounds, pivot } : { frame, bounds });
  }
  return slice;
}

/** A palette chunk lists changes from `previous`, which earlier frames still use. */
export function readPalette(chunk: Cursor, previous: Uint8Array): Uint8Array {
  const palette = previous.slice();
  chunk.skip(4);
  const [first, last] = [chunk.dword(), chunk.dword()];
  chunk.skip(8);
  // A pixel is one byte, so later entries cannot be used.
  for (let entry = first; entry <= Math.min(last, 255); entry++) {
    const hasName = chunk.word() & 1;
    palette.set(chunk.bytes(4), entry * 4);
    if (hasName) chunk.text();
  }
  return palette;
}

export function readOldPalette(chunk: Cursor, previous: Uint8Array, sixBit: boolean): Uint8Array {
  const palette = previous.slice();
  let entry = 0;
  for (let packets = chunk.word(); packets > 0; packets--) {
    entry += chunk.byte();
    for (let colours = chunk.byte() || 256; colours > 0; colours--, entry++) {
      const colour = chunk.bytes(3).map((value) => (sixBit ? (value << 2) | (value >> 4) : value));
      if (entry < 256) palette.set([...colour, 255], entry * 4);
    }
  }
  return palette;
}
