// A tree of bounding boxes that never changes: an edit returns a new root, which shares the rest. Its shape depends
// on the order of the edits, so no answer may depend on the order in which it gives up its pieces.
import { Box, meet } from './box.js';
import type { Piece } from './piece.js';

/** A leaf has a `piece`; any other has `first` and `second`. */
export type Tree = {
  readonly box: Box;
  /** All that any piece in it blocks. */
  readonly blocks: number;
  readonly piece: Piece | undefined;
  readonly first: Tree | undefined;
  readonly second: Tree | undefined;
  readonly count: number;
  /** How many more pieces it may take before it is built afresh, which keeps it shallow. */
  readonly slack: number;
};

export function buildTree(pieces: readonly Piece[]): Tree | undefined {
  if (pieces.length === 0) return undefined;
  const order = new Int32Array(pieces.length);
  const xs = new Float64Array(pieces.length);
  const ys = new Float64Array(pieces.length);
  pieces.forEach(({ box }, index) => {
    order[index] = index;
    xs[index] = (box.left + box.right) / 2;
    ys[index] = (box.top + box.bottom) / 2;
  });
  const build = (start: number, end: number): Tree => {
    if (end - start === 1) return leaf(pieces[order[start]]);
    const middle = partition(order, start, end, xs, ys);
    return branch(build(start, middle), build(middle, end), end - start);
  };
  return build(0, pieces.length);
}

/** Parts a range of `order` at the middle of its longer side, and returns where the second part starts. */
function partition(
  order: Int32Array,
  start: number,
  end: number,
  xs: Float64Array,
  ys: Float64Array,
): number {
  let left = Infinity;
  let top = Infinity;
  let right = -Infinity;
  let bottom = -Infinity;
  for (let at = start; at < end; at++) {
    left = Math.min(left, xs[order[at]]);
    right = Math.max(right, xs[order[at]]);
    top = Math.min(top, ys[order[at]]);
    bottom = Math.max(bottom, ys[order[at]]);
  }
  const isWide = right - left >= bottom - top;
  const values = isWide ? xs : ys;
  const cut = (isWide ? left + right : top + bottom) / 2;
  let middle = start;
  for (let at = start; at < end; at++) {
    const index = order[at];
    if (values[index] >= cut) continue;
    order[at] = order[middle];
    order[middle++] = index;
  }
  return middle > start ? middle : (start + end) >> 1;
}

export function withPiece(tree: Tree | undefined, piece: Piece): Tree {
  if (!tree) return leaf(piece);
  if (tree.slack === 0) return buildTree(gather(tree, tree.box, undefined, [piece]))!;
  const { first, second, slack } = tree;
  return growth(first!.box, piece.box) <= growth(second!.box, piece.box)
    ? branch(withPiece(first, piece), second!, slack - 1)
    : branch(first!, withPiece(second, piece), slack - 1);
}

/** Without the pieces of one obstacle, all of which meet `area`. */
export function withoutObstacle(tree: Tree | undefined, id: number, area: Box): Tree | undefined {
  if (!tree || !meet(tree.box, area)) return tree;
  if (tree.piece) return tree.piece.id === id ? undefined : tree;
  const first = withoutObstacle(tree.first, id, area);
  const second = withoutObstacle(tree.second, id, area);
  if (first === tree.first && second === tree.second) return tree;
  return first && second ? branch(first, second, tree.slack) : (first ?? second);
}

/** Adds to `found` the pieces whose boxes meet `area`: those that block any of `blocks`, or else all. */
export function gather(tree: Tree | undefined, area: Box, blocks?: number, found: Piece[] = []): Piece[] {
  if (!tree || (blocks !== undefined && !(tree.blocks & blocks)) || !meet(tree.box, area)) return found;
  if (tree.piece) found.push(tree.piece);
  gather(tree.first, area, blocks, found);
  return gather(tree.second, area, blocks, found);
}

/** The boxes of the pieces that one tree has and the other lacks. Equal obstacles give equal pieces. */
export function differences(a: Tree | undefined, b: Tree | undefined): Box[] {
  if (a === b) return [];
  const pieces = [a, b].flatMap((tree) => (tree ? gather(tree, tree.box) : []));
  // Most are the very same objects, which spares comparing their fields.
  const unshared = unpaired(pieces, (piece) => piece);
  return unpaired(unshared, (piece) => JSON.stringify(piece)).map((piece) => piece.box);
}

function unpaired(pieces: readonly Piece[], keyOf: (piece: Piece) => unknown): Piece[] {
  const single = new Map<unknown, Piece>();
  for (const piece of pieces) {
    const key = keyOf(piece);
    if (!single.delete(key)) single.set(key, piece);
  }
  return [...single.values()];
}

function leaf(piece: Piece): Tree {
  return {
    box: piece.box,
    blocks: piece.blocks,
    piece,
    first: undefined,
    second: undefined,
    count: 1,
    slack: 0,
  };
}

function branch(first: Tree, second: Tree, slack: number): Tree {
  const box = new Box();
  box.include(first.box);
  box.include(second.box);
  const blocks = first.blocks | second.blocks;
  return { box, blocks, piece: undefined, first, second, count: first.count + second.count, slack };
}

/** How much longer the sides of `box` would be if it held `other` too. */
function growth(box: Box, other: Box): number {
  const wider = Math.max(box.left - other.left, 0) + Math.max(other.right - box.right, 0);
  return wider + Math.max(box.top - other.top, 0) + Math.max(other.bottom - box.bottom, 0);
}
