import { checkPlayable } from './check.js';
import {
  type AnimationData,
  type AnimationKeyframe,
  clipDuration,
  frameAt,
  frameStart,
  keyframesInOrder,
} from './clip.js';

/** Seconds by which a clock may fall short of a moment and still reach it: six steps of 1/60 sum to under 0.1. */
export const TIME_TOLERANCE = 5e-7;

/** Walks one playing of a clip from keyframe to keyframe. Times are seconds from its start. */
export class Playhead {
  /** When the next keyframe is due, or Infinity if none is left. */
  nextTime = Infinity;
  /** Infinity for a loop. */
  readonly endTime: number;
  readonly #clip: AnimationData;
  readonly #speed: number;
  readonly #lapDuration: number;
  readonly #keyframes: readonly AnimationKeyframe[];
  #taken = 0;

  constructor(clip: AnimationData, speed: number) {
    checkPlayable(clip, speed);
    this.#clip = clip;
    this.#speed = speed;
    this.#lapDuration = clipDuration(clip);
    this.#keyframes = keyframesInOrder(clip);
    this.endTime = clip.loop ? Infinity : this.#lapDuration / speed;
    if (this.#keyframes.length > 0) this.nextTime = this.#timeOfNext();
  }

  /** Returns the keyframe due at `nextTime`, and moves past it. */
  take(): AnimationKeyframe {
    const keyframe = this.#keyframes[this.#taken++ % this.#keyframes.length];
    this.nextTime = this.#timeOfNext();
    return keyframe;
  }

  frameAt(time: number): number {
    const seconds = time * this.#speed;
    return frameAt(this.#clip, this.#clip.loop ? seconds % this.#lapDuration : seconds);
  }

  // Laps are multiplied, not added up, so that no error builds.
  #timeOfNext(): number {
    const lap = Math.floor(this.#taken / this.#keyframes.length);
    if (lap > 0 && !this.#clip.loop) return Infinity;
    const { frame } = this.#keyframes[this.#taken % this.#keyframes.length];
    return (lap * this.#lapDuration + frameStart(this.#clip, frame)) / this.#speed;
  }
}
