import type { Bounds, Vector } from '../../collision/index.js';
import { forEachSolid, isSolidAt, type Silhouette } from '../image/silhouette.js';
import { reachOf, withoutDebris } from './reach.js';

// A blow is sudden: much is drawn ahead of the body that the frame before did not have. Sparks fly further,
// but they add little to each frame.

/** Of several blows, the first is taken unless it is much the weaker. */
const FIRST_BLOW_SHARE = 0.7;
/** How steeply a frame is discounted for falling short of the greatest reach. */
const REACH_POWER = 4;
/** What is raised over the head is more often the wind-up. */
const OVERHEAD_WORTH = 0.3;
/** How much must happen on the left, as a share of the right, by when it happens. Most art looks right. */
const LEFT_MARGIN = { after: 0.6, together: 2, before: 2.5 };
/** Less than this share of the body's own bulk, moved by its width, is a sway. */
const LEAST_MOTION = 0.04;

/** The step on which an attack lands, or the middle one of a clip that never reaches out. `forward` is a unit vector. */
export function blowOf(rest: Silhouette, attack: readonly Silhouette[], forward: Vector): number {
  const reaches = attack.map((figure) => reachOf(figure, forward).distance);
  const drawn = reaches.flatMap((reach, step) => (reach > -Infinity ? step : []));
  const least = drawn.reduce((min, step) => Math.min(min, reaches[step]), Infinity);
  const most = drawn.reduce((max, step) => Math.max(max, reaches[step]), -Infinity);
  if (!(most > least)) return drawn[Math.floor(drawn.length / 2)] ?? 0;

  const middle =
    (reachOf(rest, forward).distance - reachOf(rest, { x: -forward.x, y: -forward.y }).distance) / 2;
  const ahead = (x: number, y: number): number => Math.max(1, x * forward.x + y * forward.y - (middle || 0));
  const scores = drawn.map((step, index) => {
    const before = attack[drawn[index - 1]] ?? rest;
    return (
      (1 + arrival(attack[step], [before], ahead)) * ((reaches[step] - least) / (most - least)) ** REACH_POWER
    );
  });
  const best = scores.reduce((max, score) => Math.max(max, score));
  return drawn[scores.findIndex((score) => score >= best * FIRST_BLOW_SHARE)];
}

/** Whether an attack strikes to the left. A wind-up reaches back too, but it comes before the blow. */
export function strikesLeft(rest: Silhouette, attack: readonly Silhouette[], body: Bounds): boolean {
  // One pose shows no swing, and may be a recoil.
  if (attack.length < 2) return false;
  const middle = body.x + body.width / 2;
  const outward =
    (side: number) =>
    (x: number, y: number): number =>
      Math.max(0, side * (x - middle)) * (y < body.y ? OVERHEAD_WORTH : 1);
  const [left, right] = [-1, 1].map((side) => {
    const amounts = attack.map((figure, step) => {
      const before = attack[step - 1] ?? rest;
      const arrived = arrival(figure, [rest, before], outward(side));
      // A swing also leaves the other side, where it was wound up.
      return arrived + Math.min(arrived, arrival(before, [rest, figure], outward(-side)));
    });
    const amount = amounts.reduce((max, each) => Math.max(max, each), 0);
    return { amount, step: amounts.indexOf(amount) };
  });
  if (left.amount < LEAST_MOTION * body.width * body.width * body.height) return false;
  const when = left.step === right.step ? 'together' : left.step > right.step ? 'after' : 'before';
  return left.amount > right.amount * LEFT_MARGIN[when];
}

/** The worth of the pixels that none of the `earlier` figures has. */
function arrival(
  figure: Silhouette,
  earlier: readonly Silhouette[],
  worth: (x: number, y: number) => number,
): number {
  let sum = 0;
  forEachSolid(withoutDebris(figure), (x, y) => {
    if (!earlier.some((other) => isSolidAt(other, x, y))) sum += worth(x, y);
  });
  return sum;
}
