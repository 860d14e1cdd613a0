import { TOUCH } from '../src/collision/tuning';
import { Body } from './records';
import { both, minus, plus, sumOf, times, vector, xOf, yOf } from './vector';

/** The normal of the last contact, without its signs: those are the signs of the offset. */
export let facing = f64x2(0, 0);

/** The depth of their overlap. Negative when apart. */
export function contactOf(a: Body, b: Body): f64 {
  const radius = b.radius + a.radius;
  const gap = minus(f64x2.abs(minus(b.position, a.position)), plus(b.core, a.core));
  const out = f64x2.pmax(both(0), gap);
  const distance = sqrt(sumOf(times(out, out)));
  if (distance > TOUCH) {
    facing = f64x2.div(out, both(distance));
    return radius - distance;
  }
  const sideways = f64(xOf(gap) >= yOf(gap));
  facing = vector(sideways, 1 - sideways);
  return radius - max(xOf(gap), yOf(gap));
}
