import type { Vector } from '../../collision/index.js';
import type { Context } from '../context.js';
import type { ActionKind } from '../definition/kind.js';
import { endActionEffects, endEffects } from '../effects/effects.js';
import type { CancelReason } from '../events.js';
import { endGlide, face, halt } from '../movement/motion.js';
import { setTarget } from '../orders/targeting.js';
import { expose, limitExposure } from '../sight/sight.js';
import { readPosition } from '../space/shapes.js';
import { INSTANT } from '../state/agenda.js';
import type { ActiveEffect, Unit } from '../state/entities.js';
import type { Simulation } from '../state/simulation.js';
import { wake } from '../units/wake.js';
import { scheduleNextBeat, setEnd } from './clock.js';

// The life of an attack or a cast: wind-up, keyframes, backswing.

/** How far off, at least, an action is aimed that is given only a direction. */
export const FAR_ENOUGH = 100;

/** Starts `actionKind` toward `point`. The caller has set the action's speed, and goes on to set its payload. */
export function beginAction(context: Context, unit: Unit, actionKind: ActionKind, point: Vector): void {
  const { sim } = context;
  const { action } = unit;
  const { ability } = actionKind;
  endActionEffects(context, unit);
  halt(context, unit);
  aimAt(context, unit, point);

  action.kind = actionKind;
  action.payload = actionKind.payload;
  action.rank = unit.ranks[actionKind.slotIndex];
  action.serial++;
  action.lag = unit.target ? 0 : unit.lag;
  action.start = action.since = sim.clock.now;
  action.offset = action.fired = action.chaseSpeed = 0;
  action.end = action.start + actionKind.timeline.duration / action.speed;
  action.busy = true;
  action.hasHit = false;
  action.dashPending = ability?.dash !== undefined;
  action.holdPending = ability?.charge !== undefined;
  action.hitStopPending = (ability?.hitStop ?? 0) > 0;
  unit.closest = Infinity;
  sim.agenda.clear(unit.decideTimer);
  scheduleNextBeat(sim, unit);
  if (unit.effects.length > 0) endEffects(context, unit, breaksOnAction);
  if (unit.target) expose(context, unit, unit.target.team);
}

function breaksOnAction({ effect, zoneId }: ActiveEffect): boolean {
  return effect.type === 'invisible' && !effect.lasting && zoneId === 0;
}

export function aimAt(context: Context, unit: Unit, point: Readonly<Vector>): void {
  const direction = readPosition(context.sim, unit, context.scratch.direction);
  direction.x = point.x - direction.x;
  direction.y = point.y - direction.y;
  face(context, unit, direction);
  unit.action.pointX = point.x;
  unit.action.pointY = point.y;
}

export function cutBackswing(context: Context, unit: Unit): void {
  const { action } = unit;
  if (action.end <= context.sim.clock.now + INSTANT) return;
  setEnd(context.sim, unit, context.sim.clock.now);
  endActionEffects(context, unit);
  context.observer?.backswingCut(unit);
}

/** Ends whatever the unit is doing. Only an action that has not been delivered counts as cancelled. */
export function cancelAction(context: Context, unit: Unit, reason: CancelReason): void {
  const { sim } = context;
  const { action } = unit;
  if (!action.busy) return cutBackswing(context, unit);

  if (!action.kind.ability && action.fired === 0) {
    unit.attackReadyAt = sim.clock.now;
    unit.chainPeriod = 0;
  }
  if (isDashing(sim, unit)) endGlide(context, unit);
  setEnd(sim, unit, sim.clock.now);
  release(context, unit);
  context.emit({ type: 'ACTION_CANCELLED', time: sim.clock.now, entityId: unit.id, reason });
  endActionEffects(context, unit);
}

/** A dash passes through other units, which a knock-back does not. */
export function isDashing(sim: Simulation, unit: Unit): boolean {
  return unit.gliding && sim.bodies.solid[unit.body] === 0;
}

/** Frees the unit, for the order that waited if there is one. */
export function release(context: Context, unit: Unit): void {
  const { sim } = context;
  const { action } = unit;
  action.busy = false;
  action.activeAreas = action.pause = undefined;
  sim.agenda.clear(unit.keyframeTimer);
  sim.agenda.clear(unit.activeTimer);
  limitExposure(context, unit);
  if (action.kind.ability || !unit.order || unit.order.type === 'move') {
    setTarget(unit, undefined);
    wake(sim, unit);
  } else {
    unit.decideTimer.time = Math.max(sim.clock.now, Math.min(action.end, unit.attackReadyAt));
    sim.agenda.file(unit.decideTimer);
  }
}
