import type { Bodies } from './bodies.js';
import * as fields from './fields.js';
import { type Bounds, RoundedBox } from './mask.js';
import { LEFT_OUT, writeRecord } from './records.js';
import { solve } from './solver.js';
import { TOUCH } from './tuning.js';
import { reserveWorkspace } from './workspace.js';

const X = fields.X;
const Y = fields.Y;
const REACH_X = fields.REACH_X;
const REACH_Y = fields.REACH_Y;
const RADIUS = fields.RADIUS;
const INVERSE_MASS = fields.INVERSE_MASS;
const REST = fields.REST;
const IDLE = fields.IDLE;
const SIZE = fields.SIZE;
const FENCES = 4;

/** Pushes apart bodies that are kept in columns. The result depends on the columns alone. */
export class Separator {
  readonly #fence = new RoundedBox();

  /** Keeps the whole of each movable body inside `bounds`. One that is wider keeps to their middle. */
  separate(bodies: Bodies, bounds?: Bounds): void {
    const { count } = bodies;
    const records = reserveWorkspace(count + FENCES);
    load(bodies, records);
    if (bounds) {
      clamp(records, count, bounds);
      this.#addFences(records, count, bounds);
      solve(count + FENCES);
      clamp(records, count, bounds);
    } else solve(count);
    store(records, bodies);
  }

  /** Walls round the bounds, so thick that no way out leads through one. */
  #addFences(records: Float64Array, count: number, { x, y, width, height }: Bounds): void {
    const fence = this.#fence;
    const thickness = Math.ceil(width + height);
    fence.halfWidth = fence.halfHeight = thickness;
    for (let side = 0; side < FENCES; side++) {
      fence.x = side === 0 ? x - thickness : side === 1 ? x + width + thickness : x;
      fence.y = side === 2 ? y - thickness : side === 3 ? y + height + thickness : y;
      writeRecord(records, (count + side) * SIZE, fence);
      records[(count + side) * SIZE + INVERSE_MASS] = 0;
    }
  }
}

function load(bodies: Bodies, records: Float64Array): void {
  const { count, x, y, halfWidth, halfHeight, radius, inverseMass, rest, idle, solid } = bodies;
  for (let index = 0, body = 0; index < count; index++, body += SIZE) {
    records[body + X] = x[index];
    records[body + Y] = y[index];
    records[body + REACH_X] = halfWidth[index] + radius[index];
    records[body + REACH_Y] = halfHeight[index] + radius[index];
    records[body + RADIUS] = radius[index];
    records[body + INVERSE_MASS] = solid[index] === 0 ? LEFT_OUT : inverseMass[index];
    records[body + REST] = rest[index];
    records[body + IDLE] = idle[index];
  }
}

function store(records: Float64Array, { count, x, y, rest, idle }: Bodies): void {
  for (let index = 0, body = 0; index < count; index++, body += SIZE) {
    rest[index] = records[body + REST];
    idle[index] = records[body + IDLE];
    if (Math.abs(records[body + X] - x[index]) + Math.abs(records[body + Y] - y[index]) <= TOUCH) continue;
    x[index] = records[body + X];
    y[index] = records[body + Y];
  }
}

function clamp(records: Float64Array, count: number, { x, y, width, height }: Bounds): void {
  for (let body = 0; body < count * SIZE; body += SIZE) {
    if (records[body + INVERSE_MASS] <= 0) continue;
    const insetX = Math.min(records[body + REACH_X], width / 2);
    const insetY = Math.min(records[body + REACH_Y], height / 2);
    records[body + X] = Math.max(x + insetX, Math.min(x + width - insetX, records[body + X]));
    records[body + Y] = Math.max(y + insetY, Math.min(y + height - insetY, records[body + Y]));
  }
}
