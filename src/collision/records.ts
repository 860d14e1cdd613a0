import * as fields from './fields.js';
import type { RoundedBox } from './mask.js';

export const LEFT_OUT = -1;

const X = fields.X;
const Y = fields.Y;
const REACH_X = fields.REACH_X;
const REACH_Y = fields.REACH_Y;
const RADIUS = fields.RADIUS;
const SIZE = fields.SIZE;

/** Bodies, and the tables that `Grid` files them in. */
export type Store = {
  records: Float64Array;
  /** Bodies in bucket order. */
  entries: Int32Array;
  /** Each bucket's first entry. */
  starts: Int32Array;
};

/** The solver in WebAssembly, from kernel/, for bodies that are filed. It gives the same bits as the TypeScript. */
export type Kernel = (count: number, grids: number, movableGrids: number, pairLimit: number) => void;

type Workspace = Store & {
  /** Undefined on a page that forbids WebAssembly. */
  kernel: Kernel | undefined;
  /** The grids, as the kernel reads them. */
  lent: Float64Array;
  lentWhole: Int32Array;
  /** A second record for each body, for the solver. */
  notes: Float64Array;
  members: Int32Array;
  /** By record index. */
  buckets: Int32Array;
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
