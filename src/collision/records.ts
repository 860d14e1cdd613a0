import type { RoundedBox } from './mask.js';

/**
 * A body is a record of `SIZE` numbers, and is known by where its record starts. Modules copy these offsets, and
 * `shared`, into constants of their own: V8 folds those into the code, which it does not do with an import.
 */
export const RECORD = {
  /** The centre of the mask. */
  X: 0,
  Y: 1,
  /** Half of the bounding box. */
  REACH_X: 2,
  REACH_Y: 3,
  RADIUS: 4,
  /** 0 is immovable, and `LEFT_OUT` is not there at all. */
  INVERSE_MASS: 5,
  /** The solver's own: a fingerprint of the record as it last left it. */
  REST: 6,
  /** The solver's own: the calls in a row that found the record as it was left. */
  IDLE: 7,
  SIZE: 8,
} as const;

export const LEFT_OUT = -1;

const { X, Y, REACH_X, REACH_Y, RADIUS, SIZE } = RECORD;

/** Bodies, and the tables that `Grid` files them in. */
export type Store = {
  records: Float64Array;
  /** Bodies in bucket order. */
  entries: Int32Array;
  /** Each bucket's first entry. */
  starts: Int32Array;
};

type Workspace = Store & {
  /** A second record for each body, for the solver. */
  notes: Float64Array;
  members: Int32Array;
  /** By record index. */
  buckets: Int32Array;
  runs: Int32Array;
  /** Two bodies a pair. */
  pairs: Int32Array;
};

export const MOST_GRIDS = 32;
export const BUCKETS_PER_BODY = 8;
export const FEWEST_BUCKETS = 64;

/** Only hundreds of bodies heaped on one spot make more pairs than this. The rest wait until the heap has spread. */
export function mostPairs(bodies: number): number {
  return 8 * bodies + 65_536;
}

export function createStore(capacity: number): Store {
  return {
    records: new Float64Array(capacity * SIZE),
    entries: new Int32Array(capacity),
    starts: new Int32Array(capacity * BUCKETS_PER_BODY + (MOST_GRIDS + 1) * (FEWEST_BUCKETS + 1)),
  };
}

/**
 * Where all filing and solving is done; nothing in it outlasts a call. It is shared, and large from the start, for
 * speed: while `workspace` has been set only once, V8 compiles its arrays' addresses into the loops, which saves
 * about a third of a tick on Node 20. Pages that are never touched cost no memory.
 */
export const shared = {} as { workspace: Workspace };
const FIRST_CAPACITY = 32_768;

/** The workspace's records, with room for `count` bodies. */
export function reserveWorkspace(count: number): Float64Array {
  if (!(shared.workspace?.entries.length >= count)) {
    let capacity = FIRST_CAPACITY;
    while (capacity < count) capacity *= 2;
    shared.workspace = {
      ...createStore(capacity),
      notes: new Float64Array(capacity * SIZE),
      members: new Int32Array(capacity),
      buckets: new Int32Array(capacity),
      runs: new Int32Array(capacity * 6 + 3),
      pairs: new Int32Array(2 * mostPairs(capacity)),
    };
  }
  return shared.workspace.records;
}

export function writeRecord(records: Float64Array, body: number, box: RoundedBox): void {
  records[body + X] = box.x;
  records[body + Y] = box.y;
  records[body + REACH_X] = box.halfWidth + box.radius;
  records[body + REACH_Y] = box.halfHeight + box.radius;
  records[body + RADIUS] = box.radius;
}

export function readRecord(records: Float64Array, body: number, box: RoundedBox): RoundedBox {
  box.x = records[body + X];
  box.y = records[body + Y];
  box.radius = records[body + RADIUS];
  box.halfWidth = records[body + REACH_X] - box.radius;
  box.halfHeight = records[body + REACH_Y] - box.radius;
  return box;
}
