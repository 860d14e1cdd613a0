import type { Vector } from 'hitframe';
import type { SoundPlayer } from 'hitframe/pixi';
import { Container, type Renderer, Sprite } from 'pixi.js';
import type { Assets } from './assets.js';
import { Battle } from './battle.js';
import { Board } from './board.js';
import { Campaign } from './campaign.js';
import { standingPlace } from './fighter.js';
import { type Hex, hexUnder, homeOf } from './hex.js';
import { byId, make, type Tab } from './page.js';
import { ROUNDS, type Team } from './rounds.js';
import { Shop } from './shop.js';

/** Seconds for the last death to play before the result covers it. */
const AFTERMATH = 1;
const SPEEDS = [1, 2, 4, 0.25];

/** The game: place an army, watch it fight, and go on to the next round. */
export class BattleTab implements Tab {
  readonly container = new Container();
  readonly size = { width: 850, height: 440 };
  readonly #campaign = new Campaign();
  readonly #assets: Assets;
  readonly #sound: SoundPlayer;
  readonly #board: Board;
  readonly #battle: Battle;
  readonly #shop: Shop;
  readonly #ghost = new Sprite({ alpha: 0.55 });
  #cursor: Hex | undefined;
  #speed = 1;
  #sinceEnd = 0;

  constructor(assets: Assets, renderer: Renderer, sound: SoundPlayer) {
    this.#assets = assets;
    this.#sound = sound;
    this.#board = new Board(assets.tiles);
    this.#battle = new Battle(assets, sound);
    this.#shop = new Shop(assets, renderer, () => {
      sound.play('click');
      this.#showControls();
    });
    this.container.addChild(this.#board.container, this.#battle.container, this.#ghost);
    this.#listenToButtons();
    this.#listenToPointer(renderer.canvas as HTMLCanvasElement);
    this.#setOut();
  }

  get shake(): Readonly<Vector> {
    return this.#battle.projectiles.shake;
  }

  update(seconds: number): void {
    const battle = this.#battle;
    battle.update(battle.fighting ? seconds * this.#speed : seconds);
    const outcome = battle.fighting ? battle.outcome : undefined;
    if (outcome === undefined || this.#sinceEnd >= AFTERMATH) return;
    this.#sinceEnd += seconds;
    if (this.#sinceEnd >= AFTERMATH) this.#showResult(outcome);
  }

  #listenToButtons(): void {
    const campaign = this.#campaign;
    const change = (id: string, action: () => void): void => {
      byId(id).onclick = () => {
        this.#sound.play('click');
        action();
        this.#setOut();
      };
    };
    change('random', () => campaign.fillAtRandom());
    change('clear', () => campaign.clear());
    change('next', () => campaign.go(campaign.index + 1));
    change('again', () => {});
    change('stop', () => {});
    const rounds = byId<HTMLSelectElement>('round');
    rounds.onchange = () => {
      campaign.go(rounds.selectedIndex);
      this.#setOut();
    };
    byId('start').onclick = () => {
      this.#sound.play('charge_start');
      this.#battle.fighting = true;
      this.#showControls();
    };
    byId('speed').onclick = () => {
      this.#speed = SPEEDS[(SPEEDS.indexOf(this.#speed) + 1) % SPEEDS.length];
      byId('speed').textContent = `Speed ×${this.#speed}`;
    };
  }

  #listenToPointer(canvas: HTMLCanvasElement): void {
    const hexOf = ({ offsetX, offsetY }: MouseEvent): Hex | undefined =>
      this.container.visible ? hexUnder(this.container.toLocal({ x: offsetX, y: offsetY })) : undefined;
    const point = (hex: Hex | undefined): void => {
      if (hex === this.#cursor) return;
      this.#cursor = hex;
      this.#showCursor();
    };
    canvas.addEventListener('pointermove', (event) => point(hexOf(event)));
    canvas.addEventListener('pointerleave', () => point(undefined));
    canvas.addEventListener('click', (event) => {
      const hex = hexOf(event);
      if (!hex || this.#battle.fighting) return;
      const refusal = this.#campaign.toggle(hex, this.#shop.chosen);
      this.#sound.play(refusal ? 'refused' : 'gold');
      if (refusal) byId('hint').textContent = refusal;
      else this.#setOut();
    });
  }

  #setOut(): void {
    this.#sinceEnd = 0;
    this.#battle.setOut(this.#campaign.placements);
    byId('result').hidden = true;
    this.#showControls();
  }

  #showControls(): void {
    const { index, round, gold, won, canStart } = this.#campaign;
    const { fighting } = this.#battle;
    const title = (name: string, at: number): string => `${at + 1}. ${name}${won.has(at) ? ' ★' : ''}`;
    byId('round').replaceChildren(
      ...ROUNDS.map(({ name }, at) => make('option', { selected: at === index }, title(name, at))),
    );
    byId('hint').textContent = round.hint;
    byId('gold').textContent = gold === Infinity ? 'No limit' : `${gold} gold`;
    byId<HTMLButtonElement>('start').disabled = !canStart;
    for (const id of ['random', 'clear', 'start']) byId(id).hidden = fighting;
    for (const id of ['speed', 'stop']) byId(id).hidden = !fighting;
    this.#shop.show(gold, !fighting);
    this.#showCursor();
  }

  /** Shows what stands under the cursor, or what a click would put there, and how far it shoots. */
  #showCursor(): void {
    const { fighting } = this.#battle;
    const { teams, placements, gold } = this.#campaign;
    const hex = fighting ? undefined : this.#cursor;
    const { chosen } = this.#shop;
    const standing = placements.find((placement) => placement.hex === hex)?.creature;
    const team =
      hex && !standing && chosen.cost <= gold ? teams.find((each) => each === homeOf(hex)) : undefined;
    this.#ghost.visible = team !== undefined;
    if (hex && team !== undefined) {
      this.#ghost.texture = this.#assets.costume(chosen, team).clips.idle[0];
      this.#ghost.anchor.copyFrom(this.#ghost.texture.defaultAnchor!);
      this.#ghost.position.copyFrom(standingPlace(hex));
      this.#ghost.scale.x = team === 0 ? 1 : -1;
    }
    this.#board.mark(fighting ? [] : teams, hex, standing?.range ?? (team === undefined ? 0 : chosen.range));
    this.#shop.describe(standing ?? chosen);
  }

  #showResult(outcome: Team | 'draw'): void {
    const { teams, index, won } = this.#campaign;
    const isFreePlay = teams.length === 2;
    const isWin = outcome === 0 && !isFreePlay;
    if (isWin) won.add(index);
    const verdicts = isFreePlay
      ? ['Blue wins', 'Red wins']
      : [won.size === ROUNDS.length - 1 ? 'Every round won!' : 'Victory', 'Defeat'];
    const best = this.#battle.fighters.reduce((most, fighter) =>
      fighter.dealt > most.dealt ? fighter : most,
    );
    byId('verdict').textContent = outcome === 'draw' ? 'Nobody stands' : verdicts[outcome];
    byId('summary').textContent =
      `Most damage: the ${best.team === 0 ? 'blue' : 'red'} ${best.creature.name.toLowerCase()}, with ${best.dealt}.`;
    byId('next').hidden = !isWin;
    byId('result').hidden = false;
    byId(isWin ? 'next' : 'again').focus();
    this.#sound.play(isWin || isFreePlay ? 'victory' : 'defeat');
  }
}
