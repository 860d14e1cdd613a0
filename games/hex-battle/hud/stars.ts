import { el } from '../../shared/dom.js';

export function stars(earned: number): HTMLElement {
  const row = el('span', 'stars', ...[1, 2, 3].map((nth) => el('i', nth <= earned ? 'earned' : '')));
  return Object.assign(row, { role: 'img', ariaLabel: `${earned} of 3 stars` });
}
