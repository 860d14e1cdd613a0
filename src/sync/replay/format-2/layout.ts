import { STAT_NAMES } from '../../../combat/index.js';
import {
  CANCEL_REASONS,
  CAUSES,
  DAMAGE_TYPES,
  EFFECT_TYPES,
  END_REASONS,
  ORDER_END_REASONS,
  REFUSAL_REASONS,
  ZONE_END_REASONS,
} from '../../format/names.js';
import { AttackStarted, CastStarted, Fired, Paced, Stopped } from '../../format/records/actions.js';
import { Damaged, EffectApplied, EffectEnded, Healed } from '../../format/records/hits.js';
import { GameEventSent, JsonEvent, Refused, StateSet } from '../../format/records/messages.js';
import { ObstacleAdded, ObstacleRemoved } from '../../format/records/obstacles.js';
import { Landed, Launched, Ranged, Turned } from '../../format/records/projectiles.js';
import type { SceneRecord } from '../../format/records/record.js';
import { Sighted } from '../../format/records/sight.js';
import { Announced, Died, Placed, Removed, Spawned, Status } from '../../format/records/units.js';
import { OrderEnded, Routed } from '../../format/records/walks.js';
import { ZoneAdded, ZoneCrossed, ZoneEnded, ZoneStruck } from '../../format/records/zones.js';
import type { Movement, SceneEffect, SceneProjectile, SceneUnit } from '../../format/scene.js';
import type { SceneZone } from '../../format/zone.js';
import type { StoredObstacle } from '../stored.js';
import type { FieldsShape, NumberShape, Shape } from './shape.js';

// What a replay stores today. Each file has a copy in its header and is read by that, so kinds, fields and names may
// be added and reordered freely: a field that a file lacks keeps the value that its class starts with. None may be
// renamed, or change its meaning.

export interface Layout {
  readonly records: Readonly<Record<string, FieldsShape>>;
  readonly movements: Shape;
  readonly scene: FieldsShape;
}

interface RecordKind {
  readonly type: new () => SceneRecord;
  readonly shape: FieldsShape;
}

function fieldsOf<Owner>(fields: { [Name in keyof Owner]?: Shape }): FieldsShape {
  return { type: 'fields', fields: fields as Record<string, Shape> };
}

function kind<Kind extends SceneRecord>(
  type: new () => Kind,
  fields: { [Name in keyof Kind]?: Shape },
): RecordKind {
  return { type, shape: fieldsOf<Kind>(fields) };
}

/** A function, so that a bundle with no replay in it drops all this. */
export function describeStorage(): { kinds: Readonly<Record<string, RecordKind>>; layout: Layout } {
  const number = (per?: number, track?: string): NumberShape => ({ type: 'number', per, track });
  const id = (track?: string): NumberShape => ({ type: 'number', track, subject: true });
  const oneOf = (names: readonly string[]): Shape => ({ type: 'name', names });
  const listOf = (of: Shape): Shape => ({ type: 'list', of });
  const flag: Shape = { type: 'flag' };
  const text: Shape = { type: 'text' };
  const whole = number();
  const figure = number(1000);
  const fine = number(1e6);
  const time = number(1e6, 'time');
  const actor = id('actor');
  const place = { x: number(8, 'x'), y: number(8, 'y') };
  const heading = number(1, 'heading');
  const health = number(8, 'health');
  const target = number(1, 'target');
  const aim = { aimX: fine, aimY: fine };
  const direction = { directionX: fine, directionY: fine };
  const status = {
    level: whole,
    health,
    mana: number(8),
    shield: number(8),
    stats: fieldsOf(Object.fromEntries(STAT_NAMES.map((name) => [name, figure]))),
    abilities: { type: 'table', of: fieldsOf({ rank: whole, readyAt: fine }) },
    customStats: { type: 'table', of: figure },
    charges: { type: 'table', of: fieldsOf({ charges: whole, nextChargeAt: fine }) },
    chains: { type: 'table', of: fieldsOf({ chained: whole }) },
  } as const;
  const blow = { sourceId: actor, abilityId: text };
  const obstacle = fieldsOf<StoredObstacle>({
    id: whole,
    x: figure,
    y: figure,
    collision: text,
    blocks: text,
  });
  const route = listOf(fieldsOf({ x: number(8), y: number(8) }));
  const zone = fieldsOf<SceneZone>({
    id: number(1, 'zone'),
    type: text,
    ...blow,
    team: whole,
    area: text,
    ...place,
    ...aim,
    followId: whole,
    start: time,
    delay: figure,
    duration: figure,
  });

  const kinds = {
    attack: kind(AttackStarted, {
      unitId: actor,
      time,
      targetId: target,
      heading,
      speed: figure,
      period: figure,
      ...aim,
    }),
    cast: kind(CastStarted, {
      unitId: actor,
      time,
      actionKind: whole,
      targetId: target,
      heading,
      ...place,
      ...aim,
    }),
    keyframe: kind(Fired, { unitId: actor, time }),
    pace: kind(Paced, {
      unitId: actor,
      time,
      attackReadyAt: fine,
      isActing: flag,
      speed: figure,
      offset: fine,
      paused: flag,
      heading,
      ...aim,
      ...place,
    }),
    stop: kind(Stopped, { unitId: actor, time, reason: oneOf(CANCEL_REASONS) }),
    launch: kind(Launched, {
      unitId: actor,
      time,
      type: text,
      targetId: target,
      ...place,
      speed: figure,
      radius: figure,
      ...direction,
      range: number(8),
      projectileId: id('shot'),
    }),
    landing: kind(Landed, { projectileId: id('shot'), time, reason: oneOf(END_REASONS), ...place }),
    damage: kind(Damaged, {
      projectileId: number(1, 'shot'),
      ...blow,
      cause: oneOf(CAUSES),
      damageType: oneOf(DAMAGE_TYPES),
      critical: flag,
      amount: figure,
      absorbed: figure,
      unitId: id('target'),
      time,
      health,
    }),
    heal: kind(Healed, { ...blow, unitId: id('target'), time, amount: figure, health }),
    effect: kind(EffectApplied, {
      ...blow,
      effectType: oneOf(EFFECT_TYPES),
      name: text,
      duration: figure,
      unitId: id('target'),
      time,
      instanceId: number(1, 'effect'),
      stacks: whole,
    }),
    effectEnd: kind(EffectEnded, { unitId: id('target'), time, instanceId: number(1, 'effect') }),
    status: kind(Status, { unitId: id('target'), time, ...status }),
    spawn: kind(Spawned, {
      unitId: id('target'),
      time,
      kind: whole,
      team: whole,
      ownerId: whole,
      ...place,
      heading,
    }),
    announcement: kind(Announced, { unitId: id(), time }),
    placing: kind(Placed, { unitId: id(), time, ...place, revives: flag }),
    death: kind(Died, { unitId: id('target'), time, killerId: number(1, 'actor') }),
    removal: kind(Removed, { unitId: id('target'), time }),
    refusal: kind(Refused, { entityId: id(), time, reason: oneOf(REFUSAL_REASONS) }),
    event: kind(JsonEvent, { time, json: text }),
    gameEvent: kind(GameEventSent, { time, json: text, isPrivate: flag, teams: listOf(whole) }),
    sighting: kind(Sighted, {
      what: oneOf(['unit', 'shot', 'zone']),
      id: id('target'),
      time,
      team: whole,
      isSeen: flag,
      ...place,
      heading,
      walking: flag,
      ...direction,
    }),
    state: kind(StateSet, { time, key: text, json: text }),
    orderEnd: kind(OrderEnded, { unitId: id(), time, reason: oneOf(ORDER_END_REASONS) }),
    route: kind(Routed, { unitId: id(), time, route }),
    obstacle: kind(ObstacleAdded, { time, obstacle }),
    obstacleRemoval: kind(ObstacleRemoved, { time, obstacleId: whole }),
    range: kind(Ranged, { projectileId: id('shot'), time, range: number(8) }),
    turn: kind(Turned, {
      projectileId: id('shot'),
      time,
      targetId: target,
      ...place,
      ...direction,
      range: number(8),
    }),
    zone: kind(ZoneAdded, { time, zone }),
    zoneStrike: kind(ZoneStruck, { zoneId: id('zone'), time, ...place }),
    crossing: kind(ZoneCrossed, { zoneId: id('zone'), unitId: target, time, enters: flag }),
    zoneEnd: kind(ZoneEnded, { zoneId: id('zone'), time, reason: oneOf(ZONE_END_REASONS) }),
  };

  const effect = fieldsOf<SceneEffect>({
    instanceId: whole,
    type: oneOf(EFFECT_TYPES),
    name: text,
    sourceId: whole,
    endsAt: fine,
    stacks: whole,
  });
  const unit = fieldsOf<SceneUnit>({
    id: whole,
    kind: id(),
    team: whole,
    ownerId: whole,
    alive: flag,
    ...status,
    healthAt: time,
    manaAt: time,
    effects: listOf(effect),
    ...place,
    heading,
    walking: flag,
    stanceAt: time,
    route,
    actionKind: whole,
    actionStart: time,
    actionEnd: number(1e6, 'time'),
    speed: figure,
    pacedAfter: fine,
    pacedOffset: fine,
    paused: flag,
    fired: whole,
    targetId: whole,
    pointX: number(8),
    pointY: number(8),
    ...aim,
  });
  const projectile = fieldsOf<SceneProjectile>({
    id: whole,
    type: text,
    sourceId: whole,
    targetId: whole,
    ...place,
    at: time,
    ...direction,
    speed: figure,
    radius: figure,
    originX: place.x,
    originY: place.y,
    range: number(8),
  });
  const layout: Layout = {
    records: Object.fromEntries(Object.entries(kinds).map(([name, { shape }]) => [name, shape])),
    movements: listOf(fieldsOf<Movement>({ id: id(), ...place, heading, walking: flag })),
    scene: fieldsOf({
      tick: whole,
      lastProjectileId: whole,
      units: listOf(unit),
      projectiles: listOf(projectile),
      zones: listOf(zone),
      fog: flag,
      watchers: { type: 'table', of: listOf(whole) },
      state: { type: 'table', of: text },
      // Since the opening map, which is in the header.
      addedObstacles: listOf(obstacle),
      removedObstacles: listOf(whole),
    }),
  };
  return { kinds, layout };
}
