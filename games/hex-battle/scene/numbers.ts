import type { Vector } from 'hitframe';
import { el } from '../../shared/dom.js';
import type { Camera } from './camera.js';

const LIFETIME = 0.9;
/** In the page's pixels. */
const RISE = 30;
/** Seconds within which a creature's numbers add up, since they would cover each other. */
const TOGETHER = 0.35;
/** Each kind's place beside the others, and how it is written. */
const KINDS = {
  hit: { aside: 0, write: String },
  heavy: { aside: 0, write: String },
  poison: { aside: 20, write: String },
  heal: { aside: -24, write: (amount: number): string => `+${amount}` },
  gold: { aside: 0, write: (amount: number): string => `${amount > 0 ? '+' : ''}${amount} gold` },
};

interface Floating {
  owner: object;
  kind: keyof typeof KINDS;
  amount: number;
  from: Vector;
  label: HTMLElement;
  age: number;
}

/** Numbers that rise and fade. They are the page's text, so they stay readable however small the board is. */
export class FloatingNumbers {
  readonly element = Object.assign(el('div', 'numbers'), { ariaHidden: 'true' });
  readonly #shown = new Set<Floating>();

  show(owner: object, kind: Floating['kind'], amount: number, from: Vector): void {
    const young = [...this.#shown].find(
      (each) => each.owner === owner && each.kind === kind && each.age < TOGETHER,
    );
    const number = young ?? {
      owner,
      kind,
      amount: 0,
      from,
      label: this.element.appendChild(el('b', kind)),
      age: 0,
    };
    number.amount += amount;
    number.label.textContent = KINDS[kind].write(number.amount);
    this.#shown.add(number);
  }

  draw(seconds: number, camera: Camera): void {
    for (const number of this.#shown) {
      const { label, from, kind } = number;
      const left = 1 - number.age / LIFETIME;
      const { x, y } = camera.toPage(from);
      label.style.transform = `translate(${Math.round(x + KINDS[kind].aside)}px, ${Math.round(y - RISE * (1 - left * left))}px)`;
      label.style.opacity = String(Math.min(1, 3 * left));
      number.age += seconds;
      if (left > 0) continue;
      label.remove();
      this.#shown.delete(number);
    }
  }
}
