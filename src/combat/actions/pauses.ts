import type { Vector } from '../../collision/index.js';
import type { Context } from '../context.js';
import { atRank } from '../definition/stats.js';
import { checkCourse } from '../movement/crowd.js';
import { halt, setVelocity } from '../movement/motion.js';
import { lengthOf, positionOf } from '../space/shapes.js';
import type { Unit } from '../state/entities.js';
import { wake } from '../units/wake.js';
import { aimAt, FAR_ENOUGH, isDashing } from './action.js';
import { scheduleNextBeat, setPace } from './clock.js';

// The two ways in which a clip is held: a charge and a hit-stop. Meanwhile the keyframe timer waits for the end of that.

export function holdCharge(context: Context, unit: Unit): void {
  const { agenda, clock } = context.sim;
  const { action } = unit;
  action.holdPending = false;
  setPace(context, unit, action.speed, { cause: 'charge', glide: undefined });
  agenda.set(unit.keyframeTimer, clock.now + action.kind.ability!.charge!.max);
  if (unit.steering) wake(context.sim, unit);
}

/** For a unit whose action is a charge that has not been let go. Before its hold, that is skipped. */
export function releaseCharge(context: Context, unit: Unit, position: Readonly<Vector> | undefined): void {
  const { sim } = context;
  const { action } = unit;
  const { charge, targetType, range = Infinity } = action.kind.ability!;
  if (action.pause)
    action.damage *= 1 + (charge!.scale - 1) * Math.min((sim.clock.now - action.since) / charge!.max, 1);
  action.holdPending = false;
  if (!unit.target) action.lag = unit.lag;

  const from = positionOf(sim, unit);
  const aim = position
    ? { x: position.x - from.x, y: position.y - from.y }
    : targetType === 'direction' && unit.steering?.aim;
  const length = aim ? lengthOf(aim.x, aim.y) : 0;
  if (aim && length > 0 && (targetType === 'direction' || targetType === 'point')) {
    const wanted = position ? length : lengthOf(action.pointX - from.x, action.pointY - from.y) + FAR_ENOUGH;
    const share = (targetType === 'point' ? Math.min(wanted, atRank(range, action.rank)) : wanted) / length;
    aimAt(context, unit, { x: from.x + aim.x * share, y: from.y + aim.y * share });
  }
  setPace(context, unit, action.speed);
  scheduleNextBeat(sim, unit);
}

/** Call it after the action has struck. True if it has paused. */
export function stopOnHit(context: Context, unit: Unit): boolean {
  const { action, body, glideTimer } = unit;
  if (!action.hitStopPending || !action.hasHit) return false;
  const { sim } = context;
  const { agenda, clock, columns } = sim;
  const glide = isDashing(sim, unit)
    ? { x: columns.velocityX[body], y: columns.velocityY[body], seconds: glideTimer.time - clock.now }
    : undefined;
  action.hitStopPending = false;
  halt(context, unit);
  if (glide) {
    agenda.clear(glideTimer);
    setVelocity(context, unit, { x: 0, y: 0 });
  }
  setPace(context, unit, action.speed, { cause: 'hit', glide });
  agenda.clear(unit.activeTimer);
  agenda.set(unit.keyframeTimer, clock.now + action.kind.ability!.hitStop!);
  return true;
}

/** The pause has lasted as long as it may. */
export function endPause(context: Context, unit: Unit): void {
  const { sim } = context;
  const { action } = unit;
  const { cause, glide } = action.pause!;
  if (cause === 'charge') return releaseCharge(context, unit, undefined);
  if (glide && isDashing(sim, unit)) {
    setVelocity(context, unit, glide);
    sim.agenda.set(unit.glideTimer, sim.clock.now + glide.seconds);
    checkCourse(context, unit);
  }
  setPace(context, unit, action.speed);
  scheduleNextBeat(sim, unit);
  if (action.activeAreas) sim.agenda.set(unit.activeTimer, sim.clock.now);
  wake(sim, unit);
}
