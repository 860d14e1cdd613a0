import type { Context } from '../context.js';
import { replanShots } from '../projectiles/next-contact.js';
import type { Unit } from '../state/entities.js';

// Shots and zones plan a tick ahead. These tell them of what spoils a plan.

export function courseChanged(context: Context, unit: Unit): void {
  replanShots(context, unit, false);
  if (context.sim.zones.size > 0) context.crossings.courseChanged(unit);
}

/** The unit has come, jumped, or become or ceased to be something that can be touched. */
export function presenceChanged(context: Context, unit: Unit): void {
  if (context.isStepping) replanShots(context, unit, true);
  if (context.sim.zones.size > 0) context.crossings.meet(unit);
}
