/** The most ticks run in one go. Between bursts, sockets and other rooms have their turn. */
export const MAX_BURST = 8;

/**
 * Runs ticks on a schedule kept by the monotonic clock, so that none is lost to a late timer or a stall.
 * Colyseus's own timestep drops the ticks that it is behind by.
 */
export class Ticker {
  readonly #tick: () => void;
  readonly #tickLength: () => number;
  readonly #onStall: (seconds: number) => void;
  #lastWake = performance.now();
  #due: number;
  #timer: NodeJS.Timeout | undefined;

  /** `tickLength` gives seconds. `onStall` hears of each pause of over half a second. */
  constructor(tick: () => void, tickLength: () => number, onStall: (seconds: number) => void) {
    this.#tick = tick;
    this.#tickLength = tickLength;
    this.#onStall = onStall;
    this.#due = this.#lastWake + tickLength() * 1000;
    this.#sleep();
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #sleep(): void {
    this.#timer = setTimeout(this.#wake, Math.max(0, Math.ceil(this.#due - performance.now())));
  }

  readonly #wake = (): void => {
    const now = performance.now();
    const pause = (now - this.#lastWake) / 1000 - this.#tickLength();
    this.#lastWake = now;
    if (pause > 0.5) this.#onStall(pause);
    // Timers have whole milliseconds and may fire within one of their time: that is close enough.
    for (let ran = 0; ran < MAX_BURST && this.#due < now + 1 && this.#timer; ran++) {
      this.#tick();
      this.#due += this.#tickLength() * 1000;
    }
    if (this.#timer) this.#sleep();
  };
}
