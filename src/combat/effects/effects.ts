import { restoreAttackPace } from '../actions/attack-pace.js';
import type { Context } from '../context.js';
import { type EffectGroup, isHarmful } from '../definition/payload.js';
import { MOST_EFFECTS } from '../definition/stats.js';
import type { Effect } from '../definition/types.js';
import { presenceChanged } from '../movement/changes.js';
import { updatePost } from '../movement/crowd.js';
import { alertEnemiesOf } from '../orders/targeting.js';
import { updateSighting } from '../sight/sight.js';
import { EFFECT_END, INSTANT } from '../state/agenda.js';
import type { ActiveEffect, Unit } from '../state/entities.js';
import { refreshStats } from '../units/vitals.js';
import { settleSoon, wake } from '../units/wake.js';
import { createEffect, dropEffect, type EffectSource, isNamed, startEffect } from './active.js';
import { knockBack } from './knock-back.js';
import { admit, dropWaiting, handOver } from './stacking.js';

const DISABLES: readonly Effect['type'][] = [
  'stun',
  'root',
  'silence',
  'slow',
  'knockback',
  'disarm',
  'taunt',
  'fear',
];

export function applyEffects(context: Context, unit: Unit, group: EffectGroup, source: EffectSource): void {
  const parts = group.parts.filter((effect) => !resists(unit, effect, source));
  if (parts.length === 0 || !hasRoomFor(unit, group)) return;
  const fresh = parts.map((effect) => createEffect(context.sim, unit, effect, group, source));
  const admitted = admit(context, unit, fresh);
  for (const active of admitted) {
    startEffect(context, active);
    if (active.effect.type === 'knockback')
      knockBack(context, active, active.effect.distance, source.pullsToSource === true);
  }
  if (admitted.length > 0) refreshEffects(context, unit, true);
}

export function hasRoomFor({ effects, waitingEffects }: Unit, { name, parts }: EffectGroup): boolean {
  const excess = effects.length + (waitingEffects?.length ?? 0) + parts.length - MOST_EFFECTS;
  return excess <= 0 || effects.filter((active) => isNamed(active, name)).length >= excess;
}

/** From a keyframe that names a built-in effect. */
export function applyUntilActionEnds(
  context: Context,
  unit: Unit,
  type: 'unstoppable' | 'invulnerable',
  source: EffectSource,
): void {
  const { sim } = context;
  const effect = { type, duration: unit.action.end - sim.clock.now };
  const active = createEffect(sim, unit, effect, { name: undefined, parts: [effect] }, source);
  active.endsWithAction = true;
  startEffect(context, active);
  refreshEffects(context, unit, false);
}

/** Those that wait too. Returns how many it ended. */
export function endEffects(context: Context, unit: Unit, which: (effect: ActiveEffect) => boolean): number {
  const waiting = dropWaiting(unit, which);
  const ended = unit.effects.filter(which);
  for (const active of ended) dropEffect(context, active);
  for (const active of ended) handOver(context, active);
  if (ended.length > 0) refreshEffects(context, unit, false);
  return waiting + ended.length;
}

/** A definition's own effect wins over a built-in type of its name. Those of zones last as long as the unit stays. */
export function endEffectsNamed(context: Context, unit: Unit, name: string): number {
  const namesAType = !context.sim.settings.namedEffects.has(name);
  return endEffects(
    context,
    unit,
    (active) => active.zoneId === 0 && (isNamed(active, name) || (namesAType && active.effect.type === name)),
  );
}

/** The effect's time is up. Of those that end together, the last brings the unit up to date for all. */
export function expire(context: Context, expired: ActiveEffect): void {
  const { unit } = expired;
  const { effects } = unit;
  let next = dropEffect(context, expired);
  handOver(context, expired);
  const isDue = ({ timer }: ActiveEffect): boolean =>
    timer.task === EFFECT_END && timer.time <= context.sim.clock.now + INSTANT;
  while (next < effects.length && !isDue(effects[next])) next++;
  if (next === effects.length) refreshEffects(context, unit, false);
}

export function endActionEffects(context: Context, unit: Unit): void {
  if (unit.unstoppable || unit.invulnerable) endEffects(context, unit, endsWithAction);
}

function endsWithAction(active: ActiveEffect): boolean {
  return active.endsWithAction;
}

/** A zone's disables are only suspended for the unstoppable, since the unit may outstay that. */
function resists(unit: Unit, effect: Effect, { sourceId, zoneId }: EffectSource): boolean {
  if (zoneId) return false;
  return (
    (unit.unstoppable && DISABLES.includes(effect.type)) ||
    (unit.invulnerable && sourceId !== unit.id && isHarmful(effect))
  );
}

/** Brings the unit's flags and stats in line with its effects. */
function refreshEffects(context: Context, unit: Unit, grants: boolean): void {
  const { sim } = context;
  const { types, compulsion } = context.tallies.of(unit);
  const { invulnerable, untargetable, stats } = unit;
  unit.unstoppable = types.has('unstoppable');
  unit.stunned = !unit.unstoppable && (types.has('stun') || types.has('knockback'));
  unit.rooted = !unit.unstoppable && types.has('root');
  unit.silenced = !unit.unstoppable && types.has('silence');
  unit.disarmed = !unit.unstoppable && types.has('disarm');
  unit.invulnerable = types.has('invulnerable');
  unit.untargetable = types.has('untargetable');
  updatePost(sim, unit);
  refreshStats(context, unit, grants);
  if (unit.alive) updateSighting(context, unit);
  context.observer?.status(unit);
  if (!unit.alive) return;
  if (!grants && unit.stats.attackSpeed > stats.attackSpeed) restoreAttackPace(context, unit);
  const isHeld = unit.stunned || unit.rooted || unit.silenced || unit.disarmed;
  if (isHeld || unit.untargetable || compulsion !== unit.compulsion?.effect) settleSoon(sim, unit);
  if (invulnerable !== unit.invulnerable) presenceChanged(context, unit);
  if (untargetable && !unit.untargetable) alertEnemiesOf(context, unit);
  wake(sim, unit);
}
