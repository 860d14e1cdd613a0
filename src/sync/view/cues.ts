import type { Vector } from '../../collision/index.js';
import type { Beat, ActionKind, Timeline } from '../../combat/index.js';
import { directionOf } from '../format/bits/quantise.js';
import type { Scene, SceneUnit } from '../format/scene.js';
import { actionPose, isActing, type Pose, stancePose } from './pose.js';
import type { Cue } from './view.js';

/** However fast a loop, one view plays no more than this many beats of it. */
const MOST_BEATS = 256;

interface Stage {
  readonly scene: Scene;
  positionOf(unit: SceneUnit, time?: number): Vector;
}

/** Turns the beats that units pass into sound and vfx cues, each once. */
export class CuePlayer {
  /** Given an action and the beat that it has reached, says up to which beat its cues were played early. */
  claim: (unit: SceneUnit, beat: number) => number = () => -1;
  private readonly stage: Stage;
  private cues: Cue[] = [];
  /** By unit: how far its cues have been played. */
  private readonly played = new Map<number, Pose>();
  /** By unit: the key beat whose `onHit` cues still wait for a hit. */
  private readonly awaitingHit = new Map<number, Beat>();

  constructor(stage: Stage) {
    this.stage = stage;
  }

  take(): Cue[] {
    return this.cues.splice(0);
  }

  /** Plays the unit's cues up to `time`. Call it before anything changes what the unit is doing. */
  playThrough(unit: SceneUnit, time: number): void {
    if (isActing(unit, time)) return this.playTo(unit, actionPose(unit, time), time);
    const last = this.played.get(unit.id);
    if (last?.timeline === unit.actionKind.timeline && last.start === unit.serial) {
      this.playTo(unit, actionPose(unit, Math.min(time, unit.actionEnd)), time);
    }
    this.playTo(unit, stancePose(unit, time), time);
  }

  fired(unit: SceneUnit, pose: Pose): void {
    this.playTo(unit, pose, unit.keyTime(unit.fired - 1));
    this.awaitingHit.set(unit.id, unit.actionKind.timeline.beats[pose.beat]);
  }

  /** The damage of the source's latest key beat has landed on `victim`. */
  landed(sourceId: number, victim: SceneUnit, time: number): void {
    const beat = this.awaitingHit.get(sourceId);
    const source = this.stage.scene.unit(sourceId);
    if (!beat || !source) return;
    this.awaitingHit.delete(sourceId);
    this.playOnHit(source, beat, this.stage.positionOf(victim, time), directionOf(source.heading));
  }

  playOnHit(source: SceneUnit, { cues }: Beat, position: Vector, direction: Vector): void {
    for (const trigger of cues) if (trigger.onHit) this.add(trigger, source, position, direction);
  }

  /** Plays the beats after `from`, up to `to`, other than cues that wait for a hit. */
  playBeats(
    unit: SceneUnit,
    { beats }: Timeline,
    from: number,
    to: number,
    place: () => [Vector, Vector],
  ): void {
    const count = Math.min(to - from, MOST_BEATS);
    for (let back = count - 1; back >= 0; back--) {
      for (const trigger of beats[(to - back) % beats.length]?.cues ?? []) {
        if (!trigger.onHit) this.add(trigger, unit, ...place());
      }
    }
  }

  skipTo(time: number): void {
    this.cues = [];
    this.played.clear();
    this.awaitingHit.clear();
    for (const unit of this.stage.scene.units) this.join(unit, time);
  }

  /** For a unit that comes on show in the middle of a clip: what it has passed is not played. */
  join(unit: SceneUnit, time: number): void {
    const pose = isActing(unit, time) ? actionPose(unit, time) : stancePose(unit, time);
    const { beats, keyBeats } = unit.actionKind.timeline;
    const hasJustFired = unit.fired > 0 && Math.abs(unit.keyTime(unit.fired - 1) - time) < 1e-5;
    if (hasJustFired) this.awaitingHit.set(unit.id, beats[keyBeats[unit.fired - 1]]);
    this.played.set(unit.id, pose);
  }

  forget(unit: SceneUnit): void {
    this.played.delete(unit.id);
    this.awaitingHit.delete(unit.id);
  }

  private playTo(unit: SceneUnit, pose: Pose, time: number): void {
    const { timeline, beat } = pose;
    const last = this.played.get(unit.id);
    let from = last && last.timeline === timeline && last.start === pose.start ? last.beat : -1;
    if (from >= beat) return;
    this.played.set(unit.id, pose);
    // A dead unit with no death clip shows its idle one, but makes no sound with it.
    if (!timeline || (!unit.alive && timeline === unit.kind.idle)) return;
    const inAction = timeline === unit.actionKind.timeline;
    if (inAction) from = Math.max(from, this.claim(unit, beat));
    this.playBeats(unit, timeline, from, beat, () => [
      inAction ? this.focusOf(unit, time) : this.stage.positionOf(unit, time),
      directionOf(unit.heading),
    ]);
  }

  private focusOf(unit: SceneUnit, time: number): Vector {
    if (!actsAtADistance(unit.actionKind)) return this.stage.positionOf(unit, time);
    const target = this.stage.scene.unit(unit.targetId);
    return target ? this.stage.positionOf(target, time) : { x: unit.pointX, y: unit.pointY };
  }

  private add(trigger: Beat['cues'][number], unit: SceneUnit, position: Vector, direction: Vector): void {
    const id = trigger.type === 'sound' ? trigger.soundId : trigger.vfxId;
    this.cues.push({ type: trigger.type, id, entityId: unit.id, position, direction });
  }
}

/** Whether an action's cues belong at its point or target. A dash or a shot starts with the caster. */
export function actsAtADistance({ ability, projectile }: ActionKind): boolean {
  if (!ability || ability.dash || projectile) return false;
  return ability.targetType === 'point' || ability.targetType === 'unit';
}
