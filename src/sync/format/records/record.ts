import type { WorldEvent } from '../../../combat/index.js';
import type { Stream } from '../bits/stream.js';
import { indexOf } from '../by-id.js';
import { type Scene, type SceneUnit } from '../scene.js';

/** One change to a scene, at an exact time. Each kind keeps its format, its effect and its event together. */
export abstract class SceneRecord {
  /** Seconds, in whole microseconds. */
  declare time: number;
  /** The unit that it is about, if any. */
  declare unitId: number;

  constructor() {
    // Not initialisers: with so many subclasses, V8 would define each such field by its slowest path.
    this.time = 0;
    this.unitId = 0;
  }

  /** Writes or reads the record against the scene as it is just before it. */
  abstract code(stream: Stream, scene: Scene): void;

  abstract apply(scene: Scene): void;

  copy(): this {
    return Object.assign(new (this.constructor as new () => this)(), this);
  }

  /** The event that it stands for. Ask just after `apply`. */
  event(_scene: Scene): WorldEvent | undefined {
    return undefined;
  }

  /** Whether it can be applied. The wire cannot spell one that could not, but a damaged replay can. */
  fits(scene: Scene): boolean {
    return scene.unit(this.unitId) !== undefined;
  }

  /** Whether it tells the scene anything. The host leaves out those that do not. */
  isNews(_scene: Scene): boolean {
    return true;
  }

  /** A time that both sides can work out to a microsecond or two takes about three bits. */
  protected codeTime(stream: Stream, scene: Scene, expected?: number): void {
    const micros = Math.round(this.time * 1e6);
    const guess = Math.round((expected ?? 0) * 1e6);
    const cursor = Math.round(scene.cursor * 1e6);
    if (expected !== undefined && stream.flag(Math.abs(micros - guess) <= 2)) {
      this.time = (guess + stream.int(micros - guess)) / 1e6;
    } else {
      this.time =
        (cursor + (stream.flag(micros <= cursor) ? 0 : 1 + stream.uint(micros - cursor - 1, 12))) / 1e6;
    }
    scene.cursor = this.time;
  }

  protected codeUnit(stream: Stream, scene: Scene): SceneUnit {
    const unit = codeMember(stream, scene.units, this.unitId);
    this.unitId = unit.id;
    return unit;
  }

  /** For the many records that start with just these. */
  protected codeUnitAndTime(stream: Stream, scene: Scene): SceneUnit {
    const unit = this.codeUnit(stream, scene);
    this.codeTime(stream, scene);
    return unit;
  }

  protected unitIn(scene: Scene): SceneUnit {
    return scene.unit(this.unitId)!;
  }
}

/** By its place in the list, which is shorter than its id and cannot name what is not there. */
export function codeMember<Item extends { id: number }>(
  stream: Stream,
  items: readonly Item[],
  id: number,
): Item {
  return items[stream.index(stream.reading ? 0 : indexOf(items, id), items.length)];
}

/** An id that may be 0, or that of a unit that has left. */
export function codeId(stream: Stream, id: number, expected: number): number {
  return stream.flag(id === expected) ? expected : stream.uint(id, 7);
}
