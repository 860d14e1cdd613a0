import { readMask, RoundedBox, type Vector } from '../collision/index.js';
import { Box } from './box.js';
import type { Blocks, Obstacle } from './obstacle.js';
import { forEachBlock, tileSize } from './tiles.js';
import { buildTree, type Tree } from './tree.js';

export const BLOCK_BITS: Readonly<Record<Blocks, number>> = { walking: 1, shots: 2, sight: 4 };
export const WALKING = BLOCK_BITS.walking;
/** Set besides on what blocks sight and can be walked into. */
export const BRUSH = 8;
const ORIGIN = { x: 0, y: 0 };

/** Shapes this near are touching, at coordinates of this size. It is well above their rounding. */
export function skinAt(magnitude: number): number {
  return Math.max(1e-7, magnitude / 0x1_0000_0000_0000);
}

/**
 * A part of an obstacle, centred on (`x`, `y`). It is one of:
 * - a rounded box: a mask, or a rectangle of tiles;
 * - an edge, which reaches (`reachX`, `reachY`) either way from the centre;
 * - the inside of a polygon, which has `edges`. Those are pieces in their own right too.
 */
export class Piece extends RoundedBox {
  reachX = 0;
  reachY = 0;
  skin = 0;
  edges: Tree | undefined = undefined;
  /** Of a polygon's edge. Unlike the centre plus the reach, they agree with its neighbours' to the last bit. */
  ends: { from: Vector; to: Vector } | undefined = undefined;
  readonly box = new Box();
  readonly id: number;
  /** Its place among the obstacle's pieces. */
  readonly index: number;
  /** A sum of `BLOCK_BITS`. */
  readonly blocks: number;

  constructor(id: number, index: number, blocks: number) {
    super();
    this.id = id;
    this.index = index;
    this.blocks = blocks;
  }

  get isEdge(): boolean {
    return this.reachX !== 0 || this.reachY !== 0;
  }
}

/** An order that does not depend on the shape of any index. It settles every tie. */
export function comparePieces(a: Piece, b: Piece): number {
  return a.id - b.id || a.index - b.index;
}

export function cutIntoPieces({ position, collision, blocks }: Obstacle, id: number): Piece[] {
  const named = blocks?.reduce((sum, name) => sum | BLOCK_BITS[name], 0) ?? WALKING;
  const bits = named & BLOCK_BITS.sight && !(named & WALKING) ? named | BRUSH : named;
  const pieces: Piece[] = [];
  const next = (): Piece => pieces[pieces.push(new Piece(id, pieces.length, bits)) - 1];
  if (collision.type === 'tiles') {
    const { width, height } = tileSize(collision);
    forEachBlock(collision.rows, (left, top, right, bottom) => {
      const piece = next();
      piece.halfWidth = ((right - left) * width) / 2;
      piece.halfHeight = ((bottom - top) * height) / 2;
      piece.x = left * width + piece.halfWidth;
      piece.y = top * height + piece.halfHeight;
      place(piece, position);
    });
  } else if (collision.type === 'polygon' || collision.type === 'polyline') {
    const points = collision.points.map(({ x, y }) => ({ x: position.x + x, y: position.y + y }));
    const isClosed = collision.type === 'polygon';
    for (let index = 0; index < points.length - +!isClosed; index++) {
      const from = points[index];
      const to = points[(index + 1) % points.length];
      const piece = next();
      piece.x = (from.x + to.x) / 2;
      piece.y = (from.y + to.y) / 2;
      piece.reachX = (to.x - from.x) / 2;
      piece.reachY = (to.y - from.y) / 2;
      if (isClosed) piece.ends = { from, to };
      place(piece, ORIGIN);
    }
    if (isClosed) {
      const edges = buildTree(pieces)!;
      const inside = next();
      inside.edges = edges;
      inside.box.include(edges.box);
    }
  } else {
    const piece = next();
    readMask(collision, piece);
    place(piece, position);
  }
  return pieces;
}

function place(piece: Piece, position: Vector): void {
  const x = (piece.x += position.x);
  const y = (piece.y += position.y);
  const spanX = piece.halfWidth + piece.radius + Math.abs(piece.reachX);
  const spanY = piece.halfHeight + piece.radius + Math.abs(piece.reachY);
  const skin = (piece.skin = skinAt(Math.abs(x) + Math.abs(y) + spanX + spanY));
  piece.box.left = x - spanX - skin;
  piece.box.top = y - spanY - skin;
  piece.box.right = x + spanX + skin;
  piece.box.bottom = y + spanY + skin;
}

/** Whether a point is inside the polygon that has these edges. On an edge, it may be either. */
export function encloses(tree: Tree, point: Readonly<Vector>): boolean {
  const { box, piece } = tree;
  if (point.y < box.top || point.y > box.bottom || point.x > box.right) return false;
  if (!piece) return encloses(tree.first!, point) !== encloses(tree.second!, point);
  const { from, to } = piece.ends!;
  if (from.y > point.y === to.y > point.y) return false;
  return point.x < from.x + ((point.y - from.y) * (to.x - from.x)) / (to.y - from.y);
}
