import type { Vector } from 'hitframe';
import type { Creature } from './rules/creatures.js';
import type { Game } from './rules/game.js';
import type { Answer, Hand } from './rules/hand.js';
import { centreOf, findHex, type Hex, hexAt, hexUnder } from './rules/hex.js';
import type { Placement } from './rules/rounds.js';
import type { Pointing, Scene } from './scene/scene.js';

/** Pixels that a press may stray and still be a tap. */
const SLOP = 8;
/** How far below the pointer a dragged card's feet hang, in art pixels. */
const CARD_HANG = 12;
const ARROWS: Partial<Record<string, Vector>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

interface Drag {
  begin?(): void;
  move(point: Vector, event: PointerEvent): void;
  drop?(event: PointerEvent): void;
}

interface Press {
  pointerId: number;
  from: Vector;
  drag: Drag;
  isDragging: boolean;
  /** The army at the time. A key or another finger may change it before the drop. */
  army: readonly Placement[];
}

interface Parts {
  game: Game;
  scene: Scene;
  /** The opening in the HUD through which the board is seen. */
  board: HTMLElement;
  isOverShop: (event: PointerEvent) => boolean;
  act: (gesture: (hand: Hand) => Answer) => void;
}

const placeOf = ({ clientX, clientY }: MouseEvent): Vector => ({ x: clientX, y: clientY });

/** Turns taps, drags and keys on the board into gestures of the hand. */
export class Controls implements Pointing {
  cursor: Hex | undefined;
  carried: Pointing['carried'];
  readonly #parts: Parts;
  #press: Press | undefined;
  /** A drag ends in a click, which is no tap. */
  #hasDragged = false;

  constructor(parts: Parts) {
    this.#parts = parts;
    const { board } = parts;
    board.addEventListener('pointerdown', (event) => this.#hold(event, this.#dragFrom(event)));
    board.addEventListener('pointermove', (event) => {
      if (event.pointerType === 'mouse' && !this.#press?.isDragging) this.cursor = this.#hexOf(event);
    });
    board.addEventListener('pointerleave', () => (this.cursor = undefined));
    board.addEventListener('click', (event) => this.#hasDragged || this.#tap(this.#hexOf(event)));
    board.addEventListener('contextmenu', (event) => event.preventDefault());
    board.addEventListener('focus', () => board.matches(':focus-visible') && this.#onKeyFocus());
    board.addEventListener('blur', () => (this.cursor = undefined));
    board.addEventListener('keydown', (event) => this.#onKey(event));
    addEventListener('pointermove', (event) => this.#follow(event));
    addEventListener('pointerup', (event) => this.#release(event));
    addEventListener('pointercancel', () => this.letGo());
  }

  /** A card that is dragged to a hex is bought there. */
  holdCard(event: PointerEvent, creature: Creature): void {
    const { game, act, isOverShop } = this.#parts;
    this.#hold(event, {
      begin: () => game.hand.choose(creature),
      move: ({ x, y }) => this.#carry(creature, { x, y: y + CARD_HANG }),
      drop: (end) => isOverShop(end) || act((hand) => hand.buy(this.cursor)),
    });
  }

  /** Ends a drag with no drop, and puts down whatever is picked. */
  letGo(): void {
    this.#press = this.carried = this.#parts.game.hand.picked = undefined;
  }

  get #keyCursor(): Hex {
    return this.cursor ?? this.#parts.game.hand.picked ?? hexAt(2, 3);
  }

  #hexOf(event: MouseEvent): Hex | undefined {
    const { scene, game } = this.#parts;
    const point = scene.camera.toBoard(placeOf(event));
    return game.phase === 'placing' ? scene.hexAt(point) : scene.fighterAt(point)?.home;
  }

  #tap(hex: Hex | undefined): void {
    const { game, act } = this.#parts;
    if (game.phase === 'placing' && hex) act((hand) => hand.tap(hex));
    else game.hand.picked = hex;
  }

  /** One's own creature is carried. Anything else pans the board. */
  #dragFrom(event: PointerEvent): Drag {
    const { game, scene, act, isOverShop } = this.#parts;
    const { camera } = scene;
    const hex = this.#hexOf(event);
    const own = game.campaign.army.find((placement) => placement.hex === hex);
    if (!own) {
      const { pan } = camera;
      return { move: (_, { clientX }) => (camera.pan = pan - (clientX - event.clientX) / camera.zoom) };
    }
    const grip = camera.toBoard(placeOf(event));
    const home = centreOf(own.hex);
    return {
      begin: () => act((hand) => hand.pick(own.hex)),
      move: ({ x, y }) => this.#carry(own.creature, { x: home.x + x - grip.x, y: home.y + y - grip.y }),
      drop: (end) =>
        game.hand.held && act((hand) => (isOverShop(end) ? hand.sell() : hand.moveTo(this.cursor))),
    };
  }

  #carry(creature: Creature, feet: Vector): void {
    this.carried = { creature, feet };
    this.cursor = hexUnder(feet);
  }

  #hold(event: PointerEvent, drag: Drag): void {
    if (!event.isPrimary || event.button !== 0) return;
    this.#hasDragged = false;
    const { phase, campaign } = this.#parts.game;
    if (phase !== 'placing') return;
    const { pointerId } = event;
    this.#press = { pointerId, from: placeOf(event), drag, isDragging: false, army: campaign.army };
  }

  #follow(event: PointerEvent): void {
    const press = this.#press;
    if (press?.pointerId !== event.pointerId) return;
    if (press.army !== this.#parts.game.campaign.army) {
      this.#hasDragged = true;
      return this.letGo();
    }
    if (!press.isDragging) {
      if (Math.hypot(event.clientX - press.from.x, event.clientY - press.from.y) < SLOP) return;
      press.isDragging = this.#hasDragged = true;
      press.drag.begin?.();
    }
    press.drag.move(this.#parts.scene.camera.toBoard(placeOf(event)), event);
  }

  #release(event: PointerEvent): void {
    const press = this.#press;
    if (press?.pointerId !== event.pointerId) return;
    if (press.isDragging) press.drag.drop?.(event);
    this.#press = this.carried = undefined;
    if (event.pointerType !== 'mouse') this.cursor = undefined;
  }

  #point(hex: Hex): void {
    this.cursor = hex;
    this.#parts.scene.camera.pan = centreOf(hex).x;
  }

  #onKeyFocus(): void {
    const { game } = this.#parts;
    if (game.phase === 'placing') this.#point(this.#keyCursor);
    else if (!game.hand.picked) game.watchNext(1);
  }

  #onKey(event: KeyboardEvent): void {
    const { game, act } = this.#parts;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const from = this.#keyCursor;
    const arrow = ARROWS[event.key];
    if (game.phase !== 'placing') {
      if (!arrow) return;
      this.cursor = undefined;
      game.watchNext(arrow.x + arrow.y);
    } else if (arrow) {
      const [column, row] = [from.column + arrow.x, from.row + arrow.y];
      // Every other row is one hex shorter.
      this.#point(findHex(column, row) ?? findHex(column - 1, row) ?? from);
    } else if (event.key === 'Enter' || event.key === ' ') {
      this.#point(from);
      if (!event.repeat) this.#tap(from);
    } else if (event.key === 'Delete' || event.key === 'Backspace') {
      if (!event.repeat) act((hand) => hand.sell(hand.held ?? from));
    } else return;
    event.preventDefault();
  }
}
