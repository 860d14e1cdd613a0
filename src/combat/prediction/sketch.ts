import type { Vector } from '../../collision/index.js';
import { scheduleNextBeat } from '../actions/clock.js';
import { createCharges } from '../actions/cooldowns.js';
import type { Context } from '../context.js';
import type { ActionKind, UnitKind } from '../definition/kind.js';
import { atRank } from '../definition/stats.js';
import type { AllStats, Effect } from '../definition/types.js';
import type { Order } from '../events.js';
import { setTarget } from '../orders/targeting.js';
import { Chain, Unit } from '../state/entities.js';
import { addBody } from '../units/lifecycle.js';
import type { AbilityState } from '../units/unit-state.js';
import { wake } from '../units/wake.js';

// Units made from what every client is told of them.

/** So heavy that it blocks and is not moved. It is not 0, or walkers would take it for part of the map. */
const STAND_IN_INVERSE_MASS = 1e-9;

export interface Outline extends Vector {
  readonly id: number;
  readonly kind: UnitKind;
  readonly team: number;
  readonly stats: Readonly<AllStats>;
  readonly effects: readonly { readonly type: Effect['type']; readonly endsAt: number }[];
}

/** What a unit is doing, as far as a client can tell. */
export interface Sketch {
  readonly facing: Readonly<Vector>;
  readonly mirrored: boolean;
  readonly mana: number;
  readonly abilities: Readonly<Record<string, AbilityState>>;
  readonly attackReadyAt: number;
  readonly order: Readonly<Order> | undefined;
  readonly action:
    | {
        readonly kind: ActionKind;
        readonly since: number;
        readonly offset: number;
        readonly speed: number;
        readonly fired: number;
        readonly targetId: number;
        readonly end: number;
      }
    | undefined;
}

/** It stands, and has those of its effects that outlast `time`. */
export function addOutline({ sim }: Context, outline: Outline, time: number, isStandIn: boolean): Unit {
  const { id, kind, team, stats, effects } = outline;
  const has = (...types: Effect['type'][]): boolean =>
    effects.some(({ type, endsAt }) => endsAt > time && types.includes(type));
  const unit = new Unit();
  unit.id = unit.action.sourceId = id;
  unit.team = unit.action.team = team;
  unit.kind = kind;
  unit.action.kind = kind.actionKinds[0];
  unit.stats = stats;
  unit.health = stats.health;
  if (effects.length > 0) {
    unit.unstoppable = has('unstoppable');
    unit.stunned = !unit.unstoppable && has('stun', 'knockback', 'taunt', 'fear');
    unit.rooted = !unit.unstoppable && has('root');
    unit.silenced = !unit.unstoppable && has('silence');
    unit.disarmed = !unit.unstoppable && has('disarm');
    unit.invulnerable = has('invulnerable');
    unit.untargetable = has('untargetable');
  }
  const body = (unit.body = addBody(sim, kind.body, outline, unit));
  sim.columns.team[body] = team;
  sim.columns.extent[body] = kind.extent;
  sim.bodies.solid[body] = 1;
  sim.bodies.inverseMass[body] = kind.stats.movementSpeed === 0 ? 0 : isStandIn ? STAND_IN_INVERSE_MASS : 1;
  sim.units.set(id, unit);
  return unit;
}

export function fillIn({ sim }: Context, unit: Unit, sketch: Sketch): void {
  const { facing, abilities, order, action: running } = sketch;
  const { kind, action } = unit;
  unit.facingX = facing.x;
  unit.facingY = facing.y;
  unit.mirrored = sketch.mirrored;
  unit.mana = sketch.mana;
  unit.vitalsAt = sim.clock.now;
  unit.attackReadyAt = sketch.attackReadyAt;
  unit.ranks = [1, ...kind.slotted.map(({ slot }) => abilities[slot].rank)];
  unit.readyAt = [0, ...kind.slotted.map(({ slot }) => abilities[slot].readyAt)];
  unit.charges = createCharges(unit);
  for (const charges of unit.charges ?? []) {
    const { rank, charges: left = 0, nextChargeAt = 0 } = abilities[charges.actionKind.slot];
    charges.spent = Math.max(0, atRank(charges.actionKind.ability!.charges!, rank) - left);
    if (charges.spent > 0) sim.agenda.set(charges.timer, nextChargeAt);
  }
  for (let actionKind of kind.slotted) {
    const { chained: length = 0 } = abilities[actionKind.slot];
    for (let link = 1; link < length && actionKind.followUp; link++)
      actionKind = kind.actionKinds[actionKind.followUp];
    if (length > 0 && actionKind.followUp)
      (unit.chains ??= []).push(Object.assign(new Chain(), { id: unit.id, unit, actionKind, length }));
  }
  if (order?.type === 'steer') unit.steering = order;
  else unit.order = order;
  wake(sim, unit);
  if (!running) return;

  const { ability, timeline, payload } = running.kind;
  const { since, offset, speed, fired, end } = running;
  const target = sim.units.get(running.targetId);
  Object.assign(action, { kind: running.kind, payload, since, offset, speed, fired, end });
  const isDelivered =
    fired === timeline.keyBeats.length && since + (timeline.backswing - offset) / speed <= sim.clock.now;
  if (isDelivered || (running.targetId !== 0 && !target)) return;
  action.busy = true;
  action.rank = unit.ranks[running.kind.slotIndex];
  action.holdPending =
    ability?.charge !== undefined && fired === 0 && offset <= timeline.beats[ability.charge.frame].offset;
  setTarget(unit, target);
  scheduleNextBeat(sim, unit);
}
