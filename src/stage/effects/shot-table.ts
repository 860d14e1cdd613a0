import type { Vector } from '../../collision/index.js';
import type { ProjectileLook } from './looks.js';
import { type Poses, UNTINTED } from './surface.js';
import type { Trail } from './trails.js';

const MIN_ROWS = 64;
/** A turn decays at this rate, to under 1% in 50 ms. Decay is the one easing that no frame rate can change. */
const TURN_RATE = 100;
/** Below this, an angle and its chord are too alike to tell apart. */
const SLIGHT_TURN = 0.05;
/** A short throw rises by no more than this part of its length. */
const STEEPEST_ARC = 0.22;

/** Takes a row out of a column by moving the last row into its place. */
export function removeRow(column: unknown[], row: number): void {
  column[row] = column[column.length - 1];
  column.pop();
}

/**
 * The shots on show, one a row, with no gaps. Their numbers lie in columns, so that each pass over 10,000 of them
 * reads only what it needs. The columns are replaced as the table grows and shrinks.
 */
export class ShotTable implements Poses {
  x!: Float64Array;
  y!: Float64Array;
  directionX!: Float64Array;
  directionY!: Float64Array;
  /** Where its art points, a unit vector. With no angle kept, flying straight takes no trigonometry. */
  headingX!: Float64Array;
  headingY!: Float64Array;
  speed!: Float64Array;
  /** Its height on the arc. */
  lift!: Float64Array;
  color!: Int32Array;
  readonly looks: ProjectileLook[] = [];
  readonly trails: (Trail | undefined)[] = [];
  /** How many rows cast a shadow. */
  arcing = 0;
  time = 0;
  /** The length of the newest step. */
  seconds = 0;
  /** The table's time when it was added. */
  #birth!: Float64Array;
  /** How much its lift grows for each unit flown. */
  #climb!: Float64Array;
  /** 1 if it turns to its travel, else 0. */
  #rotates!: Int32Array;
  /** Apart by type, so that a loop over either list meets one kind of array. */
  #fractions: Float64Array[] = [];
  #wholes: Int32Array[] = [];
  /** How many rows lay a trail. */
  #trailing = 0;
  /** The part of any turn that the newest step leaves to make. */
  #turnLeft = 1;

  constructor() {
    this.#resize(MIN_ROWS);
  }

  /** Adds a row that stands at `position`, and points right. */
  add(look: ProjectileLook, trail: Trail | undefined, position: Readonly<Vector>, rotates: boolean): number {
    const row = this.looks.length;
    if (row === this.x.length) this.#resize(2 * row);
    this.looks.push(look);
    this.trails.push(trail);
    this.x[row] = position.x;
    this.y[row] = position.y;
    this.directionX[row] = this.headingX[row] = 1;
    this.directionY[row] = this.headingY[row] = this.speed[row] = this.lift[row] = this.#climb[row] = 0;
    this.#birth[row] = this.time;
    this.color[row] = UNTINTED;
    this.#rotates[row] = rotates ? 1 : 0;
    this.#count(row, 1);
    return row;
  }

  /** The last row takes its place. */
  remove(row: number): void {
    this.#count(row, -1);
    removeRow(this.looks, row);
    removeRow(this.trails, row);
    const last = this.looks.length;
    for (const column of this.#fractions) column[row] = column[last];
    for (const column of this.#wholes) column[row] = column[last];
    this.#shrinkIfSparse();
  }

  /** Removes rows, given in rising order, and keeps the order of the rest. */
  close(rows: readonly number[]): void {
    const { looks, trails } = this;
    const columns = this.#columns;
    rows.forEach((row, nth) => {
      this.#count(row, -1);
      const end = nth + 1 < rows.length ? rows[nth + 1] : looks.length;
      if (end === row + 1) return;
      for (const column of columns) column.copyWithin(row - nth, row + 1, end);
      for (let from = row + 1, to = row - nth; from < end; from++, to++) {
        looks[to] = looks[from];
        trails[to] = trails[from];
      }
    });
    trails.length = looks.length -= rows.length;
    this.#shrinkIfSparse();
  }

  advance(seconds: number): void {
    this.time += seconds;
    this.seconds = seconds;
    this.#turnLeft = Math.exp(-TURN_RATE * seconds);
  }

  age(row: number): number {
    return this.time - this.#birth[row];
  }

  /** How far a row has tumbled: forward, whichever way it flies. */
  spin(row: number): number {
    const forward = this.directionX[row] < 0 ? -1 : 1;
    return this.age(row) * this.looks[row].radiansPerSecond * forward;
  }

  /** Turns a row to its travel at once, if it turns at all. */
  faceTravel(row: number): void {
    if (this.#rotates[row] === 0) return;
    this.headingX[row] = this.directionX[row];
    this.headingY[row] = this.directionY[row];
  }

  followArc(row: number, flown: number, remaining: number): void {
    const length = flown + remaining;
    const height = Math.min(this.looks[row].arc, length * STEEPEST_ARC);
    if (!(height > 0)) return;
    const progress = flown / length;
    this.lift[row] = 4 * height * progress * (1 - progress);
    this.#climb[row] = (4 * height * (1 - 2 * progress)) / length;
    if (this.age(row) === 0 && this.#rotates[row] !== 0) this.#turnFar(row, 0);
  }

  /** For the rows from `first` up to `end`: turns each, and lays its trail, as the newest step has moved it. */
  animate(first = 0, end = this.looks.length): void {
    for (let row = this.#turnSlightly(first, end); row < end; row = this.#turnSlightly(row + 1, end))
      this.#turnFar(row, this.#turnLeft);
    if (this.#trailing === 0) return;
    const { x, y, lift, trails, seconds } = this;
    for (let row = first; row < end; row++) trails[row]?.moveTo(x[row], y[row] - lift[row], seconds);
  }

  /** Returns the first row that has far to turn. With a call in this loop, V8 would check each column again for each row. */
  #turnSlightly(first: number, end: number): number {
    const { directionX, directionY, headingX, headingY } = this;
    const rotates = this.#rotates;
    const climb = this.#climb;
    const left = this.#turnLeft;
    const slight = SLIGHT_TURN * SLIGHT_TURN;
    const hasArcs = this.arcing > 0;
    for (let row = first; row < end; row++) {
      if (rotates[row] === 0) continue;
      const toX = directionX[row];
      const toY = directionY[row];
      const offX = headingX[row] - toX;
      const offY = headingY[row] - toY;
      if ((hasArcs && climb[row] !== 0) || offX * offX + offY * offY > slight) return row;
      headingX[row] = toX + offX * left;
      headingY[row] = toY + offY * left;
    }
    return end;
  }

  /** Turns toward its travel on screen by the shortest way, leaving the part `left` of the turn to make. */
  #turnFar(row: number, left: number): void {
    const toX = this.directionX[row];
    const toY = this.directionY[row] - this.#climb[row];
    const fromX = this.headingX[row];
    const fromY = this.headingY[row];
    const turn = Math.atan2(fromX * toY - fromY * toX, fromX * toX + fromY * toY);
    const angle = Math.atan2(toY, toX) - turn * left;
    this.headingX[row] = Math.cos(angle);
    this.headingY[row] = Math.sin(angle);
  }

  get #columns(): (Float64Array | Int32Array)[] {
    return [...this.#fractions, ...this.#wholes];
  }

  #count(row: number, change: 1 | -1): void {
    if (this.looks[row].arc > 0) this.arcing += change;
    if (this.trails[row]) this.#trailing += change;
  }

  #shrinkIfSparse(): void {
    const capacity = this.x.length;
    if (this.looks.length * 4 < capacity && capacity > MIN_ROWS) this.#resize(capacity / 2);
  }

  #resize(capacity: number): void {
    const before = this.#columns;
    this.#fractions = [
      (this.x = new Float64Array(capacity)),
      (this.y = new Float64Array(capacity)),
      (this.directionX = new Float64Array(capacity)),
      (this.directionY = new Float64Array(capacity)),
      (this.headingX = new Float64Array(capacity)),
      (this.headingY = new Float64Array(capacity)),
      (this.speed = new Float64Array(capacity)),
      (this.lift = new Float64Array(capacity)),
      (this.#birth = new Float64Array(capacity)),
      (this.#climb = new Float64Array(capacity)),
    ];
    this.#wholes = [(this.color = new Int32Array(capacity)), (this.#rotates = new Int32Array(capacity))];
    for (const [nth, column] of this.#columns.entries())
      column.set(before[nth]?.subarray(0, this.looks.length) ?? []);
  }
}
