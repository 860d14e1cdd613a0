import type { Vector } from '../../collision/index.js';
import { girthOf } from '../../terrain/index.js';
import type { Context } from '../context.js';
import { centreX, centreY, lengthOf } from '../space/shapes.js';
import type { Unit } from '../state/entities.js';
import type { Course } from './course.js';
import type { Goal } from './goal.js';

// When a walker is as near a spot as the others who were sent there let it come.

/** Of the circle between the spot and the walker: once this much is taken, there is no better place. */
const FULL = 0.5;
/** Those who cannot reach a unit gather where it was for each of them, which differs by this much. */
const SAME_SPOT = 64;

/** In its own radii: how far one that has found no gap presses in. Without that, a gathering grows like a snowflake. */
const SQUEEZE = 4;
const ALMOST_THERE = 4;

/** Call it after `lookAhead`. One that `givesUp` looking for a gap presses in where it is, and stops. */
export function isCrowdedOut(context: Context, course: Course, goal: Goal, givesUp: boolean): boolean {
  const { avoidance } = context;
  if (goal.destination && course.isLast && avoidance.touchesOneOnTheSpot(course)) return true;
  // Several who reach a spot together hold each other off it, so one of them has to be the first to stop.
  const isAlmostThere = givesUp && course.isLast && course.distance < ALMOST_THERE * girthOf(course);
  if (isAlmostThere && avoidance.touchesOne(isRival, goal)) return true;
  if (!avoidance.touchesOne(hasArrived, goal)) return false;
  const { walker } = course;
  if (isFull(context, course, goal, walker.route?.waypoints.at(0) ?? goal)) return true;
  if (walker.hasSqueezedIn) return context.sim.clock.now >= walker.pushesUntil;
  if (!givesUp) return false;
  walker.hasSqueezedIn = true;
  walker.pushesUntil = context.sim.clock.now + (SQUEEZE * girthOf(course)) / walker.stats.movementSpeed;
  return false;
}

function hasArrived({ walking, arrivedAt }: Unit, goal: Goal): boolean {
  if (walking || !arrivedAt) return false;
  const { destination } = goal;
  return destination
    ? arrivedAt.x === destination.x && arrivedAt.y === destination.y
    : lengthOf(arrivedAt.x - goal.x, arrivedAt.y - goal.y) < SAME_SPOT;
}

function isRival({ order, walking }: Unit, goal: Goal): boolean {
  const spot = order && 'position' in order ? order.position : undefined;
  return walking && spot !== undefined && lengthOf(spot.x - goal.x, spot.y - goal.y) < SAME_SPOT;
}

function isFull({ sim, proximity }: Context, course: Course, goal: Goal, spot: Vector): boolean {
  const radius = lengthOf(spot.x - course.x, spot.y - course.y);
  const { count, bodies } = proximity.search(spot, radius);
  let taken = 0;
  for (let index = 0; index < count; index++) {
    const unit = sim.unitAt[bodies[index]];
    const distance = lengthOf(centreX(sim, unit.body) - spot.x, centreY(sim, unit.body) - spot.y);
    // In whole sixteenths, so that the order of the sum cannot matter.
    if (distance <= radius && hasArrived(unit, goal)) taken += Math.ceil(16 * areaOf(unit)) / 16;
  }
  return taken >= FULL * Math.PI * radius * radius;
}

function areaOf({ kind }: Unit): number {
  const { halfWidth, halfHeight, radius } = kind.body;
  return 4 * (halfWidth + radius) * (halfHeight + radius) - (4 - Math.PI) * radius * radius;
}
