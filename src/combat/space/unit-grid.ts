import type { Simulation } from '../state/simulation.js';

/** Units that reach further than this stay out of the cells, so that one giant does not widen every search. */
const LARGE = 96;
/** So do those that move faster than this. */
export const SWIFT = 4000;
/** A unit keeps its entry until it walks or is pushed this far, so a fight that stands still is not filed again. */
export const DRIFT = 2;
const REFIT_TICKS = 32;
/** A scattered crowd gets larger cells, up to this many times the least. */
const MOST_GROWTH = 4;
/** Reading more loose units than this, in every search, costs more than filing afresh. */
const MOST_MOVED = 24;
const DEAD = -1;
const LOOSE = -2;

/**
 * The living units, sorted by cell, so that the cells of a row are one run of entries. The grid wraps round, so its
 * memory follows the number of units and not their spread.
 */
export class UnitGrid {
  /** Powers of two. */
  columns = 1;
  rows = 1;
  /** Cells to a unit of length. */
  scale = 0.5;
  /** The greatest extent in the cells. */
  widest = 0.5;
  /** Each cell's first entry, and then the end of the last. */
  starts = new Int32Array(0);

  // By entry.
  bodies = new Int32Array(0);
  /** x and y, when it was filed. */
  places = new Float64Array(0);
  teams = new Float64Array(0);
  /** The next entry of another team, so that a search for enemies passes an army in one step. */
  nextTeam = new Int32Array(0);

  /** Those who are in no cell. */
  loose = new Int32Array(0);
  looseCount = 0;
  /** It must be filed afresh before it is read. */
  isStale = true;

  private readonly sim: Simulation;
  private readonly leastCell: number;
  /** By body: its entry, `DEAD` or `LOOSE`. While filing, its cell. */
  private entryOf = new Int32Array(0);
  private mostLoose = 0;
  private fittedFor = -1;
  private fittedAt = 0;

  constructor(sim: Simulation, leastCell: number) {
    this.sim = sim;
    this.leastCell = leastCell;
  }

  update(): void {
    if (!this.isStale) this.loosenTheMoved();
    if (this.isStale) this.file();
  }

  /** Takes a body out of its cell until the next filing. False if that is due. */
  loosen(body: number): boolean {
    this.isStale ||= body >= this.entryOf.length - 1 || this.looseCount >= this.mostLoose;
    if (this.isStale) return false;
    const entry = this.entryOf[body];
    if (entry >= 0) this.places[2 * entry] = NaN;
    if (entry !== LOOSE) this.addLoose(body);
    return true;
  }

  private addLoose(body: number): void {
    this.entryOf[body] = LOOSE;
    this.loose[this.looseCount++] = body;
  }

  private loosenTheMoved(): void {
    const { entryOf, places } = this;
    const { x, y, count } = this.sim.bodies;
    const { extent, velocityX, velocityY } = this.sim.columns;
    for (let body = 0; body < count; body++) {
      const entry = entryOf[body];
      if (entry === LOOSE || extent[body] === 0) continue;
      const hasStayed =
        entry >= 0 &&
        velocityX[body] === 0 &&
        velocityY[body] === 0 &&
        Math.abs(x[body] - places[2 * entry]) + Math.abs(y[body] - places[2 * entry + 1]) <= DRIFT;
      if (!hasStayed && !this.loosen(body)) return;
    }
  }

  private file(): void {
    const { bodies, clock } = this.sim;
    if (this.bodies.length <= bodies.count) this.grow(2 * bodies.count + 2);
    if (bodies.count > this.fittedFor || Math.abs(clock.tick - this.fittedAt) >= REFIT_TICKS) this.fit();
    this.countByCell();
    this.fillCells();
    this.mostLoose = this.looseCount + MOST_MOVED;
    this.isStale = false;
  }

  private countByCell(): void {
    const { starts, entryOf, columns, rows, scale } = this;
    const { x, y, count } = this.sim.bodies;
    const { extent, velocityX, velocityY } = this.sim.columns;
    const elapsed = this.sim.clock.now - this.sim.clock.tickStart;
    let widest = 0;
    starts.fill(0, 0, columns * rows + 1);
    entryOf.fill(DEAD);
    this.looseCount = 0;
    for (let body = 0; body < count; body++) {
      if (extent[body] === 0) continue;
      if (extent[body] > LARGE || Math.abs(velocityX[body]) + Math.abs(velocityY[body]) > SWIFT) {
        this.addLoose(body);
        continue;
      }
      if (extent[body] > widest) widest = extent[body];
      const column = Math.floor((x[body] + velocityX[body] * elapsed) * scale) & (columns - 1);
      const row = Math.floor((y[body] + velocityY[body] * elapsed) * scale) & (rows - 1);
      starts[(entryOf[body] = row * columns + column)]++;
    }
    this.widest = widest;
  }

  private fillCells(): void {
    const { starts, entryOf, bodies, places, teams, nextTeam } = this;
    const { x, y, count } = this.sim.bodies;
    const { team, velocityX, velocityY } = this.sim.columns;
    const elapsed = this.sim.clock.now - this.sim.clock.tickStart;
    // Each count becomes its cell's end, and filling walks that back to its start.
    let total = 0;
    for (let cell = 0, cells = this.columns * this.rows; cell <= cells; cell++) {
      starts[cell] = total = (total + starts[cell]) | 0;
    }
    for (let body = 0; body < count; body++) {
      if (entryOf[body] < 0) continue;
      const entry = (entryOf[body] = --starts[entryOf[body]]);
      bodies[entry] = body;
      places[2 * entry] = x[body] + velocityX[body] * elapsed;
      places[2 * entry + 1] = y[body] + velocityY[body] * elapsed;
      teams[entry] = team[body];
    }
    for (let entry = total - 1, next = total; entry >= 0; entry--) {
      next += (entry + 1 - next) * +(teams[entry] !== teams[entry + 1]);
      nextTeam[entry] = next;
    }
  }

  private grow(capacity: number): void {
    this.bodies = new Int32Array(capacity);
    this.places = new Float64Array(2 * capacity);
    this.teams = new Float64Array(capacity);
    this.nextTeam = new Int32Array(capacity);
    this.loose = new Int32Array(capacity);
    this.entryOf = new Int32Array(capacity);
  }

  /** Takes the crowd's proportions, in no more than a few cells a unit. */
  private fit(): void {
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
    let columns = 4;
    let rows = 4;
    while (columns * rows < count + 64) {
      if ((right - left) * rows >= (bottom - top) * columns) columns *= 2;
      else rows *= 2;
    }
    if (this.starts.length <= columns * rows) this.starts = new Int32Array(columns * rows + 1);
    const spanning = Math.max((right - left) / columns, (bottom - top) / rows);
    this.scale = 1 / Math.min(Math.max(spanning, this.leastCell), MOST_GROWTH * this.leastCell);
    this.columns = columns;
    this.rows = rows;
    this.fittedFor = count;
    this.fittedAt = this.sim.clock.tick;
  }
}
