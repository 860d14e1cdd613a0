import { RoundedBox, type Vector } from '../../collision/index.js';
import { clamp, lengthOf } from '../box.js';
import type { Mover } from '../mover.js';
import { WALKING } from '../piece.js';
import { Hit, NO_OBSTACLE, Probe } from '../probe.js';
import type { Tree } from '../tree.js';
import { girthOf } from '../walker.js';
import type { Atlas } from './atlas.js';
import { GATES_ACROSS } from './borders.js';
import type { Chart } from './chart.js';
import { X, Y } from './corners.js';
import { Search } from './search.js';
import { ANY_REGION, Spot } from './spot.js';
import { Tightener } from './tightener.js';
import { BEND, Trail } from './trail.js';

export type Route = {
  /** From where the walker is to where it ends, both included. */
  corners: Vector[];
  /** Whether it ends at the goal, rather than at the nearest place that the walker can reach. */
  arrives: boolean;
  /** What it took to find, in steps of very roughly a twentieth of a microsecond. */
  work: number;
};

/** What any question costs, before it searches. */
const LEAST_WORK = 20;
/** In girths: how far a walker in a gap that only just fits it looks for the floor. */
const FARTHEST_FLOOR = 32;
/** A route that is within this share of a straight line is not worth bettering. */
const SLIGHT_DETOUR = 0.02;

/** Its memory grows with the map, so all routers use the one. It never calls out. */
let sharedSearch: Search | undefined;

/** How far `Router.aim` got. */
type Outcome = 'straight' | 'reachable' | 'unreachable' | 'stuck';

/** Answers questions about routes. It holds their scratch, and nothing that outlasts one. */
export class Router {
  private readonly mover: Mover;
  private readonly probe = new Probe();
  private readonly hit = new Hit();
  /** The walker, once it is out of any wall. */
  private readonly walker = new RoundedBox();
  private readonly body = new RoundedBox();
  private readonly move = new RoundedBox();
  private readonly start = new Spot();
  private readonly end = new Spot();
  private readonly search = (sharedSearch ??= new Search());
  private readonly slack = new Trail();
  private readonly tightener = new Tightener();
  private taut = new Trail();
  private shortest = new Trail();
  private shortestLength = 0;
  private tree: Tree | undefined;
  private work = 0;

  constructor(mover: Mover) {
    this.mover = mover;
  }

  reaches(tree: Tree | undefined, chart: Chart, from: RoundedBox, to: Readonly<Vector>): boolean {
    const outcome = this.aim(tree, chart, from, to);
    return outcome === 'straight' || outcome === 'reachable';
  }

  nearest(
    tree: Tree | undefined,
    chart: Chart,
    from: RoundedBox,
    to: Readonly<Vector>,
    out: Vector,
  ): boolean {
    const outcome = this.aim(tree, chart, from, to);
    if (outcome === 'unreachable') this.settleNear(chart, to);
    const place = outcome === 'unreachable' ? this.end : outcome === 'stuck' ? this.walker : to;
    out.x = clamp(place.x, chart.room.left, chart.room.right);
    out.y = clamp(place.y, chart.room.top, chart.room.bottom);
    return place === to;
  }

  route(tree: Tree | undefined, chart: Chart, from: RoundedBox, to: Readonly<Vector>, target?: Tree): Route {
    const { walker } = this;
    const outcome = this.aim(tree, chart, from, to);
    if (outcome === 'unreachable' && !(target && this.settleBeside(chart, to, target)))
      this.settleNear(chart, to);
    const corners = [{ x: from.x, y: from.y }];
    if (walker.x !== from.x || walker.y !== from.y) corners.push({ x: walker.x, y: walker.y });
    const first = corners.length;
    const isFound = outcome === 'straight' || (outcome !== 'stuck' && this.crossFloor(chart, corners));
    const arrives = isFound && outcome !== 'unreachable';
    const last = corners.at(-1)!;
    if (arrives && (corners.length === 1 || last.x !== to.x || last.y !== to.y)) {
      corners.push({ x: to.x, y: to.y });
      if (outcome === 'reachable') this.skipIfNeedless(corners, corners.length - 2);
    }
    if (outcome !== 'straight' && corners.length > first + 1 && !this.startsOnFloor) {
      this.skipIfNeedless(corners, first);
    }
    return { corners, arrives, work: this.work };
  }

  private get startsOnFloor(): boolean {
    return this.start.x === this.walker.x && this.start.y === this.walker.y;
  }

  /** Puts `start` on the floor and, if the goal is reachable, `end`. A straight way needs neither. */
  private aim(tree: Tree | undefined, chart: Chart, from: RoundedBox, to: Readonly<Vector>): Outcome {
    const { walker, body, start, end } = this;
    const { room } = chart;
    this.tree = tree;
    this.work = LEAST_WORK;
    walker.halfWidth = body.halfWidth = from.halfWidth;
    walker.halfHeight = body.halfHeight = from.halfHeight;
    walker.radius = body.radius = from.radius;
    walker.x = from.x;
    walker.y = from.y;
    this.mover.evict(tree, walker);
    const isInRoom = to.x >= room.left && to.x <= room.right && to.y >= room.top && to.y <= room.bottom;
    if (isInRoom && this.isClear(walker, to) && this.isFree(to)) return 'straight';
    if (!this.place(chart, start, walker)) return 'stuck';
    return isInRoom && this.place(chart, end, to) && end.region === start.region
      ? 'reachable'
      : 'unreachable';
  }

  /** The floor keeps a margin from the walls, so a free point may be just off it. Then this takes a step. */
  private place(chart: Chart, spot: Spot, point: Readonly<Vector>): boolean {
    const atlas = chart.atlas();
    if (spot.moveTo(atlas, point)) return true;
    if (!this.isFree(point)) return false;
    const hasFloor = spot.moveNear(atlas, ANY_REGION, point, point);
    this.work += spot.work;
    if (!hasFloor || this.isClear(point, spot)) return hasFloor;
    const reach = FARTHEST_FLOOR * girthOf(chart.size) + lengthOf(spot.x - point.x, spot.y - point.y);
    return spot.moveNear(atlas, ANY_REGION, point, point, reach, (place) => this.isClear(point, place));
  }

  private settleNear(chart: Chart, goal: Readonly<Vector>): void {
    this.end.moveNear(chart.atlas(), this.start.region, goal, this.walker);
    this.work += this.end.work;
  }

  /** Puts `end` against the near side of the target, if the walker can get there. */
  private settleBeside(chart: Chart, goal: Readonly<Vector>, target: Tree): boolean {
    const { body, move, hit, walker, end } = this;
    body.x = walker.x;
    body.y = walker.y;
    move.x = goal.x - walker.x;
    move.y = goal.y - walker.y;
    if (!this.probe.cast(target, body, move, WALKING, NO_OBSTACLE, true, hit)) return false;
    const touch = { x: body.x + move.x * hit.t, y: body.y + move.y * hit.t };
    return this.place(chart, end, touch) && end.region === this.start.region;
  }

  /** Adds the corners from `start` to `end`. */
  private crossFloor(chart: Chart, corners: Vector[]): boolean {
    const { start, end } = this;
    const { room } = chart;
    const add = (x: number, y: number): void => {
      const corner = { x: clamp(x, room.left, room.right), y: clamp(y, room.top, room.bottom) };
      const last = corners[corners.length - 1];
      if (corner.x !== last.x || corner.y !== last.y) corners.push(corner);
    };
    if (this.isClear(start, end)) {
      add(start.x, start.y);
      add(end.x, end.y);
      return true;
    }
    if (!this.findShortest(chart.atlas())) return false;
    const { values, end: length } = this.shortest;
    for (let at = 0; at < length; at += BEND) add(values[at + X], values[at + Y]);
    return true;
  }

  /**
   * A gate is seldom just where the shortest way crosses a border. On a short route that can be enough to pick the
   * wrong side of an obstacle, so there the runners-up are pulled taut too.
   */
  private findShortest(atlas: Atlas): boolean {
    const { start, end, search, slack } = this;
    const isFound = search.find(atlas, start, end, slack);
    if (isFound) {
      this.shortestLength = Infinity;
      this.keepIfShorter(atlas, slack);
      const side = Math.max(start.page.graph.sector.side, end.page.graph.sector.side);
      const detour = this.shortestLength - lengthOf(end.x - start.x, end.y - start.y);
      if (this.shortestLength < side && detour > SLIGHT_DETOUR * this.shortestLength) {
        const rivals = search.findRivals(atlas, start, end, side / GATES_ACROSS, slack);
        for (const rival of rivals) this.keepIfShorter(atlas, rival);
      }
    }
    this.work += search.work;
    return isFound;
  }

  private keepIfShorter(atlas: Atlas, slack: Trail): void {
    const { tightener, taut } = this;
    tightener.tighten(atlas.root, slack, taut);
    this.work += tightener.work + taut.end / BEND;
    const length = taut.length();
    if (length >= this.shortestLength) return;
    this.shortestLength = length;
    this.taut = this.shortest;
    this.shortest = taut;
  }

  /** The step on to the floor, or off it, can mostly be left out. */
  private skipIfNeedless(corners: Vector[], index: number): void {
    if (index > 0 && this.isClear(corners[index - 1], corners[index + 1])) corners.splice(index, 1);
  }

  private isClear(from: Readonly<Vector>, to: Readonly<Vector>): boolean {
    const { body, move } = this;
    body.x = from.x;
    body.y = from.y;
    move.x = to.x - from.x;
    move.y = to.y - from.y;
    return !this.probe.cast(this.tree, body, move, WALKING, NO_OBSTACLE, true, this.hit);
  }

  private isFree(point: Readonly<Vector>): boolean {
    const { body, tree } = this;
    body.x = point.x;
    body.y = point.y;
    return !tree || !this.probe.findOverlap(tree, body, WALKING, NO_OBSTACLE);
  }
}
