import { el } from '../../../shared/dom.js';

/** How long a thumb rests on a button before it is explained. */
const LONG_PRESS_MS = 450;

/** One tooltip for the champion's bar. It is written afresh each time, so its numbers are the current ones. */
export class Tooltip {
  readonly element = Object.assign(el('div', 'tooltip frame'), { hidden: true, role: 'tooltip' });
  #timer: ReturnType<typeof setTimeout> | undefined;

  attach(target: HTMLElement, content: () => HTMLElement[]): void {
    const show = (): void => {
      this.element.replaceChildren(...content());
      this.element.hidden = !this.element.firstChild;
    };
    target.addEventListener('pointerenter', ({ pointerType }) => {
      this.hide();
      if (pointerType === 'mouse') show();
      else this.#timer = setTimeout(show, LONG_PRESS_MS);
    });
    target.addEventListener('pointermove', ({ pointerType, clientX: x, clientY: y }) => {
      if (pointerType === 'mouse') return;
      const { left, right, top, bottom } = target.getBoundingClientRect();
      if (x < left || x > right || y < top || y > bottom) this.hide();
    });
    target.addEventListener('pointerleave', () => this.hide());
  }

  hide(): void {
    clearTimeout(this.#timer);
    this.element.hidden = true;
  }
}
