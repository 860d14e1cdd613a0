import type { Vector } from '../../collision/index.js';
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

/** Call it after `lookAhead`. One that `givesUp` settles for any place beside those who have arrived. */
export function isCrowdedOut(context: Context, course: Course, goal: Goal, givesUp: boolean): boolean {
  const { avoidance } = context;
  if (goal.destination && course.isLast && avoidance.touchesOneOnTheSpot(course)) return true;
  if (!avoidance.touchesOne(hasArrived, goal)) return false;
  return givesUp || isFull(context, course, goal, course.walker.route?.waypoints.at(0) ?? goal);
}

function hasArrived({ walking, arrivedAt }: Unit, goal: Goal): boolean {
  if (walking || !arrivedAt) return false;
  const { destination } = goal;
  return destination
    ? arrivedAt.x === destination.x && arrivedAt.y === destination.y
    : lengthOf(arrivedAt.x - goal.x, arrivedAt.y - goal.y) < SAME_SPOT;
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
