import { letChainLapse } from './actions/chains.js';
import { regainCharge } from './actions/cooldowns.js';
import { continueGlide } from './actions/dash.js';
import { advanceAction, strikeActiveAreas } from './actions/keyframes.js';
import { pulse } from './actions/strikes.js';
import type { Context, Input } from './context.js';
import { expire } from './effects/effects.js';
import { separateCrowd } from './movement/crowd.js';
import { carryOn, giveOrder } from './orders/orders.js';
import { alertEnemiesOfSprinters } from './orders/targeting.js';
import { planAllContacts } from './projectiles/next-contact.js';
import { arrive } from './projectiles/arrival.js';
import { raiseSignal } from './rules/signals.js';
import { endExposures, lookRound } from './sight/sight.js';
import { SWIFT } from './space/unit-grid.js';
import {
  ACTIVE_FRAMES,
  CHAIN_END,
  CROSSING,
  DECIDE,
  EFFECT_END,
  EFFECT_PULSE,
  endOfPhase,
  GLIDE_END,
  INSTANT,
  KEYFRAME,
  LEAVE,
  LIFE_END,
  PROJECTILE,
  RECHARGE,
  SETTLE,
  SIGNAL,
  type Timer,
  UNNOTICED,
  ZONE,
} from './state/agenda.js';
import type {
  ActiveEffect,
  Chain,
  Charges,
  Crossing,
  Projectile,
  Sighting,
  Signal,
  Unit,
  Zone,
} from './state/entities.js';
import type { Simulation } from './state/simulation.js';
import { freeDepartedRows, kill, settle } from './units/lifecycle.js';
import { advanceZone, cross } from './zones/zones.js';

/** One tick: everything that falls due in it, at its exact time; then movement; then the crowd's pushes. */
export function runTick(context: Context): void {
  beginTick(context);
  endTick(context);
}

export function beginTick(context: Context): void {
  context.isStepping = true;
  planAllContacts(context);
  if (context.sim.zones.size > 0) context.crossings.planAll();
  alertEnemiesOfSprinters(context);
}

/** Goes on within the tick. Where it stops on the way makes no difference to the fight. */
export function runUntil(context: Context, time: number): void {
  const { inputs, sim } = context;
  while (inputs.length > 0 && inputs[0].time <= time && inputs[0].time < sim.clock.tickEnd - INSTANT) {
    const input = inputs.shift()!;
    runTimers(context, input.time);
    sim.clock.now = Math.max(sim.clock.now, input.time);
    if (input.around) input.around(() => giveInput(context, input));
    else giveInput(context, input);
  }
  runTimers(context, time);
}

export function endTick(context: Context): void {
  const { sim } = context;
  runUntil(context, Infinity);
  context.isStepping = false;

  advanceBodies(sim);
  if (sim.departed.length > 0) context.proximity.forget();
  freeDepartedRows(sim);
  sim.agenda.turn();
  sim.planningDone = 0;
  separateCrowd(context);
  if (sim.settings.fog) lookRound(context);
}

/** Runs the timers of this instant, and those of this tick up to `until`. Rules run after each phase. */
export function runTimers(context: Context, until = 0): void {
  const { rules } = context;
  const { agenda, clock } = context.sim;
  // The latest task since the rules began to wait. A hit may set off an expiry, which is then part of its phase.
  let latest = -1;
  for (;;) {
    if (!rules?.hasWork) latest = -1;
    else if (latest < 0 || agenda.peek() > endOfPhase(latest)) {
      rules.run(clock.now);
      latest = -1;
    }
    const timer = agenda.next(until);
    if (!timer) return;
    if (timer.task > latest) latest = timer.task;
    runTimer(context, timer);
  }
}

function giveInput(context: Context, { unitId, order, lag }: Input): void {
  const unit = context.sim.units.get(unitId);
  if (unit) unit.isPredicted = true;
  if (unit && (order.type === 'cast' || order.type === 'release')) unit.lag = lag;
  giveOrder(context, unitId, order);
}

function runTimer(context: Context, { task, owner }: Timer): void {
  switch (task) {
    case EFFECT_END:
      return expire(context, owner as ActiveEffect);
    case GLIDE_END:
      return continueGlide(context, owner as Unit);
    case RECHARGE:
      return regainCharge(context, owner as Charges);
    case CHAIN_END:
      return letChainLapse(context, owner as Chain);
    case UNNOTICED:
      return endExposures(context, (owner as Sighting).unit);
    case CROSSING:
      return cross(context, owner as Crossing);
    case EFFECT_PULSE:
      return pulse(context, owner as ActiveEffect);
    case KEYFRAME:
      return advanceAction(context, owner as Unit);
    case ACTIVE_FRAMES:
      return strikeActiveAreas(context, owner as Unit);
    case PROJECTILE:
      return arrive(context, owner as Projectile);
    case ZONE:
      return advanceZone(context, owner as Zone);
    case SIGNAL:
      return raiseSignal(context, owner as Signal);
    case LIFE_END:
      return kill(context, owner as Unit);
    case SETTLE:
    case LEAVE:
      return settle(context, owner as Unit);
    case DECIDE:
      return carryOn(context, owner as Unit);
  }
}

function advanceBodies(sim: Simulation): void {
  const { x, y, count } = sim.bodies;
  const { velocityX, velocityY } = sim.columns;
  const seconds = sim.clock.tickEnd - sim.clock.tickStart;
  let topSpeed = 0;
  for (let body = 0; body < count; body++) {
    x[body] += velocityX[body] * seconds;
    y[body] += velocityY[body] * seconds;
    const speed = Math.abs(velocityX[body]) + Math.abs(velocityY[body]);
    if (speed > topSpeed && speed <= SWIFT) topSpeed = speed;
  }
  sim.topSpeed = topSpeed;
}
