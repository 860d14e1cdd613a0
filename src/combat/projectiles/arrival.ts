import { RoundedBox } from '../../collision/index.js';
import { passesThrough, touches } from '../actions/blow.js';
import { leaveBehind, leavesSomething } from '../actions/leavings.js';
import { strike, strikeArea } from '../actions/strikes.js';
import type { Context } from '../context.js';
import type { EventOf } from '../events.js';
import { placeArea } from '../space/areas.js';
import { hasClearLine } from '../space/cover.js';
import { gapBetween, RANGE_TOLERANCE, readBody } from '../space/shapes.js';
import type { Projectile, Unit } from '../state/entities.js';
import { catchUp, planContact } from './next-contact.js';
import { announceTurn, endShot, homeOn, turnBack, withdraw } from './shots.js';

/** A shot knocks back along its flight, as if it came from this far behind. */
const FAR_BEHIND = 1e6;

/** The shot's timer has run: it has met its victim, its source, a wall, or the end of its range. */
export function arrive(context: Context, shot: Projectile): void {
  const { sim } = context;
  const { victim: met, target, strike: blow, struck } = shot;
  catchUp(sim, shot);
  if (shot.leg === 'back') return comeBack(context, shot);

  const victim = met && !passesThrough(blow, met) ? met : undefined;
  const bursts = blow.payload.area !== undefined && (victim !== undefined || shot.isOverhead);
  // Out of flight first, so that what the blow sets off does not plan for it again.
  if (!struck) withdraw(sim, shot);
  land(context, shot, victim, bursts);
  if (victim && shot.kind.piercing) return planContact(context, shot);
  if (victim && bounce(context, shot, victim)) return;

  if (leavesSomething(blow))
    leaveBehind(context, blow, { x: shot.x, y: shot.y }, { x: shot.directionX, y: shot.directionY }, victim);
  if (!turnBack(context, shot))
    endShot(context, shot, victim || bursts ? 'hit' : reasonForMiss(shot, met && target));
}

function reasonForMiss(shot: Projectile, passed: Unit | undefined): EventOf<'PROJECTILE_ENDED'>['reason'] {
  if (passed || shot.leg === 'astray') return 'target-lost';
  return shot.expiresAt < shot.rangeEndsAt ? 'obstacle' : 'range';
}

function comeBack(context: Context, shot: Projectile): void {
  const { victim, target } = shot;
  if (!victim || victim === target)
    return endShot(context, shot, victim ? 'returned' : target ? 'range' : 'target-lost');
  shot.isOverhead = !shot.kind.piercing;
  land(context, shot, victim, shot.strike.payload.area !== undefined);
  planContact(context, shot);
}

function land(context: Context, shot: Projectile, victim: Unit | undefined, bursts: boolean): void {
  const { x, y, directionX, directionY, strike: blow, struck } = shot;
  const { origin } = context.scratch;
  if (victim) {
    struck?.push(victim.id);
    origin.x = x - directionX * FAR_BEHIND;
    origin.y = y - directionY * FAR_BEHIND;
    origin.isSource = true;
    strike(context, blow, victim, origin);
  }
  if (!bursts) return;
  const area = placeArea(blow.payload.area!, { x, y }, { x: directionX, y: directionY });
  strikeArea(context, blow, area, origin.set({ x, y }, false), struck ?? (victim ? [victim.id] : []));
}

/** Sends it on to the nearest unit that it has not struck. False if there is none. */
function bounce(context: Context, shot: Projectile, last: Unit): boolean {
  if (shot.bouncesLeft === 0) return false;
  const { sim, proximity } = context;
  const from = readBody(sim, last.body, new RoundedBox());
  const range = shot.kind.bounceRange + RANGE_TOLERANCE;
  const { count, bodies } = proximity.search(from, range + last.kind.extent);
  const next = Array.from(bodies.subarray(0, count), (body) => ({
    unit: sim.unitAt[body],
    gap: gapBetween(from, readBody(sim, body, context.scratch.other)),
  }))
    .filter(
      ({ unit, gap }) => gap <= range && unit.health > 0 && !unit.untargetable && touches(shot.strike, unit),
    )
    .sort((a, b) => a.gap - b.gap || a.unit.id - b.unit.id)
    .find(({ unit }) => !shot.struck!.includes(unit.id) && hasClearLine(context, last, unit));
  if (!next) return false;
  shot.bouncesLeft--;
  homeOn(sim, shot, next.unit);
  announceTurn(context, shot);
  return true;
}
