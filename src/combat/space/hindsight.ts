import type { Vector } from '../../collision/index.js';
import type { Context } from '../context.js';
import type { FlightTarget } from '../projectiles/flight.js';
import type { Strike, Unit } from '../state/entities.js';
import { placeHurtShape, readHurtShape } from './shapes.js';

/** A unit that has gone faster than this since it was seen, as by a blink, has got away. */
const FASTEST_FOLLOWED = 1500;

/** Where clients were shown each unit. A host lends it to its world, and a replica to its prediction. */
export interface Hindsight {
  /** Writes the unit's position at `time`, and returns whether it was mirrored. Undefined if it was not on show. */
  read(unitId: number, time: number, out: Vector): boolean | undefined;
}

/** How much further than usual to search for the targets of `blow`. */
export function driftOf({ hindsight }: Context, blow: Strike | undefined): number {
  return hindsight && blow ? blow.lag * FASTEST_FOLLOWED : 0;
}

/** The unit's hurt shape as the player behind `blow` sees it now, and its course from then to the end of the tick. */
export function readSeenShape(
  { sim, hindsight }: Context,
  blow: Strike | undefined,
  unit: Unit,
  out: FlightTarget,
): FlightTarget {
  if (!hindsight || !blow || blow.lag === 0 || unit.id === blow.sourceId)
    return readHurtShape(sim, unit, out);
  const { now, tickEnd } = sim.clock;
  if (hindsight.read(unit.id, tickEnd - blow.lag, out) === undefined) return readHurtShape(sim, unit, out);
  const { x, y } = out;
  const mirrored = hindsight.read(unit.id, now - blow.lag, out)!;
  out.velocityX = tickEnd > now ? (x - out.x) / (tickEnd - now) : 0;
  out.velocityY = tickEnd > now ? (y - out.y) / (tickEnd - now) : 0;
  return placeHurtShape(unit.kind.hurt, out, mirrored, out);
}
