import type { LevelBackdrop, LevelFrame, LevelPicture, LevelStamp, Transform } from '../../../maps/index.js';

export type Drawable = LevelPicture | LevelBackdrop;

/** Pictures to draw, in order, and the span of time for which they hold. */
export class Quads {
  readonly pictures: Drawable[] = [];
  readonly opacities: number[] = [];
  /** Six numbers for each, as in a `Transform`. */
  readonly transforms: number[] = [];
  count = 0;
  #time = 0;
  #from = Infinity;
  #until = -Infinity;

  /** Empties the list, for the picture at `time`. */
  start(time: number): void {
    this.count = 0;
    this.#time = time;
    this.#from = -Infinity;
    this.#until = Infinity;
  }

  /** Whether every animated tile in the list still shows the same frame. */
  holdsAt(time: number): boolean {
    return time === this.#time || (time >= this.#from && time < this.#until);
  }

  addStamp({ frames, transform, opacity }: LevelStamp, x: number, y: number, scale = 1): void {
    this.add(frames.length > 1 ? this.#playing(frames) : frames[0].picture, opacity, transform, x, y, scale);
  }

  add(picture: Drawable, opacity: number, transform: Transform, x: number, y: number, scale = 1): void {
    const { transforms } = this;
    const at = this.count * 6;
    this.pictures[this.count] = picture;
    this.opacities[this.count++] = opacity;
    for (let part = 0; part < 6; part++) transforms[at + part] = transform[part] * scale;
    transforms[at + 4] += x;
    transforms[at + 5] += y;
  }

  #playing(frames: readonly LevelFrame[]): LevelPicture {
    let period = 0;
    for (const { duration } of frames) period += duration;
    if (period === 0) return frames[0].picture;
    let start = Math.floor(this.#time / period) * period;
    let at = 0;
    while (at < frames.length - 1 && start + frames[at].duration <= this.#time)
      start += frames[at++].duration;
    this.#from = Math.max(this.#from, start);
    this.#until = Math.min(this.#until, start + frames[at].duration);
    return frames[at].picture;
  }
}
