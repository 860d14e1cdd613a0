import type { Context } from '../context.js';
import type { DamageCause, DamageType } from '../definition/types.js';
import type { ActiveEffect, Unit } from '../state/entities.js';
import { dropEffect } from './active.js';
import { handOver } from './stacking.js';

// The effects that are used up by what they stop: shields and blocks.

const BLOCKED_BY_DEFAULT: readonly DamageCause[] = ['attack', 'ability'];

/** Takes what it can of `damage` from the unit's shields, the oldest first, and returns how much. */
export function absorb(unit: Unit, damage: number, type: DamageType): number {
  let left = damage;
  for (const active of unit.effects) {
    if (active.effect.type !== 'shield' || active.effect.absorbs?.includes(type) === false) continue;
    const taken = Math.min(active.amount, left);
    active.amount -= taken;
    left -= taken;
  }
  return damage - left;
}

/** Uses up one count of the oldest block that fits, and announces it. */
export function blocks(
  context: Context,
  unit: Unit,
  cause: DamageCause,
  { sourceId, abilityId }: { sourceId: number; abilityId: string },
): boolean {
  if (unit.effects.length === 0) return false;
  const block = unit.effects.find(
    ({ effect }) => effect.type === 'block' && (effect.causes ?? BLOCKED_BY_DEFAULT).includes(cause),
  );
  if (!block) return false;
  block.amount--;
  context.emit({ type: 'BLOCKED', time: context.sim.clock.now, sourceId, targetId: unit.id, abilityId });
  endSpentGuards(context, unit);
  return true;
}

export function endSpentGuards(context: Context, unit: Unit): void {
  for (const active of unit.effects.filter(isSpent)) {
    dropEffect(context, active);
    handOver(context, active);
  }
  context.observer?.status(unit);
}

function isSpent({ effect, amount }: ActiveEffect): boolean {
  return (effect.type === 'shield' || effect.type === 'block') && amount <= 0;
}
