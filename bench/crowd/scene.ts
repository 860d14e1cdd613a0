import type { Collidable, EntityCollision, Vector } from 'hitframe';
import { type Random, seeded } from '../random.js';

export type Shapes = 'circles' | 'mixed';

/** `velocity` is in units a tick. */
export type Walker = Collidable & { mass: number; velocity: Vector };

/** A square field from (0, 0) to (`side`, `side`). */
export type Crowd = { side: number; bodies: Walker[] };

/**
 * Not an object literal: V8 gives every `{ x, y }` in a process one layout, and the peers store other things than
 * numbers in theirs, after which every write to any of them allocates.
 */
export class Point {
  x = 0;
  y = 0;

  constructor(x: number, y: number) {
    this.x = x;
    this.y = y;
  }
}

const AREA_PER_BODY = 2000;
const SPEED = 3;

/**
 * `count` bodies, of which 2% are immovable circles of radius 48 to 75. The rest have a radius of 8 to 18 and walk
 * 3 units a tick. Mixed, they are 60% circles, 20% squares and 20% capsules three radii tall.
 */
export function makeCrowd(count: number, shapes: Shapes, seed = 1): Crowd {
  const random = seeded(seed);
  const side = Math.sqrt(count * AREA_PER_BODY);
  const bodies = Array.from({ length: count }, (_, index): Walker => {
    const position = new Point(random(0, side), random(0, side));
    if (index % 50 === 0) {
      const collision = { type: 'circle', radius: random(48, 75) } as const;
      return { position, collision, mass: Infinity, velocity: new Point(0, 0) };
    }
    const heading = random(0, 2 * Math.PI);
    const velocity = new Point(SPEED * Math.cos(heading), SPEED * Math.sin(heading));
    return { position, collision: makeMask(random, shapes), mass: 1, velocity };
  });
  return { side, bodies };
}

function makeMask(random: Random, shapes: Shapes): EntityCollision {
  const radius = random(8, 18);
  const draw = shapes === 'mixed' ? random() : 0;
  if (draw < 0.6) return { type: 'circle', radius };
  if (draw < 0.8) return { type: 'rectangle', width: 2 * radius, height: 2 * radius };
  return { type: 'capsule', radius, height: 3 * radius };
}

/** One tick of walking: straight on, turning back at the field's edges. */
export function walk(position: Vector, velocity: Vector, side: number): void {
  const x = (position.x += velocity.x);
  const y = (position.y += velocity.y);
  if (x < 0) velocity.x = Math.abs(velocity.x);
  else if (x > side) velocity.x = -Math.abs(velocity.x);
  if (y < 0) velocity.y = Math.abs(velocity.y);
  else if (y > side) velocity.y = -Math.abs(velocity.y);
}
