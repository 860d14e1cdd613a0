import {
  BUCKETS,
  ENTRIES,
  FIRST_CAPACITY,
  LENT,
  MEMBERS,
  PAIRS,
  SKETCHES,
  STARTS,
} from '../src/collision/layout';
import { Body, bodyOf } from './records';

/** A table of the workspace: whole numbers, with no check of bounds. */
@unmanaged
export class Table {
  [key: number]: i32;

  @operator('[]')
  get(index: i32): i32 {
    return load<i32>(this.addressOf(index));
  }

  @operator('[]=')
  set(index: i32, item: i32): void {
    store<i32>(this.addressOf(index), item);
  }

  addressOf(index: i32): usize {
    return changetype<usize>(this) + 4 * index;
  }

  bodyAt(index: i32): Body {
    return bodyOf(this[index]);
  }
}

export const lent: usize = LENT * FIRST_CAPACITY;
export const entries = changetype<Table>(ENTRIES * FIRST_CAPACITY);
export const starts = changetype<Table>(STARTS * FIRST_CAPACITY);
export const buckets = changetype<Table>(BUCKETS * FIRST_CAPACITY);
export const pairs = changetype<Table>(PAIRS * FIRST_CAPACITY);
/** Free once the bodies are filed, so it holds what a search finds, and the pairs that wait for their exact test. */
export const members = changetype<Table>(MEMBERS * FIRST_CAPACITY);

// The sketches: four columns of 16 bits, in the order of the entries.
export const XS = SKETCHES * FIRST_CAPACITY;
export const YS = XS + 2 * FIRST_CAPACITY;
export const WIDTHS = YS + 2 * FIRST_CAPACITY;
export const HEIGHTS = WIDTHS + 2 * FIRST_CAPACITY;
