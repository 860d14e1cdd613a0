import { compileKind, type Timeline, type UnitDefinition } from '../../combat/index.js';

/** Times are seconds at normal speed, and the three phases add up to `duration`. */
export interface ActionFrameData {
  /** `attack`, or an ability's slot. */
  action: string;
  /** Null for an ability with no clip. */
  clipId: string | null;
  frames: number;
  /** The frames that hit, shoot, apply an effect or raise a signal. */
  keyFrames: number[];
  duration: number;
  /** Up to the first gameplay keyframe. */
  windUp: number;
  /** From there to the last, with any active frames, dash or channel. It is 0 for a single blow. */
  active: number;
  backswing: number;
}

/** The phases of a unit's attack and abilities, from the same timelines that a World plays. The unit must be sound. */
export function frameData(unit: UnitDefinition): ActionFrameData[] {
  return compileKind(unit, 0).actionKinds.map(({ ability, slot, timeline }) =>
    phasesOf(ability ? slot : 'attack', timeline),
  );
}

function phasesOf(action: string, { clip, beats, keyBeats, duration, backswing }: Timeline): ActionFrameData {
  const windUp = beats[keyBeats[0]].offset;
  const toMicroseconds = (seconds: number): number => Math.round(seconds * 1e6) / 1e6;
  return {
    action,
    clipId: clip?.id ?? null,
    frames: clip?.totalFrames ?? 0,
    keyFrames: [...new Set(keyBeats.map((index) => beats[index].frame))],
    duration: toMicroseconds(duration),
    windUp: toMicroseconds(windUp),
    active: toMicroseconds(backswing - windUp),
    backswing: toMicroseconds(duration - backswing),
  };
}
