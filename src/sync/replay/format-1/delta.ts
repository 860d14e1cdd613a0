import { WireError } from '../../format/bits/stream.js';
import type { Fields, StoredDelta, StoredRecord } from '../stored.js';
import type { Bits } from './bits.js';
import { home } from './homing.js';
import type { Action, Kind } from './kinds.js';
import {
  EFFECT_TYPES,
  healthBy,
  manaBy,
  newShot,
  newUnit,
  readAbilities,
  readStats,
  type Scene,
  type Unit,
} from './scene.js';

/** By tag. The blank ends a delta's records. */
const KINDS = [
  'keyframe',
  'attack',
  'damage',
  'launch',
  'landing',
  '',
  'stop',
  'status',
  'death',
  'removal',
  'spawn',
  'cast',
  'effect',
  'effectEnd',
  'heal',
  'placing',
  'state',
  'gameEvent',
  'event',
  'announcement',
] as const;
const CANCEL_REASONS = ['order', 'disabled', 'death', 'target-lost'];
const CAUSES = ['attack', 'ability', 'effect', 'game'];
const DAMAGE_TYPES = ['physical', 'magic', 'true'];

export function readTickCount(bits: Bits): number {
  return 1 + bits.uint(1);
}

/** Reads one delta, and brings the scene up to it. There is a method for each kind of record. */
export class DeltaReader {
  private readonly bits: Bits;
  private readonly scene: Scene;
  private readonly kinds: readonly Kind[];
  private readonly tickRate: number;
  /** The time of the latest record, and the unit and shot that records last named. */
  private cursor: number;
  private lastActorId = 0;
  private lastShotId = 0;

  constructor(bits: Bits, scene: Scene, kinds: readonly Kind[], tickRate: number) {
    this.bits = bits;
    this.scene = scene;
    this.kinds = kinds;
    this.tickRate = tickRate;
    this.cursor = Math.round((scene.tick / tickRate) * 1e6) / 1e6;
  }

  read(): StoredDelta {
    const { bits, scene } = this;
    scene.tick += readTickCount(bits);
    const records: StoredRecord[] = [];
    for (;;) {
      const common = bits.take(2);
      const tag = common < 3 ? common : 3 + bits.uint(1);
      const kind = KINDS.at(tag);
      if (kind === undefined) throw new WireError(`it holds a record of unknown type ${tag}`);
      if (kind === '') return { records, movements: this.movements() };
      records.push({ kind, fields: { ...this[kind](), time: this.cursor } });
    }
  }

  keyframe(): Fields {
    const unit = this.bits.oneOf(this.scene.units);
    const offset = this.actionOf(unit).keyTimes.at(unit.fired++);
    if (offset === undefined) throw new WireError('an action has one keyframe too many');
    this.time(unit.actionStart + offset / unit.speed);
    this.lastActorId = unit.id;
    return { unitId: unit.id };
  }

  attack(): Fields {
    const { bits } = this;
    const unit = bits.oneOf(this.scene.units);
    this.time(unit.attackReadyAt);
    const started = this.start(unit, 0, bits.idOr(unit.targetId));
    if (!bits.flag()) [unit.attackSpeed, unit.attackPeriod] = [bits.number(), bits.number()];
    unit.speed = unit.attackSpeed;
    unit.attackReadyAt = this.cursor + unit.attackPeriod;
    return { ...started, speed: unit.speed, period: unit.attackPeriod };
  }

  cast(): Fields {
    const { bits } = this;
    const unit = this.unitAndTime();
    const actionKind = 1 + bits.index(this.kinds[unit.kind].slots.length);
    return { ...this.start(unit, actionKind, bits.idOr(0)), ...this.placeNear(unit, 10) };
  }

  stop(): Fields {
    const unit = this.unitAndTime();
    if (unit.actionKind === 0 && unit.fired === 0) unit.attackReadyAt = this.cursor;
    return { unitId: unit.id, reason: this.bits.flag() ? this.bits.oneOf(CANCEL_REASONS) : undefined };
  }

  damage(): Fields {
    const { bits, scene } = this;
    const shot = bits.flag() ? bits.oneOf(scene.projectiles) : undefined;
    const projectileId = (this.lastShotId = shot?.id ?? 0);
    const sourceId = shot ? shot.sourceId : bits.idOr(this.lastActorId);
    const source = this.unit(sourceId);
    const likely = this.unit((shot ?? source)?.targetId ?? 0);
    const target = likely && bits.flag() ? likely : bits.oneOf(scene.units);
    const time = this.time();
    const sort = bits.flag()
      ? { cause: 'attack', damageType: 'physical', critical: false, absorbed: 0, abilityId: '' }
      : {
          cause: bits.oneOf(CAUSES),
          damageType: bits.oneOf(DAMAGE_TYPES),
          critical: bits.flag(),
          absorbed: bits.numberOr(0),
          abilityId: this.abilityOf(sourceId),
        };
    const amount = bits.numberOr(source?.attackDamage ?? 0);
    const left = healthBy(target, time) - (amount - sort.absorbed);
    target.health = bits.eighthsNear(left > 0 ? left : 0, 0);
    target.healthAt = time;
    if (source && sort.cause === 'attack' && !sort.critical) source.attackDamage = amount;
    return { unitId: target.id, sourceId, projectileId, ...sort, amount, health: target.health };
  }

  heal(): Fields {
    const unit = this.unitAndTime();
    const source = this.source();
    const amount = this.bits.number();
    unit.health = this.bits.eighthsNear(healthBy(unit, this.cursor) + amount, 0);
    unit.healthAt = this.cursor;
    return { unitId: unit.id, ...source, amount, health: unit.health };
  }

  effect(): Fields {
    const { bits } = this;
    const unit = this.unitAndTime();
    const source = this.source();
    const instanceId = bits.uint(8);
    const effectType = bits.oneOf(EFFECT_TYPES);
    unit.effects = [...unit.effects, { instanceId }];
    return {
      unitId: unit.id,
      ...source,
      instanceId,
      effectType,
      name: bits.textOr(effectType),
      duration: bits.number(),
    };
  }

  effectEnd(): Fields {
    const unit = this.unitAndTime();
    const { instanceId } = this.bits.oneOf(unit.effects);
    unit.effects = unit.effects.filter((effect) => effect.instanceId !== instanceId);
    return { unitId: unit.id, instanceId };
  }

  launch(): Fields {
    const { bits, scene } = this;
    const source = this.unit(this.lastActorId);
    const { projectile, launchPoint } = source ? this.actionOf(source) : ({} as Partial<Action>);
    if (!source || !projectile || !launchPoint) throw new WireError('a projectile comes from nowhere');
    const { id: unitId, targetId, heading } = source;
    const shot = newShot(++scene.lastProjectileId, bits.textOr(projectile.type));
    const from = {
      x: source.x + (heading >= 256 ? -launchPoint.x : launchPoint.x),
      y: source.y + launchPoint.y,
    };
    Object.assign(shot, this.placeNear(from, 0), {
      sourceId: unitId,
      targetId,
      at: this.cursor,
      speed: projectile.speed,
      radius: projectile.radius,
    });
    if (targetId === 0)
      [shot.directionX, shot.directionY, shot.range] = [bits.number(), bits.number(), bits.number()];
    const fields = { ...shot, unitId, projectileId: shot.id };
    const target = this.unit(targetId);
    if (target) home(shot, target, this.kinds[target.kind], this.cursor);
    scene.projectiles.push(shot);
    return fields;
  }

  landing(): Fields {
    const { bits, scene } = this;
    const last = scene.projectiles.find(({ id }) => id === this.lastShotId);
    const shot = last && bits.flag() ? last : bits.oneOf(scene.projectiles);
    const flown = shot.speed * (this.time() - shot.at);
    const reason = bits.flag() ? 'hit' : bits.oneOf(['target-lost', 'range']);
    const expected = { x: shot.x + shot.directionX * flown, y: shot.y + shot.directionY * flown };
    scene.projectiles.splice(scene.projectiles.indexOf(shot), 1);
    return { projectileId: shot.id, reason, ...this.placeNear(expected, 1) };
  }

  status(): Fields {
    const { bits } = this;
    const unit = this.unitAndTime();
    const time = this.cursor;
    const status = {
      level: bits.numberOr(unit.level),
      health: bits.eighthsNear(healthBy(unit, time), 0),
      mana: bits.eighthsNear(manaBy(unit, time), 0),
      shield: bits.eighthsNear(unit.shield, 0),
      stats: readStats(bits, unit.stats),
      abilities: readAbilities(bits, unit.abilities),
    };
    Object.assign(unit, status, { healthAt: time, manaAt: time });
    return { unitId: unit.id, ...status };
  }

  spawn(): Fields {
    const { bits, scene, kinds } = this;
    const last = scene.units.at(-1);
    const time = this.time();
    const unitId = (last?.id ?? 0) + 1 + bits.uint();
    const unit = newUnit(kinds, bits.index(kinds.length), unitId);
    const birth = {
      team: bits.numberOr(last?.team ?? 0),
      ...this.placeNear(last ?? { x: 0, y: 0 }, 10),
      heading: bits.headingOr(0),
    };
    const { health, mana } = unit.stats;
    scene.units.push(Object.assign(unit, birth, { health, mana, healthAt: time, manaAt: time }));
    return { unitId, kind: unit.kind, ...birth };
  }

  announcement(): Fields {
    return { unitId: this.unitAndTime().id };
  }

  placing(): Fields {
    const unit = this.unitAndTime();
    const place = this.placeNear(unit, 10);
    const revives = this.bits.flag();
    Object.assign(unit, place, { stepX: 0, stepY: 0, alive: unit.alive || revives });
    return { unitId: unit.id, ...place, revives };
  }

  death(): Fields {
    const unit = this.unitAndTime();
    Object.assign(unit, { mana: manaBy(unit, this.cursor), health: 0, alive: false });
    return { unitId: unit.id, killerId: this.bits.idOr(this.lastActorId) };
  }

  removal(): Fields {
    const unit = this.unitAndTime();
    this.scene.units.splice(this.scene.units.indexOf(unit), 1);
    return { unitId: unit.id };
  }

  state(): Fields {
    this.time();
    return { key: this.bits.text(), json: this.bits.flag() ? this.bits.text() : undefined };
  }

  event(): Fields {
    this.time();
    return { json: this.bits.text() };
  }

  gameEvent(): Fields {
    return this.event();
  }

  private movements(): Fields[] {
    const { bits, scene } = this;
    const moved = new Set<Unit>();
    let next = 0;
    const movements = bits.list(() => {
      next += bits.uint();
      const unit = scene.units.at(next++);
      if (!unit) throw new WireError('it moves a unit that is not there');
      const { x, y } = this.placeNear({ x: unit.x + unit.stepX, y: unit.y + unit.stepY }, 1);
      if (!bits.flag()) [unit.heading, unit.walking] = [bits.headingOr(unit.heading), bits.flag()];
      moved.add(Object.assign(unit, { stepX: x - unit.x, stepY: y - unit.y, x, y }));
      return { id: unit.id, x, y, heading: unit.heading, walking: unit.walking };
    });
    for (const unit of scene.units) if (!moved.has(unit)) unit.stepX = unit.stepY = 0;
    for (const shot of scene.projectiles) {
      const target = this.unit(shot.targetId);
      if (target) home(shot, target, this.kinds[target.kind], scene.tick / this.tickRate);
    }
    return movements;
  }

  private start(unit: Unit, actionKind: number, targetId: number): Fields {
    const heading = this.bits.headingOr(unit.heading);
    Object.assign(unit, { actionKind, targetId, heading, actionStart: this.cursor, speed: 1, fired: 0 });
    return { unitId: unit.id, actionKind, targetId, heading };
  }

  private time(expected?: number): number {
    const { bits } = this;
    const micros =
      expected !== undefined && bits.flag()
        ? Math.round(expected * 1e6) + bits.int()
        : Math.round(this.cursor * 1e6) + (bits.flag() ? 0 : 1 + bits.uint(12));
    return (this.cursor = micros / 1e6);
  }

  private unitAndTime(): Unit {
    const unit = this.bits.oneOf(this.scene.units);
    this.time();
    return unit;
  }

  private placeNear({ x, y }: { x: number; y: number }, width: number): { x: number; y: number } {
    return { x: this.bits.eighthsNear(x, width), y: this.bits.eighthsNear(y, width) };
  }

  private source(): Fields {
    const sourceId = this.bits.idOr(this.lastActorId);
    return { sourceId, abilityId: this.abilityOf(sourceId) };
  }

  private abilityOf(sourceId: number): string {
    const source = this.unit(sourceId);
    return this.bits.flag() ? '' : this.bits.textOr(source ? this.actionOf(source).abilityId : '');
  }

  private actionOf(unit: Unit): Action {
    return this.kinds[unit.kind].actions[unit.actionKind];
  }

  private unit(id: number): Unit | undefined {
    const { units } = this.scene;
    let low = 0;
    for (let high = units.length; low < high;) {
      const middle = (low + high) >> 1;
      if (units[middle].id < id) low = middle + 1;
      else high = middle;
    }
    return units[low]?.id === id ? units[low] : undefined;
  }
}
