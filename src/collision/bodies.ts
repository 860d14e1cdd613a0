const FLOAT_COLUMNS = ['x', 'y', 'halfWidth', 'halfHeight', 'radius', 'inverseMass', 'rest', 'idle'] as const;
const FIRST_CAPACITY = 16;

/**
 * Rounded boxes with mass, one column a field. Holds only numbers and typed arrays, so it can be copied
 * field by field. `add` may replace the columns: do not keep one across it.
 */
export class Bodies {
  count = 0;
  /** The centre of the mask, offset included. */
  x = new Float64Array(FIRST_CAPACITY);
  y = new Float64Array(FIRST_CAPACITY);
  halfWidth = new Float64Array(FIRST_CAPACITY);
  halfHeight = new Float64Array(FIRST_CAPACITY);
  radius = new Float64Array(FIRST_CAPACITY);
  /** 0 is immovable. */
  inverseMass = new Float64Array(FIRST_CAPACITY);
  /** The Separator's own: these tell it how long each body has been left as it was. */
  rest = new Float64Array(FIRST_CAPACITY);
  idle = new Float64Array(FIRST_CAPACITY);
  /** 0 leaves the body out. */
  solid = new Uint8Array(FIRST_CAPACITY);

  /** Appends a body that is 0 in every column, and returns its index. */
  add(): number {
    if (this.count === this.solid.length) this.grow();
    return this.count++;
  }

  /** Moves the last body into the hole. */
  remove(index: number): void {
    const last = --this.count;
    for (const name of FLOAT_COLUMNS) {
      this[name][index] = this[name][last];
      this[name][last] = 0;
    }
    this.solid[index] = this.solid[last];
    this.solid[last] = 0;
  }

  private grow(): void {
    const capacity = this.count * 2;
    for (const name of FLOAT_COLUMNS) {
      const column = new Float64Array(capacity);
      column.set(this[name]);
      this[name] = column;
    }
    const solid = new Uint8Array(capacity);
    solid.set(this.solid);
    this.solid = solid;
  }
}
