import { limitClipSteps, MAX_FRAMES } from '../limits.js';
import { SheetError } from '../sheet-error.js';
import type { Sheet, SheetFrame, SheetTag, TagDirection } from '../sheet.js';
import { groupByStem } from './stems.js';

/** In the order of their codes in an .aseprite file. */
export const TAG_DIRECTIONS: readonly TagDirection[] = ['forward', 'reverse', 'pingpong', 'pingpong_reverse'];

/** A tag as Aseprite stores it. */
export interface TagRecord extends Omit<SheetTag, 'span'> {
  name: string;
  from: number;
  to: number;
}

export function range(from: number, to: number): number[] {
  return Array.from({ length: to - from + 1 }, (_, step) => from + step);
}

/** One lap. A ping-pong stops short of its first frame, so that it loops without showing that frame twice. */
function onePass({ span, direction }: SheetTag): number[] {
  const out = direction.endsWith('reverse') ? span.toReversed() : span;
  return direction.startsWith('pingpong') ? [...out, ...out.slice(1, -1).reverse()] : [...out];
}

/** The tag played `repeat` times. Each way of a ping-pong counts as one, and the turning frame is shown once. */
function repeated({ span, direction, repeat }: SheetTag): number[] {
  const out = direction.endsWith('reverse') ? span.toReversed() : span;
  if (!direction.startsWith('pingpong')) return range(1, repeat).flatMap(() => out);
  const ways = [out.toReversed().slice(1), out.slice(1)];
  return [...out, ...range(0, repeat - 2).flatMap((turn) => ways[turn % 2])];
}

/** A clip as a unit plays it: one pass, unless its tag has a `repeat`. */
export function playedFrames(sheet: Sheet, name: string): number[] | undefined {
  const clip = sheet.clips.get(name);
  if (!clip?.tag?.repeat) return clip?.frames;
  const { span, repeat } = clip.tag;
  if (span.length * repeat <= MAX_FRAMES) return repeated(clip.tag);
  const length = `${span.length} frames ${repeat} times`;
  throw new SheetError(sheet.path, `tag "${name}" plays ${length}, over the limit of 65,535 frames`);
}

/** Fills `sheet.clips` from Aseprite's tags, or with one clip of every frame if there are none. */
export function addTagClips(sheet: Sheet, tags: readonly TagRecord[]): void {
  const last = sheet.frames.length - 1;
  const steps = tags.reduce((sum, { from, to }) => sum + Math.max(0, Math.min(to, last) - from + 1), 0);
  limitClipSteps(sheet.path, steps);

  const stems = groupByStem(sheet.format === 'aseprite-json' ? sheet.frames : []);
  const uses = new Map<string, number>();
  for (const { name, from, to, ...playback } of tags) {
    // In an export of several sprites each tag counts from its own sprite, so only the frames' names place it.
    const named = stems.get(name);
    const span = named?.length === to - from + 1 ? named : range(from, Math.min(to, last));
    if (span.length === 0) {
      sheet.notes.push(
        `tag "${name}" starts at frame ${from}, past the last frame (${last}), and is left out`,
      );
      continue;
    }
    if (span.length <= to - from)
      sheet.notes.push(`tag "${name}" runs to frame ${to}, and is cut at ${last}`);

    let use = uses.get(name) ?? 1;
    while (sheet.clips.has(numbered(name, use))) use++;
    uses.set(name, use);
    const tag = { span, ...playback };
    const frames = onePass(tag);
    sheet.clips.set(numbered(name, use), { frames, durationsMs: durationsOf(sheet.frames, frames), tag });
  }
  if (sheet.clips.size > 0) return;
  const frames = range(0, last);
  sheet.clips.set('default', { frames, durationsMs: durationsOf(sheet.frames, frames) });
}

function numbered(name: string, use: number): string {
  return use === 1 ? name : `${name}#${use}`;
}

export function durationsOf(frames: readonly SheetFrame[], steps: readonly number[]): number[] | null {
  const durations = steps.map((index) => frames[index].durationMs);
  return durations.every((duration) => duration !== null) ? durations : null;
}
