import { button, el, named, onKey, setText } from '../../../shared/dom.js';
import type { CameraControl } from '../controls/camera-control.js';
import { formatClock } from '../format.js';
import type { Playhead } from './playhead.js';
import type { SeekBar } from './seek-bar.js';

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4];
const SKIP_SECONDS = 5;

/** The replay's controls: seek bar, play, frame step, speed and camera. */
export class Transport {
  readonly element: HTMLElement;
  readonly #playhead: Playhead;
  readonly #camera: CameraControl;
  readonly #seek: SeekBar;
  readonly #length: number;
  readonly #clock = el('output', 'clock');
  readonly #play: HTMLElement;
  readonly #speeds: HTMLElement[];
  readonly #follow: HTMLElement;

  /** The clock stops at `length`, as the match's does, though the playhead runs on a little. */
  constructor(playhead: Playhead, seek: SeekBar, camera: CameraControl, length: number) {
    this.#playhead = playhead;
    this.#camera = camera;
    this.#seek = seek;
    this.#length = length;
    this.#play = button('primary play', () => playhead.toggle());
    this.#speeds = SPEEDS.map((speed) => button('plain', () => (playhead.speed = speed), `${speed}x`));
    this.#follow = button(
      'plain',
      () => (camera.subject = camera.subject === 'free' ? 'action' : 'free'),
      'Follow',
    );
    const back = named(
      'One frame back (,)',
      button('plain', () => playhead.step(-1), '<'),
    );
    const forward = named(
      'One frame on (.)',
      button('plain', () => playhead.step(1), '>'),
    );

    this.element = el(
      'section',
      'transport frame',
      seek.element,
      el('div', '', back, this.#play, forward, this.#clock),
      el('div', 'speeds', ...this.#speeds, this.#follow),
    );
    onKey(' ', () => playhead.toggle());
    onKey(',', () => playhead.step(-1), { repeats: true });
    onKey('.', () => playhead.step(1), { repeats: true });
    onKey('arrowleft', () => playhead.seek(playhead.time - SKIP_SECONDS), { repeats: true });
    onKey('arrowright', () => playhead.seek(playhead.time + SKIP_SECONDS), { repeats: true });
  }

  update(): void {
    const { start, time, speed, playing } = this.#playhead;
    const seconds = Math.min(time - start, this.#length);
    const hundredths = String(Math.floor((seconds % 1) * 100)).padStart(2, '0');
    this.#seek.update();
    setText(this.#clock, `${formatClock(seconds)}.${hundredths} / ${formatClock(this.#length)}`);
    setText(this.#play, playing ? 'Pause' : 'Play');
    for (const [index, each] of this.#speeds.entries()) each.ariaPressed = String(SPEEDS[index] === speed);
    this.#follow.ariaPressed = String(this.#camera.subject !== 'free');
  }
}
