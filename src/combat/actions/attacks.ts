import type { Context } from '../context.js';
import { attackClipSpeed } from '../definition/kind.js';
import { readPosition } from '../space/shapes.js';
import { INSTANT } from '../state/agenda.js';
import type { Unit } from '../state/entities.js';
import { roll } from '../state/random.js';
import { beginAction } from './action.js';

/** Starts a basic attack, fixing its speed, period, raw damage and critical roll. */
export function startAttack(context: Context, unit: Unit, target: Unit): void {
  const { sim } = context;
  const { action, stats, kind } = unit;
  const actionKind = kind.actionKinds[0];
  const { duration, beats } = actionKind.timeline;
  const period = 1 / stats.attackSpeed;

  action.speed = attackClipSpeed(kind, stats.attackSpeed);
  action.critical = stats.critChance > 0 && roll(sim, unit.id, action.serial) < stats.critChance;
  action.damage = action.critical ? stats.attackDamage * stats.critDamage : stats.attackDamage;
  action.heal = 0;

  if (period !== unit.chainPeriod || sim.clock.now > unit.attackReadyAt + INSTANT) {
    unit.chainStart = sim.clock.now;
    unit.chainLength = 0;
    unit.chainPeriod = period;
  }
  unit.attackReadyAt = unit.chainStart + ++unit.chainLength / stats.attackSpeed;

  beginAction(context, unit, actionKind, readPosition(sim, target, context.scratch.aim));
  context.emit({
    type: 'BASIC_ATTACK',
    time: sim.clock.now,
    entityId: unit.id,
    targetId: target.id,
    animationDuration: duration / action.speed,
    damageFrame: actionKind.keyFrame,
    totalFrames: beats.length,
  });
}
