import type { Order, Vector } from 'hitframe';
import { el, named } from '../../../shared/dom.js';
import { along, distance } from '../cast.js';
import type { Commander } from './commander.js';
import { onDrag } from './drag.js';

/** In CSS pixels. */
const DEAD_ZONE = 10;
const TRAVEL = 40;
/** Each order sends the champion this far: more than they walk during a slow round trip. */
const STRIDE = 320;
/** Seconds between orders while the stick is steady, and at least while it turns. */
const STEADY_INTERVAL = 0.3;
const TURNING_INTERVAL = 0.06;
/** Seconds for which the stick yields to a tap that has not yet become an action. */
const YIELD = 0.45;

/** The thumb stick. It yields to attacks and casts, which a move order would cancel. */
export class Stick {
  readonly element: HTMLElement;
  readonly #knob = el('div', 'knob');
  readonly #commander: Commander;
  #direction: Vector | undefined;
  #sent: { direction: Vector; order: Order | undefined } | undefined;
  #seen: Order | undefined;
  #sinceOrder = 0;

  constructor(commander: Commander) {
    this.#commander = commander;
    this.element = named('Move', el('div', 'stick', this.#knob));
    onDrag(this.element, () => ({ move: (offset) => this.#tilt(offset), end: () => this.#release() }));
  }

  update(deltaSeconds: number): void {
    const { hero, lastOrder } = this.#commander;
    this.#sinceOrder = lastOrder === this.#seen ? this.#sinceOrder + deltaSeconds : 0;
    this.#seen = lastOrder;
    const direction = this.#direction;
    if (!hero || !direction) return;

    if (this.#sent) {
      const turned = distance(direction, this.#sent.direction);
      const { action } = hero;
      const delivering = action && (action.type === 'cast' || action.elapsed < action.keyframeTimes[0]);
      const yielding = lastOrder !== this.#sent.order && (delivering || this.#sinceOrder < YIELD);
      if (yielding && turned < 1) return;
      if (this.#sinceOrder < (turned > 0.1 ? TURNING_INTERVAL : STEADY_INTERVAL)) return;
    }
    this.#commander.go('move', along(hero.position, direction, STRIDE));
    this.#sent = { direction, order: this.#commander.lastOrder };
  }

  #tilt({ x, y }: Vector): void {
    const length = Math.hypot(x, y);
    if (length < DEAD_ZONE) return;
    this.#direction = { x: x / length, y: y / length };
    const knob = along({ x: 0, y: 0 }, this.#direction, Math.min(length, TRAVEL));
    this.#knob.style.translate = `${knob.x}px ${knob.y}px`;
  }

  #release(): void {
    const { hero, lastOrder } = this.#commander;
    if (this.#sent && lastOrder === this.#sent.order && hero?.action?.type !== 'cast') this.#commander.stop();
    this.#direction = this.#sent = undefined;
    this.#knob.style.translate = '';
  }
}
