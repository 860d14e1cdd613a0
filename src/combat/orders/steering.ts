import { cutBackswing } from '../actions/action.js';
import { timeOf } from '../actions/clock.js';
import type { Context } from '../context.js';
import type { Steering } from '../events.js';
import { face, halt } from '../movement/motion.js';
import { walkAlong } from '../movement/sliding.js';
import { lengthOf } from '../space/shapes.js';
import { INSTANT } from '../state/agenda.js';
import type { Unit } from '../state/entities.js';

export function isMoving({ direction }: Steering): boolean {
  return direction.x !== 0 || direction.y !== 0;
}

/** For a unit with no order to follow, or in the middle of an action. */
export function steer(context: Context, unit: Unit): void {
  const { agenda, clock } = context.sim;
  const { action, steering } = unit;
  if (!steering || unit.compulsion) return halt(context, unit);
  const { direction, aim } = steering;
  const recoversAt = action.busy
    ? Infinity
    : Math.min(timeOf(action, action.kind.timeline.recovery), action.end);
  const isFree = recoversAt <= clock.now + INSTANT;
  const share = isFree ? 1 : action.pause?.cause === 'hit' ? 0 : (action.kind.ability?.moveSpeed ?? 0);
  const length = lengthOf(direction.x, direction.y);
  const speed = unit.rooted ? 0 : unit.stats.movementSpeed * Math.min(length, 1) * share;

  if (isFree && speed > 0) cutBackswing(context, unit);
  if (action.end <= clock.now + INSTANT)
    face(context, unit, aim && (aim.x !== 0 || aim.y !== 0) ? aim : direction);
  else if (aim && action.pause?.cause === 'charge' && action.kind.ability!.targetType === 'direction')
    face(context, unit, aim);
  else if (!action.busy) agenda.setNoLaterThan(unit.decideTimer, isFree ? action.end : recoversAt);
  if (speed > 0) walkAlong(context, unit, { x: direction.x / length, y: direction.y / length }, speed);
  else halt(context, unit);
}
