import type { Vector } from 'hitframe';
import { el, named } from '../../../shared/dom.js';
import type { CastSlot } from '../../rules/protocol.js';
import { along } from '../cast.js';
import type { Aim } from '../scene/guides.js';
import type { Scene } from '../scene/scene.js';
import type { Commander } from './commander.js';
import { LONG_PRESS_MS, REST_RADIUS, type Drag } from './drag.js';
import { Stick } from './stick.js';

/** A tap this near an enemy is a tap on it. */
const SLACK = 18;
/** In CSS pixels from where the thumb went down: where an aim reaches full range. */
const AIM_FULL = 80;

/** A stick, an attack button, taps on the battlefield, and abilities that are tapped or dragged to aim. */
export class Touch {
  readonly element: HTMLElement;
  readonly #commander: Commander;
  readonly #stick: Stick;
  /** `pull` is unset until the thumb has left the button's middle. */
  #held: { slot: CastSlot; pull?: Vector } | undefined;

  constructor(commander: Commander, scene: Scene) {
    this.#commander = commander;
    this.#stick = new Stick(commander);
    const attack = named('Attack', el('button', 'attack-button', 'Attack'));
    attack.addEventListener('pointerdown', () => commander.attackNearest());
    this.element = el('div', 'touch-controls', this.#stick.element, attack);

    scene.canvas.addEventListener('pointerdown', (event) => {
      if (event.pointerType !== 'mouse') commander.actAt(scene.worldPointOf(event), SLACK);
    });
  }

  /** A thumb has gone down on an ability. It casts when it lifts, unless it rested there to read, or was dragged out and back. */
  hold(slot: CastSlot, press: PointerEvent): Drag {
    const held: { slot: CastSlot; pull?: Vector } = (this.#held = { slot });
    return {
      move(offset) {
        if (held.pull || Math.hypot(offset.x, offset.y) >= REST_RADIUS) held.pull = offset;
      },
      end: (completed, lift) => {
        if (this.#held !== held) return;
        const aim = this.#aim();
        this.#held = undefined;
        // By the events' own times, so that a slow frame does not turn a tap into a hold.
        const wasReading = !held.pull && lift.timeStamp - press.timeStamp >= LONG_PRESS_MS;
        if (aim && completed && !wasReading) this.#commander.cast(aim);
      },
    };
  }

  /** Call once a frame. Returns what is being aimed. */
  update(deltaSeconds: number): Aim | undefined {
    this.#stick.update(deltaSeconds);
    return this.#aim();
  }

  #aim(): Aim | undefined {
    const { hero } = this.#commander;
    if (!this.#held || !hero) return undefined;
    const { slot, pull } = this.#held;
    if (!pull) return this.#commander.aimUnaided(slot);
    const length = Math.hypot(pull.x, pull.y);
    if (length < REST_RADIUS) return undefined;
    const share =
      this.#commander.ability(slot)?.targetType === 'direction' ? 1 : Math.min(1, length / AIM_FULL);
    const reach = share * this.#commander.rangeOf(slot);
    return this.#commander.aimAt(slot, along(hero.position, pull, reach / length));
  }
}
