import type { Context } from '../context.js';
import { GREATEST_AMOUNT } from '../definition/stats.js';
import type { DamageType, Stats } from '../definition/types.js';
import { absorb, blocks, endSpentGuards } from '../effects/guards.js';
import type { Unit } from '../state/entities.js';
import { bankRegeneration } from '../units/vitals.js';
import { settleSoon } from '../units/wake.js';
import type { Hit } from './hit.js';

/** Health may go below zero until the instant is settled, so that the order of its hits and heals is moot. */
export function dealDamage(context: Context, target: Unit, hit: Hit): void {
  if (target.invulnerable) return;
  const { sim } = context;
  const { sourceId, damageType, critical, cause, abilityId, projectileId } = hit;
  const raw =
    context.adjustDamage?.({
      sourceId,
      targetId: target.id,
      amount: hit.amount,
      damageType,
      critical,
      cause,
      abilityId,
    }) ?? hit.amount;
  const amount = afterResistance(raw, damageType, target.stats);
  const absorbed = target.effects.length > 0 ? absorb(target, amount, damageType) : 0;

  bankRegeneration(sim, target);
  const wasStanding = target.health > 0;
  target.health -= amount - absorbed;
  if (wasStanding && target.health <= 0) {
    target.killerId = sourceId;
    settleSoon(sim, target);
  }
  if (target.health < 0) context.rules?.overkilled.push(target);
  context.emit({
    type: 'DAMAGE',
    time: sim.clock.now,
    sourceId,
    targetId: target.id,
    amount,
    damageType,
    absorbed,
    health: Math.max(0, target.health),
    critical,
    cause,
    abilityId,
    projectileId,
  });
  if (absorbed > 0) endSpentGuards(context, target);
}

export function afterResistance(
  raw: number,
  type: DamageType,
  { armor, magicResist }: Readonly<Stats>,
): number {
  const resistance = type === 'true' ? 0 : type === 'physical' ? armor : magicResist;
  return (
    Math.min(raw, GREATEST_AMOUNT) *
    (resistance >= 0 ? 100 / (100 + resistance) : 2 - 100 / (100 - resistance))
  );
}

/** Damage that is no part of a payload. */
export function dealDamageUnlessBlocked(context: Context, target: Unit, hit: Hit): void {
  if (!target.invulnerable && !blocks(context, target, hit.cause, hit)) dealDamage(context, target, hit);
}

export function restoreHealth(context: Context, target: Unit, { sourceId, amount, abilityId }: Hit): void {
  const { sim } = context;
  bankRegeneration(sim, target);
  const restored = Math.min(amount, target.stats.health - target.health);
  target.health += restored;
  const health = Math.max(0, target.health);
  context.emit({
    type: 'HEAL',
    time: sim.clock.now,
    sourceId,
    targetId: target.id,
    amount: restored,
    health,
    abilityId,
  });
}
