import type { Bodies, Vector } from '../../collision/index.js';
import type { Proximity } from '../space/proximity.js';
import { centreX, centreY, lengthOf, Point } from '../space/shapes.js';
import { CLEAR, Sweep, type Terrain } from '../space/terrain.js';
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

/** The units in the way as circles: where they are from the walker, and how near its centre may come. */
class Neighbours {
  count = 0;
  readonly x = new Float64Array(MOST_NEIGHBOURS);
  readonly y = new Float64Array(MOST_NEIGHBOURS);
  readonly distance = new Float64Array(MOST_NEIGHBOURS);
  readonly radius = new Float64Array(MOST_NEIGHBOURS);
  readonly body = new Int32Array(MOST_NEIGHBOURS);

  shift(from: number, to: number): void {
    this.x[to] = this.x[from];
    this.y[to] = this.y[from];
    this.distance[to] = this.distance[from];
    this.radius[to] = this.radius[from];
    this.body[to] = this.body[from];
  }
}

/** Takes one walker at a time round the units in its way. */
export class Avoidance {
  private readonly sim: Simulation;
  private readonly proximity: Proximity;
  private readonly terrain: Terrain;
  private readonly near = new Neighbours();
  private readonly left = new Point();
  private readonly right = new Point();
  private readonly probe = new Sweep();

  constructor(sim: Simulation, proximity: Proximity, terrain: Terrain) {
    this.sim = sim;
    this.proximity = proximity;
    this.terrain = terrain;
  }

  /** Notes the units that stand, or come the other way, within a step of the course. Call it first. */
  lookAhead(course: Course): void {
    const { sim, near } = this;
    const { bodies, columns } = sim;
    const ownRadius = boundingRadius(bodies, course.body) + MARGIN;
    const { count, bodies: found } = this.proximity.search(course, ownRadius + course.length);
    near.count = 0;
    for (let index = 0; index < count; index++) {
      const body = found[index];
      if (columns.velocityX[body] * course.dx + columns.velocityY[body] * course.dy > 0) continue;
      const x = centreX(sim, body) - course.x;
      const y = centreY(sim, body) - course.y;
      const radius = ownRadius + boundingRadius(bodies, body);
      const within = radius + course.length;
      if (x * x + y * y >= within * within || (x === 0 && y === 0)) continue;
      if (body === course.body || body === course.ignore || bodies.inverseMass[body] === 0) continue;

      // Sorted by distance and then by row, so that the order in which they were found has no effect.
      const distance = lengthOf(x, y);
      let place = Math.min(near.count, MOST_NEIGHBOURS);
      for (; place > 0; place--) {
        const before = near.distance[place - 1];
        if (before < distance || (before === distance && near.body[place - 1] < body)) break;
        if (place < MOST_NEIGHBOURS) near.shift(place - 1, place);
      }
      if (place === MOST_NEIGHBOURS) continue;
      near.x[place] = x;
      near.y[place] = y;
      near.distance[place] = distance;
      near.radius[place] = radius;
      near.body[place] = body;
      if (near.count < MOST_NEIGHBOURS) near.count++;
    }
  }

  /** Whether the walker touches someone who stands on its destination, or who stopped short of it likewise. */
  isCrowdedOut(course: Course, destination: Vector): boolean {
    const { sim, near } = this;
    for (let index = 0; index < near.count; index++) {
      if (near.distance[index] > near.radius[index] + MARGIN) continue;
      const { walking, arrivedAt } = sim.unitAt[near.body[index]]!;
      if (walking) continue;
      if (
        (course.isLast && this.coversWaypoint(course, index)) ||
        (arrivedAt?.x === destination.x && arrivedAt.y === destination.y)
      )
        return true;
    }
    return false;
  }

  get isInACrush(): boolean {
    return this.near.count > CRUSH;
  }

  /** Whether someone is on the corner of the route that the walker is bound for. */
  isCornerTaken(course: Course): boolean {
    for (let index = 0; !course.isLast && index < this.near.count; index++)
      if (this.coversWaypoint(course, index)) return true;
    return false;
  }

  /** The rows of the nearest few that stand, from a wider look than a stride's. */
  standingNearby(course: Course): number[] {
    const { near } = this;
    const { velocityX, velocityY } = this.sim.columns;
    this.lookAhead(Object.assign(new Course(), course, { length: DETOUR_SIGHT }));
    const standing = [...near.body.subarray(0, near.count)].filter(
      (body) => velocityX[body] === 0 && velocityY[body] === 0,
    );
    this.lookAhead(course);
    return standing.slice(0, MOST_IN_DETOUR);
  }

  /** Turns the course as little as will clear those ahead. False if they hem it in. */
  steer(unit: Unit, course: Course): boolean {
    const { left, right } = this;
    const leftIsOpen = this.turnUntilClear(course, -1, left);
    if (leftIsOpen && left.x === course.dx && left.y === course.dy) {
      unit.side = 0;
      return true;
    }
    const rightIsOpen = this.turnUntilClear(course, 1, right);
    const canGoLeft = leftIsOpen && this.isFreeGround(course, left);
    const canGoRight = rightIsOpen && this.isFreeGround(course, right);
    if (!canGoLeft && !canGoRight) return false;

    const rightIsBetterBy =
      (right.x - left.x) * course.dx + (right.y - left.y) * course.dy + unit.side * LOYALTY;
    unit.side = canGoRight && (!canGoLeft || rightIsBetterBy >= -1e-9) ? 1 : -1;
    const way = unit.side === 1 ? right : left;
    course.dx = way.x;
    course.dy = way.y;
    return true;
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
      if (this.coversWaypoint(course, index)) {
        if (course.isLast) course.length = Math.min(course.length, Math.max(distance - radius, MARGIN));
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
    if (course.isLast && course.ignore !== CLEAR) return false;
    const x = near.x[index] - course.dx * course.distance;
    const y = near.y[index] - course.dy * course.distance;
    return lengthOf(x, y) < near.radius[index] - MARGIN;
  }

  private isFreeGround(course: Course, way: Vector): boolean {
    const { terrain, probe } = this;
    const endX = (probe.x = course.x + way.x * course.length);
    const endY = (probe.y = course.y + way.y * course.length);
    terrain.keepInBounds(probe, course.body);
    if (probe.x !== endX || probe.y !== endY) return false;
    probe.x = course.x;
    probe.y = course.y;
    probe.dx = way.x * course.length;
    probe.dy = way.y * course.length;
    probe.body = course.body;
    probe.ignore = course.ignore;
    return terrain.cast(probe) === CLEAR;
  }
}

function boundingRadius({ halfWidth, halfHeight, radius }: Bodies, body: number): number {
  return halfHeight[body] === 0 ? radius[body] : lengthOf(halfWidth[body], halfHeight[body]) + radius[body];
}
