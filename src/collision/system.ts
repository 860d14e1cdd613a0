import * as fields from './fields.js';
import { type Placed, RoundedBox, type Vector } from './mask.js';
import { checkMass, readPlaced } from './placed.js';
import { LEFT_OUT, writeRecord } from './records.js';
import { Space } from './space.js';
import { TOUCH } from './tuning.js';

export type Collidable = Placed & {
  /** 1 by default. Infinity is immovable. */
  mass?: number;
  /** False leaves the body out of pushes, queries and casts. */
  collidable?: boolean;
};

const X = fields.X;
const Y = fields.Y;
const REACH_X = fields.REACH_X;
const REACH_Y = fields.REACH_Y;
const RADIUS = fields.RADIUS;
const INVERSE_MASS = fields.INVERSE_MASS;
const SIZE = fields.SIZE;

/** Keeps the caller's own objects apart, and finds them by place. Needs no world size or cell size. */
export class CollisionSystem<Body extends Collidable = Collidable> {
  readonly #space = new Space<Body>();
  readonly #indexOf = new Map<Body, number>();
  readonly #box = new RoundedBox();

  /** Queries see the body from the next `update` or `resolve` on. Adding it again does nothing. */
  add(body: Body): void {
    if (this.#indexOf.has(body)) return;
    checkMass(body);
    readPlaced(body, this.#box);
    this.#indexOf.set(body, this.#space.bodies.push(body) - 1);
  }

  /** Takes effect at once. Removing a body that is not there does nothing. */
  remove(body: Body): void {
    const index = this.#indexOf.get(body);
    if (this.#indexOf.delete(body)) this.#space.bodies[index!] = undefined;
  }

  /** Reads every body afresh: position, mask, mass and `collidable`. */
  update(): void {
    const space = this.#space;
    space.startUpdate();
    const { bodies, records } = space;
    for (let index = 0; index < bodies.length; index++) {
      const body = bodies[index];
      if (!body) this.#fillHole(index--);
      else if (body.collidable === false) records[index * SIZE + INVERSE_MASS] = LEFT_OUT;
      else {
        const { position, collision: mask, mass = 1 } = body;
        const at = index * SIZE;
        checkMass(body);
        records[at + INVERSE_MASS] = 1 / mass;
        // The commonest body is read here, where no query's area has shown V8 other layouts.
        if (position && mask?.type === 'circle' && !mask.offset) {
          const { x, y } = position;
          const { radius } = mask;
          records[at + X] = x;
          records[at + Y] = y;
          records[at + REACH_X] = records[at + REACH_Y] = records[at + RADIUS] = radius;
          if (Number.isFinite(x) && Number.isFinite(y) && Number.isFinite(radius) && radius >= 0) continue;
        }
        writeRecord(records, at, readPlaced(body, this.#box));
      }
    }
    space.count = bodies.length;
  }

  /** Updates, pushes overlapping bodies apart, and writes `position.x` and `position.y` of those that moved. */
  resolve(): void {
    this.update();
    this.#space.push();
    const { bodies, moves, count } = this.#space;
    for (let index = 0; index < count; index++) {
      const dx = moves[2 * index];
      const dy = moves[2 * index + 1];
      const body = bodies[index];
      // A left-out body's record may hold the NaN of a refused update, and a setter may have removed a body.
      if (!(Math.abs(dx) + Math.abs(dy) > TOUCH) || !body) continue;
      const { position } = body;
      position.x += dx;
      position.y += dy;
    }
  }

  /** The bodies that overlap `area`, as of the last `update` or `resolve`. */
  query(area: Placed, filter?: (body: Body) => boolean): Body[] {
    return this.#space.query(area, filter);
  }

  /** The first body that a moving circle meets, as of the last `update` or `resolve`. `t` is as for `sweepCircle`. */
  castCircle(
    from: Vector,
    to: Vector,
    radius: number,
    filter?: (body: Body) => boolean,
  ): { body: Body; t: number } | null {
    return this.#space.castCircle(from, to, radius, filter);
  }

  #fillHole(index: number): void {
    const { bodies } = this.#space;
    const last = bodies.pop();
    if (!last) return;
    bodies[index] = last;
    this.#indexOf.set(last, index);
  }
}
