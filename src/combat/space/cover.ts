import type { Vector } from '../../collision/index.js';
import type { Context } from '../context.js';
import type { Strike, Unit } from '../state/entities.js';
import { driftOf, readSeenShape } from './hindsight.js';
import { centreX, centreY, readHurtShape, readPosition } from './shapes.js';

// Whether obstacles that stop shots lie between a blow and a unit.

/** Whether a blow from `origin` can reach the centre of the unit's hurt shape. */
export function isExposed(context: Context, unit: Unit, origin: Readonly<Vector>, blow?: Strike): boolean {
  const { sim, ground, scratch } = context;
  if (ground.stopsShots && driftOf(context, blow) > 0) return isSeenExposed(context, unit, origin, blow!);
  return (
    !ground.stopsShots ||
    ground.isClear(origin, onOwnSide(context, unit, readHurtShape(sim, unit, scratch.mark)))
  );
}

/** As `isExposed`, for where the unit was seen. The walls are those of the present. */
function isSeenExposed(context: Context, unit: Unit, origin: Readonly<Vector>, blow: Strike): boolean {
  const { ground, scratch } = context;
  const { footing, mark } = scratch;
  const { hurt, body } = unit.kind;
  readSeenShape(context, blow, unit, mark);
  footing.x = mark.x - (unit.mirrored ? -hurt.x : hurt.x) + body.x;
  footing.y = mark.y - hurt.y + body.y;
  return ground.isClear(origin, ground.isClear(footing, mark) ? mark : footing);
}

export function hasClearLine(context: Context, unit: Unit, target: Unit): boolean {
  return (
    !context.ground.stopsShots ||
    unit === target ||
    isExposed(context, target, readOrigin(context, unit, context.scratch.eye))
  );
}

/** Where the unit's own blows start. */
export function readOrigin<Out extends Vector>(context: Context, unit: Unit, out: Out): Out {
  readPosition(context.sim, unit, out);
  return context.ground.stopsShots ? onOwnSide(context, unit, out) : out;
}

/**
 * An offset can put a unit's position or hurt shape inside the wall that it leans on, or beyond. The centre of its
 * mask then stands in, or it could neither strike nor be struck.
 */
function onOwnSide<Out extends Vector>({ sim, ground, scratch }: Context, { body }: Unit, point: Out): Out {
  const { footing } = scratch;
  footing.x = centreX(sim, body);
  footing.y = centreY(sim, body);
  if ((point.x === footing.x && point.y === footing.y) || ground.isClear(footing, point)) return point;
  point.x = footing.x;
  point.y = footing.y;
  return point;
}
