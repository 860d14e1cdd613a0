import { castRay, type Vector } from '../../collision/index.js';
import { cutBackswing } from '../actions/action.js';
import type { Context } from '../context.js';
import { lengthOf, RANGE_TOLERANCE, readBody } from '../space/shapes.js';
import type { Unit } from '../state/entities.js';
import { paceOver } from '../units/outliers.js';
import { wakePursuers } from '../units/wake.js';
import type { Course } from './course.js';
import { isCrowdedOut } from './gathering.js';
import { giveWay, sendAhead, settleRightOfWay } from './giving-way.js';
import type { Goal } from './goal.js';
import { face, halt, setVelocity } from './motion.js';
import { takeDetour } from './planning.js';
import { measureRoute, nextWaypoint, PUT_OFF, WAITING } from './routing.js';

/** A walker keeps one velocity for up to this many seconds, whatever the tick rate. */
export const STRIDE = 0.1;
const SHORTEST_STRIDE = 1 / 60;
/** Having come no nearer for this long, a walker tries something else: a detour, or pushing through for half as long. */
const PATIENCE = 1.5;
/** A slow walker waits until it has had time to go this far. */
const PATIENCE_DISTANCE = 300;
/** Of its patience: how long it tries to get past a friend who comes the other way, or further into a gathering. */
const BRIEFLY = 0.25;
const LONGEST_WAIT = 0.5;
const NEAR_A_WALL = 128;
/** The nearest place to an unreachable goal is not worth a struggle over the last of the way. */
const NEAR_ENOUGH = 100;

/** `unreachable`: it is as near as it can get, and that is not near enough. */
export type Progress = 'bound' | 'arrived' | 'unreachable';

/** Sets the unit walking, and its timer for when to think again. */
export function walk(context: Context, unit: Unit, goal: Goal): Progress {
  const { sim, avoidance } = context;
  const { now } = sim.clock;
  const course = readBody(sim, unit.body, context.scratch.course);
  course.walker = unit;
  course.target = goal.unit;
  measureWay(course, goal);
  if (course.left <= RANGE_TOLERANCE && !goal.isCovered) return stand(context, unit, 'arrived');
  if (unit.kind.stats.movementSpeed === 0 && goal.destination) return stand(context, unit, 'unreachable');
  if (unit.rooted || unit.stats.movementSpeed === 0) return stand(context, unit, 'bound');
  if (unit.retreat && retreat(context, course)) return 'bound';
  const waypoint = nextWaypoint(context, course, goal);
  if (waypoint === PUT_OFF) return 'bound';
  if (waypoint === WAITING) return stand(context, unit, 'bound');
  if (!waypoint) return stop(context, unit, goal);
  if (waypoint === goal && goal.isCovered && goal.measureFrom(course).gap <= RANGE_TOLERANCE)
    return stand(context, unit, 'unreachable');

  setCourse(course, goal, waypoint);
  avoidance.lookAhead(course);
  if (unit.route && waypoint !== goal) measureRoute(course, unit.route);
  const toGo = course.left;
  if (toGo < unit.closest - 1) {
    // Until its route is planned, it does not know how far it has to go.
    if (unit.route || waypoint === goal) unit.closest = toGo;
    else unit.closest = Infinity;
    unit.closestAt = now;
  }
  const patience = Math.max(PATIENCE, PATIENCE_DISTANCE / unit.stats.movementSpeed);
  const heldUp = now > unit.closestAt + patience * BRIEFLY;
  const stalled = now > unit.closestAt + patience;
  const gathers = goal.destination !== undefined || unit.route?.isShort === true;
  if (gathers && isCrowdedOut(context, course, goal, heldUp)) return stop(context, unit, goal);
  if (stalled && unit.route?.isShort && toGo < NEAR_ENOUGH) return stop(context, unit, goal);

  const steers = now >= unit.pushesUntil && !unit.route?.isDetour;
  const hemmedIn = steers && !avoidance.steer(course);
  const isWedged = steers ? avoidance.isBesideAWall : stalled;
  if (gathers && hemmedIn && isCrowdedOut(context, course, goal, true)) return stop(context, unit, goal);
  const friend = isWedged ? avoidance.oncomingFriend(course) : undefined;
  if (friend && heldUp) settleRightOfWay(context, course, friend);
  if (stalled) unit.closestAt = now;
  if (stalled && !friend && tryDetour(context, course, goal)) return walk(context, unit, goal);
  // Pushing has failed, so they are jammed against something.
  if (stalled && !friend && unit.pushesUntil > now - patience)
    for (const idler of avoidance.idleFriends(course)) sendAhead(context, course, idler);

  // A gap will open in a crush, and pushing only makes it worse. Among a few who stand, one may never open.
  // A friend who is giving way may be unable to, until this one has squeezed past.
  const pushes = goal.patient
    ? hemmedIn && !avoidance.isInACrush && now > unit.walkedAt + patience
    : stalled && (!friend || friend.retreat !== undefined);
  if (pushes) unit.pushesUntil = now + patience / 2;
  else if (hemmedIn && goal.patient && !friend) return waitForGap(context, unit);
  stride(context, course, goal);
  return 'bound';
}

/** For a unit with nowhere to go: it stands, unless it is making room for a friend. */
export function linger(context: Context, unit: Unit): void {
  if (!unit.retreat) return halt(context, unit);
  const course = readBody(context.sim, unit.body, context.scratch.course);
  course.walker = unit;
  course.target = undefined;
  if (unit.rooted || unit.stats.movementSpeed === 0) unit.retreat = undefined;
  if (!unit.retreat || !retreat(context, course)) halt(context, unit);
}

function measureWay(course: Course, goal: Goal): void {
  if (goal.destination) course.left = lengthOf(goal.x - course.x, goal.y - course.y);
  else course.left = goal.measureFrom(course).gap - goal.range;
}

function setCourse(course: Course, goal: Goal, waypoint: Vector): void {
  const { route, stats } = course.walker;
  course.isLast = waypoint === goal || (route?.waypoints.length === 1 && route.waypoints[0] === waypoint);
  course.distance = lengthOf(waypoint.x - course.x, waypoint.y - course.y);
  course.dx = (waypoint.x - course.x) / course.distance;
  course.dy = (waypoint.y - course.y) / course.distance;
  course.length = Math.min(stats.movementSpeed * STRIDE, course.distance);
}

/** False once it no longer has to give way. */
function retreat(context: Context, course: Course): boolean {
  const { avoidance } = context;
  const unit = course.walker;
  unit.closest = Infinity;
  if (!giveWay(context, course, unit.retreat!)) {
    unit.retreat = undefined;
    return false;
  }
  if (course.length === 0) return stand(context, unit, 'bound') === 'bound';
  course.length = Math.min(course.length, unit.stats.movementSpeed * STRIDE);
  avoidance.lookAhead(course);
  const friend = avoidance.oncomingFriend(course);
  if (friend && friend !== unit.retreat!.leader) settleRightOfWay(context, course, friend);
  stride(context, course, undefined);
  return true;
}

/** In the open, pushing always works. Near a wall, those pushed may be jammed against it, or hold their ground. */
function tryDetour(context: Context, course: Course, goal: Goal): boolean {
  const { sim, ground, avoidance } = context;
  const unit = course.walker;
  if (sim.clock.now < unit.nextDetour || !ground.isWithin(course, NEAR_A_WALL)) return false;
  const standing = avoidance.standingNearby(course);
  // Long enough for pushing to have its turn, should this detour come to nothing.
  unit.nextDetour = sim.clock.now + 3 * PATIENCE;
  return standing.length > 0 && takeDetour(context, course, goal, standing);
}

function stride(context: Context, course: Course, goal: Goal | undefined): void {
  const { sim } = context;
  const { velocity, approach } = context.scratch;
  const unit = course.walker;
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
  if (goal?.unit) {
    // The target may turn toward it, so the strides shorten as they close.
    const soonest = (goal.measureFrom(course).gap - goal.range) / (speed + goal.unit.stats.movementSpeed);
    seconds = Math.min(seconds, Math.max(soonest, goal.isCovered ? STRIDE / 2 : SHORTEST_STRIDE));
  }
  if (goal && !goal.destination && !goal.isCovered && entersRange(context, course, goal))
    seconds = Math.min(seconds, approach.t);
  sim.agenda.due = sim.clock.now + Math.max(seconds, RANGE_TOLERANCE / speed, 1e-8);
  sim.agenda.setByDue(unit.decideTimer);
}

/** At the end of its route, or of the crowd there. It stays until the goal or the ground changes. */
function stop(context: Context, unit: Unit, goal: Goal): Progress {
  const { route } = unit;
  if (route) route.waypoints.length = 0;
  if (route?.isShort) unit.arrivedAt ??= goal.destination ?? { x: route.goalX, y: route.goalY };
  return stand(context, unit, route?.isShort ? 'unreachable' : 'arrived');
}

function stand(context: Context, unit: Unit, progress: Progress): Progress {
  const { agenda, clock } = context.sim;
  halt(context, unit);
  agenda.due = clock.now + STRIDE;
  agenda.setByDue(unit.decideTimer);
  return progress;
}

/** The longer it has been hemmed in, the less often it looks. */
function waitForGap(context: Context, unit: Unit): Progress {
  const { agenda, clock } = context.sim;
  const wait = Math.min(Math.max((clock.now - unit.walkedAt) / 2, STRIDE), LONGEST_WAIT);
  halt(context, unit);
  agenda.due = clock.now + wait;
  agenda.setByDue(unit.decideTimer);
  return 'bound';
}

/** Whether the walker comes within range if both keep their course. If so, `scratch.approach.t` is how soon. */
function entersRange({ sim: { columns }, scratch }: Context, course: Course, goal: Goal): boolean {
  const { velocity, approach } = scratch;
  approach.x = course.x;
  approach.y = course.y;
  approach.dx = velocity.x - (goal.unit ? columns.velocityX[goal.unit.body] : 0);
  approach.dy = velocity.y - (goal.unit ? columns.velocityY[goal.unit.body] : 0);
  return castRay(approach, goal.zoneFor(course));
}
