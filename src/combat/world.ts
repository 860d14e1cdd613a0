import {
  checkedAmount,
  checkedName,
  checkedPlace,
  checkedText,
  checkedWhole,
  FARTHEST,
  refuse,
  show,
} from '../base/index.js';
import type { Vector } from '../collision/index.js';
import { type Blocks, type Obstacle, readObstacle } from '../terrain/index.js';
import { setCooldown, setRank } from './actions/cooldowns.js';
import { dealDamageUnlessBlocked, restoreHealth } from './actions/damage.js';
import { Hit } from './actions/hit.js';
import { unitsIn } from './actions/strikes.js';
import {
  checkedArea,
  checkedDirection,
  checkedEffects,
  checkedJson,
  checkedOrder,
  checkSpelling,
} from './arguments.js';
import { Calls } from './calls.js';
import { Context } from './context.js';
import { createContext } from './create.js';
import { DefinitionError } from './definition/faults.js';
import { isObject } from './definition/loose.js';
import { MOST_EFFECTS } from './definition/stats.js';
import type { CustomStatOf, SlotOf } from './definition/names.js';
import type { DamageType, UnitDefinition } from './definition/types.js';
import { applyEffects, endEffectsNamed, hasRoomFor } from './effects/effects.js';
import type { Order, WorldEvent } from './events.js';
import { addObstacle, removeObstacle } from './obstacles.js';
import type {
  EffectOptions,
  LaunchOptions,
  QueryArea,
  RayHit,
  SignalOptions,
  SpawnOptions,
  SummonOptions,
  WorldOptions,
  ZoneOptions,
} from './options.js';
import { giveOrder, wouldTakeEffect } from './orders/orders.js';
import { isSeenBy } from './orders/targeting.js';
import { recall, remember } from './rules/memory.js';
import { joinAdjusters, readRules } from './rules/rule.js';
import { setSignal } from './rules/signals.js';
import { placeArea } from './space/areas.js';
import { positionOf } from './space/shapes.js';
import { INSTANT } from './state/agenda.js';
import { deepCopy } from './state/copy.js';
import { hashSimulation } from './state/hash.js';
import { random } from './state/random.js';
import type { Audience } from './state/simulation.js';
import { runTimers } from './tick.js';
import { removeUnit, reviveUnit, teleportUnit } from './units/lifecycle.js';
import { snapshotOf } from './units/snapshot.js';
import type { UnitState, WithCustomStats } from './units/unit-state.js';
import { bankRegeneration, refreshStats, spendMana } from './units/vitals.js';
import { wake } from './units/wake.js';
import { checkedId, prepareLaunch, prepareSpawn, prepareZone, slotIndex } from './verbs.js';
import { endZone } from './zones/zones.js';

const BLOCKS = ['walking', 'shots', 'sight'];

/** For `Inside`. Not part of the package's API. */
export let contextOf: (world: World) => Context;

/**
 * A fight. Time passes only in `step`; any other call takes effect at `time`, and its events come with
 * the next step. A call with a bad argument throws and changes nothing. One about a unit that has left
 * the world does nothing. The same definitions, seed and calls give the same `hash()` on every engine.
 * Give `Unit` the types of its definitions to have the compiler check their names. The other three follow from it.
 */
export class World<
  Unit extends UnitDefinition = UnitDefinition,
  Type extends string = Unit['id'],
  Slot extends string = SlotOf<Unit>,
  Stat extends string = CustomStatOf<Unit>,
> {
  #calls: Calls;

  static {
    contextOf = (world) => world.#calls.context;
  }

  constructor(options: WorldOptions) {
    const context = createContext(options);
    this.#calls = new Calls(this as World, context, {
      handlers: readRules(options.rules ?? []),
      adjustDamage: joinAdjusters(options),
    });
  }

  get time(): number {
    return this.#calls.time;
  }

  get tickRate(): number {
    return this.#calls.context.sim.clock.tickRate;
  }

  get fog(): boolean {
    return this.#calls.context.sim.settings.fog;
  }

  /** Runs one tick, and returns every event up to the new `time`, in time order. They are yours to keep. */
  step(): WorldEvent[] {
    return this.#calls.step();
  }

  /** Returns the new unit's id: a number from 1, never reused. */
  spawn(type: Type, options: SpawnOptions | SummonOptions): number {
    return this.#calls.unsettled(prepareSpawn(this.#calls.writable().sim, type, options));
  }

  order(id: number, order: Order<Slot>): void {
    const { sim } = this.#calls.writable();
    const checked = checkedOrder(order);
    const unit = sim.units.get(checkedWhole(id, 'the unit id'));
    this.#calls.unsettled((context) => {
      // An earlier call may have started an action that delivers at once.
      const isDue = unit && !this.#calls.isInRule && unit.keyframeTimer.time <= sim.clock.now + INSTANT;
      if (isDue && wouldTakeEffect(sim, unit, checked)) runTimers(context);
      if (unit && checked.type === 'cast') unit.lag = 0;
      giveOrder(context, id, checked);
    });
  }

  unit(id: number): WithCustomStats<UnitState, Stat> | undefined {
    const { sim } = this.#calls.context;
    const unit = sim.units.get(id);
    return unit && snapshotOf(sim, unit);
  }

  /** Every unit, the dead that remain included, in order of id. */
  units(): WithCustomStats<UnitState, Stat>[] {
    const { sim } = this.#calls.context;
    return Array.from(sim.units.values(), (unit) => snapshotOf(sim, unit));
  }

  /** Whether the team sees that unit. Without fog, it sees every unit that there is. */
  sees(team: number, id: number): boolean {
    const unit = this.#calls.context.sim.units.get(checkedWhole(id, 'the unit id'));
    checkedWhole(team, 'team');
    return unit !== undefined && isSeenBy(unit, team);
  }

  /** The ids of the living units whose hurt shapes overlap `area`, nearest first. */
  query(area: QueryArea): number[] {
    const position = checkedPlace(area?.position, 'position');
    const placed = placeArea(
      checkedArea(area.collision, 'collision'),
      position,
      checkedDirection(area.direction),
    );
    return unitsIn(this.#calls.context, placed).map(({ id }) => id);
  }

  /** `effect` is a built-in type, or a name from a definition's `effects`. */
  applyEffect(id: number, effect: string, options: EffectOptions = {}): void {
    const { sim } = this.#calls.context;
    const { sourceId = 0, rank = 1, from, ...fields } = options;
    const group = checkedEffects(sim.settings, effect, fields);
    const sourceUnit = sim.units.get(checkedWhole(sourceId, 'sourceId', 0));
    const origin = from ? checkedPlace(from, 'from') : sourceUnit && positionOf(sim, sourceUnit);
    const source = {
      sourceId,
      abilityId: '',
      rank: checkedWhole(rank, 'rank', 1),
      from: origin,
      pullsToSource: !from,
      fearsThePlace: from !== undefined,
    };
    if (sourceId === 0 && group.parts.some(({ type }) => type === 'taunt'))
      refuse('the sourceId of a taunt', 'the unit to attack', options.sourceId);
    if (sourceId === 0 && group.parts.some(({ type }) => type === 'revealed'))
      refuse('the sourceId of `revealed`', 'a unit of the team that is to see', options.sourceId);
    this.#calls.changing(id, (context, unit) => {
      if (!hasRoomFor(unit, group)) {
        throw new RangeError(
          `unit ${id} cannot take ${show(effect)}: it has ${unit.effects.length} effects, and may have ${MOST_EFFECTS}`,
        );
      }
      if (unit.alive) applyEffects(context, unit, group, source);
    });
  }

  /** Ends each of the unit's effects that has this name or this type, and returns how many. */
  removeEffect(id: number, name: string): number {
    return this.#calls.changing(id, (context, unit) => endEffectsNamed(context, unit, name)) ?? 0;
  }

  /** Like any other hit, it goes through the damage hook, resistances and shields. */
  damage(id: number, damage: { amount: number; type: DamageType; sourceId?: number }): void {
    checkSpelling(damage, 'field of damage', ['amount', 'type', 'sourceId']);
    const hit = hitFrom(damage);
    hit.damageType = checkedName(damage.type, 'damage type', ['physical', 'magic', 'true']);
    this.#calls.changing(id, (context, unit) => unit.alive && dealDamageUnlessBlocked(context, unit, hit));
  }

  /** Restores health (`amount`), mana, or both. */
  heal(id: number, healing: { amount?: number; mana?: number; sourceId?: number }): void {
    checkSpelling(healing, 'field of healing', ['amount', 'mana', 'sourceId']);
    const hit = hitFrom({ ...healing, amount: healing.amount ?? 0 });
    const mana = checkedAmount(healing.mana ?? 0, 'mana');
    this.#calls.changing(id, (context, unit) => {
      if (!unit.alive) return;
      if (hit.amount > 0) restoreHealth(context, unit, hit);
      bankRegeneration(context.sim, unit);
      unit.mana = Math.min(unit.stats.mana, unit.mana + mana);
    });
  }

  /** Returns whether it was paid. A unit that has less, or is dead, pays nothing. */
  spendMana(id: number, amount: number): boolean {
    checkedAmount(amount, 'amount');
    return this.#calls.changing(id, ({ sim }, unit) => unit.alive && spendMana(sim, unit, amount)) ?? false;
  }

  /** Fires a shot from anywhere, and returns its id (that of the first, for a fan), or 0 if its target is lost already. */
  launch(options: LaunchOptions): number {
    return this.#calls.settling(prepareLaunch(this.#calls.writable().sim, options));
  }

  /** Returns its id: a number from 1, never reused. */
  addZone(options: ZoneOptions): number {
    return this.#calls.settling(prepareZone(this.#calls.writable().sim, options));
  }

  /** Returns whether there was one to end. */
  removeZone(id: number): boolean {
    if (checkedWhole(id, 'the zone id', 0) > this.#calls.context.sim.lastZoneId)
      throw new RangeError(`no zone has ever had the id ${id}`);
    return this.#calls.settling((context) => {
      const zone = context.sim.zones.get(id);
      if (zone) endZone(context, zone, 'removed');
      return zone !== undefined;
    });
  }

  /** Keeps JSON with a unit until it leaves, or with the world if `id` is 0. `undefined` forgets. */
  remember(id: number, key: string, value: unknown): void {
    const { sim } = this.#calls.writable();
    remember(
      sim,
      checkedId(sim, checkedWhole(id, 'the unit id'), 'the unit id'),
      checkedText(key, 'key'),
      checkedJson(value, 'the value to remember'),
    );
  }

  /** A copy of what was remembered. */
  recall<Value = unknown>(id: number, key: string): Value | undefined {
    return recall(this.#calls.context.sim, checkedWhole(id, 'the unit id', 0), checkedText(key, 'key')) as
      | Value
      | undefined;
  }

  /** From 0 up to 1, by the world's seed. */
  random(): number {
    return random(this.#calls.writable().sim);
  }

  /** Raises `SIGNAL` with these fields, exactly `seconds` from now. */
  after(seconds: number, name: string, options: SignalOptions = {}): void {
    const { sim } = this.#calls.writable();
    checkedAmount(seconds, 'seconds');
    if (!isObject(options)) refuse("the signal's fields", 'an object', options);
    checkSpelling(options, 'field of a signal', ['entityId', 'targetId', 'abilityId', 'position', 'data']);
    const entityId = checkedId(sim, options.entityId, 'entityId');
    const unit = sim.units.get(entityId);
    const fields = {
      name: checkedText(name, "the signal's name"),
      entityId,
      targetId: checkedId(sim, options.targetId, 'targetId'),
      abilityId: checkedText(options.abilityId ?? '', 'abilityId'),
      position: checkedPlace(options.position ?? (unit ? positionOf(sim, unit) : { x: 0, y: 0 }), 'position'),
    };
    const json = checkedJson(options.data, 'data');
    this.#calls.settling(() => setSignal(sim, seconds, fields, json));
  }

  /** Sends JSON to clients, in whose `view.gameEvents` it comes at this very time. It needs a `Host`. */
  emit(event: unknown, { position, team }: Audience = {}): void {
    const json = checkedJson(event, 'a game event') ?? refuse('a game event', 'JSON', event);
    const audience = {
      position: position && checkedPlace(position, 'position'),
      team: team === undefined ? undefined : checkedWhole(team, 'team'),
    };
    this.#calls.writable().observer?.gameEvent(json, audience);
  }

  teleport(id: number, position: Vector): void {
    const checked = checkedPlace(position, 'position');
    this.#calls.changing(id, (context, unit) => teleportUnit(context, unit, checked));
  }

  /** Brings a dead unit back with full health and mana, where it fell unless told otherwise. */
  revive(id: number, position?: Vector): void {
    const checked = position && checkedPlace(position, 'position');
    this.#calls.changing(id, (context, unit) => {
      if (!unit.alive) reviveUnit(context, unit, checked ?? positionOf(context.sim, unit));
    });
  }

  /** The unit gains at once whatever its maximum health and mana gain. */
  setLevel(id: number, level: number): void {
    checkedWhole(level, 'level', 1);
    this.#calls.changing(id, (context, unit) => {
      unit.level = level;
      refreshStats(context, unit, true);
      wake(context.sim, unit);
    });
  }

  setRank(id: number, slot: Slot, rank: number): void {
    checkedWhole(rank, 'rank', 0);
    this.#calls.changing(id, ({ sim }, unit) => setRank(sim, unit, slotIndex(unit.kind, slot), rank));
  }

  /** Makes the ability ready `seconds` from now. With charges, that is when the next is regained. */
  setCooldown(id: number, slot: Slot, seconds: number): void {
    checkedAmount(seconds, 'seconds');
    this.#calls.changing(id, ({ sim }, unit) => setCooldown(sim, unit, slotIndex(unit.kind, slot), seconds));
  }

  remove(id: number): void {
    this.#calls.changing(id, removeUnit);
  }

  /** Closes a door, say, and returns its id: one that is never reused. Units inside it leave by the nearest free side. */
  addObstacle(obstacle: Obstacle): number {
    const checked = readObstacle(obstacle);
    if (checked.faults.length > 0)
      throw new DefinitionError(checked.faults.map((fault) => ({ unit: 'world', ...fault })));
    return this.#calls.settling((context) => addObstacle(context, checked.obstacle!));
  }

  /** One that has gone already is let be. */
  removeObstacle(id: number): void {
    if (checkedWhole(id, 'the obstacle id', 1) >= this.#calls.context.ground.map.nextId)
      throw new RangeError(`no obstacle has ever had the id ${id}`);
    this.#calls.settling((context) => removeObstacle(context, id));
  }

  /** Where the line first meets an obstacle that blocks that (by default, shots). From inside one, that is at once. */
  raycast(from: Vector, to: Vector, { blocks = 'shots' }: { blocks?: Blocks } = {}): RayHit | null {
    checkedName(blocks, 'thing to block', BLOCKS);
    return this.#calls.context.ground.raycast(checkedPlace(from, 'from'), checkedPlace(to, 'to'), blocks);
  }

  /** The corners of a way for a circle, both ends included, or null if there is none. It goes round immovable units too. */
  route(from: Vector, to: Vector, options: { radius: number }): Vector[] | null {
    const radius = checkedAmount(options?.radius, 'radius');
    if (radius > FARTHEST) refuse('radius', `at most ${FARTHEST.toExponential()}`, radius);
    return this.#calls.context.ground.routeOfCircle(
      checkedPlace(from, 'from'),
      checkedPlace(to, 'to'),
      radius,
    );
  }

  /** An independent world that goes on identically. */
  clone(): World {
    const { sim, ground } = this.#calls.writable();
    this.#calls.refuseInRule('clone');
    const copy = new World({ units: [] });
    copy.#calls = new Calls(copy, new Context(deepCopy(sim), ground.clone()), this.#calls.hooks);
    return copy;
  }

  /** Covers all simulation state. Compare it only between worlds of one version of Hitframe. */
  hash(): string {
    this.#calls.refuseInRule('hash');
    return hashSimulation(this.#calls.context.sim, this.#calls.context.ground);
  }
}

function hitFrom({ amount, sourceId = 0 }: { amount: number; sourceId?: number }): Hit {
  const hit = new Hit();
  hit.amount = checkedAmount(amount, 'amount');
  hit.sourceId = checkedWhole(sourceId, 'sourceId', 0);
  return hit;
}
