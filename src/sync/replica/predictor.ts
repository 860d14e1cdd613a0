import type { Vector } from '../../collision/index.js';
import { beatAt, INSTANT, isSameOrder, type Order } from '../../combat/index.js';
import { directionOf, isMirrored, toHeading } from '../format/bits/quantise.js';
import type { Started } from '../format/records/actions.js';
import type { Scene, SceneUnit } from '../format/scene.js';
import { type Anticipation, describeAction } from '../view/compose.js';
import { actsAtADistance } from '../view/cues.js';
import type { Playback } from '../view/playback.js';
import { firstKeyTime, foresee, type Outlook, type Plan, suffers } from './foresight.js';
import type { Request } from './outbox.js';

/** An order that was taken may still need a step or a moment before its action starts. */
const START_GRACE = 0.15;
/** A wind-up that was given up is remembered this long, so that its cues are not played again if it comes. */
const MEMORY = 3;

/** A wind-up shown ahead of the server. */
interface Prediction {
  readonly unitId: number;
  readonly request: Request;
  readonly heading: number;
  readonly point: Vector;
  /** A guess until `serial` is set, and then the truth. */
  plan: Plan;
  /** The first and last of the unit's true actions that it stands for, or 0. */
  firstSerial: number;
  serial: number;
  /** Seconds of the wind-up shown, at normal speed; undefined before its first view. */
  progress: number | undefined;
  /** The last beat whose cues have been played. */
  cued: number;
  /** `overruled`: a later order is about to cancel it. `dropped`: the server did not start it in time. */
  state: 'shown' | 'overruled' | 'dropped';
}

/** What a client's last order to a unit was, and the way that a move turned it. */
interface LastOrder {
  readonly order: Readonly<Order>;
  readonly request: Request;
  /** The guess at when it reaches the server. */
  readonly arrival: number;
  heading: number | undefined;
}

/**
 * Shows a client's own wind-ups and turns at once. A wind-up is stretched so that it ends as the view reaches
 * the server's keyframe, and never goes past its last frame: only the server's record shows a gameplay frame.
 */
export class Predictor {
  private readonly head: Scene;
  private readonly playback: Playback;
  private predictions: Prediction[] = [];
  private readonly lastOrders = new Map<number, LastOrder>();
  /** By unit on show: an action that has been hidden. Until its next keyframe it stays so, or a hit would show twice. */
  private readonly hidden = new WeakMap<SceneUnit, { serial: number; fired: number }>();

  /** `head` is the scene at the newest data. */
  constructor(head: Scene, playback: Playback) {
    this.head = head;
    this.playback = playback;
    playback.cues.claim = (unit, beat) => this.claimCues(unit, beat);
  }

  /** `arrival` is the world time at which the order should reach the server. */
  ordered(unitId: number, order: Readonly<Order>, request: Request, arrival: number): void {
    const unit = this.head.unit(unitId);
    if (!unit) return;
    const last = this.lastOrders.get(unitId);
    const repeats = last !== undefined && order.type !== 'cast' && isSameOrder(last.order, order);
    const outlook = {
      ...this.outlookOf(unit, arrival, request.sentAt),
      isNewOrder: last !== undefined && !repeats,
    };
    // The same order changes nothing for a unit that is at it already.
    if (repeats && (order.type === 'move' || outlook.attackReadyAt > this.head.time)) return;

    const plan = foresee(this.head, unit, order, outlook);
    const { latest } = outlook;
    const cancels = latest?.actionKind.ability
      ? order.type === 'stop'
      : plan || order.type === 'move' || order.type === 'stop';
    if (latest && cancels && firstKeyTime(latest) > arrival) this.overrule(unitId);

    const isFree =
      unit.alive &&
      !suffers(unit, arrival, 'stun', 'knockback', 'root', 'taunt', 'fear') &&
      unit.stats.movementSpeed > 0;
    const turns = isFree && (order.type === 'move' || order.type === 'attackMove');
    this.lastOrders.set(unitId, {
      order,
      request,
      arrival,
      heading: turns ? this.headingTo(unit, order.position) : undefined,
    });

    if (!plan || !plan.actionKind.timeline.clip || plan.actionKind.timeline.keyBeats[0] === 0) return;
    const point = { x: plan.point.x, y: plan.point.y };
    const heading =
      plan.actionKind.ability?.targetType === 'self' ? unit.heading : this.headingTo(unit, point);
    const fresh = { firstSerial: 0, serial: 0, progress: undefined, cued: -1, state: 'shown' } as const;
    this.predictions.push({ unitId, request, heading, point, plan, ...fresh });
  }

  /** The newest data has just started an action. */
  started({ unitId, time }: Started): void {
    const unit = this.head.unit(unitId)!;
    const candidates = this.predictions.filter(
      (other) => other.unitId === unitId && other.plan.actionKind === unit.actionKind,
    );
    const prediction =
      candidates.findLast((other) => Math.abs(this.answeredAt(other.request) - time) < 1e-6) ??
      candidates.find(
        ({ serial, state, plan }) => !serial && state !== 'overruled' && plan.targetId === unit.targetId,
      );
    if (!prediction) return;
    prediction.firstSerial ||= unit.serial;
    prediction.serial = unit.serial;
    prediction.plan = planOf(unit);
  }

  /** Call it once the playback has advanced. `patience` is how long an answer may take. */
  advance(elapsed: number, now: number, patience: number): void {
    const isLate = (request: Request): boolean => !request.outcome && now > request.sentAt + patience;
    this.predictions = this.predictions.filter((prediction) => !this.isOver(prediction, now));
    for (const prediction of this.predictions) {
      const missed = this.head.time > this.answeredAt(prediction.request) + START_GRACE;
      if (!prediction.serial && prediction.state === 'shown' && (missed || isLate(prediction.request))) {
        prediction.state = 'dropped';
      }
      // Until it is answered, the action cannot have started before the newest data.
      if (!prediction.serial && prediction.plan.start < this.head.time) {
        prediction.plan = { ...prediction.plan, start: this.head.time };
      }
      if (prediction.state === 'shown') this.windUp(prediction, elapsed);
    }
    for (const [unitId, last] of this.lastOrders) {
      const { request } = last;
      // The true heading shows once the view is through the send in which the order took effect.
      const caughtUp = this.playback.scene.time > this.answeredAt(request);
      if (caughtUp || request.outcome === 'refused' || isLate(request)) last.heading = undefined;
      if (this.isGone(unitId)) this.lastOrders.delete(unitId);
    }
  }

  anticipate(unit: SceneUnit): Anticipation | undefined {
    const last = this.lastOrders.get(unit.id);
    if (!last || !unit.alive) return undefined;
    const own = this.predictions.filter(({ unitId }) => unitId === unit.id);
    const shown = own.findLast(({ state }) => state === 'shown');
    if (shown) {
      if (unit.fired > 0) this.hide(unit);
      return { heading: shown.heading, windUp: windUpOf(shown), hidesAction: false };
    }
    const turns = last.heading !== undefined && this.givesWayTo(last, unit);
    const overruled = own.some((other) => other.state === 'overruled' && standsFor(other, unit));
    if (turns || overruled) this.hide(unit);
    const hidden = this.hidden.get(unit);
    const hidesAction = hidden?.serial === unit.serial && hidden.fired === unit.fired;
    return { heading: turns || overruled ? last.heading : undefined, windUp: undefined, hidesAction };
  }

  private hide(unit: SceneUnit): void {
    this.hidden.set(unit, { serial: unit.serial, fired: unit.fired });
  }

  /** A move ends what the unit is doing, unless that is a cast, or will have struck before the order arrives. */
  private givesWayTo(move: LastOrder, unit: SceneUnit): boolean {
    if (this.playback.time >= unit.actionEnd) return true;
    const arrival = this.answeredAt(move.request) || Math.max(move.arrival, this.head.time);
    if (unit.actionStart >= arrival - 1e-6) return false;
    if (unit.fired === unit.actionKind.timeline.keyBeats.length) return true;
    return !unit.actionKind.ability && unit.keyTime(unit.fired) > arrival;
  }

  private outlookOf(unit: SceneUnit, arrival: number, now: number): Omit<Outlook, 'isNewOrder'> {
    const own = this.predictions.filter(({ unitId }) => unitId === unit.id);
    // However wrong the guess at the delay, orders arrive as far apart as they were given.
    const pending = own
      .filter(({ serial, state }) => !serial && state === 'shown')
      .map(({ plan, request }) => ({ ...plan, start: arrival - (now - request.sentAt) }));
    const overruled =
      unit.fired === 0 && own.some((other) => other.state === 'overruled' && standsFor(other, unit));
    const running = unit.actionEnd > this.head.time && !overruled ? planOf(unit) : undefined;

    const unpaid = pending.filter(({ actionKind }) => actionKind.ability);
    if (running?.actionKind.ability?.commitAt === 'castPoint' && unit.fired === 0) unpaid.push(running);
    const attack = pending.findLast(({ actionKind }) => !actionKind.ability);
    const readyAt = overruled && !unit.actionKind.ability ? 0 : unit.attackReadyAt;
    const attackReadyAt = attack
      ? Math.max(attack.start + 1 / unit.stats.attackSpeed, this.head.time + INSTANT)
      : readyAt;
    return { arrival, latest: pending.at(-1) ?? running, attackReadyAt, unpaid };
  }

  private overrule(unitId: number): void {
    const prediction = this.predictions.findLast(
      (other) => other.unitId === unitId && other.state === 'shown',
    );
    if (!prediction || (prediction.serial && prediction.serial !== this.head.unit(unitId)!.serial)) return;
    prediction.state = 'overruled';
    prediction.cued = prediction.plan.actionKind.timeline.keyBeats[0] - 1;
  }

  private isOver({ unitId, request, serial }: Prediction, now: number): boolean {
    if (this.isGone(unitId)) return true;
    const unit = this.playback.scene.unit(unitId);
    if (!serial) return request.outcome === 'refused' || now > request.sentAt + MEMORY;
    if (!unit || unit.serial < serial) return false;
    return unit.serial > serial || unit.fired > 0 || this.playback.time >= unit.actionEnd;
  }

  /** Shows the same share of what is left of the wind-up as has passed of the time left until the hit. */
  private windUp(prediction: Prediction, elapsed: number): void {
    const { playback } = this;
    const { plan, progress, heading, point } = prediction;
    const { timeline } = plan.actionKind;
    const length = timeline.beats[timeline.keyBeats[0]].offset;
    const untilHit = Math.max(firstKeyTime(plan) - playback.time, 0) + elapsed;
    prediction.progress =
      progress === undefined ? 0 : progress + (length - progress) * (elapsed / untilHit || 0);

    const unit = playback.scene.unit(prediction.unitId);
    const beat = beatOf(prediction);
    if (!unit || beat <= prediction.cued) return;
    const place = (): [Vector, Vector] => [
      actsAtADistance(plan.actionKind) ? point : playback.positionOf(unit),
      directionOf(heading),
    ];
    playback.cues.playBeats(unit, timeline, prediction.cued, beat, place);
    prediction.cued = beat;
  }

  private claimCues(unit: SceneUnit, beat: number): number {
    const prediction = this.predictions.find((other) => other.unitId === unit.id && standsFor(other, unit));
    if (!prediction) return -1;
    const { cued } = prediction;
    prediction.cued = Math.min(Math.max(cued, beat), unit.actionKind.timeline.keyBeats[0] - 1);
    return cued;
  }

  private isGone(unitId: number): boolean {
    return !this.head.unit(unitId) && !this.playback.scene.unit(unitId);
  }

  /** NaN until the server has taken it. */
  private answeredAt({ outcome }: Request): number {
    return typeof outcome === 'object' ? outcome.tick / this.head.tickRate : NaN;
  }

  private headingTo(unit: SceneUnit, point: Vector): number {
    const x = point.x - unit.x;
    const y = point.y - unit.y;
    return x === 0 && y === 0 ? unit.heading : toHeading(x, y, x === 0 ? isMirrored(unit.heading) : x < 0);
  }
}

function planOf({ actionKind, targetId, actionStart, speed }: SceneUnit): Plan {
  return { actionKind, targetId, start: actionStart, speed };
}

function standsFor({ firstSerial, serial }: Prediction, unit: SceneUnit): boolean {
  return serial > 0 && firstSerial <= unit.serial && unit.serial <= serial;
}

function beatOf({ plan, progress = 0 }: Prediction): number {
  const { timeline } = plan.actionKind;
  return Math.min(beatAt(timeline, progress), timeline.keyBeats[0] - 1);
}

function windUpOf(prediction: Prediction): Anticipation['windUp'] {
  const { actionKind, targetId, speed } = prediction.plan;
  return {
    pose: { timeline: actionKind.timeline, start: -1, beat: beatOf(prediction) },
    action: {
      ...describeAction(actionKind, targetId, speed, (prediction.progress ?? 0) / speed),
      predicted: true,
    },
  };
}
