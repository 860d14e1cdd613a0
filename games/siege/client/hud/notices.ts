import type { EventOf } from 'hitframe';
import type { SoundPlayer } from 'hitframe/pixi';
import { el, setShown, setText } from '../../../shared/dom.js';
import type { SiegeEvent } from '../../rules/protocol.js';
import type { Moment } from '../moment.js';
import { describeBlow } from './reasons.js';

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
  readonly #blow = el('p', 'blow');
  readonly #respawn = el('p');
  readonly #death = el('div', 'death', el('h2', '', 'You were slain'), this.#blow, this.#respawn);

  constructor(sound: SoundPlayer) {
    this.#sound = sound;
    this.element = el('div', 'notices', this.#death, this.#news.element, this.#refusal.element);
  }

  refuse(text: string): void {
    this.#refusal.show(text, 1.6);
    this.#sound.play('refused');
  }

  update(moment: Moment): void {
    const { view, seat, seats } = moment;
    for (const event of view.events) {
      if (event.type === 'ORDER_REFUSED' && event.entityId === seat?.unitId)
        this.refuse(REFUSALS[event.reason]);
      // A stick held against a rock raises this several times a second, so it makes no sound.
      if (event.type === 'ORDER_ENDED' && event.reason === 'unreachable' && event.entityId === seat?.unitId)
        this.#refusal.show('You cannot get there', 1.6);
    }
    for (const event of view.gameEvents) {
      const news = newsOf(event, moment);
      if (news) this.#news.show(news.text, 3, news.good ? 'good' : 'bad');
    }

    setShown(this.element, view.state.progress?.phase === 'playing');
    const wait = seat ? seat.respawnAt - view.time : 0;
    setShown(this.#death, wait > 0);
    if (wait <= 0) return;
    setText(this.#blow, seat?.slainBy ? describeBlow(seat.slainBy, seats) : '');
    setText(this.#respawn, `Back in ${Math.ceil(wait)}`);
  }
}

/** The headline for an event that this player should not miss. */
function newsOf(event: SiegeEvent, { seat, seats }: Moment): { text: string; good: boolean } | undefined {
  if (!seat) return undefined;
  const ifOwn = (index: number | null, text: string): ReturnType<typeof newsOf> =>
    index !== null && seats[index] === seat ? { text, good: true } : undefined;
  const good = 'team' in event && event.team === seat.team;
  switch (event.type) {
    case 'seatTaken':
      return ifOwn(event.seat, 'Destroy the enemy nexus');
    case 'championKilled':
      return ifOwn(event.killer, `You slew ${seats[event.victim].name}`);
    case 'levelUp':
      return ifOwn(event.seat, `Level ${event.level}`);
    case 'towerDestroyed':
      return { text: good ? 'Enemy tower destroyed' : 'Your tower has fallen', good };
    case 'dragonSlain':
      return { text: good ? 'Your team slew the dragon' : 'The enemy slew the dragon', good };
    case 'overtime':
      return { text: 'Overtime: the walls are crumbling', good: false };
    default:
      return undefined;
  }
}
