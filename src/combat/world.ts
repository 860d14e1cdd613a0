import {
  checkedAmount,
  checkedName,
  checkedPlace,
  checkedWhole,
  FARTHEST,
  refuse,
  show,
} from '../base/index.js';
import type { Placed, Vector } from '../collision/index.js';
import { type Blocks, type Obstacle, readObstacle } from '../terrain/index.js';
import { dealDamage, restoreHealth } from './actions/damage.js';
import { Hit } from './actions/hit.js';
import { unitsIn } from './actions/strikes.js';
import { checkedEffects, checkedOrder } from './arguments.js';
import { Context } from './context.js';
import { createContext } from './create.js';
import { DefinitionError } from './definition/faults.js';
import type { UnitKind } from './definition/kind.js';
import { MOST_EFFECTS } from './definition/stats.js';
import type { DamageType } from './definition/types.js';
import { applyEffects, endEffects, hasRoomFor, nameOf } from './effects/effects.js';
import type { Order, WorldEvent } from './events.js';
import { addObstacle, removeObstacle } from './obstacles.js';
import type { EffectOptions, RayHit, SpawnOptions, WorldOptions } from './options.js';
import { giveOrder, wouldTakeEffect } from './orders/orders.js';
import { placeArea } from './space/areas.js';
import { positionOf } from './space/shapes.js';
import { INSTANT } from './state/agenda.js';
import { deepCopy } from './state/copy.js';
import type { Unit } from './state/entities.js';
import { hashSimulation } from './state/hash.js';
import { runTick, runTimers } from './tick.js';
import { removeUnit, reviveUnit, spawnUnit, teleportUnit } from './units/lifecycle.js';
import { snapshotOf } from './units/snapshot.js';
import type { UnitState } from './units/unit-state.js';
import { bankRegeneration, refreshStats } from './units/vitals.js';
import { wake } from './units/wake.js';

const BLOCKS = ['walking', 'shots', 'sight'];
const SPAWN_OPTIONS = ['team', 'position', 'level', 'ranks', 'facing', 'revivable'];

/** For `Inside`. Not part of the package's API. */
export let contextOf: (world: World) => Context;

/**
 * A fight. Time passes only in `step`; any other call takes effect at `time`, and its events come with
 * the next step. A call with a bad argument throws and changes nothing. One about a unit that has left
 * the world does nothing. The same definitions, seed and calls give the same `hash()` on every engine.
 */
export class World {
  #context!: Context;
  #adjustDamage: WorldOptions['adjustDamage'];
  /** Set while the damage hook runs. */
  #inHook = false;
  /** What the hook threw. It is held until the call is done, so that the world is never left half changed. */
  #hookError: { error: unknown } | undefined;

  static {
    contextOf = (world) => world.#context;
  }

  constructor(options: WorldOptions) {
    this.#adopt(createContext(options), options.adjustDamage);
  }

  get time(): number {
    const { clock } = this.#context.sim;
    return this.#inHook ? clock.now : clock.tickStart;
  }

  get tickRate(): number {
    return this.#context.sim.clock.tickRate;
  }

  /** Runs one tick, and returns every event up to the new `time`, in time order. They are yours to keep. */
  step(): WorldEvent[] {
    const context = this.#writable();
    runTick(context);
    this.#throwHookError();
    const { events } = context.sim;
    context.sim.events = [];
    return events;
  }

  /** Returns the new unit's id: a number from 1, never reused. */
  spawn(type: string, options: SpawnOptions): number {
    const context = this.#writable();
    const { kinds } = context.sim.settings;
    const kind = kinds.get(type) ?? kinds.get(checkedName(type, 'unit type', [...kinds.keys()]))!;
    for (const key in options) checkedName(key, 'spawn option', SPAWN_OPTIONS);
    const ranks = kind.actionKinds.map(() => 1);
    for (const [slot, rank] of Object.entries(options?.ranks ?? {})) {
      ranks[slotIndex(kind, slot)] = checkedWhole(rank, `ranks.${slot}`, 0);
    }
    return spawnUnit(context, kind, {
      position: checkedPlace(options?.position, 'position'),
      team: checkedWhole(options.team, 'team'),
      level: checkedWhole(options.level ?? 1, 'level', 1),
      ranks,
      facing: options.facing && checkedPlace(options.facing, 'facing'),
      revivable: options.revivable === true,
    }).id;
  }

  order(id: number, order: Order): void {
    const context = this.#writable();
    const checked = checkedOrder(order);
    const unit = context.sim.units.get(checkedWhole(id, 'the unit id'));
    // An earlier call may have started an action that delivers at once.
    const isDue = unit && unit.keyframeTimer.time <= context.sim.clock.now + INSTANT;
    if (isDue && wouldTakeEffect(context.sim, unit, checked)) runTimers(context, false);
    giveOrder(context, id, checked);
    this.#throwHookError();
  }

  unit(id: number): UnitState | undefined {
    const { sim } = this.#context;
    const unit = sim.units.get(id);
    return unit && snapshotOf(sim, unit);
  }

  /** Every unit, the dead that remain included, in order of id. */
  units(): UnitState[] {
    const { sim } = this.#context;
    return Array.from(sim.units.values(), (unit) => snapshotOf(sim, unit));
  }

  /** The ids of the living units whose hurt shapes overlap `area`, nearest first. */
  query(area: Placed): number[] {
    const placed = placeArea(area.collision, checkedPlace(area.position, 'position'), { x: 1, y: 0 });
    checkedAmount(placed.reach, `the size of ${show(area.collision)}`);
    return unitsIn(this.#context, placed).map(({ id }) => id);
  }

  /** `effect` is a built-in type, or a name from a definition's `effects`. */
  applyEffect(id: number, effect: string, options: EffectOptions = {}): void {
    const { sim } = this.#context;
    const { sourceId = 0, rank = 1, from, ...fields } = options;
    const group = checkedEffects(sim.settings, effect, fields);
    const sourceUnit = sim.units.get(checkedWhole(sourceId, 'sourceId', 0));
    const origin = from ? checkedPlace(from, 'from') : sourceUnit && positionOf(sim, sourceUnit);
    const source = { sourceId, abilityId: '', rank: checkedWhole(rank, 'rank', 1), from: origin };
    this.#change(id, (context, unit) => {
      if (!hasRoomFor(unit, group)) {
        throw new RangeError(
          `unit ${id} cannot take ${show(effect)}: it has ${unit.effects.length} effects, and may have ${MOST_EFFECTS}`,
        );
      }
      if (unit.alive) applyEffects(context, unit, group, source);
    });
  }

  /** Ends each of the unit's effects that has this name or this type. */
  removeEffect(id: number, name: string): void {
    this.#change(id, (context, unit) =>
      endEffects(context, unit, (active) => nameOf(active) === name || active.effect.type === name),
    );
  }

  /** Like any other hit, it goes through the damage hook, resistances and shields. */
  damage(id: number, damage: { amount: number; type: DamageType; sourceId?: number }): void {
    const hit = hitFrom(damage);
    hit.damageType = checkedName(damage.type, 'damage type', ['physical', 'magic', 'true']);
    this.#change(id, (context, unit) => unit.alive && dealDamage(context, unit, hit));
  }

  /** Restores health (`amount`), mana, or both. */
  heal(id: number, healing: { amount?: number; mana?: number; sourceId?: number }): void {
    const hit = hitFrom({ ...healing, amount: healing.amount ?? 0 });
    const mana = checkedAmount(healing.mana ?? 0, 'mana');
    this.#change(id, (context, unit) => {
      if (!unit.alive) return;
      if (hit.amount > 0) restoreHealth(context, unit, hit);
      bankRegeneration(context.sim, unit);
      unit.mana = Math.min(unit.stats.mana, unit.mana + mana);
    });
  }

  teleport(id: number, position: Vector): void {
    const checked = checkedPlace(position, 'position');
    this.#change(id, (context, unit) => teleportUnit(context, unit, checked));
  }

  /** Brings a dead unit back with full health and mana, where it fell unless told otherwise. */
  revive(id: number, position?: Vector): void {
    const checked = position && checkedPlace(position, 'position');
    this.#change(id, (context, unit) => {
      if (!unit.alive) reviveUnit(context, unit, checked ?? positionOf(context.sim, unit));
    });
  }

  /** The unit gains at once whatever its maximum health and mana gain. */
  setLevel(id: number, level: number): void {
    checkedWhole(level, 'level', 1);
    this.#change(id, (context, unit) => {
      unit.level = level;
      refreshStats(context, unit, true);
      wake(context.sim, unit);
    });
  }

  setRank(id: number, slot: string, rank: number): void {
    checkedWhole(rank, 'rank', 0);
    this.#change(id, (_, unit) => (unit.ranks[slotIndex(unit.kind, slot)] = rank));
  }

  /** Makes the ability ready `seconds` from now. */
  setCooldown(id: number, slot: string, seconds: number): void {
    checkedAmount(seconds, 'seconds');
    this.#change(id, ({ sim }, unit) => (unit.readyAt[slotIndex(unit.kind, slot)] = sim.clock.now + seconds));
  }

  remove(id: number): void {
    this.#change(id, removeUnit);
  }

  /** Closes a door, say, and returns its id: one that is never reused. Units inside it leave by the nearest free side. */
  addObstacle(obstacle: Obstacle): number {
    const checked = readObstacle(obstacle);
    if (checked.faults.length > 0)
      throw new DefinitionError(checked.faults.map((fault) => ({ unit: 'world', ...fault })));
    return this.#settling((context) => addObstacle(context, checked.obstacle!));
  }

  /** One that has gone already is let be. */
  removeObstacle(id: number): void {
    if (checkedWhole(id, 'the obstacle id', 1) >= this.#context.ground.map.nextId)
      throw new RangeError(`no obstacle has ever had the id ${id}`);
    this.#settling((context) => removeObstacle(context, id));
  }

  /** Where the line first meets an obstacle that blocks that (by default, shots). From inside one, that is at once. */
  raycast(from: Vector, to: Vector, { blocks = 'shots' }: { blocks?: Blocks } = {}): RayHit | null {
    checkedName(blocks, 'thing to block', BLOCKS);
    return this.#context.ground.raycast(checkedPlace(from, 'from'), checkedPlace(to, 'to'), blocks);
  }

  /** The corners of a way for a circle, both ends included, or null if there is none. It goes round immovable units too. */
  route(from: Vector, to: Vector, options: { radius: number }): Vector[] | null {
    const radius = checkedAmount(options?.radius, 'radius');
    if (radius > FARTHEST) refuse('radius', `at most ${FARTHEST.toExponential()}`, radius);
    return this.#context.ground.routeOfCircle(checkedPlace(from, 'from'), checkedPlace(to, 'to'), radius);
  }

  /** An independent world that goes on identically. */
  clone(): World {
    const copy = new World({ units: [] });
    const { sim, ground } = this.#writable();
    copy.#adopt(new Context(deepCopy(sim), ground.clone()), this.#adjustDamage);
    return copy;
  }

  /** Covers all simulation state. Compare it only between worlds of one version of Hitframe. */
  hash(): string {
    return hashSimulation(this.#context.sim, this.#context.ground);
  }

  #adopt(context: Context, adjustDamage: WorldOptions['adjustDamage']): void {
    this.#context = context;
    this.#adjustDamage = adjustDamage;
    if (!adjustDamage) return;
    this.#context.adjustDamage = (hit) => {
      this.#inHook = true;
      try {
        const amount = adjustDamage(hit, this);
        if (Number.isFinite(amount)) return Math.max(0, amount);
        throw new RangeError(`adjustDamage must return a finite number, but returned ${show(amount)}`);
      } catch (error) {
        this.#hookError ??= { error };
        return hit.amount;
      } finally {
        this.#inHook = false;
      }
    };
  }

  #throwHookError(): void {
    const thrown = this.#hookError;
    this.#hookError = undefined;
    if (thrown) throw thrown.error;
  }

  #writable(): Context {
    if (this.#inHook) throw new Error('adjustDamage may read the world, but must not change it');
    return this.#context;
  }

  #change(id: number, change: (context: Context, unit: Unit) => unknown): void {
    const { sim } = this.#writable();
    if (checkedWhole(id, 'the unit id', 1) > sim.lastUnitId)
      throw new RangeError(`no unit has ever had the id ${id}`);
    this.#settling((context) => {
      const unit = sim.units.get(id);
      if (!unit) return;
      change(context, unit);
      if (sim.units.has(id)) context.observer?.status(unit);
    });
  }

  /** Runs `change` after all that earlier calls set off, and settles what it sets off in turn. */
  #settling<Result>(change: (context: Context) => Result): Result {
    const context = this.#writable();
    runTimers(context, false);
    const result = change(context);
    runTimers(context, false);
    this.#throwHookError();
    return result;
  }
}

function slotIndex({ actionKinds, definition }: UnitKind, slot: string): number {
  const slots = actionKinds.slice(1).map((actionKind) => actionKind.slot);
  return slots.indexOf(checkedName(slot, `slot of ${definition.id}`, slots)) + 1;
}

function hitFrom({ amount, sourceId = 0 }: { amount: number; sourceId?: number }): Hit {
  const hit = new Hit();
  hit.amount = checkedAmount(amount, 'amount');
  hit.sourceId = checkedWhole(sourceId, 'sourceId', 0);
  return hit;
}
