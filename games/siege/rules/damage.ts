import type { PendingDamage, World, WorldReader } from 'hitframe';
import { hasEffect, kindOf, ROSTER, type UnitKind } from '../units/index.js';

/** The name of the effect under which a unit takes no damage. */
export const PROTECTED = 'protected';

/** By attacker, then target. Waves are a nuisance to a champion and towers a real danger, but a won fight brings walls down. */
const MATCHUPS: Partial<Record<UnitKind, Partial<Record<UnitKind, number>>>> = {
  champion: { tower: 1.5, nexus: 3 },
  minion: { champion: 0.6, tower: 1.5, nexus: 2 },
  tower: { champion: 1.5 },
};

const PASSIVES = new Map(ROSTER.map(({ definition, passive }) => [definition.id, passive]));

export function protect(world: World, unitId: number): void {
  world.applyEffect(unitId, 'modifier', { name: PROTECTED, duration: Infinity });
}

/** The world's damage hook. All that it needs is in the world, so a clone of the world deals the same damage. */
export function adjustDamage(hit: PendingDamage, world: WorldReader): number {
  const target = world.unit(hit.targetId);
  if (!target || hasEffect(target, PROTECTED)) return 0;
  const source = world.unit(hit.sourceId);
  if (!source) return hit.amount;
  const matchup = MATCHUPS[kindOf(source)]?.[kindOf(target)] ?? 1;
  const passive = PASSIVES.get(source.type)?.damageFactor?.(hit, source, target) ?? 1;
  return hit.amount * matchup * passive;
}
