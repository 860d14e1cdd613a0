import type { Vector } from '../../collision/index.js';
import { type CastOrder, castPoint, castRefusal, startCast } from '../actions/abilities.js';
import { startAttack } from '../actions/attacks.js';
import type { Context } from '../context.js';
import { abilityIn } from '../definition/kind.js';
import { atRank } from '../definition/stats.js';
import { halt } from '../movement/motion.js';
import { STRIDE, walk } from '../movement/walking.js';
import { gapBetween, RANGE_TOLERANCE, readBody, readPoint } from '../space/shapes.js';
import { INSTANT } from '../state/agenda.js';
import type { Unit } from '../state/entities.js';
import { scan, setTarget } from './targeting.js';

/** A unit that has to wait for its attack anyway closes in by this much, so that a nudge keeps it in range. */
const STEP_IN = 8;

/** Takes the next step of the standing order. Whatever keeps a unit from it wakes the unit when it ends. */
export function decide(context: Context, unit: Unit): void {
  const { sim } = context;
  const { order, action } = unit;
  if (!unit.alive || unit.stunned || unit.gliding || action.busy) return;
  if (!order) return halt(context, unit);

  // An attack's backswing plays out before the unit goes on with the same order.
  const backswingEnd = Math.min(action.end, unit.attackReadyAt);
  if (backswingEnd > sim.clock.now + INSTANT) return sim.agenda.set(unit.decideTimer, backswingEnd);

  switch (order.type) {
    case 'move':
      return moveTo(context, unit, order.position);
    case 'attack':
      return attack(context, unit, order.targetId);
    case 'cast':
      return cast(context, unit, order);
    default:
      return guard(context, unit, order.type === 'attackMove' ? order.position : undefined);
  }
}

export function finishOrder(context: Context, unit: Unit): void {
  unit.order = unit.route = undefined;
  setTarget(unit, undefined);
  halt(context, unit);
  context.sim.agenda.clear(unit.decideTimer);
}

function moveTo(context: Context, unit: Unit, destination: Readonly<Vector>): void {
  const goal = readPoint(destination, context.scratch.goal);
  goal.x += unit.kind.body.x;
  goal.y += unit.kind.body.y;
  context.terrain.keepInBounds(goal, unit.body);
  goal.unit = undefined;
  goal.destination = destination;
  goal.patient = false;
  if (walk(context, unit, goal)) return;

  const standsGuard = unit.order?.type === 'attackMove';
  unit.arrivedAt = destination;
  if (!standsGuard) finishOrder(context, unit);
}

function attack(context: Context, unit: Unit, targetId: number): void {
  const target = unit.target ?? context.sim.units.get(targetId);
  if (!target?.alive) return finishOrder(context, unit);
  setTarget(unit, target);
  engage(context, unit, target);
}

/** `hold`, or `attackMove`, which goes on guarding the place once it has arrived. */
function guard(context: Context, unit: Unit, destination: Readonly<Vector> | undefined): void {
  const { sim } = context;
  const inRange = unit.target !== undefined && isInRange(context, unit, unit.target);
  const needsScan = inRange
    ? unit.attackReadyAt <= sim.clock.now + INSTANT
    : unit.nextScan <= sim.clock.now + INSTANT || (unit.target !== undefined && !destination);
  if (needsScan) scan(context, unit);

  if (unit.target) return engage(context, unit, unit.target);
  if (destination && unit.arrivedAt !== destination) moveTo(context, unit, destination);
  else halt(context, unit);
  sim.agenda.setNoLaterThan(unit.decideTimer, unit.nextScan);
}

function engage(context: Context, unit: Unit, target: Unit): void {
  const { sim } = context;
  const { attackRange, attackSpeed } = unit.stats;
  const ready = unit.attackReadyAt <= sim.clock.now + INSTANT;
  const inRange = isInRange(context, unit, target);
  if (inRange && ready && attackSpeed > 0) return startAttack(context, unit, target);

  if (inRange) {
    halt(context, unit);
    if (ready || target.walking || target.gliding)
      sim.agenda.setNoLaterThan(unit.decideTimer, sim.clock.now + STRIDE);
  } else {
    const { goal } = context.scratch;
    goal.range = ready ? attackRange : Math.max(attackRange - STEP_IN, attackRange / 2);
    goal.unit = target;
    goal.destination = undefined;
    goal.patient = unit.order?.type === 'attackMove';
    walk(context, unit, goal);
  }
  if (ready || unit.decideTimer.time <= unit.attackReadyAt) return;
  unit.decideTimer.time = unit.attackReadyAt;
  sim.agenda.file(unit.decideTimer);
}

/** Leaves the target's shape in `scratch.goal`. */
function isInRange({ sim, scratch }: Context, unit: Unit, target: Unit): boolean {
  const { own, goal } = scratch;
  const gap = gapBetween(readBody(sim, unit.body, own), readBody(sim, target.body, goal));
  return gap <= unit.stats.attackRange + RANGE_TOLERANCE;
}

function cast(context: Context, unit: Unit, order: CastOrder): void {
  const { sim } = context;
  const reason = castRefusal(sim, unit, order);
  if (reason) {
    finishOrder(context, unit);
    return context.emit({ type: 'ORDER_REFUSED', time: sim.clock.now, entityId: unit.id, reason });
  }

  const actionKind = abilityIn(unit.kind, order.slot)!;
  const { targetType, range = 0 } = actionKind.ability!;
  if (targetType === 'self' || targetType === 'direction') return startCast(context, unit, actionKind, order);
  const { own, goal } = context.scratch;
  goal.unit = targetType === 'unit' ? sim.units.get(order.targetId!) : undefined;
  if (goal.unit) readBody(sim, goal.unit.body, goal);
  else readPoint(castPoint(sim, unit, actionKind, order), goal);
  goal.range = atRank(range, unit.ranks[actionKind.index]);
  goal.destination = undefined;
  goal.patient = false;
  if (gapBetween(readBody(sim, unit.body, own), goal) <= goal.range + RANGE_TOLERANCE) {
    return startCast(context, unit, actionKind, order);
  }
  setTarget(unit, goal.unit);
  walk(context, unit, goal);
}
