import { el } from '../../../shared/dom.js';

const DOUBLE_CLICK_MS = 500;

/** For a button that takes its screen away: covers its place, so that a double click presses nothing underneath. */
export function absorbSecondClick(pressed: HTMLElement): void {
  const { x, y, width, height } = pressed.getBoundingClientRect();
  const cover = document.body.appendChild(el('div'));
  cover.style.cssText = `position: fixed; left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px`;
  setTimeout(() => cover.remove(), DOUBLE_CLICK_MS);
}
