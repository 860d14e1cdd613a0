/** A list of whole numbers that keeps its storage when emptied. Loops write `items` directly, after `reserve`. */
export class IndexList {
  items = new Int32Array(64);
  count = 0;

  push(item: number): void {
    this.reserve(1)[this.count++] = item;
  }

  /** Makes room for `extra` more, and returns the storage. */
  reserve(extra: number): Int32Array {
    if (this.count + extra > this.items.length) {
      const items = new Int32Array(2 * (this.count + extra));
      items.set(this.items);
      this.items = items;
    }
    return this.items;
  }
}
