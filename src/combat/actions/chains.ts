import type { Context } from '../context.js';
import { abilityIn, type ActionKind } from '../definition/kind.js';
import { Chain, type Unit } from '../state/entities.js';
import type { Simulation } from '../state/simulation.js';
import { setEnd } from './clock.js';
import { startCooldown } from './cooldowns.js';

// Follow-ups. An ability with none is a chain of one, so its cooldown starts as it is paid for.

/** What a cast of `slot` would play now. */
export function nextIn(unit: Readonly<Unit>, slot: string): ActionKind | undefined {
  const chain = chainIn(unit, slot);
  return chain ? unit.kind.actionKinds[chain.actionKind.followUp] : abilityIn(unit.kind, slot);
}

export function chainIn({ chains }: Readonly<Unit>, slot: string): Chain | undefined {
  return chains?.find(({ actionKind }) => actionKind.slot === slot);
}

/** The unit's action has been paid for. */
export function extendChain(sim: Simulation, unit: Unit): void {
  const { kind: actionKind, rank, end } = unit.action;
  let chain = chainIn(unit, actionKind.slot);
  if (actionKind.followUp === 0) {
    if (chain) close(sim, chain);
    return startCooldown(sim, unit, unit.kind.actionKinds[actionKind.slotIndex], rank);
  }
  if (!chain) (unit.chains ??= []).push((chain = Object.assign(new Chain(), { id: unit.id, unit })));
  chain.actionKind = actionKind;
  chain.length++;
  setEnd(sim, unit, end);
}

/** No follow-up has come in time. */
export function letChainLapse({ sim, observer }: Context, chain: Chain): void {
  const { unit, actionKind } = chain;
  close(sim, chain);
  startCooldown(sim, unit, unit.kind.actionKinds[actionKind.slotIndex], unit.ranks[actionKind.slotIndex]);
  observer?.status(unit);
}

function close(sim: Simulation, chain: Chain): void {
  const others = chain.unit.chains!.filter((other) => other !== chain);
  chain.unit.chains = others.length > 0 ? others : undefined;
  sim.agenda.clear(chain.timer);
}
