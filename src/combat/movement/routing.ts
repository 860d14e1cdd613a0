import { castRay, type RoundedBox, type Vector } from '../../collision/index.js';
import type { Context } from '../context.js';
import type { Ground } from '../space/ground.js';
import { lengthOf } from '../space/shapes.js';
import type { Route, Unit } from '../state/entities.js';
import type { Course } from './course.js';
import type { Goal } from './goal.js';
import { findRoute, isAt, slackOf } from './planning.js';

// Which point a walker heads for next.

/** It has to wait for a plan, and has nowhere to go meanwhile. */
export const WAITING = 'waiting';
/** It walks on as it was for a `MOMENT`, and then plans. */
export const PUT_OFF = 'put off';
const MOMENT = 1e-6;

/** The goal if the way is clear, else a corner of a route. Undefined at the end of one that stops short. */
export function nextWaypoint(
  context: Context,
  course: Course,
  goal: Goal,
): Vector | typeof WAITING | typeof PUT_OFF | undefined {
  const { ground } = context;
  const { walker } = course;
  const route = walker.route && stillHolds(ground, walker.route, course, goal) ? walker.route : undefined;
  if (route?.isDetour) {
    const { waypoints } = route;
    if (waypoints.length > 0 && isAt(course, waypoints.at(-1)!)) waypoints.pop();
    if (waypoints.length > 0 && ground.isOpen(course, waypoints.at(-1)!, goal.unit)) return waypoints.at(-1);
  }
  if (!ground.stopsWalkers || isInSight(context, course, goal)) {
    walker.route = undefined;
    return goal;
  }

  if (route && !route.isDetour) {
    const next = follow(ground, course, route);
    // A route that reaches its goal ends where the goal was, and that may have moved on.
    if (next || (route.waypoints.length === 0 && !route.reaches)) return next;
  }
  if (putOff(context, walker)) return PUT_OFF;
  const planned = findRoute(context, course, goal);
  if (!planned) return meanwhile(context, course, goal);
  // One that is jostled on and off its route must not take each new plan for progress.
  if (walker.route ? !route : goal.unit) walker.closest = Infinity;
  walker.route = planned;
  if (route?.isShort || walker.isThwarted) walker.arrivedAt = undefined;
  return planned.waypoints.at(-1);
}

/** Sets `course.left` to how far it is to the end of the route. */
export function measureRoute(course: Course, { waypoints }: Route): void {
  course.left = 0;
  for (let index = 1; index < waypoints.length; index++) {
    course.left += lengthOf(
      waypoints[index - 1].x - waypoints[index].x,
      waypoints[index - 1].y - waypoints[index].y,
    );
  }
  const next = waypoints.at(-1);
  if (next) course.left += lengthOf(next.x - course.x, next.y - course.y);
}

/** Drops the corners that are behind, and returns the next. Undefined at the end, or if it has been pushed out of sight. */
function follow(ground: Ground, course: Course, { waypoints }: Route): Vector | undefined {
  let isOpen = false;
  while (waypoints.length > 1 && ground.isOpen(course, waypoints.at(-2)!, course.target)) {
    waypoints.pop();
    isOpen = true;
  }
  if (waypoints.length === 1 && isAt(course, waypoints[0])) waypoints.pop();
  const next = waypoints.at(-1);
  if (!next || (next.x === course.x && next.y === course.y)) return undefined;
  return isOpen || ground.isOpen(course, next, course.target) ? next : undefined;
}

/** One that is given order upon order plans once the step has begun, and so only for the last of them. */
function putOff({ sim: { agenda, clock } }: Context, walker: Unit): boolean {
  const hasJustSetOff = walker.walking && clock.now - walker.walkedAt < 1 / clock.tickRate + MOMENT;
  if (walker.route || !hasJustSetOff || clock.now > clock.tickStart) return false;
  agenda.setNoLaterThan(walker.decideTimer, clock.now + MOMENT);
  return true;
}

/** With this tick's planning spent, it keeps to its old route or else sets off straight, and asks again next tick. */
function meanwhile({ sim, ground }: Context, course: Course, goal: Goal): Vector | typeof WAITING {
  const { route, decideTimer } = course.walker;
  sim.agenda.setNoLaterThan(decideTimer, sim.clock.tickEnd + MOMENT);
  const next = route && follow(ground, course, route);
  if (next) return next;
  const move = { x: goal.x - course.x, y: goal.y - course.y };
  const free = ground.sweep(course, move, goal.unit);
  const end = { x: course.x + move.x * free, y: course.y + move.y * free };
  return route || isAt(course, end) ? WAITING : end;
}

function stillHolds(ground: Ground, route: Route, own: RoundedBox, goal: Goal): boolean {
  return (
    route.version === ground.version &&
    lengthOf(route.goalX - goal.x, route.goalY - goal.y) <= slackOf(own, goal)
  );
}

/** Whether a straight walk comes within range before it meets anything immovable. */
function isInSight({ ground, scratch }: Context, course: Course, goal: Goal): boolean {
  if (ground.isOpen(course, goal, goal.unit)) return true;
  if (goal.destination || goal.isCovered) return false;
  const { approach } = scratch;
  approach.x = course.x;
  approach.y = course.y;
  approach.dx = goal.x - course.x;
  approach.dy = goal.y - course.y;
  return castRay(approach, goal.zoneFor(course)) && approach.t <= ground.hit.t;
}
