import { FARTHEST } from '../../base/index.js';
import { castRay, Ray, RoundedBox, type Vector } from '../../collision/index.js';
import type { Context } from '../context.js';
import { atRank } from '../definition/stats.js';
import type { Ranked } from '../definition/types.js';
import { glide } from '../movement/motion.js';
import { lengthOf, positionOf, readBody } from '../space/shapes.js';
import { INSTANT } from '../state/agenda.js';
import type { ActiveEffect, Unit } from '../state/entities.js';
import type { Simulation } from '../state/simulation.js';

export function knockBack(
  context: Context,
  active: ActiveEffect,
  distances: Ranked,
  pullsToSource: boolean,
): void {
  const { sim } = context;
  const { unit, from } = active;
  const distance = atRank(distances, active.rank);
  const puller = distance < 0 && pullsToSource ? sim.units.get(active.sourceId) : undefined;
  const offset =
    puller?.alive && puller !== unit
      ? pullTo(sim, unit, puller, -distance)
      : pushFrom(sim, unit, from, distance);
  glide(context, unit, offset, Math.max(active.endsAt - active.start, INSTANT));
}

function pushFrom(sim: Simulation, unit: Unit, from: Readonly<Vector> | undefined, distance: number): Vector {
  const position = positionOf(sim, unit);
  const away = { x: position.x - (from ?? position).x, y: position.y - (from ?? position).y };
  const length = lengthOf(away.x, away.y);
  // A pull ends at the place that it comes from.
  const reach = Math.min(Math.max(distance, length > 0 ? -length : -FARTHEST), FARTHEST);
  const direction =
    length > 0 ? { x: away.x / length, y: away.y / length } : { x: -unit.facingX, y: -unit.facingY };
  return { x: direction.x * reach, y: direction.y * reach };
}

/** It stops where the two masks meet. */
function pullTo(sim: Simulation, unit: Unit, puller: Unit, distance: number): Vector {
  const own = readBody(sim, unit.body, new RoundedBox());
  const edge = readBody(sim, puller.body, new RoundedBox());
  edge.halfWidth += own.halfWidth;
  edge.halfHeight += own.halfHeight;
  edge.radius += own.radius;
  const way = Object.assign(new Ray(), { x: own.x, y: own.y, dx: edge.x - own.x, dy: edge.y - own.y });
  const share = castRay(way, edge) ? Math.min(way.t, distance / lengthOf(way.dx, way.dy)) : 0;
  return { x: way.dx * share, y: way.dy * share };
}
