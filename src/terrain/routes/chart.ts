import type { Bounds } from '../../collision/index.js';
import { type Box, grown } from '../box.js';
import { piecesAround } from '../floor/outline.js';
import { skinAt } from '../piece.js';
import { differences, type Tree } from '../tree.js';
import { findRoom, type WalkerSize } from '../walker.js';
import { Atlas } from './atlas.js';
import { frameAround, partition, repair } from './partition.js';

/** An atlas that nobody asks for catches up after this many edits. */
const MOST_CHANGES = 256;
/** How many charts a shelf holds. */
const MOST_SHELVED = 32;

type Change = { readonly box: Box; readonly before: Change | undefined; readonly count: number };

/**
 * For each size, the last chart of a map that had no atlas to start from. The next such chart borrows its atlas, and
 * repairs only where their obstacles differ. So the matches on one map hold its floor once, whatever they add to it.
 */
export type Shelf = Chart[];

/** The atlas of one tree, for one size within one set of bounds. It is made when it is first asked for. */
export class Chart {
  readonly size: WalkerSize;
  readonly room: Box;
  private readonly isBounded: boolean;
  private readonly tree: Tree | undefined;
  private readonly shelf: Shelf;
  /** The newest atlas that has been made, and where the tree has changed since. */
  private made: Atlas | undefined;
  private changes: Change | undefined;

  private constructor(tree: Tree | undefined, size: WalkerSize, room: Box, isBounded: boolean, shelf: Shelf) {
    this.tree = tree;
    this.size = size;
    this.room = room;
    this.isBounded = isBounded;
    this.shelf = shelf;
  }

  static of(
    tree: Tree | undefined,
    size: WalkerSize,
    bounds: Readonly<Bounds> | undefined,
    shelf: Shelf,
  ): Chart {
    const { halfWidth, halfHeight, radius } = size;
    return new Chart(
      tree,
      { halfWidth, halfHeight, radius },
      findRoom(bounds, size),
      bounds !== undefined,
      shelf,
    );
  }

  isFor({ halfWidth, halfHeight, radius }: WalkerSize): boolean {
    const { size } = this;
    return size.radius === radius && size.halfWidth === halfWidth && size.halfHeight === halfHeight;
  }

  /** The chart of a tree that differs from this one's only within `box`. */
  after(tree: Tree | undefined, box: Box): Chart {
    const next = new Chart(tree, this.size, this.room, this.isBounded, this.shelf);
    if (!this.made) return next;
    next.made = this.made;
    next.changes = withChange(this.changes, box);
    if (next.changes.count >= MOST_CHANGES) next.atlas();
    return next;
  }

  atlas(): Atlas {
    if (!this.made) this.borrow();
    if (!this.made || this.changes) this.made = this.update();
    this.changes = undefined;
    return this.made;
  }

  /** Takes the place of its like on the shelf, and starts from that one's atlas. */
  private borrow(): void {
    const { shelf, size, room, isBounded } = this;
    const at = shelf.findIndex(
      (one) => one.isFor(size) && one.isBounded === isBounded && isSame(one.room, room),
    );
    if (at >= 0) {
      const [lender] = shelf.splice(at, 1);
      this.made = lender.made;
      this.changes = differences(lender.tree, this.tree).reduce(withChange, lender.changes);
    }
    if (shelf.push(this) > MOST_SHELVED) shelf.shift();
  }

  private update(): Atlas {
    const { tree, size, room, made } = this;
    // Bounds that just fit the walker leave it a line, which has no floor.
    const skin = skinAt(Math.abs(room.left) + Math.abs(room.top));
    const box = grown(room, room.left === room.right ? skin : 0, room.top === room.bottom ? skin : 0);
    const frame = this.isBounded || !tree ? box : frameAround(tree, size);
    if (!made || !isSame(made.root.frame, frame)) {
      return new Atlas(partition(box, frame, piecesAround(tree, box, size), size));
    }
    const boxes: Box[] = [];
    for (let change = this.changes; change; change = change.before) boxes.push(change.box);
    return new Atlas(repair(made.root, boxes, tree, size), made);
  }
}

function withChange(before: Change | undefined, box: Box): Change {
  return { box, before, count: (before?.count ?? 0) + 1 };
}

function isSame(a: Box, b: Box): boolean {
  return a.left === b.left && a.top === b.top && a.right === b.right && a.bottom === b.bottom;
}
