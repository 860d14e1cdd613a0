// An ability's numbers in words. They are read from the definition that the server plays by, so they cannot drift.
import type {
  AbilityDefinition,
  Effect,
  Payload,
  ProjectileDefinition,
  Stats,
  UnitDefinition,
  ZoneDefinition,
} from 'hitframe';
import { atRank } from '../cast.js';
import { formatId, formatNumber, formatPercent } from '../format.js';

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

/** The effects that have no figure but their duration. */
const STATES = {
  invisible: ['boost', 'Invisible'],
  revealed: ['control', 'Reveals'],
  stun: ['control', 'Stuns'],
  root: ['control', 'Roots'],
  silence: ['control', 'Silences'],
  disarm: ['control', 'Disarms'],
  taunt: ['control', 'Taunts'],
  fear: ['control', 'Puts to flight'],
  unstoppable: ['boost', 'Unstoppable'],
  invulnerable: ['shield', 'Invulnerable'],
  untargetable: ['shield', 'Cannot be targeted'],
} as const;

const BLOCKED = { attack: 'attack', ability: 'spell', effect: 'tick of damage', game: 'other hit' };

function statName(stat: string): string {
  return STAT_NAMES[stat as keyof Stats] ?? stat.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
}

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

function describeEffect(effect: Effect, rank: number, whileInside = false): Fact {
  const { tone, text } = describeDose(effect, rank, whileInside ? undefined : atRank(effect.duration, rank));
  return {
    tone,
    text: typeof effect.stacking === 'number' ? `${text}, stacking up to ${effect.stacking} times` : text,
  };
}

/** With no `seconds`, it lasts while its unit is in a zone. */
function describeDose(effect: Effect, rank: number, seconds: number | undefined): Fact {
  const lasting = seconds === undefined ? 'while inside' : `for ${formatNumber(seconds)} s`;
  switch (effect.type) {
    case 'slow':
      return { tone: 'control', text: `Slows by ${formatPercent(atRank(effect.amount, rank))} ${lasting}` };
    case 'shield': {
      const types = effect.absorbs ? ` ${effect.absorbs.join(' or ')} damage` : '';
      return { tone: 'shield', text: `Shields ${atRank(effect.amount, rank)}${types} ${lasting}` };
    }
    case 'block': {
      const count = atRank(effect.count ?? 1, rank);
      const what = (effect.causes ?? (['attack', 'ability'] as const))
        .map((cause) => BLOCKED[cause])
        .join(' or ');
      return {
        tone: 'shield',
        text: `Blocks ${count > 1 ? `an enemy's ${what} ${count} times` : `the next ${what}`}, ${lasting}`,
      };
    }
    case 'knockback': {
      const length = atRank(effect.distance, rank);
      return { tone: 'control', text: `${length < 0 ? 'Pulls in' : 'Knocks back'} by ${Math.abs(length)}` };
    }
    case 'damageOverTime':
    case 'healOverTime': {
      const { interval = 1 } = effect;
      const pulses = Math.floor((seconds ?? interval) / interval + 1e-6);
      const total = Math.round(pulses * atRank(effect.amount, rank));
      const over =
        seconds === undefined
          ? `every ${formatNumber(interval)} s ${lasting}`
          : `over ${formatNumber(seconds)} s`;
      if (effect.type === 'healOverTime') return { tone: 'heal', text: `Heals ${total} ${over}` };
      const tone = effect.damageType ?? 'magic';
      return { tone, text: `${total} ${tone} damage ${over}` };
    }
    case 'modifier': {
      const added = entries(effect.add).map(
        ([stat, value]) => `${signed(formatNumber(atRank(value, rank)))} ${statName(stat)}`,
      );
      const multiplied = entries(effect.multiply).map(
        ([stat, value]) => `${signed(formatPercent(atRank(value, rank) - 1))} ${statName(stat)}`,
      );
      return { tone: 'boost', text: `${[...added, ...multiplied].join(', ') || 'Marks'} ${lasting}` };
    }
    default: {
      const [tone, verb] = STATES[effect.type];
      return { tone, text: `${verb} ${lasting}` };
    }
  }
}

function describeFlight({ count = 1, bounces, returns }: ProjectileDefinition): string[] {
  return [
    ...(count > 1 ? [`Fires ${count} shots`] : []),
    ...(bounces ? [`Bounces to ${bounces.count} more`] : []),
    ...(returns ? ['Flies back'] : []),
  ];
}

/** When it strikes, as in ` after 1 s, then every 0.5 s for 3 s`. */
function describeStrikes({ delay, interval, once, duration }: ZoneDefinition, rank: number): string {
  if (once) return ' when an enemy steps in';
  const first = delay ? ` after ${formatNumber(delay)} s` : '';
  if (!interval) return first;
  const until = duration ? ` for ${formatNumber(atRank(duration, rank) - (delay ?? 0))} s` : '';
  return `${first && `${first}, then`} every ${formatNumber(interval)} s${until}`;
}

/** What the ability does at `rank` in the hands of a unit with these stats, before the target's resistances. */
export function abilityFacts(
  unit: UnitDefinition,
  slot: string,
  rank: number,
  stats: Partial<Stats>,
): Fact[] {
  const ability = unit.abilities![slot];
  const { channel, projectile, zone, summon } = ability;
  const triggers = (unit.animations?.abilities?.[ability.id]?.keyframes ?? []).map(({ trigger }) => trigger);
  const strikes = triggers.filter(({ type }) => type === 'damage' || type === 'projectile').length;
  const repeats = channel
    ? ` every ${formatNumber(channel.interval)} s for ${formatNumber(channel.duration)} s`
    : strikes > 1
      ? `, ${strikes} times`
      : '';

  const lookUp = (effects: ZoneDefinition['whileInside'] = []): Effect[] =>
    effects.flatMap((effect) =>
      typeof effect === 'string' ? (unit.effects?.[effect] ?? []) : (effect as Effect),
    );
  const deliver = ({ damage, heal, effects }: Payload, when: string): Fact[] => [
    ...(damage
      ? [
          {
            tone: damage.type,
            text: `${Math.round(scaled(damage, rank, stats))} ${damage.type} damage${when}`,
          },
        ]
      : []),
    ...(heal
      ? [{ tone: 'heal' as const, text: `Heals ${Math.round(scaled(heal, rank, stats))}${when}` }]
      : []),
    ...lookUp(effects).map((effect) => describeEffect(effect, rank)),
  ];

  // A zone with nothing of its own carries what the ability delivers.
  const isCarried = zone && !zone.damage && !zone.heal && !zone.effects && !zone.whileInside;
  const cued = triggers.flatMap((trigger) => (trigger.type === 'effect' ? trigger.effectId : []));
  const notes = projectile ? describeFlight(projectile) : [];
  if (summon) {
    const lasting = summon.lifetime ? ` for ${formatNumber(atRank(summon.lifetime, rank))} s` : '';
    notes.push(`Summons ${atRank(summon.count ?? 1, rank)} × ${formatId(summon.type)}${lasting}`);
  }
  return [
    ...(isCarried ? [] : deliver(ability, repeats)),
    ...(zone ? deliver(isCarried ? ability : zone, describeStrikes(zone, rank)) : []),
    ...lookUp(zone?.whileInside).map((effect) => describeEffect(effect, rank, true)),
    ...lookUp([...(ability.selfEffects ?? []), ...cued]).map((effect) => describeEffect(effect, rank)),
    ...notes.map((text) => ({ tone: 'boost' as const, text })),
  ];
}

/** Its price and reach, as in `25 mana · 5 s cooldown · range 170`. */
export function abilityCosts(
  { manaCost, cooldown, charges, range }: AbilityDefinition,
  rank: number,
): string {
  const parts = [`${atRank(manaCost, rank)} mana`, `${formatNumber(atRank(cooldown, rank))} s cooldown`];
  if (charges) parts.push(`${atRank(charges, rank)} charges`);
  if (range) parts.push(`range ${atRank(range, rank)}`);
  return parts.join(' · ');
}
