import { BOTTOM, CELL, RIGHTWARD, SIDE, TOP } from '../floor/floor.js';
import { CORNER, isTangent } from './corners.js';
import type { Graph } from './graph.js';

/** Keeps a slope a number when a side of a cell passes through the eye. */
const LEAST_RUN = 1e-200;

/** Finds the nodes of a graph that a point can walk straight to, less the corners that a route would not bend at. */
export class Lookout {
  /** The eye. */
  x = 0;
  y = 0;
  cell = 0;
  /** Beyond its own cell it looks only between these slopes, each of which is the fall for a step away from it. */
  lowSlope = -Infinity;
  highSlope = Infinity;
  /** What it found: the first `count` of these. */
  readonly nodes: number[] = [];
  count = 0;
  /** How many cells it looked into. */
  work = 0;
  private readonly cells: number[] = [];
  private readonly slopes: number[] = [0.5];

  lookAround(graph: Graph): void {
    this.lookRight(graph);
    this.lookOneWay(graph, -1);
  }

  /** All of its own cell, and what lies to the right of that. */
  lookRight(graph: Graph): void {
    const { places, nextInCell, cornerCount } = graph;
    const { corners } = graph.sector;
    this.count = this.work = 0;
    for (let node = graph.firstInCell[this.cell]; node >= 0; node = nextInCell[node]) {
      const dx = this.x - places[2 * node];
      const dy = this.y - places[2 * node + 1];
      if (node >= cornerCount || isTangent(corners, node * CORNER, dx, dy)) this.nodes[this.count++] = node;
    }
    this.lookOneWay(graph, 1);
  }

  /** A line of sight crosses only the upright sides of cells, and each that it crosses narrows the view. */
  private lookOneWay(graph: Graph, way: 1 | -1): void {
    const { places, firstInCell, nextInCell, cornerCount, sector } = graph;
    const { corners } = sector;
    const { cells } = sector.floor;
    const { starts, targets } = sector.neighbours;
    const { x, y, nodes, cells: stack, slopes } = this;
    const far = way > 0 ? RIGHTWARD : 0;
    stack[0] = this.cell;
    slopes[0] = this.lowSlope;
    slopes[1] = this.highSlope;
    for (let size = 1; size > 0; this.work++) {
      const cell = stack[--size];
      const low = slopes[2 * size];
      const high = slopes[2 * size + 1];
      const at = cell * CELL + far;
      const perRun = 1 / Math.max((cells[at + SIDE] - x) * way, LEAST_RUN);
      for (let link = starts[cell]; link < starts[cell + 1]; link++) {
        const next = targets[link];
        if ((next - cell) * way < 0) continue;
        const nextAt = next * CELL + RIGHTWARD - far;
        const nextLow = Math.max(low, (Math.max(cells[at + TOP], cells[nextAt + TOP]) - y) * perRun);
        const nextHigh = Math.min(high, (Math.min(cells[at + BOTTOM], cells[nextAt + BOTTOM]) - y) * perRun);
        if (nextLow > nextHigh) continue;
        stack[size] = next;
        slopes[2 * size] = nextLow;
        slopes[2 * size++ + 1] = nextHigh;
        for (let node = firstInCell[next]; node >= 0; node = nextInCell[node]) {
          const dx = places[2 * node] - x;
          const dy = places[2 * node + 1] - y;
          const run = Math.max(dx * way, LEAST_RUN);
          if (dy < nextLow * run || dy > nextHigh * run) continue;
          if (node >= cornerCount || isTangent(corners, node * CORNER, -dx, -dy)) nodes[this.count++] = node;
        }
      }
    }
  }
}
