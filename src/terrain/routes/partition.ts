// Halves the map until each part is simple enough to be a sector. Where it cuts depends only on the present pieces,
// so a partition that has been repaired is the same as one made afresh.
import type { Vector } from '../../collision/index.js';
import { Box, meet } from '../box.js';
import { grainOf, piecesAround, reachOf, stepsOf } from '../floor/outline.js';
import { type Piece, skinAt } from '../piece.js';
import type { Tree } from '../tree.js';
import type { WalkerSize } from '../walker.js';
import { Sector } from './sector.js';

/** A sector holds at most this weight: about 24 plain pieces. */
const MOST_WEIGHT = 48;

/** A leaf has a `sector`. Any other has `low`, which is left of `high` or above it. */
export type Partition = {
  readonly box: Box;
  readonly frame: Box;
  readonly weight: number;
  readonly sector: Sector | undefined;
  readonly low: Partition | undefined;
  readonly high: Partition | undefined;
};

export function partition(box: Box, frame: Box, pieces: readonly Piece[], size: WalkerSize): Partition {
  const weight = pieces.reduce((sum, piece) => sum + weightIn(box, piece, size), 0);
  const isWide = frame.right - frame.left >= frame.bottom - frame.top;
  const [start, end] = isWide ? (['left', 'right'] as const) : (['top', 'bottom'] as const);
  if (weight <= MOST_WEIGHT || frame[end] - frame[start] < leastSide(frame, size)) {
    return {
      box,
      frame,
      weight,
      sector: new Sector(box, frame, pieces, size),
      low: undefined,
      high: undefined,
    };
  }
  const middle = (frame[start] + frame[end]) / 2;
  const [low, high] = [end, start].map((side) => {
    const half = withSide(box, side, middle);
    const reach = reachOf(half, size);
    const around = pieces.filter((piece) => meet(piece.box, reach));
    return partition(half, withSide(frame, side, middle), around, size);
  });
  return { box, frame, weight, sector: undefined, low, high };
}

/** The partition of `tree`, given that of a tree that differed from it only within `changes`. */
export function repair(
  old: Partition,
  changes: readonly Box[],
  tree: Tree | undefined,
  size: WalkerSize,
): Partition {
  const { box, frame } = old;
  const reach = reachOf(box, size);
  const near = changes.filter((change) => meet(change, reach));
  if (near.length === 0) return old;
  if (!old.sector) {
    const low = repair(old.low!, near, tree, size);
    const high = repair(old.high!, near, tree, size);
    const weight = low.weight + high.weight;
    if (weight > MOST_WEIGHT) return { box, frame, weight, sector: undefined, low, high };
  }
  return partition(box, frame, piecesAround(tree, box, size), size);
}

/** For a world with no bounds: a square round all the pieces, so round in its numbers that a door seldom moves it. */
export function frameAround(tree: Tree, size: WalkerSize): Box {
  const { left, top, right, bottom } = reachOf(tree.box, size);
  let step = 1;
  while (4 * step < Math.max(right - left, bottom - top)) step *= 2;
  const below = (value: number): number => (Math.ceil(value / step) - 1) * step;
  return new Box(below(left), below(top), -below(-right), -below(-bottom));
}

export function sectorAt(root: Partition, point: Readonly<Vector>): Sector {
  let node = root;
  while (!node.sector) {
    const { box } = node.high!;
    node = point.x >= box.left && point.y >= box.top ? node.high! : node.low!;
  }
  return node.sector;
}

/** The smallest part that has all of `area`, and shares none of it. */
export function partAround(root: Partition, area: Box): Partition {
  let node = root;
  while (!node.sector) {
    const { left, top } = node.high!.box;
    if (area.left > left && area.top > top) node = node.high!;
    else if (left > node.box.left ? area.right < left : area.bottom < top) node = node.low!;
    else break;
  }
  return node;
}

/** Adds to `found` the sectors that meet `area`, in an order that depends only on where they are. */
export function sectorsIn(node: Partition, area: Box, found: Sector[] = []): Sector[] {
  if (!meet(node.box, area)) return found;
  if (!node.sector) return sectorsIn(node.high!, area, sectorsIn(node.low!, area, found));
  found.push(node.sector);
  return found;
}

/** A piece weighs at each of its two ends, and more if its outline has many corners. */
function weightIn(box: Box, piece: Piece, size: WalkerSize): number {
  if (piece.edges) return 0;
  const reachX = piece.reachX + piece.halfWidth;
  const reachY = piece.reachY + piece.halfHeight;
  const ends =
    +holds(box, piece.x - reachX, piece.y - reachY) + +holds(box, piece.x + reachX, piece.y + reachY);
  return ends * (piece.radius === 0 ? 1 : Math.min(Math.ceil(stepsOf(piece, size) / 4), 8));
}

function holds(box: Box, x: number, y: number): boolean {
  return x >= box.left && x < box.right && y >= box.top && y < box.bottom;
}

/** Halves that are not much bigger than the walker would each have all the same pieces around them. */
function leastSide(frame: Box, size: WalkerSize): number {
  const grain = grainOf(size, skinAt(Math.abs(frame.left) + Math.abs(frame.top)));
  return Math.max(8 * (Math.max(size.halfWidth, size.halfHeight) + size.radius), 4096 * grain);
}

function withSide(box: Box, side: 'left' | 'top' | 'right' | 'bottom', value: number): Box {
  const copy = new Box(box.left, box.top, box.right, box.bottom);
  copy[side] = value;
  return copy;
}
