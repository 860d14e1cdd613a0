import type { Bodies } from './bodies.js';
import { Contact, findContact } from './contact.js';
import { type Bounds, RoundedBox } from './mask.js';

const sum = new RoundedBox();
const contact = new Contact();

/** Pushes overlapping bodies apart. The result depends on the columns alone. */
export class Separator {
  separate(bodies: Bodies, bounds?: Bounds): void {
    const { count, x, y, halfWidth, halfHeight, radius, inverseMass, solid } = bodies;
    for (const againstImmovable of [false, false, true]) {
      for (let a = 0; a < count; a++) {
        if (!solid[a]) continue;
        for (let b = a + 1; b < count; b++) {
          sum.x = x[b] - x[a];
          sum.halfWidth = halfWidth[a] + halfWidth[b];
          sum.radius = radius[a] + radius[b];
          if (Math.abs(sum.x) >= sum.halfWidth + sum.radius || !solid[b]) continue;
          const total = inverseMass[a] + inverseMass[b];
          if (total === 0 || (againstImmovable && inverseMass[a] * inverseMass[b] > 0)) continue;
          sum.y = y[b] - y[a];
          sum.halfHeight = halfHeight[a] + halfHeight[b];
          if (!findContact(sum, contact)) continue;
          const push = contact.depth / total;
          x[a] -= contact.normalX * push * inverseMass[a];
          y[a] -= contact.normalY * push * inverseMass[a];
          x[b] += contact.normalX * push * inverseMass[b];
          y[b] += contact.normalY * push * inverseMass[b];
        }
      }
    }
    if (!bounds) return;
    for (let body = 0; body < count; body++) {
      if (!solid[body] || inverseMass[body] === 0) continue;
      const reachX = halfWidth[body] + radius[body];
      const reachY = halfHeight[body] + radius[body];
      x[body] = Math.max(bounds.x + reachX, Math.min(bounds.x + bounds.width - reachX, x[body]));
      y[body] = Math.max(bounds.y + reachY, Math.min(bounds.y + bounds.height - reachY, y[body]));
    }
  }
}
