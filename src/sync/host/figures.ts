import type { Vector } from '../../collision/index.js';
import type { EventOf, Unit, Zone } from '../../combat/index.js';
import { toEighths, toHeading, toHealth, toMillionths } from '../format/bits/quantise.js';
import { AttackStarted, CastStarted, type Paced, type Started } from '../format/records/actions.js';
import { Damaged } from '../format/records/hits.js';
import { ZoneAdded } from '../format/records/zones.js';

// Fills records in with the world's figures, rounded as the wire carries them.

export function startOf(unit: Unit): Started {
  const { action } = unit;
  const record = aimed(unit, action.kind.ability ? new CastStarted() : new AttackStarted());
  record.actionKind = action.kind.index;
  record.targetId = unit.target?.id ?? 0;
  if (record instanceof AttackStarted) record.period = unit.chainPeriod;
  else at({ x: action.pointX, y: action.pointY }, record);
  return record;
}

export function damageOf(event: EventOf<'DAMAGE'>): Damaged {
  const record = new Damaged();
  record.sourceId = event.sourceId;
  record.abilityId = event.abilityId;
  record.amount = event.amount;
  record.damageType = event.damageType;
  record.absorbed = event.absorbed;
  record.health = toHealth(event.health);
  record.critical = event.critical;
  record.cause = event.cause;
  record.projectileId = event.projectileId;
  return record;
}

export function additionOf(
  { id, kind, strike, carrier, start, endsAt, aimX, aimY }: Zone,
  position: Vector,
): ZoneAdded {
  const record = new ZoneAdded();
  Object.assign(at(position, record.zone), {
    id,
    type: kind.type,
    sourceId: strike.sourceId,
    abilityId: strike.payload.abilityId,
    team: Number.isNaN(strike.team) ? Infinity : strike.team,
    area: JSON.stringify(kind.area),
    aimX: toMillionths(aimX),
    aimY: toMillionths(aimY),
    followId: carrier?.id ?? 0,
    start: toMillionths(start),
    delay: kind.delay,
    duration: toMillionths(endsAt - start),
  });
  return record;
}

export function at<Kind extends Vector>({ x, y }: Vector, record: Kind): Kind {
  record.x = toEighths(x);
  record.y = toEighths(y);
  return record;
}

export function aimed<Kind extends Started | Paced>(unit: Unit, record: Kind): Kind {
  const { speed, kind } = unit.action;
  record.heading = headingOf(unit);
  record.speed = speed;
  record.aimX = kind.strikesArea ? toMillionths(unit.facingX) : 0;
  record.aimY = kind.strikesArea ? toMillionths(unit.facingY) : 0;
  return record;
}

export function headingOf(unit: Unit): number {
  return toHeading(unit.facingX, unit.facingY, unit.mirrored);
}
