import { checkedAmount, checkedPoint, checkedWhole, show } from '../../base/index.js';
import type { Vector } from '../../collision/index.js';
import type { Library } from './library.js';
import type { ProjectileLook } from './looks.js';
import { paintShadows, paintShots } from './paint-shots.js';
import { type AddLayer, type Layer, UNTINTED } from './surface.js';
import {
  COLOR,
  DIRECTION_X,
  DIRECTION_Y,
  HEADING_X,
  removeRow,
  ROTATES,
  ShotTable,
  STRIDE,
  X,
  Y,
} from './shot-table.js';
import { type Projectile, Shot } from './shot.js';
import type { Trails } from './trails.js';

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
export class ShotPool {
  readonly library: Library<unknown>;
  readonly trails: Trails;
  /** @internal */
  readonly table = new ShotTable();
  /** By row. */
  readonly #active: Shot[] = [];
  readonly #idle = new Map<ProjectileLook, Shot[]>();
  readonly #maxIdle: number;
  readonly #layers: Layer[];

  /** @internal The trails are made only once the arguments have passed. */
  constructor(addLayer: AddLayer, makeTrails: () => Trails, maxIdle = 20) {
    this.#maxIdle = checkedWhole(maxIdle, 'maxIdle', 0);
    this.trails = makeTrails();
    this.library = this.trails.library;
    this.#layers = [
      addLayer('shadows', (surface) => paintShadows(this.table, surface)),
      addLayer('projectiles', (surface) => paintShots(this.table, surface)),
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
    checkedPoint(position, 'position');
    const { x, y } = checkedPoint(direction, 'direction');
    const trail = typeof trailEffect === 'string' ? this.trails.start(trailEffect, position) : undefined;

    const shot = this.#idle.get(look)?.pop() ?? new Shot(look, this.table);
    shot.row = this.table.add(look, trail);
    this.#active.push(shot);

    const { numbers } = this.table;
    const at = shot.row * STRIDE;
    const length = Math.sqrt(x * x + y * y);
    numbers[at + X] = position.x;
    numbers[at + Y] = position.y;
    numbers[at + DIRECTION_X] = length > 0 ? x / length : 1;
    numbers[at + DIRECTION_Y] = length > 0 ? y / length : 0;
    numbers[at + HEADING_X] = 1;
    numbers[at + ROTATES] = rotateToFace ? 1 : 0;
    numbers[at + COLOR] = UNTINTED;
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
    for (let row = 0; row < this.#active.length; row++) this.table.animate(row);
  }

  /** @internal The part of `update` that is left to an owner who animates each shot as it moves it. */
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
