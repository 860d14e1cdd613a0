import type { Vector } from '../../collision/index.js';
import {
  abilitiesOf,
  type EventOf,
  healthOf,
  manaOf,
  nameOf,
  type Observer,
  Point,
  positionOf,
  type Projectile,
  readPosition,
  shieldOf,
  type Simulation,
  type Unit,
  type WorldEvent,
} from '../../combat/index.js';
import { isNearHeading, toEighths, toHeading, toHealth, toMicroseconds } from '../format/bits/quantise.js';
import { AttackStarted, CastStarted, Fired, Stopped } from '../format/records/actions.js';
import { Damaged, EffectApplied, EffectEnded, Healed } from '../format/records/hits.js';
import { JsonEvent } from '../format/records/messages.js';
import { Landed, Launched } from '../format/records/projectiles.js';
import type { SceneRecord } from '../format/records/record.js';
import { Announced, Died, Placed, Removed, Spawned, Status } from '../format/records/units.js';
import { type Movement, Scene } from '../format/scene.js';

const position = new Point();

/** Follows a world from inside, and writes down each change as a record. */
export class ChangeLog implements Observer {
  /** Since the last `take`. */
  private records: SceneRecord[] = [];
  private readonly sim: Simulation;
  /** How many orders the world has refused. */
  refusals = 0;

  constructor(sim: Simulation) {
    this.sim = sim;
  }

  /** The world as it stands. Events that it has yet to return are noted, so that they are shown too. */
  describeWorld(): Scene {
    const { sim } = this;
    const scene = new Scene([...sim.settings.kinds.values()], sim.clock.tickRate);
    for (const unit of sim.units.values()) this.describeUnit(unit);
    for (const shot of sim.projectiles.slice(0, sim.projectileCount).sort((a, b) => a.id - b.id)) {
      this.launched(shot);
    }
    for (const record of this.take()) record.apply(scene);
    scene.tick = sim.clock.tick;
    scene.lastProjectileId = sim.lastProjectileId;

    for (const event of sim.events) {
      const unit = event.type === 'UNIT_SPAWNED' ? scene.unit(event.entityId) : undefined;
      const { x, y } = (event as EventOf<'UNIT_SPAWNED'>).position ?? {};
      if (unit?.x === toEighths(x) && unit.y === toEighths(y)) this.note(new Announced(), unit.id);
      else this.note(new JsonEvent(), 0).json = JSON.stringify(event);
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
    for (const unit of this.sim.units.values()) {
      const known = scene.units[index++];
      readPosition(this.sim, unit, position);
      const x = toEighths(position.x);
      const y = toEighths(position.y);
      const { id, walking } = unit;
      if (x === known.x && y === known.y && !walking && !known.walking) continue;
      const heading = headingOf(unit);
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

  /** Adds `record`, at this moment unless `time` is given. */
  note<Kind extends SceneRecord>(record: Kind, unitId: number, time = this.sim.clock.now): Kind {
    record.time = toMicroseconds(time);
    record.unitId = unitId;
    this.records.push(record);
    return record;
  }

  event(event: WorldEvent): void {
    const { sim } = this;
    switch (event.type) {
      case 'BASIC_ATTACK':
      case 'ABILITY_CAST':
        return this.started(sim.units.get(event.entityId)!);
      case 'DAMAGE':
        return this.damaged(event);
      case 'PROJECTILE_SPAWNED':
        return this.launched(sim.projectiles[sim.projectileCount - 1]);
      case 'PROJECTILE_ENDED': {
        const record = at(event.position, this.note(new Landed(), 0));
        record.projectileId = event.projectileId;
        record.reason = event.reason;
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
        const { sourceId, abilityId, instanceId, effectType, name, duration } = event;
        const fields = { sourceId, abilityId, instanceId, effectType, name, duration };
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
        return this.spawned(sim.units.get(event.entityId)!);
      case 'UNIT_REVIVED':
        at(event.position, this.note(new Placed(), event.entityId)).revives = true;
        return;
      case 'UNIT_REMOVED':
        this.note(new Removed(), event.entityId);
        return;
      default:
        if (event.type === 'ORDER_REFUSED') this.refusals++;
        this.note(new JsonEvent(), 0).json = JSON.stringify(event);
    }
  }

  keyframe(unit: Unit): void {
    this.note(new Fired(), unit.id);
  }

  backswingCut(unit: Unit): void {
    this.note(new Stopped(), unit.id);
  }

  teleported(unit: Unit): void {
    at(positionOf(this.sim, unit), this.note(new Placed(), unit.id));
  }

  status(unit: Unit): void {
    const record = this.note(new Status(), unit.id);
    record.level = unit.level;
    record.health = toHealth(healthOf(this.sim, unit));
    record.mana = toEighths(manaOf(this.sim, unit));
    record.shield = toHealth(shieldOf(unit));
    record.stats = unit.stats;
    record.abilities = abilitiesOf(unit);
  }

  private describeUnit(unit: Unit): void {
    const { id, action } = unit;
    this.spawned(unit);
    for (const active of unit.effects) {
      Object.assign(this.note(new EffectApplied(), id, active.start), {
        sourceId: active.sourceId,
        instanceId: active.id,
        effectType: active.effect.type,
        name: nameOf(active),
        duration: active.endsAt - active.start,
      });
    }
    if (action.busy || action.end > this.sim.clock.now) {
      this.started(unit);
      for (let count = 0; count < action.fired; count++) this.keyframe(unit);
    }
    if (!unit.alive) this.note(new Died(), id, unit.diedAt);
  }

  private spawned(unit: Unit): void {
    const record = at(positionOf(this.sim, unit), this.note(new Spawned(), unit.id));
    record.kind = unit.kind.index;
    record.team = unit.team;
    record.heading = headingOf(unit);
    this.status(unit);
  }

  private started(unit: Unit): void {
    const { action } = unit;
    const record = this.note(
      action.kind.ability ? new CastStarted() : new AttackStarted(),
      unit.id,
      action.start,
    );
    record.actionKind = action.kind.index;
    record.targetId = unit.target?.id ?? 0;
    record.heading = headingOf(unit);
    record.speed = action.speed;
    if (record instanceof AttackStarted) record.period = unit.chainPeriod;
    else at({ x: action.pointX, y: action.pointY }, record);
  }

  private damaged(event: EventOf<'DAMAGE'>): void {
    const record = this.note(new Damaged(), event.targetId);
    record.sourceId = event.sourceId;
    record.abilityId = event.abilityId;
    record.amount = event.amount;
    record.damageType = event.damageType;
    record.absorbed = event.absorbed;
    record.health = toHealth(event.health);
    record.critical = event.critical;
    record.cause = event.cause;
    record.projectileId = event.projectileId;
  }

  private launched(shot: Projectile): void {
    const record = at(shot, this.note(new Launched(), shot.strike.sourceId, shot.legStart));
    record.projectileId = shot.id;
    record.type = shot.type;
    record.targetId = shot.target?.id ?? 0;
    record.directionX = shot.directionX;
    record.directionY = shot.directionY;
    record.speed = shot.speed;
    record.radius = shot.radius;
    record.range = toEighths((shot.expiresAt - shot.legStart) * shot.speed);
  }
}

function at<Kind extends Vector>({ x, y }: Vector, record: Kind): Kind {
  record.x = toEighths(x);
  record.y = toEighths(y);
  return record;
}

function headingOf(unit: Unit): number {
  return toHeading(unit.facingX, unit.facingY, unit.mirrored);
}
