/** Seconds within which two times are one instant: far above rounding error, far below a microsecond. */
export const INSTANT = 1e-9;

// What a timer is for, in the order in which one instant runs them: expiries, hits, deaths, decisions.
export const EFFECT_END = 0;
export const GLIDE_END = 1;
export const RECHARGE = 2;
export const CHAIN_END = 3;
export const UNNOTICED = 4;
export const CROSSING = 5;
export const EFFECT_PULSE = 6;
export const KEYFRAME = 7;
export const ACTIVE_FRAMES = 8;
export const PROJECTILE = 9;
export const ZONE = 10;
export const SIGNAL = 11;
export const LIFE_END = 12;
export const SETTLE = 13;
export const LEAVE = 14;
export const DECIDE = 15;

/** The last task of each phase of an instant. Rules run between phases. */
const PHASE_ENDS = [CROSSING, SIGNAL, SETTLE, LEAVE, DECIDE];

export function endOfPhase(task: number): number {
  return PHASE_ENDS.find((last) => last >= task)!;
}

/** Larger than any id, so that timers of one instant sort by task and then by their owner's id. */
const TASK_STRIDE = 2 ** 44;

const WHEEL_SIZE = 64;
const NO_SLOT = -1;

export class Timer<Owner extends { id: number } = { id: number }> {
  time = Infinity;
  task = 0;
  owner: Owner;
  /** Where it waits: in a queue, at `index`, or in a slot of the wheel. */
  queue: TimerQueue | undefined = undefined;
  index = 0;
  slot = NO_SLOT;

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

  /** Whether all but the first are due after the present instant. */
  isFirstAlone({ now }: Clock): boolean {
    const { keys, size } = this;
    return (size < 2 || keys[1] > now + INSTANT) && (size < 3 || keys[2] > now + INSTANT);
  }

  /** Puts `timer` in the hole at `index`, and sifts it up or down to where it belongs. */
  private place(timer: Timer, index: number): void {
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
  tickRate = 0;
  /** Ticks done. */
  tick = 0;
  /** The tick under way or, between steps, the one to come. */
  tickStart = 0;
  tickEnd = 0;
  now = 0;
}

/** The timers filed for one tick. Some may since have been set for another. */
class Slot {
  count = 0;
  timers: (Timer | undefined)[] = [];
}

/**
 * Everything that is due to happen, at exact times. A tick costs what happens in it, not what waits:
 * later timers sit unsorted in a timing wheel, and only this tick's are put in order.
 */
export class Agenda {
  clock = new Clock();
  private wheel = Array.from({ length: WHEEL_SIZE }, () => new Slot());
  private thisTick = new TimerQueue();
  private thisInstant = Object.assign(new TimerQueue(), { byTime: false });
  private deciding = false;
  /** Under fog each timer of an instant runs at its own time, or the last bits of that would tell of unseen ones. */
  keepsTimesApart = false;
  private instantStart = 0;
  /** Only an argument: see `setByDue`. */
  due = 0;

  set(timer: Timer, time: number): void {
    timer.time = time;
    this.file(timer);
  }

  /** Sets `timer`, unless it is already set to run by then. */
  setNoLaterThan(timer: Timer, time: number): void {
    if (time < timer.time) this.set(timer, time);
  }

  /** `setNoLaterThan(timer, due)`, for the busiest callers: V8 may box a time that is passed. */
  setByDue(timer: Timer): void {
    if (this.due >= timer.time) return;
    timer.time = this.due;
    this.file(timer);
  }

  clear(timer: Timer): void {
    timer.queue?.remove(timer);
    timer.slot = NO_SLOT;
    timer.time = Infinity;
  }

  /** Takes the next timer of this instant or, up to `until`, of this tick, and moves the clock to it. */
  next(until: number): Timer | undefined {
    const { thisTick, thisInstant, clock } = this;
    if (thisInstant.size === 0) {
      if (thisTick.size === 0 || thisTick.keys[0] > Math.max(until, clock.now) + INSTANT) return undefined;
      if (thisTick.keys[0] > clock.now) clock.now = thisTick.keys[0];
      this.deciding = false;
      this.instantStart = clock.now;
    }
    const isAlone = thisInstant.size === 0 && thisTick.isFirstAlone(clock);
    if (!isAlone) this.gatherInstant();
    const timer = (isAlone ? thisTick : thisInstant).timers[0]!;
    if (this.keepsTimesApart && timer.time > this.instantStart - 2 * INSTANT) clock.now = timer.time;
    this.clear(timer);
    this.deciding = timer.task === DECIDE;
    return timer;
  }

  /** The task that `next` would return within this round of the instant, or Infinity. */
  peek(): number {
    this.gatherInstant();
    return this.thisInstant.timers[0]?.task ?? Infinity;
  }

  /** Forgets every timer, and goes to the start of `tick`. */
  restart(tick: number): void {
    const { clock } = this;
    for (const slot of this.wheel) if (slot.count > 0) slot.timers.length = slot.count = 0;
    for (const queue of [this.thisTick, this.thisInstant]) queue.timers.length = queue.size = 0;
    clock.tick = tick;
    clock.now = clock.tickStart = tick / clock.tickRate;
    clock.tickEnd = (tick + 1) / clock.tickRate;
  }

  /** Ends the tick under way. */
  turn(): void {
    const { clock } = this;
    clock.tick++;
    clock.tickStart = clock.tickEnd;
    clock.tickEnd = (clock.tick + 1) / clock.tickRate;
    clock.now = this.keepsTimesApart ? clock.tickStart : Math.max(clock.now, clock.tickStart);

    const index = clock.tick % WHEEL_SIZE;
    const slot = this.wheel[index];
    for (let place = 0; place < slot.count; place++) {
      const timer = slot.timers[place]!;
      slot.timers[place] = undefined;
      if (timer.slot === index) this.file(timer);
    }
    slot.count = 0;
  }

  /** Sets `timer` for its own `time`. */
  file(timer: Timer): void {
    const { clock } = this;
    timer.queue?.remove(timer);
    if (timer.time <= clock.tickEnd + INSTANT) {
      timer.slot = NO_SLOT;
      return this.thisTick.add(timer);
    }
    // One that is past the wheel's end waits in its last slot, and is filed again from there.
    const ticksAhead = Math.floor((timer.time - clock.tickStart - 2 * INSTANT) * clock.tickRate);
    const index = (clock.tick + (Math.min(Math.max(ticksAhead, 1), WHEEL_SIZE - 1) | 0)) % WHEEL_SIZE;
    if (timer.slot === index) return;
    const slot = this.wheel[(timer.slot = index)];
    slot.timers[slot.count++] = timer;
  }

  private gatherInstant(): void {
    const { thisTick, thisInstant, clock } = this;
    // All decide before a frame-0 hit of that instant lands, or the lowest id would always strike first.
    while (!this.deciding && thisTick.size > 0 && thisTick.keys[0] <= clock.now + INSTANT) {
      const timer = thisTick.timers[0]!;
      thisTick.remove(timer);
      thisInstant.add(timer);
    }
  }
}
