import { FARTHEST } from '../../base/index.js';
import { type Bounds, type EntityCollision, RoundedBox, type Vector } from '../../collision/index.js';
import {
  type Blocks,
  Hit,
  NO_OBSTACLE,
  type Obstacle,
  Terrain,
  type WalkerSize,
} from '../../terrain/index.js';
import type { RayHit } from '../options.js';
import type { Unit } from '../state/entities.js';
import { Point, readPoint } from './shapes.js';

/** A way for a walker, less its start. It ends at the nearest place that can be reached, if not at the goal. */
export interface Way {
  readonly corners: Vector[];
  readonly reaches: boolean;
  /** What it took to plan, as a count that is the same on every machine. */
  readonly work: number;
}

/** What cannot be pushed aside: the map's obstacles, and living units that are immovable. */
export class Ground {
  /** The obstacles alone. */
  readonly map: Terrain;
  /** Where the last `sweep` or `isClear` was stopped. */
  readonly hit = new Hit();
  /** The obstacles, and each immovable unit under the negative of its id. */
  private readonly walls: Terrain;
  private readonly point = new RoundedBox();
  private readonly span = new Point();

  constructor(map: Terrain, walls: Terrain) {
    this.map = map;
    this.walls = walls;
  }

  /** `obstacles` is a list from `readObstacles`, so that the two terrains share its index. */
  static of(
    obstacles: readonly Obstacle[],
    bounds: Bounds | undefined,
    sizes: readonly WalkerSize[],
  ): Ground {
    return new Ground(new Terrain({ obstacles, bounds }), new Terrain({ obstacles, bounds, sizes }));
  }

  /** Changes whenever something comes, goes or is moved. */
  get version(): number {
    return this.walls.version;
  }

  get stopsWalkers(): boolean {
    return this.walls.has('walking');
  }

  get stopsShots(): boolean {
    return this.map.has('shots');
  }

  clone(): Ground {
    return new Ground(this.map.clone(), this.walls.clone());
  }

  addObstacle(obstacle: Obstacle): number {
    const id = this.map.add(obstacle);
    return this.walls.add(this.map.get(id)!, id);
  }

  removeObstacle(id: number): boolean {
    return this.map.remove(id) && this.walls.remove(id);
  }

  /** Follows another world's map: adds an obstacle under the id that it has there or, given none, removes it. */
  put(id: number, obstacle: Obstacle | undefined, stopsWalkers: boolean): void {
    for (const terrain of stopsWalkers ? [this.map, this.walls] : [this.map]) {
      if (obstacle) terrain.add(obstacle, id);
      else terrain.remove(id);
    }
  }

  /** Sets an immovable unit down as `shape` or, without one, takes it up. */
  fix(unit: Pick<Unit, 'id'>, shape?: RoundedBox): void {
    this.walls.remove(-unit.id);
    if (shape) this.walls.add(obstacleOf(shape), -unit.id);
  }

  /** The share of `move` that a walker can make. `target` does not stop it. */
  sweep(body: RoundedBox, move: Readonly<Vector>, target?: Unit): number {
    this.walls.sweep(body, move, this.hit, target ? -target.id : NO_OBSTACLE);
    return this.hit.t;
  }

  /** Whether a walker can go straight to `to`. */
  isOpen(body: RoundedBox, to: Readonly<Vector>, target?: Unit): boolean {
    return this.sweep(body, this.spanOf(body, to), target) === 1;
  }

  /** Moves `body` by `move`, sliding along whatever is in the way. */
  slide(body: RoundedBox, move: Readonly<Vector>): void {
    this.walls.slide(body, move);
  }

  isNear(body: RoundedBox, move?: Readonly<Vector>): boolean {
    return this.walls.isNear(body, move);
  }

  /** False only if nothing lies within `gap` of the body. */
  isWithin(body: RoundedBox, gap: number): boolean {
    const grown = readPoint(body, this.point);
    grown.radius = Math.max(body.halfWidth, body.halfHeight) + body.radius + gap;
    return this.walls.isNear(grown);
  }

  plan(walker: RoundedBox, goal: Readonly<Vector> & { unit?: Unit }): Way {
    const targetId = goal.unit ? -goal.unit.id : NO_OBSTACLE;
    const route = this.walls.route(walker, goal, targetId);
    return { corners: route.corners.slice(1), reaches: route.arrives, work: route.work };
  }

  /** Null unless the circle fits at both ends, and there is a way between. */
  routeOfCircle(from: Vector, to: Vector, radius: number): Vector[] | null {
    const circle = readPoint(from, new RoundedBox());
    circle.radius = radius;
    if (this.walls.overlaps(circle) || !this.walls.reaches(circle, to)) return null;
    const { corners } = this.walls.route(circle, to);
    return corners.length > 1 ? corners : [from, to];
  }

  raycast(from: Vector, to: Vector, blocks: Blocks): RayHit | null {
    const { hit } = this;
    if (!this.map.cast(readPoint(from, this.point), this.spanOf(from, to), blocks, hit)) return null;
    return {
      position: { x: from.x + (to.x - from.x) * hit.t, y: from.y + (to.y - from.y) * hit.t },
      normal: { x: hit.normalX + 0, y: hit.normalY + 0 },
      obstacleId: hit.obstacleId,
    };
  }

  /** Writes where a route to `to` would end, and returns whether that is `to`. It plans none. */
  findNearest(walker: RoundedBox, to: Readonly<Vector>, out: Vector): boolean {
    return this.walls.nearest(walker, to, out);
  }

  /** Moves a body that is inside something out by the nearest free side, and returns whether it did. */
  evict(body: RoundedBox): boolean {
    return this.walls.overlaps(body) && this.walls.evict(body);
  }

  /** Whether nothing that stops shots lies between the two. */
  isClear(from: Readonly<Vector>, to: Readonly<Vector>): boolean {
    return !this.map.cast(readPoint(from, this.point), this.spanOf(from, to), 'shots', this.hit);
  }

  /** Moves `point` to the nearest centre at which all of a body of that size is in bounds. */
  keepInBounds(point: Vector, { halfWidth, halfHeight, radius }: WalkerSize): void {
    const { bounds } = this.map;
    if (!bounds) return;
    const insetX = Math.min(halfWidth + radius, bounds.width / 2);
    const insetY = Math.min(halfHeight + radius, bounds.height / 2);
    point.x = Math.min(Math.max(point.x, bounds.x + insetX), bounds.x + bounds.width - insetX);
    point.y = Math.min(Math.max(point.y, bounds.y + insetY), bounds.y + bounds.height - insetY);
  }

  /** The share of `move` that keeps the body in bounds. */
  shareInBounds(body: RoundedBox, move: Readonly<Vector>): number {
    if (!this.map.bounds) return 1;
    const { span: end } = this;
    end.x = body.x + move.x;
    end.y = body.y + move.y;
    this.keepInBounds(end, body);
    const alongX = Math.abs(end.x - body.x - move.x) < 1e-7 || move.x === 0 ? 1 : (end.x - body.x) / move.x;
    const alongY = Math.abs(end.y - body.y - move.y) < 1e-7 || move.y === 0 ? 1 : (end.y - body.y) / move.y;
    return Math.max(0, Math.min(alongX, alongY, 1));
  }

  private spanOf(from: Readonly<Vector>, to: Readonly<Vector>): Point {
    this.span.x = to.x - from.x;
    this.span.y = to.y - from.y;
    return this.span;
  }
}

/** A definition may be larger than any obstacle. */
function obstacleOf({ x, y, halfWidth, halfHeight, radius }: RoundedBox): Obstacle {
  const held = (value: number): number => Math.min(Math.max(value, -FARTHEST), FARTHEST);
  const height = 2 * held(halfHeight + radius);
  const collision: EntityCollision =
    radius === 0
      ? { type: 'rectangle', width: 2 * held(halfWidth), height }
      : halfHeight === 0
        ? { type: 'circle', radius: held(radius) }
        : { type: 'capsule', radius: held(radius), height };
  return { position: { x: held(x), y: held(y) }, collision };
}
