import { Bodies } from './bodies.js';
import { checkMass, checkPlaced } from './check.js';
import { Finder } from './finder.js';
import { fileBodies, GridStack } from './grid-stack.js';
import { type Placed, RoundedBox, type Vector } from './mask.js';
import { readSweep } from './pair.js';
import { readPlaced, tryReadPlaced } from './placed.js';
import { Separator } from './separator.js';

export type Collidable = Placed & {
  /** 1 by default. Infinity is immovable. */
  mass?: number;
  /** False leaves the body out of pushes, queries and casts. */
  collidable?: boolean;
};

const box = new RoundedBox();

/** Keeps the caller's own objects apart, and finds them by place. Needs no world size or cell size. */
export class CollisionSystem<Body extends Collidable = Collidable> {
  /** In step with `#columns`. A removed body leaves a hole until the next update, so that the grids stay true. */
  readonly #bodies: (Body | undefined)[] = [];
  readonly #holes: number[] = [];
  readonly #indexOf = new Map<Body, number>();
  readonly #columns = new Bodies();
  readonly #separator = new Separator();
  readonly #stacks = [new GridStack(), new GridStack()];
  /** Filing waits for the first search, which many ticks never make. */
  #filed = true;
  #idleFinder: Finder | undefined;

  /** Queries see the body from the next `update` or `resolve` on. Adding it again does nothing. */
  add(body: Body): void {
    if (this.#indexOf.has(body)) return;
    checkBody(body, 'body');
    this.#indexOf.set(body, this.#columns.add());
    this.#bodies.push(body);
  }

  /** Takes effect at once. Removing a body that is not there does nothing. */
  remove(body: Body): void {
    const index = this.#indexOf.get(body);
    if (index === undefined) return;
    this.#indexOf.delete(body);
    this.#bodies[index] = undefined;
    this.#columns.solid[index] = 0;
    this.#holes.push(index);
  }

  /** Reads every body afresh: position, mask, mass and `collidable`. */
  update(): void {
    this.#filed = false;
    if (this.#holes.length > 0) this.#closeHoles();
    const bodies = this.#bodies;
    const { x, y, halfWidth, halfHeight, radius, inverseMass, solid } = this.#columns;
    for (let index = 0; index < bodies.length; index++) {
      const body = bodies[index]!;
      if (body.collidable === false) {
        solid[index] = 0;
        continue;
      }
      const { mass } = body;
      const inverse = mass === undefined ? 1 : 1 / mass;
      if (!(tryReadPlaced(body, box) && inverse >= 0 && inverse < Infinity)) checkBody(body, nameOf(body));
      x[index] = box.x;
      y[index] = box.y;
      halfWidth[index] = box.halfWidth;
      halfHeight[index] = box.halfHeight;
      radius[index] = box.radius;
      inverseMass[index] = inverse;
      solid[index] = 1;
    }
  }

  /** Updates, pushes overlapping bodies apart, and writes `position.x` and `position.y` of those that moved. */
  resolve(): void {
    this.update();
    this.#separator.separate(this.#columns);
    const bodies = this.#bodies;
    const { x, y } = this.#columns;
    const { items, count } = this.#separator.moved;
    for (let item = 0; item < count; item++) {
      const index = items[item];
      const { position, collision } = bodies[index]!;
      const { offset } = collision;
      if (offset) {
        // Taking an offset off again can round, so an axis that did not move is left alone.
        if (position.x + offset.x !== x[index]) position.x = x[index] - offset.x;
        if (position.y + offset.y !== y[index]) position.y = y[index] - offset.y;
      } else {
        position.x = x[index];
        position.y = y[index];
      }
    }
  }

  /** The bodies that overlap `area`, as of the last `update` or `resolve`. */
  query(area: Placed, filter?: (body: Body) => boolean): Body[] {
    const finder = this.#takeFinder();
    readPlaced(area, finder.area, 'area');
    const { items, count } = finder.findInArea();
    const bodies: Body[] = [];
    for (let item = 0; item < count; item++) bodies.push(this.#bodies[items[item]]!);
    this.#idleFinder = finder;
    return filter ? bodies.filter((body) => filter(body)) : bodies;
  }

  /** The first body that a moving circle meets, as of the last `update` or `resolve`. `t` is as for `sweepCircle`. */
  castCircle(
    from: Vector,
    to: Vector,
    radius: number,
    filter?: (body: Body) => boolean,
  ): { body: Body; t: number } | null {
    const finder = this.#takeFinder();
    readSweep(from, to, radius, finder.path);
    finder.area.radius = radius;
    finder.accepts = filter && this.#byIndex(filter);
    const index = finder.findOnPath();
    finder.accepts = undefined;
    this.#idleFinder = finder;
    const body = index < 0 ? undefined : this.#bodies[index];
    return body ? { body, t: finder.path.t } : null;
  }

  #byIndex(filter: (body: Body) => boolean): (index: number) => unknown {
    return (index) => filter(this.#bodies[index]!);
  }

  /** A Finder that no search is using: a filter may search too. */
  #takeFinder(): Finder {
    if (!this.#filed) fileBodies(this.#columns, this.#stacks[0], this.#stacks[1]);
    this.#filed = true;
    const finder = this.#idleFinder ?? new Finder(this.#columns, this.#stacks);
    this.#idleFinder = undefined;
    return finder;
  }

  #closeHoles(): void {
    const bodies = this.#bodies;
    // Highest first, so that the last body is never itself a hole that waits.
    for (const hole of this.#holes.sort((a, b) => b - a)) {
      const last = bodies.pop();
      this.#columns.remove(hole);
      if (!last) continue;
      bodies[hole] = last;
      this.#indexOf.set(last, hole);
    }
    this.#holes.length = 0;
  }
}

function checkBody(body: Collidable, name: string): void {
  checkPlaced(body, name);
  checkMass(body.mass, `${name}.mass`);
}

/** Most games' objects have an id or a name, which tells one bad body from thousands. */
function nameOf(body: Collidable & { id?: unknown; name?: unknown }): string {
  const label = body.id ?? body.name;
  return typeof label === 'string' || typeof label === 'number' ? `body(${label})` : 'body';
}
