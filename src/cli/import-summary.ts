import type { SpriteFrames, UnitClip, UnitDefinition } from '../combat/index.js';
import {
  baseName,
  clipsOf,
  folderOf,
  formatFrames,
  groupBy,
  type Imported,
  isFaced,
  isHit,
  type LeftOut,
} from '../sheets/internal.js';
import { count, table } from './terminal.js';

const MOST_FILES = 12;
const MOST_FOLDERS = 12;

/** New timing in the art replaces the file's, even one tuned by hand, so each such change is spelt out. */
export function retimings(unit: UnitDefinition, previous: UnitDefinition | undefined): string[] {
  const timing = (clip: UnitClip): string => {
    const durations = clip.frameDurations?.join(', ') ?? clip.baseFrameDuration;
    return `${count(clip.totalFrames, 'frame')} of ${durations} s`;
  };
  const earlier = new Map((previous ? clipsOf(previous) : []).map(({ path, clip }) => [path, timing(clip)]));
  return clipsOf(unit).flatMap(({ name, path, clip }) => {
    const [was, now] = [earlier.get(path), timing(clip)];
    return was && was !== now ? `${name} follows the sheet: it was ${was}, and is ${now}` : [];
  });
}

/** What each clip was made of, with a row for each facing, and the tags left over. */
export function summary({ unit, unplaced, guessed, looks }: Imported): string[] {
  const named = (source: SpriteFrames): string =>
    typeof source === 'string'
      ? source
      : `frames ${source.every((frame) => typeof frame === 'number') ? formatFrames(source) : source.join(',')}`;
  const rows = clipsOf(unit).flatMap(({ name, clip }) => {
    const source = unit.sprite?.clips?.[clip.id] ?? clip.id;
    const [first, ...others] = isFaced(source)
      ? Object.entries(source).map(([point, frames]) => `${named(frames)} (${point})`)
      : [named(source)];
    const keys = clip.keyframes.map((keyframe) => {
      const doubt = guessed.includes(name) && isHit(keyframe) ? ' (a guess)' : '';
      return `${keyframe.trigger.type} on ${keyframe.frame}${doubt}`;
    });
    const contents = [count(clip.totalFrames, 'frame'), ...keys].join(', ');
    return [[name, `<- ${first}`, contents], ...others.map((other) => ['', `   ${other}`])];
  });
  const { offset: _, type, ...size } = unit.collision;
  const mask = `${type}, ${Object.entries(size)
    .map(([field, value]) => `${field} ${value}`)
    .join(', ')}`;
  const left =
    unplaced.length > 0
      ? [
          `not placed: ${unplaced.join(', ')}`,
          '  map one with --clip attack=TAG, or make it an ability with --clip NAME=TAG',
        ]
      : [];
  const facing = looks
    ? [`  looks   ${looks.side}${looks.isGuess ? ' (a guess: --facing sets it)' : ''}`]
    : [];
  return [`${unit.id}`, ...table([...rows, ['mask', mask]]), ...facing, ...left];
}

/** A line for each reason. A folder that gives many files stands for them. */
export function leftOutLines(leftOut: readonly LeftOut[]): string[] {
  return [...groupBy(leftOut, ({ why }) => why)].map(([why, files]) => {
    const places = [...groupBy(files, ({ file }) => folderOf(file))].map(([folder, own]) => {
      const names = own.map(({ file }) => baseName(file));
      return own.length > MOST_FILES
        ? `${count(own.length, 'file')} in ${folder || './'}`
        : folder + names.join(', ');
    });
    const more =
      places.length > MOST_FOLDERS ? [`and ${count(places.length - MOST_FOLDERS, 'more folder')}`] : [];
    return `left out (${why}): ${[...places.slice(0, MOST_FOLDERS), ...more].join('; ')}`;
  });
}
