import { RoundedBox, type Vector } from '../../collision/index.js';
import type { FlightTarget } from '../projectiles/flight.js';
import type { Unit } from '../state/entities.js';
import type { Simulation } from '../state/simulation.js';

// Where units are at this very instant, which may lie inside a tick.

/** For scratch values. All `{ x, y }` literals in a program share one hidden class, which may box its numbers. */
export class Point {
  x = 0;
  y = 0;
}

export function centreX(sim: Simulation, body: number): number {
  return sim.bodies.x[body] + sim.columns.velocityX[body] * (sim.clock.now - sim.clock.tickStart);
}

export function centreY(sim: Simulation, body: number): number {
  return sim.bodies.y[body] + sim.columns.velocityY[body] * (sim.clock.now - sim.clock.tickStart);
}

/** No less than a body's speed, without a square root. */
export function speedOf({ columns }: Simulation, body: number): number {
  return Math.abs(columns.velocityX[body]) + Math.abs(columns.velocityY[body]);
}

export function positionOf(sim: Simulation, unit: Unit): Vector {
  return readPosition(sim, unit, { x: 0, y: 0 });
}

export function readPosition<Out extends Vector>(sim: Simulation, unit: Unit, out: Out): Out {
  out.x = centreX(sim, unit.body) - unit.kind.body.x;
  out.y = centreY(sim, unit.body) - unit.kind.body.y;
  return out;
}

export function readBody<Out extends RoundedBox>(sim: Simulation, body: number, out: Out): Out {
  const { bodies, columns, clock } = sim;
  const elapsed = clock.now - clock.tickStart;
  out.x = bodies.x[body] + columns.velocityX[body] * elapsed;
  out.y = bodies.y[body] + columns.velocityY[body] * elapsed;
  out.halfWidth = bodies.halfWidth[body];
  out.halfHeight = bodies.halfHeight[body];
  out.radius = bodies.radius[body];
  return out;
}

/** Writes where the shape `hurt` lies when its unit is at `position`. Its offset flips with the unit. */
export function placeHurtShape<Out extends RoundedBox>(
  hurt: Readonly<RoundedBox>,
  position: Readonly<Vector>,
  mirrored: boolean,
  out: Out,
): Out {
  out.x = position.x + (mirrored ? -hurt.x : hurt.x);
  out.y = position.y + hurt.y;
  out.halfWidth = hurt.halfWidth;
  out.halfHeight = hurt.halfHeight;
  out.radius = hurt.radius;
  return out;
}

export function readHurtShape(sim: Simulation, unit: Unit, out: FlightTarget): FlightTarget {
  placeHurtShape(unit.kind.hurt, readPosition(sim, unit, out), unit.mirrored, out);
  out.velocityX = sim.columns.velocityX[unit.body];
  out.velocityY = sim.columns.velocityY[unit.body];
  return out;
}

export function readPoint<Out extends RoundedBox>(point: Vector, out: Out): Out {
  out.x = point.x;
  out.y = point.y;
  out.halfWidth = out.halfHeight = out.radius = 0;
  return out;
}

/** The distance between two shapes: at most 0 if they overlap. */
export function gapBetween(a: RoundedBox, b: RoundedBox): number {
  return measureGap(a, b, ruler).gap;
}

function measureGap<Out extends Measured>(a: RoundedBox, b: RoundedBox, out: Out): Out {
  const x = Math.max(Math.abs(a.x - b.x) - a.halfWidth - b.halfWidth, 0);
  const y = Math.max(Math.abs(a.y - b.y) - a.halfHeight - b.halfHeight, 0);
  out.gap = Math.sqrt(x * x + y * y) - a.radius - b.radius;
  return out;
}

/** A shape that keeps its gap from another in a field, where the busiest callers read it without V8 boxing it. */
export class Measured extends RoundedBox {
  gap = 0;

  measureFrom(other: RoundedBox): this {
    return measureGap(other, this, this);
  }
}

/** It is read at once, so worlds may share it. */
const ruler = new Measured();

/** Touching is not overlapping. */
export function overlaps(a: RoundedBox, b: RoundedBox): boolean {
  const coresOverlap =
    Math.abs(a.x - b.x) < a.halfWidth + b.halfWidth && Math.abs(a.y - b.y) < a.halfHeight + b.halfHeight;
  return coresOverlap || gapBetween(a, b) < 0;
}

export function lengthOf(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

/** A unit that walks exactly into range may end a rounding error short of it. */
export const RANGE_TOLERANCE = 1e-6;
