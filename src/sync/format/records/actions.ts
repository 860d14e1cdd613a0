import type { CancelReason, WorldEvent } from '../../../combat/index.js';
import { codeEighths, codeHeading, codeMillionths, isHeading, isNearHeading } from '../bits/quantise.js';
import { type Stream, WireError } from '../bits/stream.js';
import { CANCEL_REASONS } from '../names.js';
import type { Scene, SceneUnit } from '../scene.js';
import { codeId, SceneRecord } from './record.js';

/** The start of an attack or a cast. The client plays the same timeline from here. */
export abstract class Started extends SceneRecord {
  /** `ActionKind.index`. */
  actionKind = 0;
  targetId = 0;
  heading = 0;
  speed = 1;
  aimX = 0;
  aimY = 0;

  override fits(scene: Scene): boolean {
    const kind = scene.unit(this.unitId)?.kind.actionKinds[this.actionKind];
    const isCast = this instanceof CastStarted;
    return (
      kind !== undefined &&
      isCast === (kind.ability !== undefined) &&
      this.speed > 0 &&
      isHeading(this.heading)
    );
  }

  apply(scene: Scene): void {
    const unit = this.unitIn(scene);
    unit.actionKind = unit.kind.actionKinds[this.actionKind];
    unit.serial++;
    unit.actionStart = this.time;
    unit.actionEnd = this.time + unit.actionKind.timeline.duration / this.speed;
    unit.speed = this.speed;
    unit.fired = unit.pacedAfter = unit.pacedOffset = 0;
    unit.paused = false;
    unit.targetId = this.targetId;
    unit.heading = this.heading;
    unit.aimX = this.aimX;
    unit.aimY = this.aimY;
  }

  /** A heading is near enough to choose a sprite by, but not to show where an area strikes. */
  protected codeAim(stream: Stream, unit: SceneUnit): void {
    if (!unit.kind.actionKinds[this.actionKind].strikesArea) return;
    const unchanged = stream.flag(this.aimX === unit.aimX && this.aimY === unit.aimY);
    this.aimX = unchanged ? unit.aimX : codeMillionths(stream, this.aimX);
    this.aimY = unchanged ? unit.aimY : codeMillionths(stream, this.aimY);
  }
}

export class AttackStarted extends Started {
  period = 1;

  code(stream: Stream, scene: Scene): void {
    const unit = this.codeUnit(stream, scene);
    this.codeTime(stream, scene, unit.attackReadyAt);
    this.targetId = codeId(stream, this.targetId, unit.targetId);
    const mayKeepHeading = !unit.kind.actionKinds[0].strikesArea && isNearHeading(this.heading, unit.heading);
    this.heading = codeHeading(stream, mayKeepHeading ? unit.heading : this.heading, unit.heading);
    this.codeAim(stream, unit);
    const unchanged = stream.flag(this.speed === unit.attackSpeed && this.period === unit.attackPeriod);
    this.speed = unchanged ? unit.attackSpeed : stream.number(this.speed);
    this.period = unchanged ? unit.attackPeriod : stream.number(this.period);
    if (!(this.speed > 0 && this.speed < Infinity))
      throw new WireError(`an attack plays at speed ${this.speed}`);
  }

  override apply(scene: Scene): void {
    super.apply(scene);
    const unit = this.unitIn(scene);
    unit.attackSpeed = this.speed;
    unit.attackPeriod = this.period;
    unit.attackReadyAt = this.time + this.period;
  }

  override event(scene: Scene): WorldEvent {
    const { timeline, keyFrame } = this.unitIn(scene).actionKind;
    return {
      type: 'BASIC_ATTACK',
      time: this.time,
      entityId: this.unitId,
      targetId: this.targetId,
      animationDuration: timeline.duration / this.speed,
      damageFrame: keyFrame,
      totalFrames: timeline.beats.length,
    };
  }
}

export class CastStarted extends Started {
  x = 0;
  y = 0;

  code(stream: Stream, scene: Scene): void {
    const unit = this.codeUnitAndTime(stream, scene);
    this.actionKind = 1 + stream.index(this.actionKind - 1, unit.kind.actionKinds.length - 1);
    this.targetId = codeId(stream, this.targetId, 0);
    this.heading = codeHeading(stream, this.heading, unit.heading);
    this.codeAim(stream, unit);
    this.x = codeEighths(stream, this.x, unit.x, 10);
    this.y = codeEighths(stream, this.y, unit.y, 10);
  }

  override apply(scene: Scene): void {
    super.apply(scene);
    const unit = this.unitIn(scene);
    unit.pointX = this.x;
    unit.pointY = this.y;
  }

  override event(scene: Scene): WorldEvent {
    const { ability, slot, timeline, keyFrame } = this.unitIn(scene).actionKind;
    return {
      type: 'ABILITY_CAST',
      time: this.time,
      entityId: this.unitId,
      abilityId: ability!.id,
      slot,
      targetId: this.targetId,
      targetX: this.x,
      targetY: this.y,
      animationDuration: timeline.duration,
      castPointFrame: keyFrame,
      totalFrames: timeline.clip?.totalFrames ?? 0,
    };
  }
}

/** The next key beat has fired. Only this lets a gameplay frame be shown: the clock never does. */
export class Fired extends SceneRecord {
  code(stream: Stream, scene: Scene): void {
    const unit = this.codeUnit(stream, scene);
    if (unit.fired >= unit.actionKind.timeline.keyBeats.length)
      throw new WireError('an action has one keyframe too many');
    this.codeTime(stream, scene, unit.keyTime(unit.fired));
    scene.lastActorId = unit.id;
  }

  override fits(scene: Scene): boolean {
    const unit = scene.unit(this.unitId);
    return unit !== undefined && unit.fired < unit.actionKind.timeline.keyBeats.length;
  }

  apply(scene: Scene): void {
    this.unitIn(scene).fired++;
  }
}

/** An action's clock has stopped, gone on or changed speed, and it may be aimed anew. */
export class Paced extends SceneRecord {
  attackReadyAt = 0;
  /** False if only the wait for the next attack has changed. */
  isActing = true;
  speed = 1;
  offset = 0;
  paused = false;
  heading = 0;
  aimX = 0;
  aimY = 0;
  x = 0;
  y = 0;

  code(stream: Stream, scene: Scene): void {
    const unit = this.codeUnitAndTime(stream, scene);
    this.attackReadyAt = stream.numberOr(this.attackReadyAt, unit.attackReadyAt);
    if (!(this.isActing = stream.flag(this.isActing))) return;
    this.speed = stream.numberOr(this.speed, unit.speed);
    this.offset = stream.numberOr(this.offset, unit.pacedOffset);
    this.paused = stream.flag(this.paused);
    this.heading = codeHeading(stream, this.heading, unit.heading);
    const keepsAim = stream.flag(this.aimX === unit.aimX && this.aimY === unit.aimY);
    this.aimX = keepsAim ? unit.aimX : codeMillionths(stream, this.aimX);
    this.aimY = keepsAim ? unit.aimY : codeMillionths(stream, this.aimY);
    this.x = codeEighths(stream, this.x, unit.pointX, 0);
    this.y = codeEighths(stream, this.y, unit.pointY, 0);
    if (!this.fits(scene)) throw new WireError(`an action plays at speed ${this.speed}`);
  }

  override fits(scene: Scene): boolean {
    return (
      super.fits(scene) &&
      this.speed > 0 &&
      Number.isFinite(this.speed + this.offset) &&
      isHeading(this.heading)
    );
  }

  apply(scene: Scene): void {
    const unit = this.unitIn(scene);
    unit.attackReadyAt = this.attackReadyAt;
    if (!this.isActing) return;
    const { speed, paused, heading, aimX, aimY } = this;
    Object.assign(unit, { speed, paused, heading, aimX, aimY, pointX: this.x, pointY: this.y });
    unit.pacedAfter = this.time - unit.actionStart;
    unit.pacedOffset = this.offset;
    unit.actionEnd = paused ? Infinity : unit.timeOf(unit.actionKind.timeline.duration);
  }
}

/** An action ended early: cancelled, or, with no reason, cut short in its backswing. */
export class Stopped extends SceneRecord {
  reason: CancelReason | undefined = undefined;

  code(stream: Stream, scene: Scene): void {
    this.codeUnitAndTime(stream, scene);
    this.reason = stream.flag(this.reason !== undefined)
      ? stream.choice(this.reason, CANCEL_REASONS)
      : undefined;
  }

  apply(scene: Scene): void {
    const unit = this.unitIn(scene);
    unit.endAction(this.time);
    if (!unit.actionKind.ability && unit.fired === 0) unit.attackReadyAt = this.time;
  }

  override event(): WorldEvent | undefined {
    const { time, unitId, reason } = this;
    return reason && { type: 'ACTION_CANCELLED', time, entityId: unitId, reason };
  }
}
