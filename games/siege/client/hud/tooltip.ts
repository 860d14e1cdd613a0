import { el } from '../../../shared/dom.js';
import { LONG_PRESS_MS, REST_RADIUS } from '../controls/drag.js';

/** One tooltip for the champion's bar. It is written afresh each time, so its numbers are the current ones. */
export class Tooltip {
  readonly element = Object.assign(el('div', 'tooltip frame'), { hidden: true, role: 'tooltip' });
  #timer: ReturnType<typeof setTimeout> | undefined;

  attach(target: HTMLElement, content: () => HTMLElement[]): void {
    const show = (): void => {
      this.element.replaceChildren(...content());
      this.element.hidden = !this.element.firstChild;
    };
    let from = { x: 0, y: 0 };
    target.addEventListener('pointerenter', ({ pointerType, clientX: x, clientY: y }) => {
      from = { x, y };
      this.hide();
      if (pointerType === 'mouse') show();
      else this.#timer = setTimeout(show, LONG_PRESS_MS);
    });
    target.addEventListener('pointermove', ({ pointerType, clientX: x, clientY: y }) => {
      if (pointerType !== 'mouse' && Math.hypot(x - from.x, y - from.y) >= REST_RADIUS) this.hide();
    });
    target.addEventListener('pointerleave', () => this.hide());
  }

  hide(): void {
    clearTimeout(this.#timer);
    this.element.hidden = true;
  }
}
