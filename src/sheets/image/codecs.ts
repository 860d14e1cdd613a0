import type { Pixels, Size } from '../sheet.js';

// The decoders for Node. They are required out of a bundler's sight, since a page has the browser's own.

export interface GifFrame extends Size {
  x: number;
  y: number;
  /** In hundredths of a second. */
  delay: number;
  disposal: number;
}

export interface GifReader {
  numFrames(): number;
  frameInfo(index: number): GifFrame;
  decodeAndBlitFrameRGBA(index: number, canvas: Uint8Array): void;
}

interface WebpCodec {
  decode(bytes: Uint8Array): (Size & { data: Uint8ClampedArray }) | null;
}

function nodeRequire(): NodeJS.Require {
  return globalThis.process.getBuiltinModule('node:module').createRequire(import.meta.url);
}

export function gifReader(bytes: Uint8Array): GifReader {
  const omggif = nodeRequire()('omggif') as { GifReader: new (bytes: Uint8Array) => GifReader };
  return new omggif.GifReader(bytes);
}

export function decodeJpeg(bytes: Uint8Array): Pixels {
  const { decode } = nodeRequire()('jpeg-js') as { decode: (bytes: Uint8Array, options: object) => Pixels };
  return decode(bytes, { useTArray: true, maxResolutionInMP: 300, maxMemoryUsageInMB: 1024 });
}

let webpCodec: Promise<WebpCodec> | undefined;

/** Decodes a WebP that is not animated. */
export async function webpDecoder(): Promise<(bytes: Uint8Array) => Pixels> {
  const codec = await (webpCodec ??= startWebp());
  return (bytes) => {
    const image = codec.decode(bytes);
    if (!image) throw new Error('its pixels do not decode');
    return { width: image.width, height: image.height, data: new Uint8Array(image.data) };
  };
}

function startWebp(): Promise<WebpCodec> {
  const load = nodeRequire();
  const path = '@jsquash/webp/codec/dec/webp_dec';
  const { default: start } = load(`${path}.js`) as { default: (options: object) => Promise<WebpCodec> };
  const { readFileSync } = globalThis.process.getBuiltinModule('node:fs');
  return start({ wasmBinary: readFileSync(load.resolve(`${path}.wasm`)) });
}
