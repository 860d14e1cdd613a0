import { RoundedBox, type Vector } from '../../collision/mask.js';
import { lengthOf } from './shapes.js';
import { CLEAR, Sweep, type Terrain } from './terrain.js';

/** How far a route keeps from corners. */
const CLEARANCE = 1;
/** Bounds the search for a goal that is walled in. */
const MOST_SWEEPS = 20_000;
/** tan(22.5°): where an octagon round a circle of radius 1 has its corners. */
const OCTAGON = Math.SQRT2 - 1;

interface Corner extends Vector {
  /** The blocker that it belongs to. */
  readonly owner: number;
  /** Set once a clear way to it is known. */
  cost?: number;
  previous?: Corner;
  /** The blockers whose corners have been tried from here. */
  tried?: Set<number>;
}

interface Leg {
  readonly from: Corner;
  readonly to: Corner;
  readonly cost: number;
  readonly estimate: number;
}

/**
 * Waypoints from the sweep's start to its end, the first last. A* over a visibility graph that is built
 * as it goes: a blocker's corners join only when a leg has run into it, so the cost follows what is in
 * the way. If there is no way, the route ends as near as one can get.
 */
export function planRoute(terrain: Terrain, direct: Sweep): Vector[] {
  const sweep = Object.assign(new Sweep(), direct);
  const goal: Corner = { x: direct.x + direct.dx, y: direct.y + direct.dy, owner: CLEAR };
  const start: Corner = { x: direct.x, y: direct.y, owner: CLEAR, cost: 0 };
  const cornersByBlocker = new Map<number, Corner[]>();
  /** Sorted, the most promising last. */
  const open: Leg[] = [];

  const offer = (from: Corner, to: Corner): void => {
    if (to.cost !== undefined) return;
    const cost = from.cost! + distance(from, to);
    const leg = { from, to, cost, estimate: cost + distance(to, goal) };
    open.splice(open.findLastIndex((other) => other.estimate > leg.estimate) + 1, 0, leg);
  };
  const offerCorners = (from: Corner, blocker: number): void => {
    from.tried ??= new Set();
    if (blocker === CLEAR || from.tried.has(blocker)) return;
    from.tried.add(blocker);
    if (!cornersByBlocker.has(blocker))
      cornersByBlocker.set(blocker, cornersOf(terrain, blocker, direct.body));
    for (const corner of cornersByBlocker.get(blocker)!) offer(from, corner);
  };

  let nearest = start;
  offer(start, goal);
  for (let sweeps = 0; open.length > 0 && sweeps < MOST_SWEEPS && goal.cost === undefined;) {
    const { from, to, cost } = open.pop()!;
    if (to.cost !== undefined) continue;
    sweeps++;
    Object.assign(sweep, { x: from.x, y: from.y, dx: to.x - from.x, dy: to.y - from.y });
    const blocker = terrain.cast(sweep);
    if (blocker === CLEAR) {
      Object.assign(to, { cost, previous: from });
      if (distance(to, goal) < distance(nearest, goal)) nearest = to;
      offer(to, goal);
      offerCorners(to, to.owner);
      continue;
    }
    offerCorners(from, blocker);
    if (to !== goal) continue;
    const stop = {
      x: from.x + sweep.dx * sweep.t,
      y: from.y + sweep.dy * sweep.t,
      owner: CLEAR,
      previous: from,
    };
    if (distance(stop, goal) < distance(nearest, goal) - CLEARANCE) nearest = stop;
    // The goal is inside this blocker, and the near side of it is as good as any.
    if (holds(terrain, blocker, direct.body, goal)) {
      nearest = stop;
      break;
    }
  }

  const waypoints: Vector[] = [];
  for (let corner = nearest; corner.previous; corner = corner.previous)
    waypoints.push({ x: corner.x, y: corner.y });
  return waypoints;
}

/** The corners of an octagon round the blocker, less those that are out of bounds. */
function cornersOf(terrain: Terrain, blocker: number, body: number): Corner[] {
  const { x, y, halfWidth, halfHeight, radius } = terrain.grow(blocker, body, CLEARANCE, new RoundedBox());
  const corners: Corner[] = [];
  for (const [outX, outY] of [
    [1, OCTAGON],
    [OCTAGON, 1],
  ]) {
    for (const [sideX, sideY] of [
      [1, 1],
      [1, -1],
      [-1, 1],
      [-1, -1],
    ]) {
      const corner = {
        x: x + sideX * (halfWidth + radius * outX),
        y: y + sideY * (halfHeight + radius * outY),
      };
      const inBounds = { ...corner };
      terrain.keepInBounds(inBounds, body);
      if (distance(corner, inBounds) <= CLEARANCE) corners.push({ ...inBounds, owner: blocker });
    }
  }
  return corners;
}

function holds(terrain: Terrain, blocker: number, body: number, point: Vector): boolean {
  const box = terrain.grow(blocker, body, 0, new RoundedBox());
  const beyondX = Math.max(Math.abs(point.x - box.x) - box.halfWidth, 0);
  const beyondY = Math.max(Math.abs(point.y - box.y) - box.halfHeight, 0);
  return lengthOf(beyondX, beyondY) <= box.radius;
}

function distance(a: Vector, b: Vector): number {
  return lengthOf(a.x - b.x, a.y - b.y);
}
