/** Seconds within which two times are one instant: far above rounding error, far below a microsecond. */
export const INSTANT = 1e-9;

// What a timer is for, in the order in which one instant runs them: expiries, hits, deaths, decisions.
export const EFFECT_END = 0;
export const GLIDE_END = 1;
export const EFFECT_PULSE = 2;
export const KEYFRAME = 3;
export const ACTIVE_FRAMES = 4;
export const PROJECTILE = 5;
export const SETTLE = 6;
export const DECIDE = 7;

/** Larger than any id, so that timers of one instant sort by task and then by their owner's id. */
const TASK_STRIDE = 2 ** 44;

export class Timer<Owner extends { id: number } = { id: number }> {
  time = Infinity;
  task = 0;
  owner: Owner;
  queue: TimerQueue | undefined = undefined;
  index = 0;

  constructor(task = 0, owner?: Owner) {
    this.task = task;
    this.owner = owner!;
  }
}

/** A binary min-heap whose timers know their place in it. */
class TimerQueue {
  size = 0;
  keys = new Float64Array(64);
  /** Never shortened, because V8 would free the store and allocate it again. */
  timers: (Timer | undefined)[] = [];
  byTime = true;

  add(timer: Timer): void {
    if (this.size === this.keys.length) {
      const keys = new Float64Array(this.size * 2);
      keys.set(this.keys);
      this.keys = keys;
    }
    timer.queue = this;
    this.place(timer, this.size++);
  }

  remove(timer: Timer): void {
    const last = this.timers[--this.size]!;
    this.timers[this.size] = undefined;
    timer.queue = undefined;
    if (last !== timer) this.place(last, timer.index);
  }

  /** Puts `timer` in the hole at `index`, and sifts it up or down to where it belongs. */
  place(timer: Timer, index: number): void {
    const { keys, size } = this;
    const key = this.byTime ? timer.time : timer.task * TASK_STRIDE + timer.owner.id;
    while (index > 0 && keys[(index - 1) >> 1] > key) index = this.fill(index, (index - 1) >> 1);
    for (let child = 2 * index + 1; child < size; child = 2 * index + 1) {
      if (child + 1 < size && keys[child + 1] < keys[child]) child++;
      if (keys[child] >= key) break;
      index = this.fill(index, child);
    }
    keys[index] = key;
    this.timers[index] = timer;
    timer.index = index;
  }

  /** Moves the timer at `from` into the hole, and returns the new hole. */
  private fill(hole: number, from: number): number {
    const moved = this.timers[from]!;
    this.keys[hole] = this.keys[from];
    this.timers[hole] = moved;
    moved.index = hole;
    return from;
  }
}

export class Clock {
  /** Ticks done. */
  tick = 0;
  /** The tick under way or, between steps, the one to come. */
  tickStart = 0;
  tickEnd = 0;
  now = 0;
}

/** Everything that is due to happen, at exact times. A tick costs what happens in it, not what waits. */
export class Agenda {
  private waiting = new TimerQueue();
  /** The timers of the present instant. */
  private due = Object.assign(new TimerQueue(), { byTime: false });
  private deciding = false;

  set(timer: Timer, time: number): void {
    timer.time = time;
    this.requeue(timer);
  }

  /** Sets `timer`, unless it is already set to run by then. */
  setNoLaterThan(timer: Timer, time: number): void {
    if (time < timer.time) this.set(timer, time);
  }

  clear(timer: Timer): void {
    timer.queue?.remove(timer);
    timer.time = Infinity;
  }

  /** Takes the next timer of this instant or, if `advance`, of this tick, and moves the clock to it. */
  next(clock: Clock, advance: boolean): Timer | undefined {
    const { waiting, due } = this;
    if (due.size === 0) {
      if (waiting.size === 0 || waiting.keys[0] > (advance ? clock.tickEnd : clock.now) + INSTANT)
        return undefined;
      if (waiting.keys[0] > clock.now) clock.now = waiting.keys[0];
      this.deciding = false;
    }
    // All decide before a frame-0 hit of that instant lands, or the lowest id would always strike first.
    while (!this.deciding && waiting.size > 0 && waiting.keys[0] <= clock.now + INSTANT) {
      const timer = waiting.timers[0]!;
      waiting.remove(timer);
      due.add(timer);
    }
    const timer = due.timers[0]!;
    this.clear(timer);
    this.deciding = timer.task === DECIDE;
    return timer;
  }

  private requeue(timer: Timer): void {
    if (timer.queue === this.waiting) {
      this.waiting.place(timer, timer.index);
    } else {
      timer.queue?.remove(timer);
      this.waiting.add(timer);
    }
  }
}
