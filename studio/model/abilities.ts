import type { AbilityDefinition, UnitDefinition } from 'hitframe';
import type { Path } from './values.js';

export interface AbilityEntry {
  slot: string;
  path: Path;
  ability: AbilityDefinition;
}

/** Each slot's ability and its follow-ups. The unit may be malformed. */
export function listAbilities(unit: UnitDefinition): AbilityEntry[] {
  const chain = (slot: string, path: Path, ability: AbilityDefinition | undefined): AbilityEntry[] =>
    ability
      ? [{ slot, path, ability }, ...chain(slot, [...path, 'followUp', 'ability'], ability.followUp?.ability)]
      : [];
  return Object.entries(unit?.abilities ?? {}).flatMap(([slot, first]) =>
    chain(slot, ['abilities', slot], first),
  );
}

/** The unit with that ability first in its slot, so that one cast plays it even if it is a follow-up. */
export function openingWith(unit: UnitDefinition, abilityId: string | undefined): UnitDefinition {
  const entry = listAbilities(unit).find(({ ability }) => ability.id === abilityId);
  if (!entry || entry.ability === unit.abilities?.[entry.slot]) return unit;
  const opened = { ...unit, abilities: { ...unit.abilities, [entry.slot]: entry.ability } };
  const ids = listAbilities(opened).map(({ ability }) => ability.id);
  const clips = Object.entries(unit.animations?.abilities ?? {}).filter(([id]) => ids.includes(id));
  return { ...opened, animations: { ...unit.animations, abilities: Object.fromEntries(clips) } };
}
