import FlatQueue from 'flatqueue';
import { lengthOf } from '../box.js';
import type { Atlas, Page } from './atlas.js';
import type { Graph } from './graph.js';
import { Lookout } from './lookout.js';
import type { Spot } from './spot.js';
import type { Trail } from './trail.js';

const NONE = -1;
/** The parent of a gate on the side that the best way leaves by. */
const EXIT = -2;
/** The estimate of what is left counts for this much. A little over 1 spares most of the search on open ground. */
const HASTE = 1.05;

/** One end of a route: what it sees, and how far it is from each gate of its sector. */
class End extends Lookout {
  /** By gate: the length of the way, and its first node. */
  readonly distances: number[] = [0.5];
  readonly firstNodes: number[] = [];

  survey(spot: Spot): void {
    const { graph } = spot.page;
    const { gateCount, places } = graph;
    const { distances, firstNodes } = this;
    this.x = spot.x;
    this.y = spot.y;
    this.cell = spot.cell;
    graph.sector.floor.stepInside(spot.cell, this);
    this.lookAround(graph);
    for (let gate = 0; gate < gateCount; gate++) {
      distances[gate] = Infinity;
      firstNodes[gate] = NONE;
    }
    for (let index = 0; index < this.count; index++) {
      const node = this.nodes[index];
      const leg = lengthOf(places[2 * node] - spot.x, places[2 * node + 1] - spot.y);
      for (let gate = 0; gate < gateCount; gate++) {
        const total = leg + graph.distances[node * gateCount + gate];
        if (total >= distances[gate]) continue;
        distances[gate] = total;
        firstNodes[gate] = node;
      }
    }
    this.work += this.count;
  }
}

/** A* between two spots: over the corners of their sector if they share one, and over the gates of the map. */
export class Search {
  work = 0;
  private readonly start = new End();
  private readonly goal = new End();
  private readonly open = new FlatQueue<number>();
  /** By corner or by gate. Between searches every cost is infinite. */
  private costs = new Float64Array(0);
  private parents = new Int32Array(0);
  private isClosed = new Uint8Array(0);
  private readonly touched: number[] = [];
  private touchedCount = 0;
  private shortest = 0;
  /** The gates by which the goal's sector has been entered, and that of the shortest way if it has one. */
  private readonly arrivals: number[] = [];
  private best = NONE;
  /** For `passGate`: as an argument it would be boxed. */
  private cost = 0;

  /** Fills `trail` with a way that has its start on top, for two spots that do not see each other. */
  find(atlas: Atlas, from: Spot, to: Spot, trail: Trail): boolean {
    this.start.survey(from);
    this.goal.survey(to);
    this.work = this.start.work + this.goal.work;
    this.shortest = Infinity;
    if (from.page === to.page) {
      const { graph } = from.page;
      this.begin(graph.nodeCount);
      const last = this.searchCorners(graph);
      trail.end = 0;
      trail.pushPoint(to);
      for (let node = last; node !== NONE; node = this.parents[node]) trail.pushNode(graph, node);
    }
    this.begin(atlas.twins.length);
    this.arrivals.length = 0;
    this.best = NONE;
    for (let gate = 0; gate < from.page.graph.gateCount; gate++) {
      this.cost = this.start.distances[gate];
      if (this.cost < Infinity) this.passGate(atlas, from.page, gate, NONE);
    }
    this.searchGates(atlas, to, 0);
    if (this.best !== NONE) this.retrace(atlas, this.best, to, trail);
    trail.pushPoint(from);
    return this.shortest < Infinity;
  }

  /** After `find`: fills `trail` with each other way, by its last gate, that is at most `spare` longer. */
  *findRivals(atlas: Atlas, from: Spot, to: Spot, spare: number, trail: Trail): Iterable<Trail> {
    const { best, costs, goal } = this;
    this.searchGates(atlas, to, spare);
    for (const entry of this.arrivals) {
      const length = costs[entry] + goal.distances[entry - to.page.firstGate];
      if (entry === best || length >= this.shortest + spare) continue;
      this.retrace(atlas, entry, to, trail);
      trail.pushPoint(from);
      yield trail;
    }
  }

  /** Returns the last corner of the shortest way. */
  private searchCorners({ places, legs, cornerCount }: Graph): number {
    const { start, goal, costs, parents, isClosed, open } = this;
    const { starts, targets } = legs;
    const seesGoal = new Set(goal.nodes.slice(0, goal.count));
    for (let node = NONE; ;) {
      const x = node === NONE ? start.x : places[2 * node];
      const y = node === NONE ? start.y : places[2 * node + 1];
      const cost = node === NONE ? 0 : costs[node];
      const end = node === NONE ? start.count : starts[node + 1];
      for (let leg = node === NONE ? 0 : starts[node]; leg < end; leg++) {
        const other = node === NONE ? start.nodes[leg] : targets[leg];
        const total = cost + lengthOf(places[2 * other] - x, places[2 * other + 1] - y);
        if (other >= cornerCount || total >= costs[other]) continue;
        if (costs[other] === Infinity) this.touched[this.touchedCount++] = other;
        costs[other] = total;
        parents[other] = node;
        open.push(other, total + lengthOf(places[2 * other] - goal.x, places[2 * other + 1] - goal.y));
      }
      while (open.length > 0 && isClosed[open.peek()!]) open.pop();
      if (open.length === 0) return NONE;
      const estimate = open.values[0];
      node = open.pop()!;
      isClosed[node] = 1;
      this.work += 2;
      if (seesGoal.has(node)) {
        this.shortest = estimate;
        return node;
      }
    }
  }

  /** Goes on until no way is left that could come within `spare` of the shortest. */
  private searchGates(atlas: Atlas, to: Spot, spare: number): void {
    const { gatePages, twins } = atlas;
    const { goal, costs, parents, isClosed, open } = this;
    while (open.length > 0 && open.values[0] < this.shortest + spare) {
      const entry = open.pop()!;
      if (isClosed[entry] || parents[entry] === EXIT) continue;
      isClosed[entry] = isClosed[twins[entry]] = 1;
      this.work += 2;
      const page = gatePages[entry];
      const { firstGate } = page;
      const { gateCount, cornerCount, distances, nextGates } = page.graph;
      const cost = costs[entry];
      const entered = entry - firstGate;
      if (page === to.page) this.arrivals.push(entry);
      if (page === to.page && cost + goal.distances[entered] < this.shortest) {
        this.shortest = cost + goal.distances[entered];
        this.best = entry;
      }
      const row = (cornerCount + entered) * gateCount;
      for (let gate = nextGates[entered]; gate !== entered; gate = nextGates[gate]) {
        const total = cost + distances[row + gate];
        if (total >= costs[firstGate + gate] || isClosed[firstGate + gate]) continue;
        this.cost = total;
        this.passGate(atlas, page, gate, entry);
      }
    }
  }

  /** Queues a gate that has been reached at `cost`, by its number in the sector that it leads into. */
  private passGate({ twins }: Atlas, { graph, firstGate }: Page, gate: number, parent: number): void {
    const { costs, parents, touched, goal, cost } = this;
    const exit = firstGate + gate;
    const twin = twins[exit];
    if (costs[exit] === Infinity) {
      touched[this.touchedCount++] = exit;
      touched[this.touchedCount++] = twin;
    }
    costs[exit] = costs[twin] = cost;
    parents[twin] = parent;
    parents[exit] = EXIT;
    const at = 2 * (graph.cornerCount + gate);
    this.open.push(twin, cost + HASTE * lengthOf(graph.places[at] - goal.x, graph.places[at + 1] - goal.y));
  }

  private retrace({ gatePages, twins }: Atlas, last: number, to: Spot, trail: Trail): void {
    trail.end = 0;
    trail.pushPoint(to);
    const lastGate = last - to.page.firstGate;
    follow(to.page.graph, this.goal.firstNodes[lastGate], lastGate, trail);
    for (let entry = last; ; entry = this.parents[entry]) {
      const { graph, firstGate } = gatePages[twins[entry]];
      const exit = twins[entry] - firstGate;
      if (this.parents[entry] !== NONE) {
        follow(graph, graph.cornerCount + exit, this.parents[entry] - firstGate, trail);
        continue;
      }
      trail.pushNode(graph, graph.cornerCount + exit);
      const mark = trail.end;
      follow(graph, this.start.firstNodes[exit], exit, trail);
      return trail.reverse(mark);
    }
  }

  private begin(count: number): void {
    while (this.touchedCount > 0) {
      const index = this.touched[--this.touchedCount];
      this.costs[index] = Infinity;
      this.isClosed[index] = 0;
    }
    this.open.clear();
    if (count <= this.costs.length) return;
    this.costs = new Float64Array(2 * count).fill(Infinity);
    this.parents = new Int32Array(2 * count);
    this.isClosed = new Uint8Array(2 * count);
  }
}

/** Pushes the way from a node up to a gate, without the gate. */
function follow(graph: Graph, from: number, gate: number, trail: Trail): void {
  const { steps, gateCount, cornerCount } = graph;
  for (let node = from; node !== cornerCount + gate; node = steps[node * gateCount + gate]) {
    trail.pushNode(graph, node);
  }
}
