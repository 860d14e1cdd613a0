import type { Vector } from '../../collision/index.js';
import type { Context } from '../context.js';
import { affects } from '../definition/kind.js';
import { applyEffects, scheduleEffect } from '../effects/effects.js';
import type { PlacedArea } from '../space/areas.js';
import { isExposed } from '../space/cover.js';
import { lengthOf, readHurtShape } from '../space/shapes.js';
import type { ActiveEffect, Strike, Unit } from '../state/entities.js';
import { dealDamage, restoreHealth } from './damage.js';
import { Hit } from './hit.js';

/** Delivers an attack or an ability to one unit. `from` is where it comes from, for knock-backs. */
export function strike(context: Context, blow: Strike, target: Unit, from: Vector): void {
  const { ability, effects } = blow.kind;
  const { hit } = context.scratch;
  hit.sourceId = blow.sourceId;
  hit.amount = blow.damage;
  hit.damageType = ability?.damage?.type ?? 'physical';
  hit.critical = blow.critical;
  hit.cause = ability ? 'ability' : 'attack';
  hit.abilityId = ability?.id ?? '';
  hit.projectileId = blow.projectileId;
  if (!ability) return dealDamage(context, target, hit);

  const takesSides = blow.kind.affects === 'all';
  const harms = !takesSides || target.team !== blow.team;
  const helps = !takesSides || target.team === blow.team;
  if (ability.damage && harms) dealDamage(context, target, hit);
  hit.amount = blow.heal;
  if (ability.heal && helps) restoreHealth(context, target, hit);
  const source = { sourceId: blow.sourceId, abilityId: ability.id, rank: blow.rank, from };
  for (const group of effects)
    if (group.harmful ? harms : helps) applyEffects(context, target, group, source);
}

/** Strikes each unit in the area that is not yet in `struck` nor behind a wall, nearest first, and adds it. */
export function strikeArea(
  context: Context,
  blow: Strike,
  area: PlacedArea,
  from: Vector,
  struck: number[],
): void {
  for (const unit of unitsIn(context, area)) {
    if (!affects(blow.kind, blow.team, unit) || struck.includes(unit.id) || !isExposed(context, unit, from))
      continue;
    struck.push(unit.id);
    strike(context, blow, unit, from);
  }
}

/** The living units whose hurt shapes overlap the area, nearest first. */
export function unitsIn({ sim, proximity, scratch }: Context, area: PlacedArea): Unit[] {
  const shape = scratch.hurtShape;
  const { count, bodies } = proximity.search(area, area.reach);
  const inside: { unit: Unit; distance: number }[] = [];
  for (let index = 0; index < count; index++) {
    const unit = sim.unitAt[bodies[index]];
    if (!area.covers(readHurtShape(sim, unit, shape))) continue;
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
  dealDamage(context, unit, dose);
}
