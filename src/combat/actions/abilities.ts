import { RoundedBox, type Vector } from '../../collision/index.js';
import type { Context } from '../context.js';
import { abilityIn, affects, type ActionKind } from '../definition/kind.js';
import { atRank, STAT_NAMES } from '../definition/stats.js';
import type { Scaled } from '../definition/types.js';
import type { Order, RefusalReason } from '../events.js';
import { glide } from '../movement/motion.js';
import { setTarget } from '../orders/targeting.js';
import { gapBetween, lengthOf, positionOf, readBody } from '../space/shapes.js';
import { INSTANT } from '../state/agenda.js';
import type { Unit } from '../state/entities.js';
import type { Simulation } from '../state/simulation.js';
import { bankRegeneration, manaOf } from '../units/vitals.js';
import { beginAction } from './action.js';

export type CastOrder = Readonly<Extract<Order, { type: 'cast' }>>;

/** Why the unit may not cast that now, if it may not. Range is no reason: the unit walks. */
export function castRefusal(sim: Simulation, unit: Unit, order: CastOrder): RefusalReason | undefined {
  const actionKind = abilityIn(unit.kind, order.slot);
  const rank = actionKind ? unit.ranks[actionKind.index] : 0;
  if (!actionKind?.ability || rank === 0) return 'ability';
  const { targetType, manaCost = 0, dash } = actionKind.ability;
  if (unit.stunned || unit.silenced || (unit.rooted && dash)) return 'disabled';
  if (manaOf(sim, unit) < atRank(manaCost, rank) - INSTANT) return 'mana';
  if (unit.readyAt[actionKind.index] > sim.clock.now + INSTANT) return 'cooldown';
  if (targetType === 'self') return undefined;
  const target = sim.units.get(order.targetId ?? 0);
  if (targetType === 'unit') return target && affects(actionKind, unit.team, target) ? undefined : 'target';
  return order.position || target?.alive ? undefined : 'target';
}

/** Where a cast that has passed `castRefusal` is aimed. */
export function castPoint(sim: Simulation, unit: Unit, actionKind: ActionKind, order: CastOrder): Vector {
  const { targetType } = actionKind.ability!;
  if (targetType === 'self') return positionOf(sim, unit);
  if (targetType !== 'unit' && order.position) return order.position;
  return positionOf(sim, sim.units.get(order.targetId!)!);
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
  action.damage = scale(ability.damage, unit);
  action.heal = scale(ability.heal, unit);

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
}

export function payForCast(context: Context, unit: Unit): void {
  const { kind: actionKind, rank } = unit.action;
  const { manaCost = 0, cooldown = 0 } = actionKind.ability!;
  bankRegeneration(context.sim, unit);
  unit.mana = Math.max(0, unit.mana - atRank(manaCost, rank));
  unit.readyAt[actionKind.index] = context.sim.clock.now + atRank(cooldown, rank);
  context.observer?.status(unit);
}

export function startDash(context: Context, unit: Unit): void {
  const { sim } = context;
  const { action, target } = unit;
  const { targetType, range = 0, dash } = action.kind.ability!;
  const { beats } = action.kind.timeline;
  action.dashPending = false;
  if (unit.rooted) return;

  const own = readBody(sim, unit.body, new RoundedBox());
  let way = { x: unit.facingX, y: unit.facingY };
  let distance = atRank(range, action.rank);
  if (target) {
    const other = readBody(sim, target.body, new RoundedBox());
    way = { x: other.x - own.x, y: other.y - own.y };
    distance = gapBetween(own, other);
  } else if (targetType === 'point') {
    const from = positionOf(sim, unit);
    way = { x: action.pointX - from.x, y: action.pointY - from.y };
    distance = lengthOf(way.x, way.y);
  }
  if (distance <= 0) return;

  const stretch = distance / lengthOf(way.x, way.y);
  const seconds = beats[dash!.toFrame - 1].end - beats[dash!.fromFrame].offset;
  glide(context, unit, { x: way.x * stretch, y: way.y * stretch }, seconds);
  if (unit.gliding) sim.bodies.solid[unit.body] = 0;
}

function scale(scaled: Scaled | undefined, { stats, action }: Unit): number {
  if (!scaled) return 0;
  let amount = atRank(scaled.amount, action.rank);
  for (const name of STAT_NAMES) amount += stats[name] * atRank(scaled.scaling?.[name] ?? 0, action.rank);
  return Math.max(0, amount);
}
