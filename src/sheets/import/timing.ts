import type { UnitClip } from '../../combat/index.js';
import { durationsOf } from '../readers/tags.js';
import type { Sheet } from '../sheet.js';
import { put } from './draft.js';
import { fingerprint, type Ledger } from './ledger.js';

type Timing = Pick<UnitClip, 'baseFrameDuration' | 'frameDurations'>;

/** Undefined in formats that have no timing. */
export function timingOf(sheet: Sheet, frames: readonly number[]): Timing | undefined {
  const durations = durationsOf(sheet.frames, frames)?.map((ms) => Math.max(1, ms));
  if (!durations) return undefined;
  const seconds = (ms: number): number => Math.round(ms * 1000) / 1e6;
  return {
    baseFrameDuration: seconds(durations.reduce((sum, ms) => sum + ms, 0) / durations.length),
    frameDurations: new Set(durations).size > 1 ? durations.map(seconds) : undefined,
  };
}

/** The key, in `sprite.imported`, of the sheet's timing that the user's own was kept over. */
export function overruledTimingKey(name: string): string {
  return `${name}.ownTiming`;
}

/** Follows the sheet, unless the timing was tuned by hand and the sheet's is as it was. Returns whether it was kept so. */
export function refreshTiming(
  clip: UnitClip,
  name: string,
  sheet: Sheet,
  frames: readonly number[],
  ledger: Ledger,
): boolean {
  const key = `${name}.timing`;
  const { baseFrameDuration, frameDurations, totalFrames } = clip;
  const isTuned = totalFrames > 0 && ledger.isHandSet(key, { baseFrameDuration, frameDurations });
  const drawn = timingOf(sheet, frames);
  clip.totalFrames = frames.length;
  if (!drawn) {
    if (!isTuned) delete clip.frameDurations;
    return false;
  }

  const isAsBefore = !ledger.isHandSet(key, drawn);
  ledger.fingerprints[key] = fingerprint(drawn) as string;
  if (isTuned && isAsBefore && (frameDurations?.length ?? frames.length) === frames.length) {
    ledger.fingerprints[overruledTimingKey(name)] = ledger.fingerprints[key];
    return true;
  }
  clip.baseFrameDuration = drawn.baseFrameDuration;
  put(clip, 'frameDurations', drawn.frameDurations);
  return false;
}
