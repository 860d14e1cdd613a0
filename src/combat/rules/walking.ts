import { RoundedBox, type Vector } from '../../collision/mask.js';
import { castRay, Ray } from '../../collision/ray.js';
import type { Context } from '../context.js';
import { planRoute } from '../space/route.js';
import { gapBetween, lengthOf, Point, RANGE_TOLERANCE, readBody } from '../space/shapes.js';
import { CLEAR, Sweep } from '../space/terrain.js';
import type { Unit } from '../state/entities.js';
import type { Simulation } from '../state/simulation.js';
import { cutBackswing } from './action.js';
import { face, halt, setVelocity } from './motion.js';
import { Course, isCrowdedOut, lookAhead, steer } from './steering.js';
import { wakePursuers } from './wake.js';

/** A walker keeps one velocity for up to this many seconds, whatever the tick rate. */
export const STRIDE = 0.1;
const SHORTEST_STRIDE = 1 / 60;
/** How far a goal may move before the route to it is planned again. */
const ROUTE_SLACK = 32;
/** Having come no nearer for this long, a walker stops going round others and pushes through. */
const PATIENCE = 1.5;
const LONGEST_WAIT = 0.5;

/** Where a unit is bound: to within `range` of a shape, which may be a point. */
export class Goal extends RoundedBox {
  range = 0;
  /** The unit whose shape it is. */
  unit: Unit | undefined = undefined;
  /** Set for a move order: the unit's centre goes to (x, y), and `range` is not used. */
  destination: Readonly<Vector> | undefined = undefined;
  /** Whether a walker that is hemmed in waits for a gap instead of pushing through. */
  patient = false;
}

const own = new RoundedBox();
const zone = new RoundedBox();
const approach = new Ray();
const sweep = new Sweep();
const course = new Course();
const velocity = new Point();

/** Sets the unit walking, and its timer for when to think again. False if it is as near as it can get. */
export function walk(context: Context, unit: Unit, goal: Goal): boolean {
  const { sim } = context;
  const speed = unit.rooted ? 0 : unit.stats.movementSpeed;
  readBody(sim, unit.body, own);
  const left = goal.destination
    ? lengthOf(goal.x - own.x, goal.y - own.y)
    : gapBetween(own, goal) - goal.range;
  if (left <= RANGE_TOLERANCE) return stand(context, unit, false);
  if (speed === 0) return stand(context, unit, true);
  if (!chooseWaypoint(context, unit, goal)) return stand(context, unit, false);

  course.length = Math.min(speed * STRIDE, course.distance);
  lookAhead(context, unit, course);
  if (goal.destination && isCrowdedOut(context, course, goal.destination)) return stand(context, unit, false);
  if (left < unit.closest - 1) {
    unit.closest = left;
    unit.closestAt = sim.clock.now;
  }
  const pushes = !goal.patient && sim.clock.now > unit.closestAt + PATIENCE;
  if (!pushes && !steer(context, unit, course) && goal.patient) return waitForGap(context, unit);

  cutBackswing(context, unit);
  unit.walkedAt = sim.clock.now;
  velocity.x = course.dx * speed;
  velocity.y = course.dy * speed;
  if (!unit.walking) wakePursuers(sim, unit);
  unit.walking = true;
  face(context, unit, velocity);
  setVelocity(context, unit, velocity);

  let seconds = course.length / speed;
  // The target may turn toward it, so the strides shorten as they close.
  if (goal.unit)
    seconds = Math.min(seconds, Math.max(left / (speed + goal.unit.stats.movementSpeed), SHORTEST_STRIDE));
  if (!goal.destination && entersRange(sim, goal)) seconds = Math.min(seconds, approach.t);
  sim.agenda.setNoLaterThan(
    unit.decideTimer,
    sim.clock.now + Math.max(seconds, RANGE_TOLERANCE / speed, 1e-8),
  );
  return true;
}

function stand(context: Context, unit: Unit, stillBound: boolean): boolean {
  const { agenda, clock } = context.sim;
  halt(context, unit);
  agenda.setNoLaterThan(unit.decideTimer, clock.now + STRIDE);
  return stillBound;
}

/** The longer it has been hemmed in, the less often it looks. */
function waitForGap(context: Context, unit: Unit): true {
  const { agenda, clock } = context.sim;
  const wait = Math.min(Math.max((clock.now - unit.walkedAt) / 2, STRIDE), LONGEST_WAIT);
  halt(context, unit);
  agenda.setNoLaterThan(unit.decideTimer, clock.now + wait);
  return true;
}

/** Points `course` at the goal if the way is clear, else along a route. False at the end of a blocked one. */
function chooseWaypoint(context: Context, unit: Unit, goal: Goal): boolean {
  course.x = own.x;
  course.y = own.y;
  course.body = sweep.body = unit.body;
  course.ignore = sweep.ignore = goal.unit ? goal.unit.body : CLEAR;
  const waypoint =
    context.terrain.isEmpty || isInSight(context, goal) ? goal : nextOnRoute(context, unit, goal);
  if (waypoint === goal) unit.route = undefined;
  if (!waypoint) return false;
  course.isLast = waypoint === goal || unit.route!.waypoints.length === 1;
  course.distance = lengthOf(waypoint.x - own.x, waypoint.y - own.y);
  course.dx = (waypoint.x - own.x) / course.distance;
  course.dy = (waypoint.y - own.y) / course.distance;
  return true;
}

/** Whether a straight walk comes within range before it meets anything immovable. */
function isInSight({ terrain }: Context, goal: Goal): boolean {
  if (terrain.cast(sweepTo(goal)) === CLEAR) return true;
  if (goal.destination) return false;
  const free = sweep.t;
  return castRay(sweep, zoneAround(goal)) && sweep.t < free;
}

function nextOnRoute({ sim, terrain }: Context, unit: Unit, goal: Goal): Vector | undefined {
  const { route } = unit;
  const holds =
    route?.version === sim.terrainVersion &&
    lengthOf(route.goalX - goal.x, route.goalY - goal.y) <= ROUTE_SLACK;
  if (holds) {
    const { waypoints } = route;
    const isOpen = (fromEnd: number): boolean => terrain.cast(sweepTo(waypoints.at(-fromEnd)!)) === CLEAR;
    while (waypoints.length > 1 && isOpen(2)) {
      waypoints.pop();
      unit.closest = Infinity;
    }
    if (waypoints.length === 0 || (waypoints.length === 1 && isAt(waypoints[0]))) return undefined;
    if (!isAt(waypoints.at(-1)!) && isOpen(1)) return waypoints.at(-1);
  }
  const waypoints = planRoute(terrain, sweepTo(goal));
  while (waypoints.length > 0 && isAt(waypoints.at(-1)!)) waypoints.pop();
  unit.route = { goalX: goal.x, goalY: goal.y, version: sim.terrainVersion, waypoints };
  return waypoints.at(-1);
}

/** Near enough that the push back out of a wall does not count as leaving. */
function isAt(point: Vector): boolean {
  return lengthOf(point.x - own.x, point.y - own.y) < 0.5;
}

function sweepTo(point: Vector): Sweep {
  sweep.x = own.x;
  sweep.y = own.y;
  sweep.dx = point.x - own.x;
  sweep.dy = point.y - own.y;
  return sweep;
}

/** Whether the walker comes within range if both keep their course. If so, `approach.t` is how soon. */
function entersRange({ columns }: Simulation, goal: Goal): boolean {
  approach.x = own.x;
  approach.y = own.y;
  approach.dx = velocity.x - (goal.unit ? columns.velocityX[goal.unit.body] : 0);
  approach.dy = velocity.y - (goal.unit ? columns.velocityY[goal.unit.body] : 0);
  return castRay(approach, zoneAround(goal));
}

/** Where the walker's centre is in range of the goal. */
function zoneAround(goal: Goal): RoundedBox {
  zone.x = goal.x;
  zone.y = goal.y;
  zone.halfWidth = goal.halfWidth + own.halfWidth;
  zone.halfHeight = goal.halfHeight + own.halfHeight;
  zone.radius = goal.radius + own.radius + goal.range;
  return zone;
}
