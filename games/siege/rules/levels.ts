import type { CastSlot } from './protocol.js';

export const MAX_LEVEL = 12;

/** The level needed for each rank. Every ability starts at rank 1, and each new level earns one more. */
export const RANK_LEVELS: Record<CastSlot, readonly number[]> = {
  Q: [1, 2, 4, 7],
  W: [1, 2, 4, 7],
  E: [1, 2, 4, 7],
  R: [1, 6, 11],
  T: [1],
};

/** The experience that takes a champion from `level` to the next. */
export function experienceToLevelUp(level: number): number {
  return 140 + 80 * level;
}

export function respawnSeconds(level: number): number {
  return 4 + 2.5 * level;
}

/** Whether the ability in `slot`, now at `rank`, may take a point. */
export function canRankUp(
  seat: { level: number; rankPoints: number },
  slot: CastSlot,
  rank: number,
): boolean {
  return seat.rankPoints > 0 && seat.level >= (RANK_LEVELS[slot][rank] ?? Infinity);
}
