import { el } from '../../../shared/dom.js';
import { TEAMS, type Team } from '../../rules/teams.js';
import type { Outcome, SeatState } from '../../rules/protocol.js';
import type { Art } from '../art.js';
import { TEAM_CLASSES, TEAM_NAMES } from '../cast.js';

type Standings = Pick<Outcome, 'seats' | 'score'>;

const COLUMNS = ['Level', 'K / D / A', 'Last hits'];

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** Both teams' records, as two tables. */
export class Scoreboard {
  readonly element = el('div', 'scoreboard');
  readonly #art: Art;
  #builtFor = '';

  constructor(art: Art) {
    this.#art = art;
  }

  /** `own` is the index of the player's seat. */
  update(standings: Standings, own: number): void {
    const key = JSON.stringify([standings, own]);
    if (key !== this.#builtFor)
      this.element.replaceChildren(...TEAMS.map((team) => this.#table(standings, team, own)));
    this.#builtFor = key;
  }

  #table({ seats, score }: Standings, team: Team, own: number): HTMLElement {
    const { towers, dragons } = score[team];
    const feats = el('small', '', `${counted(towers, 'tower')}, ${counted(dragons, 'dragon')}`);
    const head = el(
      'tr',
      '',
      el('th', '', TEAM_NAMES[team], feats),
      ...COLUMNS.map((name) => el('th', '', name)),
    );
    const rows = seats
      .filter((seat) => seat.team === team)
      .map((seat) => this.#row(seat, seat === seats[own]));
    return el('table', TEAM_CLASSES[team], el('thead', '', head), el('tbody', '', ...rows));
  }

  #row(seat: SeatState, own: boolean): HTMLElement {
    const driver = el('small', '', seat.driver === 'player' ? '' : seat.driver);
    const who = el(
      'div',
      'who',
      this.#art.portrait(seat.champion, seat.team),
      el('bdi', '', seat.name),
      driver,
    );
    const cells = [
      String(seat.level),
      `${seat.kills} / ${seat.deaths} / ${seat.assists}`,
      String(seat.lastHits ?? '?'),
    ];
    return el('tr', own ? 'own' : '', ...[who, ...cells].map((content) => el('td', '', content)));
  }
}
