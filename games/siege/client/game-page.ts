import { button, el, link, onKey, setShown, setText } from '../../shared/dom.js';
import { siteLinks } from '../../shared/site-links.js';
import type { Art } from './art.js';
import { Commander } from './controls/commander.js';
import { MouseAndKeys } from './controls/mouse-and-keys.js';
import { Touch } from './controls/touch.js';
import { ChampionBar } from './hud/champion-bar.js';
import { Help } from './hud/help.js';
import { inviteLinks } from './hud/invite.js';
import { MatchHud } from './hud/match-hud.js';
import { Menu } from './hud/menu.js';
import { Notices } from './hud/notices.js';
import { settingSwitches } from './hud/settings.js';
import { pageLink } from './links.js';
import { readMoment, steadyMap, type Moment } from './moment.js';
import type { Comparison } from './network/comparison.js';
import { NetworkPanel, type SiegeConnection } from './network/panel.js';
import { preferences } from './preferences.js';
import type { Scene } from './scene/scene.js';
import { Picker } from './screens/picker.js';
import { Result } from './screens/result.js';

interface Parts {
  art: Art;
  scene: Scene;
  connection: SiegeConnection;
  comparison: Comparison;
}

/** The game's page. Each frame it samples one view, and draws the battlefield and the HUD from it. */
export class GamePage {
  readonly element: HTMLElement;
  readonly art: Art;
  readonly scene: Scene;
  readonly connection: SiegeConnection;
  readonly comparison: Comparison;
  /** What the last frame showed. */
  moment: Moment | undefined;
  /** Called after each frame is drawn. */
  readonly observers = new Set<(moment: Moment) => void>();

  readonly #commander: Commander;
  readonly #mouse: MouseAndKeys;
  readonly #touch: Touch;
  readonly #hud: MatchHud;
  readonly #bar: ChampionBar;
  readonly #notices: Notices;
  readonly #panel: NetworkPanel;
  readonly #picker: Picker;
  readonly #result: Result;
  readonly #help = new Help();
  readonly #playerOnly: HTMLElement;
  readonly #watchingNote = el('span');
  readonly #join = button('primary', () => (this.#choseToWatch = false), 'Join the fight');
  readonly #watching = el('div', 'watching frame', this.#watchingNote, this.#join);
  readonly #reconnecting = el('p', 'reconnecting frame', 'Connection lost. Reconnecting...');
  readonly #mapOf = steadyMap();
  readonly #key = preferences.browserKey();
  /** That of the match on show. */
  #replica: SiegeConnection['replica'] | undefined;
  #choseToWatch = false;

  constructor({ art, scene, connection, comparison }: Parts) {
    this.art = art;
    this.scene = scene;
    this.connection = connection;
    this.comparison = comparison;
    this.#notices = new Notices(scene.sound);
    this.#commander = new Commander(connection, scene, (text) => this.#notices.refuse(text));
    this.#mouse = new MouseAndKeys(this.#commander, scene);
    this.#touch = new Touch(this.#commander, scene);
    this.#hud = new MatchHud(art, scene, (point) => this.#commander.go('move', point));
    this.#bar = new ChampionBar(art, {
      press: (slot, event) => {
        if (event.pointerType !== 'mouse') return this.#touch.hold(slot, event);
        this.#mouse.choose(slot);
        return undefined;
      },
      rankUp: (slot) => this.#commander.rankUp(slot),
    });
    this.#panel = new NetworkPanel(connection, comparison);
    this.#picker = new Picker(art, scene.sound, {
      pick: (command) => connection.command(command),
      watch: () => (this.#choseToWatch = true),
    });
    this.#result = new Result(art, scene.sound, () => connection.command({ type: 'rematch' }));

    this.#playerOnly = el('div', 'player-only', this.#touch.element, this.#bar.element);
    this.element = el(
      'main',
      'hud',
      this.#notices.element,
      this.#playerOnly,
      this.#hud.element,
      this.#watching,
      this.#picker.element,
      this.#result.element,
      this.#help.element,
      this.#menu(),
      this.#reconnecting,
    );
  }

  drawFrame(deltaSeconds: number): void {
    const { connection, comparison, scene } = this;
    connection.replica.predict = comparison.way === 'hitframe';
    const view = comparison.present(connection.sample());
    const moment = (this.moment = readMoment(view, connection.replica.controls, this.#mapOf(view)));
    if (connection.replica !== this.#replica) this.#enterMatch();

    this.#commander.see(moment);
    this.#hud.camera.update(moment, deltaSeconds);
    const mouseAim = this.#mouse.update(deltaSeconds);
    const aim = this.#touch.update(deltaSeconds) ?? mouseAim;
    scene.draw(moment, aim);
    comparison.meter.observe(view, performance.now());

    this.#hud.update(moment, deltaSeconds);
    this.#bar.update(moment, aim?.slot);
    this.#notices.update(moment);
    this.#panel.update(deltaSeconds);
    this.#showScreens(moment, deltaSeconds);
    for (const observer of this.observers) observer(moment);
  }

  #enterMatch(): void {
    if (this.#replica) this.#result.outliveMatch();
    this.#replica = this.connection.replica;
    this.connection.command({ type: 'identify', key: this.#key });
  }

  #showScreens(moment: Moment, deltaSeconds: number): void {
    const { replica, spectator, status, playerId } = this.connection;
    const phase = moment.view.state.progress?.phase;
    if (phase === 'picking') this.#choseToWatch = false;
    this.#result.update(moment, !spectator);
    const reading = this.#result.element.hidden === false;
    const playing = phase === 'playing' && moment.hero !== undefined;
    const unseated =
      !reading && replica.controls.length === 0 && (phase === 'picking' || phase === 'playing');
    const watching = unseated && (spectator || this.#choseToWatch);
    const picking = unseated && !watching;

    setShown(this.#picker.element, picking);
    if (picking) this.#picker.update(moment, playerId, deltaSeconds);
    setShown(this.#hud.element, !picking && !reading);
    setShown(this.#playerOnly, playing);
    this.#help.update(playing);
    setShown(this.#watching, watching);
    setShown(this.#join, !spectator);
    const hint = 'Watching. Drag to look around, or choose a portrait to follow.';
    setText(
      this.#watchingNote,
      phase === 'picking' ? 'Waiting for the players to pick their champions.' : hint,
    );
    setShown(this.#reconnecting, status === 'reconnecting');
  }

  #menu(): HTMLElement {
    const { connection, scene } = this;
    const menu = new Menu();
    if (!('speed' in connection)) menu.add('Invite', ...inviteLinks(connection.roomId));
    const network = menu.add('Network', this.#panel.element);
    const help = (): void => {
      menu.close();
      this.#help.toggle();
    };
    const leave = link('plain', pageLink({ private: '' }), 'Leave for a private match');
    leave.addEventListener('click', () => connection.leave());
    menu.add('Menu', ...settingSwitches(scene), button('plain', help, 'How to play (H)'), leave, siteLinks());
    onKey('h', help);
    onKey('n', () => network.click());
    return menu.element;
  }
}
