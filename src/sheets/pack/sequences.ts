import { once } from '../image/pixels.js';
import type { Size } from '../sheet.js';
import { CellFinder } from './cells.js';
import type { Drawing } from './drawing.js';
import { lpcTakes } from './formats/lpc.js';
import { groupBy, type Still, type Take } from './take.js';
import { countHint, lettersOf, trimmed, withoutCellHint } from './words.js';

/** The pixels of this many files tell whether a run of them is frames or strips. */
const SAMPLES = 3;

/** Joins numbered frames into animations. Every other picture is an animation of its own, still to be cut. */
export function takesOfStills(stills: readonly Still[], grid: Size | undefined): Take[] {
  const runs = groupBy(
    stills.map((still) => ({ still, ...splitNumber(still.name) })),
    ({ still, stem, number }) =>
      JSON.stringify([still.folders, still.format, number < 0 ? [still.name, still.file] : lettersOf(stem)]),
  );
  return [...runs.values()].flatMap((run): Take[] => {
    const members = run.sort((a, b) => a.number - b.number).map(({ still }) => still);
    const samples = members.slice(0, SAMPLES);
    if (members.length === 1 || samples.filter((still) => isStrip(still, grid)).length * 2 >= samples.length)
      return members.flatMap((still) => lpcTakes(still) ?? uncutTake(still));
    const [{ folders, format }] = members;
    const files = [...new Set(members.map(({ file }) => file))];
    const frames = once(() => members.map((still) => still.drawing()));
    return [{ files, folders, name: run[0].stem, format, frames }];
  });
}

/** The last number is the frame's, wherever it stands: `1_atk_10`, `Attack (3)`, `walk_2_left`. */
function splitNumber(name: string): { stem: string; number: number } {
  // Sites that split a GIF add each frame's delay, and some exports their scale.
  const bare = withoutCellHint(name).replace(/_delay-[\d.]+s$|@\dx$/, '');
  const last = [...bare.matchAll(/\d+/g)].at(-1);
  if (!last || countHint(name)) return { stem: name, number: -1 };
  const stem = trimmed(bare.slice(0, last.index) + bare.slice(last.index + last[0].length));
  return { stem, number: Number(last[0]) };
}

/** `Attack1.png` and `Attack2.png` may be two frames, or two attacks. */
function isStrip(still: Still, grid: Size | undefined): boolean {
  if (grid) return still.width >= 2 * grid.width || still.height >= 2 * grid.height;
  const { width, height, score } = new CellFinder(still.drawing()).best();
  // A single frame is seldom so long, so there any cells will do.
  if (still.width >= 3 * still.height) return width < still.width;
  return score >= ((still.width / width) * (still.height / height) > 2 ? 0.3 : 0.55);
}

function uncutTake(still: Still): Take {
  const { file, folders, name } = still;
  const format = still.format === 'frames' ? 'strip' : still.format;
  const frames = (): Drawing[] => [still.drawing()];
  return { files: [file], folders, name, format, frames, uncut: name, origin: { clip: 'default' } };
}
