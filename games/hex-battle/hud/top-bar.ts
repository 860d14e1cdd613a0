import { button, el, setText } from '../../shared/dom.js';
import { siteLinks } from '../../shared/site-links.js';
import type { Game } from '../rules/game.js';
import type { Answer } from '../rules/hand.js';
import { titleOf } from './dialogs.js';
import { stars } from './stars.js';

const ANSWER_SECONDS = 4;

/** The round, the gold, and one line that answers whatever the player tries. */
export class TopBar {
  readonly element: HTMLElement;
  readonly #round: HTMLElement;
  readonly #purse = el('p', 'purse frame');
  readonly #message = Object.assign(el('p', 'message'), { role: 'status' });
  #roundShown = '';
  #answer: Answer | undefined;
  #answerLeft = 0;

  constructor(actions: { showRounds: () => void; showMenu: () => void }) {
    this.#round = Object.assign(button('plain round', actions.showRounds), { ariaHasPopup: 'dialog' });
    const menu = button('plain menu', actions.showMenu, 'Menu');
    this.element = el('header', 'top', siteLinks(), this.#round, this.#purse, this.#message, menu);
  }

  /** With no answer, it goes back to the round's hint. */
  tell(answer?: Answer): void {
    this.#answer = answer;
    this.#answerLeft = ANSWER_SECONDS;
  }

  draw(game: Game, seconds: number): void {
    const { campaign, battle, phase } = game;
    const [title, earned] = [titleOf(campaign.round), campaign.starsOf(campaign.round)];
    if (this.#roundShown !== `${title} ${earned}`)
      this.#round.replaceChildren(title, campaign.isFreePlay ? '' : stars(earned));
    this.#roundShown = `${title} ${earned}`;

    const standing = (side: number): number =>
      battle.fighters.filter(({ alive, team }) => alive && team === side).length;
    const gold = campaign.isFreePlay ? 'No limit' : `${campaign.gold} gold`;
    setText(this.#purse, phase === 'placing' ? gold : `${standing(0)} v ${standing(1)}`);

    if ((this.#answerLeft -= seconds) < 0) this.#answer = undefined;
    setText(this.#message, this.#answer?.text ?? (phase === 'placing' ? campaign.round.hint : ''));
    this.#message.classList.toggle('refused', this.#answer?.kind === 'refused');
  }
}
