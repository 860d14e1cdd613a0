import type { Vector } from '../../collision/index.js';
import { touches } from '../actions/blow.js';
import type { Context } from '../context.js';
import { FlightTarget } from '../projectiles/flight.js';
import type { Found } from '../space/proximity.js';
import { lengthOf, Point, readHurtShape, readPosition, speedOf } from '../space/shapes.js';
import { INSTANT } from '../state/agenda.js';
import { Crossing, type Unit, type Zone } from '../state/entities.js';
import type { Simulation } from '../state/simulation.js';
import { Edges } from './edges.js';

/** A crossing is judged a moment ahead, since its timer may run with an instant that began that much sooner. */
const AHEAD = 2 * INSTANT;
/** A member has left once it is this far out. Or one that a zone roots at its very edge would come and go for ever. */
const STICKINESS = 1e-4;
const MOST_STEPS = 256;
/** With no more units on the move than this, each is held against every zone. With more, each zone looks round. */
const FEW = 48;

export function readCentre<Out extends Vector>(sim: Simulation, zone: Readonly<Zone>, out: Out): Out {
  if (zone.carrier) return readPosition(sim, zone.carrier, out);
  out.x = zone.x;
  out.y = zone.y;
  return out;
}

/**
 * Finds when units enter and leave zones, and sets a timer for each such moment of the tick. A timer only asks for
 * another look, so one that a change of course has overtaken does no harm. What it keeps is only a cache.
 */
export class Crossings {
  readonly edges: Edges;
  private readonly context: Context;
  private readonly centre = new Point();
  /** The unit under test: its hurt shape and velocity, as seen from the zone. */
  private readonly relative = new FlightTarget();
  private readonly probe = new FlightTarget();

  constructor(context: Context) {
    this.context = context;
    this.edges = new Edges(context.sim);
  }

  planAll(): void {
    const { edges } = this;
    edges.beginTick();
    if (edges.stirred.length <= FEW) for (const body of edges.stirred) this.planBody(body, edges.widestSway);
    else for (let row = 0; row < edges.zones.length; row++) this.planEdge(row, edges.widestSway);
  }

  /** Looks at every unit near it, and every member. */
  planZone(zone: Zone): void {
    const { sim } = this.context;
    const { count, bodies } = this.search(zone, 0);
    for (let index = 0; index < count; index++) {
      const unit = sim.unitAt[bodies[index]];
      if (!zone.members.has(unit.id)) this.planPair(zone, unit);
    }
    for (const { unit } of zone.members.values()) this.planPair(zone, unit);
  }

  courseChanged(unit: Unit): void {
    if (!this.context.isStepping) this.edges.forget(unit.body);
    else if (this.edges.courseChanged(unit.body)) this.planBody(unit.body, 0);
    else this.planUnit(unit);
  }

  /** For a unit that has come or jumped: it may enter at once. */
  meet(unit: Unit): void {
    for (const zone of this.context.sim.zones.values()) zone.barred.delete(unit.id);
    if (this.context.isStepping) this.edges.courseChanged(unit.body);
    else this.edges.forget(unit.body);
    this.planUnit(unit);
  }

  /** Whether the unit should be among the zone's members now. */
  belongs(zone: Zone, unit: Unit): boolean {
    if (!touches(zone.strike, unit)) return false;
    this.relate(zone, unit, zone.members.has(unit.id));
    return this.isInsideAfter(zone, AHEAD);
  }

  planPair(zone: Zone, unit: Unit): void {
    const { sim, isStepping } = this.context;
    const isMember = zone.members.has(unit.id);
    if (!touches(zone.strike, unit)) return isMember ? this.schedule(zone, unit, 0) : undefined;
    if (!isMember && zone.barred.has(unit.id)) return;
    this.relate(zone, unit, isMember);
    if (this.isInsideAfter(zone, AHEAD) !== isMember) return this.schedule(zone, unit, 0);
    if (!isStepping) return;

    // In steps no longer than the unit is thick, so that it cannot pass through a thin zone.
    const { velocityX, velocityY, halfWidth, halfHeight, radius } = this.relative;
    const span = sim.clock.tickEnd - sim.clock.now;
    const travel = lengthOf(velocityX, velocityY) * span;
    const steps =
      span > AHEAD ? Math.min(Math.ceil(travel / (Math.min(halfWidth, halfHeight) + radius)), MOST_STEPS) : 0;
    for (let step = 1, early = AHEAD; step <= steps; step++) {
      let late = (span * step) / steps;
      if (this.isInsideAfter(zone, late) === isMember) {
        early = late;
        continue;
      }
      while (late - early > INSTANT / 8) {
        const middle = (early + late) / 2;
        if (this.isInsideAfter(zone, middle) === isMember) early = middle;
        else late = middle;
      }
      return this.schedule(zone, unit, late);
    }
  }

  private planUnit(unit: Unit): void {
    for (const zone of this.context.sim.zones.values()) {
      if (!zone.isArmed) continue;
      if (zone.carrier === unit) this.planZone(zone);
      else this.planPair(zone, unit);
    }
  }

  /** As `planUnit`, but only where an edge is near. Members may have been pushed `out` this far. */
  private planBody(body: number, out: number): void {
    const { edges } = this;
    const { zones } = edges;
    const unit = this.context.sim.unitAt[body];
    for (let row = 0; row < zones.length; row++) {
      if (edges.carrierOf(row) === body) this.planEdge(row, out);
      else if (edges.mayCross(row, body)) this.planPair(zones[row], unit);
    }
  }

  /** As `planZone`, but only for the units near its edge. */
  private planEdge(row: number, out: number): void {
    const { edges } = this;
    const zone = edges.zones[row];
    if (out > zone.outline.reach) return this.planZone(zone);
    const { unitAt } = this.context.sim;
    const { count, bodies } = this.search(zone, 2 * out);
    for (let index = 0; index < count; index++)
      if (edges.mayCross(row, bodies[index])) this.planPair(zone, unitAt[bodies[index]]);
  }

  /** The units that may come within `margin` of it in this tick. */
  private search(zone: Zone, margin: number): Found {
    const { sim, proximity } = this.context;
    const { outline, carrier, strike } = zone;
    const centre = readCentre(sim, zone, this.centre);
    centre.x += outline.x;
    centre.y += outline.y;
    const speed = sim.topSpeed + (carrier ? speedOf(sim, carrier.body) : 0);
    const skipTeam = strike.payload.affects === 'enemies' ? strike.team : NaN;
    return proximity.search(centre, outline.reach + margin + speed / sim.clock.tickRate, skipTeam);
  }

  private relate(zone: Zone, unit: Unit, isMember: boolean): void {
    const { sim } = this.context;
    const { carrier } = zone;
    const { x, y } = readCentre(sim, zone, this.probe);
    const relative = readHurtShape(sim, unit, this.relative);
    relative.x -= x;
    relative.y -= y;
    if (isMember) relative.radius += STICKINESS;
    if (!carrier) return;
    relative.velocityX -= sim.columns.velocityX[carrier.body];
    relative.velocityY -= sim.columns.velocityY[carrier.body];
  }

  private isInsideAfter({ outline }: Zone, seconds: number): boolean {
    const { probe, relative } = this;
    probe.x = relative.x + relative.velocityX * seconds;
    probe.y = relative.y + relative.velocityY * seconds;
    probe.halfWidth = relative.halfWidth;
    probe.halfHeight = relative.halfHeight;
    probe.radius = relative.radius;
    return outline.covers(probe);
  }

  schedule(zone: Zone, unit: Unit, seconds: number): void {
    const { agenda, clock } = this.context.sim;
    const crossing = new Crossing();
    crossing.id = (zone.id % 2 ** 20) * 2 ** 24 + (unit.id % 2 ** 24);
    crossing.zone = zone;
    crossing.unit = unit;
    agenda.set(crossing.timer, clock.now + seconds);
  }
}
