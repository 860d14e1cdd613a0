/** `damage`, `effect`, `projectile` and `signal` are gameplay. `sound` and `vfx` are cosmetic. */
export type KeyframeTrigger =
  | { type: 'damage' }
  | { type: 'effect'; effectId: string }
  /** `projectileType` overrides the look that the unit or ability names. */
  | { type: 'projectile'; projectileType?: string }
  /** For the game's own rules. */
  | { type: 'signal'; name: string }
  /** With `onHit`, only if this frame's damage lands. */
  | { type: 'sound'; soundId: string; onHit?: boolean }
  | { type: 'vfx'; vfxId: string; onHit?: boolean };

export type AnimationKeyframe = { frame: number; trigger: KeyframeTrigger };

export type AnimationData = {
  id: string;
  totalFrames: number;
  /** Seconds a frame. */
  baseFrameDuration: number;
  loop: boolean;
  /** Seconds for each frame, for uneven timing. Overrides `baseFrameDuration`. */
  frameDurations?: number[];
  keyframes: AnimationKeyframe[];
};

export function isGameplay(trigger: KeyframeTrigger): boolean {
  return trigger.type !== 'sound' && trigger.type !== 'vfx';
}

/** Seconds from the clip's start to the start of `frame`, at normal speed. */
export function frameStart(clip: AnimationData, frame: number): number {
  if (!clip.frameDurations) return frame * clip.baseFrameDuration;
  let seconds = 0;
  for (let earlier = 0; earlier < frame; earlier++) seconds += clip.frameDurations[earlier];
  return seconds;
}

/** Seconds for one pass, at normal speed. */
export function clipDuration(clip: AnimationData): number {
  return frameStart(clip, clip.totalFrames);
}

/** The frame on show `seconds` into one pass at normal speed. The last frame stays on past the end. */
export function frameAt(clip: AnimationData, seconds: number): number {
  const last = clip.totalFrames - 1;
  if (!clip.frameDurations) return Math.max(0, Math.min(last, Math.floor(seconds / clip.baseFrameDuration)));
  let frame = 0;
  for (let end = clip.frameDurations[0]; frame < last && end <= seconds;) end += clip.frameDurations[++frame];
  return frame;
}

/** By frame, and as listed within a frame. Most clips are written that way, and cost no copy. */
export function keyframesInOrder({ keyframes }: AnimationData): readonly AnimationKeyframe[] {
  for (let index = 1; index < keyframes.length; index++) {
    if (keyframes[index].frame < keyframes[index - 1].frame) {
      return [...keyframes].sort((a, b) => a.frame - b.frame);
    }
  }
  return keyframes;
}
