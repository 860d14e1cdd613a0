import { copyStrike } from '../actions/blow.js';
import type { Context } from '../context.js';
import type { ProjectileKind } from '../definition/payload.js';
import type { EventOf } from '../events.js';
import { lengthOf, readHurtShape } from '../space/shapes.js';
import { Projectile, type Strike, type Unit } from '../state/entities.js';
import type { Simulation } from '../state/simulation.js';
import { catchUp, planContact } from './next-contact.js';

// The shots in flight, and whom they home on.

/** Seconds after which a homing shot gives up. */
const HOMING_LIFETIME = 10;

export function acquire(sim: Simulation, blow: Strike, kind: ProjectileKind): Projectile {
  if (sim.projectileCount === sim.projectiles.length) sim.projectiles.push(new Projectile());
  const shot = sim.projectiles[sim.projectileCount];
  shot.index = sim.projectileCount++;
  shot.id = shot.strike.projectileId = ++sim.lastProjectileId;
  copyStrike(blow, shot.strike);
  shot.kind = kind;
  shot.speed = kind.speed;
  shot.radius = kind.radius;
  shot.legStart = sim.clock.now;
  shot.leg = 'out';
  shot.bouncesLeft = kind.bounces;
  shot.aimedX = shot.aimedY = NaN;
  shot.struck = kind.piercing || kind.bounces > 0 || kind.returns ? [] : undefined;
  return shot;
}

export function homeOn(sim: Simulation, shot: Projectile, target: Unit): void {
  letGo(shot);
  shot.target = target;
  shot.nextIncoming = target.incoming;
  target.incoming = shot;
  shot.aimedX = shot.aimedY = NaN;
  shot.expiresAt = shot.rangeEndsAt = sim.clock.now + HOMING_LIFETIME;
}

/** For a unit that has died or can no longer be chosen. In the second case its own shots still return to it. */
export function loseTarget(context: Context, unit: Unit): void {
  for (let shot = unit.incoming, next; shot; shot = next) {
    next = shot.nextIncoming;
    if (shot.leg === 'back' && unit.alive) continue;
    catchUp(context.sim, shot);
    if (shot.kind.outlastsTarget) goAstray(context, shot, unit);
    else if (!turnBack(context, shot)) endShot(context, shot, 'target-lost');
  }
}

/** False unless it is one that returns, has not yet, and has a source to return to. */
export function turnBack(context: Context, shot: Projectile): boolean {
  if (!shot.kind.returns || shot.leg === 'back') return false;
  const source = context.sim.units.get(shot.strike.sourceId);
  if (!source?.alive) return false;
  // Only a straight shot strikes on the way back, and one that does not pierce only if it has yet to.
  shot.isOverhead ||= shot.target !== undefined || (!shot.kind.piercing && shot.struck!.length > 0);
  shot.struck = [];
  shot.leg = 'back';
  homeOn(context.sim, shot, source);
  announceTurn(context, shot);
  return true;
}

export function announceTurn(context: Context, shot: Projectile): void {
  context.emit({
    type: 'PROJECTILE_TURNED',
    time: context.sim.clock.now,
    projectileId: shot.id,
    targetId: shot.target?.id ?? 0,
    position: { x: shot.x, y: shot.y },
  });
  context.observer?.turned(shot);
  planContact(context, shot);
}

export function endShot(
  context: Context,
  shot: Projectile,
  reason: EventOf<'PROJECTILE_ENDED'>['reason'],
): void {
  const { sim } = context;
  withdraw(sim, shot);
  context.emit({
    type: 'PROJECTILE_ENDED',
    time: sim.clock.now,
    projectileId: shot.id,
    position: { x: shot.x, y: shot.y },
    reason,
  });
}

/** Takes it out of flight, if it is in flight. Its fields hold until the next shot is fired. */
export function withdraw(sim: Simulation, shot: Projectile): void {
  if (shot.index >= sim.projectileCount) return;
  const last = sim.projectiles[--sim.projectileCount];
  sim.projectiles[(last.index = shot.index)] = last;
  sim.projectiles[(shot.index = sim.projectileCount)] = shot;
  sim.agenda.clear(shot.timer);
  letGo(shot);
}

function goAstray(context: Context, shot: Projectile, lost: Unit): void {
  const { sim, scratch } = context;
  const { x, y } = readHurtShape(sim, lost, scratch.hurtShape);
  const distance = lengthOf(x - shot.x, y - shot.y);
  if (distance > 0) {
    shot.directionX = (x - shot.x) / distance;
    shot.directionY = (y - shot.y) / distance;
  }
  letGo(shot);
  if (shot.leg === 'out') shot.leg = 'astray';
  shot.isOverhead = true;
  shot.expiresAt = shot.rangeEndsAt = sim.clock.now + distance / shot.speed;
  announceTurn(context, shot);
}

function letGo(shot: Projectile): void {
  if (shot.target?.incoming === shot) shot.target.incoming = shot.nextIncoming;
  for (let before = shot.target?.incoming; before; before = before.nextIncoming) {
    if (before.nextIncoming === shot) before.nextIncoming = shot.nextIncoming;
  }
  shot.target = shot.victim = shot.nextIncoming = undefined;
}
