import { checkedAmount, checkedPoint, checkedPositive, show } from '../../base/index.js';
import { RoundedBox, type Vector } from '../../collision/index.js';
import {
  type Combatant,
  isAlive,
  type Projectile,
  readReach,
  removeRow,
  type Shot,
} from '../../stage/index.js';
import type { EffectLibrary } from './library.js';
import { ImpactEffectManager, type ImpactEffectManagerOptions, type TrailEffectManager } from './managers.js';
import { ProjectilePool, type ProjectilePoolOptions } from './projectile-pool.js';
import { Target, TOGETHER } from './target.js';

export type ProjectileId = string | number;

export interface ProjectileSystemOptions<Id, Unit> extends ProjectilePoolOptions, ImpactEffectManagerOptions {
  /** A unit that it does not find counts as dead. */
  getUnit: (id: Id) => Unit | null | undefined;
  /** Called within `update`, in order of arrival. It may spawn, despawn and kill. */
  onImpact?: (impact: ProjectileImpact<Id, Unit>) => void;
  /** In pixels. Default 64. */
  hexSize?: number;
}

export interface ProjectileSpawnOptions<Id> {
  sourceUnitId?: Id;
  targetUnitId?: Id;
  projectileType: string;
  /** Default: a new number. */
  projectileId?: ProjectileId;
  /** Default: the source's position, plus its `launchPoint`. */
  spawnPosition?: Readonly<Vector>;
  /** Where it lands if there is no `targetUnitId`. */
  targetPosition?: Readonly<Vector>;
  /** Hexes a second. */
  velocity?: number;
  rotateToFace?: boolean;
  /** `null` is no trail. */
  trailEffect?: string | null;
}

export interface ProjectileImpact<Id, Unit> {
  readonly projectileId: ProjectileId;
  readonly projectileType: string;
  readonly sourceUnitId: Id | undefined;
  /** Undefined for a shot at a point, and so is `target`. */
  readonly targetUnitId: Id | undefined;
  readonly target: Unit | undefined;
  /** The point of contact. */
  readonly position: Vector;
  /** Seconds from its spawning to the contact, whatever the frame rate. */
  readonly flightTime: number;
}

/** One shot on its way. */
interface Launch<Id, Unit extends Combatant> {
  readonly id: ProjectileId;
  readonly sourceUnitId: Id | undefined;
  readonly shot: Shot;
  readonly target: Target<Id, Unit>;
  ended: boolean;
}

/** Flies and draws projectiles between a game's own units, and reports each impact. */
export class ProjectileSystem<Id = string, Unit extends Combatant = Combatant> {
  readonly library: EffectLibrary;
  readonly impacts: ImpactEffectManager;
  readonly trails: TrailEffectManager;
  /** @internal */
  readonly getUnit: (id: Id) => Unit | null | undefined;
  readonly #pool: ProjectilePool;
  readonly #onImpact: ProjectileSystemOptions<Id, Unit>['onImpact'];
  readonly #hexSize: number;
  /** Two more columns of the pool's table. */
  readonly #launches: Launch<Id, Unit>[] = [];
  readonly #aims: Target<Id, Unit>[] = [];
  /** Made when first needed: most games never look a projectile up, and need not pay to keep it. */
  #index: Map<ProjectileId, Launch<Id, Unit>> | undefined;
  /** By unit id. A point is its own key. */
  readonly #targets = new Map<unknown, Target<Id, Unit>>();
  readonly #arrivals: { launch: Launch<Id, Unit>; contact: number }[] = [];
  readonly #body = new RoundedBox();
  /** Above every number that the game has used as an id, so that the two never meet. */
  #nextId = 1;
  #destroyed = false;

  constructor(options: ProjectileSystemOptions<Id, Unit>) {
    if (typeof options?.getUnit !== 'function' || typeof options.container?.addChild !== 'function') {
      throw new TypeError(
        'new ProjectileSystem takes { container, getUnit }: a Pixi container and a function',
      );
    }
    const { getUnit, onImpact, hexSize = 64 } = options;
    this.getUnit = getUnit;
    this.#onImpact = onImpact;
    this.#hexSize = checkedPositive(hexSize, 'hexSize');
    this.#pool = new ProjectilePool(options);
    this.library = this.#pool.library;
    this.trails = this.#pool.trails;
    this.impacts = new ImpactEffectManager({ ...options, library: this.library });
  }

  /** The projectiles in flight. */
  get activeCount(): number {
    return this.#launches.length;
  }

  /** The offset to add to the camera. It is zero at rest and under reduced motion. */
  get shake(): Readonly<Vector> {
    return this.impacts.shake;
  }

  /** Returns the projectile's id, or undefined if its target is already dead and so nothing flies. */
  spawn(options: ProjectileSpawnOptions<Id>): ProjectileId | undefined {
    if (this.#destroyed) throw new Error('this ProjectileSystem has been destroyed');
    const { projectileType, projectileId, sourceUnitId, rotateToFace, trailEffect } = options;
    const { row } = this.library.projectiles.get(projectileType);
    const speed = checkedPositive(options.velocity ?? row.defaultVelocity, 'velocity') * this.#hexSize;
    if (projectileId !== undefined && this.#byId.has(projectileId)) {
      throw new RangeError(`a projectile with the id ${show(projectileId)} is already in flight`);
    }
    const position = this.#launchPosition(options);
    const target = this.#findTarget(options);
    if (!target) return undefined;

    // A target that other shots share stays as the last update saw it, and its unit may have moved since.
    const aim = target.unit ? readReach(target.unit, this.#body) : target.reach;
    const direction = { x: aim.x - position.x, y: aim.y - position.y };
    const shot = this.#pool.acquire(projectileType, {
      position,
      direction,
      rotateToFace,
      trailEffect,
    }) as Shot;
    this.#pool.table.speed[shot.row] = speed;
    if (shot.look.arc > 0) shot.followArc(0, target.distanceFrom(this.#pool.table, shot.row));
    const launch = { id: projectileId ?? this.#nextId++, sourceUnitId, shot, target, ended: false };
    if (typeof projectileId === 'number' && projectileId >= this.#nextId)
      this.#nextId = Math.floor(projectileId) + 1;
    this.#launches.push(launch);
    this.#aims.push(target);
    this.#index?.set(launch.id, launch);
    if (target.shots++ === 0) this.#targets.set(target.id ?? target, target);
    return launch.id;
  }

  /** A projectile in flight, to read or to tint. Do not keep it: once it ends, it is reused. */
  get(projectileId: ProjectileId): Projectile | undefined {
    return this.#byId.get(projectileId)?.shot;
  }

  /** Ends a projectile with no impact. False if it is not in flight. */
  despawn(projectileId: ProjectileId): boolean {
    const launch = this.#byId.get(projectileId);
    if (launch) this.#end(launch);
    return launch !== undefined;
  }

  /** Moves projectiles, trails, impacts and the shake. Call it once a frame, after moving the units. */
  update(deltaSeconds: number): void {
    checkedAmount(deltaSeconds, 'deltaSeconds');
    let isAnyLost = false;
    for (const target of this.#targets.values()) {
      target.begin(deltaSeconds, this.getUnit);
      isAnyLost ||= target.lost;
    }
    this.impacts.update(deltaSeconds);
    this.#pool.advanceClock(deltaSeconds);
    if (isAnyLost) this.#endLost();
    this.#fly();
    this.#landArrivals(deltaSeconds);
  }

  /** Removes every projectile, trail and impact. */
  clear(): void {
    for (const launch of this.#launches.toReversed()) this.#end(launch);
    this.trails.clear();
    this.impacts.clear();
  }

  destroy(): void {
    this.#destroyed = true;
    this.clear();
    this.#pool.destroy();
    this.impacts.destroy();
  }

  get #byId(): Map<ProjectileId, Launch<Id, Unit>> {
    return (this.#index ??= new Map(this.#launches.map((launch) => [launch.id, launch])));
  }

  #endLost(): void {
    for (let row = 0; row < this.#aims.length; row++) {
      // Another shot moves into this row.
      if (this.#aims[row].lost) this.#end(this.#launches[row--]);
    }
  }

  #fly(): void {
    const { table } = this.#pool;
    const aims = this.#aims;
    let firstFlying = 0;
    for (
      let row = Target.flyFar(table, aims, 0);
      row < aims.length;
      row = Target.flyFar(table, aims, row + 1)
    ) {
      if (!aims[row].sweep(table, row)) continue;
      this.#arrivals.push({ launch: this.#launches[row], contact: aims[row].contact });
      this.#animate(firstFlying, row);
      firstFlying = row + 1;
    }
    this.#animate(firstFlying, aims.length);
  }

  #animate(first: number, end: number): void {
    const { table } = this.#pool;
    for (let row = first; table.arcing > 0 && row < end; row++) {
      if (table.looks[row].arc > 0)
        table.followArc(row, table.age(row) * table.speed[row], this.#aims[row].distanceFrom(table, row));
    }
    table.animate(first, end);
  }

  /** If a handler throws, the shots not yet landed rest on their targets, and land in the next update. */
  #landArrivals(seconds: number): void {
    if (this.#arrivals.length === 0) return;
    const arrivals = this.#arrivals.splice(0);
    arrivals.sort((a, b) => a.contact - b.contact);
    for (const { launch, contact } of arrivals) {
      if (launch.ended) continue;
      const { target } = launch;
      // In a long frame an earlier shot may have killed the target, as it would have in an earlier short one.
      if (target.id !== undefined && contact > target.checkedAt + TOGETHER) {
        target.lost = !isAlive(this.getUnit(target.id));
        target.checkedAt = contact;
      }
      if (target.lost) this.#end(launch);
      else this.#land(launch, contact, seconds - contact);
    }
  }

  #land(launch: Launch<Id, Unit>, contact: number, secondsAgo: number): void {
    const { shot, target } = launch;
    const position = { x: shot.x, y: shot.y };
    const direction = { x: shot.directionX, y: shot.directionY };
    const impact: ProjectileImpact<Id, Unit> = {
      projectileId: launch.id,
      projectileType: shot.type,
      sourceUnitId: launch.sourceUnitId,
      targetUnitId: target.id,
      target: target.unit,
      position,
      flightTime: Math.max(0, this.#pool.table.age(shot.row) - secondsAgo),
    };
    this.#pool.table.trails[shot.row]?.moveTo(position.x, position.y, contact);
    this.#end(launch);
    try {
      this.impacts.land(shot.look.row, position, { target: target.unit, direction });
    } finally {
      // A sound that fails must not cost the game its hit.
      this.#onImpact?.(impact);
    }
  }

  #end(launch: Launch<Id, Unit>): void {
    const { shot, target } = launch;
    removeRow(this.#launches, shot.row);
    removeRow(this.#aims, shot.row);
    launch.ended = true;
    this.#index?.delete(launch.id);
    this.#pool.release(shot);
    if (--target.shots === 0) this.#targets.delete(target.id ?? target);
  }

  #launchPosition({ spawnPosition, sourceUnitId }: ProjectileSpawnOptions<Id>): Readonly<Vector> {
    if (spawnPosition) return checkedPoint(spawnPosition, 'spawnPosition');
    const source = sourceUnitId === undefined ? undefined : this.getUnit(sourceUnitId);
    if (!source)
      throw new RangeError(`no spawnPosition is given, and no unit has the id ${show(sourceUnitId)}`);
    const { position, launchPoint } = source;
    const { x, y } = checkedPoint(position, "the source's position");
    return { x: x + (launchPoint?.x ?? 0), y: y + (launchPoint?.y ?? 0) };
  }

  #findTarget({ targetUnitId, targetPosition }: ProjectileSpawnOptions<Id>): Target<Id, Unit> | undefined {
    if (targetUnitId === undefined) {
      if (!targetPosition) throw new RangeError('spawn needs a targetUnitId or a targetPosition');
      return new Target<Id, Unit>(undefined).standAt(checkedPoint(targetPosition, 'targetPosition'));
    }
    const unit = this.getUnit(targetUnitId);
    if (!isAlive(unit)) return undefined;
    const target = this.#targets.get(targetUnitId) ?? new Target<Id, Unit>(targetUnitId).read(unit);
    target.unit = unit;
    return target;
  }
}
