import { el, setText } from '../../shared/dom.js';
import type { Creature } from '../rules/creatures.js';
import type { Fighter } from '../rules/fighter.js';

/** What one creature is and does. */
export class About {
  readonly #name = el('h3');
  readonly #trait = el('p');
  readonly #health = el('span');
  readonly #damage = el('span');
  readonly #range = el('span');
  readonly element = Object.assign(
    el(
      'section',
      'about frame',
      this.#name,
      this.#trait,
      el('p', 'figures', this.#health, this.#damage, this.#range),
    ),
    { ariaLabel: 'Creature' },
  );

  /** `fighter` is given for one that stands on the board. */
  draw({ name, about, health, damage, period, range }: Creature, fighter?: Fighter): void {
    this.#name.className = fighter ? ['blue', 'red'][fighter.team] : '';
    setText(this.#name, name);
    setText(this.#trait, about);
    setText(
      this.#health,
      `Health ${fighter && fighter.health < health ? `${fighter.health}/` : ''}${health}`,
    );
    setText(this.#damage, `Hits ${damage} every ${period} s`);
    setText(this.#range, `Range ${range}`);
  }
}
