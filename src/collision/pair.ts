import { checkedPoint, refuseShown } from '../base/index.js';
import { Contact, findContact, seenFrom, shave } from './contact.js';
import { type Placed, RoundedBox, type Vector } from './mask.js';
import { isSize, readPlaced, SIZE_RULE } from './placed.js';
import { castRay, Ray } from './ray.js';

export type CollisionResult = {
  /** Touching is not colliding. */
  colliding: boolean;
  /** The length of the shortest move that separates the two; 0 when apart. */
  overlap: number;
  /** That move, for `b`. */
  separationVector: Vector;
};

/** Whether and how far two placed masks overlap. */
export function checkCollision(a: Placed, b: Placed): CollisionResult {
  const contact = new Contact();
  const colliding = findContact(
    seenFrom(readPlaced(a, new RoundedBox()), readPlaced(b, new RoundedBox())),
    contact,
  );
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
  const ray = new Ray();
  readSweep(from, to, radius, ray);
  const sum = readPlaced(target, new RoundedBox());
  sum.radius += radius;
  if (!castRay(ray, sum)) return null;
  const { t } = ray;
  return castRay(ray, shave(sum)) && ray.t < 1 ? t : null;
}

export function readSweep(from: Vector, to: Vector, radius: number, path: Ray): void {
  checkedPoint(from, 'from');
  checkedPoint(to, 'to');
  if (!isSize(radius)) refuseShown('radius', SIZE_RULE, String(radius));
  path.x = from.x;
  path.y = from.y;
  path.dx = to.x - from.x;
  path.dy = to.y - from.y;
}
