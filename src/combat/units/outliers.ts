import type { Unit } from '../state/entities.js';
import type { Simulation } from '../state/simulation.js';

// Every search allows for the fastest walk and the longest range there has been. A unit that is far beyond the
// ordinary is left out of those figures and listed instead, so that it costs only its own work, while it lasts.

const ORDINARY_SPEED = 1200;
const ORDINARY_RANGE = 1200;

export function isSprinter({ stats }: Unit): boolean {
  return stats.movementSpeed > ORDINARY_SPEED;
}

/** A sprinter slows for a stride that would take under a millisecond, or one tick could hold millions. */
export function paceOver({ stats }: Unit, length: number): number {
  return Math.min(stats.movementSpeed, Math.max(ORDINARY_SPEED, length * 1000));
}

export function isFarReaching({ stats }: Unit): boolean {
  return stats.attackRange > ORDINARY_RANGE;
}

/** For a unit whose stats have just been worked out. */
export function noteExtremes(sim: Simulation, unit: Unit): void {
  const { movementSpeed, attackRange } = unit.stats;
  if (!isSprinter(unit)) sim.fastestWalk = Math.max(sim.fastestWalk, movementSpeed);
  if (!isFarReaching(unit)) sim.longestRange = Math.max(sim.longestRange, attackRange);
  if (isSprinter(unit) || isFarReaching(unit)) sim.outliers.set(unit.id, unit);
  else sim.outliers.delete(unit.id);
}
