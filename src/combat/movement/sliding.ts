import type { Vector } from '../../collision/index.js';
import type { Context } from '../context.js';
import { lengthOf, readBody } from '../space/shapes.js';
import type { Unit } from '../state/entities.js';
import { wakePursuers } from '../units/wake.js';
import { halt, setVelocity } from './motion.js';
import { STRIDE } from './walking.js';

/** Along a wall it looks again this soon, since the wall may curve or end. */
const SLIDING_STRIDE = 1 / 60;
/** With no more room than this, a unit is against the wall. */
const TOUCHING = 1e-3;
/** A move turns along at most this many surfaces. */
const MOST_TURNS = 2;

/** One stride along a unit vector, less whatever of it leads into a wall. It plans no route, and does not turn the unit. */
export function walkAlong(context: Context, unit: Unit, direction: Readonly<Vector>, speed: number): void {
  const { sim, ground, scratch } = context;
  const { velocity, push: move, direction: end } = scratch;
  const own = readBody(sim, unit.body, scratch.course);
  velocity.x = direction.x * speed;
  velocity.y = direction.y * speed;

  for (let turns = 0; turns <= MOST_TURNS; turns++) {
    end.x = own.x + Math.sign(velocity.x) * TOUCHING;
    end.y = own.y + Math.sign(velocity.y) * TOUCHING;
    ground.keepInBounds(end, own);
    if (Math.abs(end.x - own.x) < TOUCHING / 2 || (end.x - own.x) * velocity.x < 0) velocity.x = 0;
    if (Math.abs(end.y - own.y) < TOUCHING / 2 || (end.y - own.y) * velocity.y < 0) velocity.y = 0;
    const isSliding = velocity.x !== direction.x * speed || velocity.y !== direction.y * speed;
    const stride = isSliding ? SLIDING_STRIDE : STRIDE;
    move.x = velocity.x * stride;
    move.y = velocity.y * stride;
    const length = lengthOf(move.x, move.y);
    if (length < speed * stride * TOUCHING) break;

    const free = Math.min(ground.shareInBounds(own, move), ground.sweep(own, move));
    if (free === 1 || free * length > TOUCHING / 4) return setOff(context, unit, free * stride);
    const { normalX, normalY } = ground.hit;
    const along = (direction.y * normalX - direction.x * normalY) * speed;
    velocity.x = -normalY * along;
    velocity.y = normalX * along;
  }
  halt(context, unit);
  sim.agenda.setNoLaterThan(unit.decideTimer, sim.clock.now + STRIDE);
}

function setOff(context: Context, unit: Unit, seconds: number): void {
  const { sim } = context;
  if (!unit.walking) wakePursuers(sim, unit);
  unit.walking = true;
  unit.walkedAt = sim.clock.now;
  setVelocity(context, unit, context.scratch.velocity);
  sim.agenda.setNoLaterThan(unit.decideTimer, sim.clock.now + Math.max(seconds, 1e-8));
}
