import { FARTHEST } from '../../base/index.js';
import { RoundedBox, type Vector } from '../../collision/index.js';
import type { Context } from '../context.js';
import { readPoint } from '../space/shapes.js';
import type { Projectile } from '../state/entities.js';

// Where obstacles end straight shots. A wall stands still, so one sweep serves a whole flight at any tick rate.

/** Ends the shot at the first wall between where it is and the end of its range, as the map is now. */
export function findWall({ sim, ground }: Context, shot: Projectile): void {
  shot.expiresAt = shot.rangeEndsAt;
  if (!ground.stopsShots || shot.target || shot.isOverhead) return;
  const shape = readPoint(shot, new RoundedBox());
  shape.radius = shot.radius;
  // A wide shot may start partly inside the wall that its caster leans on. Its centre then decides.
  if (ground.map.overlaps(shape, 'shots')) shape.radius = 0;
  const seconds = Math.min(shot.rangeEndsAt - sim.clock.now, (4 * FARTHEST) / shot.speed);
  const move = { x: shot.directionX * shot.speed * seconds, y: shot.directionY * shot.speed * seconds };
  if (ground.map.cast(shape, move, 'shots', ground.hit))
    shot.expiresAt = sim.clock.now + seconds * ground.hit.t;
}

/** Nobody shoots through a wall by hugging it: a shot whose launch point is past one ends there at once. */
export function stopsAtLaunch({ sim, ground }: Context, shot: Projectile, origin: Vector): boolean {
  if (!ground.stopsShots || shot.target || shot.isOverhead || ground.isClear(origin, shot)) return false;
  shot.x = origin.x + (shot.x - origin.x) * ground.hit.t;
  shot.y = origin.y + (shot.y - origin.y) * ground.hit.t;
  shot.expiresAt = sim.clock.now;
  return true;
}
