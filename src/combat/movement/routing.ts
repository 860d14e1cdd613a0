import { castRay, type RoundedBox, type Vector } from '../../collision/index.js';
import type { Context } from '../context.js';
import { planRoute } from '../space/route.js';
import { lengthOf } from '../space/shapes.js';
import { CLEAR, Sweep } from '../space/terrain.js';
import type { Route, Unit } from '../state/entities.js';
import type { Goal } from './goal.js';

// Which point a walker heads for next. `own` is always its present shape.

/** How far a goal may move before the route to it is planned again. */
const ROUTE_SLACK = 32;

/** The goal if the way is clear, else a corner of a route. Undefined at the end of a blocked one. */
export function nextWaypoint(context: Context, unit: Unit, own: RoundedBox, goal: Goal): Vector | undefined {
  if (context.terrain.isEmpty) return goal;
  const { sweep } = context.scratch;
  sweep.body = unit.body;
  sweep.ignore = goal.unit ? goal.unit.body : CLEAR;
  const route = unit.route && stillHolds(context, unit.route, goal) ? unit.route : undefined;
  if (route?.isDetour) {
    const { waypoints } = route;
    if (isAt(own, waypoints.at(-1)!)) waypoints.pop();
    if (waypoints.length > 0) return waypoints.at(-1);
  }
  if (isInSight(context, own, goal)) {
    unit.route = undefined;
    return goal;
  }

  if (route && !route.isDetour) {
    const { waypoints } = route;
    while (waypoints.length > 1 && isOpen(context, own, waypoints.at(-2)!)) waypoints.pop();
    const next = waypoints.at(-1);
    if (!next || (waypoints.length === 1 && isAt(own, next))) return undefined;
    if (!isAt(own, next) && isOpen(context, own, next)) return next;
  }
  unit.route = plan(context, own, goal, false);
  return unit.route.waypoints.at(-1);
}

/** For a walker that is wedged: plans a way round `standing` as if they could not be pushed. False if there is none. */
export function takeDetour(
  context: Context,
  unit: Unit,
  own: RoundedBox,
  goal: Goal,
  standing: number[],
): boolean {
  const route = context.terrain.with(standing, () => plan(context, own, goal, true));
  const end = route.waypoints.at(0);
  if (!end || lengthOf(end.x - goal.x, end.y - goal.y) > ROUTE_SLACK + (goal.destination ? 0 : goal.range))
    return false;
  unit.route = route;
  unit.closest = Infinity;
  return true;
}

/** How far it is to the end of the route. */
export function lengthLeft({ waypoints }: Route, own: RoundedBox): number {
  let length = 0;
  for (let index = 0; index < waypoints.length; index++) {
    const from = index + 1 < waypoints.length ? waypoints[index + 1] : own;
    length += lengthOf(waypoints[index].x - from.x, waypoints[index].y - from.y);
  }
  return length;
}

function plan({ sim, terrain, scratch }: Context, own: RoundedBox, goal: Goal, isDetour: boolean): Route {
  const waypoints = planRoute(terrain, sweepTo(own, goal, scratch.sweep));
  while (waypoints.length > 0 && isAt(own, waypoints.at(-1)!)) waypoints.pop();
  return { goalX: goal.x, goalY: goal.y, version: sim.terrainVersion, isDetour, waypoints };
}

function stillHolds({ sim }: Context, route: Route, goal: Goal): boolean {
  return (
    route.version === sim.terrainVersion &&
    lengthOf(route.goalX - goal.x, route.goalY - goal.y) <= ROUTE_SLACK
  );
}

/** Whether a straight walk comes within range before it meets anything immovable. */
function isInSight(context: Context, own: RoundedBox, goal: Goal): boolean {
  if (isOpen(context, own, goal)) return true;
  if (goal.destination) return false;
  const { sweep } = context.scratch;
  const free = sweep.t;
  return castRay(sweep, goal.zoneFor(own)) && sweep.t < free;
}

function isOpen({ terrain, scratch }: Context, own: RoundedBox, point: Vector): boolean {
  return terrain.cast(sweepTo(own, point, scratch.sweep)) === CLEAR;
}

/** Near enough that the push back out of a wall does not count as leaving. */
function isAt(own: RoundedBox, point: Vector): boolean {
  return lengthOf(point.x - own.x, point.y - own.y) < 0.5;
}

function sweepTo(own: RoundedBox, point: Vector, sweep: Sweep): Sweep {
  sweep.x = own.x;
  sweep.y = own.y;
  sweep.dx = point.x - own.x;
  sweep.dy = point.y - own.y;
  return sweep;
}
