import type { CancelReason, WorldEvent } from '../../../combat/index.js';
import { codeEighths, codeHeading, isNearHeading } from '../bits/quantise.js';
import { type Stream, WireError } from '../bits/stream.js';
import type { Scene } from '../scene.js';
import { codeId, SceneRecord } from './record.js';

const CANCEL_REASONS: readonly CancelReason[] = ['order', 'disabled', 'death', 'target-lost'];

/** The start of an attack or a cast. The client plays the same timeline from here. */
export abstract class Started extends SceneRecord {
  /** `ActionKind.index`. */
  actionKind = 0;
  targetId = 0;
  heading = 0;
  speed = 1;

  apply(scene: Scene): void {
    const unit = this.unitIn(scene);
    unit.actionKind = unit.kind.actionKinds[this.actionKind];
    unit.serial++;
    unit.actionStart = this.time;
    unit.actionEnd = this.time + unit.actionKind.timeline.duration / this.speed;
    unit.speed = this.speed;
    unit.fired = 0;
    unit.targetId = this.targetId;
    unit.heading = this.heading;
  }
}

export class AttackStarted extends Started {
  period = 1;

  code(stream: Stream, scene: Scene): void {
    const unit = this.codeUnit(stream, scene);
    this.codeTime(stream, scene, unit.attackReadyAt);
    this.targetId = codeId(stream, this.targetId, unit.targetId);
    this.heading = codeHeading(
      stream,
      isNearHeading(this.heading, unit.heading) ? unit.heading : this.heading,
      unit.heading,
    );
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

  apply(scene: Scene): void {
    this.unitIn(scene).fired++;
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
