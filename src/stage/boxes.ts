import type { Bounds } from '../collision/index.js';
import type { Transform } from '../maps/index.js';

/** A box that would be in more buckets than this is in none, and is always tried. */
const MOST_BUCKETS = 64;

export function overlap(a: Readonly<Bounds>, b: Readonly<Bounds>): boolean {
  return a.x <= b.x + b.width && b.x <= a.x + a.width && a.y <= b.y + b.height && b.y <= a.y + a.height;
}

export function contains(outer: Readonly<Bounds>, { x, y, width, height }: Readonly<Bounds>): boolean {
  return (
    x >= outer.x && y >= outer.y && x + width <= outer.x + outer.width && y + height <= outer.y + outer.height
  );
}

export function grown({ x, y, width, height }: Readonly<Bounds>, margin: number): Bounds {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

/** The box round a picture that is placed by `transform`. */
export function boxOf([a, b, c, d, e, f]: Transform): Bounds {
  return {
    x: e + Math.min(0, a) + Math.min(0, c),
    y: f + Math.min(0, b) + Math.min(0, d),
    width: Math.abs(a) + Math.abs(c),
    height: Math.abs(b) + Math.abs(d),
  };
}

/** Finds the items in an area at a cost that follows the area, and gives them in their first order. */
export class BoxIndex<Item> {
  readonly #rows = new Map<number, Map<number, number[]>>();
  readonly #large: number[] = [];
  readonly #items: readonly Item[];
  readonly #boxOf: (item: Item) => Bounds;
  readonly #bucketSize: number;

  constructor(items: readonly Item[], boxOf: (item: Item) => Bounds, bucketSize: number) {
    this.#items = items;
    this.#boxOf = boxOf;
    this.#bucketSize = bucketSize;
    items.forEach((item, index) => {
      const isSmall = this.#visit(boxOf(item), MOST_BUCKETS, (column, row) => {
        const buckets = this.#rows.get(row) ?? new Map<number, number[]>();
        this.#rows.set(row, buckets);
        if (!buckets.get(column)?.push(index)) buckets.set(column, [index]);
      });
      if (!isSmall) this.#large.push(index);
    });
  }

  within(area: Readonly<Bounds>): Item[] {
    const found = new Set(this.#large);
    const isSmall = this.#visit(area, this.#items.length, (column, row) => {
      for (const index of this.#rows.get(row)?.get(column) ?? []) found.add(index);
    });
    const near = isSmall
      ? Array.from(Uint32Array.from(found).sort(), (index) => this.#items[index])
      : this.#items;
    return near.filter((item) => overlap(this.#boxOf(item), area));
  }

  /** Visits the buckets under a box, unless there are more than `most`. */
  #visit(
    { x, y, width, height }: Readonly<Bounds>,
    most: number,
    visit: (column: number, row: number) => void,
  ): boolean {
    const [left, top, right, bottom] = [x, y, x + width, y + height].map((edge) =>
      Math.floor(edge / this.#bucketSize),
    );
    if ((right - left + 1) * (bottom - top + 1) > most) return false;
    for (let row = 0; row <= bottom - top; row++) {
      for (let column = 0; column <= right - left; column++) visit(left + column, top + row);
    }
    return true;
  }
}
