import { startsWith } from '../files.js';
import type { Size } from '../sheet.js';
import { isPng, pngSize } from './png.js';

export type ImageFormat = 'PNG' | 'GIF' | 'WebP' | 'JPEG' | 'AVIF';

export function imageFormat(bytes: Uint8Array): ImageFormat | undefined {
  if (isPng(bytes)) return 'PNG';
  if (startsWith(bytes, '\xff\xd8\xff')) return 'JPEG';
  if (startsWith(bytes, 'WEBP', 8)) return 'WebP';
  if (startsWith(bytes, 'ftypavi', 4)) return 'AVIF';
  return startsWith(bytes, 'GIF8') ? 'GIF' : undefined;
}

/** From the header alone, so that a limit can hold before anything is decoded. */
export function imageSize(bytes: Uint8Array): Size | undefined {
  const format = imageFormat(bytes);
  if (format === 'PNG') return pngSize(bytes);
  if (format === 'JPEG') return jpegSize(bytes);
  if (format === 'WebP' && bytes.length >= 30) return webpSize(bytes);
  if (format !== 'GIF' || bytes.length < 10) return undefined;
  return { width: littleEndian(bytes, 6, 2), height: littleEndian(bytes, 8, 2) };
}

export function littleEndian(bytes: Uint8Array, at: number, length: number): number {
  return bytes.subarray(at, at + length).reduceRight((value, byte) => value * 256 + byte, 0);
}

function webpSize(bytes: Uint8Array): Size {
  if (startsWith(bytes, 'VP8X', 12))
    return { width: littleEndian(bytes, 24, 3) + 1, height: littleEndian(bytes, 27, 3) + 1 };
  if (startsWith(bytes, 'VP8L', 12)) {
    const bits = littleEndian(bytes, 21, 4);
    return { width: (bits & 0x3fff) + 1, height: ((bits >>> 14) & 0x3fff) + 1 };
  }
  return { width: littleEndian(bytes, 26, 2) & 0x3fff, height: littleEndian(bytes, 28, 2) & 0x3fff };
}

function jpegSize(bytes: Uint8Array): Size | undefined {
  const word = (at: number): number => bytes[at] * 256 + bytes[at + 1];
  for (let at = 2; at + 9 <= bytes.length && bytes[at] === 0xff;) {
    const marker = bytes[at + 1];
    const startsFrame = marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker);
    if (startsFrame) return { width: word(at + 7), height: word(at + 5) };
    at += marker === 0xff ? 1 : 2 + word(at + 2);
  }
  return undefined;
}
