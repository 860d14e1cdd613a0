import type { EventOf, WorldEvent } from '../../combat/index.js';
import type { Caption } from './floating-text.js';

const DAMAGE_COLORS = { physical: 0xffc46b, magic: 0x9fc6ff, true: 0xffffff };
const CRITICAL = 0xff6a4d;
const ABSORBED = 0xb8c0d0;
const HEAL = 0x7df08a;
const BLOCKED: Caption = { text: 'BLOCK', color: 0xe0b8ff, size: 2, pops: true };
const MISSED: Caption = { text: 'MISS', color: ABSORBED, size: 2, pops: false };

/** How a hit or a heal reads as floating text. What rounds to nothing has none. */
function numberFor(event: EventOf<'DAMAGE' | 'HEAL'>): Caption | undefined {
  const amount = Math.round(event.amount);
  if (amount <= 0) return undefined;
  if (event.type === 'HEAL') return { text: `+${amount}`, color: HEAL, size: 2, pops: false };
  if (event.absorbed >= event.amount) return { text: String(amount), color: ABSORBED, size: 2, pops: false };
  if (event.critical) return { text: `${amount}!`, color: CRITICAL, size: 3, pops: true };
  return { text: String(amount), color: DAMAGE_COLORS[event.damageType], size: 2, pops: true };
}

/** The unit over which an event floats a text, or 0. */
export function captionedBy(event: WorldEvent): number {
  if (event.type === 'ATTACK_MISSED') return event.entityId;
  return event.type === 'DAMAGE' || event.type === 'HEAL' || event.type === 'BLOCKED' ? event.targetId : 0;
}

export function captionFor(
  event: WorldEvent,
  showNumber?: (event: EventOf<'DAMAGE' | 'HEAL'>) => boolean,
): Caption | undefined {
  if (event.type === 'DAMAGE' || event.type === 'HEAL')
    return showNumber?.(event) === false ? undefined : numberFor(event);
  return event.type === 'BLOCKED' ? BLOCKED : event.type === 'ATTACK_MISSED' ? MISSED : undefined;
}
