import { isGameplay } from '../../animation/index.js';
import { show, suggest } from '../../base/index.js';
import type { SpriteDefinition, SpriteFrames } from '../../combat/index.js';
import { isBlankFrame } from '../image/pixels.js';
import { fingerprint } from '../import/ledger.js';
import { overruledTimingKey, timingOf } from '../import/timing.js';
import { baseName } from '../paths.js';
import { durationsOf } from '../readers/tags.js';
import type { LoadedSheet, Sheet } from '../sheet.js';
import { clipFacings, clipSources, resolveFrames } from '../sprite.js';
import type { PlacedClip } from '../unit-clips.js';
import { error, type Finding, warning } from './finding.js';

/** Sheets count in whole milliseconds, so 1/15 s matches both 66 and 67. */
const TIMING_TOLERANCE_MS = 0.999;
const REIMPORT = 'or run `hitframe import` again';

/** Whether the sheet has the clip, with as many frames and the same timing. */
export function clipFindings(placed: PlacedClip, sprite: SpriteDefinition, sheet: Sheet): Finding[] {
  const { path, clip } = placed;
  const sources = clipSources(sprite, clip.id);
  if (sources.length === 0) {
    return [
      error('missing-clip', `sprite.clips.${clip.id}`, 'has no facings', 'give it a clip for each side'),
    ];
  }
  return sources.flatMap(([, source], facing) => {
    const frames = resolveFrames(sheet, source);
    if (!frames) return missingClip(placed, source, sprite, sheet);
    const art =
      typeof source === 'string' ? `"${source}" in ${baseName(sheet.path)}` : `the list ${show(source)}`;
    if (frames.length !== clip.totalFrames) {
      const message = `is ${clip.totalFrames}, but ${art} has ${frames.length} frames`;
      return error('frame-count', `${path}.totalFrames`, message, `set it to ${frames.length}, ${REIMPORT}`);
    }
    // A clip has one timing, which is that of its first facing.
    const overruled = sprite.imported?.[overruledTimingKey(placed.name)];
    if (facing > 0 || (overruled && overruled === fingerprint(timingOf(sheet, frames)))) return [];
    return timingFindings(placed, art, durationsOf(sheet.frames, frames) ?? []);
  });
}

function missingClip(
  { path, clip }: PlacedClip,
  source: SpriteFrames,
  sprite: SpriteDefinition,
  sheet: Sheet,
): Finding {
  const place =
    sprite.clips && Object.hasOwn(sprite.clips, clip.id) ? `sprite.clips.${clip.id}` : `${path}.id`;
  const file = baseName(sheet.path);
  if (typeof source !== 'string') {
    const name = source.find((frame) => typeof frame === 'string' && !resolveFrames(sheet, [frame]));
    const has = name === undefined ? `frames 0 to ${sheet.frames.length - 1}` : `no frame named "${name}"`;
    const message = `lists the frames ${show(source)}, but ${file} has ${has}`;
    return error('missing-clip', place, message, 'list frames that the sheet has');
  }
  const message = `${file} has no clip "${source}"; ${suggest(source, [...sheet.clips.keys()].slice(0, 200))}`;
  return error(
    'missing-clip',
    place,
    message,
    `add the tag to the sheet, or name another in sprite.clips.${clip.id}`,
  );
}

function timingFindings({ path, clip }: PlacedClip, art: string, durationsMs: readonly number[]): Finding[] {
  const secondsOf = (frame: number): number => clip.frameDurations?.[frame] ?? clip.baseFrameDuration;
  const frame = durationsMs.findIndex(
    (ms, step) => Math.abs(secondsOf(step) * 1000 - Math.max(1, ms)) > TIMING_TOLERANCE_MS,
  );
  if (frame < 0) return [];
  const field = clip.frameDurations ? `frameDurations[${frame}]` : 'baseFrameDuration';
  const drawn = `${durationsMs[frame] / 1000} s (${durationsMs[frame]} ms)`;
  const message = `is ${secondsOf(frame)} s, but frame ${frame} of ${art} lasts ${drawn}`;
  const even = !clip.frameDurations && durationsMs.every((ms) => ms === durationsMs[0]);
  const fix = even
    ? `set it to ${durationsMs[0] / 1000}`
    : `set frameDurations to ${show(durationsMs.map((ms) => ms / 1000))}`;
  return [
    error(
      'timing',
      `${path}.${field}`,
      message,
      `${fix}, ${REIMPORT}, which keeps yours unless the art's has changed`,
    ),
  ];
}

/** Frames that reach outside their image: one finding for those that the unit shows, and one for the rest. */
export function pageFindings(
  clips: readonly PlacedClip[],
  sprite: SpriteDefinition,
  sheet: LoadedSheet,
): Finding[] {
  const used = new Set(
    clips.flatMap(({ clip }) => clipFacings(sprite, sheet, clip.id).flatMap(({ frames }) => frames)),
  );
  const outside = sheet.frames.flatMap(({ page, rect: { x, y, width, height } }, index) => {
    const image = sheet.images[page];
    return x < 0 || y < 0 || x + width > image.width || y + height > image.height ? [index] : [];
  });
  return [true, false].flatMap((shown) => {
    const [first, ...others] = outside.filter((index) => used.has(index) === shown);
    if (first === undefined) return [];
    const { name, page, rect } = sheet.frames[first];
    const image = sheet.images[page];
    const message =
      `frame ${first} ("${name}") is ${rect.width}x${rect.height} at ${rect.x},${rect.y}, ` +
      `outside ${baseName(image.path)}, which is ${image.width}x${image.height}` +
      (others.length > 0 ? `; so are ${others.length} more` : '');
    return (shown ? error : warning)(
      'outside-image',
      'sprite.sheet',
      message,
      'export the sheet and its image together',
    );
  });
}

/** A hit that nothing shows is an error. A sound on an empty frame may be meant. */
export function keyframeFindings(
  { path, clip }: PlacedClip,
  sprite: SpriteDefinition,
  sheet: LoadedSheet,
): Finding[] {
  const facings = clipFacings(sprite, sheet, clip.id).filter(({ mirrored }) => !mirrored);
  return clip.keyframes.flatMap(({ frame, trigger }, index) => {
    const blank = facings.find(({ frames }) => frame < frames.length && isBlankFrame(sheet, frames[frame]));
    if (!blank) return [];
    const drawn = `frame ${blank.frames[frame]} of ${baseName(sheet.path)}`;
    const message = `the ${trigger.type} keyframe is on frame ${frame}, but that is ${drawn}, which is empty`;
    const remedy = 'move the keyframe to a frame that shows the action';
    return (isGameplay(trigger) ? error : warning)(
      'empty-frame',
      `${path}.keyframes[${index}].frame`,
      message,
      remedy,
    );
  });
}
