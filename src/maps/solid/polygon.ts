import type { Vector } from '../../collision/index.js';

/** Past this, a polygon is a scribble. */
const MAX_CROSSINGS = 2048;

interface Edge {
  index: number;
  top: Vector;
  bottom: Vector;
  /** 1 if the polygon runs down it, and otherwise -1. */
  winding: number;
}

/**
 * To a 1,024th of a pixel. Sums of such numbers are exact, so shapes that meet go on meeting, and the last
 * digits of a sine, on which engines differ, are gone.
 */
export function snap(value: number): number {
  return Math.round(value * 1024) / 1024 + 0;
}

function cross(a: Vector, b: Vector, c: Vector): number {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

export function withoutRepeats(points: readonly Vector[]): Vector[] {
  return points.filter(({ x, y }, at) => x !== points[at - 1]?.x || y !== points[at - 1].y);
}

/** Drops each point that is in line with its neighbours, and so every spike. Fewer than three are left of no area. */
export function trueCorners(points: readonly Vector[]): Vector[] {
  const kept: Vector[] = [];
  for (const point of points) {
    while (kept.length > 1 && cross(kept.at(-2)!, kept.at(-1)!, point) === 0) kept.pop();
    kept.push(point);
  }
  while (kept.length > 2) {
    if (cross(kept.at(-2)!, kept.at(-1)!, kept[0]) === 0) kept.pop();
    else if (cross(kept.at(-1)!, kept[0], kept[1]) === 0) kept.shift();
    else break;
  }
  return kept;
}

/**
 * Simple polygons that fill all that `corners` winds round: the polygon itself, unless it crosses or touches
 * itself. Undefined if it does so too often.
 */
export function simplePieces(corners: Vector[]): Vector[][] | undefined {
  const edges = corners
    .map((from, index): Edge => {
      const to = corners[(index + 1) % corners.length];
      return from.y <= to.y
        ? { index, top: from, bottom: to, winding: 1 }
        : { index, top: to, bottom: from, winding: -1 };
    })
    .sort((a, b) => a.top.y - b.top.y);
  const meetings: number[] = [];
  for (const [at, edge] of edges.entries()) {
    for (let next = at + 1; next < edges.length && edges[next].top.y <= edge.bottom.y; next++) {
      const apart = Math.abs(edge.index - edges[next].index);
      const y = apart === 1 || apart === edges.length - 1 ? undefined : meeting(edge, edges[next]);
      if (y !== undefined && meetings.push(snap(y)) > MAX_CROSSINGS) return undefined;
    }
  }
  return meetings.length === 0 ? [corners] : trapezoids(edges, [...meetings, ...corners.map(({ y }) => y)]);
}

/** The height at which two edges meet, if they do. Their heights overlap. */
function meeting({ top: a, bottom: b }: Edge, { top: c, bottom: d }: Edge): number | undefined {
  if (Math.max(a.x, b.x) < Math.min(c.x, d.x) || Math.max(c.x, d.x) < Math.min(a.x, b.x)) return undefined;
  const [sideA, sideB] = [cross(c, d, a), cross(c, d, b)];
  if (sideA * sideB > 0 || cross(a, b, c) * cross(a, b, d) > 0) return undefined;
  return sideA === sideB ? a.y : a.y + ((b.y - a.y) * sideA) / (sideA - sideB);
}

/** Cuts at every corner and crossing. Between two cuts no edges cross, so what is inside lies between pairs of them. */
function trapezoids(edges: readonly Edge[], heights: readonly number[]): Vector[][] {
  const cuts = [...new Set(heights)].sort((a, b) => a - b);
  const xAt = ({ top, bottom }: Edge, y: number): number =>
    top.x + ((bottom.x - top.x) * (y - top.y)) / (bottom.y - top.y);
  const spans: { left: Edge; right: Edge; top: number; bottom: number }[] = [];
  const latest = new Map<Edge, (typeof spans)[number]>();
  let across: Edge[] = [];
  for (let cut = 1, next = 0; cut < cuts.length; cut++) {
    const [top, bottom] = [cuts[cut - 1], cuts[cut]];
    while (next < edges.length && edges[next].top.y <= top) across.push(edges[next++]);
    across = across.filter((edge) => edge.bottom.y >= bottom);
    across.sort((a, b) => xAt(a, (top + bottom) / 2) - xAt(b, (top + bottom) / 2));
    let winding = 0;
    let left = across[0];
    for (const edge of across) {
      if (winding === 0) left = edge;
      winding += edge.winding;
      if (winding !== 0) continue;
      const above = latest.get(left);
      if (above?.right === edge && above.bottom === top) above.bottom = bottom;
      else latest.set(left, spans[spans.push({ left, right: edge, top, bottom }) - 1]);
    }
  }
  return spans
    .map(({ left, right, top, bottom }) => {
      // Snapping may leave a crossing a hair to one side of its cut.
      const ends = (y: number): Vector[] =>
        [snap(xAt(left, y)), snap(xAt(right, y))].sort((a, b) => a - b).map((x) => ({ x, y }));
      return trueCorners([...ends(top), ...ends(bottom).reverse()]);
    })
    .filter((piece) => piece.length > 2);
}
