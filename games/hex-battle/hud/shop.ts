import { el, setShown, setText } from '../../shared/dom.js';
import type { Assets } from '../assets.js';
import { portrait } from '../paint.js';
import { type Creature, CREATURES } from '../rules/creatures.js';
import type { Game } from '../rules/game.js';

interface Actions {
  choose(creature: Creature): void;
  hold(event: PointerEvent, creature: Creature): void;
}

/** The cards from which the player picks what to place. A creature that is dropped on them is sold. */
export class Shop {
  readonly element = Object.assign(el('div', 'shop'), { role: 'radiogroup', ariaLabel: 'Creatures' });
  /** The card under the mouse. */
  hovered: Creature | undefined;
  readonly #cards: { creature: Creature; card: HTMLElement; radio: HTMLInputElement }[];
  readonly #offer = el('p', 'offer frame');

  constructor(assets: Assets, actions: Actions) {
    this.#cards = CREATURES.map((creature) => {
      const { name, cost } = creature;
      const radio = Object.assign(el('input'), {
        type: 'radio',
        name: 'card',
        ariaLabel: `${name}, ${cost} gold`,
      });
      radio.addEventListener('click', () => actions.choose(creature));
      const face = portrait(assets.costume(creature, 0), 56);
      const card = el('label', 'card', radio, face, el('span', '', name), el('b', 'coin', String(cost)));
      card.addEventListener('pointerdown', (event) => actions.hold(event, creature));
      card.addEventListener('pointerenter', () => (this.hovered = creature));
      card.addEventListener('pointerleave', () => (this.hovered = undefined));
      return { creature, card, radio };
    });
    this.element.append(...this.#cards.map(({ card }) => card), this.#offer);
  }

  covers({ clientX: x, clientY: y }: MouseEvent): boolean {
    const { left, right, top } = this.element.getBoundingClientRect();
    return x >= left && x <= right && y >= top;
  }

  draw({ campaign, hand }: Game, isCarrying: boolean): void {
    for (const { creature, card, radio } of this.#cards) {
      radio.checked = creature === hand.card;
      card.classList.toggle('dear', creature.cost > campaign.gold);
    }
    const forSale = isCarrying ? campaign.standingOn(hand.held)?.creature : undefined;
    setShown(this.#offer, forSale !== undefined);
    if (forSale) setText(this.#offer, `Drop here to sell for ${forSale.cost} gold`);
  }
}
