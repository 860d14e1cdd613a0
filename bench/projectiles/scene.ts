import type { Vector } from 'hitframe';
import type { Container } from 'pixi.js';
import { seeded } from '../random.js';

export const WIDTH = 1280;
export const HEIGHT = 720;
export const FRAME_SECONDS = 1 / 60;
/** Pixels a second, and the distance at which an arrow lands. */
export const SPEED = 384;
export const REACH = 30;

const UNITS = 200;

export type Unit = { position: Vector; size: 'medium' };

/** Arrows in flight, drawn in `stage`. One that lands is shot again, so their number holds. */
export type Contender = { stage: Container; fly: () => void; destroy: () => void };

/** Two armies that never stand still, and the seeded order in which they shoot at each other. */
export class Scene {
  readonly units: Unit[];
  landed = 0;
  readonly #random = seeded(1);
  readonly #homes: Vector[];
  #time = 0;

  constructor() {
    this.#homes = Array.from({ length: UNITS }, (_, id) => ({
      x: this.#random(40, 500) + (id % 2) * 740,
      y: this.#random(40, HEIGHT - 40),
    }));
    this.units = this.#homes.map((home) => ({ position: { ...home }, size: 'medium' }));
  }

  /** The id of a unit of the even or the odd army. */
  pick(army: 0 | 1): number {
    return 2 * Math.floor(this.#random(0, UNITS / 2)) + army;
  }

  walk(): void {
    this.#time += FRAME_SECONDS;
    this.units.forEach(({ position }, id) => {
      position.x = this.#homes[id].x + 30 * Math.sin(this.#time + id);
      position.y = this.#homes[id].y + 30 * Math.sin(1.3 * this.#time + 2 * id);
    });
  }
}
