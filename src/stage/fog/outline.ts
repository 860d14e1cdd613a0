import type { Vector } from '../../collision/index.js';
import { Hit, type Terrain } from '../../terrain/index.js';

/** The gap between rays at the end of their range, in world units. What is narrower may cast no shadow. */
const RAY_GAP = 16;
const FEWEST_RAYS = 32;
const MOST_RAYS = 1024;
/** How often the gap is halved where a shadow begins. */
const HALVINGS = 3;

/** Range counts from `position`, and lines of sight start at `eye`. */
export interface Lookout {
  readonly position: Readonly<Vector>;
  readonly eye: Readonly<Vector>;
  readonly range: number;
}

/** Where a ray ends, and on which obstacle. */
type Ray = { angle: number; x: number; y: number; obstacleId: number };

const hit = new Hit();

/** The polygon that a lookout sees, as x, y, x, y. It casts the world's own lines of sight. */
export function outlineOf({ position, eye, range }: Lookout, terrain: Terrain): number[] {
  const cast = (angle: number): Ray => {
    const line = {
      x: position.x + range * Math.cos(angle) - eye.x,
      y: position.y + range * Math.sin(angle) - eye.y,
    };
    terrain.look(eye, line, hit);
    return { angle, x: eye.x + line.x * hit.t, y: eye.y + line.y * hit.t, obstacleId: hit.obstacleId };
  };
  const outline: number[] = [];
  const join = (from: Ray, to: Ray, halvings: number): void => {
    const isBreak =
      from.obstacleId !== to.obstacleId || (to.x - from.x) ** 2 + (to.y - from.y) ** 2 > (2 * gap) ** 2;
    if (!isBreak || halvings === 0) return void outline.push(to.x, to.y);
    const middle = cast((from.angle + to.angle) / 2);
    join(from, middle, halvings - 1);
    join(middle, to, halvings - 1);
  };

  const rim = 2 * Math.PI * range;
  const rays = Math.min(MOST_RAYS, Math.max(FEWEST_RAYS, Math.ceil(rim / RAY_GAP)));
  const gap = rim / rays;
  for (let index = 1, last = cast(0); index <= rays; index++) {
    const next = cast((2 * Math.PI * index) / rays);
    join(last, next, HALVINGS);
    last = next;
  }
  return outline;
}
