import type { Order, Sketch } from '../../combat/index.js';
import { directionOf, isMirrored, toHeading } from '../format/bits/quantise.js';
import type { SceneRecord } from '../format/records/record.js';
import type { Scene, SceneUnit } from '../format/scene.js';
import { type Plan, planInRehearsal } from './stretch.js';
import { Surroundings } from './surroundings.js';

/** Seconds for which an order that waits behind a cast is followed up. */
const LONGEST_WAIT = 1.5;
const STAND_INS = 4;
/** Covers the rounding of mana on the wire. */
const MANA_SLACK = 0.125;
/** As a cosine: within this of its heading, a unit is taken to be walking straight to its destination. */
const STRAIGHT = 0.97;

export interface TimedOrder {
  readonly order: Readonly<Order>;
  /** The world time at which it should reach the server. */
  readonly arrival: number;
}

/** What the last of some orders will do. */
export interface Outlook {
  /** The action that it starts, and when. */
  plan: (Plan & { readonly start: number }) | undefined;
  /** Whether it cancels an action, and whether that had yet to strike. */
  cancels: 'wind-up' | 'delivery' | undefined;
  /** When the unit last strikes before that. */
  lastKeyTime: number;
  /** The way that the unit then faces, if it is free to turn. */
  heading: number | undefined;
}

/** Asks the World's own code what will come of an order, for a unit that is not run ahead all the time. */
export class Foresight {
  private readonly head: Scene;
  private surroundings: Surroundings | undefined;
  private outlook: Outlook = { plan: undefined, cancels: undefined, lastKeyTime: 0, heading: undefined };

  constructor(head: Scene) {
    this.head = head;
  }

  note(record: SceneRecord): void {
    this.surroundings?.note(record);
  }

  /** `standing` is the last order that the newest data shows, and `orders` are those that it does not, in turn. */
  foresee(known: SceneUnit, standing: Readonly<Order> | undefined, orders: readonly TimedOrder[]): Outlook {
    const { head } = this;
    const { order, arrival } = orders.at(-1)!;
    const { rehearsal } = (this.surroundings ??= this.createSurroundings());
    const named = [standing, ...orders.map((timed) => timed.order)].map(
      (each) => (each && 'targetId' in each && each.targetId) || 0,
    );
    const reach =
      known.stats.attackRange + known.kind.extent + known.stats.movementSpeed * (arrival - head.time) + 1;
    const standIns = this.surroundings.cast({
      own: [known],
      reach,
      most: STAND_INS,
      named: [known.targetId, ...named],
    });
    this.surroundings.restart(head.tick, standIns, arrival);
    const unit = rehearsal.addRoughly(known, sketchOf(known, head.time, standing), arrival);
    const outlook = (this.outlook = {
      plan: undefined,
      cancels: undefined,
      lastKeyTime: 0,
      heading: undefined,
    } as Outlook);

    let serial = 0;
    for (const timed of orders.slice(0, -1))
      rehearsal.give({ time: timed.arrival, unitId: unit.id, order: timed.order, lag: 0 });
    const around = (give: () => void): void => {
      const { busy, fired } = unit.action;
      ({ serial } = unit.action);
      give();
      if (busy && (!unit.action.busy || unit.action.serial !== serial))
        outlook.cancels = fired === 0 ? 'wind-up' : 'delivery';
      if (unit.action.serial !== serial || (order.type === 'release' && unit.action.busy))
        outlook.plan = { ...planInRehearsal(unit), start: arrival };
      const turns = unit.walking || (order.type === 'steer' && !unit.action.busy && !unit.stunned);
      if (turns) outlook.heading = toHeading(unit.facingX, unit.facingY, unit.mirrored);
    };
    rehearsal.give({ time: arrival, unitId: unit.id, order, lag: 0, around });
    rehearsal.runTo(arrival);
    if (order.type !== 'cast' || unit.waitingOrder !== order) return outlook;

    while (unit.waitingOrder && unit.keyframeTimer.time < arrival + LONGEST_WAIT)
      rehearsal.runTo(unit.keyframeTimer.time);
    if (unit.action.serial !== serial) outlook.plan = { ...planInRehearsal(unit), start: unit.action.start };
    return outlook;
  }

  private createSurroundings(): Surroundings {
    const keyframe = (): void => {
      if (!this.outlook.plan) this.outlook.lastKeyTime = this.surroundings!.rehearsal.time;
    };
    return new Surroundings(this.head, { event: () => {}, keyframe }, false);
  }
}

function sketchOf(unit: SceneUnit, time: number, standing: Readonly<Order> | undefined): Sketch {
  const { actionKind: kind, pacedOffset: offset, speed, fired, targetId, actionEnd, paused } = unit;
  const since = paused ? time : unit.actionStart + unit.pacedAfter;
  return {
    facing: directionOf(unit.heading),
    mirrored: isMirrored(unit.heading),
    mana: Math.min(unit.manaBy(time) + MANA_SLACK, unit.stats.mana),
    abilities: unit.abilities,
    attackReadyAt: unit.attackReadyAt,
    order: likelyOrder(unit, standing),
    action: actionEnd > time ? { kind, since, offset, speed, fired, targetId, end: actionEnd } : undefined,
  };
}

/** The client's own last order if that fits what the unit is doing. Otherwise a walker is taken to keep its course. */
function likelyOrder(unit: SceneUnit, standing: Readonly<Order> | undefined): Readonly<Order> | undefined {
  const { walking, stepX, stepY } = unit;
  if (standing?.type === 'steer' || standing?.type === 'attack' || standing?.type === 'hold') return standing;
  if (!walking) return standing?.type === 'attackMove' ? standing : undefined;
  const step = Math.hypot(stepX, stepY);
  const direction = step > 0 ? { x: stepX / step, y: stepY / step } : directionOf(unit.heading);
  if (standing?.type === 'move' || standing?.type === 'attackMove') {
    const to = { x: standing.position.x - unit.x, y: standing.position.y - unit.y };
    if (to.x * direction.x + to.y * direction.y > STRAIGHT * Math.hypot(to.x, to.y)) return standing;
  }
  return { type: 'steer', direction };
}
