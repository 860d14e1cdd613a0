import type { Size } from '../sheet.js';
import { gifReader } from './codecs.js';
import { blankPixels, clear } from './pixels.js';
import { asPlayed, type Reel } from './reel.js';

const Disposal = { clear: 2, restore: 3 } as const;

export function gifReel(bytes: Uint8Array, size: Size): Reel {
  const reader = gifReader(bytes);
  const parts = Array.from({ length: reader.numFrames() }, (_, index) => reader.frameInfo(index));
  if (parts.length === 0) throw new Error('it has no frame');
  const outside = parts.findIndex(
    ({ x, y, width, height }) => x + width > size.width || y + height > size.height,
  );
  if (outside >= 0) throw new Error(`frame ${outside} lies outside its ${size.width}x${size.height} canvas`);
  return {
    ...size,
    durationsMs: asPlayed(parts.map(({ delay }) => delay * 10)),
    *frames() {
      const canvas = blankPixels(size);
      for (const [index, part] of parts.entries()) {
        const before = part.disposal === Disposal.restore ? canvas.data.slice() : undefined;
        reader.decodeAndBlitFrameRGBA(index, canvas.data);
        yield canvas;
        if (before) canvas.data.set(before);
        else if (part.disposal === Disposal.clear) clear(canvas, part);
      }
    },
  };
}
