import type { ViewUnit } from '../../sync/index.js';

/** The conditions that show on a unit. A set of them is a number with one bit for each entry. */
export const SIGNS = [
  { type: 'stun', color: 0xffd84a },
  { type: 'root', color: 0x8fdc5a },
  { type: 'silence', color: 0xd08cff },
  { type: 'slow', color: 0x8fd8ff },
  { type: 'shield', color: 0xdde8ff },
] as const;

export const STUN = 1;
export const ROOT = 2;
const SILENCE = 4;
export const SLOW = 8;
export const SHIELD = 16;

export function signsOf(unit: ViewUnit): number {
  if (!unit.alive) return 0;
  let signs = unit.shield > 0 ? SHIELD : 0;
  for (const { type } of unit.effects) {
    if (type === 'stun' || type === 'knockback') signs |= STUN;
    else if (type === 'root') signs |= ROOT;
    else if (type === 'silence') signs |= SILENCE;
    else if (type === 'slow') signs |= SLOW;
  }
  return signs;
}
