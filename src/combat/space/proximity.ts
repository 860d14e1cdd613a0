import type { Vector } from '../../collision/index.js';
import type { Simulation } from '../state/simulation.js';
import { centreX, centreY, speedOf } from './shapes.js';

const CELL = 96;
const WIDE_CELL = 512;
/** Units that reach further than this stay out of the cells, so that one giant does not widen every search. */
const LARGE = 96;
/** So do those that move faster than this. */
export const SWIFT = 4000;
const REFIT_TICKS = 32;
/** Covers rounding, and the tolerance on ranges. */
const SLACK = 1e-3;
const MIXED = 0.5;
const NONE = -1;
const AMONG_LARGE = -2;

/** The first `count` of `bodies` are rows of `Simulation.bodies`. Valid until the next search. */
export interface Found {
  readonly count: number;
  readonly bodies: Int32Array;
}

/**
 * Finds the living units near a place: a grid that wraps round, so its memory follows the number of
 * units and not their spread. It is only a cache. Callers must not depend on the order of what it finds,
 * nor on the extra units that it lets through.
 */
export class Proximity {
  private readonly sim: Simulation;
  private readonly found = { count: 0, bodies: new Int32Array(0) };
  // The search under way. V8 would box these if they were passed on to the calls that it does not inline.
  private x = 0;
  private y = 0;
  private reach = 0;
  private skipTeam = NaN;

  private builtAt = NONE;
  private fittedFor = NONE;
  private refitAt = 0;
  private columnMask = 0;
  private rowMask = 0;
  /** Each cell is a linked list through `next`, and knows whether it holds one team alone. */
  private first = new Int32Array(0);
  private cellTeam = new Float64Array(0);
  private next = new Int32Array(0);
  private cellOf = new Int32Array(0);
  private firstLarge = NONE;
  private widest = 0;
  /** Allows for how far a unit may be from where it was filed, or from where `bodies` has it. */
  private paddedReach = 0;

  private readonly cell: number;
  private wider: Proximity | undefined = undefined;

  constructor(sim: Simulation, cell = CELL) {
    this.sim = sim;
    this.cell = cell;
  }

  /** The same, in larger cells, for searches that reach as far as sight does. */
  get wide(): Proximity {
    return (this.wider ??= new Proximity(this.sim, WIDE_CELL));
  }

  /** For a living unit that has been spawned, revived or teleported, or has become `SWIFT`. Other movement is allowed for. */
  placed(body: number): void {
    this.wider?.placed(body);
    if (this.builtAt !== this.sim.clock.tick || body >= this.next.length) this.builtAt = NONE;
    else if (this.cellOf[body] !== AMONG_LARGE) {
      if (this.cellOf[body] !== NONE) this.unlink(body);
      this.insert(body);
    }
  }

  /** For when the world has gone back in time. */
  forget(): void {
    this.builtAt = this.fittedFor = NONE;
  }

  /** Every unit whose shapes may come within `reach` of `centre`, but for those of `skipTeam`. */
  search(centre: Readonly<Vector>, reach: number, skipTeam = NaN): Found {
    this.x = centre.x;
    this.y = centre.y;
    this.reach = reach;
    this.skipTeam = skipTeam;
    this.found.count = this.searchCells();
    return this.found;
  }

  private searchCells(): number {
    const { clock, topSpeed } = this.sim;
    if (this.builtAt !== clock.tick) this.build();
    const { first, cellTeam, columnMask, rowMask, skipTeam, x, y } = this;
    this.paddedReach = this.reach + SLACK + topSpeed * (clock.tickEnd - clock.tickStart);
    const reach = this.paddedReach + this.widest;
    const left = Math.floor((x - reach) / this.cell);
    const top = Math.floor((y - reach) / this.cell);
    const across = Math.min(Math.floor((x + reach) / this.cell) - left + 1, columnMask + 1) | 0;
    const down = Math.min(Math.floor((y + reach) / this.cell) - top + 1, rowMask + 1) | 0;
    const firstColumn = left & columnMask;
    const firstRow = top & rowMask;

    let count = this.collectLarge();
    for (let row = 0; row < down; row++) {
      const rowStart = ((firstRow + row) & rowMask) * (columnMask + 1);
      for (let column = 0; column < across; column++) {
        const cell = rowStart + ((firstColumn + column) & columnMask);
        if (first[cell] !== NONE && cellTeam[cell] !== skipTeam) count = this.collect(first[cell], count);
      }
    }
    return count;
  }

  private collect(body: number, count: number): number {
    const { next, skipTeam, paddedReach } = this;
    const found = this.found.bodies;
    const { x, y } = this.sim.bodies;
    const { extent, team } = this.sim.columns;
    for (; body !== NONE; body = next[body]) {
      const toX = x[body] - this.x;
      const toY = y[body] - this.y;
      const within = paddedReach + extent[body];
      if (toX * toX + toY * toY > within * within) continue;
      if (extent[body] > 0 && team[body] !== skipTeam) found[count++] = body;
    }
    return count;
  }

  /** A swift one counts if it comes near at any time in this tick. */
  private collectLarge(): number {
    const { sim } = this;
    const { extent, team } = sim.columns;
    let count = 0;
    for (let body = this.firstLarge; body !== NONE; body = this.next[body]) {
      const toX = sim.bodies.x[body] - this.x;
      const toY = sim.bodies.y[body] - this.y;
      const within = this.paddedReach + extent[body] + speedOf(sim, body) / sim.clock.tickRate;
      if (toX * toX + toY * toY > within * within) continue;
      if (extent[body] > 0 && team[body] !== this.skipTeam) this.found.bodies[count++] = body;
    }
    return count;
  }

  private build(): void {
    const { bodies, columns, clock } = this.sim;
    if (this.next.length < bodies.count) {
      this.next = new Int32Array(bodies.count * 2);
      this.found.bodies = new Int32Array(bodies.count * 2);
      this.cellOf = new Int32Array(bodies.count * 2);
    }
    this.cellOf.fill(NONE);
    if (bodies.count > this.fittedFor || clock.tick >= this.refitAt) this.fitGrid();
    this.first.fill(NONE, 0, (this.columnMask + 1) * (this.rowMask + 1));
    this.firstLarge = NONE;
    this.widest = 0;
    for (let body = 0; body < bodies.count; body++) if (columns.extent[body] > 0) this.insert(body);
    this.builtAt = clock.tick;
  }

  /** Takes the crowd's proportions, in no more than a few cells a unit. */
  private fitGrid(): void {
    const { x, y, count } = this.sim.bodies;
    let left = Infinity;
    let right = -Infinity;
    let top = Infinity;
    let bottom = -Infinity;
    for (let body = 0; body < count; body++) {
      if (x[body] < left) left = x[body];
      if (x[body] > right) right = x[body];
      if (y[body] < top) top = y[body];
      if (y[body] > bottom) bottom = y[body];
    }
    let across = 4;
    let down = 4;
    while (across * down < 2 * count + 128) {
      if ((right - left) * down >= (bottom - top) * across) across *= 2;
      else down *= 2;
    }
    if (this.first.length < across * down) {
      this.first = new Int32Array(across * down);
      this.cellTeam = new Float64Array(across * down);
    }
    this.fittedFor = count;
    this.refitAt = this.sim.clock.tick + REFIT_TICKS;
    this.columnMask = across - 1;
    this.rowMask = down - 1;
  }

  private insert(body: number): void {
    const { sim, first, cellTeam } = this;
    const extent = sim.columns.extent[body];
    if (extent > LARGE || speedOf(sim, body) > SWIFT) {
      this.next[body] = this.firstLarge;
      this.firstLarge = body;
      this.cellOf[body] = AMONG_LARGE;
      return;
    }
    if (extent > this.widest) this.widest = extent;
    const row = Math.floor(centreY(sim, body) / this.cell) & this.rowMask;
    const cell = row * (this.columnMask + 1) + (Math.floor(centreX(sim, body) / this.cell) & this.columnMask);
    const team = sim.columns.team[body];
    cellTeam[cell] = first[cell] === NONE || cellTeam[cell] === team ? team : MIXED;
    this.next[body] = first[cell];
    first[cell] = body;
    this.cellOf[body] = cell;
  }

  private unlink(body: number): void {
    const { first, next } = this;
    const cell = this.cellOf[body];
    if (first[cell] === body) first[cell] = next[body];
    for (let before = first[cell]; before !== NONE; before = next[before]) {
      if (next[before] === body) next[before] = next[body];
    }
  }
}
