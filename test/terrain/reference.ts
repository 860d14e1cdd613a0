// The shortest any-angle way, found slowly: A* over points round every corner, with each leg checked exactly.
import FlatQueue from 'flatqueue';
import type { Bounds, Vector } from '../../src/collision/index.js';
import type { Obstacle, WalkerSize } from '../../src/terrain/index.js';
import { distance, ExactMap } from './exact.js';

/** `outX` and `outY` point away from its obstacle, and `spread` is the sine of half the turn there. */
type Node = Vector & { outX: number; outY: number; spread: number };
type Plot = Vector & { nodes: Node[] };

/** How far a straight leg from a point may reach along either axis, at most. It only saves time. */
export type Horizon = (point: Vector) => number;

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

  private readonly horizon: Horizon;

  constructor(
    obstacles: readonly Obstacle[],
    size: WalkerSize,
    bounds?: Bounds,
    horizon: Horizon = () => Infinity,
  ) {
    this.horizon = horizon;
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
    const [start, goal] = [from, to].map(({ x, y }) => ({ x, y, outX: 0, outY: 0, spread: 1 }));
    const near = this.nodes.filter((node) => distance(from, node) + distance(node, to) < limit);
    const girth = girthOf(this.map.size);
    const side = 32 * girth + 1;
    const plots = intoPlots([goal, ...near], side);
    // The slack is for an end that rests against a curve.
    const slack = 2 * BULGE * girth;
    const reached = new Set<Node>();
    // A leg is checked only when its turn comes.
    const legs = new FlatQueue<[before: Node, node: Node, cost: number]>();
    legs.push([start, start, 0], 0);
    for (let leg = legs.pop(); leg; leg = legs.pop()) {
      const [before, node, cost] = leg;
      if (reached.has(node) || !this.map.isClear(before, node)) continue;
      if (node === goal) return cost;
      reached.add(node);
      const reach = this.horizon(node);
      for (const plot of plots) {
        if (Math.abs(plot.x - node.x) > reach + side || Math.abs(plot.y - node.y) > reach + side) continue;
        if (!grazes(node, plot, 2 * side)) continue;
        for (const next of plot.nodes) {
          if (!grazes(node, next, slack) || !grazes(next, node, slack) || reached.has(next)) continue;
          const total = cost + distance(node, next);
          if (total + distance(next, to) < limit) legs.push([node, next, total], total + distance(next, to));
        }
      }
    }
    return Infinity;
  }
}

/** Whether a leg to `end` only grazes the node's obstacle, as each leg of a shortest way does. */
function grazes(node: Node, end: Vector, slack: number): boolean {
  const outward = (end.x - node.x) * node.outX + (end.y - node.y) * node.outY;
  return Math.abs(outward) <= distance(node, end) * node.spread + slack;
}

/** Squares, by their middles, so that many nodes can be ruled out at once. */
function intoPlots(nodes: readonly Node[], side: number): Plot[] {
  const plots = new Map<string, Plot>();
  for (const node of nodes) {
    const [x, y] = [node.x, node.y].map((value) => Math.round(value / side) * side);
    if (!plots.get(`${x} ${y}`)?.nodes.push(node)) plots.set(`${x} ${y}`, { x, y, nodes: [node] });
  }
  return [...plots.values()];
}
