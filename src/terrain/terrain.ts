import { refuse } from '../base/index.js';
import type { Bounds, RoundedBox, Vector } from '../collision/index.js';
import { Box } from './box.js';
import { digestOf } from './digest.js';
import { Mover } from './mover.js';
import type { Blocks, Obstacle } from './obstacle.js';
import { BLOCK_BITS, cutIntoPieces, type Piece, WALKING } from './piece.js';
import { type Hit, NO_OBSTACLE, Probe, STILL } from './probe.js';
import { type ObstacleFault, readObstacle, readObstacles } from './read.js';
import { Chart, type Shelf } from './routes/chart.js';
import { type Route, Router } from './routes/router.js';
import { Sightlines } from './sightlines.js';
import { buildTree, type Tree, withoutObstacle, withPiece } from './tree.js';
import type { WalkerSize } from './walker.js';

export type TerrainOptions = {
  obstacles?: readonly Obstacle[];
  /** One for each obstacle, to make a terrain again from another's `list()`. Default: 1 to n. */
  ids?: readonly number[];
  bounds?: Readonly<Bounds>;
  /** The walkers whose routes are prepared at the start, and kept. */
  sizes?: readonly WalkerSize[];
};

export type ListedObstacle = Readonly<{ id: number; obstacle: Obstacle }>;

/** The obstacles that a terrain began with, which never change, and the charts that have been made of them. */
type Start = {
  readonly byId: ReadonlyMap<number, Obstacle>;
  readonly tree: Tree | undefined;
  readonly digest: number;
  readonly lastId: number;
  readonly shelf: Shelf;
};

/** A map with no more pieces than this is prepared for a size only when a route first needs it. */
const SMALL_MAP = 256;
/** How many sizes are kept prepared, besides those given at the start. */
const MOST_OTHER_SIZES = 4;

const NO_OBSTACLES: readonly Obstacle[] = Object.freeze([]);
const starts = new WeakMap<readonly Obstacle[], Start>();

/**
 * The obstacles of a world, and every question about them.
 *
 * - Each answer, and each count of work, depends only on the bounds and on the present obstacles and their ids: not
 *   on the order of adds and removes, on what was asked before, or on the engine.
 * - Obstacles that touch act as one. No body catches on a seam, and no ray slips through one.
 * - A body is a `RoundedBox`, placed by its centre. One that rests against an obstacle is not inside it. "Rests"
 *   allows for rounding: 1e-7, and more beyond ten million units from the origin.
 * - Obstacles are checked. The arguments of questions are not: they must be finite.
 * - It never calls out, and it keeps no argument. Casts, slides and overlaps allocate nothing.
 */
export class Terrain {
  readonly bounds: Readonly<Bounds> | undefined;
  private start: Start;
  /** What has been added since the start, and (as undefined) removed. */
  private changes = new Map<number, Obstacle | undefined>();
  private sharesChanges = false;
  private tree: Tree | undefined;
  private sum: number;
  private lastId: number;
  private edits = 0;
  private listed: readonly ListedObstacle[] | undefined;
  /** The sizes given at the start, and then the others, oldest first. */
  private charts: readonly Chart[] = [];
  private keptCharts: number;
  private router: Router | undefined;
  private sightlines: Sightlines | undefined;
  private readonly probe = new Probe();
  private readonly mover: Mover;

  /**
   * Throws a `RangeError` at a bad obstacle; to have every fault, call `readObstacles` first and pass its copy.
   * Terrains that are made from one deeply frozen list, without `ids`, share all their indexes.
   */
  constructor({ obstacles: given = NO_OBSTACLES, ids, bounds, sizes = [] }: TerrainOptions = {}) {
    const { obstacles, faults } = readObstacles(given);
    throwFirst(faults);
    this.start = (!ids && starts.get(obstacles)) || startFrom(obstacles, ids);
    // Terrains that begin empty have no map in common.
    if (!ids && obstacles.length > 0) starts.set(obstacles, this.start);
    this.tree = this.start.tree;
    this.sum = this.start.digest;
    this.lastId = this.start.lastId;
    this.bounds =
      bounds && Object.freeze({ x: bounds.x, y: bounds.y, width: bounds.width, height: bounds.height });
    this.mover = new Mover(this.bounds);
    this.keptCharts = Infinity;
    for (const size of sizes) this.chartFor(size);
    this.keptCharts = this.charts.length;
    if (this.has('walking') && this.tree!.count > SMALL_MAP) for (const chart of this.charts) chart.atlas();
  }

  /** Goes up with every add and remove. */
  get version(): number {
    return this.edits;
  }

  /** 32 bits of the present obstacles and their ids, unlisted ones too. It is 0 when there are none. */
  get digest(): number {
    return this.sum >>> 0;
  }

  /** The id that `add` will give next. None is given twice. */
  get nextId(): number {
    return this.lastId + 1;
  }

  /** Whether any obstacle blocks that. */
  has(blocks: Blocks): boolean {
    return this.tree !== undefined && (this.tree.blocks & BLOCK_BITS[blocks]) !== 0;
  }

  /** A terrain that goes its own way from here. Its cost does not depend on the map. */
  clone(): Terrain {
    const copy = new Terrain({ bounds: this.bounds });
    copy.start = this.start;
    copy.changes = this.changes;
    copy.sharesChanges = this.sharesChanges = true;
    copy.tree = this.tree;
    copy.sum = this.sum;
    copy.lastId = this.lastId;
    copy.edits = this.edits;
    copy.listed = this.listed;
    copy.charts = this.charts;
    copy.keptCharts = this.keptCharts;
    return copy;
  }

  /**
   * Adds a frozen copy, and returns its id. The caller may choose any free id but 0. A negative one is unlisted: the
   * obstacle acts as any other, but is left out of `list()`. Throws a `RangeError` at a bad obstacle.
   */
  add(given: Obstacle, id = this.nextId): number {
    checkId(id, this.get(id) !== undefined);
    const { obstacle, faults } = readObstacle(given);
    throwFirst(faults);
    const pieces = cutIntoPieces(obstacle!, id);
    this.tree = pieces.reduce(withPiece, this.tree);
    this.sum = (this.sum + digestOf(obstacle!, id)) | 0;
    this.lastId = Math.max(this.lastId, id);
    this.record(id, obstacle, boxAround(pieces));
    return id;
  }

  /** False if there is no such obstacle. */
  remove(id: number): boolean {
    const obstacle = this.get(id);
    if (!obstacle) return false;
    const box = boxAround(cutIntoPieces(obstacle, id));
    this.tree = withoutObstacle(this.tree, id, box);
    this.sum = (this.sum - digestOf(obstacle, id)) | 0;
    this.record(id, undefined, box);
    return true;
  }

  get(id: number): Obstacle | undefined {
    return this.changes.has(id) ? this.changes.get(id) : this.start.byId.get(id);
  }

  /** The present obstacles with ids above 0, by id. It is the same frozen list until one of them changes. */
  list(): readonly ListedObstacle[] {
    if (this.listed) return this.listed;
    const listed: ListedObstacle[] = [];
    for (const [id, obstacle] of new Map([...this.start.byId, ...this.changes])) {
      if (id > 0 && obstacle) listed.push(Object.freeze({ id, obstacle }));
    }
    return (this.listed = Object.freeze(listed.sort((a, b) => a.id - b.id)));
  }

  /**
   * Whether a ray (a `shape` of no size) or a shot, moved by `move`, meets an obstacle that blocks that. It fills
   * `hit` either way. One that starts inside hits at once. A ray that only grazes an obstacle hits it, but one that
   * starts on its surface may leave. Of obstacles met at one instant, the lowest id is given.
   */
  cast(
    shape: RoundedBox,
    move: Readonly<Vector>,
    blocks: Blocks,
    hit: Hit,
    ignoredId = NO_OBSTACLE,
  ): boolean {
    return this.probe.cast(this.tree, shape, move, BLOCK_BITS[blocks], ignoredId, false, hit);
  }

  /** As `cast`, for a line of sight. From inside brush, it passes through all of that connected patch. */
  look(from: Readonly<Vector>, move: Readonly<Vector>, hit: Hit): boolean {
    return (this.sightlines ??= new Sightlines()).cast(this.tree, from, move, hit);
  }

  /** What `look` would return, and quicker for a line like one that it has been asked of before. */
  hides(from: Readonly<Vector>, move: Readonly<Vector>): boolean {
    return this.has('sight') && (this.sightlines ??= new Sightlines()).isBlocked(this.tree, from, move);
  }

  /**
   * As `cast`, for a body that walks. It may move along or away from what it rests against, and a wall that it is
   * partly inside stops it only from going deeper. The bounds do not stop it.
   */
  sweep(body: RoundedBox, move: Readonly<Vector>, hit: Hit, ignoredId = NO_OBSTACLE): boolean {
    return this.probe.cast(this.tree, body, move, WALKING, ignoredId, true, hit);
  }

  /** Whether the body is inside an obstacle that blocks that, by more than resting. */
  overlaps(body: RoundedBox, blocks: Blocks = 'walking', ignoredId = NO_OBSTACLE): boolean {
    const { tree, probe } = this;
    return tree !== undefined && probe.findOverlap(tree, body, BLOCK_BITS[blocks], ignoredId) !== undefined;
  }

  /** False only if nothing that blocks walking can touch the body anywhere on its move. It ignores the bounds. */
  isNear(body: RoundedBox, move = STILL): boolean {
    return this.tree !== undefined && this.probe.isNear(this.tree, body, move);
  }

  /**
   * Evicts the body, then moves it by `move`, sliding along obstacles and the bounds. At any speed it ends neither
   * inside a wall nor beyond one. Returns whether anything hindered it.
   */
  slide(body: RoundedBox, move: Readonly<Vector>): boolean {
    return this.mover.slide(this.tree, body, move);
  }

  /**
   * Moves a body that is inside an obstacle, or out of bounds, to about the nearest place where it is neither, and
   * returns whether it moved. If there is none, it is only brought within the bounds. From deep inside several
   * obstacles, or in a sharp corner, this maps the surroundings, which allocates.
   */
  evict(body: RoundedBox): boolean {
    return this.mover.evict(this.tree, body);
  }

  /**
   * The way for a walker from where it is to `to`, or else to the nearest place that it can reach.
   *
   * - It is any-angle, taut, within the bounds, and close to the shortest. It takes every gap that is 2% wider than
   *   the walker, and none that is narrower; one in between may count as either.
   * - It enters no obstacle. A walker that starts inside one first leaves it, as by `evict`.
   * - It goes round a curve in short legs: four to a right angle, and more round a big circle.
   * - If `to` is inside the obstacle `targetId`, it ends against the side that faces the walker where it can.
   *
   * Preparing a size, or catching up with doors, is not counted in `work`: that would depend on who asked first.
   */
  route(walker: RoundedBox, to: Readonly<Vector>, targetId = NO_OBSTACLE): Route {
    const target = this.get(targetId);
    const targetTree = target && buildTree(cutIntoPieces(target, targetId));
    return this.routes().route(this.tree, this.chartFor(walker), walker, to, targetTree);
  }

  /** Whether `route` would arrive. It looks up two regions, and searches nothing. */
  reaches(walker: RoundedBox, to: Readonly<Vector>): boolean {
    return this.routes().reaches(this.tree, this.chartFor(walker), walker, to);
  }

  /** Writes where `route` would end, and returns whether that is `to`. It searches only the goal's surroundings. */
  nearest(walker: RoundedBox, to: Readonly<Vector>, out: Vector): boolean {
    return this.routes().nearest(this.tree, this.chartFor(walker), walker, to, out);
  }

  private routes(): Router {
    return (this.router ??= new Router(this.mover));
  }

  private chartFor(size: WalkerSize): Chart {
    const { charts, keptCharts } = this;
    for (let index = 0; index < charts.length; index++) if (charts[index].isFor(size)) return charts[index];
    const chart = Chart.of(this.tree, size, this.bounds, this.start.shelf);
    const isFull = charts.length >= keptCharts + MOST_OTHER_SIZES;
    this.charts = [...(isFull ? charts.toSpliced(keptCharts, 1) : charts), chart];
    return chart;
  }

  private record(id: number, obstacle: Obstacle | undefined, box: Box): void {
    this.charts = this.charts.map((chart) => chart.after(this.tree, box));
    if (this.sharesChanges) this.changes = new Map(this.changes);
    this.sharesChanges = false;
    if (obstacle || this.start.byId.has(id)) this.changes.set(id, obstacle);
    else this.changes.delete(id);
    if (id > 0) this.listed = undefined;
    this.edits++;
  }
}

function startFrom(obstacles: readonly Obstacle[], ids: readonly number[] | undefined): Start {
  if (ids && ids.length !== obstacles.length) refuse('ids.length', String(obstacles.length), ids.length);
  const byId = new Map<number, Obstacle>();
  const pieces: Piece[] = [];
  let digest = 0;
  let lastId = 0;
  for (const [index, obstacle] of obstacles.entries()) {
    const id = ids ? ids[index] : index + 1;
    checkId(id, byId.has(id));
    byId.set(id, obstacle);
    for (const piece of cutIntoPieces(obstacle, id)) pieces.push(piece);
    digest = (digest + digestOf(obstacle, id)) | 0;
    lastId = Math.max(lastId, id);
  }
  return { byId, tree: buildTree(pieces), digest, lastId, shelf: [] };
}

function boxAround(pieces: readonly Piece[]): Box {
  const box = new Box();
  for (const piece of pieces) box.include(piece.box);
  return box;
}

function checkId(id: number, isTaken: boolean): void {
  if (!Number.isSafeInteger(id) || id === NO_OBSTACLE || isTaken) {
    refuse("an obstacle's id", 'a whole number other than 0 that is not in use', id);
  }
}

function throwFirst([fault]: readonly ObstacleFault[]): void {
  if (fault) throw new RangeError(`${fault.path}: ${fault.message}`);
}
