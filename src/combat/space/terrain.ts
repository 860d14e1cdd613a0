import { castRay, Ray, RoundedBox, type Vector } from '../../collision/index.js';
import type { Simulation } from '../state/simulation.js';

/** A unit that rests against a wall must not count as inside it. */
const SKIN = 0.05;
export const CLEAR = -1;

/** A straight move of one body. */
export class Sweep extends Ray {
  body = 0;
  /** A body that does not block: the mover's own target, say. */
  ignore = CLEAR;
}

/** What cannot be pushed aside: obstacles, and living units that are immovable. */
export class Terrain {
  private readonly sim: Simulation;
  private readonly grown = new RoundedBox();
  private version = -1;
  private rows: readonly number[] = [];

  constructor(sim: Simulation) {
    this.sim = sim;
  }

  get isEmpty(): boolean {
    return this.blockers().length === 0;
  }

  /**
   * The first body that the sweep runs into, or CLEAR; `sweep.t` is the fraction of the way that is free.
   * One that it starts deep inside does not count, so that a unit can always walk out.
   */
  cast(sweep: Sweep): number {
    const { x, y, halfWidth, halfHeight, radius } = this.sim.bodies;
    const { body } = sweep;
    const middleX = sweep.x + sweep.dx / 2;
    const middleY = sweep.y + sweep.dy / 2;
    const reachX = Math.abs(sweep.dx) / 2 + halfWidth[body] + radius[body];
    const reachY = Math.abs(sweep.dy) / 2 + halfHeight[body] + radius[body];
    const rows = this.blockers();
    let blocker = CLEAR;
    let free = 1;
    for (let index = 0; index < rows.length; index++) {
      const row = rows[index];
      if (Math.abs(x[row] - middleX) >= reachX + halfWidth[row] + radius[row]) continue;
      if (Math.abs(y[row] - middleY) >= reachY + halfHeight[row] + radius[row]) continue;
      if (row === sweep.ignore || row === body) continue;
      if (!castRay(sweep, this.grow(row, body, -SKIN, this.grown)) || sweep.t >= free) continue;
      if (sweep.t === 0 && this.isLeaving(sweep, row)) continue;
      blocker = row;
      free = sweep.t;
    }
    sweep.t = free;
    return blocker;
  }

  /** Whether a blocker's bounding box comes within `distance` of `point` on both axes. */
  isNear(point: Vector, distance: number): boolean {
    const { x, y, halfWidth, halfHeight, radius } = this.sim.bodies;
    return this.blockers().some(
      (row) =>
        Math.abs(x[row] - point.x) < distance + halfWidth[row] + radius[row] &&
        Math.abs(y[row] - point.y) < distance + halfHeight[row] + radius[row],
    );
  }

  /** Runs `work` with these standing bodies counted as blockers too. */
  with<Result>(bodies: readonly number[], work: () => Result): Result {
    const rows = this.blockers();
    this.rows = [...rows, ...bodies];
    const result = work();
    this.rows = rows;
    return result;
  }

  /** Writes the region where `body`'s centre would be within `margin` of `blocker`. */
  grow(blocker: number, body: number, margin: number, out: RoundedBox): RoundedBox {
    const { x, y, halfWidth, halfHeight, radius } = this.sim.bodies;
    const round = radius[blocker] + radius[body] + margin;
    const shortfall = Math.min(round, 0);
    out.x = x[blocker];
    out.y = y[blocker];
    out.halfWidth = halfWidth[blocker] + halfWidth[body] + shortfall;
    out.halfHeight = halfHeight[blocker] + halfHeight[body] + shortfall;
    out.radius = round - shortfall;
    return out;
  }

  /** Moves `point` to the nearest centre at which all of `body` is in bounds. */
  keepInBounds(point: Vector, body: number): void {
    const { bounds } = this.sim.settings;
    if (!bounds) return;
    const { halfWidth, halfHeight, radius } = this.sim.bodies;
    const insetX = Math.min(halfWidth[body] + radius[body], bounds.width / 2);
    const insetY = Math.min(halfHeight[body] + radius[body], bounds.height / 2);
    point.x = Math.min(Math.max(point.x, bounds.x + insetX), bounds.x + bounds.width - insetX);
    point.y = Math.min(Math.max(point.y, bounds.y + insetY), bounds.y + bounds.height - insetY);
  }

  /** For a sweep that starts inside `row`: whether it heads out by the near side rather than through. */
  private isLeaving(sweep: Sweep, row: number): boolean {
    const box = this.grow(row, sweep.body, 0, this.grown);
    const fromX = sweep.x - box.x;
    const fromY = sweep.y - box.y;
    const beyondX = Math.abs(fromX) - box.halfWidth;
    const beyondY = Math.abs(fromY) - box.halfHeight;
    const inCore = beyondX <= 0 && beyondY <= 0;
    const outX = inCore ? Number(beyondX >= beyondY) : Math.max(beyondX, 0);
    const outY = inCore ? Number(beyondX < beyondY) : Math.max(beyondY, 0);
    return Math.sign(fromX) * outX * sweep.dx + Math.sign(fromY) * outY * sweep.dy >= 0;
  }

  private blockers(): readonly number[] {
    const { bodies, terrainVersion } = this.sim;
    if (this.version !== terrainVersion) {
      this.version = terrainVersion;
      const rows: number[] = [];
      for (let row = 0; row < bodies.count; row++) {
        if (bodies.inverseMass[row] === 0 && bodies.solid[row]) rows.push(row);
      }
      this.rows = rows;
    }
    return this.rows;
  }
}
