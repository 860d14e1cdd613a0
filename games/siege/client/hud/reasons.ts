// Why something happened, or did not, in words for the player.
import { RANK_LEVELS } from '../../rules/levels.js';
import type { CastSlot, FatalBlow, SeatIdentity, SeatRecord } from '../../rules/protocol.js';
import { UNITS } from '../../units/index.js';

/** Undefined if the ability in `slot`, now at `rank`, can take a point. */
export function whyNoRank(
  { level, rankPoints }: Pick<SeatRecord, 'level' | 'rankPoints'>,
  slot: CastSlot,
  rank: number,
): string | undefined {
  const needed = RANK_LEVELS[slot].at(rank);
  if (needed === undefined) return 'That ability is at its top rank';
  if (rankPoints === 0) return 'No rank point: each new level gives one';
  return level < needed ? `Its next rank needs level ${needed}` : undefined;
}

/** Follows "You were slain". */
export function describeBlow(blow: FatalBlow, seats: readonly SeatIdentity[]): string {
  const unit = UNITS.find(({ id }) => id === blow.unitType);
  if (!unit) return '';
  const seat = blow.seat === undefined ? undefined : seats[blow.seat];
  const creature = `${unit.data.kind === 'minion' ? 'an enemy' : 'the'} ${unit.name}`;
  const who = !seat ? creature : seat.driver === 'bot' ? seat.name : `${seat.name} (${unit.name})`;

  const ability = Object.values(unit.abilities ?? {}).find(({ id }) => id === blow.abilityId);
  const passive = unit.data.kind === 'champion' ? unit.data.passive : undefined;
  const weapon = blow.cause === 'attack' ? 'a basic attack' : (ability ?? passive)?.name;
  return weapon ? `by ${who}, with ${weapon}` : `by ${who}`;
}
