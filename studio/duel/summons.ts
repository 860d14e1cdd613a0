import type { UnitDefinition } from 'hitframe';
import { listAbilities } from '../model/abilities.js';
import { boundsOf } from '../stage/geometry.js';

/** The ids of the other units that this one summons. It may be malformed. */
export function summonedBy(unit: UnitDefinition): string[] {
  const types = listAbilities(unit).flatMap(({ ability }) => ability.summon?.type ?? []);
  return [...new Set(types)].filter((type) => type !== unit.id);
}

/** A definition for each type that the unit summons. One that is not among `others` gets a stand-in, which only stands. */
export function summonsFor(unit: UnitDefinition, others: readonly UnitDefinition[]): UnitDefinition[] {
  const collision = { type: 'circle', radius: boundsOf(unit.collision).width / 2 } as const;
  return summonedBy(unit).map((id) => {
    const found = others.find((other) => other.id === id);
    if (!found) return { id, collision, baseStats: { health: 100, movementSpeed: 1 } };
    // Nothing orders it to cast, and its own summons would need definitions in turn.
    return { ...found, abilities: undefined, animations: { ...found.animations, abilities: undefined } };
  });
}
