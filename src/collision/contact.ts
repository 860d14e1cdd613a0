import type { RoundedBox } from './mask.js';

/** Shapes this little inside each other are touching: the rounding of a push must not count as a new contact. */
export const TOUCH = 1e-10;

/** The shortest way out of a shape. Results go in fields, so that no call boxes a number. */
export class Contact {
  normalX = 0;
  normalY = 0;
  depth = 0;
}

/**
 * Whether two shapes overlap, given their Minkowski sum: `sum` has their added sizes, and lies where the
 * second does as seen from the first. If so, `contact` points from the first to the second.
 */
export function findContact(sum: RoundedBox, contact: Contact): boolean {
  const { x, y, radius } = sum;
  const gapX = Math.abs(x) - sum.halfWidth;
  const gapY = Math.abs(y) - sum.halfHeight;
  let alongX = 0;
  let alongY = 0;
  if (gapX > TOUCH && gapY > TOUCH) {
    const distance = Math.sqrt(gapX * gapX + gapY * gapY);
    alongX = gapX / distance;
    alongY = gapY / distance;
    contact.depth = radius - distance;
  } else if (gapX >= gapY) {
    alongX = 1;
    contact.depth = radius - gapX;
  } else {
    alongY = 1;
    contact.depth = radius - gapY;
  }
  // Subtracting from 0 never gives -0.
  contact.normalX = x < 0 ? 0 - alongX : alongX;
  contact.normalY = y < 0 ? 0 - alongY : alongY;
  return contact.depth > TOUCH;
}
