import type { Context } from '../context.js';
import { scheduleEffect } from '../effects/active.js';
import { applyEffects } from '../effects/effects.js';
import { blocks } from '../effects/guards.js';
import { expose } from '../sight/sight.js';
import type { PlacedArea } from '../space/areas.js';
import { isExposed } from '../space/cover.js';
import { driftOf, readSeenShape } from '../space/hindsight.js';
import { lengthOf } from '../space/shapes.js';
import { Action, type ActiveEffect, type Strike, type Unit } from '../state/entities.js';
import { isHostile, isMeantFor, passesThrough, touches } from './blow.js';
import { dealDamage, dealDamageUnlessBlocked, restoreHealth } from './damage.js';
import { type BlowOrigin, Hit } from './hit.js';

/** Delivers a payload to one unit. */
export function strike(context: Context, blow: Strike, target: Unit, from: BlowOrigin): void {
  const { cause, abilityId, damage, heal, effects } = blow.payload;
  const { hit } = context.scratch;
  hit.sourceId = blow.sourceId;
  hit.amount = blow.damage;
  hit.damageType = damage?.type ?? 'physical';
  hit.critical = blow.critical;
  hit.cause = cause;
  hit.abilityId = abilityId;
  hit.projectileId = blow.projectileId;
  if (passesThrough(blow, target)) return;
  blow.hasHit ||= isHostile(blow, target);
  if (context.standIns?.take(blow, target)) return;
  if (isHostile(blow, target) && blocks(context, target, cause, hit)) return;

  if (damage && isMeantFor(blow, target, true)) dealDamage(context, target, hit);
  hit.amount = blow.heal;
  if (heal && isMeantFor(blow, target, false)) restoreHealth(context, target, hit);
  if (effects.length === 0) return;
  const source = {
    sourceId: blow.sourceId,
    team: blow.team,
    abilityId,
    rank: blow.rank,
    from,
    pullsToSource: from.isSource,
  };
  for (const group of effects)
    if (isMeantFor(blow, target, group.harmful)) applyEffects(context, target, group, source);
}

/** Strikes each unit in the area that is not yet in `struck` nor behind a wall, nearest first, and adds it. */
export function strikeArea(
  context: Context,
  blow: Strike,
  area: PlacedArea,
  from: BlowOrigin,
  struck: number[],
): void {
  for (const unit of unitsIn(context, area, blow)) {
    if (!touches(blow, unit) || struck.includes(unit.id) || !isExposed(context, unit, from, blow)) continue;
    struck.push(unit.id);
    if (blow instanceof Action && unit.sighting)
      expose(context, context.sim.units.get(blow.sourceId)!, unit.team);
    strike(context, blow, unit, from);
  }
}

/** The living units whose hurt shapes overlap the area, nearest first. */
export function unitsIn(context: Context, area: PlacedArea, blow?: Strike): Unit[] {
  const { sim, proximity, scratch } = context;
  const shape = scratch.hurtShape;
  const { count, bodies } = proximity.search(area, area.reach + driftOf(context, blow));
  const inside: { unit: Unit; distance: number }[] = [];
  for (let index = 0; index < count; index++) {
    const unit = sim.unitAt[bodies[index]];
    if (!area.covers(readSeenShape(context, blow, unit, shape))) continue;
    inside.push({ unit, distance: lengthOf(shape.x - area.x, shape.y - area.y) });
  }
  return inside.sort((a, b) => a.distance - b.distance || a.unit.id - b.unit.id).map(({ unit }) => unit);
}

/** One pulse of damage or healing over time. */
export function pulse(context: Context, active: ActiveEffect): void {
  const { effect, unit, sourceId, amount, abilityId } = active;
  active.pulses++;
  scheduleEffect(context.sim, active);
  const dose = Object.assign(new Hit(), { sourceId, amount, abilityId });
  if (effect.type !== 'damageOverTime') return restoreHealth(context, unit, dose);
  dose.damageType = effect.damageType ?? 'magic';
  dose.cause = 'effect';
  dealDamageUnlessBlocked(context, unit, dose);
}
