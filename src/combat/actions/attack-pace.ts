import type { Context } from '../context.js';
import { attackClipSpeed } from '../definition/kind.js';
import { INSTANT } from '../state/agenda.js';
import type { Unit } from '../state/entities.js';
import { scheduleNextBeat, setPace } from './clock.js';

/** An effect that slowed the unit's attacks has ended: the rest of its swing and of its wait run at the restored speed. */
export function restoreAttackPace(context: Context, unit: Unit): void {
  const { sim } = context;
  const { now } = sim.clock;
  const { action, stats, chainPeriod } = unit;
  const period = 1 / stats.attackSpeed;
  if (unit.attackReadyAt <= now + INSTANT || period >= chainPeriod) return;
  unit.chainStart = unit.attackReadyAt = now + ((unit.attackReadyAt - now) * period) / chainPeriod;
  unit.chainLength = 0;
  unit.chainPeriod = period;
  if (action.end <= now) return context.observer?.paced(unit);
  if (action.kind.ability) return action.pause ? undefined : setPace(context, unit, action.speed);
  setPace(context, unit, attackClipSpeed(unit.kind, stats.attackSpeed));
  if (action.busy) scheduleNextBeat(sim, unit);
}
