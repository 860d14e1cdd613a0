import type { Ranked, Stats } from './types.js';

export const DEFAULT_STATS: Readonly<Stats> = {
  health: 1,
  healthRegen: 0,
  mana: 0,
  manaRegen: 0,
  attackDamage: 0,
  attackSpeed: 1,
  attackRange: 0,
  armor: 0,
  magicResist: 0,
  movementSpeed: 0,
  critChance: 0,
  critDamage: 1.75,
};

export const STAT_NAMES = /* @__PURE__ */ Object.keys(DEFAULT_STATS) as (keyof Stats)[];

/** Keeps a tick's work bounded, whatever modifiers pile up. */
export const MOST_ATTACKS_A_SECOND = 1000;

/** Regeneration figures are per this many seconds. */
export const REGEN_PERIOD = 5;

export function atRank(value: Ranked, rank: number): number {
  return typeof value === 'number' ? value : value[Math.min(Math.max(rank, 1), value.length) - 1];
}
