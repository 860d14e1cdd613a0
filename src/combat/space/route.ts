import { RoundedBox, type Vector } from '../../collision/index.js';
import { gapBetween, lengthOf, readPoint } from './shapes.js';
import { CLEAR, Sweep, type Terrain } from './terrain.js';

/** How far a route keeps from corners. */
const CLEARANCE = 1;
const MOST_SWEEPS = 20_000;
/** Most routes are found within this many sweeps. Past it, a second search sets out from the goal. */
const HEAD_START = 100;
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

/** Waypoints from the sweep's start to its end, the first last. If there is no way, they end as near as one can get. */
export function planRoute(terrain: Terrain, direct: Sweep): Vector[] {
  const start = { x: direct.x, y: direct.y };
  const goal = { x: direct.x + direct.dx, y: direct.y + direct.dy };
  const forward = new Search(terrain, direct, start, goal);
  let backward: Search | undefined;
  for (let sweeps = 0; sweeps < MOST_SWEEPS && forward.step(); sweeps++) {
    // A goal that is walled in runs out of corners long before the open ground does.
    if (sweeps === HEAD_START) backward = new Search(terrain, direct, goal, start);
    if (backward && !backward.arrived && !backward.step() && !backward.arrived) break;
  }
  return forward.waypoints();
}

/**
 * A* over a visibility graph that is built as it goes: a blocker's corners join only when a leg has run
 * into it, so the cost follows what is in the way.
 */
class Search {
  arrived = false;
  private readonly terrain: Terrain;
  private readonly sweep: Sweep;
  private readonly goal: Corner;
  private nearest: Corner;
  private readonly cornersByBlocker = new Map<number, Corner[]>();
  /** Sorted, the most promising last. */
  private readonly open: Leg[] = [];

  constructor(terrain: Terrain, { body, ignore }: Sweep, start: Vector, goal: Vector) {
    this.terrain = terrain;
    this.sweep = Object.assign(new Sweep(), { body, ignore });
    this.goal = { ...goal, owner: CLEAR };
    this.nearest = { ...start, owner: CLEAR, cost: 0 };
    this.offer(this.nearest, this.goal);
  }

  /** Tries the most promising leg. False once there is nothing more to try. */
  step(): boolean {
    const { terrain, sweep, goal } = this;
    let leg = this.open.pop();
    while (leg?.to.cost !== undefined) leg = this.open.pop();
    if (!leg) return false;
    const { from, to, cost } = leg;
    sweep.x = from.x;
    sweep.y = from.y;
    sweep.dx = to.x - from.x;
    sweep.dy = to.y - from.y;
    const blocker = terrain.cast(sweep);
    if (blocker === CLEAR) {
      to.cost = cost;
      to.previous = from;
      if (distance(to, goal) < distance(this.nearest, goal)) this.nearest = to;
      this.arrived = to === goal;
      this.offer(to, goal);
      this.offerCorners(to, to.owner);
      return !this.arrived;
    }

    this.offerCorners(from, blocker);
    if (to !== goal) return true;
    const stop = {
      x: from.x + sweep.dx * sweep.t,
      y: from.y + sweep.dy * sweep.t,
      owner: CLEAR,
      previous: from,
    };
    // If the goal is inside this blocker, the near side of it is as good as any.
    this.arrived = holds(terrain, blocker, sweep.body, goal);
    if (this.arrived || distance(stop, goal) < distance(this.nearest, goal) - CLEARANCE) this.nearest = stop;
    return !this.arrived;
  }

  waypoints(): Vector[] {
    const waypoints: Vector[] = [];
    for (let corner = this.nearest; corner.previous; corner = corner.previous) {
      waypoints.push({ x: corner.x, y: corner.y });
    }
    return waypoints;
  }

  private offerCorners(from: Corner, blocker: number): void {
    from.tried ??= new Set();
    if (blocker === CLEAR || from.tried.has(blocker)) return;
    from.tried.add(blocker);
    const corners = this.cornersByBlocker.get(blocker) ?? cornersOf(this.terrain, blocker, this.sweep.body);
    this.cornersByBlocker.set(blocker, corners);
    for (const corner of corners) this.offer(from, corner);
  }

  private offer(from: Corner, to: Corner): void {
    if (to.cost !== undefined) return;
    const { open } = this;
    const cost = from.cost! + distance(from, to);
    const estimate = cost + distance(to, this.goal);
    let low = 0;
    for (let high = open.length; low < high;) {
      const middle = (low + high) >> 1;
      if (open[middle].estimate > estimate) low = middle + 1;
      else high = middle;
    }
    open.splice(low, 0, { from, to, cost, estimate });
  }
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
  return gapBetween(box, readPoint(point, new RoundedBox())) <= 0;
}

function distance(a: Vector, b: Vector): number {
  return lengthOf(a.x - b.x, a.y - b.y);
}
