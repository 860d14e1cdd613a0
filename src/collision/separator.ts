import { Bodies } from './bodies.js';
import { Contact, findContact, TOUCH } from './contact.js';
import { fileBodies, GridStack, joinGrids } from './grid-stack.js';
import { MOST_PAIRS } from './grid.js';
import { IndexList } from './index-list.js';
import { type Bounds, RoundedBox } from './mask.js';
import { Walls } from './walls.js';

const PASSES = 2;
/** A body stays put when its move would be under this part of all the pushes on it: they balance. */
const BALANCE = 0.05;
/** In cells: how far round each body walls are looked for. A push that could go further is swept. */
const WALL_MARGIN = 0.2;

const sum = new RoundedBox();
const contact = new Contact();

/**
 * Pushes overlapping bodies apart. The result depends on the columns alone: nothing is kept between calls but
 * storage.
 *
 * Each pass adds up all the pushes on a body before moving it (Jacobi's method), and damps them by how many there
 * are. That is a descent on the sum of squared overlaps, so even a box that is too full comes to rest, where
 * pushing pair by pair churns for ever. Walls do not push: bodies are put outside them first, then swept.
 */
export class Separator {
  /** The bodies that the last call moved, some more than once. */
  readonly moved = new IndexList();
  readonly #movable = new GridStack();
  readonly #walls = new Walls();
  readonly #pairs = new IndexList();
  readonly #pushed = new IndexList();
  #bodies = new Bodies();

  // By body.
  #pushX = new Float64Array(0);
  #pushY = new Float64Array(0);
  /** The lengths of the pushes, added up. */
  #pressure = new Float64Array(0);
  /** The body's shares of its pushes, added up. */
  #load = new Float64Array(0);
  /** How far the body can surely go without meeting a wall or the bounds. */
  #clearance = new Float64Array(0);

  separate(bodies: Bodies, bounds?: Bounds): void {
    this.#bodies = bodies;
    this.moved.count = 0;
    if (this.#load.length < bodies.count) this.#allocate(bodies.solid.length);
    this.#walls.use(bodies, bounds);
    fileBodies(bodies, this.#movable, this.#walls.stack);
    this.#findPairs();
    this.#measureClearance();
    if (bounds) this.#measureToBounds(bounds);
    this.#evict();
    for (let pass = 0; pass < PASSES; pass++) {
      this.#gatherPushes();
      this.#listPushed();
      this.#applyPushes();
    }
  }

  #allocate(capacity: number): void {
    this.#pushX = new Float64Array(capacity);
    this.#pushY = new Float64Array(capacity);
    this.#pressure = new Float64Array(capacity);
    this.#load = new Float64Array(capacity);
    this.#clearance = new Float64Array(capacity);
  }

  #findPairs(): void {
    const { grids, depth } = this.#movable;
    this.#pairs.count = 0;
    for (let level = 0; level < depth; level++) {
      grids[level].findPairs(this.#pairs);
      for (let lower = 0; lower < level; lower++) joinGrids(grids[lower], grids[level], 0, this.#addPair);
    }
  }

  readonly #addPair = (a: number, b: number): void => {
    const pairs = this.#pairs;
    if (pairs.count > 4 * MOST_PAIRS * this.#bodies.count) return;
    pairs.push(a);
    pairs.push(b);
  };

  #measureClearance(): void {
    const { grids, depth } = this.#movable;
    const walls = this.#walls.stack;
    const clearance = this.#clearance;
    if (depth === 0) return;
    const margin = walls.depth > 0 ? WALL_MARGIN / Math.max(grids[0].scaleX, grids[0].scaleY) : Infinity;
    for (let body = 0; body < this.#bodies.count; body++) clearance[body] = margin;
    for (let level = 0; level < depth; level++) {
      for (let wallLevel = 0; wallLevel < walls.depth; wallLevel++) {
        joinGrids(grids[level], walls.grids[wallLevel], WALL_MARGIN, this.#measureToWall);
      }
    }
  }

  readonly #measureToWall = (body: number, wall: number): void => {
    findContact(sumOf(this.#bodies, body, wall), contact);
    this.#clearance[body] = Math.min(this.#clearance[body], -contact.depth);
  };

  #measureToBounds(bounds: Bounds): void {
    const { count, x, y, halfWidth, halfHeight, radius } = this.#bodies;
    const clearance = this.#clearance;
    const roomX = bounds.width / 2;
    const roomY = bounds.height / 2;
    const middleX = bounds.x + roomX;
    const middleY = bounds.y + roomY;
    for (let body = 0; body < count; body++) {
      const gapX = roomX - Math.abs(x[body] - middleX) - halfWidth[body] - radius[body] - 2 * TOUCH;
      const gapY = roomY - Math.abs(y[body] - middleY) - halfHeight[body] - radius[body] - 2 * TOUCH;
      if (gapX < clearance[body]) clearance[body] = gapX;
      if (gapY < clearance[body]) clearance[body] = gapY;
    }
  }

  #evict(): void {
    const { x, y } = this.#bodies;
    const { items, count } = this.#movable.members;
    const clearance = this.#clearance;
    const walls = this.#walls;
    for (let index = 0; index < count; index++) {
      const body = items[index];
      if (clearance[body] >= -TOUCH) continue;
      walls.select(body);
      walls.evict();
      x[body] = walls.mover.x;
      y[body] = walls.mover.y;
      this.moved.push(body);
    }
  }

  #gatherPushes(): void {
    const bodies = this.#bodies;
    const { inverseMass } = bodies;
    const { items, count } = this.#pairs;
    const pushX = this.#pushX;
    const pushY = this.#pushY;
    const pressure = this.#pressure;
    const load = this.#load;
    for (let index = 0; index < count; index += 2) {
      const a = items[index];
      const b = items[index + 1];
      const overlapping = Number(findContact(sumOf(bodies, a, b), contact));
      const shareOfA = (overlapping * inverseMass[a]) / (inverseMass[a] + inverseMass[b]);
      const shareOfB = overlapping - shareOfA;
      const { normalX, normalY, depth } = contact;
      pushX[a] -= normalX * depth * shareOfA;
      pushY[a] -= normalY * depth * shareOfA;
      pressure[a] += depth * shareOfA;
      load[a] += shareOfA;
      pushX[b] += normalX * depth * shareOfB;
      pushY[b] += normalY * depth * shareOfB;
      pressure[b] += depth * shareOfB;
      load[b] += shareOfB;
    }
  }

  #listPushed(): void {
    const { count } = this.#bodies;
    const load = this.#load;
    this.#pushed.count = 0;
    const items = this.#pushed.reserve(count + 1);
    let length = 0;
    for (let body = 0; body < count; body++) {
      items[length] = body;
      length += Number(load[body] > 0);
    }
    this.#pushed.count = length;
  }

  #applyPushes(): void {
    const { x, y } = this.#bodies;
    const { items, count } = this.#pushed;
    const pushX = this.#pushX;
    const pushY = this.#pushY;
    const pressure = this.#pressure;
    const load = this.#load;
    const clearance = this.#clearance;
    const walls = this.#walls;
    const { mover } = walls;
    for (let index = 0; index < count; index++) {
      const body = items[index];
      const damping = 2 / (load[body] + 1 + Math.abs(load[body] - 1));
      const moveX = pushX[body] * damping;
      const moveY = pushY[body] * damping;
      const least = pressure[body] * damping * BALANCE;
      pushX[body] = pushY[body] = pressure[body] = load[body] = 0;
      const length = Math.abs(moveX) + Math.abs(moveY);
      if (length < least) continue;
      clearance[body] -= length;
      if (clearance[body] > 0) {
        x[body] += moveX;
        y[body] += moveY;
      } else {
        walls.select(body);
        mover.dx = moveX;
        mover.dy = moveY;
        walls.slide();
        if (Math.abs(mover.x - x[body]) + Math.abs(mover.y - y[body]) < least) continue;
        x[body] = mover.x;
        y[body] = mover.y;
      }
      this.moved.push(body);
    }
  }
}

/** The Minkowski sum of two bodies, lying where `b` does as seen from `a`. Valid until the next call. */
function sumOf({ x, y, halfWidth, halfHeight, radius }: Bodies, a: number, b: number): RoundedBox {
  sum.x = x[b] - x[a];
  sum.y = y[b] - y[a];
  sum.halfWidth = halfWidth[a] + halfWidth[b];
  sum.halfHeight = halfHeight[a] + halfHeight[b];
  sum.radius = radius[a] + radius[b];
  return sum;
}
