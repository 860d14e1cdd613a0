import { el, slider } from '../../../shared/dom.js';
import { TEAM_CLASSES } from '../cast.js';
import type { Mark } from './marks.js';
import type { Playhead } from './playhead.js';

/** How much of each frame goes to looking for marks, until all are found. */
const SEARCH_MS = 6;

/** The bar, and over it a mark for each kill and each fallen tower. */
export class SeekBar {
  readonly element: HTMLElement;
  readonly #playhead: Playhead;
  readonly #search: Iterator<Mark[], void>;
  readonly #slider: HTMLInputElement;
  readonly #marks = el('div', 'marks');

  constructor(playhead: Playhead, search: Iterator<Mark[], void>) {
    this.#playhead = playhead;
    this.#search = search;
    // It counts from the start, as the clock does.
    this.#slider = slider('Seek', { min: 0, max: playhead.end - playhead.start, step: 'any' });
    this.#slider.addEventListener('input', () => playhead.seek(playhead.start + this.#slider.valueAsNumber));
    this.element = el('div', 'seek-bar', this.#marks, this.#slider);
  }

  update(): void {
    this.#slider.valueAsNumber = this.#playhead.time - this.#playhead.start;
    for (const until = performance.now() + SEARCH_MS; performance.now() < until;) {
      const found = this.#search.next();
      if (found.done) return;
      for (const mark of found.value) this.#add(mark);
    }
  }

  #add({ kind, team, time }: Mark): void {
    const { start, end } = this.#playhead;
    const mark = this.#marks.appendChild(el('i', `${kind} ${TEAM_CLASSES[team]}`));
    mark.style.left = `${(100 * (time - start)) / (end - start)}%`;
  }
}
