import type { Vector } from '../../collision/index.js';
import type { Context } from '../context.js';
import type { ActionKind } from '../definition/kind.js';
import { endActionEffects } from '../effects/effects.js';
import type { CancelReason } from '../events.js';
import { endGlide, face, halt } from '../movement/motion.js';
import { setTarget } from '../orders/targeting.js';
import { readPosition } from '../space/shapes.js';
import { INSTANT } from '../state/agenda.js';
import type { Unit } from '../state/entities.js';
import type { Simulation } from '../state/simulation.js';
import { wake } from '../units/wake.js';

// The life of an attack or a cast: wind-up, keyframes, backswing.

/** Starts `actionKind` toward `point`. The caller has set the action's speed, and goes on to set its payload. */
export function beginAction(context: Context, unit: Unit, actionKind: ActionKind, point: Vector): void {
  const { sim } = context;
  const { direction } = context.scratch;
  const { action } = unit;
  endActionEffects(context, unit);
  halt(context, unit);
  readPosition(sim, unit, direction);
  direction.x = point.x - direction.x;
  direction.y = point.y - direction.y;
  face(context, unit, direction);

  action.kind = actionKind;
  action.payload = actionKind.payload;
  action.rank = unit.ranks[actionKind.index];
  action.start = sim.clock.now;
  action.end = action.start + actionKind.timeline.duration / action.speed;
  action.busy = true;
  action.fired = 0;
  action.dashPending = actionKind.ability?.dash !== undefined;
  action.chaseSpeed = 0;
  action.pointX = point.x;
  action.pointY = point.y;
  unit.closest = Infinity;
  sim.agenda.clear(unit.decideTimer);
  scheduleNextBeat(sim, unit);
}

/** Sets the keyframe timer for whichever comes first: the dash, the next key beat or the backswing. */
export function scheduleNextBeat(sim: Simulation, { action, keyframeTimer }: Unit): void {
  const { beats, keyBeats, backswing } = action.kind.timeline;
  let offset = action.fired < keyBeats.length ? beats[keyBeats[action.fired]].offset : backswing;
  if (action.dashPending) offset = Math.min(offset, beats[action.kind.ability!.dash!.fromFrame].offset);
  keyframeTimer.time = action.start + offset / action.speed;
  sim.agenda.file(keyframeTimer);
}

export function cutBackswing(context: Context, unit: Unit): void {
  const { action } = unit;
  if (action.end <= context.sim.clock.now + INSTANT) return;
  action.end = context.sim.clock.now;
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
  action.end = sim.clock.now;
  release(context, unit);
  context.emit({ type: 'ACTION_CANCELLED', time: sim.clock.now, entityId: unit.id, reason });
  endActionEffects(context, unit);
}

/** A dash passes through other units, which a knock-back does not. */
export function isDashing(sim: Simulation, unit: Unit): boolean {
  return unit.gliding && sim.bodies.solid[unit.body] === 0;
}

/** Frees the unit, for the order that waited if there is one. */
export function release({ sim }: Context, unit: Unit): void {
  const { action } = unit;
  action.busy = false;
  action.activeAreas = undefined;
  sim.agenda.clear(unit.keyframeTimer);
  sim.agenda.clear(unit.activeTimer);
  if (action.kind.ability) {
    setTarget(unit, undefined);
    wake(sim, unit);
  } else {
    unit.decideTimer.time = Math.max(sim.clock.now, Math.min(action.end, unit.attackReadyAt));
    sim.agenda.file(unit.decideTimer);
  }
}
