import { strike, strikeArea } from '../actions/strikes.js';
import type { Context } from '../context.js';
import { atRank } from '../definition/stats.js';
import type { EventOf } from '../events.js';
import { placeArea } from '../space/areas.js';
import { readOrigin } from '../space/cover.js';
import { lengthOf, positionOf, readPosition } from '../space/shapes.js';
import { Projectile, type Strike, type Unit } from '../state/entities.js';
import type { Simulation } from '../state/simulation.js';
import { catchUp, planContact } from './next-contact.js';
import { findWall, isLobbed, stopsAtLaunch } from './walls.js';

/** Seconds after which a homing shot gives up. */
const HOMING_LIFETIME = 10;
/** A shot knocks back along its flight, as if it came from this far behind. */
const FAR_BEHIND = 1e6;

/** Fires the projectile of the unit's action. `look` overrides its type. */
export function launch(context: Context, unit: Unit, look: string | undefined): void {
  const { sim } = context;
  const { action, target } = unit;
  const { type, speed, radius, piercing } = action.kind.projectile!;
  const launchPoint = action.kind.timeline.clip?.launchPoint;
  const shot = acquire(sim, action);
  readPosition(sim, unit, shot);
  if (launchPoint) {
    shot.x += unit.mirrored ? -launchPoint.x : launchPoint.x;
    shot.y += launchPoint.y;
  }
  shot.type = look ?? type;
  shot.legStart = sim.clock.now;
  shot.directionX = unit.facingX;
  shot.directionY = unit.facingY;
  shot.speed = speed;
  shot.radius = radius;
  shot.target = target;
  shot.aimedX = shot.aimedY = NaN;
  shot.struck = piercing ? [] : undefined;
  shot.rangeEndsAt = sim.clock.now + (target ? HOMING_LIFETIME : aimStraight(sim, shot, unit) / speed);
  if (!stopsAtLaunch(context, shot, readOrigin(context, unit, context.scratch.eye))) findWall(context, shot);
  shot.nextIncoming = target?.incoming;
  if (target) target.incoming = shot;

  context.emit({
    type: 'PROJECTILE_SPAWNED',
    time: sim.clock.now,
    projectileId: shot.id,
    sourceId: unit.id,
    targetId: target?.id ?? 0,
    projectileType: shot.type,
    position: { x: shot.x, y: shot.y },
  });
  planContact(context, shot);
}

/** The shot's timer has run: it has met its victim, a wall, or the end of its range. */
export function arrive(context: Context, shot: Projectile): void {
  const { victim, strike: blow } = shot;
  const ability = blow.kind.ability;
  const bursts = ability?.area !== undefined && (victim !== undefined || isLobbed(blow.kind));
  catchUp(context.sim, shot);
  // Out of flight first, so that what the blow sets off does not plan for it again.
  const goesOn = victim !== undefined && shot.struck !== undefined;
  if (goesOn) shot.struck!.push(victim.id);
  else withdraw(context.sim, shot);

  if (victim) {
    const behind = context.scratch.origin;
    behind.x = shot.x - shot.directionX * FAR_BEHIND;
    behind.y = shot.y - shot.directionY * FAR_BEHIND;
    strike(context, blow, victim, behind);
  }
  if (bursts) {
    const centre = { x: shot.x, y: shot.y };
    const area = placeArea(ability.area!, centre, { x: shot.directionX, y: shot.directionY });
    strikeArea(context, blow, area, centre, shot.struck ?? (victim ? [victim.id] : []));
  }
  if (goesOn) planContact(context, shot);
  else
    announceEnd(
      context,
      shot,
      victim || bursts ? 'hit' : shot.expiresAt < shot.rangeEndsAt ? 'obstacle' : 'range',
    );
}

export function loseTarget(context: Context, unit: Unit): void {
  for (let shot = unit.incoming; shot; shot = unit.incoming) {
    catchUp(context.sim, shot);
    withdraw(context.sim, shot);
    announceEnd(context, shot, 'target-lost');
  }
}

/**
 * Points a straight shot through the place that it was aimed at, and returns how far it flies. A place under
 * the caster gives only a direction. One under its arm draws the launch point in, so that no shot flies backward.
 */
function aimStraight(sim: Simulation, shot: Projectile, unit: Unit): number {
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

function acquire(sim: Simulation, blow: Strike): Projectile {
  if (sim.projectileCount === sim.projectiles.length) sim.projectiles.push(new Projectile());
  const shot = sim.projectiles[sim.projectileCount];
  shot.index = sim.projectileCount++;
  shot.id = ++sim.lastProjectileId;
  const copy = shot.strike;
  copy.kind = blow.kind;
  copy.sourceId = blow.sourceId;
  copy.team = blow.team;
  copy.rank = blow.rank;
  copy.damage = blow.damage;
  copy.heal = blow.heal;
  copy.critical = blow.critical;
  copy.projectileId = shot.id;
  return shot;
}

function withdraw(sim: Simulation, shot: Projectile): void {
  const last = sim.projectiles[--sim.projectileCount];
  sim.projectiles[(last.index = shot.index)] = last;
  sim.projectiles[(shot.index = sim.projectileCount)] = shot;
  sim.agenda.clear(shot.timer);
  if (shot.target?.incoming === shot) shot.target.incoming = shot.nextIncoming;
  for (let before = shot.target?.incoming; before; before = before.nextIncoming) {
    if (before.nextIncoming === shot) before.nextIncoming = shot.nextIncoming;
  }
  shot.target = shot.victim = shot.nextIncoming = undefined;
}

function announceEnd(
  context: Context,
  shot: Projectile,
  reason: EventOf<'PROJECTILE_ENDED'>['reason'],
): void {
  const time = context.sim.clock.now;
  context.emit({
    type: 'PROJECTILE_ENDED',
    time,
    projectileId: shot.id,
    position: { x: shot.x, y: shot.y },
    reason,
  });
}
