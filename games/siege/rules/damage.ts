import type { Rule, World } from 'hitframe';
import { hasEffect, kindOf, type UnitKind } from '../units/index.js';

/** The name of the effect under which a unit takes no damage. */
export const PROTECTED = 'protected';

/** By attacker, then target. Waves are a nuisance to a champion and towers a real danger, but a won fight brings walls down. */
const MATCHUPS: Partial<Record<UnitKind, Partial<Record<UnitKind, number>>>> = {
  champion: { tower: 1.5, nexus: 3 },
  minion: { champion: 0.6, tower: 1.5, nexus: 2 },
  tower: { champion: 1.5 },
};

export function protect(world: World, unitId: number): void {
  world.applyEffect(unitId, 'modifier', { name: PROTECTED, duration: Infinity });
}

export const matchups: Rule = {
  adjustDamage({ sourceId, targetId, amount }, world) {
    const target = world.unit(targetId)!;
    if (hasEffect(target, PROTECTED)) return 0;
    const source = world.unit(sourceId);
    return source ? amount * (MATCHUPS[kindOf(source)]?.[kindOf(target)] ?? 1) : amount;
  },
};
