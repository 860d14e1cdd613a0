import type { Bodies } from './bodies.js';
import { Contact, findContact } from './contact.js';
import type { GridStack } from './grid-stack.js';
import { Region } from './grid.js';
import { IndexList } from './index-list.js';
import { RoundedBox } from './mask.js';
import { goesInside } from './pair.js';
import { castRay, Ray } from './ray.js';

/** In cells. A long path is searched piece by piece, so that a diagonal does not take in the whole map. */
const PIECE_LENGTH = 6;

/** One search of the filed bodies. A search that starts inside another's filter needs a Finder of its own. */
export class Finder {
  /** What `findInArea` looks in. Its radius is also that of the circle on `path`. */
  readonly area = new RoundedBox();
  readonly path = new Ray();
  /** Whether a body counts, for `findOnPath`. */
  accepts: ((body: number) => unknown) | undefined;
  readonly #bodies: Bodies;
  readonly #stacks: readonly GridStack[];
  readonly #region = new Region();
  readonly #found = new IndexList();
  readonly #sum = new RoundedBox();
  readonly #contact = new Contact();
  #first = -1;
  #firstT = 1;

  constructor(bodies: Bodies, stacks: readonly GridStack[]) {
    this.#bodies = bodies;
    this.#stacks = stacks;
  }

  /** The bodies that overlap `area`. Valid until the next search. */
  findInArea(): IndexList {
    const { x, y, halfWidth, halfHeight, radius, solid } = this.#bodies;
    const { area } = this;
    const region = this.#region;
    const found = this.#found;
    const sum = this.#sum;
    region.x = area.x;
    region.y = area.y;
    region.reachX = area.halfWidth + area.radius;
    region.reachY = area.halfHeight + area.radius;
    found.count = 0;
    for (const stack of this.#stacks) stack.search(region, found);
    let kept = 0;
    for (let index = 0; index < found.count; index++) {
      const body = found.items[index];
      sum.x = x[body] - area.x;
      sum.y = y[body] - area.y;
      sum.halfWidth = halfWidth[body] + area.halfWidth;
      sum.halfHeight = halfHeight[body] + area.halfHeight;
      sum.radius = radius[body] + area.radius;
      found.items[kept] = body;
      kept += solid[body] & Number(findContact(sum, this.#contact));
    }
    found.count = kept;
    return found;
  }

  /** The first body that the circle on `path` meets, or -1. `path.t` says when. */
  findOnPath(): number {
    const { path } = this;
    const region = this.#region;
    this.#first = -1;
    this.#firstT = 1;
    for (const { grids, depth } of this.#stacks) {
      for (let level = 0; level < depth; level++) {
        const grid = grids[level];
        const cells = Math.abs(path.dx) * grid.scaleX + Math.abs(path.dy) * grid.scaleY;
        // With more pieces than bodies, it is quicker to try every body.
        const pieces = cells < grid.count ? Math.floor(cells / PIECE_LENGTH) + 1 : 1;
        const step = 1 / pieces;
        for (let piece = 0; piece < pieces && piece * step <= this.#firstT; piece++) {
          region.x = path.x + path.dx * (piece + 0.5) * step;
          region.y = path.y + path.dy * (piece + 0.5) * step;
          region.reachX = (Math.abs(path.dx) * step) / 2 + this.area.radius;
          region.reachY = (Math.abs(path.dy) * step) / 2 + this.area.radius;
          this.#found.count = 0;
          grid.search(region, this.#found);
          this.#castAtFound();
        }
      }
    }
    path.t = this.#firstT;
    return this.#first;
  }

  #castAtFound(): void {
    const { x, y, halfWidth, halfHeight, radius, solid } = this.#bodies;
    const { items, count } = this.#found;
    const { path } = this;
    const sum = this.#sum;
    for (let index = 0; index < count; index++) {
      const body = items[index];
      sum.x = x[body];
      sum.y = y[body];
      sum.halfWidth = halfWidth[body];
      sum.halfHeight = halfHeight[body];
      sum.radius = radius[body] + this.area.radius;
      if (!castRay(path, sum)) continue;
      const { t } = path;
      // A tie goes to the lower index, so that the answer does not depend on the grids.
      if (t > this.#firstT || (t === this.#firstT && body >= this.#first)) continue;
      if (solid[body] === 0 || !goesInside(path, sum) || (this.accepts && !this.accepts(body))) continue;
      this.#first = body;
      this.#firstT = t;
    }
  }
}
