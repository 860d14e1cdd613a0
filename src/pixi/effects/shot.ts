import type { Flight } from '../../combat/flight.js';
import type { ProjectileLook } from './looks.js';
import type { Trail } from './trail-effect-manager.js';

/** A projectile on show. It is its owner's from `acquire` to `release`, and another's afterwards. */
export interface Projectile {
  readonly type: string;
  /** On its line of flight: the arc is drawn above that. */
  x: number;
  y: number;
  /** Its direction of travel, a unit vector. */
  directionX: number;
  directionY: number;
  /** Multiplies its colours: 0xRRGGBB. */
  tint: number;
  /** As drawn, in radians from -π to π. */
  readonly rotation: number;
  /** Lifts it onto its type's arc, given the distances behind it and ahead of it. */
  followArc(flown: number, remaining: number): void;
}

/** A turn decays at this rate, to under 1% in 50 ms. Decay is the one easing that no frame rate can change. */
const TURN_RATE = 100;
/** Below this sine, an angle and its chord are too alike to tell apart. */
const SLIGHT_TURN = 0.05;
/** A short throw rises by no more than this part of its length. */
const STEEPEST_ARC = 0.22;

/** The part of a turn that is still to make after `seconds`. */
export function turnLeftAfter(seconds: number): number {
  return Math.exp(-TURN_RATE * seconds);
}

export class Shot implements Projectile, Flight {
  x = 0;
  y = 0;
  directionX = 1;
  directionY = 0;
  speed = 0;
  readonly radius = 0;
  /** Where its art points, a unit vector. With no angle kept, flying straight takes no trigonometry. */
  headingX = 1;
  headingY = 0;
  /** The pool's time when it was acquired. */
  birth = 0;
  /** Its height on the arc, and how much that grows for each unit flown. */
  lift = 0;
  climb = 0;
  tint = 0xffffff;
  rotates = false;
  trail: Trail | undefined;
  /** Its place among the pool's active shots, or -1 while it is idle. */
  index = -1;
  readonly look: ProjectileLook;
  readonly #clock: { readonly time: number };

  constructor(look: ProjectileLook, clock: { readonly time: number }) {
    this.look = look;
    this.#clock = clock;
  }

  get type(): string {
    return this.look.row.id;
  }

  get age(): number {
    return this.#clock.time - this.birth;
  }

  /** How far it has tumbled: forward, whichever way it flies. */
  get spin(): number {
    return this.age * (this.directionX < 0 ? -this.look.radiansPerSecond : this.look.radiansPerSecond);
  }

  get rotation(): number {
    if (this.look.radiansPerSecond !== 0) return Math.atan2(Math.sin(this.spin), Math.cos(this.spin));
    return Math.atan2(this.headingY, this.headingX);
  }

  /** Sets every field that its last flight could have changed. */
  reset(x: number, y: number, directionX: number, directionY: number, rotates: boolean): void {
    this.x = x;
    this.y = y;
    this.directionX = directionX;
    this.directionY = directionY;
    this.headingX = rotates ? directionX : 1;
    this.headingY = rotates ? directionY : 0;
    this.rotates = rotates;
    this.birth = this.#clock.time;
    this.speed = this.lift = this.climb = 0;
    this.tint = 0xffffff;
    this.trail = undefined;
  }

  followArc(flown: number, remaining: number): void {
    const length = flown + remaining;
    if (this.look.arc === 0 || !(length > 0)) return;
    const height = Math.min(this.look.arc, length * STEEPEST_ARC);
    const progress = flown / length;
    this.lift = 4 * height * progress * (1 - progress);
    this.climb = (4 * height * (1 - 2 * progress)) / length;
    if (this.age === 0 && this.rotates) this.turn(0);
  }

  /** Catches its rotation and its trail up with its position. */
  animate(seconds: number, turnLeft: number): void {
    if (this.rotates) this.turn(turnLeft);
    this.trail?.moveTo(this.x, this.y - this.lift, seconds);
  }

  /** Turns toward its travel on screen by the shortest way, leaving the part `left` of the turn to make. */
  private turn(left: number): void {
    const { headingX, headingY, climb } = this;
    let toX = this.directionX;
    let toY = this.directionY;
    if (climb !== 0) {
      toY -= climb;
      const length = Math.sqrt(toX * toX + toY * toY) || 1;
      toX /= length;
      toY /= length;
    }
    const sine = headingX * toY - headingY * toX;
    const cosine = headingX * toX + headingY * toY;
    if (cosine > 0 && Math.abs(sine) < SLIGHT_TURN) {
      this.headingX = toX + (headingX - toX) * left;
      this.headingY = toY + (headingY - toY) * left;
      return;
    }
    const angle = Math.atan2(toY, toX) - Math.atan2(sine, cosine) * left;
    this.headingX = Math.cos(angle);
    this.headingY = Math.sin(angle);
  }
}
