import { limitFrames } from '../limits.js';
import { SheetError } from '../sheet-error.js';
import type { Sheet, SheetFrame } from '../sheet.js';
import { splitFrameName } from './stems.js';
import type { TagRecord } from './tags.js';

// With Ignore Empty, Aseprite leaves frames out of the list, but still counts them in tags, cels and slices.

type Name = ReturnType<typeof splitFrameName>;

/** Aseprite's own names count from 0. Those of a format that the user has set may count from 1. */
const OWN_NAME = /\.ase(prite)?$/i;
const LONGEST_TAG = 200;

/** Puts back the frames that an export left out, by the numbers in the names of the rest. */
export function restoreEmptyFrames(sheet: Sheet, tags: TagRecord[], version: string): void {
  const { frames } = sheet;
  if (tags.length === 0 || frames.length === 0) return;
  const names = frames.map(({ name }) => splitFrameName(name));
  const overrun = tags.find(({ to }) => to >= frames.length);
  // Other tools write this format too, and may number their frames in any way.
  if (!overrun && !version && !OWN_NAME.test(frames[0].name)) return;
  const isOneRun = names.every(
    ({ stem, number }, index) => stem === names[0].stem && number > (names[index - 1]?.number ?? -1),
  );
  const places = isOneRun ? placesInSprite(frames, names, !!overrun) : overrun && placesInTags(names, tags);
  if (!places) {
    if (!overrun) return;
    throw new SheetError(
      sheet.path,
      `tag "${overrun.name}" runs to frame ${overrun.to}, but there are ${frames.length} frames, and their ` +
        'names do not tell which are missing. Export without Ignore Empty',
    );
  }
  const length = places[places.length - 1] + 1;
  if (length === frames.length) return;
  limitFrames(sheet.path, length);

  if (!overrun && movesItsTags(version)) {
    for (const tag of tags) [tag.from, tag.to] = [places[tag.from], places[tag.to]];
  }
  sheet.frames = frames.flatMap((frame, index) => [
    ...Array.from({ length: places[index] - (places[index - 1] ?? -1) - 1 }, () => emptyLike(frame)),
    frame,
  ]);
  sheet.notes.push(
    `${length - frames.length} of ${length} frames are not in the export. They are put back empty, each as ` +
      'long as the frame after it. Export without Ignore Empty to keep their own timing',
  );
}

function placesInSprite(frames: readonly SheetFrame[], names: readonly Name[], overruns: boolean): number[] {
  const [{ number: first }] = names;
  const hasGaps = names[names.length - 1].number - first >= names.length;
  const start = !hasGaps && !overruns ? first : Math.min(first, OWN_NAME.test(frames[0].name) ? 0 : 1);
  return names.map(({ number }) => number - start);
}

/** For names such as `attack 2` and `hero #attack 2`, which count within their tag, or through the sprite. */
function placesInTags(names: readonly Name[], tags: readonly TagRecord[]): number[] | undefined {
  const byName = new Map(tags.map((tag) => [tag.name, tag]));
  const owners = new Map<string, TagRecord | undefined>();
  for (const stem of new Set(names.map((name) => name.stem))) {
    const end = stem.slice(-LONGEST_TAG);
    const endings = [...end.matchAll(/[\s_#:/.-]/g)].map(({ index }) => end.slice(index + 1));
    owners.set(stem, [stem, ...endings].map((ending) => byName.get(ending)).find(Boolean));
  }
  for (const [inTag, start] of [
    [true, 0],
    [true, 1],
    [false, 0],
    [false, 1],
  ] as const) {
    const places = names.map(({ stem, number }) => {
      const tag = owners.get(stem);
      const place = number - start + (inTag ? (tag?.from ?? NaN) : 0);
      return number >= 0 && (!tag || (place >= tag.from && place <= tag.to)) ? place : NaN;
    });
    if (places.every((place, index) => place > (places[index - 1] ?? -1))) return places;
  }
  return undefined;
}

/** Until 1.2.35, Aseprite renumbered the tags, though not the cels or the slices. */
function movesItsTags(version: string): boolean {
  const [, minor, patch = 0] = /^v?1\.(\d+)(?:\.(\d+))?/.exec(version) ?? [];
  return Number(minor) < 2 || (Number(minor) === 2 && Number(patch) < 35);
}

function emptyLike(frame: SheetFrame): SheetFrame {
  return { ...frame, name: '', rect: { x: 0, y: 0, width: 0, height: 0 }, offset: { x: 0, y: 0 }, texts: [] };
}
