/** Seconds for which a measure counts. */
const WINDOW = 2.5;
/** An order that took this much longer than the quickest was held up by a stall, which no buffer could cover. */
const MOST_JITTER = 0.15;
/** Of the spread of its measures: how much more it allows than the worst that it has seen. */
const HEADROOM = 0.3;
const LONGEST_FRAME = 0.1;
/** By how much it may run fast or slow to reach its mark, and how far behind that it jumps instead. */
const SLEW = 0.04;
const FAR_OFF = 0.1;
/** Seconds of silence past the round trip after which it waits: the host has stopped the unit by then. */
const LONGEST_GUESS = 0.5;

/**
 * The world time at which an order given now will be followed. It runs ahead of the host by the way there, and by a
 * buffer that covers the jitter seen lately.
 */
export class LeadClock {
  time = 0;
  /** The caller's time when it last advanced. */
  lastNow = NaN;
  private readonly tick: number;
  /** The host's time as each request reached it, less the caller's as it left. */
  private measures: { at: number; lead: number }[] = [];
  private frame = 1 / 60;
  private isGuessing = true;

  constructor(tickRate: number) {
    this.tick = 1 / tickRate;
  }

  measure(sentAt: number, reachedAt: number, now: number): void {
    const fresh = this.measures.filter(({ at }) => at > now - WINDOW);
    this.measures = [...fresh, { at: now, lead: reachedAt - sentAt }];
  }

  /** Moves on to `now`. Returns by how much it has jumped, beyond running on. */
  advance(now: number, newest: number, roundTrip: number): number {
    const elapsed = Math.max(0, now - this.lastNow) || 0;
    // An order is meant for the time of the last frame, so a frame's length is part of the way.
    this.frame += (Math.min(elapsed, LONGEST_FRAME) - this.frame) * (elapsed > this.frame ? 0.5 : 0.02);
    const isMeasured = this.measures.length > 0;
    const mark = (isMeasured ? now + this.lead() : newest + roundTrip + this.tick) + this.frame;
    const error = mark - (this.time + elapsed);
    const jumps = Number.isNaN(this.lastNow) || error > (this.isGuessing && isMeasured ? 0 : FAR_OFF);
    const slew = elapsed * (error < -FAR_OFF ? 0.5 : SLEW);
    const ranOn = this.time + elapsed + Math.min(Math.max(error, -slew), slew);
    const furthest = Math.max(this.time, newest + roundTrip + this.frame + MOST_JITTER + LONGEST_GUESS);
    this.time = Math.min(jumps ? mark : ranOn, furthest);
    this.lastNow = now;
    this.isGuessing = !isMeasured;
    return Math.max(0, this.time - ranOn);
  }

  private lead(): number {
    let [least, most] = [Infinity, -Infinity];
    for (const { lead } of this.measures) least = Math.min(least, lead);
    for (const { lead } of this.measures) if (lead <= least + MOST_JITTER) most = Math.max(most, lead);
    return most + Math.max((most - least) * HEADROOM, this.tick - (most - least));
  }
}
