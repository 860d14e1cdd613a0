import { el } from '../../shared/dom.js';
import { siteLinks } from '../../shared/site-links.js';

/** Covers the game with a heading and what follows it. There is one such screen at a time. */
export function showScreen(title: string, ...children: HTMLElement[]): void {
  const screen = document.getElementById('screen')!;
  screen.replaceChildren(el('h1', '', title), ...children, siteLinks());
  screen.hidden = false;
}

export function hideScreen(): void {
  const screen = document.getElementById('screen')!;
  screen.replaceChildren();
  screen.hidden = true;
}

/** The screen's highlighted choice. */
export function primaryButton(): HTMLElement | null {
  return document.querySelector('.trouble .primary, #screen .primary, .result.armed .primary');
}
