import { isMoving, isSameOrder, type Order, type Steering } from '../../combat/index.js';

/** Steers a second, over time, and how many may go at once. */
const RATE = 36;
const BURST = 8;
/** A slight change waits until this much of the burst is left, so that there is always room for a key. */
const RESERVE = 6;
/** Seconds after which a steer is sent again, since the host stops the unit of a silent client. */
const KEEP_ALIVE = 0.1;
/** A direction that differs by more than this, in length, is no slight change. */
const SHARP = 0.5;

interface Lane {
  sent: Steering;
  sentAt: number;
  waiting: Steering | undefined;
  /** When the caller last steered. */
  givenAt: number;
}

/** Lets a steer be given on every frame: it passes each change, merges those that come too fast, and keeps the last alive. */
export class SteerGate {
  private readonly pass: (unitId: number, steering: Steering, now: number) => void;
  private readonly lanes = new Map<number, Lane>();
  private allowance = BURST;
  private lastNow = 0;

  constructor(pass: (unitId: number, steering: Steering, now: number) => void) {
    this.pass = pass;
  }

  steer(unitId: number, steering: Steering, now: number): void {
    const lane = this.lanes.get(unitId);
    if (!lane) return this.send(unitId, steering, now);
    lane.givenAt = now;
    lane.waiting = isSameOrder(lane.sent, steering) ? undefined : steering;
    this.sendIfDue(unitId, lane, now);
  }

  /** Call it before any other order to the unit: that follows the last steer, and may end it. */
  precede(unitId: number, { type }: Readonly<Order>, now: number): void {
    const waiting = this.lanes.get(unitId)?.waiting;
    if (type !== 'cast' && type !== 'release') this.lanes.delete(unitId);
    else if (waiting) this.send(unitId, waiting, now);
  }

  /** Call it for each view. A unit that cannot obey keeps its lane while it is steered, or every frame would send. */
  flush(canObey: (unitId: number) => boolean, now: number): void {
    for (const [unitId, lane] of this.lanes) {
      if (canObey(unitId)) this.sendIfDue(unitId, lane, now);
      else if (now > lane.givenAt + KEEP_ALIVE) this.lanes.delete(unitId);
    }
  }

  /** After a reconnection, the host may have missed any of them. */
  sendAgain(): void {
    for (const lane of this.lanes.values()) lane.waiting ??= lane.sent;
  }

  private sendIfDue(unitId: number, { sent, sentAt, waiting }: Lane, now: number): void {
    this.allowance = Math.min(BURST, this.allowance + Math.max(0, now - this.lastNow) * RATE);
    this.lastNow = now;
    const isDue = waiting
      ? this.allowance >= (isSharp(sent, waiting) ? 1 : RESERVE)
      : isMoving(sent) && now >= sentAt + KEEP_ALIVE && this.allowance >= 1;
    if (isDue) this.send(unitId, waiting ?? sent, now);
  }

  private send(unitId: number, steering: Steering, now: number): void {
    this.allowance = Math.max(0, this.allowance - 1);
    const givenAt = this.lanes.get(unitId)?.givenAt ?? now;
    this.lanes.set(unitId, { sent: steering, sentAt: now, waiting: undefined, givenAt });
    this.pass(unitId, steering, now);
  }
}

function isSharp(a: Steering, b: Steering): boolean {
  const apart = (field: 'direction' | 'aim'): number =>
    Math.hypot((a[field]?.x ?? 0) - (b[field]?.x ?? 0), (a[field]?.y ?? 0) - (b[field]?.y ?? 0));
  return isMoving(a) !== isMoving(b) || apart('direction') > SHARP || apart('aim') > SHARP;
}
