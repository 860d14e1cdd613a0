import type { Vector } from 'hitframe';
import { isTyping, keyName } from '../../../shared/dom.js';
import { CAST_SLOTS, type CastSlot } from '../../rules/protocol.js';
import type { Aim } from '../scene/guides.js';
import type { Scene } from '../scene/scene.js';
import type { Commander } from './commander.js';

const LEFT = 0;
const RIGHT = 2;
/** A click this near an enemy is a click on it. */
const SLACK = 4;
/** Seconds between move orders while the right button is held. */
const STEERING_INTERVAL = 0.15;

function slotOf(key: string): CastSlot | undefined {
  return CAST_SLOTS.find((slot) => slot.toLowerCase() === key);
}

/** Right-click to move or attack, A, S, and abilities that aim while their key is held and cast when it is let go. */
export class MouseAndKeys {
  readonly #commander: Commander;
  readonly #scene: Scene;
  #cursor = { clientX: innerWidth / 2, clientY: innerHeight / 2 };
  #overBattlefield = false;
  #aiming: CastSlot | undefined;
  #showingRange = false;
  /** Seconds until the next move order, while the right button is held on the ground. */
  #steerIn: number | undefined;

  constructor(commander: Commander, scene: Scene) {
    this.#commander = commander;
    this.#scene = scene;
    addEventListener('pointermove', (event) => this.#track(event));
    scene.canvas.addEventListener('pointerdown', (event) => this.#press(event));
    addEventListener('pointerup', () => (this.#steerIn = undefined));
    addEventListener('keydown', (event) => this.#keyDown(event));
    addEventListener('keyup', (event) => this.#keyUp(event));
    addEventListener('blur', () => this.#letGo());
  }

  /** Starts aiming, until a click or the release of its key. An ability that needs no aim is cast at once. */
  choose(slot: CastSlot): void {
    this.#aiming = slot;
    if (this.#commander.ability(slot)?.targetType === 'self') this.#cast();
  }

  /** Call once a frame. Returns what is being aimed. */
  update(deltaSeconds: number): Aim | undefined {
    const point = this.#point();
    if (this.#steerIn !== undefined && (this.#steerIn -= deltaSeconds) <= 0) {
      this.#steerIn = STEERING_INTERVAL;
      this.#commander.go('move', point);
    }

    const aim = this.#aiming && this.#commander.aimAt(this.#aiming, point);
    const hovered = aim
      ? aim.target
      : this.#overBattlefield
        ? this.#commander.enemyAt(point, SLACK)
        : undefined;
    const friendly = hovered?.team === this.#commander.hero?.team;
    this.#scene.renderer.highlight(hovered?.id ?? 0, friendly ? 0x8dff7a : 0xff5a4d);
    this.#scene.canvas.classList.toggle('targeting', aim !== undefined || hovered !== undefined);
    return aim ?? (this.#showingRange ? { slot: '', point } : undefined);
  }

  #point(): Vector {
    return this.#scene.worldPointOf(this.#cursor);
  }

  #track(event: PointerEvent): void {
    this.#overBattlefield = event.pointerType === 'mouse' && event.target === this.#scene.canvas;
    this.#cursor = { clientX: event.clientX, clientY: event.clientY };
  }

  #press(event: PointerEvent): void {
    if (event.pointerType !== 'mouse') return;
    this.#track(event);
    // On a Mac, a click with Control held is a right-click.
    if (event.button === RIGHT || (event.button === LEFT && event.ctrlKey)) {
      this.#aiming = undefined;
      this.#commander.actAt(this.#point(), SLACK);
      if (this.#commander.lastOrder?.type === 'move') this.#steerIn = 2 * STEERING_INTERVAL;
    } else if (event.button === LEFT && this.#aiming) {
      this.#cast();
    } else if (event.button === LEFT) {
      const enemy = this.#commander.enemyAt(this.#point(), SLACK);
      if (enemy) this.#commander.attack(enemy);
    }
  }

  #keyDown(event: KeyboardEvent): void {
    if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || isTyping(event)) return;
    const key = keyName(event);
    const slot = slotOf(key);
    if (slot && event.shiftKey) {
      this.#commander.rankUp(slot);
    } else if (slot) {
      this.choose(slot);
    } else if (key === 'a') {
      this.#letGo();
      this.#showingRange = true;
      this.#commander.go('attackMove', this.#point());
    } else if (key === 's') {
      this.#letGo();
      this.#commander.stop();
    } else if (key === 'escape') {
      this.#aiming = undefined;
    }
  }

  #keyUp(event: KeyboardEvent): void {
    const key = keyName(event);
    if (key === 'a') this.#showingRange = false;
    if (slotOf(key) === this.#aiming) this.#cast();
  }

  #cast(): void {
    if (!this.#aiming) return;
    this.#commander.cast(this.#commander.aimAt(this.#aiming, this.#point()));
    // Steering on would replace a cast that has to be walked to, and would break a channel.
    this.#letGo();
  }

  #letGo(): void {
    this.#aiming = this.#steerIn = undefined;
    this.#showingRange = false;
  }
}
