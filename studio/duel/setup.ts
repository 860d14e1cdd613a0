import type { Bounds, Ranked, UnitDefinition } from 'hitframe';
import { boundsOf } from '../stage/geometry.js';
import type { BoutSetup } from './bout.js';
import { makeDummy } from './dummy.js';
import { summonsFor } from './summons.js';

/** The dummy stands no further off than this many times the unit's height, unless the art reaches about as far. */
const FARTHEST = 2.5;

/** Where a unit's art lies, from its position. */
export interface Outline {
  /** At rest. */
  body: Bounds;
  /** At rest and in every frame of the action on show. */
  action: Bounds;
}

/** What is the same for each version of the unit. */
export interface Terms {
  slot: string | undefined;
  attackSpeed: number;
  /** Seconds there and back. */
  roundTrip: number;
}

/** Stands a dummy at the edge of the unit's reach, where a blow that falls short shows. `others` are there to summon. */
export function arrange(
  original: UnitDefinition,
  { body, action }: Outline,
  { slot, attackSpeed, roundTrip }: Terms,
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
  gap = Math.min(gap, Math.max(body.height * FARTHEST, action.x + action.width - front + body.height));
  const x = front + Math.max(0, gap - 0.25) + boundsOf(dummy.collision).width / 2;
  const summons = summonsFor(original, others);
  const unit = { ...original, baseStats };
  return { unit, summons, dummy, dummyAt: { x, y: 0 }, slot: ability && slot, roundTrip };
}

function first(ranked: Ranked | undefined): number {
  return [ranked ?? 0].flat()[0];
}
