import type { EventOf } from 'hitframe';
import type { SoundPlayer } from 'hitframe/pixi';
import type { SiegeEvent } from '../../rules/protocol.js';
import { el, setShown, setText } from '../dom.js';
import type { Moment } from '../moment.js';

const REFUSALS: Record<EventOf<'ORDER_REFUSED'>['reason'], string> = {
  mana: 'Not enough mana',
  cooldown: 'That ability is not ready',
  target: 'That is not a valid target',
  disabled: 'You cannot do that now',
  dead: 'You are dead',
  ability: 'You have not learnt that ability',
  control: 'That unit is not yours',
  invalid: 'The server did not understand that order',
  connection: 'That order was lost with the connection',
};

/** A line of text that goes away by itself. */
class Toast {
  readonly element: HTMLElement;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(className: string) {
    this.element = Object.assign(el('p', className), { hidden: true, role: 'status' });
  }

  show(text: string, seconds: number, tone = ''): void {
    Object.assign(this.element, { hidden: false, textContent: text }).dataset.tone = tone;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => (this.element.hidden = true), seconds * 1000);
  }
}

/** What the game tells the player in the middle of the screen: news, refusals, and the wait to respawn. */
export class Notices {
  readonly element: HTMLElement;
  readonly #sound: SoundPlayer;
  readonly #news = new Toast('news');
  readonly #refusal = new Toast('refusal');
  readonly #respawn = el('p');
  readonly #death = el('div', 'death', el('h2', '', 'You were slain'), this.#respawn);

  constructor(sound: SoundPlayer) {
    this.#sound = sound;
    this.element = el('div', 'notices', this.#death, this.#news.element, this.#refusal.element);
  }

  refuse(text: string): void {
    this.#refusal.show(text, 1.6);
    this.#sound.play('refused');
  }

  update(moment: Moment): void {
    const { view, seat } = moment;
    for (const event of view.events) {
      if (event.type === 'ORDER_REFUSED' && event.entityId === seat?.unitId)
        this.refuse(REFUSALS[event.reason]);
    }
    for (const event of view.gameEvents) this.#announce(event, moment);

    setShown(this.element, view.state.progress?.phase === 'playing');
    const wait = seat ? seat.respawnAt - view.time : 0;
    setShown(this.#death, wait > 0);
    if (wait > 0) setText(this.#respawn, `Back in ${Math.ceil(wait)}`);
  }

  #announce(event: SiegeEvent, { seat, seats }: Moment): void {
    if (!seat) return;
    const news = (text: string, good: boolean): void => this.#news.show(text, 3, good ? 'good' : 'bad');
    if (event.type === 'seatTaken' && seats[event.seat] === seat) {
      news('Destroy the enemy nexus', true);
    } else if (event.type === 'championKilled' && event.killer !== null && seats[event.killer] === seat) {
      news(`You slew ${seats[event.victim].name}`, true);
    } else if (event.type === 'towerDestroyed') {
      news(
        event.team === seat.team ? 'Enemy tower destroyed' : 'Your tower has fallen',
        event.team === seat.team,
      );
    } else if (event.type === 'dragonSlain') {
      news(
        event.team === seat.team ? 'Your team slew the dragon' : 'The enemy slew the dragon',
        event.team === seat.team,
      );
    } else if (event.type === 'overtime') {
      news('Overtime: the walls are crumbling', false);
    } else if (event.type === 'levelUp' && seats[event.seat] === seat) {
      news(`Level ${event.level}`, true);
    }
  }
}
