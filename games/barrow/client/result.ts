import { button, el, setShown, setText } from '../../shared/dom.js';
import { siteLinks } from '../../shared/site-links.js';
import type { Room } from '../rules/dungeon.js';
import type { BarrowState, Restart } from '../rules/protocol.js';
import type { Moment } from './moment.js';
import { clock, describeFall, describeFoes } from './words.js';

/** Seconds for the last death to play before the result shows, and for a hand to stop fighting before it can be pressed. */
const LAST_BREATH = 1.2;
const DISARMED = 0.5;
const CHOICES: Record<Restart, string> = { room: 'Try this room again', start: 'Begin again' };

/** How the run ended and why, beside the place where it did, and the ways on. */
export class Result {
  readonly element: HTMLElement = el('section', 'result frame');

  readonly #rooms: readonly Room[];
  readonly #choose: (from: Restart) => void;
  readonly #onShow: (won: boolean) => void;
  readonly #status = Object.assign(el('p', 'note'), { role: 'status' });
  #sinceEnd = 0;

  constructor(rooms: readonly Room[], choose: (from: Restart) => void, onShow: (won: boolean) => void) {
    this.#rooms = rooms;
    this.#choose = choose;
    this.#onShow = onShow;
    this.element.hidden = true;
  }

  draw(moment: Moment, seconds: number): void {
    const { result } = moment.view.state;
    this.#sinceEnd = result ? this.#sinceEnd + seconds : 0;
    const isShown = this.#sinceEnd > LAST_BREATH;
    if (result && isShown && this.element.hidden) {
      this.#write(moment, result);
      this.#onShow(result.won);
    }
    setShown(this.element, isShown);
    this.element.classList.toggle('armed', this.#sinceEnd > LAST_BREATH + DISARMED);
    if (isShown) setText(this.#status, statusOf(moment));
  }

  #write({ view, seats, hero, foes }: Moment, { won, seconds, tallies }: BarrowState['result']): void {
    const { room = 0 } = view.state;
    const rows = seats.map((seat) => {
      const { dealt = 0, taken = 0 } = tallies.find(({ unitId }) => unitId === seat.unitId) ?? {};
      const name = seat.unitId === hero?.id ? 'You' : seat.name;
      const fate = view.unit(seat.unitId)?.alive ? name : `${name} ${describeFall(seat)}`;
      return el('tr', '', ...[fate, dealt, taken].map((cell) => el('td', '', String(cell))));
    });
    const heads = el('tr', '', ...['', 'Dealt', 'Took'].map((text) => el('th', '', text)));
    const offered: Restart[] = won || room === 0 ? ['start'] : ['room', 'start'];
    const choices = offered.map((from, nth) =>
      button(nth === 0 ? 'primary' : 'plain', () => this.#choose(from), CHOICES[from]),
    );
    const left = foes.length > 0 ? ` Still standing: ${describeFoes(foes)}.` : '';
    const place = this.#rooms[room].name;
    this.element.replaceChildren(
      el('h2', '', won ? 'The king is laid to rest' : 'The barrow keeps you'),
      el(
        'p',
        '',
        won ? `Cleared in ${clock(seconds)}.` : `Fallen in ${place}, after ${clock(seconds)}.${left}`,
      ),
      el('table', '', heads, ...rows),
      el('div', 'row', ...choices),
      this.#status,
      siteLinks(),
    );
  }
}

function statusOf({ view, seats, seat }: Moment): string {
  const { again } = view.state;
  if (!again) return seat ? '' : 'You are watching, so the party chooses.';
  const awaited = seats.filter(({ playerId }) => !Object.hasOwn(again.chosen, playerId));
  if (awaited.length === 0) return '';
  const names = awaited.map((each) => (each === seat ? 'you' : each.name)).join(', ');
  const wait = Math.max(0, Math.ceil(again.startsAt - view.time));
  return `${again.from === 'room' ? 'This room' : 'The first room'} begins in ${wait} s. Waiting for ${names}.`;
}
