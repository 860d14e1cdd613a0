import type { Context } from '../context.js';
import type { ActionKind } from '../definition/kind.js';
import { atRank } from '../definition/stats.js';
import { Charges, type Unit } from '../state/entities.js';
import type { Simulation } from '../state/simulation.js';

// With charges too, `Unit.readyAt` is when an ability can next be cast.

/** Undefined if none of its abilities has any. */
export function createCharges(unit: Unit): Charges[] | undefined {
  const charged = unit.kind.slotted.filter(({ ability }) => ability?.charges !== undefined);
  if (charged.length === 0) return undefined;
  return charged.map((actionKind) => Object.assign(new Charges(), { id: unit.id, unit, actionKind }));
}

export function chargesOf(unit: Readonly<Unit>, index: number): Charges | undefined {
  return unit.charges?.find(({ actionKind }) => actionKind.index === index);
}

export function chargesLeft({ unit, actionKind, spent }: Charges): number {
  return Math.max(0, atRank(actionKind.ability!.charges!, unit.ranks[actionKind.index]) - spent);
}

export function startCooldown(
  sim: Simulation,
  unit: Unit,
  { index, ability }: ActionKind,
  rank: number,
): void {
  const charges = chargesOf(unit, index);
  if (!charges || charges.spent++ === 0) setCooldown(sim, unit, index, atRank(ability!.cooldown ?? 0, rank));
  else updateReadiness(sim, charges);
}

/** With charges, it sets when the next is regained. */
export function setCooldown(sim: Simulation, unit: Unit, index: number, seconds: number): void {
  const charges = chargesOf(unit, index);
  if (!charges) unit.readyAt[index] = sim.clock.now + seconds;
  else if (charges.spent > 0) {
    sim.agenda.set(charges.timer, sim.clock.now + seconds);
    updateReadiness(sim, charges);
  }
}

export function setRank(sim: Simulation, unit: Unit, index: number, rank: number): void {
  unit.ranks[index] = rank;
  const charges = chargesOf(unit, index);
  if (charges) updateReadiness(sim, charges);
}

export function regainCharge({ sim, observer }: Context, charges: Charges): void {
  const { unit, actionKind } = charges;
  if (--charges.spent > 0)
    sim.agenda.set(
      charges.timer,
      sim.clock.now + atRank(actionKind.ability!.cooldown ?? 0, unit.ranks[actionKind.index]),
    );
  updateReadiness(sim, charges);
  observer?.status(unit);
}

function updateReadiness({ clock }: Simulation, charges: Charges): void {
  const { readyAt } = charges.unit;
  const { index } = charges.actionKind;
  readyAt[index] = chargesLeft(charges) > 0 ? Math.min(readyAt[index], clock.now) : charges.timer.time;
}
