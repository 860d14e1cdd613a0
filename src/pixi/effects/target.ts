import { RoundedBox, type Vector } from '../../collision/mask.js';
import { type Flight, FlightTarget, flyHoming } from '../../combat/flight.js';
import { isPoint, requirePoint, show } from './arguments.js';
import { boundingRadius, type Combatant, isAlive, readReach } from './combatant.js';

/** The longest step in a chase, so that a long frame follows the curve that short ones would. */
const LONGEST_STEP = 1 / 50;
/** After a hidden tab, minutes may pass in one update. */
const MOST_STEPS = 50;

const part = new FlightTarget();

/** What shots fly at: a unit, read once an update for all of them, or a fixed point. */
export class Target<Id, Unit extends Combatant> {
  readonly id: Id | undefined;
  /** Undefined for a point. */
  unit: Unit | undefined;
  lost = false;
  /** How many shots fly at it. */
  shots = 0;
  /** Set by `fly`: seconds from the update's start to the contact. */
  contact = 0;
  /** The contact time as of which `lost` is known. */
  checkedAt = 0;
  /** Where it is now. */
  readonly reach = new RoundedBox();
  /** How it came there over the update. */
  readonly #span = new FlightTarget();
  #steps = 1;

  constructor(id: Id | undefined) {
    this.id = id;
  }

  standAt({ x, y }: Readonly<Vector>): this {
    this.reach.x = x;
    this.reach.y = y;
    return this;
  }

  /** Takes the unit as it now is. */
  read(unit: Unit | null | undefined): this {
    this.lost = !isAlive(unit);
    if (!isAlive(unit)) return this;
    if (!isPoint(unit.position)) requirePoint(`the position of unit ${show(this.id)}`, unit.position);
    this.unit = unit;
    readReach(unit, this.reach);
    return this;
  }

  /** Starts an update of `seconds`, over which it moved evenly to where `getUnit` now finds it. */
  begin(seconds: number, getUnit: (id: Id) => Unit | null | undefined): void {
    const { reach } = this;
    const span = this.#span;
    span.x = reach.x;
    span.y = reach.y;
    if (this.id !== undefined) this.read(getUnit(this.id));
    const moved = seconds > 0 && (reach.x !== span.x || reach.y !== span.y);
    span.velocityX = moved ? (reach.x - span.x) / seconds : 0;
    span.velocityY = moved ? (reach.y - span.y) / seconds : 0;
    span.halfWidth = reach.halfWidth;
    span.halfHeight = reach.halfHeight;
    // A ray meets only what has an inside.
    span.radius = Math.max(reach.radius, 1e-3);
    span.seconds = seconds;
    this.#steps = moved ? Math.min(Math.ceil(seconds / LONGEST_STEP), MOST_STEPS) : 1;
    this.checkedAt = -Infinity;
  }

  /** Flies a shot through the update. True if it arrived: it then rests at the point of contact. */
  fly(shot: Flight): boolean {
    if (this.#steps > 1) return this.#flyInSteps(shot);
    if (!flyHoming(shot, this.#span)) return false;
    this.contact = this.#span.contact;
    return true;
  }

  /** About how far a shot has left to fly. */
  distanceFrom({ x, y }: Readonly<Vector>): number {
    const toX = this.reach.x - x;
    const toY = this.reach.y - y;
    return Math.max(0, Math.sqrt(toX * toX + toY * toY) - boundingRadius(this.reach));
  }

  #flyInSteps(shot: Flight): boolean {
    const span = this.#span;
    Object.assign(part, span);
    part.seconds = span.seconds / this.#steps;
    for (let step = 0; step < this.#steps; step++) {
      const start = step * part.seconds;
      part.x = span.x + span.velocityX * start;
      part.y = span.y + span.velocityY * start;
      if (!flyHoming(shot, part)) continue;
      this.contact = start + part.contact;
      return true;
    }
    return false;
  }
}
