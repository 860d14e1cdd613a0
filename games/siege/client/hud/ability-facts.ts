// An ability's numbers in words. They are read from the definition that the server plays by, so they cannot drift.
import type { AbilityDefinition, Effect, Stats, UnitDefinition } from 'hitframe';
import { atRank } from '../cast.js';
import { formatNumber, formatPercent } from '../format.js';

export interface Fact {
  /** Picks its colour. */
  tone: 'physical' | 'magic' | 'true' | 'heal' | 'shield' | 'control' | 'boost';
  text: string;
}

export const STAT_NAMES: Record<keyof Stats, string> = {
  health: 'health',
  healthRegen: 'health regeneration',
  mana: 'mana',
  manaRegen: 'mana regeneration',
  attackDamage: 'attack damage',
  attackSpeed: 'attack speed',
  attackRange: 'attack range',
  armor: 'armour',
  magicResist: 'magic resistance',
  movementSpeed: 'speed',
  critChance: 'critical chance',
  critDamage: 'critical damage',
};

function entries<Value>(record: Partial<Record<keyof Stats, Value>> = {}): [keyof Stats, Value][] {
  return Object.entries(record) as [keyof Stats, Value][];
}

function signed(text: string): string {
  return text.startsWith('-') ? text : `+${text}`;
}

function scaled(value: NonNullable<AbilityDefinition['heal']>, rank: number, stats: Partial<Stats>): number {
  return entries(value.scaling).reduce(
    (sum, [stat, factor]) => sum + (stats[stat] ?? 0) * atRank(factor, rank),
    atRank(value.amount, rank),
  );
}

function describeEffect(effect: Effect, rank: number): Fact {
  const seconds = atRank(effect.duration, rank);
  const lasting = `for ${formatNumber(seconds)} s`;
  switch (effect.type) {
    case 'stun':
      return { tone: 'control', text: `Stuns ${lasting}` };
    case 'root':
      return { tone: 'control', text: `Roots ${lasting}` };
    case 'silence':
      return { tone: 'control', text: `Silences ${lasting}` };
    case 'unstoppable':
      return { tone: 'boost', text: `Unstoppable ${lasting}` };
    case 'slow':
      return { tone: 'control', text: `Slows by ${formatPercent(atRank(effect.amount, rank))} ${lasting}` };
    case 'shield':
      return { tone: 'shield', text: `Shields ${atRank(effect.amount, rank)} ${lasting}` };
    case 'knockback': {
      const length = atRank(effect.distance, rank);
      return { tone: 'control', text: `${length < 0 ? 'Pulls in' : 'Knocks back'} by ${Math.abs(length)}` };
    }
    case 'damageOverTime':
    case 'healOverTime': {
      const pulses = Math.floor(seconds / (effect.interval ?? 1) + 1e-6);
      const total = Math.round(pulses * atRank(effect.amount, rank));
      const over = `over ${formatNumber(seconds)} s`;
      if (effect.type === 'healOverTime') return { tone: 'heal', text: `Heals ${total} ${over}` };
      const tone = effect.damageType ?? 'magic';
      return { tone, text: `${total} ${tone} damage ${over}` };
    }
    default:
      return { tone: 'boost', text: `${effect.name ?? effect.type} ${lasting}` };
    case 'modifier': {
      const added = entries(effect.add).map(
        ([stat, value]) => `${signed(formatNumber(atRank(value, rank)))} ${STAT_NAMES[stat]}`,
      );
      const multiplied = entries(effect.multiply).map(
        ([stat, value]) => `${signed(formatPercent(atRank(value, rank) - 1))} ${STAT_NAMES[stat]}`,
      );
      return { tone: 'boost', text: `${[...added, ...multiplied].join(', ')} ${lasting}` };
    }
  }
}

/** What the ability does at `rank` in the hands of a unit with these stats, before the target's resistances. */
export function abilityFacts(
  unit: UnitDefinition,
  slot: string,
  rank: number,
  stats: Partial<Stats>,
): Fact[] {
  const ability = unit.abilities![slot];
  const { damage, heal, channel } = ability;
  const triggers = (unit.animations?.abilities?.[ability.id]?.keyframes ?? []).map(({ trigger }) => trigger);
  const strikes = triggers.filter(({ type }) => type === 'damage' || type === 'projectile').length;
  const repeats = channel
    ? ` every ${formatNumber(channel.interval)} s for ${formatNumber(channel.duration)} s`
    : strikes > 1
      ? `, ${strikes} times`
      : '';

  const facts: Fact[] = [];
  if (damage) {
    const text = `${Math.round(scaled(damage, rank, stats))} ${damage.type} damage${repeats}`;
    facts.push({ tone: damage.type, text });
  }
  if (heal) facts.push({ tone: 'heal', text: `Heals ${Math.round(scaled(heal, rank, stats))}${repeats}` });

  const cued = triggers.flatMap((trigger) => (trigger.type === 'effect' ? trigger.effectId : []));
  const effects = [...(ability.effects ?? []), ...(ability.selfEffects ?? []), ...cued].flatMap((effect) =>
    typeof effect === 'string' ? (unit.effects?.[effect] ?? []) : effect,
  );
  return [...facts, ...effects.map((effect) => describeEffect(effect, rank))];
}

/** Its price and reach, as in `25 mana · 5 s cooldown · range 170`. */
export function abilityCosts({ manaCost, cooldown, range }: AbilityDefinition, rank: number): string {
  const parts = [`${atRank(manaCost, rank)} mana`, `${formatNumber(atRank(cooldown, rank))} s cooldown`];
  if (range) parts.push(`range ${atRank(range, rank)}`);
  return parts.join(' · ');
}
