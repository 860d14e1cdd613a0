import { range } from '../../readers/tags.js';
import { cutOut, type Drawing, forEachVisible, isBlank } from '../drawing.js';
import type { Still, Take } from '../take.js';

// The Liberated Pixel Cup's layout, as its character generator writes it.

const CELL = 64;
const WIDTH = 13 * CELL;
const FACINGS = ['n', 'w', 's', 'e'];

/** From the top down, with a row for each facing. The names are those that import knows. */
const ACTIONS: [name: string, frames: number, rows?: number][] = [
  ['spellcast', 7],
  ['thrust', 8],
  ['walk', 9],
  ['slash', 6],
  ['shoot', 13],
  ['death', 6, 1],
  ['climb', 6, 1],
  ['idle', 2],
  ['jump', 5],
  ['sit', 3],
  ['emote', 3],
  ['run', 8],
  ['combat_idle', 2],
  ['backslash', 13],
  ['halfslash', 6],
];
/** The classic sheet, and the two that extend it. */
const ROW_COUNTS = [54, 46, 21];
/** A long weapon is drawn in larger cells below the rest, and its frame count tells the action. */
const LARGE_CELLS = [192, 128];
const LARGE_ACTIONS: Partial<Record<number, string>> = { 6: 'slash', 8: 'thrust', 9: 'walk' };
/** A bare hand reaches about this much further in one attack than in the other. */
const ARM_SLACK = 4;

/** Frames by facing. */
type Action = Drawing[][];

/** The animations of a whole sheet, or undefined if the image is not one. */
export function lpcTakes(still: Still): Take[] | undefined {
  const actions = readActions(still);
  if (!actions) return undefined;

  // Each row of the walk starts with the standing pose.
  const walk = actions.get('walk') ?? [];
  actions.set(
    'walk',
    walk.map((row) => row.slice(1)),
  );
  if (!actions.has('idle'))
    actions.set(
      'idle',
      walk.map((row) => row.slice(0, 1)),
    );
  const attack =
    reachOf(actions.get('thrust')) > reachOf(actions.get('slash')) + ARM_SLACK ? 'thrust' : 'slash';
  const other = attack === 'slash' ? 'thrust' : 'slash';
  const guess = `the attack is the Liberated Pixel Cup's ${attack}. This is a guess: --clip attack=${other} takes the other`;
  if (actions.has(attack)) actions.set('attack', actions.get(attack) ?? []);

  return [...actions].flatMap(([name, rows]) =>
    rows.map((frames, row) => ({
      files: [still.file],
      folders: [...still.folders, still.name],
      name: rows.length > 1 ? `${name}_${FACINGS[row]}` : name,
      format: 'sheet' as const,
      frames: () => frames,
      notes: name === 'attack' ? [guess] : [],
    })),
  );
}

/** The facings of a file that holds one action, which the generator also writes. */
export function lpcRows(name: string, { width, height }: Drawing): string[] | undefined {
  const [, frames = 0] = ACTIONS.find(([action]) => action === name.toLowerCase()) ?? [];
  return frames && height === 4 * CELL && (width === frames * CELL || width === WIDTH) ? FACINGS : undefined;
}

function readActions(still: Still): Map<string, Action> | undefined {
  const rowCount = ROW_COUNTS.find((rows) => {
    const rest = still.height - rows * CELL;
    return rest === 0 || (rest > 0 && LARGE_CELLS.some((cell) => rest % (4 * cell) === 0));
  });
  if (!rowCount || still.width < WIDTH || still.width % CELL !== 0) return undefined;
  const cut = (top: number, cell: number, rows: number): Action =>
    range(0, rows - 1).map((row) => {
      const cells = range(0, Math.floor(still.width / cell) - 1).map((column) =>
        cutOut(still.drawing(), { x: column * cell, y: top + row * cell, width: cell, height: cell }),
      );
      return cells.slice(0, cells.findLastIndex((frame) => !isBlank(frame)) + 1);
    });

  const actions = new Map<string, Action>();
  let top = 0;
  for (const [name, frames, rows = 4] of ACTIONS) {
    if (top >= rowCount * CELL) break;
    const action = cut(top, CELL, rows);
    // Another picture of this size would not keep to the layout.
    if (top < 21 * CELL && action.some((row) => row.length > frames)) return undefined;
    if (action.every((row) => row.length > 0)) actions.set(name, action);
    top += rows * CELL;
  }
  if (!actions.get('walk')?.every((row) => row.length === 9)) return undefined;

  const taken = new Set<string>();
  while (top < still.height) {
    const fits = LARGE_CELLS.map((cell) => ({ cell, action: cut(top, cell, 4) })).find(({ action }) =>
      action.every((row) => row.length === action[0].length && row.length > 0 && row.every(holdsCentre)),
    );
    if (!fits) break;
    const name = LARGE_ACTIONS[fits.action[0].length];
    if (name && !taken.has(name)) actions.set(name, fits.action);
    if (name) taken.add(name);
    top += 4 * fits.cell;
  }
  return actions;
}

/** The figure stands in the middle of a large cell. */
function holdsCentre({ width, height, offset, art }: Drawing): boolean {
  const [x, y] = [width / 2 - offset.x, height / 2 - offset.y];
  return x >= 0 && y >= 0 && x < art.width && y < art.height;
}

/** From the middle of the cell, facing east. */
function reachOf(action: Action | undefined): number {
  let reach = 0;
  for (const frame of action?.[FACINGS.indexOf('e')] ?? [])
    forEachVisible(frame, (x) => (reach = Math.max(reach, x - frame.width / 2)));
  return reach;
}
