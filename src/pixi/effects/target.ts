import { checkedPoint, isPoint, show } from '../../base/index.js';
import { RoundedBox, type Vector } from '../../collision/index.js';
import { type Flight, FlightTarget, flyHoming } from '../../combat/index.js';
import { boundingRadius, type Combatant, isAlive, readReach, type ShotTable } from '../../stage/index.js';

/** The longest step in a chase, so that a long frame follows the curve that short ones would. */
const LONGEST_STEP = 1 / 50;
/** After a hidden tab, minutes may pass in one update. */
const MOST_STEPS = 50;

/** Arrivals closer in time than this are together: they land in one frame, even if the first kills. */
export const TOGETHER = 1e-6;

const part = new FlightTarget();
const shot: Flight = { x: 0, y: 0, directionX: 1, directionY: 0, speed: 0, radius: 0 };

/** What shots fly at: a unit, read once an update for all of them, or a fixed point. */
export class Target<Id, Unit extends Combatant> {
  readonly id: Id | undefined;
  /** Undefined for a point. */
  unit: Unit | undefined;
  lost = false;
  /** How many shots fly at it. */
  shots = 0;
  /** Set by `sweep`: seconds from the update's start to the contact. */
  contact = 0;
  /** The contact time as of which `lost` is known. */
  checkedAt = 0;
  /** Where it is now. */
  readonly reach = new RoundedBox();
  /** How it came there over the update. */
  readonly #span = new FlightTarget();
  #steps = 1;
  /** A shot that comes no nearer than this to where it is now needs no sweep. */
  #sweptWithin = 0;

  constructor(id: Id | undefined) {
    this.id = id;
  }

  standAt({ x, y }: Readonly<Vector>): this {
    this.reach.x = x;
    this.reach.y = y;
    // A ray meets only what has an inside.
    this.reach.radius = 1e-3;
    return this;
  }

  /** Takes the unit as it now is. */
  read(unit: Unit | null | undefined): this {
    this.lost = !isAlive(unit);
    if (!isAlive(unit)) return this;
    if (!isPoint(unit.position)) checkedPoint(unit.position, `the position of unit ${show(this.id)}`);
    this.unit = unit;
    const { x, y, halfWidth, halfHeight, radius } = readReach(unit, this.reach);
    // No shot could ever meet such a mask, so all would circle it for good.
    if (
      !Number.isFinite(x + y + halfWidth + halfHeight + radius) ||
      Math.min(halfWidth, halfHeight) + radius <= 0
    ) {
      const mask = JSON.stringify(unit.hurtShape ?? unit.collision);
      throw new RangeError(`the mask of unit ${show(this.id)} must have a positive size, but is ${mask}`);
    }
    return this;
  }

  /** Starts an update of `seconds`, over which it moved evenly to where `getUnit` now finds it. */
  begin(seconds: number, getUnit: (id: Id) => Unit | null | undefined): void {
    const { reach } = this;
    const span = this.#span;
    span.x = reach.x;
    span.y = reach.y;
    if (this.id !== undefined) this.read(getUnit(this.id));
    // With no time to move in, it was there already.
    if (seconds === 0) Object.assign(span, reach);
    const moved = reach.x !== span.x || reach.y !== span.y;
    span.velocityX = moved ? (reach.x - span.x) / seconds : 0;
    span.velocityY = moved ? (reach.y - span.y) / seconds : 0;
    span.halfWidth = reach.halfWidth;
    span.halfHeight = reach.halfHeight;
    span.radius = reach.radius;
    span.seconds = seconds;
    this.#steps = moved ? Math.min(Math.ceil(seconds / LONGEST_STEP), MOST_STEPS) : 1;
    const pace = Math.abs(span.velocityX) + Math.abs(span.velocityY);
    this.#sweptWithin = this.#steps > 1 ? Infinity : boundingRadius(span) + pace * seconds + 1;
    this.checkedAt = -Infinity;
  }

  /**
   * Flies rows from `first` on through the update, while they are too far from their targets to arrive, where all that
   * `flyHoming` would do is head for the target's new place. Returns the row at which it stopped, which needs a `sweep`.
   */
  static flyFar(table: ShotTable, targets: readonly Target<unknown, Combatant>[], first: number): number {
    const { x, y, directionX, directionY, speed, seconds } = table;
    let row = first;
    for (; row < targets.length; row++) {
      const target = targets[row];
      const toX = target.reach.x - x[row];
      const toY = target.reach.y - y[row];
      const distance = Math.sqrt(toX * toX + toY * toY);
      const step = speed[row] * seconds;
      if (distance <= step + target.#sweptWithin) break;
      const perUnit = 1 / distance;
      x[row] += (directionX[row] = toX * perUnit) * step;
      y[row] += (directionY[row] = toY * perUnit) * step;
    }
    return row;
  }

  /** About how far a row has left to fly. */
  distanceFrom({ x, y }: ShotTable, row: number): number {
    const toX = this.reach.x - x[row];
    const toY = this.reach.y - y[row];
    return Math.max(0, Math.sqrt(toX * toX + toY * toY) - boundingRadius(this.reach));
  }

  /** Flies a row through the update. True if it arrived: it then rests at the point of contact. */
  sweep(table: ShotTable, row: number): boolean {
    const span = this.#span;
    part.halfWidth = span.halfWidth;
    part.halfHeight = span.halfHeight;
    part.radius = span.radius;
    part.velocityX = span.velocityX;
    part.velocityY = span.velocityY;
    part.seconds = span.seconds / this.#steps;
    shot.x = table.x[row];
    shot.y = table.y[row];
    shot.directionX = table.directionX[row];
    shot.directionY = table.directionY[row];
    shot.speed = table.speed[row];

    let arrived = false;
    for (let step = 0; step < this.#steps && !arrived; step++) {
      const start = step * part.seconds;
      part.x = span.x + span.velocityX * start;
      part.y = span.y + span.velocityY * start;
      part.contact = Infinity;
      arrived = flyHoming(shot, part) || part.contact <= part.seconds + TOGETHER;
      this.contact = start + part.contact;
    }
    table.x[row] = shot.x;
    table.y[row] = shot.y;
    table.directionX[row] = shot.directionX;
    table.directionY[row] = shot.directionY;
    return arrived;
  }
}
