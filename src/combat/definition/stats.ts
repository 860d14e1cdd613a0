import type { AllStats, BuiltInStats, ByStat, Ranked, Scaled, Stats, UnitDefinition } from './types.js';

/** A full set, with defaults. It is one literal, not a spread, so that all stats share one layout in V8. */
export function fillStats(given: UnitDefinition['baseStats']): BuiltInStats {
  return {
    health: given.health,
    healthRegen: given.healthRegen ?? 0,
    mana: given.mana ?? 0,
    manaRegen: given.manaRegen ?? 0,
    attackDamage: given.attackDamage ?? 0,
    attackSpeed: given.attackSpeed ?? 1,
    attackRange: given.attackRange ?? 0,
    armor: given.armor ?? 0,
    magicResist: given.magicResist ?? 0,
    movementSpeed: given.movementSpeed ?? 0,
    critChance: given.critChance ?? 0,
    critDamage: given.critDamage ?? 1.75,
    sightRange: given.sightRange ?? 600,
    detectRange: given.detectRange ?? 0,
  };
}

export const STAT_NAMES = /* @__PURE__ */ Object.keys(
  /* @__PURE__ */ fillStats({ health: 1 }),
) as (keyof BuiltInStats)[];

/** A copy of `stats`, of which `customNames` are the game's own. */
export function copyStats(stats: Readonly<Stats>, customNames: readonly string[]): AllStats {
  const copy = fillStats(stats) as AllStats;
  for (const name of customNames) copy[name] = (stats as AllStats)[name];
  return copy;
}

export function figureFor<Value>(figures: ByStat<Value> | undefined, stat: string): Value | undefined {
  return (figures as Partial<Record<string, Value>> | undefined)?.[stat];
}

/** A stat that `stats` lacks counts as 0. */
export function amountOf(
  scaled: Scaled | undefined,
  stats: Readonly<AllStats> | undefined,
  rank: number,
): number {
  if (!scaled) return 0;
  let amount = atRank(scaled.amount, rank);
  for (const name in stats) amount += stats[name] * atRank(figureFor(scaled.scaling, name) ?? 0, rank);
  return Math.max(0, amount);
}

/** The most shots, bounces, summons, charges or stacks. */
export const MOST_AT_ONCE = 1000;

/** Keeps a tick's work bounded, whatever modifiers pile up. */
export const MOST_ATTACKS_A_SECOND = 1000;

/** No stat goes past this, either way, unless its base does. */
export const GREATEST_STAT = 1e12;

/** A speed, of attack or of movement, that modifiers bring below this is 0. */
export const LEAST_SPEED = 1e-6;

/** Damage, healing and shields stop here, so that no sum of them is infinite. */
export const GREATEST_AMOUNT = 1e300;

/** Keeps the work of a unit's effects bounded. */
export const MOST_EFFECTS = 4096;

/** Regeneration figures are per this many seconds. */
const REGEN_PERIOD = 5;

/** What `amount` has grown to after `seconds`, at `regeneration` and up to `most`. */
export function regenerated(amount: number, most: number, regeneration: number, seconds: number): number {
  return Math.min(most, amount + (regeneration / REGEN_PERIOD) * Math.max(0, seconds));
}

export function atRank(value: Ranked, rank: number): number {
  return typeof value === 'number' ? value : value[Math.min(Math.max(rank, 1), value.length) - 1];
}
