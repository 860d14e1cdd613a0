import type { Vector } from '../../collision/index.js';
import type { Context } from '../context.js';
import type { EffectGroup } from '../definition/payload.js';
import { atRank, GREATEST_AMOUNT } from '../definition/stats.js';
import type { Effect } from '../definition/types.js';
import { EFFECT_END, EFFECT_PULSE, INSTANT } from '../state/agenda.js';
import { ActiveEffect, type Unit } from '../state/entities.js';
import type { Simulation } from '../state/simulation.js';

// How one effect joins and leaves its unit's list. The caller brings the unit's flags and stats in line afterwards.

export interface EffectSource {
  readonly sourceId: number;
  /** Default: that of the source. */
  readonly team?: number;
  readonly abilityId: string;
  readonly rank: number;
  /** A knock-back pushes away from here. Without it, backward from the unit's facing. */
  readonly from: Vector | undefined;
  /** Whether a pull goes to the source itself, wherever `from` is. */
  readonly pullsToSource?: boolean;
  /** Whether a fear drives away from `from`, though its source is alive. */
  readonly fearsThePlace?: boolean;
  /** For effects that last as long as their unit stays in this zone. */
  readonly zoneId?: number;
}

/** It is not yet in force. */
export function createEffect(
  { clock, units }: Simulation,
  unit: Unit,
  effect: Effect,
  { name, parts }: Pick<EffectGroup, 'name' | 'parts'>,
  { sourceId, abilityId, rank, from, fearsThePlace, zoneId = 0, team }: EffectSource,
): ActiveEffect {
  const active = Object.assign(new ActiveEffect(), { unit, effect, rank, name, sourceId, abilityId, zoneId });
  if (effect.type === 'revealed') active.sourceTeam = team ?? units.get(sourceId)?.team ?? NaN;
  active.ordinal = parts.filter(({ type }) => type === effect.type).indexOf(effect);
  const fleesAPlace = effect.type === 'fear' && (fearsThePlace || !units.get(sourceId)?.alive);
  if (from && (effect.type === 'knockback' || fleesAPlace)) active.from = { x: from.x, y: from.y };
  active.start = active.beatStart = clock.now;
  active.endsAt = zoneId ? Infinity : clock.now + atRank(effect.duration, rank);
  active.amount = doseOf(active);
  return active;
}

/** The `amount` of one stack, fresh. */
export function doseOf({ effect, rank }: ActiveEffect): number {
  if (effect.type === 'block') return atRank(effect.count ?? 1, rank);
  return 'amount' in effect ? Math.min(atRank(effect.amount, rank), GREATEST_AMOUNT) : 0;
}

export function startEffect(context: Context, active: ActiveEffect): void {
  const { sim } = context;
  const { now } = sim.clock;
  const { unit, effect, sourceId, abilityId, stacks } = active;
  const isWhole = active.start === now && active.zoneId === 0;
  active.id = ++sim.lastEffectId;
  unit.effects.push(active);
  scheduleEffect(sim, active);
  context.emit({
    type: 'EFFECT_APPLIED',
    time: now,
    entityId: unit.id,
    sourceId,
    instanceId: active.id,
    effectType: effect.type,
    name: nameOf(active),
    duration: isWhole ? atRank(effect.duration, active.rank) : active.endsAt - now,
    abilityId,
    ...(hasStacks(active) && { stacks }),
  });
}

/** Returns the place that it had among its unit's effects. */
export function dropEffect(context: Context, active: ActiveEffect): number {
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

/** Sets the effect's timer for its next pulse or, if there is none, for its end. */
export function scheduleEffect(sim: Simulation, active: ActiveEffect): void {
  const { timer, endsAt } = active;
  const pulseAt = nextPulseOf(active);
  timer.task = pulseAt < Infinity && pulseAt <= endsAt + INSTANT ? EFFECT_PULSE : EFFECT_END;
  sim.agenda.set(timer, Math.min(pulseAt, endsAt));
}

/** Infinity for one that has no pulses. */
export function intervalOf({ effect }: ActiveEffect): number {
  return effect.type === 'damageOverTime' || effect.type === 'healOverTime'
    ? (effect.interval ?? 1)
    : Infinity;
}

export function nextPulseOf(active: ActiveEffect): number {
  return active.beatStart + (active.pulses + 1) * intervalOf(active);
}

export function nameOf(active: ActiveEffect): string {
  return active.name ?? active.effect.type;
}

/** By its list's name, or by its own. */
export function isNamed(active: ActiveEffect, name: string | undefined): boolean {
  return name !== undefined && (active.name === name || active.effect.name === name);
}

export function hasStacks({ effect }: ActiveEffect): boolean {
  return typeof effect.stacking === 'number';
}

function isKnockBack({ effect }: ActiveEffect): boolean {
  return effect.type === 'knockback';
}
