import type { Unit } from '../state/entities.js';
import type { Simulation } from '../state/simulation.js';

/** Has the unit think again in this instant, once its hits and deaths are settled. */
export function wake(sim: Simulation, unit: Unit): void {
  sim.agenda.setNoLaterThan(unit.decideTimer, sim.clock.now);
}

/** For a unit that sets off: those who stand in range of it do not look again unless they are told. */
export function wakePursuers(sim: Simulation, { pursuers }: Unit): void {
  for (let index = 0; index < pursuers.length; index++) {
    if (!pursuers[index].walking) wake(sim, pursuers[index]);
  }
}

/** Has the unit's death or interruption settled once every hit of this instant has landed. */
export function settleSoon(sim: Simulation, unit: Unit): void {
  sim.agenda.setNoLaterThan(unit.settleTimer, sim.clock.now);
}
