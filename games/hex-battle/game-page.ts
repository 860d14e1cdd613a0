import { button, el, keyName, setShown, setText } from '../shared/dom.js';
import { type Kit, settingSwitches } from './boot.js';
import { Controls } from './controls.js';
import { About } from './hud/about.js';
import { Actions } from './hud/actions.js';
import { Dialogs } from './hud/dialogs.js';
import { Report } from './hud/report.js';
import { Shop } from './hud/shop.js';
import { TopBar } from './hud/top-bar.js';
import { Battle } from './rules/battle.js';
import type { Fighter } from './rules/fighter.js';
import { Game, type Phase } from './rules/game.js';
import type { Answer, Hand } from './rules/hand.js';
import type { Hex } from './rules/hex.js';
import type { Round } from './rules/rounds.js';
import { Scene } from './scene/scene.js';

const SOUNDS: Record<Answer['kind'], string> = {
  traded: 'gold',
  moved: 'block',
  looked: 'click',
  refused: 'refused',
};

const FIGHT_HINT: Answer = { kind: 'looked', text: 'Pick any creature to watch its health.' };

/** The game's page. Input changes the game, and each frame draws the scene and the HUD from it. */
export class GamePage {
  readonly element: HTMLElement;
  readonly scene: Scene;
  readonly game: Game;
  readonly #board = Object.assign(el('div', 'board'), {
    tabIndex: 0,
    role: 'application',
    ariaLabel: 'The board. Arrows aim, Enter picks or places, Delete sells.',
  });
  readonly #scout = button('plain scout', () => this.#lookAcross());
  readonly #about = new About();
  readonly #controls: Controls;
  readonly #top: TopBar;
  readonly #shop: Shop;
  readonly #actions: Actions;
  readonly #report: Report;
  readonly #dialogs: Dialogs;
  #phaseShown: Phase | undefined;
  #hasWarned = false;

  constructor(kit: Kit) {
    const scene = (this.scene = new Scene(kit));
    const game = (this.game = new Game(kit.progress, new Battle(scene)));
    const act = (gesture: (hand: Hand) => Answer): void => this.#answer(game.arrange(gesture));
    const go = (round: Round): void => this.#go(round);
    const switches = settingSwitches(kit);

    this.#dialogs = new Dialogs(game);
    this.#top = new TopBar({
      showRounds: () => this.#dialogs.showRounds(go),
      showMenu: () => this.#dialogs.showMenu(switches),
    });
    this.#shop = new Shop(kit.assets, {
      choose: (creature) => {
        game.hand.choose(creature);
        scene.sound.play('click');
      },
      hold: (event, creature) => this.#controls.holdCard(event, creature),
    });
    const isOverShop = (event: PointerEvent): boolean => this.#shop.covers(event);
    this.#controls = new Controls({ game, scene, board: this.#board, isOverShop, act });
    this.#actions = new Actions(game, { act, start: () => this.#start() });
    this.#report = new Report(kit.assets, game, go);

    const parts = [this.#about, this.#actions, this.#report, this.#dialogs].map(({ element }) => element);
    this.element = el(
      'main',
      'hud',
      this.#top.element,
      this.#shop.element,
      this.#board,
      this.#scout,
      ...parts,
    );
    addEventListener('keydown', (event) => {
      if (this.#dialogs.element.open) return;
      if (event.key === 'Escape') {
        this.#controls.letGo();
        this.#top.tell();
      }
      if (keyName(event) === 'z' && (event.ctrlKey || event.metaKey)) act((hand) => hand.undo());
    });
  }

  drawFrame(seconds: number): void {
    const { game, scene } = this;
    const passed = this.#dialogs.element.open ? 0 : seconds;
    game.update(passed);
    // A control that the keys were on may be about to go. The focus must not be lost with it.
    const focused = document.activeElement;
    this.#showPhase();
    if (!game.progress.isKept && !this.#hasWarned) {
      this.#hasWarned = true;
      this.#top.tell({ kind: 'refused', text: 'Progress cannot be saved here. It lasts until you leave.' });
    }
    this.#top.draw(game, passed);
    this.#shop.draw(game, this.#controls.carried !== undefined);
    this.#actions.draw(game);
    this.#describe();
    if (focused && !focused.checkVisibility()) this.#focusPhase();

    scene.draw(game, this.#controls, this.#board.getBoundingClientRect(), passed);
    setShown(this.#scout, scene.camera.panLimit > 0);
    setText(this.#scout, scene.camera.pan > 0 ? '< Blue side' : 'Red side >');
    this.#scout.classList.toggle('back', scene.camera.pan > 0);
  }

  #answer(answer: Answer): void {
    this.scene.sound.play(SOUNDS[answer.kind]);
    this.scene.showTrade(this.game, answer);
    this.#top.tell(answer);
  }

  #start(): void {
    this.#controls.letGo();
    const refusal = this.game.start();
    if (refusal) this.#answer(refusal);
    else this.scene.sound.play('charge_start');
  }

  #go(round: Round): void {
    this.game.go(round);
    this.scene.sound.play('click');
    this.#top.tell();
    this.scene.camera.pan = -Infinity;
  }

  #lookAcross(): void {
    const { camera } = this.scene;
    camera.pan = camera.pan > 0 ? -Infinity : Infinity;
  }

  #showPhase(): void {
    const { phase, verdict } = this.game;
    if (phase === this.#phaseShown) return;
    this.element.dataset.phase = this.#phaseShown = phase;
    this.#top.tell(phase === 'fighting' ? FIGHT_HINT : undefined);
    if (phase !== 'result') return;
    this.#report.fill();
    this.#focusPhase();
    this.scene.sound.play(verdict?.isLoss ? 'defeat' : 'victory');
  }

  /** Focuses what a second press of the same key cannot harm. */
  #focusPhase(): void {
    (this.game.phase === 'result' ? this.#report : this.#actions).element.focus();
  }

  /** Describes what is pointed at, or else what is picked, or else the card. */
  #describe(): void {
    const { battle, hand, phase } = this.game;
    const on = (hex?: Hex): Fighter | undefined => battle.fighters.find(({ home }) => home === hex);
    const hovered = phase === 'placing' ? this.#shop.hovered : undefined;
    const fighter = hovered ? undefined : (on(this.#controls.cursor) ?? on(hand.picked));
    this.#about.draw(hovered ?? fighter?.creature ?? hand.card, fighter);
    this.#about.element.classList.toggle('idle', phase !== 'placing' && !fighter);
  }
}
