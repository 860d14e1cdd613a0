import { checkedOrder, type Inside, isMoving, type Order } from '../../combat/index.js';
import type { Setting } from '../format/wire/full-state.js';
import { type Answer, MOMENTS, type OrderRequest } from '../format/wire/protocol.js';
import type { ChangeLog } from './change-log.js';

/** Seconds. An order that is meant for later still is followed then. */
const LONGEST_HOLD = 0.5;
/** Seconds of silence after which a client's unit stops steering. A replica speaks ten times a second meanwhile. */
const LONGEST_SILENCE = 0.35;

const STAND: Order = { type: 'steer', direction: { x: 0, y: 0 } };

/** One client, as far as its orders go. */
export interface Sender {
  readonly controls: readonly number[];
  readonly team: number | null | undefined;
  /** The tick at which it last sent anything. */
  readonly heardAt: number;
  /** The time of its latest order that is being held. */
  heldUntil: number;
  /** Whether everyone may be told of its next refusal. */
  mayRefusePublicly(): boolean;
}

/** Gives clients' orders to the world, each at the time that it is meant for. */
export class OrderDesk {
  private readonly giveNow: (unitId: number, order: Order) => void;
  private readonly inside: Inside;
  private readonly changeLog: ChangeLog;
  private readonly setting: Setting;
  /** By unit. */
  private readonly steerers = new Map<number, Sender>();

  constructor(giveNow: OrderDesk['giveNow'], inside: Inside, changeLog: ChangeLog, setting: Setting) {
    this.giveNow = giveNow;
    this.inside = inside;
    this.changeLog = changeLog;
    this.setting = setting;
  }

  /** Calls `answer` once the order has been followed or refused, which may be at once. */
  take(
    sender: Sender,
    { unitId, order: given, timing }: OrderRequest,
    answer: (refusal: Answer['refusal']) => void,
  ): void {
    const { tickStart, tickRate } = this.inside.clock;
    const { prediction, maxRewind } = this.setting;
    if (!sender.controls.includes(unitId)) return answer('control');
    let order: Readonly<Order>;
    try {
      order = checkedOrder(given);
    } catch {
      return answer('invalid');
    }
    const around = (give: () => void): void => answer(this.follow(sender, unitId, order, give));
    if (prediction === 'wind-up' || (!timing && sender.heldUntil < tickStart))
      return around(() => this.giveNow(unitId, order));

    const meant = timing ? timing.at / (MOMENTS * tickRate) : tickStart;
    const time = (sender.heldUntil = Math.max(
      Math.min(meant, tickStart + LONGEST_HOLD),
      tickStart,
      sender.heldUntil,
    ));
    // One that is late still looks at the moment that its player saw.
    const lag = prediction === 'full' && timing?.lag ? timing.lag / (MOMENTS * tickRate) + (time - meant) : 0;
    this.inside.queue({ time, unitId, order, lag: Math.min(Math.max(lag, 0), maxRewind), around });
  }

  /** Call it before each step. */
  stopTheSilent(): void {
    const { tick, tickRate } = this.inside.clock;
    for (const [unitId, { heardAt, controls }] of this.steerers) {
      if (tick - heardAt < LONGEST_SILENCE * tickRate && controls.includes(unitId)) continue;
      this.steerers.delete(unitId);
      if (this.inside.units.get(unitId)?.steering) this.giveNow(unitId, STAND);
    }
  }

  private follow(
    sender: Sender,
    unitId: number,
    order: Readonly<Order>,
    give: () => void,
  ): Answer['refusal'] {
    const { changeLog } = this;
    if (!sender.controls.includes(unitId)) return 'control';
    if (order.type === 'steer' && isMoving(order)) this.steerers.set(unitId, sender);
    else if (order.type === 'steer') this.steerers.delete(unitId);
    const start = changeLog.length;
    give();
    const refusal = changeLog.findRefusal(start, unitId);
    if (!refusal) return undefined;
    const wouldHear =
      sender.team === undefined || !this.inside.fog || this.inside.units.get(unitId)?.team === sender.team;
    if (wouldHear && sender.mayRefusePublicly()) return 'public';
    changeLog.drop(refusal);
    return refusal.reason;
  }
}
