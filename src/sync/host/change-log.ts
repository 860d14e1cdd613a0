import type { Vector } from '../../collision/index.js';
import {
  type Audience,
  type EventOf,
  hasStacks,
  type Inside,
  nameOf,
  type Observer,
  Point,
  type Projectile,
  type Unit,
  type WorldEvent,
  type Zone,
} from '../../combat/index.js';
import { isNearHeading, toEighths, toHealth, toMillionths } from '../format/bits/quantise.js';
import { SceneMap, withId } from '../format/map.js';
import { Fired, Paced, Stopped } from '../format/records/actions.js';
import { EffectApplied, EffectEnded, Healed } from '../format/records/hits.js';
import { GameEventSent, JsonEvent, Refused } from '../format/records/messages.js';
import { ObstacleAdded, ObstacleRemoved } from '../format/records/obstacles.js';
import { Landed, Launched, Ranged, Turned } from '../format/records/projectiles.js';
import type { SceneRecord } from '../format/records/record.js';
import { Sighted } from '../format/records/sight.js';
import { Announced, Died, Placed, Removed, Spawned, Status } from '../format/records/units.js';
import { OrderEnded, Routed } from '../format/records/walks.js';
import { ZoneCrossed, ZoneEnded, ZoneStruck } from '../format/records/zones.js';
import { type Movement, Scene } from '../format/scene.js';
import { additionOf, aimed, at, damageOf, headingOf, startOf } from './figures.js';
import { SightLog } from './sight-log.js';

/** Follows a world from inside, and writes down each change as a record. */
export class ChangeLog implements Observer {
  readonly replaced: () => void;
  /** Undefined without fog. */
  readonly sight: SightLog | undefined;
  /** Since the last `take`. */
  private records: SceneRecord[] = [];
  private readonly world: Inside;
  /** When each straight shot in flight was at its origin, from which its range counts. */
  private readonly launchTimes = new Map<number, number>();
  private readonly position = new Point();

  constructor(world: Inside, replaced: () => void) {
    this.world = world;
    this.replaced = replaced;
    this.sight = world.fog ? new SightLog(world, (record) => this.note(record, 0)) : undefined;
  }

  get length(): number {
    return this.records.length;
  }

  /** The first refusal of an order to that unit, among the records from `start` on. */
  findRefusal(start: number, unitId: number): Refused | undefined {
    return this.records
      .slice(start)
      .find((record): record is Refused => record instanceof Refused && record.entityId === unitId);
  }

  drop(record: SceneRecord): void {
    this.records.splice(this.records.lastIndexOf(record), 1);
  }

  /** The world as it stands. Events that it has yet to return are noted, so that they are shown too. */
  describeWorld(): Scene {
    const { world } = this;
    const obstacles = Object.freeze(world.map.list().map(({ id, obstacle }) => withId(id, obstacle)));
    const map = new SceneMap({ bounds: world.map.bounds, obstacles });
    const scene = new Scene(world.kinds, world.clock.tickRate, map);
    scene.fog = world.fog;
    for (const unit of world.units.values()) this.describeUnit(unit);
    for (const shot of world.shots) this.launched(shot, false);
    for (const zone of world.zones.values()) this.zoneAdded(zone, zone);
    for (const record of this.take()) record.apply(scene);
    scene.tick = world.clock.tick;
    scene.lastProjectileId = world.lastProjectileId;

    for (const event of world.pendingEvents) {
      const unit = event.type === 'UNIT_SPAWNED' ? scene.unit(event.entityId) : undefined;
      const { x, y } = (event as EventOf<'UNIT_SPAWNED'>).position ?? {};
      if (unit?.x === toEighths(x) && unit.y === toEighths(y)) this.note(new Announced(), unit.id);
      else if (event.type !== 'SIGNAL') this.note(new JsonEvent(), 0).json = JSON.stringify(event);
    }
    return scene;
  }

  take(): SceneRecord[] {
    const { records } = this;
    this.records = [];
    return records;
  }

  /** Where the world's units differ from the scene's, once that has all the records. */
  findMovements(scene: Scene): Movement[] {
    const movements: Movement[] = [];
    let index = 0;
    for (const unit of this.world.units.values()) {
      const known = scene.units[index++];
      const position = this.positionOf(unit);
      const x = toEighths(position.x);
      const y = toEighths(position.y);
      const { id, walking } = unit;
      const stands = x === known.x && y === known.y && !walking && !known.walking;
      if (stands && !unit.steering) continue;
      const heading = headingOf(unit);
      if (stands && isNearHeading(heading, known.heading)) continue;
      movements.push({
        id,
        x,
        y,
        walking,
        heading: isNearHeading(heading, known.heading) ? known.heading : heading,
      });
    }
    return movements;
  }

  /** Every unit's, as it stands. Those that have not changed are no news, and so are not sent. */
  noteRoutes(): void {
    for (const unit of this.world.units.values())
      this.note(new Routed(), unit.id).route = this.world
        .routeOf(unit)
        .map((corner) => at(corner, { x: 0, y: 0 }));
  }

  /** Adds `record`, at this moment unless `time` is given. */
  note<Kind extends SceneRecord>(record: Kind, unitId: number, time = this.world.clock.now): Kind {
    record.time = toMillionths(time);
    record.unitId = unitId;
    this.records.push(record);
    return record;
  }

  event(event: WorldEvent): void {
    const { world } = this;
    switch (event.type) {
      case 'BASIC_ATTACK':
      case 'ABILITY_CAST':
        return this.started(world.units.get(event.entityId)!);
      case 'DAMAGE':
        this.note(damageOf(event), event.targetId);
        return;
      case 'PROJECTILE_SPAWNED':
        return this.launched(world.newestShot, true);
      case 'PROJECTILE_ENDED': {
        // Or a team would learn what it has hit, just out of sight.
        if (this.sight?.isSeen(event.projectileId))
          this.sight.lookAtShot(world.shot(event.projectileId), false);
        this.sight?.forget('shot', event.projectileId);
        const record = at(event.position, this.note(new Landed(), 0));
        record.projectileId = event.projectileId;
        record.reason = event.reason;
        this.launchTimes.delete(event.projectileId);
        return;
      }
      case 'ACTION_CANCELLED':
        this.note(new Stopped(), event.entityId).reason = event.reason;
        return;
      case 'HEAL': {
        const { sourceId, abilityId, amount, health } = event;
        Object.assign(this.note(new Healed(), event.targetId), {
          sourceId,
          abilityId,
          amount,
          health: toHealth(health),
        });
        return;
      }
      case 'EFFECT_APPLIED': {
        const { sourceId, abilityId, instanceId, effectType, name, duration, stacks = 0 } = event;
        const fields = { sourceId, abilityId, instanceId, effectType, name, duration, stacks };
        Object.assign(this.note(new EffectApplied(), event.entityId), fields);
        return;
      }
      case 'EFFECT_ENDED':
        this.note(new EffectEnded(), event.entityId).instanceId = event.instanceId;
        return;
      case 'DEATH':
        this.note(new Died(), event.entityId).killerId = event.killerId;
        return;
      case 'UNIT_SPAWNED':
        return this.spawned(world.units.get(event.entityId)!);
      case 'UNIT_REVIVED':
        at(event.position, this.note(new Placed(), event.entityId)).revives = true;
        return;
      case 'UNIT_REMOVED':
        this.note(new Removed(), event.entityId);
        return;
      case 'ORDER_REFUSED':
        Object.assign(this.note(new Refused(), 0), { entityId: event.entityId, reason: event.reason });
        return;
      case 'ORDER_ENDED':
        this.note(new OrderEnded(), event.entityId).reason = event.reason;
        return;
      case 'OBSTACLE_ADDED':
        this.note(new ObstacleAdded(), 0).obstacle = withId(
          event.obstacleId,
          world.map.get(event.obstacleId)!,
        );
        return;
      case 'OBSTACLE_REMOVED':
        this.note(new ObstacleRemoved(), 0).obstacleId = event.obstacleId;
        return;
      case 'ZONE_ADDED':
        return this.zoneAdded(world.zones.get(event.zoneId)!, event.position);
      case 'ZONE_STRUCK':
        at(event.position, this.note(new ZoneStruck(), 0)).zoneId = event.zoneId;
        return;
      case 'ZONE_ENTERED':
      case 'ZONE_LEFT':
        Object.assign(this.note(new ZoneCrossed(), event.entityId), {
          zoneId: event.zoneId,
          enters: event.type === 'ZONE_ENTERED',
        });
        return;
      case 'ZONE_ENDED':
        this.sight?.forget('zone', event.zoneId);
        Object.assign(this.note(new ZoneEnded(), 0), { zoneId: event.zoneId, reason: event.reason });
        return;
      case 'PROJECTILE_TURNED':
      case 'SIGNAL':
        return;
      default:
        this.note(new JsonEvent(), 0).json = JSON.stringify(event);
    }
  }

  keyframe(unit: Unit): void {
    this.note(new Fired(), unit.id);
  }

  backswingCut(unit: Unit): void {
    this.note(new Stopped(), unit.id);
  }

  paced(unit: Unit): void {
    const { action } = unit;
    const isActing = action.busy || action.end > this.world.clock.now;
    const record = this.note(new Paced(), unit.id, isActing ? action.since : undefined);
    at({ x: action.pointX, y: action.pointY }, aimed(unit, record));
    record.isActing = isActing;
    record.attackReadyAt = toMillionths(unit.attackReadyAt);
    record.offset = toMillionths(action.offset + 5e-7);
    record.paused = action.pause !== undefined;
  }

  teleported(unit: Unit): void {
    at(this.positionOf(unit), this.note(new Placed(), unit.id));
  }

  turned(shot: Projectile): void {
    this.sight?.lookAtShot(shot, false);
    this.noteLeg(new Turned(), shot, 0);
  }

  gameEvent(json: string, { position, team }: Audience): void {
    const seers = position && this.sight ? this.world.teamsSeeing(position) : undefined;
    const teams = team === undefined ? seers : seers && !seers.includes(team) ? [] : [team];
    Object.assign(this.note(new GameEventSent(), 0), {
      json,
      isPrivate: teams !== undefined,
      teams: teams ?? [],
    });
  }

  sighted(unit: Unit, team: number, isSeen: boolean): void {
    const record = Object.assign(this.note(new Sighted(), 0), { id: unit.id, team, isSeen });
    if (isSeen)
      Object.assign(at(this.positionOf(unit), record), { heading: headingOf(unit), walking: unit.walking });
    if (this.world.zones.size === 0) return;
    for (const zone of this.world.zones.values()) if (zone.carrier === unit) this.sight!.lookAtZone(zone);
  }

  wallMoved(shot: Projectile): void {
    Object.assign(this.note(new Ranged(), 0), { projectileId: shot.id, range: this.rangeOf(shot) });
  }

  status(unit: Unit): void {
    const record = this.note(new Status(), unit.id);
    const { health, mana, shield, abilities } = this.world.vitalsOf(unit);
    record.level = unit.level;
    record.health = toHealth(health);
    record.mana = toEighths(mana);
    record.shield = toHealth(shield);
    record.stats = unit.stats;
    record.abilities = abilities;
  }

  private positionOf(unit: Unit): Point {
    return this.world.readPosition(unit, this.position);
  }

  private describeUnit(unit: Unit): void {
    const { id, action } = unit;
    this.spawned(unit);
    for (const team of unit.sighting?.teams ?? []) this.sighted(unit, team, true);
    for (const active of unit.effects) {
      Object.assign(this.note(new EffectApplied(), id, active.start), {
        sourceId: active.sourceId,
        instanceId: active.id,
        effectType: active.effect.type,
        name: nameOf(active),
        duration: active.endsAt - active.start,
        stacks: hasStacks(active) ? active.stacks : 0,
      });
    }
    if (action.busy || action.end > this.world.clock.now) {
      this.started(unit);
      for (let count = 0; count < action.fired; count++) this.keyframe(unit);
      if (action.pause || action.since !== action.start) this.paced(unit);
    }
    if (!unit.alive) this.note(new Died(), id, unit.diedAt);
  }

  private spawned(unit: Unit): void {
    const record = at(this.positionOf(unit), this.note(new Spawned(), unit.id));
    record.kind = unit.kind.index;
    record.team = unit.team;
    record.ownerId = unit.ownerId;
    record.heading = headingOf(unit);
    this.status(unit);
  }

  private started(unit: Unit): void {
    this.note(startOf(unit), unit.id, unit.action.start);
  }

  private launched(shot: Projectile, isReleased: boolean): void {
    const record = this.noteLeg(new Launched(), shot, shot.strike.sourceId);
    record.type = shot.type;
    record.speed = shot.speed;
    record.radius = shot.radius;
    record.isRewound = shot.strike.lag > 0;
    this.sight?.lookAtShot(shot, isReleased);
  }

  private noteLeg<Kind extends Launched | Turned>(record: Kind, shot: Projectile, unitId: number): Kind {
    this.note(record, unitId, shot.legStart);
    at(shot, record);
    record.projectileId = shot.id;
    record.targetId = shot.target?.id ?? 0;
    record.directionX = shot.directionX;
    record.directionY = shot.directionY;
    if (shot.target) return record;
    this.launchTimes.set(shot.id, shot.legStart);
    record.range = this.rangeOf(shot);
    return record;
  }

  private zoneAdded(zone: Zone, position: Vector): void {
    this.note(additionOf(zone, position), 0, zone.start);
    this.sight?.lookAtZone(zone);
  }

  private rangeOf(shot: Projectile): number {
    return toEighths((shot.expiresAt - this.launchTimes.get(shot.id)!) * shot.speed);
  }
}
