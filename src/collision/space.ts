import { Contact, findContact, seenFrom, shave } from './contact.js';
import * as fields from './fields.js';
import { fileBodies, type Grid } from './grid.js';
import { type Placed, RoundedBox, type Vector } from './mask.js';
import { readSweep } from './pair.js';
import { readPlaced } from './placed.js';
import { castRay, Ray } from './ray.js';
import { createStore, readRecord, shared } from './records.js';
import { solve } from './solver.js';
import { reserveWorkspace } from './workspace.js';

const X = fields.X;
const Y = fields.Y;
const SIZE = fields.SIZE;

/** In cells. A long path is searched piece by piece, so that a diagonal does not take in the whole map. */
const PIECE_LENGTH = 6;

/** What the collision systems have in common: a record for each body, which it pushes apart and searches. */
export class Space<Body> {
  /** In step with the records. A removed body leaves a hole until the next update, so that the grids stay true. */
  readonly bodies: (Body | undefined)[] = [];
  /** The bodies that have records: those that were there at the last update. */
  count = 0;
  #store = createStore(0);
  records = this.#store.records;
  /** How far the last `push` moved each body: x, then y. Apart from the records, which a setter may have read afresh. */
  moves = this.records;
  /** As much of the workspace as the records are long. */
  #solved = this.records;
  readonly #grids: Grid[] = [];
  // Its own, because a filter, or a body's getter or setter, may use another system meanwhile.
  readonly #box = new RoundedBox();
  readonly #region = new RoundedBox();
  readonly #contact = new Contact();
  readonly #path = new Ray();
  readonly #found: number[] = [];
  /** Filing waits for the first search, which many ticks never make. */
  #filed = true;

  /** Makes room for a record for each body. Until `count` is set again, searches find nothing. */
  startUpdate(): void {
    const { length } = this.bodies;
    this.#filed = false;
    this.count = 0;
    if (this.#store.entries.length >= length) return;
    this.#store = createStore(length + (length >> 2));
    this.records = this.#store.records;
    this.moves = new Float64Array(2 * this.#store.entries.length);
  }

  /** Pushes the records apart. They are out of the workspace again before a setter can set another system solving there. */
  push(): void {
    const { records, moves, count } = this;
    const solved = this.#load();
    solve(count);
    for (let index = 0, at = 0; index < count; index++, at += SIZE) {
      moves[2 * index] = solved[at + X] - records[at + X];
      moves[2 * index + 1] = solved[at + Y] - records[at + Y];
    }
    if (this.#solved.length !== records.length || this.#solved.buffer !== solved.buffer)
      this.#solved = solved.subarray(0, records.length);
    records.set(this.#solved);
  }

  query(area: Placed, filter?: (body: Body) => boolean): Body[] {
    const box = this.#box;
    const found = this.#found;
    const region = readPlaced(area, this.#region);
    this.#file();
    const hits: Body[] = [];
    let count = 0;
    for (const grid of this.#grids) count = grid.search(this.#store, region, found, count);
    for (let index = 0; index < count; index++) {
      const body = this.bodies[found[index] >> 3];
      readRecord(this.records, found[index], box);
      if (body !== undefined && findContact(seenFrom(region, box), this.#contact)) hits.push(body);
    }
    return filter ? hits.filter(filter) : hits;
  }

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
    const found = filter ? [] : this.#found;
    const grids = this.#grids;
    readSweep(from, to, radius, path);
    this.#file();
    const { x, y, dx, dy } = path;
    const { records } = this;
    const finest = grids[0];
    const cells = finest ? Math.abs(dx) * finest.scaleX + Math.abs(dy) * finest.scaleY : 0;
    // With more cells than bodies, it is quicker to try every body.
    const step = cells < this.count ? 1 / (Math.floor(cells / PIECE_LENGTH) + 1) : 1;
    let first: Body | undefined;
    let firstT = 1;
    for (let start = 0; start < firstT; start += step) {
      for (let level = 0; level < grids.length && start < firstT; level++) {
        // What has been hit cuts the search short.
        const half = (firstT - start < step ? firstT - start : step) / 2;
        region.x = x + dx * (start + half);
        region.y = y + dy * (start + half);
        region.halfWidth = Math.abs(dx) * half;
        region.halfHeight = Math.abs(dy) * half;
        region.radius = radius;
        const count = grids[level].search(this.#store, region, found, 0);
        for (let index = 0; index < count && firstT > 0; index++) {
          readRecord(records, found[index], box).radius += radius;
          if (!castRay(path, box) || path.t >= firstT) continue;
          const { t } = path;
          const body = this.bodies[found[index] >> 3];
          if (body === undefined || !castRay(path, shave(box)) || path.t >= 1 || (filter && !filter(body)))
            continue;
          first = body;
          firstT = t;
        }
      }
    }
    return first !== undefined ? { body: first, t: firstT } : null;
  }

  #file(): void {
    if (this.#filed) return;
    this.#filed = true;
    this.#load();
    fileBodies(this.#grids, this.count);
    const { entries, starts } = this.#store;
    entries.set(shared.workspace.entries.subarray(0, entries.length));
    starts.set(shared.workspace.starts.subarray(0, starts.length));
  }

  /** Copies the records to the workspace, and returns that copy. */
  #load(): Float64Array {
    const copy = reserveWorkspace(this.#store.entries.length);
    copy.set(this.records);
    return copy;
  }
}
