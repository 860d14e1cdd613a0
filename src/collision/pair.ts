import { checkSize, checkVector } from './check.js';
import { Contact, findContact, shave } from './contact.js';
import { type Placed, RoundedBox, type Vector } from './mask.js';
import { readPlaced } from './placed.js';
import { castRay, Ray } from './ray.js';

export type CollisionResult = {
  /** Touching is not colliding. */
  colliding: boolean;
  /** The length of the shortest move that separates the two; 0 when apart. */
  overlap: number;
  /** That move, for `b`. */
  separationVector: Vector;
};

const first = new RoundedBox();
const sum = new RoundedBox();
const contact = new Contact();
const ray = new Ray();

/** Whether and how far two placed masks overlap. */
export function checkCollision(a: Placed, b: Placed): CollisionResult {
  readPlaced(a, first, 'a');
  readPlaced(b, sum, 'b');
  sum.x -= first.x;
  sum.y -= first.y;
  sum.halfWidth += first.halfWidth;
  sum.halfHeight += first.halfHeight;
  sum.radius += first.radius;
  if (!findContact(sum, contact)) return { colliding: false, overlap: 0, separationVector: { x: 0, y: 0 } };
  const { normalX, normalY, depth } = contact;
  // Adding 0 turns -0 into 0.
  return {
    colliding: true,
    overlap: depth,
    separationVector: { x: normalX * depth + 0, y: normalY * depth + 0 },
  };
}

/**
 * The fraction of the way after which a moving circle overlaps `target`: 0 if it starts so, and null for a miss,
 * a graze or a path that ends in touch.
 */
export function sweepCircle(from: Vector, to: Vector, radius: number, target: Placed): number | null {
  readSweep(from, to, radius, ray);
  readPlaced(target, sum, 'target').radius += radius;
  if (!castRay(ray, sum)) return null;
  const { t } = ray;
  return goesInside(ray, sum) ? t : null;
}

export function readSweep(from: Vector, to: Vector, radius: number, path: Ray): void {
  checkVector(from, 'from');
  checkVector(to, 'to');
  checkSize(radius, 'radius');
  path.x = from.x;
  path.y = from.y;
  path.dx = to.x - from.x;
  path.dy = to.y - from.y;
}

/** Whether `path` does more than touch `box` before its end. Spoils `box` and `path.t`. */
export function goesInside(path: Ray, box: RoundedBox): boolean {
  return castRay(path, shave(box)) && path.t < 1;
}
