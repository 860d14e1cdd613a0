import { RoundedBox, type Vector } from '../collision/index.js';
import type { Terrain } from '../terrain/index.js';
import type { Context, Input } from './context.js';
import type { UnitKind } from './definition/kind.js';
import type { WorldEvent } from './events.js';
import { captureUnit, type Knowledge, type Plain } from './prediction/likeness.js';
import type { Hindsight } from './space/hindsight.js';
import { readPoint, readPosition } from './space/shapes.js';
import type { Clock } from './state/agenda.js';
import type { Projectile, Unit, Zone } from './state/entities.js';
import type { Observer } from './state/simulation.js';
import { abilitiesOf } from './units/snapshot.js';
import type { UnitStatus } from './units/unit-state.js';
import { healthOf, manaOf, shieldOf } from './units/vitals.js';
import { contextOf, type World } from './world.js';

/** All that a Host may see of a world, as of this very instant of a tick. It changes nothing but by `queue`. */
export class Inside {
  readonly clock: Readonly<Clock>;
  private readonly context: Context;
  private readonly spot = new RoundedBox();

  constructor(world: World) {
    this.context = contextOf(world);
    this.clock = this.context.sim.clock;
  }

  get kinds(): UnitKind[] {
    return [...this.context.sim.settings.kinds.values()];
  }

  get fog(): boolean {
    return this.context.sim.settings.fog;
  }

  /** Under fog, in order: the teams that see a place or, given its `radius`, see or stand on a patch of ground. */
  teamsSeeing(place: Readonly<Vector>, radius = 0): number[] {
    const teams: number[] = [];
    const shape = readPoint(place, this.spot);
    shape.radius = radius;
    this.context.lookouts.addTeams(teams, shape, NaN, false, radius > 0);
    return teams.sort((a, b) => a - b);
  }

  /** The obstacles, without the immovable units. */
  get map(): Pick<Terrain, 'bounds' | 'list' | 'get'> {
    return this.context.ground.map;
  }

  /** In order of id. */
  get units(): ReadonlyMap<number, Readonly<Unit>> {
    return this.context.sim.units;
  }

  /** In order of id. */
  get shots(): Readonly<Projectile>[] {
    const { projectiles, projectileCount } = this.context.sim;
    return projectiles.slice(0, projectileCount).sort((a, b) => a.id - b.id);
  }

  /** In order of id. */
  get zones(): ReadonlyMap<number, Readonly<Zone>> {
    return this.context.sim.zones;
  }

  /** While its `PROJECTILE_ENDED` is being told, too. */
  shot(id: number): Readonly<Projectile> {
    const { projectiles, projectileCount } = this.context.sim;
    // One that has just ended is next to those in flight.
    return projectiles[projectileCount]?.id === id
      ? projectiles[projectileCount]
      : projectiles.find((shot) => shot.id === id)!;
  }

  /** While its `PROJECTILE_SPAWNED` is being told. */
  get newestShot(): Readonly<Projectile> {
    const { projectiles, projectileCount } = this.context.sim;
    return projectiles[projectileCount - 1];
  }

  get lastProjectileId(): number {
    return this.context.sim.lastProjectileId;
  }

  /** Those that the next step will return. */
  get pendingEvents(): readonly WorldEvent[] {
    return this.context.sim.events;
  }

  /** A world has one observer: the last one is told that it has been replaced. */
  observe(observer: Observer, hindsight: Hindsight | undefined): void {
    this.context.hindsight = hindsight;
    const last = this.context.observer;
    this.context.observer = observer;
    last?.replaced();
  }

  /** Between steps. Those of one time are given in the order in which they came. */
  queue(input: Input): void {
    const { inputs } = this.context;
    inputs.splice(inputs.findLastIndex(({ time }) => time <= input.time) + 1, 0, input);
  }

  /** Between steps. */
  capture(unit: Readonly<Unit>, knowledge?: Knowledge): Plain {
    return captureUnit(this.context, unit, knowledge);
  }

  readVelocity({ body }: Readonly<Unit>, out: Vector): void {
    const { velocityX, velocityY } = this.context.sim.columns;
    out.x = velocityX[body];
    out.y = velocityY[body];
  }

  readPosition<Out extends Vector>(unit: Readonly<Unit>, out: Out): Out {
    return readPosition(this.context.sim, unit, out);
  }

  /** Where a walker's position is bound, the next first. On a clear way that is its destination or its target. */
  routeOf(unit: Readonly<Unit>): Vector[] {
    const { walking, route, target, order, kind } = unit;
    if (!walking) return [];
    // A route is that of the mask's centre.
    if (route)
      return route.waypoints.map(({ x, y }) => ({ x: x - kind.body.x, y: y - kind.body.y })).reverse();
    if (target) return [this.readPosition(target, { x: 0, y: 0 })];
    return order?.type === 'move' || order?.type === 'attackMove' ? [order.position] : [];
  }

  vitalsOf(unit: Readonly<Unit>): Pick<UnitStatus, 'health' | 'mana' | 'shield' | 'abilities'> {
    const { sim } = this.context;
    return {
      health: healthOf(sim, unit),
      mana: manaOf(sim, unit),
      shield: shieldOf(unit),
      abilities: abilitiesOf(unit),
    };
  }
}
