import { castRay, Ray, RoundedBox } from '../collision/index.js';
import { lengthOf } from './box.js';
import type { Piece } from './piece.js';

/**
 * One body against one piece. The body is shrunk to a point, and the piece grown by the body's shape. Numbers go in
 * and out through fields, so that no call boxes one.
 */
export class Pair {
  /** The body's centre as seen from the piece's, and its move. `cast` sets `ray.t`. */
  readonly ray = new Ray();
  /** Added to the body's size on every side. It may be negative. */
  padding = 0;
  /** Set by `measure`. Negative when apart: minus the gap. */
  depth = 0;
  /** Set by `measure`: the shortest way out of the piece. */
  normalX = 0;
  normalY = 0;
  /** The two shapes added. For an edge, it slides from one end to the other. */
  private readonly sum = new RoundedBox();

  set(body: RoundedBox, piece: Piece): void {
    const { sum, ray } = this;
    ray.x = body.x - piece.x;
    ray.y = body.y - piece.y;
    const radius = body.radius + piece.radius + this.padding;
    const shortfall = Math.min(radius, 0);
    sum.halfWidth = body.halfWidth + piece.halfWidth + shortfall;
    sum.halfHeight = body.halfHeight + piece.halfHeight + shortfall;
    sum.radius = radius - shortfall;
  }

  measure(piece: Piece): void {
    this.moveSum(piece, 0);
    if (piece.isEdge) this.measureEdge(piece);
    else this.measureSum();
  }

  /** For a body that starts outside the piece: whether it ever enters, and if so, `ray.t` says when. */
  cast(piece: Piece): boolean {
    const { ray, sum } = this;
    this.moveSum(piece, -1);
    if (!piece.isEdge) return castRay(ray, sum);
    let first = castRay(ray, sum) ? ray.t : Infinity;
    this.moveSum(piece, 1);
    if (castRay(ray, sum)) first = Math.min(first, ray.t);

    this.faceBody(piece);
    const { normalX, normalY } = this;
    const closing = -(ray.dx * normalX + ray.dy * normalY);
    const x = ray.x - Math.sign(normalX) * sum.halfWidth - normalX * sum.radius;
    const y = ray.y - Math.sign(normalY) * sum.halfHeight - normalY * sum.radius;
    const gap = x * normalX + y * normalY;
    const t = Math.max(gap, 0) / closing;
    // Rounding may put a body that touches the face just behind it.
    if (closing > 0 && gap >= -piece.skin && t < first) {
      const { reachX, reachY } = piece;
      const along = (x + ray.dx * t) * reachX + (y + ray.dy * t) * reachY;
      if (Math.abs(along) <= reachX * reachX + reachY * reachY) first = t;
    }
    ray.t = first;
    return first < Infinity;
  }

  private measureSum(): void {
    const { ray, sum } = this;
    const x = ray.x - sum.x;
    const y = ray.y - sum.y;
    const gapX = Math.abs(x) - sum.halfWidth;
    const gapY = Math.abs(y) - sum.halfHeight;
    const isAtCorner = gapX > 0 && gapY > 0;
    const gap = isAtCorner ? lengthOf(gapX, gapY) : Math.max(gapX, gapY);
    this.normalX = (x < 0 ? -1 : 1) * (isAtCorner ? gapX / gap : +(gapX >= gapY));
    this.normalY = (y < 0 ? -1 : 1) * (isAtCorner ? gapY / gap : +(gapX < gapY));
    this.depth = sum.radius - gap;
  }

  private measureEdge(piece: Piece): void {
    const { ray, sum } = this;
    const { reachX, reachY } = piece;
    this.faceBody(piece);
    // From the middle of the long face.
    const x = ray.x - Math.sign(this.normalX) * sum.halfWidth;
    const y = ray.y - Math.sign(this.normalY) * sum.halfHeight;
    const gap = x * this.normalX + y * this.normalY;
    const along = x * reachX + y * reachY;
    const gapX = Math.abs(ray.x) - Math.abs(reachX) - sum.halfWidth;
    const gapY = Math.abs(ray.y) - Math.abs(reachY) - sum.halfHeight;
    const isOverFace = gap > 0 && Math.abs(along) <= reachX * reachX + reachY * reachY;
    if (isOverFace || (gap <= 0 && gap >= gapX && gap >= gapY)) {
      this.depth = sum.radius - gap;
    } else if (gap <= 0 && gapX <= 0 && gapY <= 0) {
      this.normalX = gapX >= gapY ? Math.sign(ray.x) : 0;
      this.normalY = gapX >= gapY ? 0 : Math.sign(ray.y);
      this.depth = sum.radius - Math.max(gapX, gapY);
    } else {
      this.moveSum(piece, -1);
      this.measureSum();
      const { depth } = this;
      this.moveSum(piece, 1);
      this.measureSum();
      if (this.depth >= depth) return;
      this.moveSum(piece, -1);
      this.measureSum();
    }
  }

  /** Sets the normal to that of the edge, on the body's side. */
  private faceBody({ reachX, reachY }: Piece): void {
    const side = this.ray.y * reachX - this.ray.x * reachY < 0 ? -1 : 1;
    const length = lengthOf(reachX, reachY);
    this.normalX = (-side * reachY) / length;
    this.normalY = (side * reachX) / length;
  }

  private moveSum(piece: Piece, end: -1 | 0 | 1): void {
    this.sum.x = end * piece.reachX;
    this.sum.y = end * piece.reachY;
  }
}
