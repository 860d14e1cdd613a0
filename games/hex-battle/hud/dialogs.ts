import { button, el } from '../../shared/dom.js';
import { siteLinks } from '../../shared/site-links.js';
import type { Game } from '../rules/game.js';
import { isFreePlay, type Round, ROUNDS } from '../rules/rounds.js';
import { stars } from './stars.js';

const HELP = [
  ['Buy', 'Pick a card, then a blue hex. Or drag it there.'],
  ['Move', 'Drag a creature. Or pick it, then a hex.'],
  ['Sell', 'Drag it to the cards. Or pick it, then Sell.'],
  ['Stars', 'One for a win, and one for each third of your army left, by cost.'],
  ['Keys', 'Tab to the board. Arrows aim, Enter picks, Delete sells, Ctrl+Z undoes.'],
];

export function titleOf(round: Round): string {
  return isFreePlay(round) ? round.name : `${ROUNDS.indexOf(round) + 1}. ${round.name}`;
}

/** The list of rounds and the menu. The game waits while either is open. */
export class Dialogs {
  readonly element = el('dialog');
  readonly #game: Game;

  constructor(game: Game) {
    this.#game = game;
    this.element.addEventListener('click', ({ target }) => target === this.element && this.element.close());
  }

  showRounds(go: (round: Round) => void): void {
    const { campaign, battle } = this.#game;
    const choices = ROUNDS.map((round) => {
      const choose = (): void => {
        this.element.close();
        go(round);
      };
      const isFree = isFreePlay(round);
      const gold = el('small', '', isFree ? 'No limit' : `${round.gold} gold`);
      const choice = button(
        'plain',
        choose,
        titleOf(round),
        gold,
        isFree ? '' : stars(campaign.starsOf(round)),
      );
      const isCurrent = round === campaign.round;
      return Object.assign(choice, {
        ariaPressed: String(isCurrent),
        autofocus: isCurrent,
        disabled: battle.fighting,
      });
    });
    const stop = (): void => {
      this.#game.stop();
      this.showRounds(go);
    };
    const note = battle.fighting
      ? el('p', 'ask', 'A fight is on.', button('primary', stop, 'Stop it, to pick a round'))
      : el('p', 'note', 'Each round keeps its own army.');
    this.#show('Rounds', note, el('div', 'rounds', ...choices));
  }

  showMenu(switches: HTMLElement[]): void {
    const help = el('dl', '', ...HELP.flatMap(([term, text]) => [el('dt', '', term), el('dd', '', text)]));
    this.#show('Hex battle', help, el('div', 'switches', ...switches), siteLinks());
  }

  #show(title: string, ...content: HTMLElement[]): void {
    const header = el(
      'header',
      '',
      el('h2', '', title),
      button('plain', () => this.element.close(), 'Close'),
    );
    this.element.ariaLabel = title;
    this.element.close();
    this.element.replaceChildren(el('div', 'frame', header, ...content));
    this.element.showModal();
  }
}
