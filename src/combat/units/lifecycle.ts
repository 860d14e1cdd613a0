import { RoundedBox, type Vector } from '../../collision/index.js';
import { cancelAction, isDashing } from '../actions/action.js';
import { createCharges } from '../actions/cooldowns.js';
import type { Context } from '../context.js';
import type { UnitKind } from '../definition/kind.js';
import { endEffects } from '../effects/effects.js';
import { courseChanged, presenceChanged } from '../movement/changes.js';
import { endGlide, face, halt, place } from '../movement/motion.js';
import { updateFooting } from '../obstacles.js';
import { finishOrder } from '../orders/decisions.js';
import { updateCompulsion } from '../orders/orders.js';
import { alertEnemiesOf, setTarget } from '../orders/targeting.js';
import { loseTarget } from '../projectiles/shots.js';
import { enemiesNear, lookAgain, updateSighting } from '../sight/sight.js';
import { positionOf } from '../space/shapes.js';
import { LEAVE, LIFE_END, SETTLE, Timer } from '../state/agenda.js';
import { Sighting, Unit } from '../state/entities.js';
import type { Simulation } from '../state/simulation.js';
import { leaveAllZones } from '../zones/zones.js';
import { bankRegeneration, refreshStats } from './vitals.js';
import { wake } from './wake.js';

export interface Birth {
  readonly team: number;
  readonly position: Vector;
  readonly level: number;
  /** By `ActionKind.slotIndex`. */
  readonly ranks: number[];
  readonly facing: Vector | undefined;
  readonly revivable: boolean;
  readonly ownerId: number;
  /** May be Infinity. */
  readonly lifetime: number;
}

export function spawnUnit(context: Context, kind: UnitKind, birth: Birth): Unit {
  const { sim } = context;
  const { team, position, ownerId, lifetime } = birth;
  const unit = new Unit();
  unit.id = unit.action.sourceId = ++sim.lastUnitId;
  unit.team = unit.action.team = team;
  unit.kind = kind;
  unit.stats = kind.stats;
  unit.action.kind = kind.actionKinds[0];
  unit.action.payload = unit.action.kind.payload;
  unit.level = birth.level;
  unit.ranks = birth.ranks;
  unit.readyAt = birth.ranks.map(() => 0);
  unit.charges = createCharges(unit);
  unit.revivable = birth.revivable;
  unit.ownerId = ownerId;
  if (sim.settings.fog) unit.sighting = Object.assign(new Sighting(), { id: unit.id, unit });
  if (lifetime < Infinity)
    sim.agenda.set((unit.lifeTimer = new Timer(LIFE_END, unit)), sim.clock.now + lifetime);
  unit.body = addBody(sim, kind.body, position, unit);
  sim.columns.team[unit.body] = team;
  sim.bodies.inverseMass[unit.body] = kind.stats.movementSpeed === 0 ? 0 : 1 / (kind.definition.mass ?? 1);
  sim.units.set(unit.id, unit);
  if (birth.facing) face(context, unit, birth.facing);
  bringToLife(context, unit);
  context.proximity.placed(unit.body);

  const unitType = kind.definition.id;
  context.emit({
    type: 'UNIT_SPAWNED',
    time: sim.clock.now,
    entityId: unit.id,
    unitType,
    team,
    position: placeTaken(sim, unit, position),
    ...(ownerId !== 0 && { ownerId }),
  });
  updateSighting(context, unit);
  lookAgain(context, unit);
  alertEnemiesOf(context, unit);
  presenceChanged(context, unit);
  return unit;
}

export function reviveUnit(context: Context, unit: Unit, position: Vector): void {
  const { sim } = context;
  sim.agenda.clear(unit.settleTimer);
  unit.settleTimer.task = SETTLE;
  place(context, unit, position);
  bringToLife(context, unit);
  context.proximity.placed(unit.body);
  updateSighting(context, unit);
  context.emit({
    type: 'UNIT_REVIVED',
    time: sim.clock.now,
    entityId: unit.id,
    position: placeTaken(sim, unit, position),
  });
  context.observer?.status(unit);
  lookAgain(context, unit);
  if (unit.steering) wake(sim, unit);
  alertEnemiesOf(context, unit);
  presenceChanged(context, unit);
}

export function teleportUnit(context: Context, unit: Unit, position: Vector): void {
  const from = positionOf(context.sim, unit);
  const nearby = enemiesNear(context, unit);
  place(context, unit, position);
  if (unit.alive) updateFooting(context, unit);
  // First, so that those who lose sight of it are not told where it has gone.
  updateSighting(context, unit, from);
  context.observer?.teleported(unit);
  if (!unit.alive) return;
  context.proximity.placed(unit.body);
  lookAgain(context, unit, nearby);
  alertEnemiesOf(context, unit);
  presenceChanged(context, unit);
  for (const mover of [unit, ...unit.pursuers]) wake(context.sim, mover);
}

/** Every hit of this instant has landed: the unit dies, is interrupted, or, if long dead, leaves. */
export function settle(context: Context, unit: Unit): void {
  const { action } = unit;
  if (!unit.alive) return removeUnit(context, unit);
  if (unit.health <= 0) return kill(context, unit);
  if (unit.stunned || (action.busy && (action.kind.ability ? unit.silenced : unit.disarmed)))
    cancelAction(context, unit, 'disabled');
  if (unit.stunned || unit.rooted) halt(context, unit);
  if (unit.rooted && isDashing(context.sim, unit)) endGlide(context, unit);
  updateCompulsion(context, unit);
  if (!unit.untargetable) return;
  loseTarget(context, unit);
  shakeOffPursuers(context, unit);
}

export function removeUnit(context: Context, unit: Unit): void {
  const { sim } = context;
  if (unit.alive) {
    stopActing(context, unit);
    leaveTheFight(context, unit);
  }
  sim.agenda.clear(unit.settleTimer);
  for (const { timer } of [...(unit.charges ?? []), ...(unit.chains ?? [])]) sim.agenda.clear(timer);
  if (unit.sighting) sim.agenda.clear(unit.sighting.timer);
  sim.units.delete(unit.id);
  sim.memory.delete(unit.id);
  sim.outliers.delete(unit.id);
  sim.departed.push(unit);
  context.emit({ type: 'UNIT_REMOVED', time: sim.clock.now, entityId: unit.id });
}

/** Rows move only between ticks, so that within one a row always means the same unit. */
export function freeDepartedRows(sim: Simulation): void {
  while (sim.departed.length > 0) {
    const { body } = sim.departed.pop()!;
    const last = sim.unitAt.pop()!;
    sim.bodies.remove(body);
    if (last.body === body) continue;
    sim.columns.move(last.body, body);
    sim.unitAt[(last.body = body)] = last;
  }
}

/** The very place that was asked for, free of its mask's rounding, unless the unit had to leave a wall there. */
function placeTaken(sim: Simulation, { body, kind }: Unit, asked: Vector): Vector {
  const isThere =
    sim.bodies.x[body] === asked.x + kind.body.x && sim.bodies.y[body] === asked.y + kind.body.y;
  return isThere ? { ...asked } : positionOf(sim, sim.unitAt[body]);
}

export function kill(context: Context, unit: Unit): void {
  const { agenda, clock } = context.sim;
  bankRegeneration(context.sim, unit);
  // Its lifetime is over. Whoever once brought it to 0 did not kill it.
  if (unit.health > 0) unit.killerId = 0;
  unit.health = 0;
  unit.diedAt = clock.now;
  stopActing(context, unit);
  context.emit({ type: 'DEATH', time: clock.now, entityId: unit.id, killerId: unit.killerId });
  leaveTheFight(context, unit);
  // A rule that hears of the death finds the unit still there.
  if (context.rules?.handles('DEATH')) unit.settleTimer.task = LEAVE;
  if (unit.revivable) agenda.clear(unit.settleTimer);
  else agenda.set(unit.settleTimer, clock.now + (unit.kind.death?.duration ?? 0));
}

function stopActing(context: Context, unit: Unit): void {
  unit.alive = false;
  unit.waitingOrder = unit.arrivedAt = unit.compulsion = undefined;
  if (unit.lifeTimer) context.sim.agenda.clear(unit.lifeTimer);
  if (unit.action.busy) cancelAction(context, unit, 'death');
  unit.action.end = Math.min(unit.action.end, context.sim.clock.now);
  setPresent(context, unit, false);
}

function leaveTheFight(context: Context, unit: Unit): void {
  const { sim } = context;
  loseTarget(context, unit);
  endGlide(context, unit);
  sim.bodies.solid[unit.body] = 0;
  leaveAllZones(context, unit);
  endEffects(context, unit, () => true);
  finishOrder(context, unit);
  courseChanged(context, unit);
  shakeOffPursuers(context, unit);
}

function shakeOffPursuers(context: Context, unit: Unit): void {
  const { sim } = context;
  for (const pursuer of unit.pursuers.toSorted((a, b) => a.id - b.id)) {
    if (pursuer === unit && unit.alive) continue;
    // One that dies in this same instant is cancelled for that reason instead. While rules run, it may yet be saved.
    const isDoomed = pursuer.health <= 0 && !context.rules?.isRunning;
    if (pursuer.action.busy && !isDoomed) cancelAction(context, pursuer, 'target-lost');
    setTarget(pursuer, undefined);
    pursuer.nextScan = 0;
    wake(sim, pursuer);
  }
}

function bringToLife(context: Context, unit: Unit): void {
  unit.alive = true;
  unit.killerId = 0;
  refreshStats(context, unit, false);
  unit.health = unit.stats.health;
  unit.mana = unit.stats.mana;
  setPresent(context, unit, true);
}

function setPresent(context: Context, unit: Unit, present: boolean): void {
  const { sim } = context;
  const { body, kind } = unit;
  sim.bodies.solid[body] = present ? 1 : 0;
  sim.columns.extent[body] = present ? kind.extent : 0;
  updateFooting(context, unit);
}

export function addBody(sim: Simulation, shape: RoundedBox, position: Vector, unit: Unit): number {
  const { bodies } = sim;
  const body = bodies.add();
  bodies.x[body] = position.x + shape.x;
  bodies.y[body] = position.y + shape.y;
  bodies.halfWidth[body] = shape.halfWidth;
  bodies.halfHeight[body] = shape.halfHeight;
  bodies.radius[body] = shape.radius;
  sim.columns.open(body);
  sim.unitAt.push(unit);
  return body;
}
