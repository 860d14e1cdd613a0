import { refuseShown } from '../base/index.js';
import { Contact, findContact, seenFrom, shave, TOUCH } from './contact.js';
import { fileBodies, type Grid } from './grid.js';
import { type Placed, RoundedBox, type Vector } from './mask.js';
import { readSweep } from './pair.js';
import { readPlaced } from './placed.js';
import { castRay, Ray } from './ray.js';
import {
  createStore,
  LEFT_OUT,
  readRecord,
  RECORD,
  reserveWorkspace,
  shared,
  writeRecord,
} from './records.js';
import { solve } from './solver.js';

export type Collidable = Placed & {
  /** 1 by default. Infinity is immovable. */
  mass?: number;
  /** False leaves the body out of pushes, queries and casts. */
  collidable?: boolean;
};

const { X, Y, INVERSE_MASS, REST, IDLE, SIZE } = RECORD;

/** In cells. A long path is searched piece by piece, so that a diagonal does not take in the whole map. */
const PIECE_LENGTH = 6;

/** Keeps the caller's own objects apart, and finds them by place. Needs no world size or cell size. */
export class CollisionSystem<Body extends Collidable = Collidable> {
  /** In step with the records. A removed body leaves a hole until the next update, so that the grids stay true. */
  readonly #bodies: (Body | undefined)[] = [];
  readonly #indexOf = new Map<Body, number>();
  readonly #grids: Grid[] = [];
  // Its own, because a filter, or a body's getter or setter, may use another system meanwhile.
  readonly #box = new RoundedBox();
  readonly #region = new RoundedBox();
  readonly #contact = new Contact();
  readonly #path = new Ray();
  readonly #found: number[] = [];
  readonly #moves: number[] = [];
  #store = createStore(0);
  /** The bodies that have records: those that were there at the last update. */
  #count = 0;
  /** Filing waits for the first search, which many ticks never make. */
  #filed = true;

  /** Queries see the body from the next `update` or `resolve` on. Adding it again does nothing. */
  add(body: Body): void {
    if (this.#indexOf.has(body)) return;
    checkMass(body);
    readPlaced(body, this.#box);
    this.#indexOf.set(body, this.#bodies.push(body) - 1);
  }

  /** Takes effect at once. Removing a body that is not there does nothing. */
  remove(body: Body): void {
    const index = this.#indexOf.get(body);
    if (this.#indexOf.delete(body)) this.#bodies[index!] = undefined;
  }

  /** Reads every body afresh: position, mask, mass and `collidable`. */
  update(): void {
    const bodies = this.#bodies;
    this.#filed = false;
    // If a bad body stops the reading, searches find nothing rather than half-read records.
    this.#count = 0;
    if (this.#store.entries.length < bodies.length) {
      this.#store = createStore(bodies.length + (bodies.length >> 2));
    }
    const { records } = this.#store;
    for (let index = 0; index < bodies.length; index++) {
      const body = bodies[index];
      if (!body) this.#fillHole(index--);
      else if (body.collidable === false) records[index * SIZE + INVERSE_MASS] = LEFT_OUT;
      else {
        checkMass(body);
        writeRecord(records, index * SIZE, readPlaced(body, this.#box));
        records[index * SIZE + INVERSE_MASS] = 1 / (body.mass ?? 1);
      }
    }
    this.#count = bodies.length;
  }

  /** Updates, pushes overlapping bodies apart, and writes `position.x` and `position.y` of those that moved. */
  resolve(): void {
    this.update();
    const bodies = this.#bodies;
    const { records } = this.#store;
    const moves = this.#moves;
    const solved = this.#load();
    solve(this.#count);
    // Out of the workspace before any position is written: a setter may set another system solving there.
    for (let index = 0, at = 0; index < bodies.length; index++, at += SIZE) {
      records[at + REST] = solved[at + REST];
      records[at + IDLE] = solved[at + IDLE];
      moves[2 * index] = solved[at + X] - records[at + X];
      moves[2 * index + 1] = solved[at + Y] - records[at + Y];
    }
    for (let index = 0, at = 0; index < bodies.length; index++, at += SIZE) {
      const dx = moves[2 * index];
      const dy = moves[2 * index + 1];
      if (Math.abs(dx) + Math.abs(dy) <= TOUCH) continue;
      const { position } = bodies[index]!;
      position.x += dx;
      position.y += dy;
      records[at + X] += dx;
      records[at + Y] += dy;
    }
  }

  /** The bodies that overlap `area`, as of the last `update` or `resolve`. */
  query(area: Placed, filter?: (body: Body) => boolean): Body[] {
    const box = this.#box;
    const found = this.#found;
    const region = readPlaced(area, this.#region);
    this.#file();
    const hits: Body[] = [];
    for (let index = 0, count = this.#search(); index < count; index++) {
      const body = this.#bodies[found[index] / SIZE];
      readRecord(this.#store.records, found[index], box);
      if (body && findContact(seenFrom(region, box), this.#contact)) hits.push(body);
    }
    return filter ? hits.filter(filter) : hits;
  }

  /** The first body that a moving circle meets, as of the last `update` or `resolve`. `t` is as for `sweepCircle`. */
  castCircle(
    from: Vector,
    to: Vector,
    radius: number,
    filter?: (body: Body) => boolean,
  ): { body: Body; t: number } | null {
    // A filter may search too, so it must share neither the path nor `found`.
    const path = filter ? new Ray() : this.#path;
    const box = this.#box;
    const region = this.#region;
    const found = this.#found;
    readSweep(from, to, radius, path);
    this.#file();
    const { x, y, dx, dy } = path;
    const { records } = this.#store;
    const finest = this.#grids[0];
    const cells = finest ? Math.abs(dx) * finest.scaleX + Math.abs(dy) * finest.scaleY : 0;
    // With more cells than bodies, it is quicker to try every body.
    const step = cells < this.#count ? 1 / (Math.floor(cells / PIECE_LENGTH) + 1) : 1;
    let first: Body | undefined;
    let firstT = 1;
    for (let start = 0; start < firstT; start += step) {
      region.x = x + dx * (start + step / 2);
      region.y = y + dy * (start + step / 2);
      region.halfWidth = (Math.abs(dx) * step) / 2;
      region.halfHeight = (Math.abs(dy) * step) / 2;
      region.radius = radius;
      const count = this.#search();
      const near = filter ? found.slice(0, count) : found;
      for (let index = 0; index < count && firstT > 0; index++) {
        readRecord(records, near[index], box).radius += radius;
        if (!castRay(path, box) || path.t >= firstT) continue;
        const { t } = path;
        const body = this.#bodies[near[index] / SIZE];
        if (!body || !castRay(path, shave(box)) || path.t >= 1 || (filter && !filter(body))) continue;
        first = body;
        firstT = t;
      }
    }
    return first ? { body: first, t: firstT } : null;
  }

  /** Lists in `found` the bodies near `region`, and returns how many. */
  #search(): number {
    let count = 0;
    for (const grid of this.#grids) count = grid.search(this.#store, this.#region, this.#found, count);
    return count;
  }

  #file(): void {
    if (this.#filed) return;
    this.#filed = true;
    this.#load();
    fileBodies(this.#grids, this.#count);
    const { entries, starts } = this.#store;
    entries.set(shared.workspace.entries.subarray(0, entries.length));
    starts.set(shared.workspace.starts.subarray(0, starts.length));
  }

  /** Copies the records to the workspace, and returns that copy. */
  #load(): Float64Array {
    const copy = reserveWorkspace(this.#store.entries.length);
    copy.set(this.#store.records);
    return copy;
  }

  #fillHole(index: number): void {
    const last = this.#bodies.pop();
    if (!last) return;
    this.#bodies[index] = last;
    this.#indexOf.set(last, index);
  }
}

function checkMass(body: Collidable): void {
  const { mass = 1 } = body;
  if (!(mass > 1e-100)) refuseShown('mass', 'positive', String(mass), body);
}
