import { type Renderer, Rectangle, Sprite } from 'pixi.js';
import type { Assets } from './assets.js';
import { type Creature, CREATURES, creatureById } from './creatures.js';
import { byId, make } from './page.js';

/** The part of a figure that a card shows, from between its feet. */
const PORTRAIT = new Rectangle(-38, -68, 76, 74);

/** The row of cards from which the player picks what to place. */
export class Shop {
  chosen = creatureById('archer');
  readonly #cards = new Map<Creature, HTMLButtonElement>();

  constructor(assets: Assets, renderer: Renderer, onChoose: () => void) {
    for (const creature of CREATURES) {
      const target = new Sprite(assets.costume(creature, 0).clips.idle[0]);
      const portrait = renderer.extract.canvas({
        target,
        frame: PORTRAIT,
        resolution: 1,
      }) as HTMLCanvasElement;
      target.destroy();
      const card = make(
        'button',
        { className: 'card' },
        portrait,
        creature.name,
        make('b', {}, String(creature.cost)),
      );
      card.onpointerenter = () => this.describe(creature);
      card.onpointerleave = () => this.describe(this.chosen);
      card.onclick = () => {
        this.chosen = creature;
        onChoose();
      };
      this.#cards.set(creature, card);
    }
    byId('shop').append(...this.#cards.values());
  }

  show(gold: number, open: boolean): void {
    for (const [creature, card] of this.#cards) {
      card.ariaPressed = String(creature === this.chosen);
      card.classList.toggle('dear', creature.cost > gold);
      card.disabled = !open;
    }
    this.describe(this.chosen);
  }

  describe({ name, health, damage, period, range, about }: Creature): void {
    const figures = `${health} health · ${damage} damage every ${period} s · range ${range}`;
    byId('about').replaceChildren(make('b', {}, name), ` ${about} `, make('span', {}, figures));
  }
}
