/** One step is one tick of Siege's world. */
const STEP = 1 / 60;
/** A longer wait between frames, as in a hidden tab, is a pause rather than a leap. */
const LONGEST_FRAME = 0.25;

/** The time on show in a replay. */
export class Playhead {
  readonly start: number;
  readonly end: number;
  time: number;
  speed = 1;
  playing = true;

  constructor({ start, end }: { start: number; end: number }) {
    this.start = this.time = start;
    this.end = end;
  }

  advance(deltaSeconds: number): void {
    if (!this.playing) return;
    this.seek(this.time + Math.min(deltaSeconds, LONGEST_FRAME) * this.speed);
    if (this.time === this.end) this.playing = false;
  }

  seek(time: number): void {
    this.time = Math.min(this.end, Math.max(this.start, time));
  }

  /** At the end, playing starts again from the beginning. */
  toggle(): void {
    this.playing = !this.playing;
    if (this.playing && this.time === this.end) this.time = this.start;
  }

  /** Pauses, and moves by whole steps. */
  step(count: number): void {
    this.playing = false;
    this.seek((Math.round(this.time / STEP) + count) * STEP);
  }
}
