import type { Order } from '../../combat/index.js';
import { Fired, Paced, Started } from '../format/records/actions.js';
import type { SceneRecord } from '../format/records/record.js';
import type { Scene, SceneUnit } from '../format/scene.js';
import type { Anticipation } from '../view/compose.js';
import type { Playback } from '../view/playback.js';
import { Foresight, type Outlook } from './foresight.js';
import type { Request } from './outbox.js';
import { hasWindUp, planInScene, Stretch } from './stretch.js';

/** An order that was taken may still need a step or a moment before its action starts. */
const START_GRACE = 0.15;
/** A wind-up that was given up is remembered this long, so that its cues are not played again if it comes. */
const MEMORY = 3;
const MOST_REMEMBERED_ORDERS = 16;

/** A wind-up shown ahead of the server. */
interface Prediction {
  readonly unitId: number;
  readonly request: Request;
  /** Its plan is a guess until `serial` is set, and then the truth. */
  readonly stretch: Stretch;
  /** When it is expected to start, and how long after its order's arrival that is. */
  start: number;
  readonly wait: number;
  /** It is not shown until the view has shown the unit's last blow before it. */
  notBefore: number;
  /** The first and last of the unit's true actions that it stands for, or 0. */
  firstSerial: number;
  serial: number;
  /** `overruled`: a later order is about to cancel it. `dropped`: the server did not start it in time. */
  state: 'shown' | 'overruled' | 'dropped';
}

/** One of a client's orders to a unit, and the way that it turned it. */
interface Given {
  readonly order: Readonly<Order>;
  readonly request: Request;
  /** The guess at when it reaches the server. */
  readonly arrival: number;
  heading: number | undefined;
}

/** Shows a client's own wind-ups and turns at once, for units whose walking waits for the server. */
export class Predictor {
  private readonly head: Scene;
  private readonly playback: Playback;
  private readonly foresight: Foresight;
  private predictions: Prediction[] = [];
  /** By unit: its standing order, and those that have no answer yet. */
  private readonly orders = new Map<number, Given[]>();
  /** By unit, in the newest data. */
  private readonly lastKeyTimes = new WeakMap<SceneUnit, number>();
  /** By unit on show: an action that has been hidden. Until its next keyframe it stays so, or a hit would show twice. */
  private readonly hidden = new WeakMap<SceneUnit, { serial: number; fired: number }>();

  /** `head` is the scene at the newest data. */
  constructor(head: Scene, playback: Playback) {
    this.head = head;
    this.playback = playback;
    this.foresight = new Foresight(head);
  }

  /** `arrival` is the world time at which the order should reach the server. */
  ordered(unitId: number, order: Readonly<Order>, request: Request, arrival: number): void {
    const unit = this.head.unit(unitId);
    if (!unit?.alive) return;
    const earlier = (this.orders.get(unitId) ?? []).filter((given) => given.request.outcome !== 'refused');
    const standing = earlier.findLast((given) => given.request.outcome);
    const unanswered = earlier.filter((given) => !given.request.outcome).slice(-MOST_REMEMBERED_ORDERS);
    // However wrong the guess at the delay, orders arrive as far apart as they were given.
    const timed = unanswered.map((given) => ({
      order: given.order,
      arrival: Math.max(arrival - (request.sentAt - given.request.sentAt), this.head.time),
    }));
    const outlook = this.foresight.foresee(unit, standing?.order, [...timed, { order, arrival }]);

    const heading =
      outlook.heading ?? (order.type === 'release' ? undefined : this.headingKept(earlier.at(-1), order));
    this.orders.set(unitId, [
      ...(standing ? [standing] : []),
      ...unanswered,
      { order, request, arrival, heading },
    ]);
    if (outlook.cancels === 'wind-up') this.overrule(unitId);
    if (order.type === 'release') this.release(unitId, outlook);
    else this.expect(unit, request, arrival, outlook);
  }

  /** The newest data has just been changed by this. */
  note(record: SceneRecord): void {
    this.foresight.note(record);
    const unit = this.orders.has(record.unitId) ? this.head.unit(record.unitId) : undefined;
    if (!unit) return;
    if (record instanceof Fired) this.lastKeyTimes.set(unit, record.time);
    if (record instanceof Started) this.started(unit, record.time);
    const paced =
      record instanceof Paced &&
      unit.fired === 0 &&
      !unit.paused &&
      this.predictions.find((other) => other.unitId === unit.id && other.serial === unit.serial);
    if (paced) paced.stretch.plan = { ...planInScene(unit), keyTime: unit.keyTime(0) };
  }

  /** Call it once the playback has advanced. `patience` is how long an answer may take. */
  advance(elapsed: number, now: number, patience: number): void {
    const { head, playback } = this;
    const isLate = (request: Request): boolean => !request.outcome && now > request.sentAt + patience;
    this.predictions = this.predictions.filter((prediction) => !this.isOver(prediction, now, patience));
    for (const prediction of this.predictions) {
      const { unitId, request, stretch, serial } = prediction;
      const missed = head.time > this.answeredAt(request) + prediction.wait + START_GRACE;
      if (!serial && prediction.state === 'shown' && (missed || isLate(request)))
        prediction.state = 'dropped';
      // Until it is answered, the action cannot have started before the newest data.
      if (!serial && prediction.start < head.time) {
        stretch.plan = { ...stretch.plan, keyTime: stretch.plan.keyTime + head.time - prediction.start };
        prediction.start = head.time;
      }
      const unit = playback.scene.unit(unitId);
      if (unit && prediction === this.onShow(unitId))
        stretch.advance(playback, unit, playback.positionOf(unit), elapsed);
    }
    for (const [unitId, orders] of this.orders) {
      const last = orders.at(-1)!;
      // The true heading shows once the view is through the send in which the order took effect.
      const caughtUp = playback.scene.time > this.answeredAt(last.request);
      if (caughtUp || last.request.outcome === 'refused' || isLate(last.request)) last.heading = undefined;
      if (this.isGone(unitId)) this.orders.delete(unitId);
    }
  }

  anticipate(unit: SceneUnit): Anticipation | undefined {
    const last = this.orders.get(unit.id)?.at(-1);
    if (!last || !unit.alive) return undefined;
    const shown = this.onShow(unit.id);
    if (shown) {
      if (unit.fired > 0) this.hide(unit);
      return { heading: shown.stretch.plan.heading, windUp: shown.stretch.show(), hidesAction: false };
    }
    const turns = last.heading !== undefined && this.givesWayTo(last, unit);
    const overruled = this.predictions.some(
      (other) => other.unitId === unit.id && other.state === 'overruled' && standsFor(other, unit),
    );
    if (turns || overruled) this.hide(unit);
    const hidden = this.hidden.get(unit);
    const hidesAction = hidden?.serial === unit.serial && hidden.fired === unit.fired;
    return { heading: turns || overruled ? last.heading : undefined, windUp: undefined, hidesAction };
  }

  /** The unit's true action has reached `beat`. Returns up to which beat its cues have been played already. */
  claimCues(unit: SceneUnit, beat: number): number {
    return (
      this.predictions
        .find((other) => other.unitId === unit.id && standsFor(other, unit))
        ?.stretch.claimCues(beat) ?? -1
    );
  }

  private expect(
    unit: SceneUnit,
    request: Request,
    arrival: number,
    { plan, cancels, lastKeyTime }: Outlook,
  ): void {
    if (!plan || !hasWindUp(plan.actionKind)) return;
    const { start } = plan;
    const wasStopped = this.orders
      .get(unit.id)!
      .some(({ order, request: { outcome } }) => order.type === 'stop' && !outcome);
    const notBefore =
      cancels || wasStopped
        ? 0
        : Math.max(
            lastKeyTime,
            this.lastKeyTimes.get(unit) ?? 0,
            start > arrival ? start - (arrival - this.playback.time) : 0,
          );
    const fresh = { firstSerial: 0, serial: 0, state: 'shown' } as const;
    this.predictions.push({
      unitId: unit.id,
      request,
      stretch: new Stretch(plan),
      start,
      wait: start - arrival,
      notBefore,
      ...fresh,
    });
  }

  private release(unitId: number, { plan }: Outlook): void {
    const charging = this.predictions.find(
      (other) =>
        other.unitId === unitId && other.state === 'shown' && other.stretch.plan.keyTime === Infinity,
    );
    if (charging && plan) charging.stretch.plan = plan;
  }

  /** An order that changes nothing leaves the unit turned as the last one did. */
  private headingKept(last: Given | undefined, order: Readonly<Order>): number | undefined {
    return last?.order.type === order.type ? last.heading : undefined;
  }

  private started(unit: SceneUnit, time: number): void {
    const candidates = this.predictions.filter(
      ({ unitId, stretch }) => unitId === unit.id && stretch.plan.actionKind === unit.actionKind,
    );
    const prediction =
      candidates.findLast((other) => Math.abs(this.answeredAt(other.request) - time) < 1e-6) ??
      candidates.find(
        ({ serial, state, stretch }) =>
          !serial && state !== 'overruled' && stretch.plan.targetId === unit.targetId,
      );
    if (!prediction) return;
    const { stretch } = prediction;
    const { heading, point, keyTime } = stretch.plan;
    const truth = planInScene(unit);
    prediction.firstSerial ||= unit.serial;
    prediction.serial = unit.serial;
    if (prediction.notBefore > 0)
      prediction.notBefore = Math.min(Math.max(prediction.notBefore, this.lastKeyTimes.get(unit) ?? 0), time);
    stretch.plan = {
      ...truth,
      heading,
      point,
      keyTime: truth.keyTime === Infinity ? keyTime : truth.keyTime,
    };
  }

  /** The earliest, so that the drawn action never steps back. */
  private onShow(unitId: number): Prediction | undefined {
    const first = this.predictions.find((other) => other.unitId === unitId && other.state === 'shown');
    return first && (first.stretch.hasBegun || this.playback.time >= first.notBefore) ? first : undefined;
  }

  private hide(unit: SceneUnit): void {
    this.hidden.set(unit, { serial: unit.serial, fired: unit.fired });
  }

  /** A move ends what the unit is doing, unless that is a cast, or will have struck before the order arrives. */
  private givesWayTo(move: Given, unit: SceneUnit): boolean {
    if (this.playback.time >= unit.actionEnd) return true;
    const arrival = this.answeredAt(move.request) || Math.max(move.arrival, this.head.time);
    if (unit.actionStart >= arrival - 1e-6 || move.order.type === 'steer') return false;
    if (unit.fired === unit.actionKind.timeline.keyBeats.length) return true;
    return !unit.actionKind.ability && unit.keyTime(unit.fired) > arrival;
  }

  private overrule(unitId: number): void {
    const prediction = this.predictions.findLast(
      (other) => other.unitId === unitId && other.state === 'shown',
    );
    if (!prediction || (prediction.serial && prediction.serial !== this.head.unit(unitId)!.serial)) return;
    prediction.state = 'overruled';
    prediction.stretch.claimCues(Infinity);
  }

  private isOver({ unitId, request, serial }: Prediction, now: number, patience: number): boolean {
    if (this.isGone(unitId)) return true;
    const unit = this.playback.scene.unit(unitId);
    if (!serial) return request.outcome === 'refused' || now > request.sentAt + patience + MEMORY;
    if (!unit || unit.serial < serial) return false;
    return unit.serial > serial || unit.fired > 0 || this.playback.time >= unit.actionEnd;
  }

  private isGone(unitId: number): boolean {
    return !this.head.unit(unitId) && !this.playback.scene.unit(unitId);
  }

  /** NaN until the server has taken it. */
  private answeredAt({ outcome }: Request): number {
    return typeof outcome === 'object' ? outcome.tick / this.head.tickRate : NaN;
  }
}

function standsFor({ firstSerial, serial }: Prediction, unit: SceneUnit): boolean {
  return serial > 0 && firstSerial <= unit.serial && unit.serial <= serial;
}
