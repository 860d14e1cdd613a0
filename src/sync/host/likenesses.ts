import { type Inside, type Plain, Point, type Unit } from '../../combat/index.js';
import type { Stream } from '../format/bits/stream.js';
import type { Delta } from '../format/delta.js';
import { Damaged, Healed } from '../format/records/hits.js';
import type { SceneRecord } from '../format/records/record.js';
import type { Scene } from '../format/scene.js';
import { codeSealedPlain } from '../format/wire/plain.js';
import { LIKENESSES, MOST_PILOTED } from '../format/wire/protocol.js';

/** Seconds after which one is sent regardless: the client may have been wrong where the host saw nothing happen. */
const LONGEST_GAP = 0.2;
const UNMOVED = 1e-3;

/** Where a unit was when it was last told, and how it was going. */
class Course {
  id = 0;
  readonly position = new Point();
  readonly velocity = new Point();
}

const [position, velocity] = [new Point(), new Point()];

/** Tells one client the whole state of its own units, whenever anything has happened to them but going on as they were. */
export class Likenesses {
  private readonly world: Inside;
  private sent: Plain = undefined;
  private sentAt = -Infinity;
  private readonly courses: Course[] = [];

  constructor(world: Inside) {
    this.world = world;
  }

  /** At the end of `delta`. `mustSend` is for when the client is about to hear that an order has been followed. */
  write(stream: Stream, controls: readonly number[], scene: Scene, delta: Delta, mustSend: boolean): void {
    const { world, courses } = this;
    if (controls.length === 0 && courses.length === 0) return;
    const knowledge = scene.fog && scene.team !== undefined ? scene : undefined;
    const units: Unit[] = [];
    for (let index = 0; index < Math.min(controls.length, MOST_PILOTED); index++) {
      const unit = world.units.get(controls[index]);
      if (unit && (!knowledge || scene.unit(unit.id)?.team === scene.team)) units.push(unit);
    }
    if (units.length === 0 && courses.length === 0) return;
    if (!mustSend && !this.isOutdated(units, delta)) return;

    const likenesses: Plain[] = [];
    courses.length = Math.min(courses.length, units.length);
    for (const unit of units) {
      const course = (courses[likenesses.length] ??= new Course());
      course.id = unit.id;
      world.readPosition(unit, course.position);
      world.readVelocity(unit, course.velocity);
      likenesses.push([unit.id, world.capture(unit, knowledge)]);
    }
    stream.bits(LIKENESSES, 8);
    this.sent = codeSealedPlain(stream, likenesses, this.sent);
    this.sentAt = world.clock.tickStart;
  }

  private isOutdated(units: readonly Unit[], { records }: Delta): boolean {
    const { world, courses } = this;
    const elapsed = world.clock.tickStart - this.sentAt;
    if (elapsed >= LONGEST_GAP || units.length !== courses.length) return true;
    for (let index = 0; index < units.length; index++) {
      const unit = units[index];
      const course = courses[index];
      world.readPosition(unit, position);
      world.readVelocity(unit, velocity);
      const drift =
        Math.abs(course.position.x + velocity.x * elapsed - position.x) +
        Math.abs(course.position.y + velocity.y * elapsed - position.y) +
        Math.abs(course.velocity.x - velocity.x) +
        Math.abs(course.velocity.y - velocity.y);
      if (course.id !== unit.id || !(drift < UNMOVED)) return true;
    }
    for (const record of records) {
      const { unitId } = record;
      for (const { id } of courses) if (id === unitId && !changesOnlyHealth(record)) return true;
    }
    return false;
  }
}

/** Nothing that a client predicts depends on its own health. */
function changesOnlyHealth(record: SceneRecord): boolean {
  return record instanceof Damaged || record instanceof Healed;
}
