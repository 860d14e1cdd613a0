import { checkedFinite } from '../base/index.js';
import type { AnimationData, KeyframeTrigger } from './clip.js';
import { DueQueue, type Queued } from './due-queue.js';
import { Playhead, TIME_TOLERANCE } from './playhead.js';

export type ScheduledAction<Id, Context> = {
  entityId: Id;
  /** The keyframe's own time on the game's clock, however late the update that reports it. */
  triggerTime: number;
  trigger: KeyframeTrigger;
  context: Context;
};

type Playing<Id, Context> = Queued & {
  readonly entityId: Id;
  readonly context: Context;
  readonly playhead: Playhead;
  readonly startTime: number;
  /** How many handlers in a row led to this start without time moving on. */
  readonly chain: number;
};

/** A handler that restarts its clip from frame 0 would never let an update end. Past this, it waits for the next. */
const LONGEST_CHAIN = 64;

/** Fires the keyframes of many entities' clips, each once and in time order. Times are seconds on the caller's clock. */
export class AnimationScheduler<Id = string, Context = unknown> {
  readonly #playing = new Map<Id, Playing<Id, Context>>();
  readonly #queue = new DueQueue<Playing<Id, Context>>();
  readonly #postponed: Playing<Id, Context>[] = [];
  #firing: Playing<Id, Context> | undefined;
  #starts = 0;

  /** Replaces the entity's animation, whose pending keyframes are dropped. Nothing fires before `update`. */
  startAnimation(
    entityId: Id,
    animation: AnimationData,
    speedMultiplier: number,
    context: Context,
    currentGameTime: number,
  ): void {
    checkedFinite(currentGameTime, 'currentGameTime');
    const playhead = new Playhead(animation, speedMultiplier);
    const cause = this.#firing;
    const playing = {
      due: 0,
      order: this.#starts++,
      slot: -1,
      entityId,
      context,
      playhead,
      startTime: currentGameTime,
      chain: cause && currentGameTime <= cause.startTime ? cause.chain + 1 : 0,
    };
    const replaced = this.#playing.get(entityId);
    if (replaced) this.#queue.remove(replaced);
    this.#playing.set(entityId, playing);
    if (playing.chain % LONGEST_CHAIN === LONGEST_CHAIN - 1) this.#postponed.push(playing);
    else this.#schedule(playing);
  }

  /** Reports every keyframe due by `currentGameTime`. `onTrigger` may start and cancel animations. */
  update(currentGameTime: number, onTrigger: (action: ScheduledAction<Id, Context>) => void): void {
    checkedFinite(currentGameTime, 'currentGameTime');
    while (this.#postponed.length > 0) {
      const playing = this.#postponed.pop()!;
      if (this.#playing.get(playing.entityId) === playing) this.#schedule(playing);
    }
    const reached = currentGameTime + TIME_TOLERANCE;
    for (let next = this.#queue.first; next && next.due <= reached; next = this.#queue.first) {
      if (next.playhead.nextTime === Infinity) this.cancelAnimation(next.entityId);
      else this.#fire(next, onTrigger);
    }
  }

  cancelAnimation(entityId: Id): void {
    const playing = this.#playing.get(entityId);
    if (!playing) return;
    this.#queue.remove(playing);
    this.#playing.delete(entityId);
  }

  /** True from the start until an update reaches the end of the clip's last frame. A loop never ends. */
  isAnimating(entityId: Id): boolean {
    return this.#playing.has(entityId);
  }

  #schedule(playing: Playing<Id, Context>): void {
    playing.due = playing.startTime + Math.min(playing.playhead.nextTime, playing.playhead.endTime);
    this.#queue.place(playing);
  }

  // The keyframe is spent before the handler runs, so one that throws repeats nothing and loses nothing.
  #fire(playing: Playing<Id, Context>, onTrigger: (action: ScheduledAction<Id, Context>) => void): void {
    const { entityId, context, due } = playing;
    const { trigger } = playing.playhead.take();
    this.#schedule(playing);
    const outer = this.#firing;
    this.#firing = playing;
    try {
      onTrigger({ entityId, triggerTime: due, trigger, context });
    } finally {
      this.#firing = outer;
    }
  }
}
