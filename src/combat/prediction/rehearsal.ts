import { RoundedBox, type Vector } from '../../collision/index.js';
import { type Obstacle, Terrain } from '../../terrain/index.js';
import { afterResistance } from '../actions/damage.js';
import { isMeantFor } from '../actions/blow.js';
import { Context, type Input } from '../context.js';
import { createSettings } from '../create.js';
import type { UnitKind } from '../definition/kind.js';
import type { WorldEvent } from '../events.js';
import { Ground } from '../space/ground.js';
import type { Hindsight } from '../space/hindsight.js';
import { gapBetween, lengthOf, readBody } from '../space/shapes.js';
import type { Projectile, Strike, Unit } from '../state/entities.js';
import { Simulation } from '../state/simulation.js';
import { beginTick, endTick, runUntil } from '../tick.js';
import { type Likeness, restoreUnits } from './likeness.js';
import { addOutline, fillIn, type Outline, type Sketch } from './sketch.js';

export interface RehearsalOptions {
  readonly kinds: readonly UnitKind[];
  readonly tickRate: number;
  /** It is copied. */
  readonly map: Terrain;
  /** Without it, units walk through walls, and no route is ever prepared. */
  readonly routes: boolean;
  readonly hindsight?: Hindsight;
  readonly spectator: Spectator;
}

/** Told of what happens in a rehearsal, at the exact moment of it. */
export interface Spectator {
  event(event: WorldEvent): void;
  /** A key beat is about to fire. */
  keyframe(unit: Readonly<Unit>): void;
  /** A stand-in has been struck. `amount` is after its resistances. */
  hit?(blow: Readonly<Strike>, target: Readonly<Unit>, amount: number): void;
}

/**
 * A client's own units, run ahead by the World's own code. It has no rules and no damage hook. Other units are
 * stand-ins: they block and can be struck, but are never moved or changed.
 */
export class Rehearsal {
  private readonly context: Context;
  private readonly standIns = new Set<Unit>();
  private readonly blocking = new Set<Unit>();
  private readonly routes: boolean;

  constructor({ kinds, tickRate, map, routes, hindsight, spectator }: RehearsalOptions) {
    const sim = new Simulation();
    sim.settings = createSettings(kinds, map.bounds, undefined);
    sim.clock.tickRate = tickRate;
    const context = new Context(
      sim,
      new Ground(map.clone(), routes ? map.clone() : new Terrain({ bounds: map.bounds })),
    );
    const ignore = (): void => {};
    context.hindsight = hindsight;
    context.standIns = { take: (blow, target) => this.take(blow, target, spectator) };
    context.observer = {
      event: (event) => spectator.event(event),
      keyframe: (unit) => spectator.keyframe(unit),
      backswingCut: ignore,
      paced: ignore,
      sighted: ignore,
      teleported: ignore,
      turned: ignore,
      wallMoved: ignore,
      status: ignore,
      gameEvent: ignore,
      replaced: ignore,
    };
    this.context = context;
    this.routes = routes;
  }

  get time(): number {
    return this.context.sim.clock.now;
  }

  get shots(): Readonly<Projectile>[] {
    const { projectiles, projectileCount } = this.context.sim;
    return projectiles.slice(0, projectileCount);
  }

  /** It is found while its `PROJECTILE_ENDED` is being told too. */
  shot(id: number): Readonly<Projectile> {
    return this.context.sim.projectiles.find((shot) => shot.id === id)!;
  }

  unit(id: number): Readonly<Unit> | undefined {
    return this.context.sim.units.get(id);
  }

  /** Adds an obstacle or, given none, removes it. */
  setObstacle(id: number, obstacle: Obstacle | undefined): void {
    this.context.ground.put(id, obstacle, this.routes);
  }

  /** Makes an immovable unit part of the map or, given none, takes it up. */
  setImmovable(id: number, outline: Outline | undefined): void {
    if (this.routes)
      this.context.ground.fix(
        { id },
        outline &&
          Object.assign(new RoundedBox(), outline.kind.body, {
            x: outline.x + outline.kind.body.x,
            y: outline.y + outline.kind.body.y,
          }),
      );
  }

  /** Empties it of units, shots and orders, and goes to the start of `tick`. Ids of shots go on from `lastProjectileId`. */
  restart(tick: number, lastProjectileId: number): void {
    const { context } = this;
    const { sim } = context;
    sim.agenda.restart(tick);
    sim.bodies.count =
      sim.unitAt.length =
      sim.departed.length =
      sim.projectiles.length =
      sim.projectileCount =
      sim.topSpeed =
        0;
    sim.lastProjectileId = lastProjectileId;
    sim.units.clear();
    sim.outliers.clear();
    context.inputs.length = 0;
    context.isStepping = false;
    context.proximity.forget();
    this.standIns.clear();
    this.blocking.clear();
  }

  /** `health` is what it can take, shields included. Its effects are those that outlast `time`. */
  addStandIn(outline: Outline, health: number, time: number): void {
    const unit = addOutline(this.context, outline, time, true);
    unit.health = health;
    this.standIns.add(unit);
    if (outline.effects.some(({ type, endsAt }) => type === 'block' && endsAt > time))
      this.blocking.add(unit);
  }

  /** Add the stand-ins first. */
  addExactly(likenesses: readonly Likeness[]): Readonly<Unit>[] {
    const { sim } = this.context;
    const { lastProjectileId } = sim;
    const units = restoreUnits(this.context, likenesses);
    sim.lastProjectileId = lastProjectileId;
    return units;
  }

  /** Add the stand-ins first. Its effects are those that outlast `time`. */
  addRoughly(outline: Outline, sketch: Sketch, time: number): Readonly<Unit> {
    const unit = addOutline(this.context, outline, time, false);
    fillIn(this.context, unit, sketch);
    return unit;
  }

  /** In order of time, and none before the time that it has reached. */
  give(input: Input): void {
    this.context.inputs.push(input);
  }

  /** It may stop within a tick. */
  runTo(time: number): void {
    const { context } = this;
    const { sim } = context;
    for (;;) {
      if (!context.isStepping) beginTick(context);
      if (time < sim.clock.tickEnd) break;
      endTick(context);
    }
    runUntil(context, time);
    sim.events.length = 0;
  }

  /** Where the unit is at `time`, which it has been run to. The crowd's push, due as the tick ends, is allowed for. */
  positionAt(unit: Readonly<Unit>, time: number): Vector {
    const { sim, ground, scratch } = this.context;
    const own = readBody(sim, unit.body, scratch.own);
    own.x += sim.columns.velocityX[unit.body] * (time - sim.clock.now);
    own.y += sim.columns.velocityY[unit.body] * (time - sim.clock.now);
    for (const standIn of unit.walking ? this.standIns : []) {
      const other = readBody(sim, standIn.body, scratch.other);
      const depth = -gapBetween(own, other);
      const distance = lengthOf(own.x - other.x, own.y - other.y);
      if (depth <= 0 || distance === 0) continue;
      // No more than it has walked in since the tick began.
      const share = Math.min(depth, unit.stats.movementSpeed * (time - sim.clock.tickStart)) / distance;
      ground.slide(own, { x: (own.x - other.x) * share, y: (own.y - other.y) * share });
    }
    return { x: own.x - unit.kind.body.x, y: own.y - unit.kind.body.y };
  }

  /** `position` moved by `offset`, but through no wall. */
  shifted({ kind: { body } }: Readonly<Unit>, position: Vector, offset: Vector): Vector {
    const shape = Object.assign(new RoundedBox(), body, { x: position.x + body.x, y: position.y + body.y });
    this.context.ground.slide(shape, offset);
    return { x: shape.x - body.x, y: shape.y - body.y };
  }

  private take(blow: Strike, target: Unit, spectator: Spectator): boolean {
    if (!this.standIns.has(target)) return false;
    const { damage } = blow.payload;
    if (!damage || !isMeantFor(blow, target, true) || target.invulnerable || this.blocking.delete(target))
      return true;
    const amount = afterResistance(blow.damage, damage.type, target.stats);
    spectator.hit?.(blow, target, amount);
    // It will most likely be dead, and so no longer in the way of shots.
    target.invulnerable = (target.health -= amount) <= 0;
    return true;
  }
}
