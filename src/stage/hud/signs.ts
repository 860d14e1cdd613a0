import type { ViewUnit } from '../../sync/index.js';

/** The conditions that show on a unit. A set of them is a number with one bit for each entry. */
export const SIGNS = [
  { type: 'stun', color: 0xffd84a },
  { type: 'root', color: 0x8fdc5a },
  { type: 'silence', color: 0xd08cff },
  { type: 'slow', color: 0x8fd8ff },
  { type: 'shield', color: 0xdde8ff },
  { type: 'invulnerable', color: 0xffe9a0 },
  { type: 'untargetable', color: 0xb8c0d0 },
  { type: 'block', color: 0xe0b8ff },
  { type: 'disarm', color: 0xffa24a },
  { type: 'taunt', color: 0xff6a58 },
  { type: 'fear', color: 0xb48cff },
] as const;

export const STUN = 1;
export const ROOT = 2;
export const SLOW = 8;
export const SHIELD = 16;
export const INVULNERABLE = 32;
export const UNTARGETABLE = 64;
export const BLOCK = 128;

const BITS = new Map<string, number>(SIGNS.map(({ type }, index) => [type, 1 << index]));
BITS.set('knockback', STUN);
// A shield shows while it has strength left.
BITS.delete('shield');

export function signsOf(unit: ViewUnit): number {
  if (!unit.alive) return 0;
  let signs = unit.shield > 0 ? SHIELD : 0;
  for (const { type } of unit.effects) signs |= BITS.get(type) ?? 0;
  return signs;
}

/** The most stacks that any one effect on it has, or 0. */
export function stacksOf(unit: ViewUnit): number {
  let most = 0;
  for (const { stacks = 0 } of unit.effects) most = Math.max(most, stacks);
  return unit.alive ? most : 0;
}
