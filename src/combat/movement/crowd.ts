import type { Context } from '../context.js';
import { lengthOf, readBody } from '../space/shapes.js';
import type { Unit } from '../state/entities.js';
import type { Simulation } from '../state/simulation.js';

// The pushes that end a tick. The solver parts the units; what it does to those at a post or a wall is then undone.

/** Of its own width: how far walkers may shove a unit that holds or is rooted. */
const GIVE = 0.75;
/** In gives: a walker this near may be the one that pushes, through those between. */
const WITHIN_A_SHOVE = 12;
/** In gives: put back by more than this, a unit would be left deep inside the one that shoved it. */
const HARD_SHOVE = 0.15;

export function separateCrowd(context: Context): void {
  const { sim, separator, ground, scratch } = context;
  const { bodies, settings } = sim;
  const { stopsWalkers } = ground;
  if (stopsWalkers) scratch.keepPlaces(bodies);
  separator.separate(bodies, settings.bounds);

  const shoved = keepPosts(sim);
  if (shoved) {
    const inverseMasses = shoved.map((body) => bodies.inverseMass[body]);
    for (const body of shoved) bodies.inverseMass[body] = 0;
    separator.separate(bodies, settings.bounds);
    for (const [index, body] of shoved.entries()) bodies.inverseMass[body] = inverseMasses[index];
  }
  if (stopsWalkers) keepOutOfWalls(context);
}

/** Call it when the unit's order or roots change, or it has been set down elsewhere. */
export function updatePost(sim: Simulation, unit: Unit, hasMoved = false): void {
  const { columns, bodies } = sim;
  const { body } = unit;
  const staysPut =
    (unit.rooted || unit.order?.type === 'hold') && !unit.gliding && bodies.inverseMass[body] > 0;
  if (staysPut && (hasMoved || columns.give[body] === 0)) {
    const elapsed = sim.clock.now - sim.clock.tickStart;
    columns.postX[body] = bodies.x[body] + columns.velocityX[body] * elapsed;
    columns.postY[body] = bodies.y[body] + columns.velocityY[body] * elapsed;
  }
  const width = 2 * (Math.min(bodies.halfWidth[body], bodies.halfHeight[body]) + bodies.radius[body]);
  columns.give[body] = staysPut ? width * GIVE : 0;
}

/** For a unit whose way may no longer be free: has its stride or glide end where it would meet a wall. */
export function checkCourse({ sim, ground, scratch }: Context, unit: Unit): void {
  const timer = unit.gliding ? unit.glideTimer : unit.decideTimer;
  const seconds = timer.time - sim.clock.now;
  if (!(unit.walking || unit.gliding) || seconds === Infinity) return;
  const { push } = scratch;
  push.x = sim.columns.velocityX[unit.body] * seconds;
  push.y = sim.columns.velocityY[unit.body] * seconds;
  const free = ground.sweep(readBody(sim, unit.body, scratch.own), push);
  if (free < 1) sim.agenda.set(timer, sim.clock.now + seconds * free);
}

/**
 * Puts back each unit that walkers have shoved too far from its post, and returns those that were shoved hard.
 * One that a heap has spread, with nobody walking, takes its new place as its post.
 */
function keepPosts(sim: Simulation): number[] | undefined {
  const { x, y, count } = sim.bodies;
  const { postX, postY, give } = sim.columns;
  let walkers: number[] | undefined;
  let shoved: number[] | undefined;
  for (let body = 0; body < count; body++) {
    if (give[body] === 0) continue;
    const drift = lengthOf(x[body] - postX[body], y[body] - postY[body]);
    if (drift <= give[body] + 1e-9) continue;
    walkers ??= findWalkers(sim);
    if (!isAnyNear(sim, walkers, body, give[body] * WITHIN_A_SHOVE)) {
      postX[body] = x[body];
      postY[body] = y[body];
      continue;
    }
    x[body] = postX[body] + ((x[body] - postX[body]) * give[body]) / drift;
    y[body] = postY[body] + ((y[body] - postY[body]) * give[body]) / drift;
    if (drift > give[body] * (1 + HARD_SHOVE)) (shoved ??= []).push(body);
  }
  return shoved;
}

/** One that has only just stopped counts, since its last push is still being worked out. */
function findWalkers({ unitAt, clock }: Simulation): number[] {
  return unitAt.filter(({ walkedAt }) => walkedAt > clock.now - 1).map(({ body }) => body);
}

function isAnyNear(
  { bodies, columns }: Simulation,
  others: readonly number[],
  body: number,
  gap: number,
): boolean {
  const { x, y } = bodies;
  return others.some(
    (other) => lengthOf(x[other] - x[body], y[other] - y[body]) < gap + columns.extent[other],
  );
}

/** Makes each push again as a slide. A unit's own strides are swept as it takes them, so only the pushed need it. */
function keepOutOfWalls(context: Context): void {
  const { sim, ground, scratch } = context;
  const { x, y, count } = sim.bodies;
  const { keptX, keptY, push, own } = scratch;
  for (let body = 0; body < count; body++) {
    if (x[body] === keptX[body] && y[body] === keptY[body]) continue;
    readBody(sim, body, own);
    push.x = x[body] - (own.x = keptX[body]);
    push.y = y[body] - (own.y = keptY[body]);
    if (ground.isNear(own, push)) {
      ground.slide(own, push);
      x[body] = own.x;
      y[body] = own.y;
    }
    checkCourse(context, sim.unitAt[body]);
  }
}
