import type { Vector } from '../../collision/index.js';
import type { Inside, Plain } from '../../combat/index.js';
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

interface Course {
  readonly position: Vector;
  readonly velocity: Vector;
}

/** Tells one client the whole state of its own units, whenever anything has happened to them but going on as they were. */
export class Likenesses {
  private readonly world: Inside;
  private sent: Plain = undefined;
  private sentAt = -Infinity;
  private courses = new Map<number, Course>();

  constructor(world: Inside) {
    this.world = world;
  }

  /** At the end of `delta`. `mustSend` is for when the client is about to hear that an order has been followed. */
  write(stream: Stream, controls: readonly number[], scene: Scene, delta: Delta, mustSend: boolean): void {
    const { world } = this;
    const knowledge = scene.fog && scene.team !== undefined ? scene : undefined;
    const mayKnow = (id: number): boolean => !knowledge || scene.unit(id)?.team === scene.team;
    const units = controls.slice(0, MOST_PILOTED).flatMap((id) => (mayKnow(id) && world.units.get(id)) || []);
    const elapsed = world.clock.tickStart - this.sentAt;
    if (units.length === 0 && this.courses.size === 0) return;
    const courses = new Map(
      units.map((unit) => [
        unit.id,
        { position: world.readPosition(unit, { x: 0, y: 0 }), velocity: world.velocityOf(unit) },
      ]),
    );
    const isDue =
      mustSend ||
      elapsed >= LONGEST_GAP ||
      courses.size !== this.courses.size ||
      units.some(({ id }) => !isKept(this.courses.get(id), courses.get(id)!, elapsed)) ||
      delta.records.some((record) => courses.has(record.unitId) && !changesOnlyHealth(record));
    if (!isDue) return;

    stream.bits(LIKENESSES, 8);
    this.sent = codeSealedPlain(
      stream,
      units.map((unit) => [unit.id, world.capture(unit, knowledge)]),
      this.sent,
    );
    this.sentAt = world.clock.tickStart;
    this.courses = courses;
  }
}

/** Nothing that a client predicts depends on its own health. */
function changesOnlyHealth(record: SceneRecord): boolean {
  return record instanceof Damaged || record instanceof Healed;
}

function isKept(before: Course | undefined, { position, velocity }: Course, elapsed: number): boolean {
  if (!before) return false;
  const drift = (axis: 'x' | 'y'): number =>
    Math.abs(before.position[axis] + velocity[axis] * elapsed - position[axis]) +
    Math.abs(before.velocity[axis] - velocity[axis]);
  return drift('x') + drift('y') < UNMOVED;
}
