import { RoundedBox, type Vector } from '../../collision/index.js';
import type { Context } from '../context.js';
import { centreX, centreY, gapBetween, lengthOf } from '../space/shapes.js';
import type { Unit } from '../state/entities.js';

// An `attackMove` with a leash. Its post is the nearest that the unit has been to its destination while not fighting.

const SHORTEST_WAIT = 1 / 120;

/** Call it before each decision. True while the unit must go back, whoever is near. */
export function isCalledBack(
  { sim }: Context,
  unit: Unit,
  destination: Readonly<Vector>,
  leash: number,
): boolean {
  const { body } = unit.kind;
  const x = centreX(sim, unit.body);
  const y = centreY(sim, unit.body);
  const left = (from: Vector): number =>
    lengthOf(from.x - body.x - destination.x, from.y - body.y - destination.y);
  const isHome =
    !unit.target && (unit.arrivedAt === destination || (unit.post && left({ x, y }) <= left(unit.post)));
  if (!unit.post || isHome) unit.post = { x, y, leash, isReturning: false };

  const { post } = unit;
  const slack = leash - lengthOf(x - post.x, y - post.y);
  if (unit.target && slack < 0) post.isReturning = true;
  return post.isReturning;
}

/** For a unit that has just set off after its target: it looks again by the time that the leash could run out. */
export function watchLeash({ sim }: Context, unit: Unit): void {
  const { x, y, leash } = unit.post!;
  const slack = leash - lengthOf(centreX(sim, unit.body) - x, centreY(sim, unit.body) - y);
  unit.arrivedAt = undefined;
  sim.agenda.setNoLaterThan(
    unit.decideTimer,
    sim.clock.now + Math.max(slack / unit.stats.movementSpeed, SHORTEST_WAIT),
  );
}

/** No new chase begins that the leash would end before the first blow. `shape` is the enemy's mask. */
export function isWithinLeash({ post, target, stats, kind }: Unit, enemy: Unit, shape: RoundedBox): boolean {
  if (!post || enemy === target) return true;
  return (
    gapBetween(Object.assign(new RoundedBox(), kind.body, { x: post.x, y: post.y }), shape) <=
    post.leash + stats.attackRange
  );
}
