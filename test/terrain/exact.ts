// Exact distances between a walker and obstacles, by the plainest means. It shares no code with src/terrain.
import type { Bounds, Vector } from '../../src/collision/index.js';
import type { Obstacle, WalkerSize } from '../../src/terrain/index.js';

/** Where a walker's centre may not be: within `radius` of a convex polygon, which may be a line or a point. */
export type Blob = {
  hull: Vector[];
  radius: number;
  left: number;
  top: number;
  right: number;
  bottom: number;
};

export const distance = (a: Vector, b: Vector) => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
const cross = (a: Vector, b: Vector, c: Vector) => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);

export function lengthOf(points: readonly Vector[]): number {
  return points.slice(1).reduce((sum, point, index) => sum + distance(points[index], point), 0);
}

function hullOf(points: Vector[]): Vector[] {
  const sorted = points
    .sort((a, b) => a.x - b.x || a.y - b.y)
    .filter((point, index) => index === 0 || distance(point, points[index - 1]) > 0);
  const half = (list: Vector[]) => {
    const chain: Vector[] = [];
    for (const point of list) {
      while (chain.length > 1 && cross(chain.at(-2)!, chain.at(-1)!, point) <= 0) chain.pop();
      chain.push(point);
    }
    return chain.slice(0, -1);
  };
  return sorted.length === 1 ? sorted : [...half(sorted), ...half(sorted.toReversed())];
}

function cornersOf({ x, y }: Vector, halfWidth: number, halfHeight: number): Vector[] {
  return [-1, 1].flatMap((i) => [-1, 1].map((j) => ({ x: x + i * halfWidth, y: y + j * halfHeight })));
}

function toSegment(point: Vector, a: Vector, b: Vector): number {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const t = Math.max(
    0,
    Math.min(1, ((point.x - a.x) * dx + (point.y - a.y) * dy) / (dx * dx + dy * dy) || 0),
  );
  return Math.sqrt((a.x + dx * t - point.x) ** 2 + (a.y + dy * t - point.y) ** 2);
}

/** The gap between a blob and a segment. It is negative if they overlap. */
function gapTo({ hull, radius }: Blob, a: Vector, b: Vector): number {
  let gap = Infinity;
  // The least overlap on any axis, which is the depth if none parts them.
  let depth = Infinity;
  const length = distance(a, b);
  if (length > 0) {
    const offsets = hull.map((point) => cross(a, b, point) / length);
    depth = Math.min(Math.max(...offsets), -Math.min(...offsets));
  }
  for (let index = 0; index < hull.length; index++) {
    const [p, q] = [hull[index], hull[(index + 1) % hull.length]];
    gap = Math.min(gap, toSegment(p, a, b), toSegment(a, p, q), toSegment(b, p, q));
    depth = Math.min(depth, Math.max(cross(p, q, a), cross(p, q, b)) / distance(p, q) || 0);
  }
  return (depth > 1e-12 ? -depth : gap) - radius;
}

/** Whether a segment's line passes well clear of a blob's box. */
function isBeside({ left, top, right, bottom }: Blob, a: Vector, b: Vector): boolean {
  const offset = (b.x - a.x) * (top + bottom - 2 * a.y) - (b.y - a.y) * (left + right - 2 * a.x);
  return Math.abs(offset) > Math.abs(b.x - a.x) * (bottom - top) + Math.abs(b.y - a.y) * (right - left);
}

function isInside(point: Vector, polygon: Vector[]): boolean {
  let winding = 0;
  for (const [index, a] of polygon.entries()) {
    const b = polygon[(index + 1) % polygon.length];
    if (a.y <= point.y && b.y > point.y && cross(a, b, point) > 0) winding++;
    if (a.y > point.y && b.y <= point.y && cross(a, b, point) < 0) winding--;
  }
  return winding !== 0;
}

/** The obstacles that block walking, as one walker meets them. */
export class ExactMap {
  readonly blobs: Blob[] = [];
  readonly size: WalkerSize;
  private readonly polygons: Vector[][] = [];
  private readonly bounds: Bounds | undefined;
  private readonly buckets = new Map<number, Blob[]>();
  private readonly bucketSize: number;

  constructor(obstacles: readonly Obstacle[], size: WalkerSize, bounds?: Bounds) {
    this.size = size;
    this.bounds = bounds;
    for (const obstacle of obstacles) if (obstacle.blocks?.includes('walking') ?? true) this.add(obstacle);
    const span = this.blobs.reduce(
      (most, blob) => Math.max(most, -blob.left, blob.right, -blob.top, blob.bottom),
      1,
    );
    this.bucketSize = span / Math.ceil(Math.sqrt(this.blobs.length + 1));
    for (const blob of this.blobs) {
      for (let column = this.bucket(blob.left); column <= this.bucket(blob.right); column++) {
        for (let row = this.bucket(blob.top); row <= this.bucket(blob.bottom); row++) {
          const key = column * 4096 + row;
          if (!this.buckets.get(key)?.push(blob)) this.buckets.set(key, [blob]);
        }
      }
    }
  }

  /** The least gap between the walker and any obstacle, as it goes from `a` to `b`. Negative if it enters one. */
  clearance(a: Vector, b = a): number {
    if (this.polygons.some((polygon) => isInside(a, polygon))) return -Infinity;
    return this.blobs.reduce((least, blob) => Math.min(least, gapTo(blob, a, b)), Infinity);
  }

  /** Whether the walker stays in bounds and enters nothing by more than `slack`, which may be negative. */
  isClear(a: Vector, b = a, slack = 1e-6): boolean {
    if (!this.isInBounds(a) || !this.isInBounds(b)) return false;
    const steps = Math.ceil(distance(a, b) / this.bucketSize) || 1;
    if (steps > 1000) return this.clearance(a, b) >= -slack;
    const seen = new Set<Blob>();
    for (let step = 0; step < steps; step++) {
      const [x, nextX] = [step, step + 1].map((at) => this.bucket(a.x + ((b.x - a.x) * at) / steps));
      const [y, nextY] = [step, step + 1].map((at) => this.bucket(a.y + ((b.y - a.y) * at) / steps));
      for (let column = Math.min(x, nextX); column <= Math.max(x, nextX); column++) {
        for (let row = Math.min(y, nextY); row <= Math.max(y, nextY); row++) {
          for (const blob of this.buckets.get(column * 4096 + row) ?? []) {
            if (isBeside(blob, a, b) || seen.has(blob)) continue;
            if (gapTo(blob, a, b) < -slack) return false;
            seen.add(blob);
          }
        }
      }
    }
    return !this.polygons.some((polygon) => isInside(a, polygon));
  }

  isInBounds({ x, y }: Vector): boolean {
    const { bounds, size } = this;
    if (!bounds) return true;
    const spareX = Math.max(bounds.width / 2 - size.halfWidth - size.radius, 0);
    const spareY = Math.max(bounds.height / 2 - size.halfHeight - size.radius, 0);
    return (
      Math.abs(x - bounds.x - bounds.width / 2) <= spareX + 1e-6 &&
      Math.abs(y - bounds.y - bounds.height / 2) <= spareY + 1e-6
    );
  }

  private bucket(coordinate: number): number {
    return Math.floor(coordinate / this.bucketSize);
  }

  private add({ position, collision: shape }: Obstacle): void {
    const at = ({ x, y }: Vector) => ({ x: position.x + x, y: position.y + y });
    if (shape.type === 'tiles') {
      const { width, height } =
        typeof shape.size === 'number' ? { width: shape.size, height: shape.size } : shape.size;
      const runs = shape.rows.map(
        (text) => new Map([...text.matchAll(/[^. ]+/g)].map((run) => [run.index, run[0].length])),
      );
      for (const [row, lengths] of runs.entries()) {
        for (const [column, length] of lengths) {
          // The same run in the rows below joins this one.
          let rows = 1;
          while (runs[row + rows]?.get(column) === length) runs[row + rows++].delete(column);
          const middle = at({ x: (column + length / 2) * width, y: (row + rows / 2) * height });
          this.addBlob(cornersOf(middle, (length * width) / 2, (rows * height) / 2), 0);
        }
      }
    } else if (shape.type === 'polygon' || shape.type === 'polyline') {
      const points = shape.points.map(at);
      if (shape.type === 'polygon') this.polygons.push(points);
      const ends = shape.type === 'polygon' ? [...points, points[0]] : points;
      for (let index = 1; index < ends.length; index++) this.addBlob([ends[index - 1], ends[index]], 0);
    } else {
      const middle = at(shape.offset ?? { x: 0, y: 0 });
      if (shape.type === 'rectangle') this.addBlob(cornersOf(middle, shape.width / 2, shape.height / 2), 0);
      else {
        const halfHeight = shape.type === 'capsule' ? shape.height / 2 - shape.radius : 0;
        this.addBlob(cornersOf(middle, 0, halfHeight), shape.radius);
      }
    }
  }

  private addBlob(core: Vector[], round: number): void {
    const hull = hullOf(core.flatMap((point) => cornersOf(point, this.size.halfWidth, this.size.halfHeight)));
    const radius = round + this.size.radius;
    const [xs, ys] = [hull.map(({ x }) => x), hull.map(({ y }) => y)];
    const spare = radius + 1e-3;
    const [left, right] = [Math.min(...xs) - spare, Math.max(...xs) + spare];
    this.blobs.push({
      hull,
      radius,
      left,
      right,
      top: Math.min(...ys) - spare,
      bottom: Math.max(...ys) + spare,
    });
  }
}
