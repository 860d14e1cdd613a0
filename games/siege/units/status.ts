import type { UnitState, WorldReader } from 'hitframe';
import type { UnitData, UnitKind } from './types.js';

// Questions about a unit. They take a view's units as well as the world's.

export function dataOf(unit: Pick<UnitState, 'definition'>): UnitData {
  return unit.definition.data as UnitData;
}

export function kindOf(unit: Pick<UnitState, 'definition'>): UnitKind {
  return dataOf(unit).kind;
}

export function isStructure(kind: UnitKind): boolean {
  return kind === 'tower' || kind === 'nexus';
}

export function hasEffect(unit: Pick<UnitState, 'effects'>, name: string): boolean {
  return unit.effects.some((effect) => effect.name === name);
}

export function healthFraction(unit: Pick<UnitState, 'health' | 'stats'>): number {
  return unit.health / unit.stats.health;
}

/** The unit, if it is of that type and has health left. A passive hears of every unit, and finds its own with this. */
export function living(type: string, id: number, world: WorldReader): UnitState | undefined {
  const unit = world.unit(id);
  return unit?.type === type && unit.health > 0 ? unit : undefined;
}
