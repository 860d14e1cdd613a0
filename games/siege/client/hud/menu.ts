import { button, el } from '../../../shared/dom.js';

/** A row of buttons, each of which opens its drawer and shuts the others. */
export class Menu {
  readonly element: HTMLElement;
  readonly #tabs = el('nav');
  readonly #drawers = new Map<HTMLElement, HTMLElement>();

  constructor() {
    this.element = el('div', 'menu', this.#tabs);
    addEventListener('keydown', ({ key }) => key === 'Escape' && this.close());
  }

  /** Returns the drawer's button. */
  add(label: string, ...content: HTMLElement[]): HTMLElement {
    const drawer = Object.assign(el('section', 'drawer frame', ...content), { hidden: true });
    const tab = button('plain', () => this.#open(drawer.hidden ? tab : undefined), label);
    tab.ariaExpanded = 'false';
    this.#drawers.set(tab, drawer);
    this.#tabs.append(tab);
    this.element.append(drawer);
    return tab;
  }

  close(): void {
    this.#open(undefined);
  }

  #open(chosen: HTMLElement | undefined): void {
    for (const [tab, drawer] of this.#drawers) {
      drawer.hidden = tab !== chosen;
      tab.ariaExpanded = String(tab === chosen);
    }
  }
}
