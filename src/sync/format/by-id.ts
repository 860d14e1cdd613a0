/** Binary search of a list that is in order of id. -1 if there is none. */
export function indexOf(items: readonly { id: number }[], id: number): number {
  let low = 0;
  let high = items.length - 1;
  while (low <= high) {
    const middle = (low + high) >> 1;
    if (items[middle].id === id) return middle;
    if (items[middle].id < id) low = middle + 1;
    else high = middle - 1;
  }
  return -1;
}

/** Into a list that is in order of id. Most often it goes at the end. */
export function insertById<Item extends { id: number }>(items: Item[], item: Item): void {
  items.splice(items.findLastIndex(({ id }) => id < item.id) + 1, 0, item);
}
