import type { AnimationData } from './clip.js';

export function isPositive(value: number): boolean {
  return Number.isFinite(value) && value > 0;
}

/** Throws unless `clip` can be played at `speed`. */
export function checkPlayable(clip: AnimationData, speed: number): void {
  if (typeof clip !== 'object' || clip === null) {
    throw new TypeError(`An animation must be an object, but is ${String(clip)}`);
  }
  const fault = isPositive(speed) ? findFault(clip) : `speed must be positive and finite, but is ${speed}`;
  if (fault) throw new RangeError(`Animation "${clip.id}": ${fault}`);
}

function findFault(clip: AnimationData): string | undefined {
  const { totalFrames, baseFrameDuration, frameDurations, keyframes } = clip;
  if (!Number.isInteger(totalFrames) || totalFrames < 1) {
    return `totalFrames must be a whole number from 1, but is ${totalFrames}`;
  }
  if (frameDurations) {
    if (frameDurations.length !== totalFrames) {
      return `frameDurations has ${frameDurations.length} entries, but the clip has ${totalFrames} frames`;
    }
    const bad = frameDurations.findIndex((seconds) => !isPositive(seconds));
    if (bad >= 0) return `frameDurations[${bad}] must be positive and finite, but is ${frameDurations[bad]}`;
  } else if (!isPositive(baseFrameDuration)) {
    return `baseFrameDuration must be positive and finite, but is ${baseFrameDuration}`;
  }
  if (!Array.isArray(keyframes)) return `keyframes must be a list, but is ${String(keyframes)}`;
  for (const { frame, trigger } of keyframes) {
    if (!Number.isInteger(frame) || frame < 0 || frame >= totalFrames) {
      return `keyframe at frame ${frame}, but the clip has ${totalFrames} frames (0 to ${totalFrames - 1})`;
    }
    if (!trigger) return `the keyframe at frame ${frame} has no trigger`;
  }
  return undefined;
}
