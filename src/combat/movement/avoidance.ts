import { type Bodies, RoundedBox, type Vector } from '../../collision/index.js';
import type { Ground } from '../space/ground.js';
import type { Proximity } from '../space/proximity.js';
import { lengthOf, Point, readBody } from '../space/shapes.js';
import type { Unit } from '../state/entities.js';
import type { Simulation } from '../state/simulation.js';
import { Course } from './course.js';

/** The room that a walker leaves as it passes. */
const MARGIN = 1;
const MOST_NEIGHBOURS = 32;
/** More neighbours than one ring holds. */
const CRUSH = 9;
const MOST_IN_DETOUR = 10;
const DETOUR_SIGHT = 200;
/** How much worse, as a cosine, the side that it already keeps to may be before a walker changes sides. */
const LOYALTY = 1.5;
/** As a cosine: the least by which going along a wall must lead the way that it is bound. */
const ONWARD = 0.2;
/** Seconds within which one that waits for a gap must have walked, to count as on its way. */
const RECENTLY = 2;

/** The units in the way as circles: where they are from the walker, and how near its centre may come. */
class Neighbours {
  count = 0;
  readonly x = new Float64Array(MOST_NEIGHBOURS);
  readonly y = new Float64Array(MOST_NEIGHBOURS);
  readonly radius = new Float64Array(MOST_NEIGHBOURS);
  // With a spare place, for the one that is pushed off the end.
  readonly distance = new Float64Array(MOST_NEIGHBOURS + 1);
  readonly body = new Int32Array(MOST_NEIGHBOURS + 1);
}

/** Takes one walker at a time round the units in its way. */
export class Avoidance {
  /** Whether, in the last `steer`, a wall or the bounds cut short a way round. */
  isBesideAWall = false;
  private readonly sim: Simulation;
  private readonly proximity: Proximity;
  private readonly ground: Ground;
  private readonly near = new Neighbours();
  private readonly left = new Point();
  private readonly right = new Point();
  private readonly move = new Point();
  private readonly slid = new RoundedBox();

  constructor(sim: Simulation, proximity: Proximity, ground: Ground) {
    this.sim = sim;
    this.proximity = proximity;
    this.ground = ground;
  }

  /** Notes the units that stand, or come the other way, within a step of the course. Call it first. */
  lookAhead(course: Course): void {
    const { sim, near } = this;
    const { bodies, columns, clock } = sim;
    const { x: restX, y: restY, inverseMass } = bodies;
    const { velocityX, velocityY } = columns;
    const { distance: distances, body: nearest } = near;
    const elapsed = clock.now - clock.tickStart;
    const own = course.walker.body;
    const target = course.target ? course.target.body : -1;
    const ownRadius = boundingRadius(bodies, own) + MARGIN;
    const { count, bodies: found } = this.proximity.search(course, ownRadius + course.length);
    let kept = 0;
    for (let index = 0; index < count; index++) {
      const body = found[index];
      if (velocityX[body] * course.dx + velocityY[body] * course.dy > 0) continue;
      const x = restX[body] + velocityX[body] * elapsed - course.x;
      const y = restY[body] + velocityY[body] * elapsed - course.y;
      const within = ownRadius + boundingRadius(bodies, body) + course.length;
      if (x * x + y * y >= within * within || (x === 0 && y === 0)) continue;
      if (body === own || body === target || inverseMass[body] === 0) continue;

      // Sorted by distance and then by row, so that the order in which they were found has no effect.
      const distance = Math.sqrt(x * x + y * y);
      let place = kept;
      for (; place > 0; place--) {
        const before = distances[place - 1];
        if (before < distance || (before === distance && nearest[place - 1] < body)) break;
        distances[place] = before;
        nearest[place] = nearest[place - 1];
      }
      distances[place] = distance;
      nearest[place] = body;
      if (kept < MOST_NEIGHBOURS) kept++;
    }
    for (let index = 0; index < kept; index++) {
      const body = nearest[index];
      near.x[index] = restX[body] + velocityX[body] * elapsed - course.x;
      near.y[index] = restY[body] + velocityY[body] * elapsed - course.y;
      near.radius[index] = ownRadius + boundingRadius(bodies, body);
    }
    near.count = kept;
  }

  /** Whether the walker touches someone who stands on its last waypoint. */
  touchesOneOnTheSpot(course: Course): boolean {
    for (let index = 0; index < this.near.count; index++) {
      if (this.isTouching(index) && !this.unitAt(index).walking && this.coversWaypoint(course, index))
        return true;
    }
    return false;
  }

  touchesOne<Given>(test: (unit: Unit, given: Given) => boolean, given: Given): boolean {
    for (let index = 0; index < this.near.count; index++) {
      if (this.isTouching(index) && test(this.unitAt(index), given)) return true;
    }
    return false;
  }

  /** The nearest ahead that is of its team, and is trying to go the other way. */
  oncomingFriend(course: Course): Unit | undefined {
    const { near } = this;
    for (let index = 0; index < near.count; index++) {
      const other = this.unitAt(index);
      const isAhead = near.x[index] * course.dx + near.y[index] * course.dy > 0;
      if (isAhead && other.team === course.walker.team && this.isOncoming(other, course)) return other;
    }
    return undefined;
  }

  /** Those of its team that it touches, and that have nothing better to do than to make room. */
  idleFriends({ walker }: Course): Unit[] {
    const idle: Unit[] = [];
    for (let index = 0; index < this.near.count; index++) {
      const other = this.unitAt(index);
      const isFree = other.order ? other.arrivedAt !== undefined && !other.target : !other.action.busy;
      if (isFree && other.team === walker.team && !other.retreat && this.isTouching(index)) idle.push(other);
    }
    return idle;
  }

  get isInACrush(): boolean {
    return this.near.count > CRUSH;
  }

  /** The nearest few that stand, from a wider look than a stride's. */
  standingNearby(course: Course): Unit[] {
    const { near } = this;
    const { velocityX, velocityY } = this.sim.columns;
    this.lookAhead(Object.assign(new Course(), course, { length: DETOUR_SIGHT }));
    const standing = [...near.body.subarray(0, near.count)].filter(
      (body) => velocityX[body] === 0 && velocityY[body] === 0,
    );
    this.lookAhead(course);
    return standing.slice(0, MOST_IN_DETOUR).map((body) => this.sim.unitAt[body]);
  }

  /**
   * Turns the course as little as will clear those ahead. False if they hem it in. Beside a wall it then goes along
   * that, which makes the most room for another to pass.
   */
  steer(course: Course): boolean {
    const { left, right } = this;
    const unit = course.walker;
    this.isBesideAWall = false;
    const leftIsOpen = this.turnUntilClear(course, -1, left);
    if (leftIsOpen && left.x === course.dx && left.y === course.dy) {
      unit.side = 0;
      return true;
    }
    const leftRoom = leftIsOpen ? this.roomAlong(course, left) : -1;
    const rightRoom = this.turnUntilClear(course, 1, right) ? this.roomAlong(course, right) : -1;
    if (leftRoom < 0 && rightRoom < 0) return false;
    this.isBesideAWall = (leftRoom >= 0 && leftRoom < 1) || (rightRoom >= 0 && rightRoom < 1);

    const rightIsBetterBy =
      (right.x - left.x) * course.dx + (right.y - left.y) * course.dy + unit.side * LOYALTY;
    // Two who meet in a passage must keep to the same hand, or they will dodge into each other.
    const agreed = this.isBesideAWall ? this.sideOfOncoming(course) : 0;
    const isRight =
      Math.floor(rightRoom) === Math.floor(leftRoom) ? rightIsBetterBy >= -1e-9 : rightRoom > leftRoom;
    unit.side = agreed !== 0 && (agreed === 1 ? rightRoom : leftRoom) >= 0 ? agreed : isRight ? 1 : -1;
    const way = unit.side === 1 ? right : left;
    const room = unit.side === 1 ? rightRoom : leftRoom;
    if (room < 1 && room * course.length < MARGIN) return this.followWall(course, way);
    course.dx = way.x;
    course.dy = way.y;
    course.length *= room;
    return true;
  }

  /** Goes along the wall that `way` leads into, if that is onward. True if it then clears those ahead. */
  private followWall(course: Course, way: Vector): boolean {
    const { near, move } = this;
    const slid = readBody(this.sim, course.walker.body, this.slid);
    move.x = (way.x + course.dx / 2) * course.length;
    move.y = (way.y + course.dy / 2) * course.length;
    this.ground.slide(slid, move);
    const length = lengthOf(slid.x - course.x, slid.y - course.y);
    const along = { x: (slid.x - course.x) / length, y: (slid.y - course.y) / length };
    const room = along.x * course.dx + along.y * course.dy > ONWARD ? this.roomAlong(course, along) : 0;
    if (room * course.length < Math.min(MARGIN, course.length / 2)) return false;
    course.dx = along.x;
    course.dy = along.y;
    course.length *= room;
    for (let index = 0; index < near.count; index++) {
      const isAhead = near.x[index] * along.x + near.y[index] * along.y > 0;
      if (
        isAhead &&
        Math.abs(near.x[index] * along.y - near.y[index] * along.x) < near.radius[index] - 2 * MARGIN
      )
        return false;
    }
    return true;
  }

  private sideOfOncoming(course: Course): number {
    for (let index = 0; index < this.near.count; index++) {
      const other = this.unitAt(index);
      if (other.walking && other.side !== 0 && this.isOncoming(other, course)) return other.side;
    }
    return 0;
  }

  private isOncoming(other: Unit, course: Course): boolean {
    const { order, action, facingX, facingY } = other;
    const isOnItsWay =
      order !== undefined &&
      order.type !== 'hold' &&
      !other.rooted &&
      !action.busy &&
      other.walkedAt > this.sim.clock.now - RECENTLY &&
      other.arrivedAt === undefined;
    return isOnItsWay && facingX * course.dx + facingY * course.dy < 0;
  }

  /** Swings `way` from the course to one tangent after another. False once it has turned right round. */
  private turnUntilClear(course: Course, side: number, way: Vector): boolean {
    const { near } = this;
    way.x = course.dx;
    way.y = course.dy;
    for (let turns = 0, index = 0; index < near.count; index++) {
      const x = near.x[index];
      const y = near.y[index];
      const distance = near.distance[index];
      const radius = Math.min(near.radius[index], distance);
      const ahead = x * way.x + y * way.y;
      const beside = Math.abs(x * way.y - y * way.x);
      if (ahead <= 1e-6 || beside >= radius - 1e-6) continue;
      if (turns === 0 && ahead - Math.sqrt(radius * radius - beside * beside) >= course.distance) continue;
      if (course.isLast && this.coversWaypoint(course, index)) {
        course.length = Math.min(course.length, Math.max(distance - radius, MARGIN));
        continue;
      }

      const sine = (side * radius) / distance;
      const cosine = Math.sqrt(1 - sine * sine);
      way.x = (x * cosine - y * sine) / distance;
      way.y = (y * cosine + x * sine) / distance;
      if (side * (course.dx * way.y - course.dy * way.x) < 0 || ++turns > near.count) return false;
      index = -1;
    }
    return true;
  }

  /** There is no going round someone who stands on the very spot. */
  private coversWaypoint(course: Course, index: number): boolean {
    const { near } = this;
    if (course.target) return false;
    const x = near.x[index] - course.dx * course.distance;
    const y = near.y[index] - course.dy * course.distance;
    return lengthOf(x, y) < near.radius[index] - MARGIN;
  }

  /** The share of the course's length that is free of walls and within bounds, along `way`. */
  private roomAlong(course: Course, way: Vector): number {
    const { ground, move } = this;
    move.x = way.x * course.length;
    move.y = way.y * course.length;
    return Math.min(ground.shareInBounds(course, move), ground.sweep(course, move, course.target));
  }

  private isTouching(index: number): boolean {
    return this.near.distance[index] <= this.near.radius[index] + MARGIN;
  }

  private unitAt(index: number): Unit {
    return this.sim.unitAt[this.near.body[index]];
  }
}

function boundingRadius({ halfWidth, halfHeight, radius }: Bodies, body: number): number {
  return halfHeight[body] === 0 ? radius[body] : lengthOf(halfWidth[body], halfHeight[body]) + radius[body];
}
