import { el } from '../dom.js';

/** Covers the page with what went wrong and the ways on. */
export function showTrouble(title: string, message: string, ...ways: HTMLElement[]): void {
  const box = el('div', 'frame', el('h2', '', title), el('p', '', message), el('footer', '', ...ways));
  document.querySelector('.loading')?.remove();
  document.body.append(Object.assign(el('section', 'screen trouble', box), { role: 'alert' }));
}
