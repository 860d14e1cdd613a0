import { castRay, type Vector } from '../../collision/index.js';
import { cutBackswing } from '../actions/action.js';
import type { Context } from '../context.js';
import { gapBetween, lengthOf, RANGE_TOLERANCE, readBody } from '../space/shapes.js';
import { CLEAR } from '../space/terrain.js';
import type { Unit } from '../state/entities.js';
import { paceOver } from '../units/outliers.js';
import { wakePursuers } from '../units/wake.js';
import type { Goal } from './goal.js';
import { face, halt, setVelocity } from './motion.js';
import { lengthLeft, nextWaypoint, takeDetour } from './routing.js';

/** A walker keeps one velocity for up to this many seconds, whatever the tick rate. */
export const STRIDE = 0.1;
const SHORTEST_STRIDE = 1 / 60;
/** Having come no nearer for this long, a walker tries something else: a detour, or pushing through for half as long. */
const PATIENCE = 1.5;
/** A slow walker waits until it has had time to go this far. */
const PATIENCE_DISTANCE = 300;
const LONGEST_WAIT = 0.5;
const NEAR_A_WALL = 128;

/** Sets the unit walking, and its timer for when to think again. False if it is as near as it can get. */
export function walk(context: Context, unit: Unit, goal: Goal): boolean {
  const { sim, avoidance } = context;
  const { walker: own, course } = context.scratch;
  const { now } = sim.clock;
  readBody(sim, unit.body, own);
  const left = goal.destination
    ? lengthOf(goal.x - own.x, goal.y - own.y)
    : gapBetween(own, goal) - goal.range;
  if (left <= RANGE_TOLERANCE) return stand(context, unit, false);
  if (unit.rooted || unit.stats.movementSpeed === 0) return stand(context, unit, true);
  const waypoint = nextWaypoint(context, unit, own, goal);
  if (!waypoint) return stand(context, unit, false);

  setCourse(context, unit, goal, waypoint);
  avoidance.lookAhead(course);
  if (goal.destination && avoidance.isCrowdedOut(course, goal.destination))
    return stand(context, unit, false);
  const toGo = unit.route && waypoint !== goal ? lengthLeft(unit.route, own) : left;
  if (toGo < unit.closest - 1) {
    unit.closest = toGo;
    unit.closestAt = now;
  }
  const patience = Math.max(PATIENCE, PATIENCE_DISTANCE / unit.stats.movementSpeed);
  const stalled = now > unit.closestAt + patience;
  const steers = now >= unit.pushesUntil && !unit.route?.isDetour;
  const cornerTaken = steers && avoidance.isCornerTaken(course);
  const hemmedIn = steers && !avoidance.steer(unit, course);
  if (stalled) unit.closestAt = now;
  if ((stalled || (!goal.patient && (cornerTaken || hemmedIn))) && tryDetour(context, unit, goal)) {
    return walk(context, unit, goal);
  }
  // A gap will open in a crush, and pushing only makes it worse. Among a few who stand, one may never open.
  const pushes = goal.patient ? hemmedIn && !avoidance.isInACrush && now > unit.walkedAt + patience : stalled;
  if (pushes) unit.pushesUntil = now + patience / 2;
  else if (hemmedIn && goal.patient) return waitForGap(context, unit);
  stride(context, unit, goal);
  return true;
}

function setCourse({ scratch }: Context, unit: Unit, goal: Goal, waypoint: Vector): void {
  const { walker: own, course } = scratch;
  course.x = own.x;
  course.y = own.y;
  course.body = unit.body;
  course.ignore = goal.unit ? goal.unit.body : CLEAR;
  course.isLast = waypoint === goal || unit.route!.waypoints.length === 1;
  course.distance = lengthOf(waypoint.x - own.x, waypoint.y - own.y);
  course.dx = (waypoint.x - own.x) / course.distance;
  course.dy = (waypoint.y - own.y) / course.distance;
  course.length = Math.min(unit.stats.movementSpeed * STRIDE, course.distance);
}

/** In the open, pushing always works. Near a wall, those pushed may be jammed against it. */
function tryDetour(context: Context, unit: Unit, goal: Goal): boolean {
  const { now } = context.sim.clock;
  const { walker: own, course } = context.scratch;
  if (now < unit.nextDetour || !context.terrain.isNear(own, unit.kind.extent + NEAR_A_WALL)) return false;
  unit.nextDetour = now + PATIENCE / 2;
  const standing = context.avoidance.standingNearby(course);
  return standing.length > 0 && takeDetour(context, unit, own, goal, standing);
}

function stride(context: Context, unit: Unit, goal: Goal): void {
  const { sim } = context;
  const { walker: own, course, velocity, approach } = context.scratch;
  const speed = paceOver(unit, course.length);
  cutBackswing(context, unit);
  if (!unit.walking) wakePursuers(sim, unit);
  unit.walking = true;
  unit.walkedAt = sim.clock.now;
  velocity.x = course.dx * speed;
  velocity.y = course.dy * speed;
  face(context, unit, velocity);
  setVelocity(context, unit, velocity);

  let seconds = course.length / speed;
  if (goal.unit) {
    // The target may turn toward it, so the strides shorten as they close.
    const soonest = (gapBetween(own, goal) - goal.range) / (speed + goal.unit.stats.movementSpeed);
    seconds = Math.min(seconds, Math.max(soonest, SHORTEST_STRIDE));
  }
  if (!goal.destination && entersRange(context, goal)) seconds = Math.min(seconds, approach.t);
  sim.agenda.setNoLaterThan(
    unit.decideTimer,
    sim.clock.now + Math.max(seconds, RANGE_TOLERANCE / speed, 1e-8),
  );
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

/** Whether the walker comes within range if both keep their course. If so, `approach.t` is how soon. */
function entersRange({ sim: { columns }, scratch }: Context, goal: Goal): boolean {
  const { walker: own, velocity, approach } = scratch;
  approach.x = own.x;
  approach.y = own.y;
  approach.dx = velocity.x - (goal.unit ? columns.velocityX[goal.unit.body] : 0);
  approach.dy = velocity.y - (goal.unit ? columns.velocityY[goal.unit.body] : 0);
  return castRay(approach, goal.zoneFor(own));
}
