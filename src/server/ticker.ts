/** The most ticks run in one go. Between bursts, sockets and other rooms have their turn. */
export const MAX_BURST = 8;

/**
 * Runs ticks on a schedule kept by the monotonic clock, so that none is lost to a late timer or a stall.
 * Colyseus's own timestep drops the ticks that it is behind by.
 */
export class Ticker {
  readonly #tick: () => void;
  readonly #tickLength: () => number;
  #due: number;
  #timer: NodeJS.Timeout | undefined;

  /** `tickLength` gives seconds. */
  constructor(tick: () => void, tickLength: () => number) {
    this.#tick = tick;
    this.#tickLength = tickLength;
    this.#due = performance.now() + tickLength() * 1000;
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
    // Timers have whole milliseconds and may fire within one of their time: that is close enough.
    for (let ran = 0; ran < MAX_BURST && this.#due < now + 1 && this.#timer; ran++) {
      this.#tick();
      this.#due += this.#tickLength() * 1000;
    }
    if (this.#timer) this.#sleep();
  };
}
