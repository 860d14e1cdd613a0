import type { Context } from '../context.js';
import {
  copyStats,
  GREATEST_STAT,
  LEAST_SPEED,
  MOST_ATTACKS_A_SECOND,
  regenerated,
} from '../definition/stats.js';
import type { AllStats } from '../definition/types.js';
import { Tally } from '../effects/tally.js';
import { enemiesNear, lookAgain } from '../sight/sight.js';
import { INSTANT } from '../state/agenda.js';
import type { Unit } from '../state/entities.js';
import type { Simulation } from '../state/simulation.js';
import { noteExtremes } from './outliers.js';

const LEAST_MAX_HEALTH = 1e-3;
const NO_LOAN = { health: 0, mana: 0 };

export function healthOf(sim: Simulation, unit: Unit): number {
  if (unit.health <= 0) return unit.health;
  return regenerated(unit.health, unit.stats.health, unit.stats.healthRegen, sim.clock.now - unit.vitalsAt);
}

export function manaOf(sim: Simulation, unit: Unit): number {
  if (!unit.alive) return unit.mana;
  return regenerated(unit.mana, unit.stats.mana, unit.stats.manaRegen, sim.clock.now - unit.vitalsAt);
}

export function shieldOf(unit: Unit): number {
  let shield = 0;
  for (const { effect, amount } of unit.effects) if (effect.type === 'shield') shield += amount;
  return shield;
}

/** Brings `health` and `mana` up to now. Call it before changing either. */
export function bankRegeneration(sim: Simulation, unit: Unit): void {
  unit.health = healthOf(sim, unit);
  unit.mana = manaOf(sim, unit);
  unit.vitalsAt = sim.clock.now;
}

/** Returns whether it was paid. */
export function spendMana(sim: Simulation, unit: Unit, amount: number): boolean {
  if (manaOf(sim, unit) < amount - INSTANT) return false;
  bankRegeneration(sim, unit);
  unit.mana = Math.max(0, unit.mana - amount);
  return true;
}

/**
 * Works out stats afresh. If it `grants`, a rise in the maximum of health or mana is given at once. A fall only
 * caps, unless it is that of a loan.
 */
export function refreshStats(context: Context, unit: Unit, grants: boolean): void {
  const { sim, tallies } = context;
  bankRegeneration(sim, unit);
  const tally = unit.level === 1 && unit.effects.length === 0 ? undefined : tallies.of(unit);
  const stats = tally ? computeStats(unit, tally) : unit.kind.stats;
  const former = unit.stats;
  const before = grants ? former : stats;
  const owed = unit.loan ?? NO_LOAN;
  unit.loan = tally?.hasLoan ? loanOf(unit, stats, grants) : undefined;
  unit.stats = stats;

  const loan = unit.loan ?? NO_LOAN;
  const gain = (name: 'health' | 'mana'): number => {
    const borrowed = loan[name] - owed[name];
    return borrowed + (grants ? Math.max(0, stats[name] - before[name] - borrowed) : 0);
  };
  if (unit.health > 0)
    unit.health = Math.min(stats.health, Math.max(unit.health + gain('health'), Math.min(unit.health, 1)));
  unit.mana = Math.min(stats.mana, Math.max(unit.mana + gain('mana'), 0));
  unit.nextScan = 0;
  noteExtremes(sim, unit);
  if (!unit.sighting) return;
  context.lookouts.noteRanges(unit);
  const seesOtherwise = stats.sightRange !== former.sightRange || stats.detectRange !== former.detectRange;
  if (seesOtherwise && sim.columns.extent[unit.body] > 0)
    lookAgain(context, unit, enemiesNear(context, unit, former));
}

/** What the maximums would lose without the modifiers that take back. Only what is granted can be owed. */
function loanOf(unit: Unit, stats: Readonly<AllStats>, grants: boolean): Unit['loan'] {
  const { kind, level, loan = NO_LOAN } = unit;
  const effects = unit.effects.filter(({ effect }) => effect.type !== 'modifier' || !effect.takeBack);
  const without = computeStats(unit, new Tally(unit).update({ kind, level, effects }));
  const lent = (name: 'health' | 'mana'): number =>
    Math.min(Math.max(stats[name] - without[name], 0), grants ? Infinity : loan[name]);
  return { health: lent('health'), mana: lent('mana') };
}

/** Base + growth × (level − 1), then every `add`, then every `multiply`, then the strongest slow. */
function computeStats(unit: Unit, { sums, factors, slow }: Tally): Readonly<AllStats> {
  const { kind } = unit;
  const stats = copyStats(kind.stats, kind.customStats);
  for (const name of kind.statNames) {
    const most = Math.max(GREATEST_STAT, Math.abs(kind.stats[name]));
    const least = name === 'armor' || name === 'magicResist' || kind.customStats.includes(name) ? -most : 0;
    stats[name] = Math.min(Math.max(sums[name] * factors[name], least), most);
  }
  stats.movementSpeed =
    kind.stats.movementSpeed === 0 ? 0 : stats.movementSpeed * (unit.unstoppable ? 1 : 1 - slow);
  stats.attackSpeed = Math.min(stats.attackSpeed, MOST_ATTACKS_A_SECOND);
  if (stats.movementSpeed < LEAST_SPEED) stats.movementSpeed = 0;
  if (stats.attackSpeed < LEAST_SPEED) stats.attackSpeed = 0;
  stats.health = Math.max(stats.health, LEAST_MAX_HEALTH);
  return Object.freeze(stats);
}
