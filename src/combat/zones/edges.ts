import { centreX, centreY, lengthOf } from '../space/shapes.js';
import type { Zone } from '../state/entities.js';
import type { Simulation } from '../state/simulation.js';

/** Covers rounding, and how far out a member may be. */
const SLACK = 1e-3;
const NO_CARRIER = -1;

/** By row: two circles about where each thing was as the tick began, and how far it may be from there. */
class Rings {
  readonly x: Float64Array;
  readonly y: Float64Array;
  /** All of the inner circle is part of it, and none of it is beyond the outer. */
  readonly inner: Float64Array;
  readonly outer: Float64Array;
  /** At any time from the end of the last tick, before the crowd's pushes, to the end of this one. */
  readonly sway: Float64Array;

  constructor(size: number) {
    [this.x, this.y, this.inner, this.outer, this.sway] = Array.from(
      { length: 5 },
      () => new Float64Array(size),
    );
  }
}

/**
 * Tells cheaply which units cannot cross which zones' edges in this tick: those that are far out, deep in, or as
 * still as the zone. It is only a cache. Of a unit that it does not know yet, it rules nothing out.
 */
export class Edges {
  /** The armed ones. */
  zones: Zone[] = [];
  /** The bodies that have moved since the last tick, or are moving. */
  readonly stirred: number[] = [];
  widestSway = 0;
  private readonly sim: Simulation;
  private isStale = true;
  /** As of the start of the latest tick. */
  private tick = -1;
  private count = -1;
  private lastUnitId = 0;
  /** A carried zone's place is from its carrier's. */
  private zoneRings = new Rings(0);
  private carriers = new Int32Array(0);
  private bodyRings = new Rings(0);
  /** By body: whose it was, and where it was bound to be when the tick ends. */
  private ids = new Float64Array(0);
  private endX = new Float64Array(0);
  private endY = new Float64Array(0);

  constructor(sim: Simulation) {
    this.sim = sim;
  }

  zonesChanged(): void {
    // With no zone, it is not told of what units do.
    if (this.sim.zones.size === 1) this.tick = -2;
    this.isStale = true;
  }

  /** For a unit whose hurt shape has moved between ticks. */
  forget(body: number): void {
    if (body < this.endX.length) this.endX[body] = NaN;
  }

  beginTick(): void {
    const { bodies, columns, clock, lastUnitId } = this.sim;
    if (this.ids.length < bodies.count || this.tick !== clock.tick - 1) this.startAfresh();
    if (this.count !== bodies.count || this.lastUnitId !== lastUnitId) this.measureNewBodies();
    this.tick = clock.tick;

    const { x, y, sway } = this.bodyRings;
    const { velocityX, velocityY } = columns;
    const { endX, endY, stirred, count } = this;
    x.set(bodies.x.subarray(0, count));
    y.set(bodies.y.subarray(0, count));
    sway.fill(0);
    stirred.length = this.widestSway = 0;
    for (let body = 0; body < count; body++) {
      if (x[body] === endX[body] && y[body] === endY[body] && velocityX[body] === 0 && velocityY[body] === 0)
        continue;
      const push = lengthOf(x[body] - endX[body], y[body] - endY[body]);
      sway[body] = Number.isNaN(push) ? Infinity : push;
      this.allowForCourse(body);
      stirred.push(body);
      this.widestSway = Math.max(this.widestSway, sway[body]);
    }
    if (this.isStale) this.listZones();
  }

  /** Within a tick. False if the unit, or the first zone, came after it began. */
  courseChanged(body: number): boolean {
    if (this.tick !== this.sim.clock.tick || body >= this.count) return false;
    this.allowForCourse(body);
    if (this.isStale) this.listZones();
    return true;
  }

  carrierOf(row: number): number {
    return this.carriers[row];
  }

  /** `row` is the zone's place in `zones`. */
  mayCross(row: number, body: number): boolean {
    const { zoneRings: zone, bodyRings: unit } = this;
    const carrier = this.carriers[row];
    if (body >= this.count || carrier >= this.count) return true;
    const isCarried = carrier !== NO_CARRIER;
    const sway = unit.sway[body] + (isCarried ? unit.sway[carrier] : 0) + SLACK;
    const outer = zone.outer[row] + unit.outer[body] + sway;
    const toY = unit.y[body] - zone.y[row] - (isCarried ? unit.y[carrier] : 0);
    if (Math.abs(toY) > outer) return false;
    const toX = unit.x[body] - zone.x[row] - (isCarried ? unit.x[carrier] : 0);
    const squared = toX * toX + toY * toY;
    const inner = zone.inner[row] + unit.inner[body] - sway;
    return squared <= outer * outer && !(inner > 0 && squared < inner * inner);
  }

  private startAfresh(): void {
    const size = 2 * this.sim.bodies.count;
    this.count = -1;
    this.bodyRings = new Rings(size);
    [this.ids, this.endX, this.endY] = Array.from({ length: 3 }, () => new Float64Array(size));
  }

  /** Units have come or gone, and so rows have changed hands. */
  private measureNewBodies(): void {
    const { unitAt, lastUnitId } = this.sim;
    this.count = unitAt.length;
    this.lastUnitId = lastUnitId;
    this.isStale = true;
    for (const { id, kind, body } of unitAt) {
      if (this.ids[body] === id) continue;
      const { hurt, body: mask } = kind;
      const offset = lengthOf(Math.abs(hurt.x) + Math.abs(mask.x), hurt.y - mask.y);
      this.ids[body] = id;
      this.bodyRings.inner[body] = Math.min(hurt.halfWidth, hurt.halfHeight) + hurt.radius - offset;
      this.bodyRings.outer[body] = kind.extent;
      this.forget(body);
    }
  }

  private allowForCourse(body: number): void {
    const { sim } = this;
    const { x, y, sway } = this.bodyRings;
    const seconds = sim.clock.tickEnd - sim.clock.tickStart;
    this.endX[body] = sim.bodies.x[body] + sim.columns.velocityX[body] * seconds;
    this.endY[body] = sim.bodies.y[body] + sim.columns.velocityY[body] * seconds;
    const now = lengthOf(centreX(sim, body) - x[body], centreY(sim, body) - y[body]);
    sway[body] = Math.max(sway[body], now, lengthOf(this.endX[body] - x[body], this.endY[body] - y[body]));
  }

  private listZones(): void {
    this.zones = [...this.sim.zones.values()].filter(({ isArmed }) => isArmed);
    this.isStale = false;
    const { zones } = this;
    if (this.carriers.length < zones.length) {
      this.carriers = new Int32Array(2 * zones.length);
      this.zoneRings = new Rings(2 * zones.length);
    }
    const { x, y, inner, outer } = this.zoneRings;
    for (const [row, zone] of zones.entries()) {
      const { outline, carrier } = zone;
      this.carriers[row] = carrier?.body ?? NO_CARRIER;
      x[row] = outline.x + (carrier ? -carrier.kind.body.x : zone.x);
      y[row] = outline.y + (carrier ? -carrier.kind.body.y : zone.y);
      inner[row] = outline.core;
      outer[row] = outline.reach;
    }
  }
}
