import { atRank, fillStats, MOST_ATTACKS_A_SECOND, regenerated, STAT_NAMES } from '../definition/stats.js';
import type { Stats } from '../definition/types.js';
import type { Unit } from '../state/entities.js';
import type { Simulation } from '../state/simulation.js';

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
export function refreshStats(sim: Simulation, unit: Unit, grants: boolean): void {
  bankRegeneration(sim, unit);
  const stats = computeStats(unit);
  const before = grants ? unit.stats : stats;
  unit.stats = stats;
  if (unit.health > 0)
    unit.health = Math.min(stats.health, unit.health + Math.max(0, stats.health - before.health));
  unit.mana = Math.min(stats.mana, unit.mana + Math.max(0, stats.mana - before.mana));
  unit.nextScan = 0;
  sim.fastestWalk = Math.max(sim.fastestWalk, stats.movementSpeed);
  sim.longestRange = Math.max(sim.longestRange, stats.attackRange);
}

/** Base + growth × (level − 1), then every `add`, then every `multiply`, then the strongest slow. */
function computeStats({ kind, level, effects, unstoppable }: Unit): Readonly<Stats> {
  if (level === 1 && effects.length === 0) return kind.stats;
  const stats = fillStats(kind.stats);
  for (const name of STAT_NAMES) {
    let value = stats[name] + (kind.definition.growthStats?.[name] ?? 0) * (level - 1);
    let factor = 1;
    for (const { effect, rank } of effects) {
      if (effect.type !== 'modifier') continue;
      value += atRank(effect.add?.[name] ?? 0, rank);
      factor *= atRank(effect.multiply?.[name] ?? 1, rank);
    }
    stats[name] = name === 'armor' || name === 'magicResist' ? value * factor : Math.max(0, value * factor);
  }

  let slow = 0;
  for (const { effect, amount } of effects)
    if (effect.type === 'slow' && !unstoppable) slow = Math.max(slow, amount);
  stats.movementSpeed = kind.stats.movementSpeed === 0 ? 0 : stats.movementSpeed * (1 - slow);
  stats.attackSpeed = Math.min(stats.attackSpeed, MOST_ATTACKS_A_SECOND);
  stats.health = Math.max(stats.health, LEAST_MAX_HEALTH);
  return Object.freeze(stats);
}
