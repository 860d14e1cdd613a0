import { RoundedBox, type Vector } from '../collision/index.js';
import { grown } from './box.js';
import { BLOCK_BITS, BRUSH, type Piece } from './piece.js';
import { Hit, NO_OBSTACLE, Probe, STILL } from './probe.js';
import { buildTree, gather, type Tree } from './tree.js';

/** Brush that is this near is joined, and an eye that is this near is inside. */
const JOINED = 0.01;

/** Lines between two squares of this side are most often stopped by the same wall. */
const SQUARE = 96;
const REMEMBERED = 1 << 16;

type Patch = ReadonlySet<Piece>;

/** Lines of sight. From inside brush, they pass through the whole of its connected patch. */
export class Sightlines {
  private readonly probe = new Probe();
  private readonly hit = new Hit();
  private readonly eye = new RoundedBox();
  private readonly patches = new WeakMap<Tree, Map<Piece, Patch>>();
  /** By the squares that its ends lie in: the wall that last stopped a line in `lastTree`. */
  private lastWalls: (Piece | undefined)[] = [];
  private lastTree: Tree | undefined;

  /** Whether anything hides the end of the line. Finding the first thing that does takes far longer. */
  isBlocked(tree: Tree | undefined, from: Readonly<Vector>, move: Readonly<Vector>): boolean {
    if (tree !== this.lastTree)
      this.lastWalls = Array.from({ length: Math.min(REMEMBERED, 2 ** (34 - Math.clz32(tree?.count ?? 0))) });
    this.lastTree = tree;
    const slot =
      (squareOf(from.x, from.y) + Math.imul(squareOf(from.x + move.x, from.y + move.y), 31)) &
      (this.lastWalls.length - 1);
    const wall = this.lastWalls[slot];
    if (wall && goesThrough(from, move, wall)) return true;
    if (!this.cast(tree, from, move, this.hit)) return false;
    const piece = this.probe.piece!;
    if (!(piece.blocks & BRUSH)) this.lastWalls[slot] = piece;
    return true;
  }

  cast(tree: Tree | undefined, from: Readonly<Vector>, move: Readonly<Vector>, hit: Hit): boolean {
    const { probe, eye } = this;
    eye.x = from.x;
    eye.y = from.y;
    eye.radius = JOINED;
    const brush = tree && tree.blocks & BRUSH ? probe.findOverlap(tree, eye, BRUSH, NO_OBSTACLE) : undefined;
    eye.radius = 0;
    probe.passed = brush && this.patchOf(tree!, brush);
    return probe.cast(tree, eye, move, BLOCK_BITS.sight, NO_OBSTACLE, false, hit);
  }

  private patchOf(tree: Tree, start: Piece): Patch {
    if (!this.patches.has(tree)) this.patches.set(tree, new Map());
    const known = this.patches.get(tree)!;
    if (known.has(start)) return known.get(start)!;
    const patch = new Set([start]);
    for (const piece of patch) {
      known.set(piece, patch);
      for (const other of gather(tree, grown(piece.box, JOINED, JOINED), BRUSH))
        if (!patch.has(other) && (reaches(piece, other) || reaches(other, piece))) patch.add(other);
    }
    return patch;
  }
}

/** Whether `a` touches `b`, or starts inside it. The inside of a polygon reaches its own edges. */
function reaches(a: Piece, b: Piece): boolean {
  if (a.edges) return a.id === b.id;
  const body = Object.assign(new RoundedBox(), {
    halfWidth: a.halfWidth,
    halfHeight: a.halfHeight,
    radius: a.radius + JOINED,
  });
  body.x = a.x - a.reachX;
  body.y = a.y - a.reachY;
  const move = a.isEdge ? { x: 2 * a.reachX, y: 2 * a.reachY } : STILL;
  const [probe, leaf] = [new Probe(), buildTree([b])!];
  return (
    probe.findOverlap(leaf, body, BRUSH, NO_OBSTACLE) !== undefined ||
    (a.isEdge && probe.cast(leaf, body, move, BRUSH, NO_OBSTACLE, false, new Hit()))
  );
}

function squareOf(x: number, y: number): number {
  return (
    (Math.imul(Math.floor(x / SQUARE), 0x9e3779b1) >>> 16) ^
    (Math.imul(Math.floor(y / SQUARE), 0x85ebca6b) >>> 16)
  );
}

/** Only if it goes well inside the rectangle at the piece's core, so that a cast would surely agree. */
function goesThrough(from: Readonly<Vector>, move: Readonly<Vector>, piece: Piece): boolean {
  const halfWidth = piece.halfWidth - JOINED - piece.skin;
  const halfHeight = piece.halfHeight - JOINED - piece.skin;
  const x = piece.x - from.x;
  const y = piece.y - from.y;
  return (
    halfWidth > 0 &&
    halfHeight > 0 &&
    Math.abs(x - move.x / 2) < halfWidth + Math.abs(move.x / 2) &&
    Math.abs(y - move.y / 2) < halfHeight + Math.abs(move.y / 2) &&
    Math.abs(x * move.y - y * move.x) < halfWidth * Math.abs(move.y) + halfHeight * Math.abs(move.x)
  );
}
