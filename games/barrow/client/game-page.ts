import type { Connection } from 'hitframe/client';
import { button, el } from '../../shared/dom.js';
import type { BarrowState, Command } from '../rules/protocol.js';
import type { Assets } from './assets.js';
import type { Buttons } from './buttons.js';
import { Controls } from './controls.js';
import { Hud } from './hud.js';
import { type Moment, sampleMoment } from './moment.js';
import { Panels } from './panels.js';
import { hideScreen, showScreen } from './screen.js';
import type { Scene } from './scene.js';

/** Seconds for the last death to play before the result covers it. */
const LAST_BREATH = 1.2;

/** A game in progress. */
export class GamePage {
  readonly scene: Scene;
  readonly connection: Connection<BarrowState>;
  moment: Moment | undefined;

  readonly #hud: Hud;
  readonly #panels: Panels;
  readonly #controls: Controls;
  #sinceEnd = 0;

  constructor(
    { sheets, sound }: Assets,
    scene: Scene,
    buttons: Buttons,
    connection: Connection<BarrowState>,
  ) {
    this.scene = scene;
    this.connection = connection;
    this.#hud = new Hud(scene.rooms, sheets.get('icons.json')!, buttons);
    this.#panels = new Panels(connection, sound);
    this.#controls = new Controls(scene.canvas, buttons, scene.camera, (text) => this.#hud.say(text));
    document.body.prepend(scene.canvas, this.#hud.element, this.#panels.element);
    hideScreen();
  }

  toggleHelp(): void {
    this.#panels.toggle('Help');
  }

  drawFrame(seconds: number): void {
    const { connection, moment: last } = this;
    if (connection.closed) throw connection.closed;
    if (connection.status === 'reconnecting') this.#hud.say('The connection has dropped. Reconnecting...');
    // Orders go first, so that this very frame shows them.
    const orders = last ? this.#controls.orders(last, seconds) : [];
    if (!this.#panels.isPaused) for (const order of orders) connection.order(last!.hero!.id, order);
    const moment = (this.moment = sampleMoment(connection));
    this.scene.draw(moment, seconds, this.#controls.bowAim);
    this.#hud.draw(moment, this.#controls.steering.touchStick);
    this.#panels.draw(moment);
    this.#followResult(moment, seconds);
  }

  #followResult({ view, hero }: Moment, seconds: number): void {
    const { result, room = 0 } = view.state;
    const wasShown = this.#sinceEnd > LAST_BREATH;
    this.#sinceEnd = result ? this.#sinceEnd + seconds : 0;
    if (wasShown && !result) hideScreen();
    if (wasShown || !result || this.#sinceEnd <= LAST_BREATH) return;

    const again = (text: string, from: 'start' | 'room', className = 'plain'): HTMLElement =>
      button(className, () => this.connection.command({ type: 'again', from } satisfies Command), text);
    const choices =
      result.won || room === 0
        ? [again('Begin again', 'start', 'primary')]
        : [again('Try this room again', 'room', 'primary'), again('Begin again', 'start')];
    const time = `${Math.floor(result.seconds / 60)}:${String(result.seconds % 60).padStart(2, '0')}`;
    this.#panels.toggle(undefined);
    this.scene.renderer.playSound(result.won ? 'barrow_win' : 'barrow_lose');
    showScreen(
      result.won ? 'The king is laid to rest' : 'The barrow keeps you',
      el(
        'p',
        '',
        result.won ? `Cleared in ${time}.` : `Fallen in ${this.scene.rooms[room].name}, after ${time}.`,
      ),
      hero ? el('div', 'row', ...choices) : el('p', '', 'The party may begin again.'),
    );
  }
}
