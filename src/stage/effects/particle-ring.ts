import type { ParticleLook } from './looks.js';
import { packColor, Pose, type Surface } from './surface.js';
import { isReducedMotion } from './reduced-motion.js';

// A particle's numbers, which never change after its birth: all that moves is worked out from its age.
const X = 0;
const Y = 1;
const COS = 2;
const SIN = 3;
const BIRTH = 4;
const STRIDE = 5;

/** Under reduced motion, the opacity of a particle that would flash. */
const CALM_ALPHA = 0.6;
/** So that rounding in the sum of many steps does not show a frame one step late. */
const TOLERANCE = 1e-9;

const pose = new Pose();

/** A bounded pool of cosmetic particles, in order of birth. When it is full, the oldest is recycled. */
export class ParticleRing {
  readonly #capacity: number;
  readonly #numbers: Float64Array;
  readonly #looks: ParticleLook[] = [];
  #oldest = 0;
  #length = 0;
  #time = 0;

  constructor(capacity: number) {
    this.#capacity = capacity;
    this.#numbers = new Float64Array(capacity * STRIDE);
  }

  /** How many are on show. */
  get count(): number {
    let count = 0;
    for (let nth = 0; nth < this.#length; nth++) {
      if (this.#progress((this.#oldest + nth) % this.#capacity) < 1) count++;
    }
    return count;
  }

  /** (`cos`, `sin`) is the particle's x axis, whose length scales it. It was born `age` seconds ago. */
  add(look: ParticleLook, x: number, y: number, cos: number, sin: number, age: number): void {
    if (this.#length === this.#capacity) this.#dropOldest();
    const slot = (this.#oldest + this.#length++) % this.#capacity;
    const at = slot * STRIDE;
    this.#looks[slot] = look;
    this.#numbers[at + X] = x;
    this.#numbers[at + Y] = y;
    this.#numbers[at + COS] = cos;
    this.#numbers[at + SIN] = sin;
    this.#numbers[at + BIRTH] = this.#time - age;
  }

  advance(seconds: number): void {
    this.#time += seconds;
    while (this.#length > 0 && this.#progress(this.#oldest) >= 1) this.#dropOldest();
    if (this.#length === 0) this.clear();
  }

  clear(): void {
    this.#oldest = this.#length = this.#time = 0;
  }

  paint(surface: Surface): void {
    if (this.#length === 0) return;
    const numbers = this.#numbers;
    const reducedMotion = isReducedMotion();
    for (let nth = 0; nth < this.#length; nth++) {
      const slot = (this.#oldest + nth) % this.#capacity;
      const progress = this.#progress(slot);
      if (progress >= 1) continue;

      const look = this.#looks[slot];
      const { atlas, frames, quartered } = look.art;
      const calm = look.flashes && reducedMotion;
      const frame = frames[Math.floor((calm ? 0.6 : progress) * frames.length)];
      const alpha =
        look.alpha * (calm ? CALM_ALPHA * (1 - progress) : Math.min(1, (1 - progress) / look.fade));
      const scale = look.scale + (look.endScale - look.scale) * progress;
      const at = slot * STRIDE;
      pose.x = numbers[at + X];
      pose.y = numbers[at + Y] + look.fall * progress * progress;
      pose.cos = numbers[at + COS] * scale;
      pose.sin = numbers[at + SIN] * scale;
      pose.color = packColor(0xffffff, alpha);

      const brush = surface.brush(atlas, look.blendMode);
      for (let turns = quartered ? 4 : 1; turns > 0; turns--) {
        brush.add(frame, pose);
        const { cos } = pose;
        pose.cos = -pose.sin;
        pose.sin = cos;
      }
    }
  }

  /** The fraction of its life that a particle has lived. */
  #progress(slot: number): number {
    return (this.#time - this.#numbers[slot * STRIDE + BIRTH] + TOLERANCE) / this.#looks[slot].seconds;
  }

  #dropOldest(): void {
    this.#oldest = (this.#oldest + 1) % this.#capacity;
    this.#length--;
  }
}
