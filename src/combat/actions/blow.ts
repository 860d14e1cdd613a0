import { affects } from '../definition/kind.js';
import type { Strike, Unit } from '../state/entities.js';

/** Whether a shot or an area that carries `blow` stops at `unit`. */
export function touches(blow: Strike, unit: Unit): boolean {
  return affects(blow.payload, blow.team, unit) && !passesThrough(blow, unit);
}

export function passesThrough(blow: Strike, unit: Unit): boolean {
  return unit.invulnerable && isHostile(blow, unit);
}

export function isHostile({ payload, team }: Strike, unit: Unit): boolean {
  return payload.harmful && unit.team !== team;
}

/** With `affects: 'all'`, allies get the help and enemies the harm. */
export function isMeantFor({ payload, team }: Strike, unit: Unit, harmful: boolean): boolean {
  return payload.affects !== 'all' || (unit.team !== team) === harmful;
}

export function copyStrike(from: Strike, to: Strike): void {
  to.payload = from.payload;
  to.sourceId = from.sourceId;
  to.team = from.team;
  to.stats = from.stats;
  to.rank = from.rank;
  to.damage = from.damage;
  to.heal = from.heal;
  to.critical = from.critical;
  to.lag = from.lag;
  to.serial = from.serial;
  to.fired = from.fired;
  to.hasHit = false;
}
