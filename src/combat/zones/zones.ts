import type { Vector } from '../../collision/index.js';
import { copyStrike, isMeantFor } from '../actions/blow.js';
import { strike, strikeArea } from '../actions/strikes.js';
import type { Context } from '../context.js';
import type { ZoneKind } from '../definition/payload.js';
import { amountOf, atRank } from '../definition/stats.js';
import { applyEffects, endEffects } from '../effects/effects.js';
import type { EventOf } from '../events.js';
import { placeArea } from '../space/areas.js';
import { readOrigin } from '../space/cover.js';
import { INSTANT } from '../state/agenda.js';
import { type Crossing, type Strike, type Unit, Zone } from '../state/entities.js';
import { readCentre } from './crossings.js';

export interface Placing {
  readonly position: Readonly<Vector>;
  /** A unit vector. */
  readonly aim: Readonly<Vector>;
  readonly carrier: Unit | undefined;
}

/**
 * Seconds from one entry of a unit to its next, at least. A chaser that a slowing aura holds at its very edge would
 * otherwise come and go without end.
 */
const ENTRY_GAP = 0.1;

type EndReason = EventOf<'ZONE_ENDED'>['reason'];

/** `blow` tells whose it is. Its own payload is not used. */
export function addZone(
  context: Context,
  kind: ZoneKind,
  blow: Strike,
  { position, aim, carrier }: Placing,
): number {
  const { sim } = context;
  const zone = Object.assign(new Zone(), { id: ++sim.lastZoneId, kind, carrier, aimX: aim.x, aimY: aim.y });
  zone.x = position.x;
  zone.y = position.y;
  zone.outline = Object.freeze(placeArea(kind.area, { x: 0, y: 0 }, aim));
  zone.start = sim.clock.now;
  zone.endsAt = zone.start + atRank(kind.duration, blow.rank);
  copyStrike(blow, zone.strike);
  zone.strike.payload = kind.payload;
  zone.strike.lag = 0;
  zone.strike.damage = amountOf(kind.payload.damage, blow.stats, blow.rank);
  zone.strike.heal = amountOf(kind.payload.heal, blow.stats, blow.rank);
  sim.zones.set(zone.id, zone);
  sim.agenda.set(zone.timer, zone.start + kind.delay);
  context.emit({
    type: 'ZONE_ADDED',
    ...describe(context, zone),
    position: readCentre(sim, zone, { x: 0, y: 0 }),
  });
  return zone.id;
}

/** The zone's timer has run. Those who are in it as it arms enter before it strikes. */
export function advanceZone(context: Context, zone: Zone): void {
  const { agenda, clock } = context.sim;
  if (!zone.isArmed) {
    zone.isArmed = true;
    context.crossings.edges.zonesChanged();
    context.crossings.planZone(zone);
    return agenda.set(zone.timer, clock.now);
  }
  if (nextStrikeOf(zone) <= clock.now + INSTANT) strikeWith(context, zone, undefined);
  const strikeAt = nextStrikeOf(zone);
  if (zone.endsAt <= clock.now + INSTANT) endZone(context, zone, 'expired');
  else agenda.set(zone.timer, Math.min(strikeAt, zone.endsAt));
}

export function cross(context: Context, { zone, unit }: Crossing): void {
  const { sim, crossings } = context;
  if (!zone.isArmed || (zone.barred.get(unit.id) ?? 0) > sim.clock.now + INSTANT) return;
  const wasBarred = zone.barred.delete(unit.id);
  if (!unit.alive) return;
  const member = zone.members.get(unit.id);
  const belongs = crossings.belongs(zone, unit);
  if (belongs && !member) enter(context, zone, unit);
  else if (!belongs && member) {
    leave(context, zone, unit);
    const wait = member.since + ENTRY_GAP - sim.clock.now;
    if (wait > 0) {
      zone.barred.set(unit.id, sim.clock.now + wait);
      crossings.schedule(zone, unit, wait);
    }
  } else if (!wasBarred) return;
  if (zone.isArmed) crossings.planPair(zone, unit);
}

export function endZone(context: Context, zone: Zone, reason: EndReason): void {
  const { sim } = context;
  zone.isArmed = false;
  context.crossings.edges.zonesChanged();
  for (const { unit } of [...zone.members.values()].sort((a, b) => a.unit.id - b.unit.id))
    leave(context, zone, unit);
  sim.zones.delete(zone.id);
  sim.agenda.clear(zone.timer);
  context.emit({ type: 'ZONE_ENDED', ...describe(context, zone), reason });
}

/** For a unit that dies or is removed. The zones that it carries end with it. */
export function leaveAllZones(context: Context, unit: Unit): void {
  for (const zone of context.sim.zones.values()) {
    if (zone.carrier === unit) endZone(context, zone, 'removed');
    else if (zone.members.has(unit.id)) leave(context, zone, unit);
  }
}

function enter(context: Context, zone: Zone, unit: Unit): void {
  const { kind, strike: blow } = zone;
  zone.members.set(unit.id, { unit, since: context.sim.clock.now });
  context.emit({ type: 'ZONE_ENTERED', ...describe(context, zone), entityId: unit.id });
  if (kind.once) {
    strikeWith(context, zone, unit);
    return endZone(context, zone, 'sprung');
  }
  if (kind.whileInside.length === 0) return;
  const from = readCentre(context.sim, zone, { x: 0, y: 0 });
  const source = {
    sourceId: blow.sourceId,
    team: blow.team,
    abilityId: blow.payload.abilityId,
    rank: blow.rank,
    from,
    zoneId: zone.id,
  };
  for (const group of kind.whileInside)
    if (isMeantFor(blow, unit, group.harmful)) applyEffects(context, unit, group, source);
}

function leave(context: Context, zone: Zone, unit: Unit): void {
  zone.members.delete(unit.id);
  context.emit({ type: 'ZONE_LEFT', ...describe(context, zone), entityId: unit.id });
  if (zone.kind.whileInside.length > 0) endEffects(context, unit, ({ zoneId }) => zoneId === zone.id);
}

/** Whoever has `sprung` a trap is struck first, though it is only just touching. */
function strikeWith(context: Context, zone: Zone, sprung: Unit | undefined): void {
  const { kind, carrier, strike: blow } = zone;
  const position = readCentre(context.sim, zone, { x: 0, y: 0 });
  const direction = { x: zone.aimX, y: zone.aimY };
  const area = placeArea(kind.area, position, direction);
  const from = context.scratch.origin.set(
    carrier ? readOrigin(context, carrier, { x: 0, y: 0 }) : position,
    carrier?.id === blow.sourceId,
  );
  zone.strikes++;
  context.emit({ type: 'ZONE_STRUCK', ...describe(context, zone), area: kind.area, position, direction });
  if (sprung) strike(context, blow, sprung, from);
  strikeArea(context, blow, area, from, sprung ? [sprung.id] : []);
}

function nextStrikeOf({ kind, start, strikes }: Zone): number {
  if (!kind.strikes || kind.once) return Infinity;
  return start + kind.delay + (strikes > 0 ? strikes * kind.interval : 0);
}

function describe(
  { sim }: Context,
  { id, kind, strike: blow }: Zone,
): Omit<EventOf<'ZONE_LEFT'>, 'type' | 'entityId'> {
  return {
    time: sim.clock.now,
    zoneId: id,
    zoneType: kind.type,
    sourceId: blow.sourceId,
    abilityId: blow.payload.abilityId,
  };
}
