import type { Bounds } from '../../collision/index.js';
import { startsWith } from '../files.js';
import type { Pixels, Size } from '../sheet.js';
import { webpDecoder } from './codecs.js';
import { littleEndian } from './formats.js';
import { blankPixels, clear } from './pixels.js';
import { asPlayed, type Reel } from './reel.js';

// The decoder takes still images only, so each frame of an animation is handed to it as a file of its own.

interface Part extends Bounds {
  durationMs: number;
  flags: number;
  file: Uint8Array;
}

const PartFlag = { clearAfter: 1, replace: 2 } as const;
const HAS_ALPHA = 0x10;

export async function webpReel(bytes: Uint8Array, size: Size): Promise<Reel> {
  const decode = await webpDecoder();
  const parts = animationParts(bytes, size);
  return {
    ...size,
    durationsMs: asPlayed(parts.map(({ durationMs }) => durationMs)),
    *frames() {
      if (parts.length === 0) yield decode(bytes);
      const canvas = blankPixels(size);
      for (const part of parts) {
        if (part.flags & PartFlag.replace) clear(canvas, part);
        drawOver(canvas, decode(part.file), part);
        yield canvas;
        if (part.flags & PartFlag.clearAfter) clear(canvas, part);
      }
    },
  };
}

function animationParts(bytes: Uint8Array, canvas: Size): Part[] {
  const end = littleEndian(bytes, 4, 4) + 8;
  if (end > bytes.length) throw new Error(`it has ${bytes.length} of its ${end} bytes`);
  const parts: Part[] = [];
  for (let at = 12, length = 0; at + 8 <= end; at += 8 + length + (length % 2)) {
    length = littleEndian(bytes, at + 4, 4);
    if (!startsWith(bytes, 'ANMF', at)) continue;
    const body = bytes.subarray(at + 8, at + 8 + length);
    const [x, y, right, bottom, durationMs] = [0, 3, 6, 9, 12].map((field) => littleEndian(body, field, 3));
    const area = { x: x * 2, y: y * 2, width: right + 1, height: bottom + 1 };
    if (area.x + area.width > canvas.width || area.y + area.height > canvas.height)
      throw new Error(`frame ${parts.length} lies outside its ${canvas.width}x${canvas.height} canvas`);
    parts.push({ ...area, durationMs, flags: body[15], file: stillFile(body) });
  }
  return parts;
}

/** The decoder refuses a file whose pixels are not of the size that this header states. */
function stillFile(part: Uint8Array): Uint8Array {
  const chunks = part.subarray(16);
  const file = new Uint8Array(30 + chunks.length);
  file.set(new TextEncoder().encode('RIFF\0\0\0\0WEBPVP8X\n'));
  new DataView(file.buffer).setUint32(4, file.length - 8, true);
  file[20] = HAS_ALPHA;
  file.set(part.subarray(6, 12), 24);
  file.set(chunks, 30);
  return file;
}

function drawOver(canvas: Pixels, { data, width }: Pixels, { x, y }: Bounds): void {
  for (let from = 0; from < data.length; from += 4) {
    const alpha = data[from + 3];
    if (alpha === 0) continue;
    const to = ((y + Math.floor(from / 4 / width)) * canvas.width + x + ((from / 4) % width)) * 4;
    const behind = (canvas.data[to + 3] * (255 - alpha)) / 255;
    for (let channel = 0; channel < 3; channel++) {
      const mixed = data[from + channel] * alpha + canvas.data[to + channel] * behind;
      canvas.data[to + channel] = Math.round(mixed / (alpha + behind));
    }
    canvas.data[to + 3] = Math.round(alpha + behind);
  }
}
