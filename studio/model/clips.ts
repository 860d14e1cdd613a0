import type { AbilityDefinition, UnitClip, UnitDefinition } from 'hitframe';
import { listAbilities } from './abilities.js';
import { setAt, type Path } from './values.js';

/** More than a timeline can show. */
const MOST_FRAMES = 2000;

export type Keyframe = UnitClip['keyframes'][number];
export type Trigger = Keyframe['trigger'];
export type Timing = Pick<UnitClip, 'totalFrames' | 'baseFrameDuration' | 'frameDurations'>;
type Phase = 'wind-up' | 'active' | 'backswing';

/** A clip of a unit, and its place in the definition. */
export interface ClipEntry {
  /** `path`, joined. */
  key: string;
  path: Path;
  label: string;
  clip: UnitClip;
  /** Whether the rules read its keyframes: an attack or a cast. */
  isAction: boolean;
  slot?: string;
  ability?: AbilityDefinition;
  /** Where `ability` is: in its slot, or down a chain of follow-ups. */
  abilityPath?: Path;
}

/** A malformed clip is left out, so that the rest of the unit can still be tuned. Check reports it. */
export function listClips(unit: UnitDefinition): ClipEntry[] {
  const entries: Omit<ClipEntry, 'key'>[] = [];
  for (const role of ['idle', 'walk', 'attack', 'death'] as const) {
    const clip = unit?.animations?.[role];
    if (clip) entries.push({ path: ['animations', role], label: role, clip, isAction: role === 'attack' });
  }
  for (const [id, clip] of Object.entries(unit?.animations?.abilities ?? {})) {
    const {
      slot,
      ability,
      path: abilityPath,
    } = listAbilities(unit).find((each) => each.ability.id === id) ?? {};
    const label = ability?.name ?? id;
    entries.push({
      path: ['animations', 'abilities', id],
      label,
      clip,
      isAction: true,
      slot,
      ability,
      abilityPath,
    });
  }
  return entries
    .filter(({ clip }) => isShowable(clip))
    .map((entry) => ({ ...entry, key: entry.path.join('.') }));
}

function isShowable(clip: UnitClip | null): boolean {
  if (!clip || !Number.isInteger(clip.totalFrames) || clip.totalFrames < 1 || clip.totalFrames > MOST_FRAMES)
    return false;
  return (
    Array.isArray(clip.keyframes) &&
    clip.keyframes.every((each) => Number.isFinite(each?.frame) && each.trigger)
  );
}

export function secondsOf(clip: Timing, frame: number): number {
  return clip.frameDurations?.[frame] ?? clip.baseFrameDuration;
}

export function durationsOf(clip: Timing): number[] {
  return Array.from({ length: Math.min(clip.totalFrames, MOST_FRAMES) }, (_, frame) =>
    secondsOf(clip, frame),
  );
}

/** Even timing is written as one number. */
export function withDurations<Clip extends Timing>(clip: Clip, durations: number[]): Clip {
  if (new Set(durations).size > 1) return { ...clip, frameDurations: durations };
  return { ...setAt(clip, ['frameDurations'], undefined), baseFrameDuration: durations[0] };
}

export function isGameplay({ type }: Trigger): boolean {
  return type !== 'sound' && type !== 'vfx';
}

/** The frame after the last on which the keyframe acts. */
export function endOf({ frame, trigger }: Keyframe): number {
  return frame + (trigger.type === 'damage' ? (trigger.activeFrames ?? 1) : 1);
}

/** Undefined in a clip with no gameplay keyframe. */
export function phaseOf(clip: UnitClip, frame: number): Phase | undefined {
  const gameplay = clip.keyframes.filter(({ trigger }) => isGameplay(trigger));
  if (gameplay.length === 0) return undefined;
  if (gameplay.every((keyframe) => frame < keyframe.frame)) return 'wind-up';
  return gameplay.every((keyframe) => frame >= endOf(keyframe)) ? 'backswing' : 'active';
}

export function describeTrigger(trigger: Trigger): string {
  if (trigger.type === 'sound') return trigger.soundId;
  if (trigger.type === 'vfx') return trigger.vfxId;
  if (trigger.type === 'effect') return trigger.effectId;
  if (trigger.type === 'signal') return trigger.name;
  return trigger.type === 'projectile' ? (trigger.projectileType ?? 'projectile') : trigger.type;
}

export function describeKeyframe({ frame, trigger }: Keyframe): string {
  return `${describeTrigger(trigger)} on frame ${frame}`;
}

/** The names that the unit's signal keyframes have so far. */
export function signalsOf(unit: UnitDefinition): string[] {
  const keyframes = listClips(unit).flatMap(({ clip }) => clip.keyframes);
  return [...new Set(keyframes.flatMap(({ trigger }) => (trigger.type === 'signal' ? trigger.name : [])))];
}

export function newTrigger(type: Trigger['type'], unit: UnitDefinition): Trigger {
  if (type === 'sound') return { type, soundId: 'sword_swing' };
  if (type === 'vfx') return { type, vfxId: 'impact' };
  if (type === 'effect') return { type, effectId: Object.keys(unit.effects ?? {})[0] ?? 'unstoppable' };
  return type === 'signal' ? { type, name: 'signal' } : { type };
}

/** A frame's only hit takes its `onHit` cues along, since they would never play without it. */
export function moveKeyframe(keyframes: Keyframe[], index: number, frame: number): Keyframe[] {
  const moved = keyframes[index];
  const hits = keyframes.filter((each) => each.frame === moved.frame && each.trigger.type === 'damage');
  const leads = hits.length === 1 && hits[0] === moved;
  return keyframes.map((each) => {
    const follows = leads && each.frame === moved.frame && 'onHit' in each.trigger && each.trigger.onHit;
    return each === moved || follows ? { ...each, frame } : each;
  });
}

export function milliseconds(seconds: number): string {
  return `${Math.round(seconds * 1000)} ms`;
}
