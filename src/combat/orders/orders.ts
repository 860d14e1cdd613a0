import { castRefusal } from '../actions/abilities.js';
import { cancelAction } from '../actions/action.js';
import { nextIn } from '../actions/chains.js';
import { releaseCharge } from '../actions/pauses.js';
import type { Context } from '../context.js';
import type { CancelReason, Order, RefusalReason, Steering } from '../events.js';
import { updatePost } from '../movement/crowd.js';
import type { Unit } from '../state/entities.js';
import type { Simulation } from '../state/simulation.js';
import { wake } from '../units/wake.js';
import { decide } from './decisions.js';
import { isMoving } from './steering.js';
import { canChoose, setTarget } from './targeting.js';

/** `order` has been checked for form, and is frozen. */
export function giveOrder(
  context: Context,
  entityId: number,
  order: Readonly<Order>,
  earlyRelease?: Unit['earlyRelease'],
): void {
  const { sim } = context;
  const unit = sim.units.get(entityId);
  if (unit && order.type === 'steer') return giveSteering(context, unit, order);
  if (unit && order.type === 'release') return giveRelease(context, unit, order);
  const reason = unit?.alive ? refusal(sim, unit, order) : 'dead';
  if (reason || !unit)
    return context.emit({ type: 'ORDER_REFUSED', time: sim.clock.now, entityId, reason: reason! });
  unit.earlyRelease = earlyRelease;
  if (order.type !== 'cast' && unit.steering) {
    unit.steering = undefined;
    wake(sim, unit);
  }
  if (unit.compulsion) {
    unit.compulsion.ownOrder = standing(order);
    return;
  }
  if (hasOrder(unit, order)) return;
  if (mustWait(unit, order)) {
    unit.waitingOrder = order;
    return;
  }

  replaceOrder(context, unit, standing(order), 'order');
  decide(context, unit);
  updatePost(sim, unit);
}

/** Has the unit obey its newest taunt or fear or, if it has none any more, take up its own order. */
export function updateCompulsion(context: Context, unit: Unit): void {
  const { compulsion, waitingOrder } = unit;
  if (!compulsion && unit.effects.length === 0) return;
  const effect = context.tallies.of(unit).compulsion;
  if (effect === compulsion?.effect) return;

  const ownOrder = compulsion ? compulsion.ownOrder : waitingOrder ? standing(waitingOrder) : unit.order;
  const taunt =
    effect?.effect.type === 'taunt'
      ? Object.freeze({ type: 'attack', targetId: effect.sourceId } as const)
      : undefined;
  const order = effect ? taunt : ownOrder;
  unit.compulsion = effect && { effect, ownOrder };
  unit.waitingOrder = undefined;
  if (!order || !hasOrder(unit, order)) replaceOrder(context, unit, order, effect ? 'disabled' : 'order');
  updatePost(context.sim, unit);
  wake(context.sim, unit);
}

/** The unit's decision timer has run. An order that waited is checked again, as if it were given now. */
export function carryOn(context: Context, unit: Unit): void {
  const { waitingOrder } = unit;
  if (!waitingOrder || unit.action.busy) return decide(context, unit);
  const { earlyRelease, steering } = unit;
  unit.waitingOrder = undefined;
  giveOrder(context, unit.id, waitingOrder, earlyRelease);
  if (steering && !unit.order && !unit.action.busy) decide(context, unit);
}

/** False for an order that would be refused, or that the unit has already. */
export function wouldTakeEffect(sim: Simulation, unit: Unit, order: Readonly<Order>): boolean {
  return order.type !== 'steer' && !refusal(sim, unit, order) && !hasOrder(unit, order);
}

export function isSameOrder(a: Readonly<Order>, b: Readonly<Order>): boolean {
  if (a.type !== 'steer' || b.type !== 'steer')
    return a.type === b.type && JSON.stringify(a) === JSON.stringify(b);
  // A stick gives one on every frame.
  return (
    a.direction.x === b.direction.x &&
    a.direction.y === b.direction.y &&
    a.aim?.x === b.aim?.x &&
    a.aim?.y === b.aim?.y
  );
}

/** It cancels no action. The dead and the disabled keep it for later. */
function giveSteering(context: Context, unit: Unit, steering: Steering): void {
  const { compulsion } = unit;
  const gives = (order: Readonly<Order> | undefined): boolean =>
    isMoving(steering) && order !== undefined && order.type !== 'cast';
  if (unit.steering && isSameOrder(unit.steering, steering)) return;
  unit.steering = steering;
  if (compulsion && gives(compulsion.ownOrder)) compulsion.ownOrder = undefined;
  if (compulsion || !unit.alive) return;
  if (gives(unit.waitingOrder)) unit.waitingOrder = undefined;
  if (gives(unit.order)) {
    unit.order = unit.route = unit.post = undefined;
    if (!unit.action.busy) setTarget(unit, undefined);
    updatePost(context.sim, unit);
  }
  if (isMoving(steering)) unit.arrivedAt = unit.retreat = undefined;
  if (unit.order && !unit.action.busy) return;
  if (!unit.waitingOrder || unit.action.busy) context.sim.agenda.clear(unit.decideTimer);
  decide(context, unit);
}

/** With no charge to let go of, it does nothing. */
function giveRelease(context: Context, unit: Unit, release: NonNullable<Unit['earlyRelease']>): void {
  const { action } = unit;
  const isItsCast = (order: Readonly<Order> | undefined): boolean =>
    order?.type === 'cast' && order.slot === release.slot;
  const isCharging = action.busy && (action.holdPending || action.pause?.cause === 'charge');
  if (isCharging && action.kind.slot === release.slot) releaseCharge(context, unit, release.position);
  else if (isItsCast(unit.waitingOrder) || isItsCast(unit.order)) unit.earlyRelease = release;
}

function standing(order: Readonly<Order>): Readonly<Order> | undefined {
  return order.type === 'stop' ? undefined : order;
}

function replaceOrder(
  context: Context,
  unit: Unit,
  order: Readonly<Order> | undefined,
  reason: CancelReason,
): void {
  unit.waitingOrder = undefined;
  cancelAction(context, unit, reason);
  setTarget(unit, undefined);
  unit.order = order;
  unit.route = unit.arrivedAt = unit.retreat = unit.post = undefined;
  unit.isCornered = unit.hasSqueezedIn = unit.isThwarted = false;
  unit.closest = Infinity;
  unit.nextScan = unit.side = unit.pushesUntil = 0;
  context.sim.agenda.clear(unit.decideTimer);
}

function hasOrder(unit: Unit, order: Readonly<Order>): boolean {
  return unit.order !== undefined && isSameOrder(unit.order, order);
}

function refusal(sim: Simulation, unit: Unit, order: Readonly<Order>): RefusalReason | undefined {
  if (order.type === 'cast') return castRefusal(sim, unit, order);
  if (order.type !== 'attack') return undefined;
  const target = sim.units.get(order.targetId);
  return canChoose(unit, target) && target.team !== unit.team ? undefined : 'target';
}

/** A cast gives way only to `stop`, to a cast that `interrupts` and, once it is channelling, to a move. */
function mustWait(unit: Unit, order: Readonly<Order>): boolean {
  const { action } = unit;
  const { type } = order;
  const ability = action.busy ? action.kind.ability : undefined;
  if (!ability || type === 'stop') return false;
  if (type === 'cast' && nextIn(unit, order.slot)!.ability!.interrupts) return false;
  const channelling = ability.channel !== undefined && action.fired > 0;
  return !(channelling && (type === 'move' || type === 'attackMove'));
}
