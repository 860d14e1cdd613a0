import { refuseShown } from '../base/index.js';
import * as fields from './fields.js';
import { type EntityCollision, type Placed, RoundedBox, type Vector } from './mask.js';
import { checkMass, readShape } from './placed.js';
import { LEFT_OUT, writeRecord } from './records.js';
import { fingerprint } from './solver.js';
import { Space } from './space.js';
import { TOUCH } from './tuning.js';

/** Where every body is, by its index. Either array may be replaced by another, such as a longer one. */
export type PositionColumns = { x: Float32Array | Float64Array; y: Float32Array | Float64Array };

/** A `Collidable` without its position. */
export type ColumnBody = { collision: EntityCollision; mass?: number; collidable?: boolean };

const X = fields.X;
const Y = fields.Y;
const INVERSE_MASS = fields.INVERSE_MASS;
const REST = fields.REST;
const SIZE = fields.SIZE;

/** A body as `set` found it. */
type Shape = { box: RoundedBox; inverseMass: number };

/** A `CollisionSystem` for positions that the caller keeps in typed arrays. A body is its index in them. */
export class ColumnCollisionSystem {
  readonly #positions: PositionColumns;
  readonly #space = new Space<number>();
  /** A body's place in the space, by its index. */
  readonly #placeOf = new Map<number, number>();
  /** By place. */
  readonly #shapes: Shape[] = [];
  /** The places whose records the next update must write in full. */
  readonly #changed: number[] = [];
  #indices = new Int32Array(0);
  /** Two numbers a place. */
  #offsets = new Float64Array(0);

  constructor(positions: PositionColumns) {
    checkColumn(positions?.x, 'positions.x');
    checkColumn(positions.y, 'positions.y');
    this.#positions = positions;
  }

  /** Adds the body, or gives it another mask or mass. It copies `body`, and takes effect at the next update. */
  set(index: number, body: ColumnBody): void {
    if (index !== (index | 0) || index < 0)
      refuseShown('index', 'a whole number of at least 0', String(index));
    checkMass(body);
    const box = readShape(body, new RoundedBox());
    const inverseMass = body.collidable === false ? LEFT_OUT : 1 / (body.mass ?? 1);
    const place = this.#placeOf.get(index) ?? this.#space.bodies.push(index) - 1;
    this.#placeOf.set(index, place);
    this.#shapes[place] = { box, inverseMass };
    this.#changed.push(place);
  }

  /** Takes effect at once. Removing a body that is not there does nothing. */
  remove(index: number): void {
    const place = this.#placeOf.get(index);
    if (place === undefined) return;
    this.#placeOf.delete(index);
    this.#space.bodies[place] = undefined;
    this.#changed.push(place);
  }

  /** Reads every body's position afresh. */
  update(): void {
    const space = this.#space;
    const { x, y } = this.#positions;
    checkColumn(x, 'positions.x');
    checkColumn(y, 'positions.y');
    space.startUpdate();
    if (this.#changed.length > 0) this.#writeChanges();
    const { records } = space;
    const indices = this.#indices;
    const offsets = this.#offsets;
    const count = space.bodies.length;
    for (let place = 0; place < count; place++) {
      const index = indices[place];
      const centreX = (records[place * SIZE + X] = x[index] + offsets[2 * place]);
      const centreY = (records[place * SIZE + Y] = y[index] + offsets[2 * place + 1]);
      if (!Number.isFinite(centreX + centreY)) this.#checkPosition(place);
    }
    space.count = count;
  }

  /** Updates, pushes overlapping bodies apart, and writes the positions of those that moved. */
  resolve(): void {
    this.update();
    this.#space.push();
    const { records, moves, count } = this.#space;
    const { x, y } = this.#positions;
    const indices = this.#indices;
    const offsets = this.#offsets;
    const rounds = x.BYTES_PER_ELEMENT + y.BYTES_PER_ELEMENT < 16;
    for (let place = 0, at = 0; place < count; place++, at += SIZE) {
      const dx = moves[2 * place];
      const dy = moves[2 * place + 1];
      if (!(Math.abs(dx) + Math.abs(dy) > TOUCH)) continue;
      const index = indices[place];
      x[index] += dx;
      y[index] += dy;
      if (!rounds) continue;
      // Or the rounding would count as the owner's move, and a crowd would never come to rest.
      records[at + X] = x[index] + offsets[2 * place];
      records[at + Y] = y[index] + offsets[2 * place + 1];
      records[at + REST] = fingerprint(records, at);
    }
  }

  /** The indices of the bodies that overlap `area`, as of the last `update` or `resolve`. */
  query(area: Placed, filter?: (index: number) => boolean): number[] {
    return this.#space.query(area, filter);
  }

  /** The index of the first body that a moving circle meets, as of the last `update` or `resolve`. */
  castCircle(
    from: Vector,
    to: Vector,
    radius: number,
    filter?: (index: number) => boolean,
  ): { body: number; t: number } | null {
    return this.#space.castCircle(from, to, radius, filter);
  }

  #writeChanges(): void {
    const { bodies, records } = this.#space;
    const shapes = this.#shapes;
    // New records are blank.
    if (this.#indices.length * SIZE < records.length) {
      this.#indices = new Int32Array(records.length / SIZE);
      this.#offsets = new Float64Array(2 * this.#indices.length);
      for (const place of bodies.keys()) this.#changed.push(place);
    }
    // In order, so that holes are filled as a `CollisionSystem` fills them, and the two give the same positions.
    for (const place of this.#changed.sort((a, b) => a - b)) {
      while (place < bodies.length && bodies[place] === undefined) {
        const last = bodies.pop();
        const shape = shapes.pop()!;
        if (last === undefined) continue;
        bodies[place] = last;
        shapes[place] = shape;
        this.#placeOf.set(last, place);
      }
      if (place >= bodies.length) continue;
      const { box, inverseMass } = shapes[place];
      writeRecord(records, place * SIZE, box);
      records[place * SIZE + INVERSE_MASS] = inverseMass;
      this.#indices[place] = bodies[place]!;
      this.#offsets[2 * place] = box.x;
      this.#offsets[2 * place + 1] = box.y;
    }
    this.#changed.length = 0;
  }

  /** One that is left out may be anywhere, as in a `CollisionSystem`. */
  #checkPosition(place: number): void {
    const { x, y } = this.#positions;
    const index = this.#space.bodies[place]!;
    const length = Math.min(x.length, y.length);
    if (this.#shapes[place].inverseMass === LEFT_OUT) return;
    if (index >= length) refuseShown('index', `within the ${length} positions`, String(index), index);
    refuseShown(`position ${index}`, 'a finite point', `(${x[index]}, ${y[index]})`, index);
  }
}

function checkColumn(column: unknown, name: string): void {
  if (column instanceof Float64Array || column instanceof Float32Array) return;
  refuseShown(name, 'a Float32Array or a Float64Array', column?.constructor.name ?? String(column));
}
