import type { Container } from 'pixi.js';
import type { Vector } from '../../collision/mask.js';
import { requireCount, requireNonNegative, requirePoint, show } from './arguments.js';
import { EffectLayer } from './effect-layer.js';
import type { EffectLibrary } from './library.js';
import type { ProjectileLook } from './looks.js';
import { paintShadows, paintShots } from './paint-shots.js';
import { type Projectile, Shot, turnLeftAfter } from './shot.js';
import { TrailEffectManager, type TrailEffectManagerOptions } from './trail-effect-manager.js';

export interface ProjectilePoolOptions extends TrailEffectManagerOptions {
  /** For shadows. It has the coordinates of `container`, which is the default. */
  ground?: Container;
  /** How many released projectiles of each type are kept for reuse. Default 20. */
  maxIdle?: number;
}

export interface AcquireOptions {
  /** Default: the origin. */
  position?: Readonly<Vector>;
  /** Of any length. Default: right. */
  direction?: Readonly<Vector>;
  rotateToFace?: boolean;
  /** `null` is no trail. */
  trailEffect?: string | null;
}

const ORIGIN = { x: 0, y: 0 };
const RIGHT = { x: 1, y: 0 };

/** Draws projectiles, with their rotation, arcs, shadows and trails, wherever their owner moves them. */
export class ProjectilePool {
  readonly library: EffectLibrary;
  readonly trails: TrailEffectManager;
  readonly #active: Shot[] = [];
  readonly #idle = new Map<ProjectileLook, Shot[]>();
  readonly #maxIdle: number;
  readonly #layers: EffectLayer[];
  readonly #clock = { time: 0 };
  #arcing = 0;

  constructor(options: ProjectilePoolOptions) {
    const { container, ground = container, maxIdle = 20 } = options;
    this.#maxIdle = requireCount('maxIdle', maxIdle, 0);
    this.trails = new TrailEffectManager(options);
    this.library = this.trails.library;
    this.#layers = [
      new EffectLayer(ground, 'shadows', (layer) => {
        if (this.#arcing > 0) paintShadows(this.#active, layer);
      }),
      new EffectLayer(container, 'projectiles', (layer) => paintShots(this.#active, layer)),
    ];
  }

  get activeCount(): number {
    return this.#active.length;
  }

  get idleCount(): number {
    let count = 0;
    for (const shots of this.#idle.values()) count += shots.length;
    return count;
  }

  /** Shows a projectile until it is released. */
  acquire(projectileType: string, options: AcquireOptions = {}): Projectile {
    const look = this.library.projectiles.get(projectileType);
    const { position = ORIGIN, direction = RIGHT } = options;
    const { rotateToFace = look.row.rotateToFace, trailEffect = look.row.trailEffect } = options;
    requirePoint('position', position);
    const { x, y } = requirePoint('direction', direction);
    const trail = typeof trailEffect === 'string' ? this.trails.start(trailEffect, position) : undefined;

    const shot = this.#idle.get(look)?.pop() ?? new Shot(look, this.#clock);
    const length = Math.sqrt(x * x + y * y);
    shot.reset(
      position.x,
      position.y,
      length > 0 ? x / length : 1,
      length > 0 ? y / length : 0,
      rotateToFace,
    );
    shot.trail = trail;
    shot.index = this.#active.push(shot) - 1;
    if (look.arc > 0) this.#arcing++;
    return shot;
  }

  /** Hides a projectile. Its trail stays and fades. */
  release(projectile: Projectile): void {
    const shot = projectile as Shot;
    if (this.#active[shot.index] !== shot) {
      throw new RangeError(`this ${show(projectile.type)} was already released, or is another pool's`);
    }
    const last = this.#active.pop()!;
    if (last !== shot) this.#active[(last.index = shot.index)] = last;
    shot.index = -1;
    if (shot.look.arc > 0) this.#arcing--;

    const idle = this.#idle.get(shot.look) ?? [];
    if (idle.length < this.#maxIdle) idle.push(shot);
    this.#idle.set(shot.look, idle);
  }

  /** Call it after moving the projectiles: they animate, turn to their direction and lay their trails. */
  update(deltaSeconds: number): void {
    this.advanceClock(deltaSeconds);
    const turnLeft = turnLeftAfter(deltaSeconds);
    for (const shot of this.#active) shot.animate(deltaSeconds, turnLeft);
  }

  /** @internal The part of `update` that is left to an owner who animates each shot as it moves it. */
  advanceClock(deltaSeconds: number): void {
    this.#clock.time += requireNonNegative('deltaSeconds', deltaSeconds);
    this.trails.update(deltaSeconds);
  }

  /** Releases every projectile, and wipes the trails. */
  clear(): void {
    while (this.#active.length > 0) this.release(this.#active.at(-1)!);
    this.trails.clear();
  }

  destroy(): void {
    this.clear();
    this.#idle.clear();
    this.trails.destroy();
    for (const layer of this.#layers) layer.destroy();
  }
}
