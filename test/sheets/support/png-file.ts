import { deflateSync } from 'node:zlib';

function crc32(bytes: Uint8Array) {
  let crc = -1;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc;
}

function int32(value: number) {
  const bytes = Buffer.alloc(4);
  bytes.writeInt32BE(value | 0);
  return bytes;
}

function chunk(type: string, data: Uint8Array | number[]) {
  const body = Buffer.concat([Buffer.from(type), Buffer.from(data)]);
  return Buffer.concat([int32(data.length), body, int32(crc32(body))]);
}

/** A PNG around `rows`, which are its scanlines with their filter bytes. They need not fit the stated size. */
export function pngFile(
  width: number,
  height: number,
  rows: Uint8Array | number[],
  { depth = 8, colourType = 6, interlace = 0, chunks = {} as Record<string, number[]> } = {},
) {
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', [...int32(width), ...int32(height), depth, colourType, 0, 0, interlace]),
    ...Object.entries(chunks).map(([type, data]) => chunk(type, data)),
    chunk('IDAT', deflateSync(Buffer.from(rows))),
    chunk('IEND', []),
  ]);
}
