import { button, el, setFill } from '../../shared/dom.js';
import type { Assets } from '../assets.js';
import { portrait } from '../paint.js';
import type { Fighter } from '../rules/fighter.js';
import type { Game } from '../rules/game.js';
import { isFreePlay, type Round, ROUNDS } from '../rules/rounds.js';
import { stars } from './stars.js';

function meter(className: string, value: number, most: number, text = String(value)): HTMLElement {
  const bar = el('div', `meter ${className}`, text);
  setFill(bar, value / most);
  return el('td', '', bar);
}

/** The result, beside the board: who survived, and what each creature dealt and took. */
export class Report {
  readonly element = Object.assign(el('section', 'report frame'), { ariaLabel: 'Result', tabIndex: -1 });
  readonly #assets: Assets;
  readonly #game: Game;
  readonly #go: (round: Round) => void;

  constructor(assets: Assets, game: Game, go: (round: Round) => void) {
    this.#assets = assets;
    this.#game = game;
    this.#go = go;
  }

  fill(): void {
    const { campaign, battle } = this.#game;
    const { round, nextRound } = campaign;
    const verdict = this.#game.verdict!;
    const isWin = verdict.stars > 0;
    const isAllWon = isWin && ROUNDS.every((each) => isFreePlay(each) || campaign.starsOf(each) > 0);
    const ways = [button(isWin ? 'plain' : 'primary', () => this.#go(round), 'Change army')];
    if (isWin && nextRound) {
      const label = isFreePlay(nextRound) ? nextRound.name : 'Next round';
      ways.unshift(button('primary', () => this.#go(nextRound), label));
    }
    const sides = isFreePlay(round) ? ['Blue', 'Red'] : ['Yours', 'Theirs'];
    const winnerFirst = battle.winner === 0 ? [0, 1] : [1, 0];
    const most = Math.max(...battle.fighters.flatMap(({ dealt, taken }) => [dealt, taken]));

    this.element.replaceChildren(
      el(
        'header',
        '',
        el('h2', verdict.isLoss ? 'lost' : '', verdict.title),
        isWin ? stars(verdict.stars) : '',
      ),
      el('p', '', isAllWon ? 'Every round is won! ' : '', verdict.reason),
      el('footer', '', ...ways),
      el('div', 'tables', ...winnerFirst.map((team) => this.#table(sides[team], team, most))),
    );
  }

  #table(side: string, team: number, most: number): HTMLElement {
    const fighters = this.#game.battle.fighters.filter((fighter) => fighter.team === team);
    return el(
      'table',
      team === 0 ? 'blue' : 'red',
      el('tr', '', ...[side, 'Health', 'Dealt', 'Took'].map((title) => el('th', '', title))),
      ...fighters.sort((a, b) => b.dealt - a.dealt).map((fighter) => this.#row(fighter, most)),
    );
  }

  /** Pointing at a row rings its creature on the board. */
  #row({ creature, team, home, alive, health, dealt, taken }: Fighter, most: number): HTMLElement {
    const row = el(
      'tr',
      alive ? '' : 'fallen',
      el('td', '', portrait(this.#assets.costume(creature, team), 28), creature.name),
      meter('health', health, creature.health, alive ? undefined : 'Fell'),
      meter('dealt', dealt, most),
      meter('taken', taken, most),
    );
    row.addEventListener('pointerenter', () => (this.#game.hand.picked = home));
    return row;
  }
}
