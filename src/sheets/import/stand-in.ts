import type { SpriteClip, SpriteFrames } from '../../combat/index.js';
import { colourBin, framePixels, isBlankFrame } from '../image/pixels.js';
import { SheetError } from '../sheet-error.js';
import type { LoadedSheet } from '../sheet.js';
import { listFrames, resolveFrames } from '../sprite.js';
import { isFaced } from './facings.js';

/** An attack's first or last pose is the likeliest to be at rest, if it is about as clean as any. */
const END_SLACK = 1.08;
/** A pixel of a colour that some frame lacks counts this many times more. */
const FOREIGN_WORTH = 2;
/** A frame with less than this share of the usual pixels shows the figure vanishing. */
const FADED_SHARE = 0.5;

/** A unit must show something at rest: the start of its walk, a frame of its attack with no trail, or its first picture. */
export function idleStandIn(sheet: LoadedSheet, placed: ReadonlyMap<string, SpriteClip>): SpriteClip {
  const shows = (frame: number): boolean => !isBlankFrame(sheet, frame);
  const model = placed.get('walk') ?? placed.get('attack');
  const still = (source: SpriteFrames): SpriteFrames => {
    const frames = [...new Set(resolveFrames(sheet, source))].filter(shows);
    const frame =
      (placed.has('walk') ? frames[0] : cleanest(sheet, frames)) ?? [...sheet.frames.keys()].find(shows);
    if (frame === undefined)
      throw new SheetError(sheet.path, 'every frame is empty, so there is nothing to import');
    return listFrames(sheet, [frame]);
  };
  if (model === undefined) return still([]);
  if (!isFaced(model)) return still(model);
  return Object.fromEntries(Object.entries(model).map(([point, source]) => [point, still(source)]));
}

/** A trail adds pixels, and mostly in colours that the body does not have. */
function cleanest(sheet: LoadedSheet, frames: readonly number[]): number | undefined {
  const tallies = frames.map((frame) => ({ frame, ...countColours(framePixels(sheet, frame).data) }));
  const usual = tallies.map(({ total }) => total).sort((a, b) => a - b)[tallies.length >> 1];
  const whole = tallies.filter(({ total }) => total >= usual * FADED_SHARE);
  const everywhere = new Set(
    [...(whole[0]?.colours.keys() ?? [])].filter((colour) =>
      whole.every(({ colours }) => colours.has(colour)),
    ),
  );
  const scored = whole.map(({ frame, total, colours }) => {
    const foreign = [...colours].reduce(
      (sum, [colour, count]) => sum + (everywhere.has(colour) ? 0 : count),
      0,
    );
    return { frame, clutter: total + foreign * FOREIGN_WORTH };
  });
  const [least] = scored.toSorted((a, b) => a.clutter - b.clutter);
  return [scored.at(-1), scored[0], least].find((end) => end && end.clutter <= least.clutter * END_SLACK)
    ?.frame;
}

function countColours(data: Uint8Array): { total: number; colours: Map<number, number> } {
  const colours = new Map<number, number>();
  let total = 0;
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 3] === 0) continue;
    const colour = colourBin(data, at, 4);
    colours.set(colour, (colours.get(colour) ?? 0) + 1);
    total++;
  }
  return { total, colours };
}
