// The shortest any-angle way, found slowly: A* over points round every corner, with each leg checked exactly.
import FlatQueue from 'flatqueue';
import type { Bounds, Vector } from '../../src/collision/index.js';
import type { Obstacle, WalkerSize } from '../../src/terrain/index.js';
import { distance, ExactMap } from './exact.js';

/** `outX` and `outY` point away from its obstacle, and `spread` is the sine of half the turn there. */
type Node = Vector & { outX: number; outY: number; spread: number };

/** How far its corners stand out from a true curve, in half-widths of the walker. */
const BULGE = 0.002;

export const girthOf = (size: WalkerSize) => Math.min(size.halfWidth, size.halfHeight) + size.radius;

/** The same walker, thicker on all sides by a share of its half-width. */
export function widened(size: WalkerSize, share: number): WalkerSize {
  const more = girthOf(size) * share;
  if (size.radius > 0) return { ...size, radius: size.radius + more };
  return { halfWidth: size.halfWidth + more, halfHeight: size.halfHeight + more, radius: 0 };
}

/**
 * It finds every way that is 0.25% wider than the walker, and none that is narrower. So a route must exist if the
 * reference has one for `widened(size, 0.02)`, and must not if it has none for `widened(size, -0.005)`.
 */
export class Reference {
  readonly map: ExactMap;
  private readonly nodes: Node[] = [];

  constructor(obstacles: readonly Obstacle[], size: WalkerSize, bounds?: Bounds) {
    this.map = new ExactMap(obstacles, size, bounds);
    for (const { hull, radius } of this.map.blobs) {
      const longestStep = radius > 0 ? 2 * Math.acos(radius / (radius + BULGE * girthOf(size))) : 1.6;
      const outward = (a: Vector, b: Vector) => Math.atan2(a.x - b.x, b.y - a.y);
      for (const [index, point] of hull.entries()) {
        const first = outward(hull.at(index - 1)!, point);
        const next = outward(point, hull[(index + 1) % hull.length]);
        const turn = hull.length === 1 ? 2 * Math.PI : (next - first + 4 * Math.PI) % (2 * Math.PI);
        const steps = Math.ceil(turn / longestStep);
        const half = turn / steps / 2;
        for (let step = 0; step < steps; step++) {
          const [outX, outY] = [
            Math.cos(first + (2 * step + 1) * half),
            Math.sin(first + (2 * step + 1) * half),
          ];
          const reach = (radius + 1e-5) / Math.cos(half);
          const node = {
            x: point.x + outX * reach,
            y: point.y + outY * reach,
            outX,
            outY,
            spread: Math.sin(half),
          };
          if (this.map.isClear(node)) this.nodes.push(node);
        }
      }
    }
  }

  /** The length of the shortest way, or Infinity if there is none shorter than `limit`. */
  shortest(from: Vector, to: Vector, limit = Infinity): number {
    if (!this.map.isClear(from) || !this.map.isClear(to)) return Infinity;
    const end = ({ x, y }: Vector) => ({ x, y, outX: 0, outY: 0, spread: 1 });
    const near = this.nodes.filter((node) => distance(from, node) + distance(node, to) < limit);
    const nodes = [end(from), end(to), ...near];
    const costs = new Float64Array(nodes.length).fill(Infinity);
    const rests = nodes.map((node) => distance(node, to));
    // A leg is checked only when its turn comes.
    const legs = new FlatQueue<[before: number, node: number, cost: number]>();
    legs.push([0, 0, 0], 0);
    for (let leg = legs.pop(); leg; leg = legs.pop()) {
      const [before, index, cost] = leg;
      const node = nodes[index];
      if (costs[index] < Infinity || !this.map.isClear(nodes[before], node)) continue;
      if (index === 1) return cost;
      costs[index] = cost;
      for (let next = 1; next < nodes.length; next++) {
        if (costs[next] < Infinity) continue;
        const other = nodes[next];
        const dx = other.x - node.x;
        const dy = other.y - node.y;
        const length = Math.sqrt(dx * dx + dy * dy);
        // A shortest way only grazes what it bends round. The slack is for an end that rests against a curve.
        const slack = 2 * BULGE * girthOf(this.map.size);
        if (Math.abs(dx * node.outX + dy * node.outY) > length * node.spread + slack) continue;
        if (Math.abs(dx * other.outX + dy * other.outY) > length * other.spread + slack) continue;
        const estimate = cost + length + rests[next];
        if (estimate < limit) legs.push([index, next, cost + length], estimate);
      }
    }
    return Infinity;
  }
}
