import type { Bounds, Ranked, UnitDefinition } from 'hitframe';
import { boundsOf } from '../stage/geometry.js';
import type { BoutSetup } from './bout.js';
import { makeDummy } from './dummy.js';
import { summonsFor } from './summons.js';

/** A long shot is shown from no further than this many times the unit's height. */
const FARTHEST = 2.5;

/** Stands a dummy at the edge of the unit's reach, where a blow that falls short shows. `others` are there to summon. */
export function arrange(
  original: UnitDefinition,
  body: Bounds,
  slot: string | undefined,
  attackSpeed: number,
  others: readonly UnitDefinition[],
): BoutSetup {
  const ability = slot === undefined ? undefined : original.abilities?.[slot];
  const { attackRange = 0, attackDamage = 0, mana = 0 } = original.baseStats;
  const baseStats = { ...original.baseStats, attackSpeed, mana: Math.max(mana, first(ability?.manaCost)) };
  const blow = Math.max(
    attackDamage,
    first(ability?.damage?.amount),
    first(ability?.zone?.damage?.amount),
    10,
  );
  const mask = boundsOf(original.collision);
  const dummy = makeDummy(body, mask.y + mask.height / 2, blow * 30);

  const front = mask.x + mask.width;
  const shape = ability?.area ?? ability?.zone?.area;
  const area = shape && boundsOf(shape);
  let gap = attackRange;
  if (ability) gap = first(ability.range) * 0.7 || (area ? (area.x + area.width - front) * 0.7 : body.height);
  if (ability || original.attackProjectile) gap = Math.min(gap, body.height * FARTHEST);
  const x = front + Math.max(0, gap - 0.25) + boundsOf(dummy.collision).width / 2;
  const summons = summonsFor(original, others);
  return { unit: { ...original, baseStats }, summons, dummy, dummyAt: { x, y: 0 }, slot: ability && slot };
}

function first(ranked: Ranked | undefined): number {
  return [ranked ?? 0].flat()[0];
}
