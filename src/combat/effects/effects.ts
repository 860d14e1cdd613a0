import type { Vector } from '../../collision/index.js';
import type { Context } from '../context.js';
import type { EffectGroup } from '../definition/kind.js';
import { atRank } from '../definition/stats.js';
import type { Effect } from '../definition/types.js';
import { glide } from '../movement/motion.js';
import { lengthOf, positionOf } from '../space/shapes.js';
import { EFFECT_END, EFFECT_PULSE, INSTANT } from '../state/agenda.js';
import { ActiveEffect, type Unit } from '../state/entities.js';
import type { Simulation } from '../state/simulation.js';
import { refreshStats } from '../units/vitals.js';
import { settleSoon, wake } from '../units/wake.js';

export interface EffectSource {
  readonly sourceId: number;
  readonly abilityId: string;
  readonly rank: number;
  /** A knock-back pushes away from here. Without it, backward from the unit's facing. */
  readonly from: Vector | undefined;
}

const DISABLES: readonly Effect['type'][] = ['stun', 'root', 'silence', 'slow', 'knockback'];

export function applyEffects(context: Context, unit: Unit, group: EffectGroup, source: EffectSource): void {
  const parts = group.parts.filter(({ type }) => !(unit.unstoppable && DISABLES.includes(type)));
  if (parts.length === 0) return;
  if (group.name !== undefined) dropEffects(context, unit, ({ name }) => name === group.name);
  for (const effect of parts) {
    const active = addEffect(context, unit, effect, group.name, source);
    if (effect.type === 'knockback')
      knockBack(context, active, atRank(effect.distance, source.rank), source.from);
  }
  refreshEffects(context, unit, true);
}

/** `unstoppable` from a keyframe. */
export function becomeUnstoppable(context: Context, unit: Unit, source: EffectSource): void {
  const duration = unit.action.end - context.sim.clock.now;
  addEffect(context, unit, { type: 'unstoppable', duration }, undefined, source).endsWithAction = true;
  refreshEffects(context, unit, false);
}

export function endEffects(context: Context, unit: Unit, which: (effect: ActiveEffect) => boolean): void {
  if (dropEffects(context, unit, which)) refreshEffects(context, unit, false);
}

export function endActionEffects(context: Context, unit: Unit): void {
  if (unit.unstoppable) endEffects(context, unit, endsWithAction);
}

export function endSpentShields(context: Context, unit: Unit): void {
  dropEffects(context, unit, ({ effect, amount }) => effect.type === 'shield' && amount <= 0);
  context.observer?.status(unit);
}

/** Takes what it can of `damage` from the unit's shields, the oldest first, and returns how much. */
export function absorb(unit: Unit, damage: number): number {
  let left = damage;
  for (const active of unit.effects) {
    if (active.effect.type !== 'shield') continue;
    const taken = Math.min(active.amount, left);
    active.amount -= taken;
    left -= taken;
  }
  return damage - left;
}

/** Sets the effect's timer for its next pulse or, if there is none, for its end. */
export function scheduleEffect(sim: Simulation, active: ActiveEffect): void {
  const { effect, timer } = active;
  const pulses = effect.type === 'damageOverTime' || effect.type === 'healOverTime';
  const pulseAt = pulses ? active.start + (active.pulses + 1) * (effect.interval ?? 1) : Infinity;
  timer.task = pulses && pulseAt <= active.endsAt + INSTANT ? EFFECT_PULSE : EFFECT_END;
  sim.agenda.set(timer, Math.min(pulseAt, active.endsAt));
}

export function nameOf(active: ActiveEffect): string {
  return active.name ?? active.effect.type;
}

function endsWithAction(active: ActiveEffect): boolean {
  return active.endsWithAction;
}

function addEffect(
  context: Context,
  unit: Unit,
  effect: Effect,
  name: string | undefined,
  { sourceId, abilityId, rank }: EffectSource,
): ActiveEffect {
  const { sim } = context;
  const duration = atRank(effect.duration, rank);
  const active = Object.assign(new ActiveEffect(), { id: ++sim.lastEffectId, unit, effect, rank, name });
  active.sourceId = sourceId;
  active.abilityId = abilityId;
  active.start = sim.clock.now;
  active.endsAt = sim.clock.now + duration;
  active.amount = 'amount' in effect ? atRank(effect.amount, rank) : 0;
  unit.effects.push(active);
  scheduleEffect(sim, active);
  context.emit({
    type: 'EFFECT_APPLIED',
    time: sim.clock.now,
    entityId: unit.id,
    sourceId,
    instanceId: active.id,
    effectType: effect.type,
    name: nameOf(active),
    duration,
    abilityId,
  });
  return active;
}

function dropEffects(context: Context, unit: Unit, which: (effect: ActiveEffect) => boolean): boolean {
  const { agenda, clock } = context.sim;
  const ended = unit.effects.filter(which);
  for (const active of ended) {
    unit.effects.splice(unit.effects.indexOf(active), 1);
    agenda.clear(active.timer);
    if (active.effect.type === 'knockback' && !has(unit, 'knockback') && unit.gliding && !unit.action.busy) {
      agenda.setNoLaterThan(unit.glideTimer, clock.now);
    }
    context.emit({
      type: 'EFFECT_ENDED',
      time: clock.now,
      entityId: unit.id,
      instanceId: active.id,
      effectType: active.effect.type,
      name: nameOf(active),
    });
  }
  return ended.length > 0;
}

/** Brings the unit's flags and stats in line with its effects. */
function refreshEffects(context: Context, unit: Unit, grants: boolean): void {
  const { sim } = context;
  unit.unstoppable = has(unit, 'unstoppable');
  unit.stunned = !unit.unstoppable && (has(unit, 'stun') || has(unit, 'knockback'));
  unit.rooted = !unit.unstoppable && has(unit, 'root');
  unit.silenced = !unit.unstoppable && has(unit, 'silence');
  refreshStats(sim, unit, grants);
  context.observer?.status(unit);
  if (!unit.alive) return;
  if (unit.stunned || unit.rooted || unit.silenced) settleSoon(sim, unit);
  wake(sim, unit);
}

function has(unit: Unit, type: Effect['type']): boolean {
  return unit.effects.some(({ effect }) => effect.type === type);
}

function knockBack(context: Context, active: ActiveEffect, distance: number, from: Vector | undefined): void {
  const { unit } = active;
  const position = positionOf(context.sim, unit);
  const away = { x: position.x - (from ?? position).x, y: position.y - (from ?? position).y };
  const length = lengthOf(away.x, away.y);
  // A pull ends at its source.
  const reach = length > 0 ? Math.max(distance, -length) : distance;
  const direction =
    length > 0 ? { x: away.x / length, y: away.y / length } : { x: -unit.facingX, y: -unit.facingY };
  glide(context, unit, { x: direction.x * reach, y: direction.y * reach }, active.endsAt - active.start);
}
