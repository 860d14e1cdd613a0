import type { Vector } from '../../collision/index.js';
import type { Context } from '../context.js';
import type { Unit } from '../state/entities.js';
import { centreX, centreY, readHurtShape, readPosition } from './shapes.js';

// Whether obstacles that stop shots lie between a blow and a unit.

/** Whether a blow from `origin` can reach the centre of the unit's hurt shape. */
export function isExposed(context: Context, unit: Unit, origin: Readonly<Vector>): boolean {
  const { sim, ground, scratch } = context;
  return (
    !ground.stopsShots ||
    ground.isClear(origin, onOwnSide(context, unit, readHurtShape(sim, unit, scratch.mark)))
  );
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
