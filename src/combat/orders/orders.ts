import { castRefusal } from '../actions/abilities.js';
import { cancelAction } from '../actions/action.js';
import type { Context } from '../context.js';
import type { Order, RefusalReason } from '../events.js';
import { updatePost } from '../movement/crowd.js';
import type { Unit } from '../state/entities.js';
import type { Simulation } from '../state/simulation.js';
import { decide } from './decisions.js';
import { setTarget } from './targeting.js';

/** `order` has been checked for form, and is frozen. */
export function giveOrder(context: Context, entityId: number, order: Readonly<Order>): void {
  const { sim } = context;
  const unit = sim.units.get(entityId);
  const reason = unit?.alive ? refusal(sim, unit, order) : 'dead';
  if (reason || !unit)
    return context.emit({ type: 'ORDER_REFUSED', time: sim.clock.now, entityId, reason: reason! });
  if (hasOrder(unit, order)) return;
  if (mustWait(unit, order)) {
    unit.waitingOrder = order;
    return;
  }

  unit.waitingOrder = undefined;
  cancelAction(context, unit, 'order');
  setTarget(unit, undefined);
  unit.order = order.type === 'stop' ? undefined : order;
  unit.route = unit.arrivedAt = unit.retreat = undefined;
  unit.isCornered = unit.hasSqueezedIn = unit.isThwarted = false;
  unit.closest = Infinity;
  unit.nextScan = unit.side = unit.pushesUntil = 0;
  sim.agenda.clear(unit.decideTimer);
  decide(context, unit);
  updatePost(sim, unit);
}

/** The unit's decision timer has run. An order that waited is checked again, as if it were given now. */
export function carryOn(context: Context, unit: Unit): void {
  const { waitingOrder } = unit;
  if (!waitingOrder || unit.action.busy) return decide(context, unit);
  unit.waitingOrder = undefined;
  giveOrder(context, unit.id, waitingOrder);
}

/** False for an order that would be refused, or that the unit has already. */
export function wouldTakeEffect(sim: Simulation, unit: Unit, order: Readonly<Order>): boolean {
  return !refusal(sim, unit, order) && !hasOrder(unit, order);
}

export function isSameOrder(a: Readonly<Order>, b: Readonly<Order>): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

function hasOrder(unit: Unit, order: Readonly<Order>): boolean {
  return unit.order !== undefined && isSameOrder(unit.order, order);
}

function refusal(sim: Simulation, unit: Unit, order: Readonly<Order>): RefusalReason | undefined {
  if (order.type === 'cast') return castRefusal(sim, unit, order);
  if (order.type !== 'attack') return undefined;
  const target = sim.units.get(order.targetId);
  return target?.alive && target.team !== unit.team ? undefined : 'target';
}

/** A cast gives way only to `stop` and, once it is channelling, to a move. */
function mustWait({ action }: Unit, { type }: Readonly<Order>): boolean {
  const ability = action.busy ? action.kind.ability : undefined;
  if (!ability || type === 'stop') return false;
  const channelling = ability.channel !== undefined && action.fired > 0;
  return !(channelling && (type === 'move' || type === 'attackMove'));
}
