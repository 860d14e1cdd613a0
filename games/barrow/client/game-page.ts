import type { Connection } from 'hitframe/client';
import type { BarrowState, Command } from '../rules/protocol.js';
import type { Assets } from './assets.js';
import type { Buttons } from './buttons.js';
import { Controls } from './controls.js';
import { Hud } from './hud.js';
import { type Moment, sampleMoment } from './moment.js';
import { Panels } from './panels.js';
import { preferences, saveRun } from './preferences.js';
import { Result } from './result.js';
import { hideScreen } from './screen.js';
import type { Scene } from './scene.js';

/** A game in progress. */
export class GamePage {
  readonly scene: Scene;
  readonly connection: Connection<BarrowState>;
  moment: Moment | undefined;

  readonly #hud: Hud;
  readonly #panels: Panels;
  readonly #controls: Controls;
  readonly #result: Result;
  readonly #buttons: Buttons;
  readonly #key = preferences.browserKey();
  /** That of the match on show. */
  #replica: Connection<BarrowState>['replica'] | undefined;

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
    this.#buttons = buttons;
    this.#result = new Result(
      scene.rooms,
      (from) => this.#command({ type: 'again', from }),
      (won) => {
        this.#panels.toggle(undefined);
        scene.renderer.playSound(won ? 'barrow_win' : 'barrow_lose');
      },
    );
    document.body.prepend(scene.canvas, this.#hud.element, this.#result.element, this.#panels.element);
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
    if (!last || this.#panels.isPaused) this.#buttons.takePresses();
    else for (const order of this.#controls.orders(last, seconds)) connection.order(last.hero!.id, order);
    const moment = (this.moment = sampleMoment(connection));
    this.scene.draw(moment, seconds, this.#controls.bowAim);
    this.#hud.draw(moment, this.#controls.steering.touchStick);
    this.#panels.draw(moment);
    this.#result.draw(moment, seconds);
    if (!connection.roomId) saveProgress(moment, last);
    if (connection.replica !== this.#replica) this.#command({ type: 'enter', key: this.#key });
    this.#replica = connection.replica;
  }

  #command(command: Command): void {
    this.connection.command(command);
  }
}

/** A run that is played alone outlives the page, from the start of its room. A win ends it. */
function saveProgress({ view }: Moment, last: Moment | undefined): void {
  const { room, seconds = 0, result } = view.state;
  if (room === undefined) return;
  if (room === last?.view.state.room && result?.won === last.view.state.result?.won) return;
  saveRun(result?.won ? { room: 0, seconds: 0 } : { room, seconds });
}
