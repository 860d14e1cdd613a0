import type { Context } from '../context.js';
import {
  fillStats,
  GREATEST_STAT,
  LEAST_SPEED,
  MOST_ATTACKS_A_SECOND,
  regenerated,
  STAT_NAMES,
} from '../definition/stats.js';
import type { Stats } from '../definition/types.js';
import type { Unit } from '../state/entities.js';
import type { Simulation } from '../state/simulation.js';
import { noteExtremes } from './outliers.js';

const LEAST_MAX_HEALTH = 1e-3;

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

/** Works out stats afresh. If it `grants`, a rise in the maximum of health or mana is given at once. A fall only caps. */
export function refreshStats(context: Context, unit: Unit, grants: boolean): void {
  const { sim } = context;
  bankRegeneration(sim, unit);
  const stats = computeStats(context, unit);
  const before = grants ? unit.stats : stats;
  unit.stats = stats;
  if (unit.health > 0)
    unit.health = Math.min(stats.health, unit.health + Math.max(0, stats.health - before.health));
  unit.mana = Math.min(stats.mana, unit.mana + Math.max(0, stats.mana - before.mana));
  unit.nextScan = 0;
  noteExtremes(sim, unit);
}

/** Base + growth × (level − 1), then every `add`, then every `multiply`, then the strongest slow. */
function computeStats({ tallies }: Context, unit: Unit): Readonly<Stats> {
  const { kind } = unit;
  if (unit.level === 1 && unit.effects.length === 0) return kind.stats;
  const { sums, factors, slow } = tallies.of(unit);
  const stats = fillStats(kind.stats);
  for (const name of STAT_NAMES) {
    const most = Math.max(GREATEST_STAT, Math.abs(kind.stats[name]));
    const least = name === 'armor' || name === 'magicResist' ? -most : 0;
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
