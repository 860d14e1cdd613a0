import { limitDecoded, limitSides } from '../limits.js';
import {
  readCel,
  readLayer,
  readOldPalette,
  readPalette,
  readSlice,
  readTags,
  readTileset,
} from './chunks.js';
import { Cursor } from './cursor.js';
import type { AsepriteDocument, Frame } from './document.js';

const HEADER_BYTES = 128;
const FRAME_HEADER_BYTES = 16;
const CHUNK_HEADER_BYTES = 6;
const FRAME_MAGIC = 0xf1fa;

const Chunk = {
  oldPalette: 0x0004,
  oldPalette6Bit: 0x0011,
  layer: 0x2004,
  cel: 0x2005,
  celExtra: 0x2006,
  tags: 0x2018,
  palette: 0x2019,
  userData: 0x2020,
  slice: 0x2022,
  tileset: 0x2023,
} as const;

/** Reads the file's structure. No pixels are inflated. */
export function parseAseprite(path: string, bytes: Uint8Array): AsepriteDocument {
  const file = new Cursor(path, new DataView(bytes.buffer, bytes.byteOffset, bytes.length), 'the header');
  file.skip(6);
  const frameCount = file.word();
  const size = { width: file.word(), height: file.word() };
  limitSides(path, 'the sprite', size);
  limitDecoded(path, frameCount * size.width * size.height * 4);
  if (size.width === 0 || size.height === 0) file.fail(`the sprite is ${size.width}x${size.height}`);
  const depth = file.word();
  if (depth !== 32 && depth !== 16 && depth !== 8) file.fail(`the colour depth is ${depth}, not 8, 16 or 32`);
  const flags = file.dword();
  const defaultDurationMs = file.word();
  file.skip(8);
  const document: AsepriteDocument = {
    ...size,
    bytesPerPixel: depth / 8,
    transparentIndex: file.byte(),
    hasLayerOpacity: (flags & 1) !== 0,
    composesGroups: (flags & 2) !== 0,
    layers: [],
    frames: [],
    tags: [],
    slices: [],
    tilesets: new Map(),
    stores: [],
  };
  file.skip(HEADER_BYTES - file.offset);

  const reader = new ChunkReader(document);
  for (let index = 0; index < frameCount; index++) {
    const block = file.block(`frame ${index}`, FRAME_HEADER_BYTES);
    if (block.word() !== FRAME_MAGIC) block.fail('this is not the start of a frame');
    const oldChunkCount = block.word();
    const durationMs = block.word() || defaultDurationMs;
    block.skip(2);
    // Older files have only the short count, and may have anything where the long one now is.
    const longChunkCount = block.dword();
    const chunkCount =
      oldChunkCount === 0xffff || oldChunkCount === 0 ? longChunkCount || oldChunkCount : oldChunkCount;

    const palette = document.frames.at(-1)?.palette ?? new Uint8Array(256 * 4);
    const frame: Frame = { durationMs, cels: new Map(), palette };
    document.frames.push(frame);
    for (let chunk = 0; chunk < chunkCount; chunk++) {
      reader.read(block.block(`chunk ${chunk} of frame ${index}`, CHUNK_HEADER_BYTES), frame);
    }
  }
  limitDecoded(
    path,
    document.stores.reduce((sum, store) => sum + store.size, 0),
  );
  return document;
}

/** Holds what one chunk means for the chunks after it. */
class ChunkReader {
  readonly #document: AsepriteDocument;
  #hasNewPalette = false;
  /** What the next user data chunks belong to, last first. */
  #owners: { text: string }[] = [];

  constructor(document: AsepriteDocument) {
    this.#document = document;
  }

  read(chunk: Cursor, frame: Frame): void {
    const document = this.#document;
    const type = chunk.word();
    if (type === Chunk.celExtra) return;
    if (type === Chunk.userData) {
      const owner = this.#owners.pop();
      if (owner && chunk.dword() & 1) owner.text = chunk.text();
      return;
    }
    this.#owners = [];
    switch (type) {
      case Chunk.oldPalette:
      case Chunk.oldPalette6Bit:
        if (!this.#hasNewPalette)
          frame.palette = readOldPalette(chunk, frame.palette, type === Chunk.oldPalette6Bit);
        break;
      case Chunk.palette:
        this.#hasNewPalette = true;
        frame.palette = readPalette(chunk, frame.palette);
        break;
      case Chunk.layer:
        document.layers.push(readLayer(chunk, document));
        break;
      case Chunk.cel: {
        const cel = readCel(chunk, document);
        frame.cels.set(cel.layer, cel);
        this.#owners = [cel];
        break;
      }
      case Chunk.tags: {
        const tags = readTags(chunk);
        for (const tag of tags) document.tags.push(tag);
        this.#owners = tags.reverse();
        break;
      }
      case Chunk.slice: {
        const slice = readSlice(chunk);
        document.slices.push(slice);
        this.#owners = [slice];
        break;
      }
      case Chunk.tileset:
        document.tilesets.set(chunk.dword(), readTileset(chunk, document));
        break;
    }
  }
}
