import { type Partition, sectorsIn } from './partition.js';
import type { Sector } from './sector.js';

/** A border that is open all along has this many gates. A narrower opening has fewer, but at least one. */
export const GATES_ACROSS = 3;

/** Where a sector meets another. Routes are planned through its gates, and then pulled taut. */
export type Border = {
  readonly other: Sector;
  /** The x and y of each gate in turn. The other sector has the same list. */
  readonly gates: readonly number[];
};

export function findBorders(root: Partition, sector: Sector): Border[] {
  return sectorsIn(root, sector.box)
    .filter((other) => other !== sector)
    .map((other) => ({ other, gates: findGates(sector, other) }));
}

function findGates(a: Sector, b: Sector): number[] {
  if (a.box.left === b.box.right || a.box.top === b.box.bottom) [a, b] = [b, a];
  const isUpright = a.box.right === b.box.left;
  const [start, end] = isUpright ? (['top', 'bottom'] as const) : (['left', 'right'] as const);
  const first = Math.max(a.frame[start], b.frame[start]);
  const last = Math.min(a.frame[end], b.frame[end]);
  const ours = isUpright ? a.openings.right : a.openings.bottom;
  const theirs = isUpright ? b.openings.left : b.openings.top;
  const gates: number[] = [];
  for (let i = 0, j = 0; i < ours.length && j < theirs.length;) {
    const from = Math.max(ours[i], theirs[j], first);
    const width = Math.min(ours[i + 1], theirs[j + 1], last) - from;
    const count = width > 0 ? Math.ceil((width / (last - first)) * GATES_ACROSS) : 0;
    for (let gate = 0; gate < count; gate++) {
      const along = from + (width * (gate + 0.5)) / count;
      if (isUpright) gates.push(a.box.right, along);
      else gates.push(along, a.box.bottom);
    }
    if (ours[i + 1] < theirs[j + 1]) i += 2;
    else j += 2;
  }
  return gates;
}
