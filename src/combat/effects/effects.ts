import { FARTHEST } from '../../base/index.js';
import type { Vector } from '../../collision/index.js';
import type { Context } from '../context.js';
import type { EffectGroup } from '../definition/kind.js';
import { atRank, GREATEST_AMOUNT, MOST_EFFECTS } from '../definition/stats.js';
import type { Effect } from '../definition/types.js';
import { updatePost } from '../movement/crowd.js';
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
  if (parts.length === 0 || !hasRoomFor(unit, group)) return;
  if (group.name !== undefined) dropEffects(context, unit, ({ name }) => name === group.name);
  for (const effect of parts) {
    const active = addEffect(context, unit, effect, group.name, source);
    if (effect.type === 'knockback')
      knockBack(context, active, atRank(effect.distance, source.rank), source.from);
  }
  refreshEffects(context, unit, true);
}

export function hasRoomFor({ effects }: Unit, { name, parts }: EffectGroup): boolean {
  const excess = effects.length + parts.length - MOST_EFFECTS;
  return (
    excess <= 0 || (name !== undefined && effects.filter((active) => active.name === name).length >= excess)
  );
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

/** The effect's time is up. Of those that end together, the last brings the unit up to date for all. */
export function expire(context: Context, expired: ActiveEffect): void {
  const { unit } = expired;
  const { effects } = unit;
  let next = dropEffect(context, expired);
  const isDue = ({ timer }: ActiveEffect): boolean =>
    timer.task === EFFECT_END && timer.time <= context.sim.clock.now + INSTANT;
  while (next < effects.length && !isDue(effects[next])) next++;
  if (next === effects.length) refreshEffects(context, unit, false);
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
  active.amount = 'amount' in effect ? Math.min(atRank(effect.amount, rank), GREATEST_AMOUNT) : 0;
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
  const ended = unit.effects.filter(which);
  for (const active of ended) dropEffect(context, active);
  return ended.length > 0;
}

/** Returns the place that it had among its unit's effects. */
function dropEffect(context: Context, active: ActiveEffect): number {
  const { agenda, clock } = context.sim;
  const { unit, effect } = active;
  const place = unit.effects.indexOf(active);
  unit.effects.splice(place, 1);
  agenda.clear(active.timer);
  if (effect.type === 'knockback' && unit.gliding && !unit.action.busy && !unit.effects.some(isKnockBack)) {
    agenda.setNoLaterThan(unit.glideTimer, clock.now);
  }
  context.emit({
    type: 'EFFECT_ENDED',
    time: clock.now,
    entityId: unit.id,
    instanceId: active.id,
    effectType: effect.type,
    name: nameOf(active),
  });
  return place;
}

/** Brings the unit's flags and stats in line with its effects. */
function refreshEffects(context: Context, unit: Unit, grants: boolean): void {
  const { sim } = context;
  const { types } = context.tallies.of(unit);
  unit.unstoppable = types.has('unstoppable');
  unit.stunned = !unit.unstoppable && (types.has('stun') || types.has('knockback'));
  unit.rooted = !unit.unstoppable && types.has('root');
  unit.silenced = !unit.unstoppable && types.has('silence');
  updatePost(sim, unit);
  refreshStats(context, unit, grants);
  context.observer?.status(unit);
  if (!unit.alive) return;
  if (unit.stunned || unit.rooted || unit.silenced) settleSoon(sim, unit);
  wake(sim, unit);
}

function isKnockBack({ effect }: ActiveEffect): boolean {
  return effect.type === 'knockback';
}

function knockBack(context: Context, active: ActiveEffect, distance: number, from: Vector | undefined): void {
  const { unit } = active;
  const position = positionOf(context.sim, unit);
  const away = { x: position.x - (from ?? position).x, y: position.y - (from ?? position).y };
  const length = lengthOf(away.x, away.y);
  // A pull ends at its source.
  const reach = Math.min(Math.max(distance, length > 0 ? -length : -FARTHEST), FARTHEST);
  const direction =
    length > 0 ? { x: away.x / length, y: away.y / length } : { x: -unit.facingX, y: -unit.facingY };
  glide(
    context,
    unit,
    { x: direction.x * reach, y: direction.y * reach },
    Math.max(active.endsAt - active.start, INSTANT),
  );
}
