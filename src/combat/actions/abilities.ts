import type { Vector } from '../../collision/index.js';
import type { Context } from '../context.js';
import { affects, type ActionKind } from '../definition/kind.js';
import { amountOf, atRank } from '../definition/stats.js';
import type { Order, RefusalReason } from '../events.js';
import { canChoose, setTarget } from '../orders/targeting.js';
import { lengthOf, positionOf } from '../space/shapes.js';
import { INSTANT } from '../state/agenda.js';
import type { Unit } from '../state/entities.js';
import type { Simulation } from '../state/simulation.js';
import { bankRegeneration, manaOf } from '../units/vitals.js';
import { wake } from '../units/wake.js';
import { beginAction, FAR_ENOUGH } from './action.js';
import { extendChain, nextIn } from './chains.js';
import { releaseCharge } from './pauses.js';

export type CastOrder = Readonly<Extract<Order, { type: 'cast' }>>;

/** Why the unit may not cast that now, if it may not. Range is no reason: the unit walks. */
export function castRefusal(sim: Simulation, unit: Unit, order: CastOrder): RefusalReason | undefined {
  const actionKind = nextIn(unit, order.slot);
  const rank = actionKind ? unit.ranks[actionKind.slotIndex] : 0;
  if (!actionKind?.ability || rank === 0) return 'ability';
  const { targetType, manaCost = 0, dash } = actionKind.ability;
  if (unit.stunned || unit.silenced || unit.compulsion || (unit.rooted && dash)) return 'disabled';
  if (manaOf(sim, unit) < atRank(manaCost, rank) - INSTANT) return 'mana';
  if (unit.readyAt[actionKind.slotIndex] > sim.clock.now + INSTANT) return 'cooldown';
  const isUnaimed = targetType === 'direction' && !order.position && order.targetId === undefined;
  if (targetType === 'self' || isUnaimed) return undefined;
  const target = sim.units.get(order.targetId ?? 0);
  if (targetType !== 'unit') return order.position || canChoose(unit, target) ? undefined : 'target';
  return canChoose(unit, target) && affects(actionKind.payload, unit.team, target) ? undefined : 'target';
}

/** Where a cast that has passed `castRefusal` is aimed. */
export function castPoint(sim: Simulation, unit: Unit, actionKind: ActionKind, order: CastOrder): Vector {
  const { targetType, dash, range = 0 } = actionKind.ability!;
  if (targetType === 'self') return positionOf(sim, unit);
  if (targetType !== 'unit' && order.position) return order.position;
  if (order.targetId !== undefined) return positionOf(sim, sim.units.get(order.targetId)!);

  const steered = dash && unit.steering?.direction;
  const way =
    steered && (steered.x !== 0 || steered.y !== 0)
      ? steered
      : unit.steering?.aim && !dash
        ? unit.steering.aim
        : undefined;
  const length = way ? lengthOf(way.x, way.y) : 0;
  const aim = length > 0 ? { x: way!.x / length, y: way!.y / length } : { x: unit.facingX, y: unit.facingY };
  const distance = Math.max(atRank(range, unit.ranks[actionKind.slotIndex]), FAR_ENOUGH);
  const { x, y } = positionOf(sim, unit);
  return { x: x + aim.x * distance, y: y + aim.y * distance };
}

export function startCast(context: Context, unit: Unit, actionKind: ActionKind, order: CastOrder): void {
  const { sim } = context;
  const { action } = unit;
  const ability = actionKind.ability!;
  const point = castPoint(sim, unit, actionKind, order);
  unit.order = undefined;
  setTarget(unit, ability.targetType === 'unit' ? sim.units.get(order.targetId!) : undefined);
  action.speed = 1;
  beginAction(context, unit, actionKind, point);
  action.critical = false;
  action.stats = unit.stats;
  action.damage = amountOf(action.payload.damage, unit.stats, action.rank);
  action.heal = amountOf(action.payload.heal, unit.stats, action.rank);

  context.emit({
    type: 'ABILITY_CAST',
    time: sim.clock.now,
    entityId: unit.id,
    abilityId: ability.id,
    slot: actionKind.slot,
    targetId: unit.target?.id ?? 0,
    targetX: point.x,
    targetY: point.y,
    animationDuration: actionKind.timeline.duration,
    castPointFrame: actionKind.keyFrame,
    totalFrames: actionKind.timeline.clip?.totalFrames ?? 0,
  });
  if (ability.commitAt !== 'castPoint') payForCast(context, unit);
  const { earlyRelease } = unit;
  unit.earlyRelease = undefined;
  if (ability.charge && earlyRelease?.slot === actionKind.slot)
    releaseCharge(context, unit, earlyRelease.position);
  if (ability.moveSpeed && unit.steering) wake(sim, unit);
}

export function payForCast(context: Context, unit: Unit): void {
  const { kind: actionKind, rank } = unit.action;
  const { manaCost = 0 } = actionKind.ability!;
  bankRegeneration(context.sim, unit);
  unit.mana = Math.max(0, unit.mana - atRank(manaCost, rank));
  extendChain(context.sim, unit);
  context.observer?.status(unit);
}
