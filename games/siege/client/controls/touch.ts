import type { Vector } from 'hitframe';
import { el, named } from '../../../shared/dom.js';
import type { CastSlot } from '../../rules/protocol.js';
import { along } from '../cast.js';
import type { Aim } from '../scene/guides.js';
import type { Scene } from '../scene/scene.js';
import type { Commander } from './commander.js';
import type { Drag } from './drag.js';
import { Stick } from './stick.js';

/** A tap this near an enemy is a tap on it. */
const SLACK = 18;
/** In CSS pixels from where the thumb went down: where aiming starts, and where it reaches full range. */
const AIM_START = 16;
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

  /** A thumb has gone down on an ability. It casts when it lifts, unless it was dragged out and back. */
  hold(slot: CastSlot): Drag {
    const held: { slot: CastSlot; pull?: Vector } = (this.#held = { slot });
    return {
      move(offset) {
        if (held.pull || Math.hypot(offset.x, offset.y) >= AIM_START) held.pull = offset;
      },
      end: (completed) => {
        if (this.#held !== held) return;
        const aim = this.#aim();
        this.#held = undefined;
        if (aim && completed) this.#commander.cast(aim);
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
    if (length < AIM_START) return undefined;
    const share =
      this.#commander.ability(slot)?.targetType === 'direction' ? 1 : Math.min(1, length / AIM_FULL);
    const reach = share * this.#commander.rangeOf(slot);
    return this.#commander.aimAt(slot, along(hero.position, pull, reach / length));
  }
}
