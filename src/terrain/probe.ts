import { RoundedBox, type Vector } from '../collision/index.js';
import { Box, lengthOf, meet } from './box.js';
import { Pair } from './pair.js';
import { comparePieces, encloses, type Piece, skinAt, WALKING } from './piece.js';
import type { Tree } from './tree.js';

/** No obstacle has this id. */
export const NO_OBSTACLE = 0;

/** Where a move first meets an obstacle. */
export class Hit {
  /** The share of the move that is free, from 0 to 1. */
  t = 1;
  /** Of length 1, out of the obstacle. For a cast that starts inside, it points back along the move. */
  normalX = 0;
  normalY = 0;
  obstacleId = NO_OBSTACLE;
}

/** Asks a tree about one body. It holds the scratch of a question, so that none allocates. */
export class Probe {
  /** Set by `findOverlap`: how far the body is inside, and the way out. Inside a polygon, the depth is infinite. */
  depth = 0;
  normalX = 0;
  normalY = 0;
  /** Casts go through these. */
  passed: ReadonlySet<Piece> | undefined = undefined;
  private readonly pair = new Pair();
  private readonly area = new Box();
  private readonly point = new RoundedBox();
  private body = this.point;
  private blocks = 0;
  private ignored = NO_OBSTACLE;
  private mayLeave = false;
  private skin = 0;
  private t = 0;
  private found: Piece | undefined = undefined;

  /** What the last question found. */
  get piece(): Piece | undefined {
    return this.found;
  }

  /** Whether any bounding box that blocks walking meets that of the body, over the whole of its move. */
  isNear(tree: Tree, body: RoundedBox, move: Readonly<Vector>): boolean {
    this.begin(body, move, WALKING, NO_OBSTACLE);
    return this.meetsAny(tree);
  }

  /** The piece that the body is deepest in. One that it only touches does not count. */
  findOverlap(tree: Tree, body: RoundedBox, blocks: number, ignored: number): Piece | undefined {
    this.begin(body, STILL, blocks, ignored);
    this.depth = 0;
    this.overlapIn(tree);
    return this.found;
  }

  /** With `mayLeave`, a piece that the body starts inside stops it only from going deeper. */
  cast(
    tree: Tree | undefined,
    body: RoundedBox,
    move: Readonly<Vector>,
    blocks: number,
    ignored: number,
    mayLeave: boolean,
    hit: Hit,
  ): boolean {
    this.begin(body, move, blocks, ignored);
    this.mayLeave = mayLeave;
    this.t = 1;
    if (tree) this.castIn(tree);
    const { found, pair } = this;
    hit.t = this.t;
    hit.obstacleId = found ? found.id : NO_OBSTACLE;
    hit.normalX = found ? this.normalX + 0 : 0;
    hit.normalY = found ? this.normalY + 0 : 0;
    if (!found || hit.t === 0) return found !== undefined;
    // The skin chose the piece. The true surface gives the place.
    pair.padding = 0;
    pair.set(body, found);
    pair.measure(found);
    if (pair.depth >= 0) hit.t = 0;
    else if (pair.cast(found)) hit.t = Math.min(pair.ray.t, 1);
    else {
      // A ray that only grazes, as at a seam, goes on through the skin, unless it runs along it.
      const closing = -(move.x * hit.normalX + move.y * hit.normalY);
      const skin = Math.max(this.skin, found.skin);
      if (closing > lengthOf(move.x, move.y) / 8) hit.t = Math.min(hit.t + skin / closing, 1);
    }
    return true;
  }

  private begin(body: RoundedBox, move: Readonly<Vector>, blocks: number, ignored: number): void {
    const { area, pair } = this;
    const dx = (pair.ray.dx = move.x);
    const dy = (pair.ray.dy = move.y);
    this.body = body;
    this.blocks = blocks;
    this.ignored = ignored;
    this.found = undefined;
    this.skin = skinAt(Math.abs(body.x) + Math.abs(body.y) + Math.abs(dx) + Math.abs(dy));
    const spanX = body.halfWidth + body.radius + this.skin;
    const spanY = body.halfHeight + body.radius + this.skin;
    area.left = body.x + Math.min(dx, 0) - spanX;
    area.right = body.x + Math.max(dx, 0) + spanX;
    area.top = body.y + Math.min(dy, 0) - spanY;
    area.bottom = body.y + Math.max(dy, 0) + spanY;
  }

  private meetsAny(tree: Tree): boolean {
    if (!(tree.blocks & this.blocks) || !meet(tree.box, this.area)) return false;
    const { piece } = tree;
    if (piece) return !piece.edges || encloses(piece.edges, this.body);
    return this.meetsAny(tree.first!) || this.meetsAny(tree.second!);
  }

  private overlapIn(tree: Tree): void {
    if (!(tree.blocks & this.blocks) || !meet(tree.box, this.area)) return;
    const { piece } = tree;
    if (!piece) {
      this.overlapIn(tree.first!);
      this.overlapIn(tree.second!);
      return;
    }
    if (piece.id === this.ignored) return;
    const { pair } = this;
    if (piece.edges) pair.depth = encloses(piece.edges, this.body) ? Infinity : 0;
    else {
      pair.padding = 0;
      pair.set(this.body, piece);
      pair.measure(piece);
    }
    if (pair.depth <= Math.max(this.skin, piece.skin) || pair.depth < this.depth) return;
    if (pair.depth === this.depth && comparePieces(piece, this.found!) > 0) return;
    this.depth = pair.depth;
    this.keep(piece);
  }

  private castIn(tree: Tree): void {
    if (!(tree.blocks & this.blocks) || !meet(tree.box, this.area) || !this.passes(tree.box)) return;
    const { piece } = tree;
    const { ray } = this.pair;
    if (!piece) {
      const a = tree.first!;
      const b = tree.second!;
      const isInOrder = (b.box.left - a.box.left) * ray.dx + (b.box.top - a.box.top) * ray.dy >= 0;
      this.castIn(isInOrder ? a : b);
      this.castIn(isInOrder ? b : a);
    } else if (
      piece.id !== this.ignored &&
      !this.passed?.has(piece) &&
      this.strikes(piece) &&
      ray.t <= this.t
    ) {
      if (ray.t === this.t && this.found && comparePieces(piece, this.found) > 0) return;
      this.t = ray.t;
      this.keep(piece);
    }
  }

  /** Whether the body's bounding box meets `box` no later than the best hit so far. */
  private passes(box: Box): boolean {
    const { body, skin } = this;
    const { dx, dy } = this.pair.ray;
    const spanX = (box.right - box.left) / 2 + body.halfWidth + body.radius + 2 * skin;
    const spanY = (box.bottom - box.top) / 2 + body.halfHeight + body.radius + 2 * skin;
    const x = (box.left + box.right) / 2 - body.x;
    const y = (box.top + box.bottom) / 2 - body.y;
    const half = this.t / 2;
    return (
      Math.abs(x * dy - y * dx) <= spanX * Math.abs(dy) + spanY * Math.abs(dx) &&
      Math.abs(x - dx * half) <= spanX + Math.abs(dx * half) &&
      Math.abs(y - dy * half) <= spanY + Math.abs(dy * half)
    );
  }

  /**
   * Leaves the time and the normal in `pair`. A body is made thinner by the skin, so that it catches on no seam; a
   * ray is made thicker, so that it slips through none.
   */
  private strikes(piece: Piece): boolean {
    if (piece.edges) return !this.mayLeave && this.startsIn(piece.edges) && this.strikeAtOnce();
    const { pair, body } = this;
    const { ray } = pair;
    const skin = Math.max(this.skin, piece.skin);
    const isRay = Math.min(body.halfWidth, body.halfHeight) + body.radius <= 2 * skin;
    pair.padding = isRay ? skin : -skin;
    pair.set(body, piece);
    pair.measure(piece);
    if (pair.depth >= 0) {
      if (!this.mayLeave && pair.depth - pair.padding > skin) return this.strikeAtOnce();
      const outward = ray.dx * pair.normalX + ray.dy * pair.normalY;
      ray.t = 0;
      // A ray that starts on an edge is on neither side of it.
      return isRay ? outward <= 0 && !(piece.isEdge && pair.depth > skin / 2) : outward < -skin;
    }
    if (!pair.cast(piece) || ray.t > this.t) return false;
    ray.x += ray.dx * ray.t;
    ray.y += ray.dy * ray.t;
    pair.measure(piece);
    return true;
  }

  /** It looks a little way along the move, so that a ray that starts on the outline counts by where it goes. */
  private startsIn(edges: Tree): boolean {
    const { point, body } = this;
    const { dx, dy } = this.pair.ray;
    const step = Math.min((4 * this.skin) / lengthOf(dx, dy), 1);
    point.x = body.x + dx * step;
    point.y = body.y + dy * step;
    return encloses(edges, point);
  }

  private strikeAtOnce(): true {
    const { pair } = this;
    const length = lengthOf(pair.ray.dx, pair.ray.dy);
    pair.ray.t = 0;
    pair.normalX = length > 0 ? -pair.ray.dx / length : 1;
    pair.normalY = length > 0 ? -pair.ray.dy / length : 0;
    return true;
  }

  private keep(piece: Piece): void {
    this.found = piece;
    this.normalX = this.pair.normalX;
    this.normalY = this.pair.normalY;
  }
}

export const STILL: Readonly<Vector> = new RoundedBox();
