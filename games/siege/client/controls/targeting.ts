import type { AbilityDefinition, Vector } from 'hitframe';
import type { ViewUnit } from 'hitframe/sync';
import { healthFraction } from '../../units/index.js';
import { distance, isProtected, kindOf, targetsAllies } from '../cast.js';

export type UnitFilter = (unit: ViewUnit) => boolean;

export function enemiesOf(hero: ViewUnit): UnitFilter {
  return (unit) => unit.alive && unit.team !== hero.team;
}

export function targetsOf(hero: ViewUnit, ability: AbilityDefinition): UnitFilter {
  const friendly = targetsAllies(ability);
  return (unit) => unit.alive && !unit.definition.ignoresAbilities && (unit.team === hero.team) === friendly;
}

/** The nearest unit within `reach`. A champion counts as `championBonus` nearer than it is. */
export function nearest(
  units: readonly ViewUnit[],
  from: Vector,
  { reach, championBonus }: { reach: number; championBonus: number },
): ViewUnit | undefined {
  let best: ViewUnit | undefined;
  let bestScore = Infinity;
  for (const unit of units) {
    const away = distance(from, unit.position);
    const score = kindOf(unit) === 'champion' ? away - championBonus : away;
    if (away > reach || score >= bestScore || isProtected(unit)) continue;
    best = unit;
    bestScore = score;
  }
  return best;
}

/** The champion within `reach` who has the smallest share of their health left. */
export function mostHurt(units: readonly ViewUnit[], from: Vector, reach: number): ViewUnit | undefined {
  return units
    .filter((unit) => kindOf(unit) === 'champion' && distance(from, unit.position) <= reach)
    .sort((a, b) => healthFraction(a) - healthFraction(b))[0];
}
