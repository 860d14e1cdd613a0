// Writes GIF, WebP and JPEG files with other libraries' encoders.

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Pixels } from '../../../src/sheets/index.js';

const load = createRequire(import.meta.url);

export interface Part {
  pixels: Pixels;
  ms?: number;
  x?: number;
  y?: number;
  /** What becomes of it before the next frame. */
  after?: 'stays' | 'cleared' | 'undone';
}

export function gifFile(parts: Part[]) {
  const { width, height } = parts[0].pixels;
  const bytes = Buffer.alloc(parts.length * (width * height * 2 + 1024) + 1024);
  const writer = new (load('omggif').GifWriter)(bytes, width, height, {});
  for (const { pixels, ms = 100, x = 0, y = 0, after = 'cleared' } of parts) {
    const palette = [-1];
    const indices = Array.from({ length: pixels.width * pixels.height }, (_, at) => {
      const [red, green, blue, alpha] = pixels.data.subarray(at * 4, at * 4 + 4);
      const colour = alpha ? (red << 16) | (green << 8) | blue : -1;
      return palette.includes(colour) ? palette.indexOf(colour) : palette.push(colour) - 1;
    });
    writer.addFrame(x, y, pixels.width, pixels.height, indices, {
      palette: Array.from({ length: 256 }, (_, entry) => Math.max(0, palette[entry] ?? 0)),
      transparent: 0,
      delay: ms / 10,
      disposal: { stays: 1, cleared: 2, undone: 3 }[after],
    });
  }
  return bytes.subarray(0, writer.end());
}

export const jpegFile = (pixels: Pixels): Uint8Array => load('jpeg-js').encode(pixels, 100).data;

const encoder = await load('@jsquash/webp/codec/enc/webp_enc.js').default({
  wasmBinary: readFileSync(load.resolve('@jsquash/webp/codec/enc/webp_enc.wasm')),
});

export function webpFile({ data, width, height }: Pixels, lossless = true) {
  const options = { ...load('@jsquash/webp/meta.js').defaultOptions, lossless: +lossless, quality: 100 };
  return Buffer.from(encoder.encode(data, width, height, options));
}

const little = (value: number, length: number) =>
  Buffer.from(Array.from({ length }, (_, byte) => (value >> (8 * byte)) & 255));

function chunk(type: string, ...parts: Uint8Array[]) {
  const body = Buffer.concat(parts);
  return Buffer.concat([Buffer.from(type), little(body.length, 4), body, Buffer.alloc(body.length % 2)]);
}

export function animatedWebp(parts: Part[]) {
  const size = ({ width, height }: Pixels) => [little(width - 1, 3), little(height - 1, 3)];
  const frames = parts.map(({ pixels, ms = 100, x = 0, y = 0, after = 'cleared' }) => {
    const head = [little(x / 2, 3), little(y / 2, 3), ...size(pixels), little(ms, 3)];
    return chunk('ANMF', ...head, little(+(after === 'cleared'), 1), webpFile(pixels).subarray(12));
  });
  const header = chunk('VP8X', little(0x12, 4), ...size(parts[0].pixels));
  return chunk('RIFF', Buffer.from('WEBP'), header, chunk('ANIM', Buffer.alloc(6)), ...frames);
}
