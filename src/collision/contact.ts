import type { RoundedBox } from './mask.js';
import { TOUCH } from './tuning.js';

/** The shortest way out of a shape. Results go in fields, so that no call boxes a number. */
export class Contact {
  normalX = 0;
  normalY = 0;
  /** Negative when apart: minus the gap. */
  depth = 0;
}

/**
 * Whether two shapes overlap, given their Minkowski sum: `sum` has their added sizes, and lies where the
 * second does as seen from the first. Either way, `contact` points from the first to the second.
 */
export function findContact(sum: RoundedBox, contact: Contact): boolean {
  const gapX = Math.abs(sum.x) - sum.halfWidth;
  const gapY = Math.abs(sum.y) - sum.halfHeight;
  // Signs and max(gap, 0) by arithmetic: in a crowd, a branch on either is a coin toss.
  const signX = 1 - 2 * +(sum.x < 0);
  const signY = 1 - 2 * +(sum.y < 0);
  const outX = (gapX + Math.abs(gapX)) / 2;
  const outY = (gapY + Math.abs(gapY)) / 2;
  const distance = Math.sqrt(outX * outX + outY * outY);
  if (distance > TOUCH) {
    contact.normalX = (signX * outX) / distance;
    contact.normalY = (signY * outY) / distance;
    contact.depth = sum.radius - distance;
  } else {
    // The cores meet: leave by the nearer side.
    const sideways = +(gapX >= gapY);
    contact.normalX = signX * sideways;
    contact.normalY = signY * (1 - sideways);
    contact.depth = sum.radius - (gapX * sideways + gapY * (1 - sideways));
  }
  return contact.depth > TOUCH;
}

/** Shrinks `box` by `TOUCH` on all sides, so that what only touches it is outside. */
export function shave(box: RoundedBox): RoundedBox {
  if (box.radius > TOUCH) {
    box.radius -= TOUCH;
  } else {
    box.halfWidth -= TOUCH;
    box.halfHeight -= TOUCH;
  }
  return box;
}

/** Turns `box` into its Minkowski sum with `from`, as `findContact` takes it. */
export function seenFrom(from: RoundedBox, box: RoundedBox): RoundedBox {
  box.x -= from.x;
  box.y -= from.y;
  box.halfWidth += from.halfWidth;
  box.halfHeight += from.halfHeight;
  box.radius += from.radius;
  return box;
}
