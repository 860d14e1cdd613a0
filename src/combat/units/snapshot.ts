import { chainIn } from '../actions/chains.js';
import { chargesLeft, chargesOf } from '../actions/cooldowns.js';
import { hasStacks, nameOf } from '../effects/active.js';
import { positionOf } from '../space/shapes.js';
import type { Unit } from '../state/entities.js';
import type { Simulation } from '../state/simulation.js';
import type { AbilityState, EffectState, UnitState, WithCustomStats } from './unit-state.js';
import { healthOf, manaOf, shieldOf } from './vitals.js';

const NO_ABILITIES = Object.freeze({});
const NO_EFFECTS = Object.freeze([]);

export function snapshotOf(sim: Simulation, unit: Unit): WithCustomStats<UnitState> {
  const { kind, action, body, ownerId, steering } = unit;
  const state: WithCustomStats<UnitState> = {
    id: unit.id,
    type: kind.definition.id,
    definition: kind.definition,
    team: unit.team,
    level: unit.level,
    position: positionOf(sim, unit),
    facing: { x: unit.facingX, y: unit.facingY + 0 },
    alive: unit.alive,
    health: Math.max(0, healthOf(sim, unit)),
    mana: manaOf(sim, unit),
    shield: shieldOf(unit),
    stats: unit.stats,
    abilities: kind.actionKinds.length > 1 ? abilitiesOf(unit) : NO_ABILITIES,
    effects: unit.effects.length > 0 ? effectsOf(unit) : NO_EFFECTS,
    velocity: { x: sim.columns.velocityX[body], y: sim.columns.velocityY[body] },
    order: unit.compulsion ? unit.compulsion.ownOrder : unit.order,
    targetId: unit.target?.id ?? 0,
    action: action.busy ? (action.kind.ability ? 'cast' : 'attack') : undefined,
    attackReadyAt: unit.attackReadyAt + 0,
  };
  if (ownerId === 0 && !steering) return state;
  return { ...state, ...(ownerId !== 0 && { ownerId }), ...(steering && { steering }) };
}

export function abilitiesOf(unit: Unit): Record<string, AbilityState> {
  const { kind, ranks, readyAt } = unit;
  const abilities: Record<string, AbilityState> = {};
  for (const { index, slot, followUp } of kind.slotted) {
    const charges = chargesOf(unit, index);
    abilities[slot] = {
      rank: ranks[index],
      readyAt: readyAt[index],
      ...(followUp !== 0 && { chained: chainIn(unit, slot)?.length ?? 0 }),
      ...(charges && {
        charges: chargesLeft(charges),
        nextChargeAt: charges.spent > 0 ? charges.timer.time : 0,
      }),
    };
  }
  return abilities;
}

function effectsOf(unit: Unit): EffectState[] {
  return unit.effects.map((active) => ({
    type: active.effect.type,
    name: nameOf(active),
    sourceId: active.sourceId,
    endsAt: active.endsAt,
    ...(hasStacks(active) && { stacks: active.stacks }),
  }));
}
