import type { Pixels, Size } from '../sheet.js';

/** An image file as the frames that it plays. A still image has one. */
export interface Reel extends Size {
  /** Null for a still image. */
  durationsMs: number[] | null;
  /** Decodes afresh. Each frame is the whole canvas, and is drawn over by the next. */
  frames(): Iterable<Pixels>;
}

/** Browsers play a frame of 10 ms or less for 100 ms, and artists time their files by what they see. */
export function asPlayed(durationsMs: readonly number[]): number[] | null {
  return durationsMs.length > 1 ? durationsMs.map((ms) => (ms <= 10 ? 100 : ms)) : null;
}
