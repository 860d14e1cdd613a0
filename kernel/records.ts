import { FIRST_CAPACITY, NOTES } from '../src/collision/layout';
import { both, minus, Vector } from './vector';

/** A record. They start at address 0. */
@unmanaged
export class Body {
  position!: Vector;
  reach!: Vector;
  radius!: f64;
  inverseMass!: f64;
  rest!: f64;
  idle!: f64;

  /** Half of the box that the radius rounds. */
  get core(): Vector {
    return minus(this.reach, both(this.radius));
  }

  get notes(): Notes {
    return changetype<Notes>(changetype<usize>(this) + NOTES * FIRST_CAPACITY);
  }

  get next(): Body {
    return changetype<Body>(changetype<usize>(this) + offsetof<Body>());
  }

  /** As the TypeScript, and so every list, knows it. */
  get id(): i32 {
    return i32(changetype<usize>(this) >> 3);
  }
}

export function bodyOf(id: i32): Body {
  return changetype<Body>(id << 3);
}

/** `push` and `load` are left at 0. */
@unmanaged
export class Notes {
  start!: Vector;
  push!: Vector;
  pressure!: f64;
  load!: f64;
  walls!: i32;
}
