import type { ViewUnit } from 'hitframe/sync';
import { button, el, named, setFill, setShown, setText } from '../../../shared/dom.js';
import { canRankUp, RANK_LEVELS } from '../../rules/levels.js';
import type { SeatState, CastSlot } from '../../rules/protocol.js';
import { atRank } from '../cast.js';
import { formatCountdown } from '../format.js';

/** One ability: its icon, cooldown, cost and ranks, and the button that ranks it up. */
export class AbilityButton {
  readonly element: HTMLElement;
  readonly face: HTMLElement;
  readonly #slot: CastSlot;
  readonly #sweep = el('span', 'sweep');
  readonly #countdown = el('span', 'countdown');
  readonly #cost = el('span', 'cost');
  readonly #pips: HTMLElement[];
  readonly #rankUp: HTMLElement;

  constructor(slot: CastSlot, name: string, icon: HTMLElement, onRankUp: () => void) {
    this.#slot = slot;
    this.face = el('button', 'slot', icon, this.#sweep, this.#countdown, this.#cost, el('span', 'key', slot));
    this.face.setAttribute('aria-label', `${name} (${slot})`);
    this.face.tabIndex = -1;
    this.#pips = slot === 'T' ? [] : RANK_LEVELS[slot].map(() => el('i'));
    this.#rankUp = named(`Rank up ${name} (Shift+${slot})`, button('rank-up', onRankUp, '+'));
    this.element = el('div', 'ability', this.#rankUp, this.face, el('div', 'pips', ...this.#pips));
    this.element.dataset.slot = slot;
  }

  update(hero: ViewUnit, seat: SeatState, time: number, aiming: boolean): void {
    const { rank, readyAt } = hero.abilities[this.#slot];
    const { cooldown, manaCost } = hero.definition.abilities![this.#slot];
    const waiting = Math.max(0, readyAt - time);
    const cost = atRank(manaCost, rank);
    const disabled = hero.effects.some(
      ({ type }) => type === 'stun' || type === 'silence' || type === 'knockback',
    );

    setFill(this.#sweep, waiting / atRank(cooldown, rank));
    setText(this.#countdown, waiting > 0 ? formatCountdown(waiting) : '');
    setText(this.#cost, cost > 0 ? String(cost) : '');
    const { classList } = this.face;
    classList.toggle('cooling', waiting > 0);
    classList.toggle('unaffordable', hero.mana < cost);
    classList.toggle('disabled', disabled || !hero.alive);
    classList.toggle('aiming', aiming);
    for (const [index, pip] of this.#pips.entries()) pip.classList.toggle('earned', index < rank);
    setShown(this.#rankUp, canRankUp(seat, this.#slot, rank));
  }
}
