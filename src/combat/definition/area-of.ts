import { atRank } from './stats.js';
import type { AbilityDefinition, Area, ClipTrigger } from './types.js';

/** As thin as an area can be and still overlap something. */
const HAIR = 1e-3;

/**
 * The area that a damage keyframe strikes, and whether it follows the unit or lies at the point cast at.
 * An ability with no area strikes what is on its point, or along its aim.
 */
export function areaOf(
  ability: AbilityDefinition | undefined,
  rank: number,
  { shape }: Extract<ClipTrigger, { type: 'damage' }>,
): { area: Area; follows: boolean } | undefined {
  if (shape) return { area: shape, follows: true };
  if (!ability) return undefined;
  const { area, targetType, range = 0, dash } = ability;
  if (area)
    return { area, follows: targetType === 'self' || targetType === 'direction' || dash !== undefined };
  if (dash) return undefined;
  if (targetType === 'point') return { area: { type: 'circle', radius: HAIR }, follows: false };
  if (targetType !== 'direction') return undefined;
  return { area: { type: 'line', length: atRank(range, rank), width: HAIR }, follows: true };
}
