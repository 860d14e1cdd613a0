import FlatQueue from 'flatqueue';
import { lengthOf } from '../box.js';
import { NOWHERE } from '../floor/floor.js';
import { CORNER, FIRST_X, FIRST_Y, isTangent, SECOND_X, SECOND_Y, X, Y } from './corners.js';
import { Links } from './links.js';
import { Lookout } from './lookout.js';
import type { Sector } from './sector.js';

/** In radians, about: how far past the line of its sides a corner looks. */
const SPARE_ANGLE = 0.01;

/** The shortest ways within one sector. Its nodes are the sector's corners, and then its gates. */
export class Graph {
  readonly sector: Sector;
  readonly cornerCount: number;
  readonly gateCount: number;
  readonly nodeCount: number;
  /** The x and y of each node in turn. */
  readonly places: Float64Array;
  /** The nodes of each cell, as a chain that ends in -1. */
  readonly firstInCell: Int32Array;
  readonly nextInCell: Int32Array;
  /** By gate. */
  readonly gateCells: Int32Array;
  /** By gate: the next in a ring of the gates that it can reach within the sector. */
  readonly nextGates: Int32Array;
  /** The straight legs that a shortest way may take. */
  readonly legs: Links;
  /** At `node × gateCount + gate`: the length of the shortest way from the node to the gate, and its next node. */
  readonly distances: Float32Array;
  readonly steps: Uint16Array | Uint32Array;

  constructor(sector: Sector, gates: readonly number[]) {
    const { corners, floor } = sector;
    this.sector = sector;
    this.cornerCount = corners.length / CORNER;
    this.gateCount = gates.length / 2;
    const count = (this.nodeCount = this.cornerCount + this.gateCount);
    const places = (this.places = new Float64Array(2 * count));
    for (let corner = 0; corner < this.cornerCount; corner++) {
      places[2 * corner] = corners[corner * CORNER + X];
      places[2 * corner + 1] = corners[corner * CORNER + Y];
    }
    places.set(gates, 2 * this.cornerCount);

    const lookout = new Lookout();
    const cells = new Int32Array(count);
    this.firstInCell = new Int32Array(floor.count).fill(-1);
    this.nextInCell = new Int32Array(count);
    for (let node = 0; node < count; node++) {
      lookout.x = places[2 * node];
      lookout.y = places[2 * node + 1];
      const cell = (cells[node] = floor.cellAt(lookout));
      if (cell === NOWHERE) continue;
      this.nextInCell[node] = this.firstInCell[cell];
      this.firstInCell[cell] = node;
    }
    this.gateCells = cells.slice(this.cornerCount);
    this.nextGates = this.ringGates();
    this.legs = this.findLegs(cells, lookout);
    this.distances = new Float32Array(count * this.gateCount);
    this.steps = new (count > 0xffff ? Uint32Array : Uint16Array)(count * this.gateCount);
    this.measureFromGates();
  }

  hasGates(gates: readonly number[]): boolean {
    const { places, cornerCount } = this;
    return (
      gates.length === 2 * this.gateCount &&
      gates.every((value, at) => value === places[2 * cornerCount + at])
    );
  }

  private ringGates(): Int32Array {
    const { patches, patchCount } = this.sector;
    const firstInPatch = new Int32Array(patchCount).fill(-1);
    const nextGates = this.gateCells.map((_, gate) => gate);
    for (const [gate, cell] of this.gateCells.entries()) {
      if (cell === NOWHERE) continue;
      if (firstInPatch[patches[cell]] < 0) firstInPatch[patches[cell]] = gate;
      const first = firstInPatch[patches[cell]];
      nextGates[gate] = nextGates[first];
      nextGates[first] = gate;
    }
    return nextGates;
  }

  private findLegs(cells: Int32Array, lookout: Lookout): Links {
    const { places, cornerCount } = this;
    const { corners } = this.sector;
    const pairs: number[] = [];
    for (let node = 0; node < this.nodeCount; node++) {
      if (cells[node] === NOWHERE) continue;
      const isCorner = node < cornerCount;
      const at = node * CORNER;
      const first = isCorner ? -corners[at + FIRST_X] / corners[at + FIRST_Y] : -Infinity;
      const second = isCorner ? -corners[at + SECOND_X] / corners[at + SECOND_Y] : Infinity;
      const low = Math.min(first, second);
      const high = Math.max(first, second);
      lookout.x = places[2 * node];
      lookout.y = places[2 * node + 1];
      lookout.cell = cells[node];
      lookout.lowSlope = low - SPARE_ANGLE * (1 + low * low);
      lookout.highSlope = high + SPARE_ANGLE * (1 + high * high);
      lookout.lookRight(this);
      for (let index = 0; index < lookout.count; index++) {
        const other = lookout.nodes[index];
        if (cells[other] === cells[node] && other <= node) continue;
        const dx = places[2 * other] - lookout.x;
        const dy = places[2 * other + 1] - lookout.y;
        if (!isCorner || isTangent(corners, at, dx, dy)) pairs.push(node, other);
      }
    }
    return new Links(this.nodeCount, pairs);
  }

  /** Dijkstra's search from each gate. No way passes through another gate. */
  private measureFromGates(): void {
    const { places, cornerCount, gateCount, nodeCount, distances, steps } = this;
    const { starts, targets } = this.legs;
    if (gateCount === 0) return;
    const lengths = new Float64Array(targets.length);
    for (let node = 0; node < nodeCount; node++) {
      for (let leg = starts[node]; leg < starts[node + 1]; leg++) {
        const other = targets[leg];
        lengths[leg] = lengthOf(
          places[2 * other] - places[2 * node],
          places[2 * other + 1] - places[2 * node + 1],
        );
      }
    }
    const costs = new Float64Array(nodeCount);
    const open = new FlatQueue<number>();
    for (let gate = 0; gate < gateCount; gate++) {
      costs.fill(Infinity);
      costs[cornerCount + gate] = 0;
      open.push(cornerCount + gate, 0);
      while (open.length > 0) {
        const cost = open.values[0];
        const node = open.pop()!;
        if (cost > costs[node]) continue;
        for (let leg = starts[node]; leg < starts[node + 1]; leg++) {
          const other = targets[leg];
          const total = cost + lengths[leg];
          if (total >= costs[other]) continue;
          costs[other] = total;
          steps[other * gateCount + gate] = node;
          if (other < cornerCount) open.push(other, total);
        }
      }
      for (let node = 0; node < nodeCount; node++) distances[node * gateCount + gate] = costs[node];
    }
  }
}
