import { button, el, named, setFill, setShown, setText } from '../../../shared/dom.js';
import { readScore } from '../../rules/protocol.js';
import { TEAMS } from '../../rules/teams.js';
import { healthFraction } from '../../units/index.js';
import type { Art } from '../art.js';
import { findChampion, TEAM_CLASSES } from '../cast.js';
import { formatClock } from '../format.js';
import { matchSeconds, type Moment } from '../moment.js';

interface Badge {
  element: HTMLElement;
  health: HTMLElement;
  respawn: HTMLElement;
}

/** The top of the screen: kills and the clock, between each team's champions. */
export class Scoreline {
  readonly element: HTMLElement;
  readonly #art: Art;
  readonly #onChoose: (unitId: number) => void;
  readonly #clock = el('span', 'clock');
  readonly #kills = TEAMS.map((team) => el('span', `kills ${TEAM_CLASSES[team]}`));
  readonly #rosters = TEAMS.map((team) => el('div', `roster ${TEAM_CLASSES[team]}`));
  #badges: Badge[] = [];
  #builtFor = '';

  constructor(art: Art, actions: { choose: (unitId: number) => void; toggleScoreboard: () => void }) {
    this.#art = art;
    this.#onChoose = actions.choose;
    const score = button(
      'score frame',
      actions.toggleScoreboard,
      this.#kills[0],
      this.#clock,
      this.#kills[1],
    );
    score.title = 'Scoreboard (Tab)';
    this.element = el('header', 'scoreline', this.#rosters[0], score, this.#rosters[1]);
  }

  update(moment: Moment, followed: unknown): void {
    const { view, seats } = moment;
    setShown(this.element, seats.length > 0);
    const key = JSON.stringify([seats.length, view.state.seats]);
    if (key !== this.#builtFor) this.#build(moment);
    this.#builtFor = key;

    setText(this.#clock, formatClock(matchSeconds(view)));
    for (const team of TEAMS) setText(this.#kills[team], String(readScore(view.state, team).kills));
    for (const [index, { element, health, respawn }] of this.#badges.entries()) {
      const { unitId, respawnAt } = seats[index];
      const unit = view.unit(unitId);
      setFill(health, unit ? healthFraction(unit) : 0);
      setText(respawn, respawnAt > view.time ? String(Math.ceil(respawnAt - view.time)) : '');
      element.classList.toggle('dead', unit ? !unit.alive : respawnAt > view.time);
      element.classList.toggle('unseen', !unit);
      element.classList.toggle('followed', unitId === followed);
    }
  }

  #build({ seats }: Moment): void {
    for (const roster of this.#rosters) roster.replaceChildren();
    this.#badges = seats.map(({ team, name, champion, unitId }) => {
      const health = el('span', 'meter');
      const respawn = el('span', 'countdown');
      const element = button(
        'badge',
        () => this.#onChoose(unitId),
        this.#art.portrait(champion, team),
        respawn,
        health,
      );
      this.#rosters[team].append(named(`${name}: ${findChampion(champion)?.name ?? champion}`, element));
      return { element, health, respawn };
    });
  }
}
