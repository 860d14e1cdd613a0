import type { ViewUnit } from 'hitframe/sync';
import { KING } from '../rules/foes.js';
import { PARTY_SIZE, type Seat } from '../rules/protocol.js';
import type { Moment } from './moment.js';

/** By the ability's id. */
export const BLOWS: Partial<Record<string, string>> = {
  claw: "a ghoul's claw",
  shoot: "an archer's bolt",
  slam: "a brute's slam",
  sweep: "the king's sweep",
  blight: "the king's blight",
  doom: "the king's falling rocks",
};

export function describeFall({ fellTo = '' }: Seat): string {
  return BLOWS[fellTo] ? `fell to ${BLOWS[fellTo]}` : 'fell';
}

/** Why the player has no hero to move, or nothing if one is on its way. */
export function whyIdle({ view, seat, seats }: Pick<Moment, 'view' | 'seat' | 'seats'>): string {
  if (!seat) return seats.length === PARTY_SIZE ? 'All four places are taken, so you are watching' : '';
  const friends = seats.filter(({ unitId }) => view.unit(unitId)?.alive);
  const fall = `You ${describeFall(seat)}`;
  if (friends.length === 0) return fall;
  if (friends.some(({ away }) => !away)) return `${fall}. A friend can raise you`;
  return `${fall}. Waiting for ${friends[0].name} to come back`;
}

/** Such as "2 ghouls and the king, with 12% of his health". */
export function describeFoes(foes: readonly ViewUnit[]): string {
  const types = new Set(foes.map(({ type }) => type).filter((type) => type !== KING.id));
  const parts = Array.from(types, (type) => {
    const count = foes.filter((foe) => foe.type === type).length;
    return `${count} ${type}${count === 1 ? '' : 's'}`;
  });
  const king = foes.find(({ type }) => type === KING.id);
  if (king) parts.push(`the king, with ${Math.ceil((100 * king.health) / king.stats.health)}% of his health`);
  return new Intl.ListFormat('en-GB').format(parts);
}

export function clock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
