import type { Vector } from '../../collision/index.js';
import { type CastOrder, castPoint, castRefusal, startCast } from '../actions/abilities.js';
import { cutBackswing } from '../actions/action.js';
import { startAttack } from '../actions/attacks.js';
import { nextIn } from '../actions/chains.js';
import type { Context } from '../context.js';
import { atRank } from '../definition/stats.js';
import { endEffects } from '../effects/effects.js';
import { updatePost } from '../movement/crowd.js';
import { face, halt } from '../movement/motion.js';
import { walkAlong } from '../movement/sliding.js';
import { linger, type Progress, STRIDE, walk } from '../movement/walking.js';
import { hasClearLine } from '../space/cover.js';
import { gapBetween, lengthOf, positionOf, RANGE_TOLERANCE, readBody, readPoint } from '../space/shapes.js';
import { INSTANT } from '../state/agenda.js';
import type { ActiveEffect, Unit } from '../state/entities.js';
import { isCalledBack, watchLeash } from './leash.js';
import { isMoving, steer } from './steering.js';
import { canChoose, isSeenBy, scan, setTarget } from './targeting.js';

/** A unit that has to wait for its attack anyway closes in by this much, so that a nudge keeps it in range. */
const STEP_IN = 8;

/** Takes the next step of the standing order. Whatever keeps a unit from it wakes the unit when it ends. */
export function decide(context: Context, unit: Unit): void {
  const { sim } = context;
  const { order, action } = unit;
  if (!unit.alive || unit.stunned || unit.gliding) return;
  if (action.busy) return steer(context, unit);
  if (unit.compulsion?.effect.effect.type === 'fear') return flee(context, unit, unit.compulsion.effect);
  if (!order)
    return unit.steering && (isMoving(unit.steering) || !unit.retreat)
      ? steer(context, unit)
      : linger(context, unit);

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
    case 'attackMove':
      if (order.leash === undefined || !isCalledBack(context, unit, order.position, order.leash))
        return guard(context, unit, order.position);
      setTarget(unit, undefined);
      unit.nextScan = 0;
      moveTo(context, unit, order.position);
      return sim.agenda.setNoLaterThan(unit.decideTimer, sim.clock.now + STRIDE);
    case 'hold':
      return guard(context, unit, undefined);
  }
}

export function finishOrder(context: Context, unit: Unit): void {
  unit.order = unit.route = unit.retreat = unit.post = undefined;
  setTarget(unit, undefined);
  halt(context, unit);
  updatePost(context.sim, unit);
  context.sim.agenda.clear(unit.decideTimer);
}

function moveTo(context: Context, unit: Unit, destination: Readonly<Vector>): void {
  const goal = readPoint(destination, context.scratch.goal);
  goal.x += unit.kind.body.x;
  goal.y += unit.kind.body.y;
  const { x, y } = goal;
  const { body } = unit.kind;
  context.ground.keepInBounds(goal, body);
  const isOffTheMap =
    Math.abs(x - goal.x) > body.halfWidth + body.radius ||
    Math.abs(y - goal.y) > body.halfHeight + body.radius;
  goal.unit = undefined;
  goal.destination = destination;
  goal.patient = goal.isCovered = false;
  const progress = walk(context, unit, goal);
  if (progress === 'bound') return report(context, unit, progress);

  unit.arrivedAt = destination;
  const standsGuard = unit.order?.type === 'attackMove';
  if (!standsGuard) finishOrder(context, unit);
  if (progress === 'unreachable') return report(context, unit, progress);
  unit.isThwarted = false;
  const reason = isOffTheMap ? 'unreachable' : 'arrived';
  context.emit({ type: 'ORDER_ENDED', time: context.sim.clock.now, entityId: unit.id, reason });
}

/** Tells of an unreachable goal once, until there has been a way to it again. */
function report(context: Context, unit: Unit, progress: Progress): void {
  if (progress !== 'unreachable') {
    if (!unit.isThwarted || unit.route?.isShort) return;
    unit.isThwarted = false;
    unit.arrivedAt = undefined;
  } else if (!unit.isThwarted) {
    unit.isThwarted = true;
    context.emit({
      type: 'ORDER_ENDED',
      time: context.sim.clock.now,
      entityId: unit.id,
      reason: 'unreachable',
    });
  }
}

function attack(context: Context, unit: Unit, targetId: number): void {
  const target = unit.target ?? context.sim.units.get(targetId);
  if (canChoose(unit, target) && target !== unit) {
    setTarget(unit, target);
    return engage(context, unit, target);
  }
  finishOrder(context, unit);
  // A taunt ends with its source.
  const { compulsion } = unit;
  if (compulsion) endEffects(context, unit, (active) => active === compulsion.effect);
}

function flee(context: Context, unit: Unit, { sourceId, from }: ActiveEffect): void {
  const { sim } = context;
  const source = sim.units.get(sourceId);
  const position = positionOf(sim, unit);
  const threat = from ?? (source ? positionOf(sim, source) : position);
  const distance = lengthOf(position.x - threat.x, position.y - threat.y);
  const away = { x: (position.x - threat.x) / distance, y: (position.y - threat.y) / distance };
  // With nothing to run from, it turns tail and keeps going.
  const onward = unit.walking ? 1 : -1;
  const direction = distance > 0 ? away : { x: unit.facingX * onward, y: unit.facingY * onward };
  if (unit.rooted || unit.stats.movementSpeed === 0) return halt(context, unit);
  cutBackswing(context, unit);
  face(context, unit, direction);
  walkAlong(context, unit, direction, unit.stats.movementSpeed);
}

/** `hold`, or `attackMove`, which goes on guarding the place once it has arrived. */
function guard(context: Context, unit: Unit, destination: Readonly<Vector> | undefined): void {
  const { sim } = context;
  if (unit.target && !isSeenBy(unit.target, unit.team)) setTarget(unit, undefined);
  const inRange = unit.target !== undefined && canHit(context, unit, unit.target);
  const needsScan = inRange
    ? unit.attackReadyAt <= sim.clock.now + INSTANT
    : unit.nextScan <= sim.clock.now + INSTANT || (unit.target !== undefined && !destination);
  if (needsScan) scan(context, unit);

  if (unit.target) return engage(context, unit, unit.target);
  if (destination && (unit.arrivedAt !== destination || unit.isThwarted)) moveTo(context, unit, destination);
  else linger(context, unit);
  sim.agenda.due = unit.nextScan;
  sim.agenda.setByDue(unit.decideTimer);
}

function engage(context: Context, unit: Unit, target: Unit): void {
  const { sim } = context;
  const { attackRange, attackSpeed } = unit.stats;
  const ready = unit.attackReadyAt <= sim.clock.now + INSTANT;
  const inRange = canHit(context, unit, target);
  if (inRange && ready && attackSpeed > 0 && !unit.disarmed) return startAttack(context, unit, target);

  if (inRange) {
    halt(context, unit);
    if (ready || target.walking || target.gliding)
      sim.agenda.setNoLaterThan(unit.decideTimer, sim.clock.now + STRIDE);
  } else {
    const { goal } = context.scratch;
    // Its route is judged by its true range, or the step in could make a target seem out of reach.
    goal.range = ready || unit.route ? attackRange : Math.max(attackRange - STEP_IN, attackRange / 2);
    goal.unit = target;
    goal.destination = undefined;
    goal.patient = unit.order?.type === 'attackMove';
    const progress = walk(context, unit, goal);
    if (!goal.patient) report(context, unit, progress);
    if (unit.post && unit.walking) watchLeash(context, unit);
  }
  if (ready) return;
  sim.agenda.due = unit.attackReadyAt;
  sim.agenda.setByDue(unit.decideTimer);
}

/** In range, and with a clear line. It leaves the target in `scratch.goal`. */
function canHit(context: Context, unit: Unit, target: Unit): boolean {
  const { sim, scratch } = context;
  const { own, goal } = scratch;
  goal.isCovered = !hasClearLine(context, unit, target);
  const { gap } = readBody(sim, target.body, goal).measureFrom(readBody(sim, unit.body, own));
  return gap <= unit.stats.attackRange + RANGE_TOLERANCE && !goal.isCovered;
}

function cast(context: Context, unit: Unit, order: CastOrder): void {
  const { sim } = context;
  const reason = castRefusal(sim, unit, order);
  if (reason) {
    finishOrder(context, unit);
    if (unit.steering) steer(context, unit);
    return context.emit({ type: 'ORDER_REFUSED', time: sim.clock.now, entityId: unit.id, reason });
  }

  const actionKind = nextIn(unit, order.slot)!;
  const { targetType, range = 0 } = actionKind.ability!;
  if (targetType === 'self' || targetType === 'direction') return startCast(context, unit, actionKind, order);
  const { own, goal } = context.scratch;
  goal.unit = targetType === 'unit' ? sim.units.get(order.targetId!) : undefined;
  if (goal.unit) readBody(sim, goal.unit.body, goal);
  else readPoint(castPoint(sim, unit, actionKind, order), goal);
  goal.range = atRank(range, unit.ranks[actionKind.slotIndex]);
  goal.destination = undefined;
  goal.patient = false;
  goal.isCovered = goal.unit !== undefined && !hasClearLine(context, unit, goal.unit);
  if (!goal.isCovered && gapBetween(readBody(sim, unit.body, own), goal) <= goal.range + RANGE_TOLERANCE) {
    return startCast(context, unit, actionKind, order);
  }
  setTarget(unit, goal.unit);
  report(context, unit, walk(context, unit, goal));
}
