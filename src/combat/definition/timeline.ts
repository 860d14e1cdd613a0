import { isGameplay } from '../../animation/index.js';
import type { AbilityDefinition, ClipTrigger, UnitClip } from './types.js';

/** One frame as it is played. Times are seconds from the start, at normal speed. */
export interface Beat {
  readonly offset: number;
  readonly end: number;
  readonly frame: number;
  readonly gameplay: readonly ClipTrigger[];
  readonly cues: readonly Extract<ClipTrigger, { type: 'sound' | 'vfx' }>[];
}

/**
 * A clip laid out in time, with a channel's repeats unrolled. The server schedules from it and the
 * client draws from it, which is why they cannot disagree.
 */
export interface Timeline {
  /** Undefined for an ability with no clip. */
  readonly clip: UnitClip | undefined;
  readonly beats: readonly Beat[];
  /** Indices of the beats that have gameplay triggers. */
  readonly keyBeats: readonly number[];
  readonly duration: number;
  /** When the backswing begins: after the last keyframe, its active frames and any dash, or at `recoverFrame`. */
  readonly backswing: number;
  /** When a unit may steer freely again. */
  readonly recovery: number;
  /** When the last gameplay frame has been shown whole. */
  readonly lastKeyEnd: number;
}

/** `ability` is given for an ability's timeline: it may add a delivery, a dash and a channel. */
export function layOut(clip: UnitClip | undefined, ability?: AbilityDefinition): Timeline {
  let beats = clip ? beatsOf(clip) : [{ offset: 0, end: 0, frame: 0, gameplay: [], cues: [] }];
  if (ability) beats = withDelivery(beats, ability);
  if (ability?.channel) beats = withChannel(beats, ability.channel);

  const keyBeats = beats.flatMap((beat, index) => (beat.gameplay.length > 0 ? [index] : []));
  let backswing = ability?.dash ? beats[ability.dash.toFrame - 1].end : 0;
  let lastKeyEnd = 0;
  for (const index of keyBeats) {
    for (const trigger of beats[index].gameplay) {
      const until = activeUntil(beats, index, trigger);
      backswing = Math.max(backswing, until);
      lastKeyEnd = Math.max(lastKeyEnd, until, beats[index].end);
    }
  }
  const duration = beats[beats.length - 1].end;
  const { recoverFrame } = ability ?? {};
  if (recoverFrame !== undefined)
    backswing = Math.max(
      backswing,
      beats.findLast(({ frame }) => frame === recoverFrame)?.offset ?? duration,
    );
  const recovery = recoverFrame === undefined ? Math.max(backswing, lastKeyEnd) : backswing;
  return { clip, beats, keyBeats, duration, backswing, recovery, lastKeyEnd };
}

export function isDelivery({ type }: ClipTrigger): boolean {
  return type === 'damage' || type === 'projectile';
}

/** When a trigger stops striking: at once, unless it has active frames. */
export function activeUntil(beats: readonly Beat[], index: number, trigger: ClipTrigger): number {
  if (trigger.type !== 'damage' || trigger.activeFrames === undefined) return beats[index].offset;
  return beats[Math.min(index + trigger.activeFrames, beats.length) - 1].end;
}

/** The index of the beat on show `seconds` in. It rests on the last. */
export function beatAt({ beats }: Timeline, seconds: number): number {
  let low = 0;
  let high = beats.length - 1;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (beats[middle].offset <= seconds) low = middle;
    else high = middle - 1;
  }
  return low;
}

function beatsOf(clip: UnitClip): Beat[] {
  const { totalFrames, baseFrameDuration, frameDurations } = clip;
  let end = 0;
  return Array.from({ length: totalFrames }, (_, frame) => {
    const offset = end;
    end = frameDurations ? offset + frameDurations[frame] : (frame + 1) * baseFrameDuration;
    const triggers = clip.keyframes
      .filter((keyframe) => keyframe.frame === frame)
      .map(({ trigger }) => trigger);
    const cues = triggers.filter((trigger) => trigger.type === 'sound' || trigger.type === 'vfx');
    return { offset, end, frame, gameplay: triggers.filter(isGameplay), cues };
  });
}

/** A clip that never delivers its ability does so at its last gameplay keyframe, or else at once. */
function withDelivery(beats: Beat[], ability: AbilityDefinition): Beat[] {
  if (beats.some((beat) => beat.gameplay.some(isDelivery))) return beats;
  const index = Math.max(0, lastKeyBeat(beats));
  const delivery: ClipTrigger = ability.projectile ? { type: 'projectile' } : { type: 'damage' };
  return beats.with(index, { ...beats[index], gameplay: [...beats[index].gameplay, delivery] });
}

function withChannel(beats: Beat[], channel: NonNullable<AbilityDefinition['channel']>): Beat[] {
  const { duration, interval } = channel;
  const key = lastKeyBeat(beats);
  const lap = beats.slice(key, Math.max(key, channel.toFrame ?? key + 1) + 1);
  const repeats = Math.floor(duration / interval + 1e-9);

  const unrolled = beats.slice(0, key);
  for (let repeat = 0; repeat < repeats; repeat++) {
    const at = (step: number): number => beats[key].offset + (repeat + step / lap.length) * interval;
    unrolled.push(...lap.map((beat, step) => ({ ...beat, offset: at(step), end: at(step + 1) })));
  }
  const delay = repeats * interval;
  return unrolled.concat(
    beats.slice(key).map((beat) => ({ ...beat, offset: beat.offset + delay, end: beat.end + delay })),
  );
}

function lastKeyBeat(beats: readonly Beat[]): number {
  return beats.findLastIndex((beat) => beat.gameplay.length > 0);
}
