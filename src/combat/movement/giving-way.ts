import type { Vector } from '../../collision/index.js';
import { girthOf } from '../../terrain/index.js';
import type { Context } from '../context.js';
import { centreX, centreY, lengthOf, readBody } from '../space/shapes.js';
import type { Retreat, Unit } from '../state/entities.js';
import type { Course } from './course.js';

// Where two friends cannot pass, one backs along the other's way until there is room, and stands aside there.

/** Seconds for which a unit waits, aside, for one that has stopped coming. */
const LONGEST_WAIT = 1.5;
const ROOM_TO_SPARE = 2;

/** For a walker that `friend` has brought to a stand: settles which of the two gives way. */
export function settleRightOfWay(context: Context, course: Course, friend: Unit): void {
  if (!friend.retreat && precedenceOf(friend) >= precedenceOf(course.walker))
    sendAhead(context, course, friend);
}

/** Has `friend` give way to the walker. */
export function sendAhead({ sim }: Context, course: Course, friend: Unit): void {
  const { walker } = course;
  const ahead = { x: course.x + course.dx * course.distance, y: course.y + course.dy * course.distance };
  const corners = (walker.retreat?.corners ?? walker.route?.waypoints ?? [ahead]).slice();
  const leader = walker.retreat?.leader ?? walker;
  friend.retreat = {
    leader,
    corners,
    dx: course.dx,
    dy: course.dy,
    aside: undefined,
    until: 0,
    closest: Infinity,
  };
  sim.agenda.setNoLaterThan(friend.decideTimer, sim.clock.now);
}

/** Sets the course of a unit that is giving way, with no length if it is to stand. False once that is over. */
export function giveWay(context: Context, course: Course, retreat: Retreat): boolean {
  const { sim, ground } = context;
  const { leader, corners } = retreat;
  const toLeader = { x: centreX(sim, leader.body) - course.x, y: centreY(sim, leader.body) - course.y };
  const distance = lengthOf(toLeader.x, toLeader.y);
  if (distance < retreat.closest - 1 || !retreat.aside) {
    retreat.closest = distance;
    retreat.until = sim.clock.now + LONGEST_WAIT;
  }
  const hasPassed =
    retreat.aside !== undefined &&
    toLeader.x * retreat.dx + toLeader.y * retreat.dy > 0 &&
    distance < 3 * abreast(course, leader);
  if (hasPassed || !leader.order || leader.retreat || leader.arrivedAt || sim.clock.now > retreat.until)
    return false;

  retreat.aside ??= findRoom(context, course, retreat);
  if (retreat.aside) return headFor(context, course, retreat.aside);
  const girth = girthOf(course);
  while (corners.length > 1 && ground.isOpen(course, corners.at(-2)!)) corners.pop();
  if (
    corners.length === 1 &&
    (corners[0].x - course.x) * retreat.dx + (corners[0].y - course.y) * retreat.dy < girth &&
    lengthOf(corners[0].x - course.x, corners[0].y - course.y) < 4 * girth
  )
    corners.pop();
  const next = corners.at(-1) ?? { x: course.x + retreat.dx * girth, y: course.y + retreat.dy * girth };
  const toNext = { x: next.x - course.x, y: next.y - course.y };
  const distanceToNext = lengthOf(toNext.x, toNext.y);
  const turnsBack = toNext.x * retreat.dx + toNext.y * retreat.dy < -distanceToNext / 2;
  const runsIntoLeader =
    distance < abreast(course, leader) + ROOM_TO_SPARE &&
    toNext.x * toLeader.x + toNext.y * toLeader.y > (distanceToNext * distance) / 2;
  if (turnsBack || runsIntoLeader) {
    // The leader turns off between the two, so it is enough to clear that junction.
    retreat.dx = -toNext.x / distanceToNext;
    retreat.dy = -toNext.y / distanceToNext;
    const back = abreast(course, leader, retreat.dy, retreat.dx);
    retreat.aside = { x: course.x + retreat.dx * back, y: course.y + retreat.dy * back };
    return headFor(context, course, retreat.aside);
  }
  // In short steps, so as not to pass a niche.
  const step = Math.min(girth / 2 / distanceToNext, 1);
  const end = readBody(sim, course.walker.body, context.scratch.own);
  ground.slide(end, { x: toNext.x * step, y: toNext.y * step });
  if (lengthOf(end.x - course.x, end.y - course.y) < girth / 16) {
    course.walker.isCornered = true;
    return false;
  }
  headFor(context, course, end);
  retreat.dx = course.dx;
  retreat.dy = course.dy;
  return true;
}

/** The lower goes first: one with its back to a dead end, or else the older. A unit that gives way speaks for its leader. */
function precedenceOf(unit: Unit): number {
  const { id, isCornered } = unit.retreat?.leader ?? unit;
  return isCornered ? -id : id;
}

/** A place to one side, if two fit abreast here. */
function findRoom({ ground }: Context, course: Course, { leader, dx, dy }: Retreat): Vector | undefined {
  const needed = abreast(course, leader, dx, dy);
  const [right, left] = [1, -1].map((side) => {
    const end = {
      x: course.x - dy * side * (needed + ROOM_TO_SPARE),
      y: course.y + dx * side * (needed + ROOM_TO_SPARE),
    };
    ground.keepInBounds(end, course);
    const move = { x: end.x - course.x, y: end.y - course.y };
    const free = ground.sweep(course, move);
    return {
      x: course.x + move.x * free,
      y: course.y + move.y * free,
      room: (move.y * dx - move.x * dy) * side * free,
    };
  });
  if (right.room + left.room < needed) return undefined;
  const { x, y } = right.room >= left.room ? right : left;
  return { x, y };
}

/** How far apart two centres must be, across the way (dx, dy), for the units to pass. */
function abreast(own: Course, { kind: { body } }: Unit, dx = 1, dy = 1): number {
  const cores =
    (own.halfWidth + body.halfWidth) * Math.abs(dy) + (own.halfHeight + body.halfHeight) * Math.abs(dx);
  return cores + own.radius + body.radius;
}

function headFor({ ground }: Context, course: Course, point: Vector): true {
  const move = { x: point.x - course.x, y: point.y - course.y };
  course.distance = lengthOf(move.x, move.y);
  course.length = course.distance * ground.sweep(course, move);
  course.dx = course.distance > 0 ? move.x / course.distance : 1;
  course.dy = course.distance > 0 ? move.y / course.distance : 0;
  if (course.length < girthOf(course) / 32) course.length = 0;
  return true;
}
