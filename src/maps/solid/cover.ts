import type { Vector } from '../../collision/index.js';
import type { Size } from '../../sheets/internal.js';

/** The cells of one layer that can be walked on, whatever lies under them. */
export class Cover {
  readonly #rows = new Map<number, Set<number>>();
  readonly #origin: Vector;
  readonly #cell: Size;

  constructor(origin: Vector, cell: Size) {
    this.#origin = origin;
    this.#cell = cell;
  }

  get isEmpty(): boolean {
    return this.#rows.size === 0;
  }

  add(column: number, row: number): void {
    this.#rows.set(row, (this.#rows.get(row) ?? new Set<number>()).add(column));
  }

  has(x: number, y: number): boolean {
    const columns = this.#rows.get(Math.floor((y - this.#origin.y) / this.#cell.height));
    return columns?.has(Math.floor((x - this.#origin.x) / this.#cell.width)) ?? false;
  }
}
