import type { ProjectileLook } from './looks.js';
import { packColor, unpackColor } from './surface.js';
import type { ShotTable } from './shot-table.js';

/** A projectile on show. It is its owner's from `acquire` to `release`, and another's afterwards. */
export interface Projectile {
  readonly type: string;
  /** On its line of flight: the arc is drawn above that. */
  x: number;
  y: number;
  /** Its direction of travel, a unit vector. */
  directionX: number;
  directionY: number;
  /** Multiplies its colours: 0xRRGGBB. */
  tint: number;
  /** As drawn, in radians from -π to π. */
  readonly rotation: number;
  /** Lifts it onto its type's arc, given the distances behind it and ahead of it. */
  followArc(flown: number, remaining: number): void;
}

/** A handle on a row of the table. It holds no state of its own, so a reused one has no past. */
export class Shot implements Projectile {
  /** -1 while it is idle: it then reads as NaN, and writing to it does nothing. */
  row = -1;
  readonly look: ProjectileLook;
  readonly #table: ShotTable;

  constructor(look: ProjectileLook, table: ShotTable) {
    this.look = look;
    this.#table = table;
  }

  get type(): string {
    return this.look.row.id;
  }

  get x(): number {
    return this.#read(this.#table.x);
  }

  set x(value: number) {
    this.#write(this.#table.x, value);
  }

  get y(): number {
    return this.#read(this.#table.y);
  }

  set y(value: number) {
    this.#write(this.#table.y, value);
  }

  get directionX(): number {
    return this.#read(this.#table.directionX);
  }

  set directionX(value: number) {
    this.#write(this.#table.directionX, value);
  }

  get directionY(): number {
    return this.#read(this.#table.directionY);
  }

  set directionY(value: number) {
    this.#write(this.#table.directionY, value);
  }

  get tint(): number {
    return unpackColor(this.#read(this.#table.color));
  }

  set tint(rgb: number) {
    this.#write(this.#table.color, packColor(rgb, 1));
  }

  get rotation(): number {
    if (this.look.radiansPerSecond === 0 || this.row < 0)
      return Math.atan2(this.#read(this.#table.headingY), this.#read(this.#table.headingX));
    const spin = this.#table.spin(this.row);
    return Math.atan2(Math.sin(spin), Math.cos(spin));
  }

  followArc(flown: number, remaining: number): void {
    if (this.row >= 0) this.#table.followArc(this.row, flown, remaining);
  }

  #read(column: Float64Array | Int32Array): number {
    return this.row < 0 ? NaN : column[this.row];
  }

  #write(column: Float64Array | Int32Array, value: number): void {
    if (this.row >= 0) column[this.row] = value;
  }
}
