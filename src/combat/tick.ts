import { advanceAction, strikeActiveAreas } from './actions/keyframes.js';
import { pulse } from './actions/strikes.js';
import type { Context } from './context.js';
import { expire } from './effects/effects.js';
import { separateCrowd } from './movement/crowd.js';
import { endGlide } from './movement/motion.js';
import { carryOn } from './orders/orders.js';
import { alertEnemiesOfSprinters } from './orders/targeting.js';
import { planAllContacts } from './projectiles/next-contact.js';
import { arrive } from './projectiles/shots.js';
import { SWIFT } from './space/proximity.js';
import {
  ACTIVE_FRAMES,
  DECIDE,
  EFFECT_END,
  EFFECT_PULSE,
  GLIDE_END,
  KEYFRAME,
  PROJECTILE,
  SETTLE,
} from './state/agenda.js';
import type { ActiveEffect, Projectile, Unit } from './state/entities.js';
import type { Simulation } from './state/simulation.js';
import { freeDepartedRows, settle } from './units/lifecycle.js';

/** One tick: everything that falls due in it, at its exact time; then movement; then the crowd's pushes. */
export function runTick(context: Context): void {
  const { sim } = context;

  planAllContacts(context);
  alertEnemiesOfSprinters(context);
  runTimers(context, true);

  advanceBodies(sim);
  freeDepartedRows(sim);
  sim.agenda.turn();
  sim.planningDone = 0;
  separateCrowd(context);
}

/** Runs the timers of this instant or, if `wholeTick`, up to the end of the tick. */
export function runTimers(context: Context, wholeTick: boolean): void {
  const { agenda } = context.sim;
  for (let timer = agenda.next(wholeTick); timer; timer = agenda.next(wholeTick)) {
    const { owner } = timer;
    switch (timer.task) {
      case EFFECT_END:
        expire(context, owner as ActiveEffect);
        break;
      case GLIDE_END:
        endGlide(context, owner as Unit);
        break;
      case EFFECT_PULSE:
        pulse(context, owner as ActiveEffect);
        break;
      case KEYFRAME:
        advanceAction(context, owner as Unit);
        break;
      case ACTIVE_FRAMES:
        strikeActiveAreas(context, owner as Unit);
        break;
      case PROJECTILE:
        arrive(context, owner as Projectile);
        break;
      case SETTLE:
        settle(context, owner as Unit);
        break;
      case DECIDE:
        carryOn(context, owner as Unit);
    }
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
