import type { Context } from '../context.js';
import type { ProjectileKind } from '../definition/payload.js';
import { atRank } from '../definition/stats.js';
import { directionAt } from '../space/areas.js';
import { readOrigin } from '../space/cover.js';
import { lengthOf, positionOf, readPosition } from '../space/shapes.js';
import type { Projectile, Strike, Unit } from '../state/entities.js';
import type { Simulation } from '../state/simulation.js';
import type { Launch } from './launch-plan.js';
import { planContact } from './next-contact.js';
import { acquire, homeOn } from './shots.js';
import { findWall, stopsAtLaunch } from './walls.js';

/** Fires the projectile of the unit's action. `look` overrides its type. */
export function launch(context: Context, unit: Unit, look: string | undefined): void {
  const { sim, scratch } = context;
  const { action, target } = unit;
  const { ability, projectile, timeline } = action.kind;
  const launchPoint = timeline.clip?.launchPoint;
  const plan = readPosition(sim, unit, scratch.launch);
  if (launchPoint) {
    plan.x += unit.mirrored ? -launchPoint.x : launchPoint.x;
    plan.y += launchPoint.y;
  }
  plan.type = look ?? projectile!.type;
  plan.directionX = unit.facingX;
  plan.directionY = unit.facingY;
  plan.target = target;
  if (!target) plan.range = aimStraight(sim, plan, unit);
  // What is thrown at a point, to burst or lie there, is lobbed.
  plan.isOverhead =
    ability?.targetType === 'point' && (ability.area ?? ability.zone ?? ability.summon) !== undefined;
  plan.behind = readOrigin(context, unit, scratch.eye);
  fire(context, action, projectile!, plan);
}

/** Returns the id of the first shot. The others of a fan have the next ones. */
export function fire(context: Context, blow: Strike, kind: ProjectileKind, plan: Launch): number {
  const { sim } = context;
  for (let index = 0; index < kind.count; index++) {
    const shot = acquire(sim, blow, kind);
    shot.type = plan.type;
    shot.ordinal = index;
    shot.x = plan.x;
    shot.y = plan.y;
    shot.directionX = plan.directionX;
    shot.directionY = plan.directionY;
    shot.isOverhead = plan.isOverhead;
    if (kind.count > 1) fanOut(shot, index);
    if (plan.target) homeOn(sim, shot, plan.target);
    else shot.rangeEndsAt = sim.clock.now + plan.range / kind.speed;
    if (!stopsAtLaunch(context, shot, plan.behind)) findWall(context, shot);

    context.emit({
      type: 'PROJECTILE_SPAWNED',
      time: sim.clock.now,
      projectileId: shot.id,
      sourceId: blow.sourceId,
      targetId: plan.target?.id ?? 0,
      projectileType: shot.type,
      position: { x: shot.x, y: shot.y },
    });
    planContact(context, shot);
  }
  return sim.lastProjectileId - kind.count + 1;
}

function fanOut(shot: Projectile, index: number): void {
  const { kind, directionX, directionY } = shot;
  const { count, spread } = kind;
  // In a ring the last would lie on the first, so it starts from the aim instead.
  const turns = spread === 360 ? index / count : (index / (count - 1) - 0.5) * (spread / 360);
  const by = directionAt((turns - Math.round(turns)) * 2 * Math.PI);
  shot.directionX = by.x * directionX - by.y * directionY;
  shot.directionY = by.x * directionY + by.y * directionX;
}

/**
 * Points a straight shot through the place that it was aimed at, and returns how far it flies. A place under
 * the caster gives only a direction. One under its arm draws the launch point in, so that no shot flies backward.
 */
function aimStraight(sim: Simulation, shot: Launch, unit: Unit): number {
  const { kind: actionKind, rank, pointX, pointY } = unit.action;
  const { targetType, range = 0, dash } = actionKind.ability!;
  const from = positionOf(sim, unit);
  const ahead = lengthOf(pointX - from.x, pointY - from.y);
  const { halfWidth, radius } = unit.kind.body;
  if (targetType !== 'point' && (dash || ahead < halfWidth + radius)) return atRank(range, rank);

  const arm = lengthOf(shot.x - from.x, shot.y - from.y);
  if (ahead < 2 * arm) {
    shot.x = from.x + ((shot.x - from.x) * ahead) / (2 * arm);
    shot.y = from.y + ((shot.y - from.y) * ahead) / (2 * arm);
  }
  const distance = lengthOf(pointX - shot.x, pointY - shot.y);
  if (distance > 0) {
    shot.directionX = (pointX - shot.x) / distance;
    shot.directionY = (pointY - shot.y) / distance;
  }
  return targetType === 'point' ? distance : atRank(range, rank);
}
