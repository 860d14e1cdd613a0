import { Bodies } from './bodies.js';
import { Contact, findContact, shave, TOUCH } from './contact.js';
import { GridStack } from './grid-stack.js';
import { Region } from './grid.js';
import { IndexList } from './index-list.js';
import { type Bounds, RoundedBox } from './mask.js';
import { castRay, Ray } from './ray.js';

/** A push turns along at most this many surfaces. What is left of it is dropped. */
const MOST_SLIDES = 3;

const DIAGONAL = Math.sqrt(0.5);
const COMPASS_X = new Float64Array([1, -1, 0, 0, DIAGONAL, -DIAGONAL, DIAGONAL, -DIAGONAL]);
const COMPASS_Y = new Float64Array([0, 0, 1, -1, DIAGONAL, -DIAGONAL, -DIAGONAL, DIAGONAL]);

const sum = new RoundedBox();
const contact = new Contact();
const region = new Region();
const near = new IndexList();
const cast = new Ray();

/**
 * The immovable bodies and the bounds, as one movable body at a time meets them. That body is shrunk to a point,
 * the `mover`, and each wall grown by its shape.
 */
export class Walls {
  readonly stack = new GridStack();
  /** Where the body is, and by how much it is to be pushed. */
  readonly mover = new Ray();
  #bodies = new Bodies();
  #bounds: Bounds | undefined;
  #body = 0;

  // Where the body's centre may be.
  #left = -Infinity;
  #right = Infinity;
  #top = -Infinity;
  #bottom = Infinity;

  /** The nearest free place found so far; `t` is its squared distance. */
  readonly #exit = new Ray();
  /** The way out of the wall that the mover was last found deepest in. */
  readonly #deepest = new Contact();

  use(bodies: Bodies, bounds: Bounds | undefined): void {
    this.#bodies = bodies;
    this.#bounds = bounds;
    this.#left = this.#top = -Infinity;
    this.#right = this.#bottom = Infinity;
  }

  /** Puts the mover on `body`. */
  select(body: number): void {
    const { x, y, halfWidth, halfHeight, radius } = this.#bodies;
    this.#body = body;
    this.mover.x = x[body];
    this.mover.y = y[body];
    const bounds = this.#bounds;
    if (!bounds) return;
    // A body wider than the bounds keeps to their middle.
    const insetX = Math.min(halfWidth[body] + radius[body], bounds.width / 2);
    const insetY = Math.min(halfHeight[body] + radius[body], bounds.height / 2);
    this.#left = bounds.x + insetX;
    this.#right = bounds.x + bounds.width - insetX;
    this.#top = bounds.y + insetY;
    this.#bottom = bounds.y + bounds.height - insetY;
  }

  /** Moves the mover into the bounds, and out of every wall by about the shortest way, if there is one. */
  evict(): void {
    const { mover } = this;
    this.#clamp();
    const { x, y } = mover;
    if (!this.#isInWall()) return;
    const { normalX, normalY, depth } = this.#deepest;
    const surfaceX = (mover.x = x - normalX * depth);
    const surfaceY = (mover.y = y - normalY * depth);
    if (this.#isInBounds() && !this.#isInWall()) return;

    // The way out of one wall leads into another. Try along that wall's surface, which finds the mouth of a
    // wedge however narrow, and round the compass, which finds the way out of a block of tiles.
    const exit = this.#exit;
    exit.x = exit.dx = x;
    exit.y = exit.dy = y;
    exit.t = Infinity;
    for (let side = -1; side <= 1; side += 2) {
      mover.x = surfaceX;
      mover.y = surfaceY;
      mover.dx = side * normalY;
      mover.dy = -side * normalX;
      this.#seekExit();
    }
    for (let heading = 0; heading < COMPASS_X.length; heading++) {
      mover.x = x;
      mover.y = y;
      mover.dx = COMPASS_X[heading];
      mover.dy = COMPASS_Y[heading];
      this.#seekExit();
    }
    mover.x = exit.x;
    mover.y = exit.y;
  }

  /** Moves the mover by its `dx` and `dy`, sliding along whatever is in the way. */
  slide(): void {
    const { mover } = this;
    // No slide is longer than the push.
    region.reachX = region.reachY = Math.abs(mover.dx) + Math.abs(mover.dy);
    this.#findNear();
    for (let slides = 0; slides < MOST_SLIDES; slides++) {
      if (this.#bounds) {
        mover.dx = Math.max(this.#left - mover.x, Math.min(this.#right - mover.x, mover.dx));
        mover.dy = Math.max(this.#top - mover.y, Math.min(this.#bottom - mover.y, mover.dy));
      }
      const blocked = this.#findBlocker();
      mover.x += mover.dx * mover.t;
      mover.y += mover.dy * mover.t;
      if (!blocked) break;
      const { normalX, normalY, depth } = this.#deepest;
      mover.x -= normalX * depth;
      mover.y -= normalY * depth;
      const along = (mover.dy * normalX - mover.dx * normalY) * (1 - mover.t);
      mover.dx = -normalY * along;
      mover.dy = normalX * along;
    }
    this.#clamp();
  }

  /** Whether a near wall stops the push. `mover.t` is the fraction that is free, and `#deepest` the surface met. */
  #findBlocker(): boolean {
    const { mover } = this;
    cast.x = cast.y = 0;
    cast.dx = mover.dx;
    cast.dy = mover.dy;
    mover.t = 1;
    for (let index = 0; index < near.count; index++) {
      this.#readWall(near.items[index]);
      // Walls are shaved a little, so that a body sliding along one does not catch on the next.
      if (!castRay(cast, shave(sum)) || cast.t >= mover.t) continue;
      sum.x -= cast.dx * cast.t;
      sum.y -= cast.dy * cast.t;
      findContact(sum, contact);
      if (cast.dx * contact.normalX + cast.dy * contact.normalY <= TOUCH) continue;
      mover.t = cast.t;
      this.#deepest.normalX = contact.normalX;
      this.#deepest.normalY = contact.normalY;
      this.#deepest.depth = cast.t > 0 ? TOUCH : 0;
    }
    return mover.t < 1;
  }

  /** Walks the mover along its unit `dx` and `dy`, wall by wall, and keeps where it comes free if that is nearest. */
  #seekExit(): void {
    const { mover } = this;
    const exit = this.#exit;
    for (let steps = 0; steps <= this.stack.members.count && this.#isInBounds(); steps++) {
      const awayX = mover.x - exit.dx;
      const awayY = mover.y - exit.dy;
      const distance = awayX * awayX + awayY * awayY;
      if (distance >= exit.t) return;
      region.reachX = region.reachY = 0;
      this.#findNear();
      let farthest = 0;
      for (let index = 0; index < near.count; index++) {
        this.#readWall(near.items[index]);
        if (!findContact(sum, contact)) continue;
        // The far side is where a ray coming back would enter.
        const beyond = 2 * (sum.halfWidth + sum.halfHeight + 2 * sum.radius);
        cast.x = mover.dx * beyond;
        cast.y = mover.dy * beyond;
        cast.dx = -mover.dx;
        cast.dy = -mover.dy;
        if (castRay(cast, sum) && beyond - cast.t > farthest) farthest = beyond - cast.t;
      }
      // Far from the origin, rounding can leave a depth that no step removes.
      const x = mover.x + mover.dx * farthest;
      const y = mover.y + mover.dy * farthest;
      if (x === mover.x && y === mover.y) {
        exit.x = x;
        exit.y = y;
        exit.t = distance;
        return;
      }
      mover.x = x;
      mover.y = y;
    }
  }

  #isInWall(): boolean {
    const deepest = this.#deepest;
    deepest.depth = 0;
    region.reachX = region.reachY = 0;
    this.#findNear();
    for (let index = 0; index < near.count; index++) {
      this.#readWall(near.items[index]);
      if (!findContact(sum, contact) || contact.depth <= deepest.depth) continue;
      deepest.normalX = contact.normalX;
      deepest.normalY = contact.normalY;
      deepest.depth = contact.depth;
    }
    return deepest.depth > 0;
  }

  #isInBounds(): boolean {
    const { x, y } = this.mover;
    return x >= this.#left && x <= this.#right && y >= this.#top && y <= this.#bottom;
  }

  #clamp(): void {
    if (!this.#bounds) return;
    const { mover } = this;
    mover.x = Math.max(this.#left, Math.min(this.#right, mover.x));
    mover.y = Math.max(this.#top, Math.min(this.#bottom, mover.y));
  }

  /** Lists in `near` the walls that the body could touch, going as far from the mover as `region` reaches. */
  #findNear(): void {
    const { halfWidth, halfHeight, radius } = this.#bodies;
    const body = this.#body;
    region.x = this.mover.x;
    region.y = this.mover.y;
    region.reachX += halfWidth[body] + radius[body];
    region.reachY += halfHeight[body] + radius[body];
    near.count = 0;
    this.stack.search(region, near);
  }

  /** Writes into `sum` the wall, grown by the body, as seen from the mover. */
  #readWall(wall: number): void {
    const { x, y, halfWidth, halfHeight, radius } = this.#bodies;
    const body = this.#body;
    sum.x = x[wall] - this.mover.x;
    sum.y = y[wall] - this.mover.y;
    sum.halfWidth = halfWidth[wall] + halfWidth[body];
    sum.halfHeight = halfHeight[wall] + halfHeight[body];
    sum.radius = radius[wall] + radius[body];
  }
}
