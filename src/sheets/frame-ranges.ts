import { MAX_FRAMES } from './limits.js';

/** `[0, 1, 2, 7, 5, 4, 3]` reads `0-2,7,5-3`. */
export function formatFrames(frames: readonly number[]): string {
  const parts: string[] = [];
  for (let start = 0, end = 0; start < frames.length; start = ++end) {
    const step = frames[start + 1] - frames[start];
    while (Math.abs(step) === 1 && frames[end + 1] - frames[end] === step) end++;
    parts.push(end > start ? `${frames[start]}-${frames[end]}` : String(frames[start]));
  }
  return parts.join(',');
}

/** The reverse of `formatFrames`. Undefined for any other text, or for more frames than a clip can have. */
export function parseFrames(text: string): number[] | undefined {
  const frames: number[] = [];
  for (const part of text.split(',')) {
    const match = /^\s*(\d+)(?:-(\d+))?\s*$/.exec(part);
    if (!match) return undefined;
    const [from, to] = [Number(match[1]), Number(match[2] ?? match[1])];
    const length = Math.abs(to - from) + 1;
    if (!(frames.length + length <= MAX_FRAMES)) return undefined;
    for (let step = 0; step < length; step++) frames.push(from + step * Math.sign(to - from));
  }
  return frames;
}
