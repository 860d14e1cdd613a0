import type { Container } from 'pixi.js';
import { checkedAmount, checkedPoint, checkedWhole, show } from '../../base/index.js';
import type { Vector } from '../../collision/index.js';
import {
  addShotLayers,
  type Layer,
  type Projectile,
  type ProjectileLook,
  removeRow,
  Shot,
  ShotTable,
} from '../../stage/index.js';
import { requireContainer } from '../require-container.js';
import { layersIn } from './effect-layer.js';
import type { EffectLibrary } from './library.js';
import { TrailEffectManager, type TrailEffectManagerOptions } from './managers.js';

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
  /** @internal */
  readonly table = new ShotTable();
  /** By row. */
  readonly #active: Shot[] = [];
  readonly #idle = new Map<ProjectileLook, Shot[]>();
  readonly #maxIdle: number;
  readonly #layers: Layer[];

  constructor(options: ProjectilePoolOptions) {
    requireContainer('ProjectilePool', options);
    const { maxIdle = 20 } = options;
    this.#maxIdle = checkedWhole(maxIdle, 'maxIdle', 0);
    this.trails = new TrailEffectManager(options);
    this.library = this.trails.library;
    this.#layers = addShotLayers(layersIn(options), this.table);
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
    checkedPoint(position, 'position');
    const { x, y } = checkedPoint(direction, 'direction');
    const trail = typeof trailEffect === 'string' ? this.trails.start(trailEffect, position) : undefined;

    const shot = this.#idle.get(look)?.pop() ?? new Shot(look, this.table);
    shot.row = this.table.add(look, trail, position, rotateToFace);
    this.#active.push(shot);

    const length = Math.sqrt(x * x + y * y);
    shot.directionX = length > 0 ? x / length : 1;
    shot.directionY = length > 0 ? y / length : 0;
    this.table.faceTravel(shot.row);
    return shot;
  }

  /** Hides a projectile. Its trail stays and fades. */
  release(projectile: Projectile): void {
    const shot = projectile as Shot;
    const { row, look } = shot;
    if (row < 0 || this.#active[row] !== shot) {
      throw new RangeError(`this ${show(projectile.type)} was already released, or is another pool's`);
    }
    this.#active[this.#active.length - 1].row = row;
    removeRow(this.#active, row);
    this.table.remove(row);
    shot.row = -1;

    let idle = this.#idle.get(look);
    if (!idle) this.#idle.set(look, (idle = []));
    if (idle.length < this.#maxIdle) idle.push(shot);
  }

  /** Call it after moving the projectiles: they animate, turn to their direction and lay their trails. */
  update(deltaSeconds: number): void {
    this.advanceClock(deltaSeconds);
    this.table.animate();
  }

  /** @internal The part of `update` that is left to an owner who animates the shots itself. */
  advanceClock(deltaSeconds: number): void {
    this.table.advance(checkedAmount(deltaSeconds, 'deltaSeconds'));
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
