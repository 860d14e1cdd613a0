import { RoundedBox, type Vector } from '../../collision/index.js';
import type { Context } from '../context.js';
import { isExposed } from '../space/cover.js';
import type { Ground, Way } from '../space/ground.js';
import { gapBetween, lengthOf, RANGE_TOLERANCE, readBody } from '../space/shapes.js';
import type { Route, Unit } from '../state/entities.js';
import type { Course } from './course.js';
import type { Goal } from './goal.js';

// Plans routes, within a budget for each tick. That is a count of work and not a time, so a fight stays deterministic.

/** No plan is begun once those of this tick have taken this much. */
const WORK_A_TICK = 8000;
/** What any plan is taken to cost besides its search. */
const WORK_A_PLAN = 100;
/** A detour maps its surroundings anew. */
const WORK_A_DETOUR = WORK_A_TICK;
/** A goal may move this far, or by this share of its distance, before the route to it is planned again. */
const LEAST_SLACK = 32;
const SLACK_SHARE = 0.15;
/** A walker takes up another's route if that began within this share of its length. */
const SHARING_REACH = 0.1;
const MOST_SHARED = 32;
/** It has to see one of this many of that route's corners. */
const FIRST_CORNERS = 3;

export function slackOf(own: Vector, goal: Goal): number {
  return goal.unit ? Math.max(LEAST_SLACK, SLACK_SHARE * lengthOf(goal.x - own.x, goal.y - own.y)) : 0;
}

/** Near enough that the push back out of a wall does not count as leaving. */
export function isAt(own: Vector, point: Vector): boolean {
  return lengthOf(point.x - own.x, point.y - own.y) < 0.5;
}

/** Undefined if this tick has no planning left. */
export function findRoute(context: Context, course: Course, goal: Goal): Route | undefined {
  const { sim, ground } = context;
  const { isPredicted } = course.walker;
  const shared = isPredicted ? undefined : shareRoute(context, course, goal);
  if (shared || (sim.planningDone >= WORK_A_TICK && !isPredicted)) return shared;
  const way = ground.plan(course, goal);
  sim.planningDone += WORK_A_PLAN + way.work;
  const route = routeAlong(context, course, goal, way, false);
  const length = way.corners.reduce(
    (sum, corner, index) => sum + distance(corner, way.corners[index - 1] ?? course),
    0,
  );
  if (sim.recentRoutes.length === MOST_SHARED) sim.recentRoutes.shift();
  sim.recentRoutes.push(
    Object.freeze({
      kind: course.walker.kind,
      team: course.walker.team,
      x: course.x,
      y: course.y,
      length,
      goalX: goal.x,
      goalY: goal.y,
      version: ground.version,
      way,
    }),
  );
  return route;
}

/** For a walker that is wedged: plans a way round `standing` as if they could not be pushed. False if there is none. */
export function takeDetour(context: Context, course: Course, goal: Goal, standing: readonly Unit[]): boolean {
  const { sim } = context;
  if (sim.planningDone >= WORK_A_TICK) return false;
  sim.planningDone += WORK_A_DETOUR;
  const crowded = context.ground.clone();
  for (const unit of standing) crowded.fix(unit, readBody(sim, unit.body, new RoundedBox()));
  const route = routeAlong(context, course, goal, crowded.plan(course, goal), true);
  if (route.isShort || route.waypoints.length === 0) return false;
  course.walker.route = route;
  course.walker.closest = Infinity;
  return true;
}

/** Whether a walker that stood at `place` would have what it wants of the goal. */
export function serves(context: Context, own: RoundedBox, place: Vector, goal: Goal): boolean {
  const { there } = context.scratch;
  there.x = place.x;
  there.y = place.y;
  there.halfWidth = own.halfWidth;
  there.halfHeight = own.halfHeight;
  there.radius = own.radius;
  // A destination that is too near a wall to stand on is reached by covering it.
  if (gapBetween(there, goal) > (goal.destination ? 0.5 : goal.range + RANGE_TOLERANCE)) return false;
  return !goal.unit || isExposed(context, goal.unit, there);
}

function shareRoute(context: Context, course: Course, goal: Goal): Route | undefined {
  const { sim, ground } = context;
  const slack = slackOf(course, goal) / 2;
  for (let index = sim.recentRoutes.length - 1; index >= 0; index--) {
    const recent = sim.recentRoutes[index];
    if (recent.kind !== course.walker.kind || recent.version !== ground.version) continue;
    // Or the way that a unit takes would tell of enemies that it does not see.
    if (sim.settings.fog && recent.team !== course.walker.team) continue;
    if (lengthOf(recent.goalX - goal.x, recent.goalY - goal.y) > slack) continue;
    if (distance(recent, course) > SHARING_REACH * recent.length) continue;
    const { corners } = recent.way;
    const joinsAt = findJoin(ground, course, corners);
    if (joinsAt < 0 || (joinsAt === corners.length - 1 && recent.way.reaches)) continue;
    return routeAlong(context, course, goal, { ...recent.way, corners: corners.slice(joinsAt) }, false);
  }
  return undefined;
}

/** The corner at which a walker joins a route near its start, or -1. One that is already past a corner does not go back. */
function findJoin(ground: Ground, course: Course, corners: readonly Vector[]): number {
  let index = corners.slice(0, FIRST_CORNERS).findLastIndex((corner) => ground.isOpen(course, corner));
  if (index < FIRST_CORNERS - 1) return index;
  while (index + 1 < corners.length && ground.isOpen(course, corners[index + 1])) index++;
  return index;
}

function routeAlong(
  context: Context,
  course: Course,
  goal: Goal,
  { corners, reaches }: Way,
  isDetour: boolean,
): Route {
  const waypoints = corners.toReversed();
  const isShort = !reaches && !serves(context, course, waypoints[0] ?? course, goal);
  while (waypoints.length > 0 && distance(course, waypoints.at(-1)!) < (waypoints.length > 1 ? 1e-9 : 0.5))
    waypoints.pop();
  return {
    goalX: goal.x,
    goalY: goal.y,
    version: context.ground.version,
    reaches,
    isShort,
    isDetour,
    waypoints,
  };
}

function distance(a: Vector, b: Vector): number {
  return lengthOf(a.x - b.x, a.y - b.y);
}
