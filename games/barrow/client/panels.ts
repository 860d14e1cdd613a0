import type { Connection } from 'hitframe/client';
import type { SoundBoard } from 'hitframe/pixi';
import { button, el, link, setText } from '../../shared/dom.js';
import { siteLinks } from '../../shared/site-links.js';
import { type BarrowState, type Command, type Mode, MODES } from '../rules/protocol.js';
import { helpTable } from './help.js';
import type { Moment } from './moment.js';
import { preferences } from './preferences.js';

const DELAYS_MS = [0, 50, 150, 300];
const ABOUT: Record<Mode, string> = {
  full: 'You move and strike at once, and hit what you see.',
  movement: 'You move at once. Your blows land a round trip later.',
  'wind-up': 'Only your wind-up shows at once. You move a round trip later.',
};

function invitation(roomId: string): HTMLElement[] {
  if (!roomId) {
    const online = link('plain', '?online', 'Leave, and play online');
    return [el('p', '', 'This game runs in your page alone, so nobody can join it.'), online];
  }
  const field = Object.assign(el('input'), {
    type: 'text',
    readOnly: true,
    value: location.href,
    ariaLabel: 'Link to play',
  });
  field.addEventListener('focus', () => field.select());
  const copy = button('plain', () => void copyLink(), 'Copy');
  async function copyLink(): Promise<void> {
    try {
      await navigator.clipboard.writeText(field.value);
      copy.textContent = 'Copied';
    } catch {
      // A page on plain HTTP has no clipboard.
      field.focus();
      copy.textContent = 'Selected: copy it';
    }
  }
  const isLoopback = ['localhost', '127.0.0.1', '[::1]'].includes(location.hostname);
  const caveat =
    'It works on this computer only. For others, start the server with --host and open it by its network address.';
  return [
    el('p', '', 'Up to three friends can join by this link, at any time.'),
    el('div', 'row', field, copy),
    el('p', 'note', isLoopback ? caveat : ''),
  ];
}

/** The menu in the corner, and its drawers: the network, the invitation and the controls. */
export class Panels {
  readonly element: HTMLElement;

  readonly #connection: Connection<BarrowState>;
  readonly #delays: HTMLElement[];
  readonly #modes: HTMLElement[];
  readonly #about = el('p');
  readonly #roundTrip = el('p');
  readonly #tally = el('p');
  readonly #drawers: { name: string; tab: HTMLElement; body: HTMLElement }[];
  #open: string | undefined;
  /** The mode whose hits are being counted. */
  #tallied: Mode | undefined;
  #predicted = 0;
  #denied = 0;

  constructor(connection: Connection<BarrowState>, sound: SoundBoard) {
    this.#connection = connection;
    this.#delays = DELAYS_MS.map((ms) =>
      button('plain', () => (connection.delay = { latency: ms / 2000, jitter: 0 }), `${ms} ms`),
    );
    this.#modes = MODES.map((mode) =>
      button('plain', () => connection.command({ type: 'mode', mode } satisfies Command), mode),
    );
    this.#drawers = Object.entries({
      Network: [
        el('h2', '', 'Added delay'),
        el('div', 'row', ...this.#delays),
        this.#roundTrip,
        el('h2', '', 'Prediction'),
        el('div', 'row', ...this.#modes),
        this.#about,
        this.#tally,
        el('p', 'note', connection.roomId ? 'The mode is the same for the whole party.' : ''),
      ],
      Invite: invitation(connection.roomId),
      Help: [
        el('h2', '', connection.roomId ? 'The fight goes on' : 'Paused'),
        helpTable(),
        link('plain', '?title', connection.roomId ? 'Leave' : 'Leave, and continue later'),
        siteLinks(),
      ],
    }).map(([name, children]) => ({
      tab: button('plain', () => this.toggle(name), name),
      name,
      body: el('div', 'drawer frame', ...children),
    }));
    this.toggle(undefined);
    addEventListener('keydown', ({ code, repeat }) => {
      if (code === 'Escape' && !repeat) this.toggle(this.#open ?? 'Help');
    });
    const setMuted = (muted: boolean): void => {
      preferences.remember('muted', (sound.muted = muted));
      mute.ariaPressed = String(!muted);
    };
    const mute = button('plain', () => setMuted(!sound.muted), 'Sound');
    setMuted(preferences.recall('muted', false));
    const tabs = el('div', 'row', ...this.#drawers.map(({ tab }) => tab), mute);
    this.element = el('div', 'menu', tabs, ...this.#drawers.map(({ body }) => body));
  }

  /** Opens that drawer, or shuts it if it is open. Any other shuts. A game in the page waits while Help is open. */
  toggle(wanted: string | undefined): void {
    this.#open = wanted === this.#open ? undefined : wanted;
    for (const { name, tab, body } of this.#drawers) {
      body.hidden = name !== this.#open;
      tab.ariaExpanded = String(!body.hidden);
    }
    if ('speed' in this.#connection) this.#connection.speed = this.isPaused ? 0 : 1;
  }

  get isPaused(): boolean {
    return this.#open === 'Help' && 'speed' in this.#connection;
  }

  draw({ view }: Moment): void {
    const { replica, delay } = this.#connection;
    if (replica.prediction !== this.#tallied) this.#predicted = this.#denied = 0;
    this.#tallied = replica.prediction;
    for (const { type } of view.events) {
      if (type === 'HIT_PREDICTED') this.#predicted++;
      else if (type === 'HIT_DENIED') this.#denied++;
    }
    this.#delays.forEach((each, nth) => (each.ariaPressed = String(DELAYS_MS[nth] / 2000 === delay.latency)));
    this.#modes.forEach((each, nth) => (each.ariaPressed = String(MODES[nth] === replica.prediction)));
    setText(this.#about, ABOUT[replica.prediction]);
    setText(this.#roundTrip, `An order is answered in ${Math.round(replica.roundTrip * 100) * 10} ms.`);
    setText(this.#tally, `Hits predicted: ${this.#predicted}. Denied: ${this.#denied}.`);
  }
}
