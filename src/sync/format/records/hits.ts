import type { DamageCause, DamageType, Effect, WorldEvent } from '../../../combat/index.js';
import { codeEighths } from '../bits/quantise.js';
import type { Stream } from '../bits/stream.js';
import { CAUSES, DAMAGE_TYPES, EFFECT_TYPES } from '../names.js';
import type { Scene, SceneEffect, SceneUnit } from '../scene.js';
import { codeId, codeMember, SceneRecord } from './record.js';

/** What one unit, or the game, does to another. `unitId` is the one that it is done to. */
export abstract class Blow extends SceneRecord {
  sourceId = 0;
  abilityId = '';

  protected codeParties(stream: Stream, scene: Scene): SceneUnit {
    const unit = this.codeUnitAndTime(stream, scene);
    this.sourceId = codeId(stream, this.sourceId, scene.lastActorId);
    this.codeAbility(stream, scene);
    return unit;
  }

  protected codeAbility(stream: Stream, scene: Scene): void {
    const latest = scene.unit(this.sourceId)?.actionKind.ability?.id ?? '';
    this.abilityId = stream.flag(this.abilityId === '') ? '' : stream.textOr(this.abilityId, latest);
  }
}

/** It carries the new health, so that the number and the bar cannot part. */
export class Damaged extends Blow {
  amount = 0;
  damageType: DamageType = 'physical';
  absorbed = 0;
  health = 0;
  critical = false;
  cause: DamageCause = 'attack';
  projectileId = 0;

  code(stream: Stream, scene: Scene): void {
    const shot = stream.flag(this.projectileId !== 0)
      ? codeMember(stream, scene.projectiles, this.projectileId)
      : undefined;
    this.projectileId = scene.lastShotId = shot?.id ?? 0;
    this.sourceId = shot ? shot.sourceId : codeId(stream, this.sourceId, scene.lastActorId);
    const source = scene.unit(this.sourceId);
    const likely = scene.unit((shot ?? source)?.targetId ?? 0);
    const target = likely && stream.flag(likely.id === this.unitId) ? likely : this.codeUnit(stream, scene);
    this.unitId = target.id;
    this.codeTime(stream, scene);

    if (!stream.flag(this.cause === 'attack' && !this.critical && this.absorbed === 0)) {
      this.cause = stream.choice(this.cause, CAUSES);
      this.damageType = stream.choice(this.damageType, DAMAGE_TYPES);
      this.critical = stream.flag(this.critical);
      this.absorbed = stream.numberOr(this.absorbed, 0);
      this.codeAbility(stream, scene);
    }
    this.amount = stream.numberOr(this.amount, source?.attackDamage ?? 0);
    const left = target.healthBy(this.time) - (this.amount - this.absorbed);
    this.health = codeEighths(stream, this.health, left > 0 ? left : 0, 0);
  }

  apply(scene: Scene): void {
    const target = this.unitIn(scene);
    target.health = this.health;
    target.healthAt = this.time;
    const source = this.cause === 'attack' && !this.critical ? scene.unit(this.sourceId) : undefined;
    if (source) source.attackDamage = this.amount;
  }

  override event(): WorldEvent {
    const { time, sourceId, unitId: targetId, amount, damageType, absorbed, health } = this;
    const { critical, cause, abilityId, projectileId } = this;
    return {
      type: 'DAMAGE',
      time,
      sourceId,
      targetId,
      amount,
      damageType,
      absorbed,
      health,
      critical,
      cause,
      abilityId,
      projectileId,
    };
  }
}

export class Healed extends Blow {
  amount = 0;
  health = 0;

  code(stream: Stream, scene: Scene): void {
    const target = this.codeParties(stream, scene);
    this.amount = stream.number(this.amount);
    this.health = codeEighths(stream, this.health, target.healthBy(this.time) + this.amount, 0);
  }

  apply(scene: Scene): void {
    const target = this.unitIn(scene);
    target.health = this.health;
    target.healthAt = this.time;
  }

  override event(): WorldEvent {
    const { time, sourceId, unitId: targetId, amount, health, abilityId } = this;
    return { type: 'HEAL', time, sourceId, targetId, amount, health, abilityId };
  }
}

export class EffectApplied extends Blow {
  instanceId = 0;
  effectType: Effect['type'] = 'stun';
  name = '';
  duration = 0;
  /** 0 unless its `stacking` is a number. */
  stacks = 0;

  code(stream: Stream, scene: Scene): void {
    this.codeParties(stream, scene);
    this.instanceId = stream.uint(this.instanceId, 8);
    this.effectType = stream.choice(this.effectType, EFFECT_TYPES);
    this.name = stream.textOr(this.name, this.effectType);
    this.duration = stream.number(this.duration);
    this.stacks = stream.uint(this.stacks);
  }

  apply(scene: Scene): void {
    const unit = this.unitIn(scene);
    const { instanceId, effectType: type, name, sourceId } = this;
    unit.effects = [
      ...unit.effects,
      { instanceId, type, name, sourceId, endsAt: this.time + this.duration, ...stacksIfAny(this.stacks) },
    ];
  }

  override event(): WorldEvent {
    const { time, unitId: entityId, sourceId, instanceId, effectType, name, duration, abilityId } = this;
    return {
      type: 'EFFECT_APPLIED',
      time,
      entityId,
      sourceId,
      instanceId,
      effectType,
      name,
      duration,
      abilityId,
      ...stacksIfAny(this.stacks),
    };
  }
}

export class EffectEnded extends SceneRecord {
  instanceId = 0;
  private ended!: SceneEffect;

  code(stream: Stream, scene: Scene): void {
    const { effects } = this.codeUnitAndTime(stream, scene);
    const index = effects.findIndex(({ instanceId }) => instanceId === this.instanceId);
    this.instanceId = effects[stream.index(index, effects.length)].instanceId;
  }

  override fits(scene: Scene): boolean {
    return scene.unit(this.unitId)?.effects.some(({ instanceId }) => instanceId === this.instanceId) ?? false;
  }

  apply(scene: Scene): void {
    const unit = this.unitIn(scene);
    const index = unit.effects.findIndex(({ instanceId }) => instanceId === this.instanceId);
    this.ended = unit.effects[index];
    unit.effects = unit.effects.toSpliced(index, 1);
  }

  override event(): WorldEvent {
    const { instanceId, type: effectType, name } = this.ended;
    return { type: 'EFFECT_ENDED', time: this.time, entityId: this.unitId, instanceId, effectType, name };
  }
}

export function codeEffect(stream: Stream, effect: SceneEffect): SceneEffect {
  const instanceId = stream.uint(effect.instanceId, 8);
  const type = stream.choice(effect.type, EFFECT_TYPES);
  const name = stream.textOr(effect.name, type);
  return {
    instanceId,
    type,
    name,
    sourceId: stream.uint(effect.sourceId, 7),
    endsAt: stream.number(effect.endsAt),
    ...stacksIfAny(stream.uint(effect.stacks ?? 0)),
  };
}

export function stacksIfAny(stacks: number | undefined): { stacks?: number } {
  return stacks ? { stacks } : {};
}
