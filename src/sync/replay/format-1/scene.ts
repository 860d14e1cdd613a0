import type { Bits } from './bits.js';
import { type Kind, STAT_DEFAULTS, type Stats } from './kinds.js';

export const EFFECT_TYPES = [
  'stun',
  'root',
  'silence',
  'slow',
  'shield',
  'modifier',
  'damageOverTime',
  'healOverTime',
  'knockback',
  'unstoppable',
];
const UNIT_NUMBERS = [
  'team',
  'level',
  'x',
  'y',
  'stepX',
  'stepY',
  'heading',
  'stanceAt',
  'health',
  'healthAt',
  'mana',
  'manaAt',
  'shield',
  'actionStart',
  'actionEnd',
  'speed',
  'targetId',
  'pointX',
  'pointY',
  'attackReadyAt',
  'attackSpeed',
  'attackPeriod',
  'attackDamage',
] as const;
const SHOT_NUMBERS = [
  'sourceId',
  'targetId',
  'x',
  'y',
  'at',
  'directionX',
  'directionY',
  'speed',
  'radius',
  'originX',
  'originY',
  'range',
] as const;

type Abilities = Record<string, { rank: number; readyAt: number }>;

export type Unit = Record<(typeof UNIT_NUMBERS)[number] | 'id' | 'kind' | 'actionKind' | 'fired', number> & {
  alive: boolean;
  walking: boolean;
  stats: Stats;
  abilities: Abilities;
  effects: { instanceId: number }[];
};

export type Shot = Record<(typeof SHOT_NUMBERS)[number] | 'id', number> & { type: string };

/** After a full state, it is kept up only as far as reading the deltas needs. */
export type Scene = {
  tick: number;
  lastProjectileId: number;
  units: Unit[];
  projectiles: Shot[];
  state: Record<string, string>;
};

export function newUnit(kinds: readonly Kind[], kind: number, id: number): Unit {
  const { stats, slots } = kinds[kind];
  const abilities = Object.fromEntries(slots.map((slot) => [slot, { rank: 1, readyAt: 0 }]));
  const ones = { level: 1, speed: 1, attackSpeed: 1, attackPeriod: 1 };
  return {
    ...zeros(UNIT_NUMBERS),
    ...ones,
    id,
    kind,
    actionKind: 0,
    fired: 0,
    alive: true,
    walking: false,
    stats,
    abilities,
    effects: [],
  };
}

export function newShot(id: number, type: string): Shot {
  return { ...zeros(SHOT_NUMBERS), id, type, directionX: 1 };
}

/** Each unit and shot is told as it differs from the one before. */
export function readScene(bits: Bits, kinds: readonly Kind[]): Scene {
  const tick = bits.uint(12);
  const lastProjectileId = bits.uint(8);
  let unit: Unit | undefined;
  const units = bits.list(() => (unit = readUnit(bits, kinds, unit)));
  let before = newShot(0, '');
  const projectiles = bits.list(() => {
    const shot = newShot(before.id + 1 + bits.uint(), bits.textOr(before.type));
    for (const name of SHOT_NUMBERS) shot[name] = readFigure(bits, before[name]);
    return (before = shot);
  });
  const state = Object.fromEntries(bits.list(() => [bits.text(), bits.text()]));
  return { tick, lastProjectileId, units, projectiles, state };
}

export function readStats(bits: Bits, before: Stats): Stats {
  if (bits.flag()) return before;
  const names = Object.keys(STAT_DEFAULTS) as (keyof Stats)[];
  return Object.fromEntries(names.map((name) => [name, bits.numberOr(before[name])])) as Stats;
}

export function readAbilities(bits: Bits, before: Abilities): Abilities {
  return Object.fromEntries(
    Object.entries(before).map(([slot, { rank, readyAt }]) => [
      slot,
      { rank: bits.numberOr(rank), readyAt: bits.numberOr(readyAt) },
    ]),
  );
}

export function healthBy({ health, healthAt, stats }: Unit, time: number): number {
  return health <= 0
    ? 0
    : Math.min(stats.health, health + (stats.healthRegen / 5) * Math.max(0, time - healthAt));
}

export function manaBy({ alive, mana, manaAt, stats }: Unit, time: number): number {
  return alive ? Math.min(stats.mana, mana + (stats.manaRegen / 5) * Math.max(0, time - manaAt)) : mana;
}

function readUnit(bits: Bits, kinds: readonly Kind[], before: Unit | undefined): Unit {
  const unit = newUnit(kinds, bits.index(kinds.length), (before?.id ?? 0) + 1 + bits.uint());
  const { actions } = kinds[unit.kind];
  for (const name of UNIT_NUMBERS) unit[name] = readFigure(bits, before?.[name] ?? 0);
  unit.alive = bits.flag();
  unit.walking = bits.flag();
  unit.actionKind = bits.index(actions.length);
  unit.fired = bits.index(actions[unit.actionKind].keyTimes.length + 1);
  unit.stats = readStats(bits, unit.stats);
  unit.abilities = readAbilities(bits, unit.abilities);
  unit.effects = bits.list(() => {
    const instanceId = bits.uint(8);
    const type = bits.oneOf(EFFECT_TYPES);
    return { instanceId, type, name: bits.textOr(type), sourceId: bits.uint(7), endsAt: bits.number() };
  });
  return unit;
}

function readFigure(bits: Bits, before: number): number {
  if (bits.flag()) return before;
  return bits.flag() ? bits.int(23) / 1e6 : bits.number();
}

function zeros<Name extends string>(names: readonly Name[]): Record<Name, number> {
  return Object.fromEntries(names.map((name) => [name, 0])) as Record<Name, number>;
}
