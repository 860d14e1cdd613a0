import type { Vector } from '../../collision/index.js';
import type { Simulation } from '../state/simulation.js';
import { speedOf } from './shapes.js';
import { DRIFT, UnitGrid } from './unit-grid.js';

const CELL = 48;
const WIDE_CELL = 256;
/** Covers rounding, and the tolerance on ranges. */
const SLACK = 1e-3;
const NEVER = -1;

/** The first `count` of `bodies` are rows of `Simulation.bodies`. Valid until the next search. */
export interface Found {
  readonly count: number;
  readonly bodies: Int32Array;
}

/**
 * Finds the living units near a place. It is only a cache, brought up to date at a tick's first search. Callers must not depend
 * on the order of what it finds, nor on the extra units that it lets through.
 */
export class Proximity {
  private readonly sim: Simulation;
  private readonly grid: UnitGrid;
  private readonly found = { count: 0, bodies: new Int32Array(0) };
  // The search under way. V8 would box these if they were passed on to the calls that it does not inline.
  private x = 0;
  private y = 0;
  /** Allows for how far a unit may have gone since it was filed. */
  private reach = 0;
  private skipTeam = NaN;

  private updatedAt = NEVER;
  private wider: Proximity | undefined = undefined;

  constructor(sim: Simulation, cell = CELL) {
    this.sim = sim;
    this.grid = new UnitGrid(sim, cell);
  }

  /** The same, in larger cells, for searches that reach as far as sight does. */
  get wide(): Proximity {
    return (this.wider ??= new Proximity(this.sim, WIDE_CELL));
  }

  /** For a living unit that has been spawned, revived or teleported, or has become `SWIFT`. Other movement is allowed for. */
  placed(body: number): void {
    this.wider?.placed(body);
    if (!this.grid.loosen(body)) this.updatedAt = NEVER;
  }

  /** For when rows have changed hands, or the world has gone back in time. */
  forget(): void {
    this.wider?.forget();
    this.grid.isStale = true;
    this.updatedAt = NEVER;
  }

  /** Every unit whose shapes may come within `reach` of `centre`, but for those of `skipTeam`. */
  search(centre: Readonly<Vector>, reach: number, skipTeam = NaN): Found {
    this.x = centre.x;
    this.y = centre.y;
    this.reach = reach;
    this.skipTeam = skipTeam;
    this.searchCells();
    return this.found;
  }

  private searchCells(): void {
    const { grid, sim } = this;
    if (this.updatedAt !== sim.clock.tick) this.update();
    this.reach += SLACK + DRIFT + sim.topSpeed * (sim.clock.tickEnd - sim.clock.tickStart);
    const { starts, columns, rows, scale } = grid;
    const { x, y } = this;
    const reach = this.reach + grid.widest;
    const left = Math.floor((x - reach) * scale);
    const top = Math.floor((y - reach) * scale);
    const across = Math.min(Math.floor((x + reach) * scale) - left + 1, columns) | 0;
    const down = Math.min(Math.floor((y + reach) * scale) - top + 1, rows) | 0;
    const first = left & (columns - 1);
    const end = first + across;

    let count = grid.looseCount > 0 ? this.collectLoose() : 0;
    for (let row = top & (rows - 1), lastRow = row + down; row < lastRow; row++) {
      const cell = (row & (rows - 1)) * columns;
      count = this.collect(starts[cell + first], starts[cell + Math.min(end, columns)], count);
      if (end > columns) count = this.collect(starts[cell], starts[cell + end - columns], count);
    }
    this.found.count = count;
  }

  private collect(entry: number, end: number, count: number): number {
    const { bodies, places, teams, nextTeam } = this.grid;
    const { extent } = this.sim.columns;
    const { x, y, reach, skipTeam } = this;
    const found = this.found.bodies;
    while (entry < end) {
      if (teams[entry] === skipTeam) {
        entry = nextTeam[entry];
        continue;
      }
      // Always write, and keep by arithmetic: no branch to mispredict.
      const ownExtent = extent[(found[count] = bodies[entry])];
      const toX = places[2 * entry] - x;
      const toY = places[2 * entry + 1] - y;
      const within = reach + ownExtent;
      count += +(toX * toX + toY * toY <= within * within) & +(ownExtent > 0);
      entry++;
    }
    return count;
  }

  /** A swift one counts if it comes near at any time in this tick. */
  private collectLoose(): number {
    const { sim } = this;
    const { loose, looseCount } = this.grid;
    const { extent, team } = sim.columns;
    let count = 0;
    for (let index = 0; index < looseCount; index++) {
      const body = loose[index];
      const toX = sim.bodies.x[body] - this.x;
      const toY = sim.bodies.y[body] - this.y;
      const within = this.reach + extent[body] + speedOf(sim, body) / sim.clock.tickRate;
      if (toX * toX + toY * toY > within * within) continue;
      if (extent[body] > 0 && team[body] !== this.skipTeam) this.found.bodies[count++] = body;
    }
    return count;
  }

  private update(): void {
    const { grid, found } = this;
    grid.update();
    if (found.bodies.length !== grid.bodies.length) found.bodies = new Int32Array(grid.bodies.length);
    this.updatedAt = this.sim.clock.tick;
  }
}
