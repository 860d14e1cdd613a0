import { colourBin } from '../image/pixels.js';
import { type Drawing, forEachVisible, isBlank } from './drawing.js';

const BITS = 4;
const MOST_SAMPLES = 4;
/** A colour is there if it has this much of the share that it has in the body. */
const TRACE = 1 / 16;

/** Each colour's share of the pixels of some frames. */
export type Palette = Float32Array;

export function paletteOf(frames: readonly Drawing[]): Palette {
  const shown = frames.filter((frame) => !isBlank(frame));
  const every = Math.ceil(shown.length / MOST_SAMPLES);
  const counts = new Float32Array(1 << (3 * BITS));
  let total = 0;
  for (const frame of shown.filter((_, step) => step % every === 0)) {
    forEachVisible(frame, (_x, _y, at) => {
      counts[colourBin(frame.art.data, at, BITS)]++;
      total++;
    });
  }
  return counts.map((count) => count / (total || 1));
}

/** How much of a body's colouring a picture has, whatever else it shows. From 0 to 1. */
export function shareOfBody(body: Palette, picture: Palette): number {
  return body.reduce((sum, share, colour) => sum + (picture[colour] > share * TRACE ? share : 0), 0);
}
