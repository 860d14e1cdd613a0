// Questions that the page asks about units and abilities.
import type { AbilityDefinition, Ranked, Vector } from 'hitframe';
import type { ViewUnit } from 'hitframe/sync';
import { CHAMPIONS, hasEffect, type ChampionDefinition, type UnitKind } from '../units/index.js';

/** By team: blue, red, and the camps. */
export const TEAM_NAMES = ['Blue', 'Red', 'Wild'];
export const TEAM_CLASSES = ['blue', 'red', 'wild'];
export const TEAM_COLORS = [0x4aa3ff, 0xf0524d, 0xe0b040];
export const OWN_COLOR = 0x6fdc5a;

/** Undefined for a unit of another game, which the replay viewer may be shown. */
export function kindOf(unit: ViewUnit): UnitKind | undefined {
  return (unit.definition.data as { kind?: UnitKind } | undefined)?.kind;
}

/** A structure cannot be hurt until the one before it has fallen. */
export function isProtected(unit: ViewUnit): boolean {
  return hasEffect(unit, 'protected');
}

export function findChampion(id: string): ChampionDefinition | undefined {
  return CHAMPIONS.find((champion) => champion.id === id);
}

export function atRank(value: Ranked | undefined, rank: number): number {
  if (!Array.isArray(value)) return value ?? 0;
  return value[Math.min(Math.max(rank, 1), value.length) - 1];
}

export function targetsAllies(ability: AbilityDefinition): boolean {
  return ability.affects ? ability.affects === 'allies' : ability.heal !== undefined && !ability.damage;
}

/** Half the width of its mask. Ranges are measured from the mask's edge. */
export function bodyRadius({ definition: { collision } }: ViewUnit): number {
  return collision.type === 'rectangle' ? collision.width / 2 : collision.radius;
}

export function distance(from: Vector, to: Vector): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

export function along(from: Vector, direction: Vector, length: number): Vector {
  return { x: from.x + direction.x * length, y: from.y + direction.y * length };
}

/** A unit vector, or `fallback` when the points are the same. */
export function directionTo(from: Vector, to: Vector, fallback: Vector): Vector {
  const length = distance(from, to);
  return length === 0 ? fallback : { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
}
