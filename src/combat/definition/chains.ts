import { isObject, objectsOf } from './loose.js';
import type { AbilityDefinition, UnitDefinition } from './types.js';

export const LONGEST_CHAIN = 32;

export interface Link {
  readonly slot: string;
  /** 0 for the slot's own ability, and one more for each follow-up. */
  readonly depth: number;
  readonly path: string;
  readonly ability: AbilityDefinition;
}

/** Every ability of a definition, even a faulty one: those of its slots, and then their follow-ups. */
export function listAbilities(unit: Pick<UnitDefinition, 'abilities'>): Link[] {
  const links = objectsOf(unit?.abilities).map(([slot, ability]) => ({
    slot,
    depth: 0,
    path: `abilities.${slot}`,
    ability,
  }));
  for (const { slot, depth, path, ability } of links) {
    const next = ability.followUp?.ability;
    if (isObject(next) && depth < LONGEST_CHAIN)
      links.push({ slot, depth: depth + 1, path: `${path}.followUp.ability`, ability: next });
  }
  return links;
}
