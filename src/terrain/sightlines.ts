import { RoundedBox, type Vector } from '../collision/index.js';
import { grown } from './box.js';
import { BLOCK_BITS, BRUSH, type Piece } from './piece.js';
import { Hit, NO_OBSTACLE, Probe, STILL } from './probe.js';
import { buildTree, gather, type Tree } from './tree.js';

/** Brush that is this near is joined, and an eye that is this near is inside. */
const JOINED = 0.01;

type Patch = ReadonlySet<Piece>;

/** Lines of sight. From inside brush, they pass through the whole of its connected patch. */
export class Sightlines {
  private readonly probe = new Probe();
  private readonly eye = new RoundedBox();
  private readonly patches = new WeakMap<Tree, Map<Piece, Patch>>();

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
