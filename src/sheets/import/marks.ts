import type { ClipTrigger, SpriteFrames, UnitClip } from '../../combat/index.js';
import { catalogIds, idOf } from '../check/ids.js';
import type { Sheet, SheetTag } from '../sheet.js';
import { readTagName, splitWords } from './tag-names.js';

export type Keyframe = UnitClip['keyframes'][number];

const MARK = /^(?:(damage|projectile)(?::(.+))?|(sound|vfx|effect|signal|event):(.+))$/i;
const HIT_WORDS = new Set(['hit', 'damage', 'impact']);
const RELEASE_WORDS = new Set(['release', 'projectile']);

/** The marks in a cel's or a tag's text, parted by commas, semicolons or spaces. Prose is left alone. */
export function readMarks(text: string): ClipTrigger[] {
  return text.split(/[,;\r\n]/).flatMap((phrase) => {
    const marks = phrase
      .split(':')
      .map((part) => part.trim())
      .join(':')
      .split(/\s+/)
      .map((word) => MARK.exec(word));
    // In "redraw the damage pose", a bare `damage` is only a word.
    const isProse = marks.includes(null);
    return marks.flatMap((mark) => (mark && !(isProse && !mark[0].includes(':')) ? triggerOf(mark) : []));
  });
}

/** The text that `readMarks` reads as this trigger. */
export function writeMark(trigger: ClipTrigger): string {
  if (trigger.type === 'signal') return `signal:${trigger.name}`;
  const id = trigger.type === 'effect' ? trigger.effectId : idOf(trigger)?.id;
  return id === undefined ? trigger.type : `${trigger.type}:${id}`;
}

function triggerOf(mark: RegExpExecArray): ClipTrigger {
  const name: string | undefined = mark[2] ?? mark[4];
  switch ((mark[1] ?? mark[3]).toLowerCase()) {
    case 'damage':
      return { type: 'damage' };
    case 'projectile':
      return name ? { type: 'projectile', projectileType: name } : { type: 'projectile' };
    case 'sound':
      return { type: 'sound', soundId: name };
    case 'vfx':
      return { type: 'vfx', vfxId: name };
    case 'effect':
      return { type: 'effect', effectId: name };
    case 'signal':
      return { type: 'signal', name };
    default:
      return eventTrigger(name);
  }
}

/** A Unity event names a method, such as `DealDamage`. One that is neither a hit nor a shot becomes a cue. */
function eventTrigger(name: string): ClipTrigger {
  if (catalogIds('vfx').includes(name)) return { type: 'vfx', vfxId: name };
  const words = splitWords(name);
  if (catalogIds('sounds').includes(name) || words.some((word) => word === 'sound' || word === 'sfx')) {
    return { type: 'sound', soundId: name };
  }
  const { role, shoots } = readTagName(name);
  const isBookend = words.some((word) =>
    /^(start|begin|end|ended|finish|finished|done|complete|stop)$/.test(word),
  );
  if (isBookend) return { type: 'vfx', vfxId: name };
  if (shoots || words.some((word) => RELEASE_WORDS.has(word))) return { type: 'projectile' };
  if (role === 'attack' || words.some((word) => HIT_WORDS.has(word))) return { type: 'damage' };
  return { type: 'vfx', vfxId: name };
}

/** What a nested tag's name marks: `hit`, `attack_hit 2`, `release`, or any mark of its own. */
function nameMarks(name: string): ClipTrigger[] {
  const marks = readMarks(name.replace(/#\d+$/, ''));
  if (marks.length > 0) return marks;
  const last = splitWords(name).findLast((word) => !/^\d/.test(word)) ?? '';
  if (HIT_WORDS.has(last)) return [{ type: 'damage' }];
  return RELEASE_WORDS.has(last) ? [{ type: 'projectile' }] : [];
}

/** Tags that only mark a frame of another tag, and so are no clips of their own. */
export function markerTags({ clips, frames }: Sheet): Set<string> {
  const markers = new Map<string, number[]>();
  // For each frame, the last frame of the longest other tag that holds it.
  const hostEnds = new Int32Array(frames.length).fill(-1);
  for (const [name, { tag }] of clips) {
    if (!tag) continue;
    if (nameMarks(name).length > 0) markers.set(name, tag.span);
    else
      for (const frame of tag.span)
        hostEnds[frame] = Math.max(hostEnds[frame], tag.span[tag.span.length - 1]);
  }
  return new Set(
    [...markers].filter(([, span]) => hostEnds[span[0]] >= span[span.length - 1]).map(([name]) => name),
  );
}

/** The keyframes that the artist marked on the cels of a clip, on its tag, and on the tags inside it. */
export function markedKeyframes(sheet: Sheet, source: SpriteFrames, frames: readonly number[]): Keyframe[] {
  const clip = typeof source === 'string' ? sheet.clips.get(source) : undefined;
  const shown = new Set(frames);
  const keyframes: Keyframe[] = readMarks(clip?.tag?.text ?? '').map((trigger) => ({ frame: 0, trigger }));

  const triggers = new Map([...shown].map((frame) => [frame, sheet.frames[frame].texts.flatMap(readMarks)]));
  for (const [name, { tag }] of sheet.clips) {
    if (!tag || tag === clip?.tag || !isInside(tag, shown)) continue;
    const first = frames.find((frame) => tag.span.includes(frame)) ?? tag.span[0];
    triggers.get(first)?.push(...nameMarks(name), ...readMarks(tag.text));
  }

  // A ping-pong passes its frames twice a lap, and a blow does not land again on the way back.
  const lap = clip?.frames.length ?? frames.length;
  const fired = new Set<number>();
  frames.forEach((frame, step) => {
    if (step % lap === 0) fired.clear();
    if (fired.has(frame)) return;
    fired.add(frame);
    for (const trigger of triggers.get(frame) ?? []) keyframes.push({ frame: step, trigger: { ...trigger } });
  });
  return [...new Map(keyframes.map((keyframe) => [JSON.stringify(keyframe), keyframe])).values()];
}

function isInside({ span }: SheetTag, frames: ReadonlySet<number>): boolean {
  return span.every((frame) => frames.has(frame));
}
