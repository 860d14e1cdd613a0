import { touches } from '../actions/blow.js';
import type { Context } from '../context.js';
import { driftOf, readSeenShape } from '../space/hindsight.js';
import { SWIFT } from '../space/unit-grid.js';
import { centreX, centreY, lengthOf, readHurtShape, speedOf } from '../space/shapes.js';
import { INSTANT } from '../state/agenda.js';
import type { Projectile, Unit } from '../state/entities.js';
import type { Simulation } from '../state/simulation.js';
import { isSprinter } from '../units/outliers.js';
import { findContact, steerHoming } from './flight.js';

// Works out whom each projectile will meet, and when. A plan holds until the tick ends or a unit that
// matters to it changes course.

export function planAllContacts(context: Context): void {
  const { projectiles, projectileCount } = context.sim;
  for (let index = 0; index < projectileCount; index++) planContact(context, projectiles[index]);
}

export function planContact(context: Context, shot: Projectile): void {
  const { sim } = context;
  const { target } = shot;
  if (target && shot.leg === 'back') shot.aimedX = NaN;
  if (target) planHoming(context, shot, target);
  else {
    catchUp(sim, shot);
    shot.victim = undefined;
    shot.timer.time = shot.expiresAt;
  }
  if (sweeps(shot)) findVictim(context, shot);
  if (!target || sweeps(shot)) sim.agenda.file(shot.timer);
}

/** Plans again for the shots that the unit's new course may concern. One that `jumps` may meet any of them. */
export function replanShots(context: Context, unit: Unit, jumps: boolean): void {
  const { sim } = context;
  for (let shot = unit.incoming; shot; shot = shot.nextIncoming) planContact(context, shot);
  // A glide or a sprint may be fast enough to reach a shot that was not near.
  const checksAll = !unit.gliding && (jumps || isSprinter(unit));
  if (!unit.gliding && !checksAll && unit.nearShotsTick !== sim.clock.tick) return;
  for (const shot of unit.gliding || checksAll ? sim.projectiles : unit.nearShots!) {
    if (shot.index >= sim.projectileCount || (shot.target && !sweeps(shot))) continue;
    if (!checksAll || shot.victim === unit || mayMeet(context, shot, unit)) planContact(context, shot);
  }
}

/** Starts a new leg from where the shot is now. */
export function catchUp(sim: Simulation, shot: Projectile): void {
  const flown = shot.speed * (sim.clock.now - shot.legStart);
  shot.x += shot.directionX * flown;
  shot.y += shot.directionY * flown;
  shot.legStart = sim.clock.now;
}

/** Whether it strikes whoever is in its way. */
function sweeps({ isOverhead, target, leg }: Projectile): boolean {
  return !isOverhead && (!target || leg === 'back');
}

/** Whether the two are near enough to meet in what is left of the tick. */
function mayMeet({ sim }: Context, shot: Projectile, { body, kind }: Unit): boolean {
  const { now, tickEnd } = sim.clock;
  const within =
    shot.speed * (tickEnd - shot.legStart) + speedOf(sim, body) * (tickEnd - now) + shot.radius + kind.extent;
  return (
    Math.abs(centreX(sim, body) - shot.x) <= within + 1 && Math.abs(centreY(sim, body) - shot.y) <= within + 1
  );
}

function planHoming({ sim, scratch }: Context, shot: Projectile, unit: Unit): void {
  const target = scratch.hurtShape;
  const { clock } = sim;
  readHurtShape(sim, unit, target);
  const standing = target.velocityX === 0 && target.velocityY === 0;
  // One leg serves the whole way to a standing target, so its time is the same at every tick rate.
  if (standing && target.x === shot.aimedX && target.y === shot.aimedY) return;
  shot.aimedX = standing ? target.x : NaN;
  shot.aimedY = standing ? target.y : NaN;

  catchUp(sim, shot);
  target.seconds = Math.max(0, clock.tickEnd - clock.now);
  steerHoming(shot, target);
  const meets =
    findContact(shot, target) &&
    (standing || target.contact <= target.seconds + INSTANT) &&
    clock.now + target.contact <= shot.expiresAt;
  shot.victim = meets ? unit : undefined;
  shot.timer.time = meets ? clock.now + target.contact : shot.expiresAt;
  sim.agenda.file(shot.timer);
}

/** Brings the shot's plan forward to the first unit in its way, if it meets one in this tick. */
function findVictim(context: Context, shot: Projectile): void {
  const { sim, proximity, scratch } = context;
  const { hurtShape: target, midway } = scratch;
  const { clock } = sim;
  const { strike: blow } = shot;
  let soonest = Math.min(clock.tickEnd + INSTANT, shot.timer.time - INSTANT) - clock.now;
  let victim: Unit | undefined;

  const half = (shot.speed * Math.max(soonest, 0)) / 2;
  midway.x = shot.x + shot.directionX * half;
  midway.y = shot.y + shot.directionY * half;
  const reach =
    half +
    shot.radius +
    driftOf(context, blow) +
    Math.max(sim.fastestWalk, sim.topSpeed) * (clock.tickEnd - clock.tickStart);
  const skipTeam = blow.payload.affects === 'enemies' ? blow.team : NaN;
  const { count, bodies } = proximity.search(midway, reach, skipTeam);
  for (let index = 0; index < count; index++) {
    const unit = sim.unitAt[bodies[index]];
    if (unit.id === blow.sourceId || !touches(blow, unit) || shot.struck?.includes(unit.id)) continue;
    readSeenShape(context, blow, unit, target);
    const outX = Math.max(Math.abs(target.x - midway.x) - target.halfWidth, 0);
    const outY = Math.max(Math.abs(target.y - midway.y) - target.halfHeight, 0);
    if (lengthOf(outX, outY) > reach + target.radius && speedOf(sim, unit.body) <= SWIFT) continue;
    if (unit.nearShotsTick !== clock.tick) unit.nearShots = [];
    unit.nearShotsTick = clock.tick;
    if (!unit.nearShots!.includes(shot)) unit.nearShots!.push(shot);
    if (!findContact(shot, target) || target.contact > soonest + (victim ? INSTANT : 0)) continue;
    if (victim && target.contact > soonest - INSTANT && victim.id < unit.id) continue;
    soonest = target.contact;
    victim = unit;
  }
  if (!victim) return;
  shot.victim = victim;
  shot.timer.time = clock.now + soonest;
}
