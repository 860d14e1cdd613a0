import { isGameplay } from '../../animation/index.js';
import type { Vector } from '../../collision/index.js';
import type { EventOf, WorldEvent } from '../../combat/index.js';
import type { Delta } from '../format/delta.js';
import { Fired } from '../format/records/actions.js';
import { Damaged } from '../format/records/hits.js';
import { GameEventSent } from '../format/records/messages.js';
import type { SceneRecord } from '../format/records/record.js';
import { Appeared } from '../format/records/sight.js';
import { Placed, Removed } from '../format/records/units.js';
import { indexOf } from '../format/by-id.js';
import { type Movement, type Scene, type SceneUnit } from '../format/scene.js';
import { CuePlayer } from './cues.js';
import { actionPose, isActing, type Pose } from './pose.js';

/** What the scene has passed since the last view. */
export class Crossed {
  readonly events: WorldEvent[] = [];
  readonly gameEvents: unknown[] = [];
  /** By unit: the last gameplay frame that it crossed, which the view must show. */
  readonly keyPoses = new Map<number, Pose>();
  readonly hurt = new Set<number>();
  /** Units that have left, but that struck or were struck first and so stay for this one view. */
  readonly lingering: SceneUnit[] = [];
  jumped = false;
}

/** Knows what a client has shown ahead of the view's clock, so that nothing is shown twice. */
export interface Foreseen {
  /** Whether it has shown the unit's present action. */
  hasShownAction(unit: SceneUnit): boolean;
  hasShownShot(projectileId: number): boolean;
  /** The event as the view is to carry it, if at all. */
  review(record: SceneRecord, event: WorldEvent): WorldEvent | undefined;
}

interface Queued extends Delta {
  /** Which of the records set a unit down elsewhere. */
  readonly placements: readonly number[];
}

/** Plays deltas into the scene on show, up to whatever time it is asked for. */
export class Playback {
  readonly scene: Scene;
  readonly cues = new CuePlayer(this);
  time: number;
  foreseen: Foreseen | undefined = undefined;
  private crossed = new Crossed();
  private readonly queue: Queued[] = [];
  /** How many of the first delta's records have been applied. */
  private applied = 0;

  constructor(scene: Scene) {
    this.scene = scene;
    this.time = scene.time;
    this.skipTo(scene.time);
  }

  push(delta: Delta): void {
    const { tick, records, movements } = delta;
    const placements: number[] = [];
    records.forEach(
      (record, index) => (record instanceof Placed || record instanceof Appeared) && placements.push(index),
    );
    this.queue.push({ tick, records, movements, placements });
  }

  advanceTo(time: number): void {
    this.run(time, true);
    for (const unit of this.scene.units) this.cues.playThrough(unit, time);
  }

  /** Goes on to `time` in silence, dropping whatever has not been shown. */
  skipTo(time: number): void {
    this.run(time, false);
    this.crossed = Object.assign(new Crossed(), { jumped: true });
    this.cues.skipTo(time);
  }

  takeCrossed(): Crossed {
    const { crossed } = this;
    this.crossed = new Crossed();
    return crossed;
  }

  /** Between two sends a unit moves in a straight line, unless it is about to be set down elsewhere. */
  positionOf(unit: SceneUnit, time = this.time): Vector {
    const delta = this.queue.at(0);
    const index = delta ? indexOf(delta.movements, unit.id) : -1;
    if (!delta || index < 0 || this.isAboutToBePlaced(unit, delta)) return { x: unit.x, y: unit.y };
    const from = Math.max(this.scene.time, unit.placedAt);
    const share = time > from ? Math.min(1, (time - from) / (delta.tick / this.scene.tickRate - from)) : 0;
    const { x, y } = delta.movements[index];
    return { x: unit.x + (x - unit.x) * share, y: unit.y + (y - unit.y) * share };
  }

  private isAboutToBePlaced(unit: SceneUnit, { records, placements }: Queued): boolean {
    return placements.some((index) => index >= this.applied && records[index].unitId === unit.id);
  }

  /** A delta is begun only once `time` is past its start, so a view is the same whether or not it had arrived. */
  private run(time: number, aloud: boolean): void {
    const { scene, queue } = this;
    while (queue.length > 0 && time > scene.time) {
      const { tick, records, movements } = queue[0];
      const whole = time >= tick / scene.tickRate;
      while (this.applied < records.length && (whole || records[this.applied].time <= time)) {
        const record = records[this.applied++];
        if (aloud) this.cross(record);
        else record.apply(scene);
      }
      if (!whole) break;
      if (aloud) this.finishGaits(movements, tick / scene.tickRate);
      scene.advance(tick, movements);
      queue.shift();
      this.applied = 0;
    }
    this.time = time;
  }

  private finishGaits(movements: readonly Movement[], time: number): void {
    for (const { id, walking } of movements) {
      const unit = this.scene.unit(id)!;
      if (unit.walking !== walking) this.cues.playThrough(unit, time);
    }
  }

  private appeared(unit: SceneUnit, time: number): void {
    const { lingering } = this.crossed;
    const index = lingering.findIndex(({ id }) => id === unit.id);
    if (index >= 0) lingering.splice(index, 1);
    this.cues.join(unit, time);
    // One that its blow has given away shows the frame of that blow.
    const pose = unit.fired > 0 && isActing(unit, time) ? actionPose(unit, time) : undefined;
    if (pose?.timeline!.beats[pose.beat].gameplay.length) this.crossed.keyPoses.set(unit.id, pose);
  }

  private cross(record: SceneRecord): void {
    const { scene, crossed, cues } = this;
    const unit = scene.unit(record.unitId);
    if (unit) cues.playThrough(unit, record.time);
    record.apply(scene);
    const told = record.event(scene);
    const event = told && this.foreseen ? this.foreseen.review(record, told) : told;
    if (event) crossed.events.push(event);

    if (record instanceof GameEventSent) crossed.gameEvents.push(JSON.parse(record.json));
    if (record instanceof Appeared) this.appeared(scene.unit(record.unitId)!, record.time);
    if (!unit) return;
    if (record instanceof Fired) {
      const { timeline } = unit.actionKind;
      const pose = { ...actionPose(unit, record.time), beat: timeline.keyBeats[unit.fired - 1] };
      // An ability that takes effect at once has no frame that shows it, so it must not displace one that does.
      const isDrawn = timeline.clip?.keyframes.some(({ trigger }) => isGameplay(trigger));
      if (isDrawn && !this.foreseen?.hasShownAction(unit)) crossed.keyPoses.set(unit.id, pose);
      cues.fired(unit, pose);
    } else if (record instanceof Damaged) {
      crossed.hurt.add(unit.id);
      const direct = record.projectileId === 0 && (record.cause === 'attack' || record.cause === 'ability');
      if (direct && !(event as EventOf<'DAMAGE'>).predicted) cues.landed(record.sourceId, unit, record.time);
    } else if (record instanceof Removed) {
      if (crossed.hurt.has(unit.id) || crossed.keyPoses.has(unit.id)) crossed.lingering.push(unit);
      cues.forget(unit);
    }
  }
}
