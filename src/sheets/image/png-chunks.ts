import { crc32 } from '../../base/index.js';
import { SheetError } from '../sheet-error.js';

export const PNG_SIGNATURE = '\x89PNG\r\n\x1a\n';

export interface PngChunk {
  type: string;
  data: Uint8Array;
  /** Where it starts in its file. */
  offset: number;
}

/** Length, type and checksum. */
const CHUNK_OVERHEAD = 12;
const NEEDED = new Set(['IHDR', 'PLTE', 'tRNS', 'IDAT']);

/** The chunks that decide the pixels, each checked against its checksum. */
export function readChunks(path: string, bytes: Uint8Array): PngChunk[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const chunks: PngChunk[] = [];
  for (let offset = PNG_SIGNATURE.length; ;) {
    const end = offset + CHUNK_OVERHEAD + (offset + 4 <= bytes.length ? view.getUint32(offset) : 0);
    if (end > bytes.length) {
      throw new SheetError(
        path,
        `the PNG is cut off at byte ${bytes.length}, in the chunk at byte ${offset}`,
      );
    }
    const type = String.fromCharCode(...bytes.subarray(offset + 4, offset + 8));
    if (type === 'IEND') return chunks;
    if (NEEDED.has(type)) {
      if (crc32(bytes.subarray(offset + 4, end - 4)) !== view.getUint32(end - 4)) {
        throw new SheetError(
          path,
          `the PNG's ${type} chunk at byte ${offset} is corrupt: its checksum is wrong`,
        );
      }
      chunks.push({ type, data: bytes.subarray(offset + 8, end - 4), offset });
    }
    offset = end;
  }
}

export function joinData(parts: readonly Uint8Array[]): Uint8Array {
  const joined = new Uint8Array(parts.reduce((sum, data) => sum + data.length, 0));
  let at = 0;
  for (const data of parts) {
    joined.set(data, at);
    at += data.length;
  }
  return joined;
}
