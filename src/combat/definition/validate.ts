import { FARTHEST, suggest } from '../../base/index.js';
import type { Bounds } from '../../collision/index.js';
import { listAbilities, LONGEST_CHAIN } from './chains.js';
import { consistencyFaults } from './consistency.js';
import { DefinitionError, type Fault } from './faults.js';
import { isObject, listOf } from './loose.js';
import type { Declares, StatUses } from './names.js';
import { schemaFaults } from './schema-faults.js';
import { unitSchema, worldOptionsSchema } from './schema.js';
import type { UnitDefinition } from './types.js';

/** Checks a definition and returns it. Throws a `DefinitionError` that lists every fault. */
export function defineUnit<Definition extends UnitDefinition, Stat extends string = string>(
  definition: Definition & StatUses<Stat> & Declares<Stat>,
): Definition {
  const faults = findFaults(definition);
  if (faults.length > 0) throw new DefinitionError(faults);
  return definition;
}

export function findFaults(definition: unknown, fallbackId = '(no id)'): Fault[] {
  if (!isObject(definition)) return schemaFaults(unitSchema, definition, fallbackId);
  const unit = definition as UnitDefinition;
  const id = typeof unit.id === 'string' && unit.id !== '' ? unit.id : fallbackId;
  const endless = listAbilities(unit).find(({ depth }) => depth === LONGEST_CHAIN);
  if (endless) {
    const message = `has more than ${LONGEST_CHAIN - 1} follow-ups, or leads back to itself`;
    return [{ unit: id, path: `abilities.${endless.slot}`, value: endless.ability.id, message }];
  }
  return [...schemaFaults(unitSchema, unit, id), ...consistencyFaults(unit, id)];
}

/** The faults of a World's options, less its obstacles: its own, each unit's, and the clashes between units. */
export function findWorldFaults(options: { units: readonly UnitDefinition[]; bounds?: Bounds }): Fault[] {
  const faults = schemaFaults(worldOptionsSchema, options, 'world');
  for (const name of ['x', 'y', 'width', 'height'] as const) {
    const value = options?.bounds?.[name] ?? 0;
    if (!Number.isFinite(value) || Math.abs(value) <= 2 * FARTHEST) continue;
    faults.push({
      unit: 'world',
      path: `bounds.${name}`,
      value,
      message: `must be within ±${(2 * FARTHEST).toExponential()}, but is ${value}`,
    });
  }

  const ids = new Set<string>();
  const effectOwners = new Map<string, UnitDefinition>();
  for (const [index, unit] of listOf(options?.units).entries()) {
    faults.push(...findFaults(unit, `units[${index}]`));
    if (typeof unit?.id !== 'string') continue;
    if (ids.has(unit.id)) {
      faults.push({
        unit: unit.id,
        path: 'id',
        value: unit.id,
        message: `two units have the id "${unit.id}"`,
      });
    }
    ids.add(unit.id);

    for (const [name, effects] of Object.entries(unit.effects ?? {})) {
      const owner = effectOwners.get(name) ?? unit;
      effectOwners.set(name, owner);
      if (JSON.stringify(owner.effects?.[name]) === JSON.stringify(effects)) continue;
      const message = `${owner.id} defines another effect named "${name}"`;
      faults.push({ unit: unit.id, path: `effects.${name}`, value: effects, message });
    }
  }
  return [...faults, ...listOf(options?.units).flatMap((unit) => summonFaults(unit, [...ids]))];
}

function summonFaults(unit: UnitDefinition, ids: readonly string[]): Fault[] {
  return listAbilities(unit).flatMap(({ path, ability: { summon } }) => {
    const value = summon?.type;
    if (typeof value !== 'string' || ids.includes(value)) return [];
    const message = `no unit of this world has the id "${value}"; ${suggest(value, ids)}`;
    return { unit: unit.id, path: `${path}.summon.type`, value, message };
  });
}
