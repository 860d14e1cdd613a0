/** The most ticks run in one go. Between bursts, sockets and other rooms have their turn. */
export const MAX_BURST = 8;
/** Milliseconds by which a quiet tick may be put off. */
const LONGEST_PUT_OFF = 50;
/** A tick that takes more milliseconds than this is not put off, since it would hold up the send behind it. */
const LIGHT_TICK = 1;

/**
 * Runs ticks on a schedule kept by the monotonic clock, so that none is lost to a late timer or a stall.
 * Colyseus's own timestep drops the ticks that it is behind by.
 *
 * Among many rooms, much of a tick's time goes on fetching its room into the processor's cache. So a quiet tick, one
 * that sends nothing, waits to run with the next that does, or until `catchUp`.
 */
export class Ticker {
  readonly #tick: () => void;
  readonly #tickLength: () => number;
  readonly #quietTicks: () => number;
  #due: number;
  #timer: NodeJS.Timeout | undefined;
  #isTicking = false;

  /** `tickLength` gives seconds, and `quietTicks` how many of the next ticks will send nothing. */
  constructor(tick: () => void, tickLength: () => number, quietTicks = (): number => 0) {
    this.#tick = tick;
    this.#tickLength = tickLength;
    this.#quietTicks = quietTicks;
    this.#due = performance.now() + tickLength() * 1000;
    this.#sleepUntil(this.#due);
  }

  /** Runs the quiet ticks that are due. Call it before anything else reaches the game, which then cannot tell that they waited. */
  catchUp(): void {
    if (this.#isTicking) return;
    const now = performance.now();
    for (let left = Math.min(this.#quietTicks(), MAX_BURST); left > 0 && this.#isDue(now); left--)
      this.#run();
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  /** Timers have whole milliseconds and may fire within one of their time: that is close enough. */
  #isDue(now: number): boolean {
    return this.#timer !== undefined && this.#due < now + 1;
  }

  #run(): void {
    this.#isTicking = true;
    this.#tick();
    this.#isTicking = false;
    this.#due += this.#tickLength() * 1000;
  }

  #sleepUntil(time: number): void {
    this.#timer = setTimeout(this.#wake, Math.max(0, Math.ceil(time - performance.now())));
  }

  readonly #wake = (): void => {
    const now = performance.now();
    let ran = 0;
    for (; ran < MAX_BURST && this.#isDue(now); ran++) this.#run();
    if (!this.#timer) return;
    const length = this.#tickLength() * 1000;
    const isLight = performance.now() - now <= ran * LIGHT_TICK;
    const putOff = Math.min(this.#quietTicks(), Math.floor(LONGEST_PUT_OFF / length), MAX_BURST - 1);
    this.#sleepUntil(this.#due + (isLight ? putOff * length : 0));
  };
}
