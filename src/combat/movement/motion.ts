import type { Vector } from '../../collision/index.js';
import type { Context } from '../context.js';
import { alertEnemiesOf } from '../orders/targeting.js';
import { SWIFT } from '../space/unit-grid.js';
import { lengthOf, Point, readBody } from '../space/shapes.js';
import type { Unit } from '../state/entities.js';
import { wake, wakePursuers } from '../units/wake.js';
import { courseChanged, presenceChanged } from './changes.js';
import { updatePost } from './crowd.js';

const STILL = new Point();
/** Facing nearer to straight up or down than this keeps the side that the unit was on. */
const TURN_THRESHOLD = 1e-3;

export function setVelocity(context: Context, unit: Unit, velocity: Vector): void {
  const { sim } = context;
  const { velocityX, velocityY } = sim.columns;
  const { body } = unit;
  if (velocityX[body] === velocity.x && velocityY[body] === velocity.y) return;
  const elapsed = sim.clock.now - sim.clock.tickStart;
  sim.bodies.x[body] += (velocityX[body] - velocity.x) * elapsed;
  sim.bodies.y[body] += (velocityY[body] - velocity.y) * elapsed;
  velocityX[body] = velocity.x;
  velocityY[body] = velocity.y;
  const speed = Math.abs(velocity.x) + Math.abs(velocity.y);
  if (speed > SWIFT) context.proximity.placed(body);
  else if (speed > sim.topSpeed) sim.topSpeed = speed;
  courseChanged(context, unit);
}

/** Stops a walk. A dash or a knock-back goes on. */
export function halt(context: Context, unit: Unit): void {
  if (!unit.walking) return;
  unit.walking = false;
  setVelocity(context, unit, STILL);
}

/** Turns the unit along `direction`, which may have any length. Zero changes nothing. */
export function face(context: Context, unit: Unit, direction: Vector): void {
  const length = lengthOf(direction.x, direction.y);
  if (length === 0) return;
  unit.facingX = direction.x / length;
  unit.facingY = direction.y / length;
  if (Math.abs(unit.facingX) < TURN_THRESHOLD || unit.mirrored === unit.facingX < 0) return;
  unit.mirrored = !unit.mirrored;
  if (unit.kind.hurt.x !== 0) courseChanged(context, unit);
}

/** Slides the unit by `offset` over `seconds`, stopping short at structures, obstacles and the bounds. */
export function glide(context: Context, unit: Unit, offset: Vector, seconds: number): void {
  const { sim, ground } = context;
  const { body } = unit;
  if (sim.bodies.inverseMass[body] === 0) return;
  const own = readBody(sim, body, context.scratch.own);
  const free = Math.min(ground.sweep(own, offset), ground.shareInBounds(own, offset));

  unit.walking = false;
  unit.gliding = true;
  unit.arrivedAt = undefined;
  unit.closest = Infinity;
  updatePost(sim, unit);
  wakePursuers(sim, unit);
  sim.bodies.solid[body] = 1;
  setVelocity(context, unit, { x: offset.x / seconds, y: offset.y / seconds });
  sim.agenda.set(unit.glideTimer, sim.clock.now + seconds * free);
}

export function endGlide(context: Context, unit: Unit): void {
  if (!unit.gliding) return;
  const { sim } = context;
  sim.agenda.clear(unit.glideTimer);
  setVelocity(context, unit, STILL);
  unit.gliding = false;
  sim.bodies.solid[unit.body] = 1;
  updatePost(sim, unit);
  alertEnemiesOf(context, unit);
  wake(sim, unit);
}

/** Sets the unit down at `position` with no path between. */
export function place(context: Context, unit: Unit, position: Vector): void {
  const { sim } = context;
  halt(context, unit);
  endGlide(context, unit);
  sim.bodies.x[unit.body] = position.x + unit.kind.body.x;
  sim.bodies.y[unit.body] = position.y + unit.kind.body.y;
  updatePost(sim, unit, true);
  unit.jumps++;
  unit.route = unit.arrivedAt = unit.retreat = undefined;
  unit.closest = Infinity;
  unit.nextScan = 0;
}

/** Moves a movable unit that is inside a wall out by the nearest free side. */
export function leaveWalls(context: Context, unit: Unit): void {
  const { sim, ground } = context;
  const { body } = unit;
  if (!ground.stopsWalkers || sim.bodies.inverseMass[body] === 0) return;
  const own = readBody(sim, body, context.scratch.own);
  const { x, y } = own;
  if (!ground.evict(own)) return;
  sim.bodies.x[body] += own.x - x;
  sim.bodies.y[body] += own.y - y;
  updatePost(sim, unit, true);
  context.proximity.placed(body);
  courseChanged(context, unit);
  presenceChanged(context, unit);
  wake(sim, unit);
  wakePursuers(sim, unit);
}
