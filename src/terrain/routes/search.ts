import FlatQueue from 'flatqueue';
import { lengthOf } from '../box.js';
import type { Atlas } from './atlas.js';
import type { Graph } from './graph.js';
import { Lookout } from './lookout.js';
import type { Spot } from './spot.js';
import type { Trail } from './trail.js';

const NONE = -1;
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
    const last = this.searchGates(atlas, from, to);
    if (last !== NONE) this.retrace(atlas, last, to, trail);
    trail.pushPoint(from);
    return this.shortest < Infinity;
  }

  /** Returns the last corner of the shortest way. */
  private searchCorners({ places, legs, cornerCount }: Graph): number {
    const { start, goal, costs, parents, isClosed, open } = this;
    const { starts, targets } = legs;
    const seesGoal = new Set(goal.nodes.slice(0, goal.count));
    let last = NONE;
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
      if (open.length === 0) return last;
      const estimate = open.values[0];
      node = open.pop()!;
      isClosed[node] = 1;
      this.work += 2;
      if (seesGoal.has(node)) {
        this.shortest = estimate;
        return (last = node);
      }
    }
  }

  /** Returns the gate by which a shorter way enters the goal's sector for the last time. */
  private searchGates({ gatePages, twins }: Atlas, from: Spot, to: Spot): number {
    const { start, goal, costs, parents, isClosed, open, touched } = this;
    let last = NONE;
    // A gate is queued by its number in the sector that it leads into.
    for (let entry = NONE; ;) {
      const page = entry === NONE ? from.page : gatePages[entry];
      const { firstGate } = page;
      const { gateCount, cornerCount, distances, places } = page.graph;
      const cost = entry === NONE ? 0 : costs[entry];
      const row = (cornerCount + entry - firstGate) * gateCount;
      if (entry !== NONE && page === to.page && cost + goal.distances[entry - firstGate] < this.shortest) {
        this.shortest = cost + goal.distances[entry - firstGate];
        last = entry;
      }
      for (let gate = 0; gate < gateCount; gate++) {
        const total = entry === NONE ? start.distances[gate] : cost + distances[row + gate];
        const exit = firstGate + gate;
        if (total >= costs[exit] || isClosed[exit]) continue;
        const twin = twins[exit];
        if (costs[exit] === Infinity) {
          touched[this.touchedCount++] = exit;
          touched[this.touchedCount++] = twin;
        }
        costs[exit] = costs[twin] = total;
        parents[twin] = entry;
        parents[exit] = NONE - 1;
        const at = 2 * (cornerCount + gate);
        open.push(twin, total + HASTE * lengthOf(places[at] - to.x, places[at + 1] - to.y));
      }
      do {
        if (open.length === 0 || open.values[0] >= this.shortest) return last;
        entry = open.pop()!;
      } while (isClosed[entry] || parents[entry] < NONE);
      isClosed[entry] = isClosed[twins[entry]] = 1;
      this.work += 3;
    }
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
