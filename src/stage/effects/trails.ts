import { checkedAmount, checkedPoint, checkedWhole } from '../../base/index.js';
import type { TrailEffect } from '../../catalog/index.js';
import type { Vector } from '../../collision/index.js';
import type { Library } from './library.js';
import type { ParticleLook } from './looks.js';
import { ParticleRing } from './particle-ring.js';
import type { AddLayer, Layer } from './surface.js';

/** The head of a trail. To end the trail, stop moving it: its particles stay and fade. */
export interface Trail {
  /** Lays particles along the way from where it was `deltaSeconds` ago. */
  moveTo(x: number, y: number, deltaSeconds: number): void;
}

/** Lays and ages the particles of trails. */
export class Trails {
  readonly library: Library<unknown>;
  readonly #particles: ParticleRing;
  readonly #layer: Layer;

  /** @internal */
  constructor(addLayer: AddLayer, library: Library<unknown>, maxParticles = 8192) {
    this.library = library;
    this.#particles = new ParticleRing(checkedWhole(maxParticles, 'maxParticles', 1));
    this.#layer = addLayer('trails', (surface) => this.#particles.paint(surface));
  }

  /** The particles on show. */
  get activeCount(): number {
    return this.#particles.count;
  }

  start(trailId: string, position: Readonly<Vector>): Trail {
    return new TrailHead(
      this.#particles,
      this.library.trails.get(trailId),
      checkedPoint(position, 'position'),
    );
  }

  /** Ages the particles. Call it before moving the trails. */
  update(deltaSeconds: number): void {
    this.#particles.advance(checkedAmount(deltaSeconds, 'deltaSeconds'));
  }

  clear(): void {
    this.#particles.clear();
  }

  destroy(): void {
    this.clear();
    this.#layer.destroy();
  }
}

/** The most particles that one move lays, so that a leap across the world costs no more than a flight. */
const MAX_PARTICLES_A_MOVE = 512;

/** Lays particles by distance and dates each back to when the head passed, so the frame rate does not show. */
class TrailHead implements Trail {
  readonly #particles: ParticleRing;
  readonly #look: ParticleLook<TrailEffect>;
  #x: number;
  #y: number;
  #travelled = 0;

  constructor(particles: ParticleRing, look: ParticleLook<TrailEffect>, { x, y }: Readonly<Vector>) {
    this.#particles = particles;
    this.#look = look;
    this.#x = x;
    this.#y = y;
  }

  moveTo(x: number, y: number, deltaSeconds: number): void {
    const look = this.#look;
    const { spacing, spread, directed } = look.row;
    const dx = x - this.#x;
    const dy = y - this.#y;
    const length = Math.sqrt(dx * dx + dy * dy);
    if (!Number.isFinite(length + deltaSeconds)) {
      throw new RangeError(`a trail cannot move to (${x}, ${y}) in ${deltaSeconds} s`);
    }
    const travelled = this.#travelled + length;
    const last = Math.floor(travelled / spacing);
    const first = Math.max(Math.floor(this.#travelled / spacing), last - MAX_PARTICLES_A_MOVE) + 1;
    for (let nth = first; nth <= last; nth++) {
      // A directed particle lies along the stretch that the head has just flown.
      const behind = (Math.max(0, travelled - nth * spacing) + (directed ? spacing / 2 : 0)) / length;
      const age = Math.max(0, deltaSeconds * Math.min(1, behind));
      if (age >= look.seconds) continue;
      const fromX = x - dx * behind + spread * scatter(nth, 0.7548776662);
      const fromY = y - dy * behind + spread * scatter(nth, 0.569840291);
      // Some lie the other way round, so that a row of them does not repeat.
      const way = Math.sign(scatter(nth * nth, 0.618034) || 1) / length;
      this.#particles.add(look, fromX, fromY, directed ? dx * way : 1, directed ? dy * way : 0, age);
    }
    this.#x = x;
    this.#y = y;
    this.#travelled = travelled;
  }
}

/** From -1 to 1, by the R2 low-discrepancy sequence: even, with no pattern to see and no state to keep. */
function scatter(nth: number, step: number): number {
  return ((nth * step) % 1) * 2 - 1;
}
