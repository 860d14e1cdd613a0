import { el } from '../../../shared/dom.js';
import type { SeatState, SiegeEvent } from '../../rules/protocol.js';
import type { Art } from '../art.js';
import { TEAM_CLASSES, TEAM_NAMES } from '../cast.js';
import type { Moment } from '../moment.js';

const LINE_SECONDS = 7;
const MAX_LINES = 4;
const TOWER_NAMES = ['', 'an outer tower', 'an inner tower', 'a nexus tower'];

/** Kills, fallen towers and arrivals. Lines age on the view's clock, so they pause with a replay. */
export class Feed {
  readonly element = Object.assign(el('div', 'feed'), { role: 'log' });
  readonly #art: Art;
  readonly #lines: { element: HTMLElement; until: number }[] = [];

  constructor(art: Art) {
    this.#art = art;
  }

  update({ view, seats }: Moment): void {
    const lines = this.#lines;
    if (view.jumped) for (const line of lines) line.until = -Infinity;
    for (const event of view.gameEvents) {
      const parts = this.#describe(event, seats);
      if (!parts) continue;
      const element = this.element.appendChild(el('p', '', ...parts));
      lines.push({ element, until: view.time + LINE_SECONDS });
    }
    while (lines.length > MAX_LINES || lines[0]?.until < view.time) lines.shift()!.element.remove();
  }

  #describe(event: SiegeEvent, seats: readonly SeatState[]): (Node | string)[] | undefined {
    const team = (side: number): Node => el('b', TEAM_CLASSES[side], TEAM_NAMES[side]);
    const who = (index: number): Node[] => {
      const seat = seats.at(index);
      return seat
        ? [this.#art.portrait(seat.champion, seat.team), el('bdi', TEAM_CLASSES[seat.team], seat.name)]
        : [];
    };
    switch (event.type) {
      case 'championKilled':
        return event.killer === null
          ? [...who(event.victim), 'fell']
          : [...who(event.killer), 'slew', ...who(event.victim)];
      case 'towerDestroyed':
        return [team(event.team), `destroyed ${TOWER_NAMES[event.tier]}`];
      case 'dragonSlain':
        return [team(event.team), 'slew the dragon'];
      case 'overtime':
        return ['Overtime: towers and nexuses are crumbling'];
      case 'seatTaken':
        return [...who(event.seat), 'joined the fight'];
      default:
        return undefined;
    }
  }
}
