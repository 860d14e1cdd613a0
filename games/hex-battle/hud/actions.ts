import { button, el, setShown, setText } from '../../shared/dom.js';
import type { Game } from '../rules/game.js';
import type { Answer, Hand } from '../rules/hand.js';

interface Handlers {
  act: (gesture: (hand: Hand) => Answer) => void;
  start: () => void;
}

/** The buttons beside the cards: those for the army, for a held creature, or for a fight. */
export class Actions {
  readonly element: HTMLElement;
  readonly #forArmy: HTMLElement[];
  readonly #start: HTMLElement;
  readonly #sell: HTMLElement;
  readonly #trade: HTMLElement;
  readonly #stop: HTMLElement;
  readonly #speed: HTMLElement;

  constructor(game: Game, { act, start }: Handlers) {
    this.#forArmy = [
      button('plain repeats', () => act((hand) => hand.fillAtRandom()), 'Random'),
      button('plain', () => act((hand) => hand.clear()), 'Clear'),
      button('plain repeats', () => act((hand) => hand.undo()), 'Undo'),
    ];
    this.#sell = button('plain', () => act((hand) => hand.sell()));
    this.#trade = button('plain trade', () => act((hand) => hand.buy(hand.held)));
    this.#start = button('primary', start, 'Start');
    this.#speed = button('plain repeats speed', () => game.changeSpeed());
    this.#stop = button('plain stop', () => game.stop(), 'Stop');
    const all = [...this.#forArmy, this.#sell, this.#trade, this.#start, this.#stop, this.#speed];
    this.element = Object.assign(el('div', 'actions', ...all), { tabIndex: -1 });
  }

  draw({ campaign, hand, phase, progress }: Game): void {
    const isPlacing = phase === 'placing';
    const held = isPlacing ? campaign.standingOn(hand.held)?.creature : undefined;
    for (const each of this.#forArmy) setShown(each, isPlacing && !held);
    for (const each of [this.#speed, this.#stop]) setShown(each, !isPlacing);
    setShown(this.#start, isPlacing);
    setShown(this.#sell, held !== undefined);
    setShown(this.#trade, held !== undefined && held !== hand.card);
    setText(this.#sell, `Sell +${held?.cost ?? 0}`);
    setText(this.#trade, `Trade for ${hand.card.name}`);
    setText(this.#speed, `Speed ×${progress.saved.speed}`);
  }
}
