export type Queued = {
  due: number;
  /** Breaks ties: the lower goes first. */
  readonly order: number;
  /** The queue's own: where the item is, or -1. */
  slot: number;
};

function precedes(a: Queued, b: Queued): boolean {
  return a.due < b.due || (a.due === b.due && a.order < b.order);
}

/** A binary min-heap whose items know their slots, so that one can leave at once and hold no memory. */
export class DueQueue<Item extends Queued> {
  readonly #heap: Item[] = [];

  get first(): Item | undefined {
    return this.#heap.length > 0 ? this.#heap[0] : undefined;
  }

  /** Adds `item`, or moves it to where its changed `due` belongs. */
  place(item: Item): void {
    this.#sift(item, item.slot < 0 ? this.#heap.length : item.slot);
  }

  remove(item: Item): void {
    if (item.slot < 0) return;
    const last = this.#heap.pop()!;
    if (last !== item) this.#sift(last, item.slot);
    item.slot = -1;
  }

  #sift(item: Item, from: number): void {
    const heap = this.#heap;
    let slot = from;
    while (slot > 0 && precedes(item, heap[(slot - 1) >> 1])) {
      const parent = (slot - 1) >> 1;
      this.#put(heap[parent], slot);
      slot = parent;
    }
    for (let child = 2 * slot + 1; slot >= from && child < heap.length; child = 2 * slot + 1) {
      if (child + 1 < heap.length && precedes(heap[child + 1], heap[child])) child++;
      if (!precedes(heap[child], item)) break;
      this.#put(heap[child], slot);
      slot = child;
    }
    this.#put(item, slot);
  }

  #put(item: Item, slot: number): void {
    this.#heap[slot] = item;
    item.slot = slot;
  }
}
