import type { Context } from '../context.js';
import { atRank, GREATEST_AMOUNT } from '../definition/stats.js';
import type { Ranked } from '../definition/types.js';
import { INSTANT } from '../state/agenda.js';
import type { ActiveEffect, Unit } from '../state/entities.js';
import { doseOf, dropEffect, hasStacks, intervalOf, isNamed, nextPulseOf, startEffect } from './active.js';

// What named effects do to each other. Two are rivals if they share a name and have the same place in their lists.

/** Settles `fresh`, the parts of one list, against the unit's earlier effects. Returns those that are to start now. */
export function admit(context: Context, unit: Unit, fresh: readonly ActiveEffect[]): readonly ActiveEffect[] {
  if (!fresh.some(({ name, effect }) => name ?? effect.name)) return fresh;
  const { now } = context.sim.clock;
  const isReplaced = (earlier: ActiveEffect): boolean =>
    earlier.zoneId === 0 &&
    fresh.some((part) => !defers(part) && shareAName(part, earlier)) &&
    !fresh.some((part) => defers(part) && areRivals(part, earlier));
  const leaving = new Set(unit.effects.filter(isReplaced));
  dropWaiting(unit, isReplaced);

  const admitted: ActiveEffect[] = [];
  for (const part of fresh) {
    const rival = unit.effects.find((earlier) => areRivals(part, earlier));
    if (rival && yieldsTo(part, rival) && !outdoes(part, rival)) {
      wait(part, now);
      continue;
    }
    admitted.push(part);
    if (!rival) continue;
    keepBeat(part, rival, now);
    addStacks(part, rival);
    if (!leaving.has(rival)) wait(rival, now);
    leaving.add(rival);
  }
  for (const active of unit.effects.filter((earlier) => leaving.has(earlier))) dropEffect(context, active);
  return admitted;
}

/** The strongest that waited for `ended` takes over, for the time that it has left. */
export function handOver(context: Context, ended: ActiveEffect): void {
  const { unit } = ended;
  if (!unit.waitingEffects) return;
  const { now } = context.sim.clock;
  let heir: ActiveEffect | undefined;
  for (const active of unit.waitingEffects)
    if (active.endsAt > now + INSTANT && areRivals(active, ended) && (!heir || outdoes(active, heir)))
      heir = active;
  dropWaiting(unit, (active) => active === heir || active.endsAt <= now + INSTANT);
  if (!heir) return;
  keepBeat(heir, ended, now);
  startEffect(context, heir);
}

/** Returns how many it dropped. They were never on show, or have been announced as ended already. */
export function dropWaiting(unit: Unit, which: (active: ActiveEffect) => boolean): number {
  const before = unit.waitingEffects;
  if (!before) return 0;
  const kept = before.filter((active) => !which(active));
  unit.waitingEffects = kept.length > 0 ? kept : undefined;
  return before.length - kept.length;
}

/** Those of zones do, whatever their `stacking`: each must be back in force once the other has gone. */
function defers({ effect, zoneId }: ActiveEffect): boolean {
  return effect.stacking === 'strongest' || zoneId !== 0;
}

/** Nothing replaces the effect of a zone, so only a stronger one may hide it. */
function yieldsTo(part: ActiveEffect, rival: ActiveEffect): boolean {
  return defers(part) || (rival.zoneId !== 0 && !hasStacks(part));
}

function shareAName(a: ActiveEffect, b: ActiveEffect): boolean {
  return isNamed(a, b.name) || isNamed(a, b.effect.name);
}

function areRivals(a: ActiveEffect, b: ActiveEffect): boolean {
  return a.effect.type === b.effect.type && a.ordinal === b.ordinal && shareAName(a, b);
}

function outdoes(a: ActiveEffect, b: ActiveEffect): boolean {
  const lead =
    a.effect === b.effect && a.rank === b.rank && a.amount === b.amount && a.stacks === b.stacks
      ? 0
      : strengthOf(a) - strengthOf(b);
  return lead > 0 || (lead === 0 && a.endsAt > b.endsAt);
}

function strengthOf(active: ActiveEffect): number {
  const { effect, rank, amount, stacks } = active;
  if (effect.type === 'knockback') return Math.abs(atRank(effect.distance, rank));
  if (effect.type !== 'modifier') return intervalOf(active) < Infinity ? amount / intervalOf(active) : amount;
  const departure = (figures: object = {}, neutral: number): number =>
    (Object.values(figures) as Ranked[]).reduce<number>(
      (sum, value) => sum + Math.abs(atRank(value, rank) - neutral),
      0,
    );
  return stacks * (departure(effect.add, 0) + departure(effect.multiply, 1));
}

/** It pushes out those that could never take over before it, so that renewals do not pile up. */
function wait(active: ActiveEffect, now: number): void {
  const { unit } = active;
  const isOutlived = (other: ActiveEffect): boolean =>
    other.endsAt <= now ||
    (other.zoneId === 0 &&
      other.endsAt <= active.endsAt &&
      areRivals(other, active) &&
      !outdoes(other, active));
  if (active.zoneId === 0) dropWaiting(unit, isOutlived);
  (unit.waitingEffects ??= []).push(active);
}

/** The next pulse comes no later than it would have. */
function keepBeat(next: ActiveEffect, last: ActiveEffect, now: number): void {
  const interval = intervalOf(next);
  if (interval === Infinity) return;
  const isAlike = interval === intervalOf(last);
  next.beatStart = isAlike ? last.beatStart : Math.min(nextPulseOf(last) - interval, now);
  next.pulses = isAlike ? last.pulses : 0;
}

function addStacks(next: ActiveEffect, last: ActiveEffect): void {
  const { stacking, type } = next.effect;
  if (typeof stacking !== 'number' || next.zoneId !== 0) return;
  next.stacks = Math.min(last.stacks + 1, stacking);
  const whole = Math.min(doseOf(next) * next.stacks, type === 'slow' ? 1 : GREATEST_AMOUNT);
  // What has been used of a shield or a block is not given back.
  next.amount = type === 'shield' || type === 'block' ? Math.min(last.amount + next.amount, whole) : whole;
}
