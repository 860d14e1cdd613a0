import type { Vector } from '../../collision/index.js';
import type { ProjectileLook } from './looks.js';
import { UNTINTED } from './surface.js';
import type { Trail } from './trails.js';

// A shot's numbers lie side by side in one array. As fields of objects, each would be boxed on the heap,
// and the cache misses made a frame of 10,000 shots several times slower.
export const X = 0;
export const Y = 1;
export const DIRECTION_X = 2;
export const DIRECTION_Y = 3;
/** Where its art points, a unit vector. With no angle kept, flying straight takes no trigonometry. */
export const HEADING_X = 4;
export const HEADING_Y = 5;
export const SPEED = 6;
/** The table's time when it was added. */
export const BIRTH = 7;
/** Its height on the arc, and how much that grows for each unit flown. */
export const LIFT = 8;
const CLIMB = 9;
/** As `packColor` gives it. */
export const COLOR = 10;
/** 1 if it turns to its travel, else 0. */
const ROTATES = 11;
export const STRIDE = 12;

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

/** The shots on show, one a row, with no gaps. */
export class ShotTable {
  numbers = new Float64Array(MIN_ROWS * STRIDE);
  readonly looks: ProjectileLook[] = [];
  readonly trails: (Trail | undefined)[] = [];
  /** How many rows cast a shadow. */
  arcing = 0;
  time = 0;
  /** The length of the newest step, and the part of any turn that it leaves to make. */
  seconds = 0;
  #turnLeft = 1;

  /** Adds a row that stands at `position`, and points right. */
  add(look: ProjectileLook, trail: Trail | undefined, position: Readonly<Vector>, rotates: boolean): number {
    const row = this.looks.push(look) - 1;
    this.trails.push(trail);
    const at = row * STRIDE;
    if (at === this.numbers.length) this.#resize(2 * at, at);
    const { numbers } = this;
    numbers.fill(0, at, at + STRIDE);
    numbers[at + X] = position.x;
    numbers[at + Y] = position.y;
    numbers[at + DIRECTION_X] = numbers[at + HEADING_X] = 1;
    numbers[at + BIRTH] = this.time;
    numbers[at + COLOR] = UNTINTED;
    numbers[at + ROTATES] = rotates ? 1 : 0;
    if (look.arc > 0) this.arcing++;
    return row;
  }

  /** The last row takes its place. */
  remove(row: number): void {
    if (this.looks[row].arc > 0) this.arcing--;
    removeRow(this.looks, row);
    removeRow(this.trails, row);
    const { numbers } = this;
    const end = this.looks.length * STRIDE;
    numbers.copyWithin(row * STRIDE, end, end + STRIDE);
    this.#shrinkIfSparse();
  }

  /** Removes rows, given in rising order, and keeps the order of the rest. */
  close(rows: readonly number[]): void {
    const { looks, trails } = this;
    rows.forEach((row, nth) => {
      if (looks[row].arc > 0) this.arcing--;
      const end = nth + 1 < rows.length ? rows[nth + 1] : looks.length;
      this.numbers.copyWithin((row - nth) * STRIDE, (row + 1) * STRIDE, end * STRIDE);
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
    return this.time - this.numbers[row * STRIDE + BIRTH];
  }

  /** How far a row has tumbled: forward, whichever way it flies. */
  spin(row: number): number {
    const forward = this.numbers[row * STRIDE + DIRECTION_X] < 0 ? -1 : 1;
    return this.age(row) * this.looks[row].radiansPerSecond * forward;
  }

  /** Turns a row to its travel at once, if it turns at all. */
  faceTravel(row: number): void {
    const { numbers } = this;
    const at = row * STRIDE;
    if (numbers[at + ROTATES] === 0) return;
    numbers[at + HEADING_X] = numbers[at + DIRECTION_X];
    numbers[at + HEADING_Y] = numbers[at + DIRECTION_Y];
  }

  followArc(row: number, flown: number, remaining: number): void {
    const length = flown + remaining;
    const height = Math.min(this.looks[row].arc, length * STEEPEST_ARC);
    if (!(height > 0)) return;
    const at = row * STRIDE;
    const progress = flown / length;
    this.numbers[at + LIFT] = 4 * height * progress * (1 - progress);
    this.numbers[at + CLIMB] = (4 * height * (1 - 2 * progress)) / length;
    if (this.age(row) === 0 && this.numbers[at + ROTATES] !== 0) this.#turnFar(at, 0);
  }

  /** Catches a row's rotation and its trail up with where the newest step has put it. */
  animate(row: number): void {
    const { numbers } = this;
    const at = row * STRIDE;
    if (numbers[at + ROTATES] !== 0) this.#turn(at);
    this.trails[row]?.moveTo(numbers[at + X], numbers[at + Y] - numbers[at + LIFT], this.seconds);
  }

  #turn(at: number): void {
    const { numbers } = this;
    const toX = numbers[at + DIRECTION_X];
    const toY = numbers[at + DIRECTION_Y];
    const offX = numbers[at + HEADING_X] - toX;
    const offY = numbers[at + HEADING_Y] - toY;
    if (numbers[at + CLIMB] !== 0 || offX * offX + offY * offY > SLIGHT_TURN * SLIGHT_TURN) {
      return this.#turnFar(at, this.#turnLeft);
    }
    numbers[at + HEADING_X] = toX + offX * this.#turnLeft;
    numbers[at + HEADING_Y] = toY + offY * this.#turnLeft;
  }

  /** Turns toward its travel on screen by the shortest way, leaving the part `left` of the turn to make. */
  #turnFar(at: number, left: number): void {
    const { numbers } = this;
    const toX = numbers[at + DIRECTION_X];
    const toY = numbers[at + DIRECTION_Y] - numbers[at + CLIMB];
    const fromX = numbers[at + HEADING_X];
    const fromY = numbers[at + HEADING_Y];
    const turn = Math.atan2(fromX * toY - fromY * toX, fromX * toX + fromY * toY);
    const angle = Math.atan2(toY, toX) - turn * left;
    numbers[at + HEADING_X] = Math.cos(angle);
    numbers[at + HEADING_Y] = Math.sin(angle);
  }

  #shrinkIfSparse(): void {
    const { length } = this.numbers;
    const used = this.looks.length * STRIDE;
    if (used * 4 < length && length > MIN_ROWS * STRIDE) this.#resize(length / 2, used);
  }

  #resize(length: number, kept: number): void {
    const numbers = new Float64Array(length);
    numbers.set(this.numbers.subarray(0, kept));
    this.numbers = numbers;
  }
}
