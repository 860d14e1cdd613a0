import type { RoundedBox } from '../collision/index.js';
import type { Obstacle } from '../terrain/index.js';
import type { Context } from './context.js';
import { checkCourse } from './movement/crowd.js';
import { leaveWalls } from './movement/motion.js';
import { catchUp, planContact } from './projectiles/next-contact.js';
import { findWall } from './projectiles/walls.js';
import { gapBetween, readBody, speedOf } from './space/shapes.js';
import type { Unit } from './state/entities.js';

// What follows when the ground changes. Routes are not touched: each is planned again when it is next used.

export function addObstacle(context: Context, obstacle: Obstacle): number {
  const { sim, ground } = context;
  const obstacleId = ground.addObstacle(obstacle);
  context.emit({ type: 'OBSTACLE_ADDED', time: sim.clock.now, obstacleId });
  makeWay(context, undefined);
  replanShots(context);
  return obstacleId;
}

export function removeObstacle(context: Context, obstacleId: number): void {
  if (!context.ground.removeObstacle(obstacleId)) return;
  context.emit({ type: 'OBSTACLE_REMOVED', time: context.sim.clock.now, obstacleId });
  replanShots(context);
}

/** For a unit that has come, gone or been set down elsewhere. It leaves any wall or, if immovable, is one while it lives. */
export function updateFooting(context: Context, unit: Unit): void {
  const { sim, ground, scratch } = context;
  if (sim.bodies.inverseMass[unit.body] > 0) return unit.alive ? leaveWalls(context, unit) : undefined;
  const shape = unit.alive ? readBody(sim, unit.body, scratch.other) : undefined;
  ground.fix(unit, shape);
  if (shape) makeWay(context, shape);
}

/** Units leave a new wall, and stop short of it. `wall` spares those far from it a closer look. */
function makeWay(context: Context, wall: RoundedBox | undefined): void {
  const { sim, scratch } = context;
  const { inverseMass, count } = sim.bodies;
  for (let body = 0; body < count; body++) {
    if (inverseMass[body] === 0 || sim.columns.extent[body] === 0) continue;
    if (!wall || gapBetween(wall, readBody(sim, body, scratch.own)) < 0)
      leaveWalls(context, sim.unitAt[body]);
    if (speedOf(sim, body) === 0) continue;
    checkCourse(context, sim.unitAt[body]);
    sim.unitAt[body].closest = Infinity;
  }
}

function replanShots(context: Context): void {
  const { sim } = context;
  for (const shot of sim.projectiles.slice(0, sim.projectileCount)) {
    if (shot.target) continue;
    catchUp(sim, shot);
    const { expiresAt } = shot;
    findWall(context, shot);
    if (shot.expiresAt !== expiresAt) context.observer?.wallMoved(shot);
    planContact(context, shot);
  }
}
