import { orient2d } from 'robust-predicates';
import type { Vector } from '../collision/index.js';

type Point = Readonly<Vector>;
/** `index` is that of the point at which it starts in the polygon; `first` is its end that the sweep meets first. */
type Side = { index: number; first: Point; last: Point };

/**
 * Two edges of a polygon that cross, each by the index of the point that it starts at; or undefined if none do.
 * Edges that only touch or overlap do not cross. The points must be finite.
 *
 * It is Shamos and Hoey's sweep: two edges are neighbours on the sweep line just before they cross.
 */
export function findCrossing(points: readonly Point[]): [number, number] | undefined {
  const events: { at: Point; side: Side; opens: boolean }[] = [];
  for (const [index, from] of points.entries()) {
    const to = points[(index + 1) % points.length];
    const order = compare(from, to);
    if (order === 0) continue;
    const side = order < 0 ? { index, first: from, last: to } : { index, first: to, last: from };
    events.push({ at: side.first, side, opens: true }, { at: side.last, side, opens: false });
  }
  events.sort((a, b) => compare(a.at, b.at) || +a.opens - +b.opens);

  const line: Side[] = [];
  const crossingBefore = (place: number): [number, number] | undefined => {
    if (place === 0 || place >= line.length || !cross(line[place - 1], line[place])) return undefined;
    const [a, b] = [line[place - 1].index, line[place].index];
    return a < b ? [a, b] : [b, a];
  };
  for (const { side, opens } of events) {
    let place = placeOf(side, opens, line);
    if (opens) line.splice(place, 0, side);
    else line.splice((place = line.indexOf(side, place)), 1);
    const crossing = crossingBefore(place) ?? crossingBefore(place + 1);
    if (crossing) return crossing;
  }
  return undefined;
}

/** Where `side` goes on the sweep line if it opens, or else the first place at which it may be. */
function placeOf(side: Side, opens: boolean, line: readonly Side[]): number {
  let low = 0;
  for (let high = line.length; low < high;) {
    const middle = (low + high) >> 1;
    const other = line[middle];
    const order = opens ? turn(other, side.first) || turn(other, side.last) : turn(other, side.last);
    if (order > 0) low = middle + 1;
    else high = middle;
  }
  return low;
}

function compare(a: Point, b: Point): number {
  return a.x - b.x || a.y - b.y;
}

function turn({ first, last }: Side, point: Point): number {
  return Math.sign(orient2d(first.x, first.y, last.x, last.y, point.x, point.y));
}

function cross(a: Side, b: Side): boolean {
  return turn(a, b.first) * turn(a, b.last) < 0 && turn(b, a.first) * turn(b, a.last) < 0;
}
