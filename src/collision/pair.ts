import { Contact, findContact, seenFrom, shave } from './contact.js';
import { type Placed, RoundedBox, type Vector } from './mask.js';
import { checkVector, isSize, readPlaced, refuse, SIZE_RULE } from './placed.js';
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
  const colliding = findContact(seenFrom(readPlaced(a, first), readPlaced(b, sum)), contact);
  const overlap = colliding ? contact.depth : 0;
  // Adding 0 turns -0 into 0.
  return {
    colliding,
    overlap,
    separationVector: { x: contact.normalX * overlap + 0, y: contact.normalY * overlap + 0 },
  };
}

/**
 * The fraction of the way after which a moving circle overlaps `target`: 0 if it starts so, and null for a miss,
 * a graze or a path that ends in touch.
 */
export function sweepCircle(from: Vector, to: Vector, radius: number, target: Placed): number | null {
  readSweep(from, to, radius, ray);
  readPlaced(target, sum).radius += radius;
  if (!castRay(ray, sum)) return null;
  const { t } = ray;
  return castRay(ray, shave(sum)) && ray.t < 1 ? t : null;
}

export function readSweep(from: Vector, to: Vector, radius: number, path: Ray): void {
  checkVector(from, 'from');
  checkVector(to, 'to');
  if (!isSize(radius)) refuse('radius', SIZE_RULE, radius);
  path.x = from.x;
  path.y = from.y;
  path.dx = to.x - from.x;
  path.dy = to.y - from.y;
}
