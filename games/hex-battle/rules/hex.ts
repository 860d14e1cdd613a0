import type { Vector } from 'hitframe';

/** Pointy-top hexes in rows. Odd rows sit half a hex to the right, and are one hex shorter. */
export type Hex = { readonly column: number; readonly row: number };

export const HEX_SIZE = 64;
const ROW_HEIGHT = 55;
const COLUMNS = 13;
const ROWS = 7;

/** Every hex, top row first. Each is one object, so hexes compare with `===`. */
export const HEXES: readonly Hex[] = Array.from({ length: ROWS }, (_, row) =>
  Array.from({ length: COLUMNS - (row % 2) }, (_, column) => ({ column, row })),
).flat();

export function findHex(column: number, row: number): Hex | undefined {
  return HEXES.find((each) => each.column === column && each.row === row);
}

export function hexAt(column: number, row: number): Hex {
  const hex = findHex(column, row);
  if (!hex) throw new RangeError(`the board has no hex at column ${column}, row ${row}`);
  return hex;
}

/** The middle of the board is the origin. */
export function centreOf({ column, row }: Hex): Vector {
  return {
    x: (column + (row % 2) / 2 - (COLUMNS - 1) / 2) * HEX_SIZE,
    y: (row - (ROWS - 1) / 2) * ROW_HEIGHT,
  };
}

/** Feet stand a little below a hex's centre, so that the body fills it. */
export function standingPlace(hex: Hex): Vector {
  const { x, y } = centreOf(hex);
  return { x, y: y + 8 };
}

export function hexUnder({ x, y }: Vector): Hex | undefined {
  const gap = (hex: Hex): number => Math.hypot(centreOf(hex).x - x, centreOf(hex).y - y);
  const nearest = HEXES.reduce((best, hex) => (gap(hex) < gap(best) ? hex : best));
  return gap(nearest) < 0.58 * HEX_SIZE ? nearest : undefined;
}

export function stepsBetween(a: Hex, b: Hex): number {
  const down = Math.abs(a.row - b.row);
  const across = Math.abs(a.column + (a.row % 2) / 2 - b.column - (b.row % 2) / 2);
  return down + Math.max(0, across - down / 2);
}

/** The team that may deploy on a hex: the first four of each row, from either end. */
export function homeOf(hex: Hex): 0 | 1 | undefined {
  if (hex.column < 4) return 0;
  return hex.column >= COLUMNS - (hex.row % 2) - 4 ? 1 : undefined;
}

/** The same place on the other side of the board. */
export function opposite({ column, row }: Hex): Hex {
  return hexAt(COLUMNS - 1 - (row % 2) - column, row);
}

const NEIGHBOURS = new Map(
  HEXES.map((hex) => [hex, HEXES.filter((other) => stepsBetween(hex, other) === 1)]),
);

/** The first step of a shortest way over free hexes to a goal, by breadth-first search. */
export function firstStep(
  from: Hex,
  isFree: (hex: Hex) => boolean,
  isGoal: (hex: Hex) => boolean,
): Hex | undefined {
  const reachedBy = new Map<Hex, Hex | undefined>([[from, undefined]]);
  for (const [hex, step] of reachedBy) {
    if (step && isGoal(hex)) return step;
    for (const next of NEIGHBOURS.get(hex)!) {
      if (isFree(next) && !reachedBy.has(next)) reachedBy.set(next, step ?? next);
    }
  }
  return undefined;
}
