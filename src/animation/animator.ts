import { checkedAmount } from '../base/index.js';
import { type AnimationData, type AnimationKeyframe, isGameplay } from './clip.js';
import { Playhead, TIME_TOLERANCE } from './playhead.js';

export type SpriteAnimatorOptions = {
  /** `animation` is the name that the clip was played by. May call `playAnimation` and `stop`. */
  onKeyframe?(keyframe: AnimationKeyframe, animation: string): void;
};

/** Tells one sprite which frame to show, and never skips the frame on which a hit lands. */
export class SpriteAnimator {
  readonly #animations: Record<string, AnimationData>;
  readonly #options: SpriteAnimatorOptions;
  #name: string | undefined;
  #playhead: Playhead | undefined;
  #elapsed = 0;
  #frame = 0;

  constructor(animations: Record<string, AnimationData>, options: SpriteAnimatorOptions = {}) {
    this.#animations = animations;
    this.#options = options;
  }

  /** The name last played. It stays when the clip has ended. */
  get currentAnimation(): string | undefined {
    return this.#name;
  }

  get currentFrame(): number {
    return this.#frame;
  }

  get isPlaying(): boolean {
    return this.#playhead !== undefined;
  }

  /** Starts a clip from frame 0, even if it is playing already. Its keyframes fire from the next `update` on. */
  playAnimation(name: string, options?: { speed?: number }): void {
    if (!Object.hasOwn(this.#animations, name)) {
      const known = Object.keys(this.#animations).join(', ') || 'none';
      throw new RangeError(`Unknown animation "${name}" (known: ${known})`);
    }
    this.#playhead = new Playhead(this.#animations[name], options?.speed ?? 1);
    this.#name = name;
    this.#elapsed = 0;
    this.#frame = 0;
  }

  /** Rests on the current frame, and drops the pending keyframes. */
  stop(): void {
    this.#playhead = undefined;
  }

  /** Fires every keyframe crossed. If any is gameplay, the last such frame stays on show until the next update. */
  update(deltaSeconds: number): void {
    checkedAmount(deltaSeconds, 'deltaSeconds');
    const playhead = this.#playhead;
    if (!playhead) return;
    this.#elapsed += deltaSeconds;
    const reached = this.#elapsed + TIME_TOLERANCE;

    let heldFrame = -1;
    while (playhead.nextTime <= reached) {
      const keyframe = playhead.take();
      if (isGameplay(keyframe.trigger)) heldFrame = keyframe.frame;
      this.#frame = keyframe.frame;
      this.#options.onKeyframe?.(keyframe, this.#name!);
      if (this.#playhead !== playhead) return;
    }

    this.#frame = heldFrame >= 0 ? heldFrame : playhead.frameAt(reached);
    if (heldFrame < 0 && reached >= playhead.endTime) this.stop();
  }
}
