import type { Shake } from '../../catalog/index.js';
import type { Vector } from '../../collision/index.js';
import { isReducedMotion } from './reduced-motion.js';

/** Radians a second, along each axis. They share no beat, so the path does not repeat. */
const RATE_X = 113;
const RATE_Y = 151;

/** One shake at a time, dying away evenly. Shakes never add up: a stronger one takes over. */
export class CameraShake {
  readonly offset: Vector = { x: 0, y: 0 };
  #amplitude = 0;
  #seconds = 1;
  #elapsed = 0;

  start({ amplitude, duration }: Shake, strength: number): void {
    if (amplitude * strength <= this.#reach()) return;
    this.#amplitude = amplitude * strength;
    this.#seconds = duration / 1000;
    this.#elapsed = 0;
    this.advance(0);
  }

  advance(seconds: number): void {
    this.#elapsed += seconds;
    const reach = isReducedMotion() ? 0 : this.#reach();
    const x = Math.sin(this.#elapsed * RATE_X);
    const y = Math.cos(this.#elapsed * RATE_Y);
    const scale = reach / Math.max(1, Math.sqrt(x * x + y * y));
    this.offset.x = reach > 0 ? x * scale : 0;
    this.offset.y = reach > 0 ? y * scale : 0;
  }

  stop(): void {
    this.#amplitude = 0;
    this.advance(0);
  }

  #reach(): number {
    return this.#amplitude * Math.max(0, 1 - this.#elapsed / this.#seconds);
  }
}
