import { codeEighths, codeHeading, toMillionths } from '../bits/quantise.js';
import { Stream, WireError } from '../bits/stream.js';
import type { Delta } from '../delta.js';
import { AttackStarted, CastStarted, Fired, Paced, Stopped } from '../records/actions.js';
import { Damaged, EffectApplied, EffectEnded, Healed } from '../records/hits.js';
import { GameEventSent, JsonEvent, Refused, StateSet } from '../records/messages.js';
import { ObstacleAdded, ObstacleRemoved } from '../records/obstacles.js';
import { Landed, Launched, Ranged, Turned } from '../records/projectiles.js';
import type { SceneRecord } from '../records/record.js';
import { Appeared, Sighted, Vanished } from '../records/sight.js';
import { Announced, Died, Placed, Removed, Spawned, Status } from '../records/units.js';
import { OrderEnded, Routed } from '../records/walks.js';
import { ZoneAdded, ZoneCrossed, ZoneEnded, ZoneStruck } from '../records/zones.js';
import { indexOf } from '../by-id.js';
import { type Movement, type Scene } from '../scene.js';
import { DELTA } from './protocol.js';

/** A record's place here is its tag, and the common ones come first. */
const RECORD_TYPES: readonly ((new () => SceneRecord) | undefined)[] = [
  Fired,
  AttackStarted,
  Damaged,
  Launched,
  Landed,
  undefined, // Ends the list.
  Stopped,
  Status,
  Died,
  Removed,
  Spawned,
  CastStarted,
  EffectApplied,
  EffectEnded,
  Healed,
  OrderEnded,
  ZoneCrossed,
  Placed,
  StateSet,
  GameEventSent,
  JsonEvent,
  Announced,
  Refused,
  ObstacleAdded,
  ObstacleRemoved,
  Ranged,
  Routed,
  Turned,
  ZoneAdded,
  ZoneStruck,
  ZoneEnded,
  Paced,
  Appeared,
  Vanished,
];
const TAGS = /* @__PURE__ */ new Map(RECORD_TYPES.map((type, tag) => [type as unknown, tag]));

/** Writes one delta after another, and brings its scene up to each. */
export class DeltaWriter {
  readonly scene: Scene;
  private readonly stream = new Stream();
  private records: SceneRecord[] = [];
  private tick = 0;

  constructor(scene: Scene) {
    this.scene = scene;
  }

  begin(tick: number): void {
    this.stream.bits(DELTA, 8);
    this.tick = beginDelta(this.stream, this.scene, tick);
    this.records = [];
  }

  /** The record is the writer's from here on: it may round it to what a reader will make of it. */
  add(record: SceneRecord): void {
    const { stream, scene } = this;
    if (!record.isNews(scene)) return;
    if (!(record instanceof Sighted)) {
      codeTag(stream, TAGS.get(record.constructor)!);
      record.code(stream, scene);
    }
    record.apply(scene);
    this.records.push(record);
  }

  /** Returns it with its bytes. */
  end(found: readonly Movement[]): { delta: Delta; bytes: Uint8Array } {
    const { stream, scene, tick, records } = this;
    codeTag(stream, TAGS.get(undefined)!);
    const movements = codeMovements(stream, scene, found);
    scene.advance(tick, movements);
    return { delta: { tick, records, movements }, bytes: stream.take() };
  }
}

/** Reads a delta and brings `scene` up to it, calling `applied` after each record. */
export function readDelta(stream: Stream, scene: Scene, applied?: (record: SceneRecord) => void): Delta {
  const tick = beginDelta(stream, scene, 0);
  const records: SceneRecord[] = [];
  for (let type = RECORD_TYPES[codeTag(stream, 0)]; type; type = RECORD_TYPES[codeTag(stream, 0)]) {
    const record = new type();
    record.code(stream, scene);
    record.apply(scene);
    records.push(record);
    applied?.(record);
  }
  const movements = codeMovements(stream, scene, []);
  scene.advance(tick, movements);
  return { tick, records, movements };
}

/** A delta starts with how many ticks it covers. */
function beginDelta(stream: Stream, scene: Scene, tick: number): number {
  scene.cursor = toMillionths(scene.time);
  scene.lastActorId = scene.lastShotId = 0;
  return scene.tick + 1 + stream.uint(tick - scene.tick - 1, 1);
}

/** Two bits for the first three, and then two more for each doubling. */
function codeTag(stream: Stream, tag: number): number {
  const common = stream.bits(Math.min(tag, 3), 2);
  const coded = common < 3 ? common : 3 + stream.uint(tag - 3, 1);
  if (coded >= RECORD_TYPES.length) throw new WireError(`it holds a record of unknown type ${coded}`);
  return coded;
}

const BLANK: Movement = { id: 0, x: 0, y: 0, heading: 0, walking: false };

/** Each as the gap from the last unit that moved, and its departure from the step that it took before. */
function codeMovements(stream: Stream, scene: Scene, movements: readonly Movement[]): Movement[] {
  let next = 0;
  return stream.list(
    movements,
    () => BLANK,
    (movement) => {
      next += stream.uint(stream.reading ? 0 : indexOf(scene.units, movement.id) - next);
      if (next >= scene.units.length) throw new WireError('it moves a unit that is not there');
      const unit = scene.units[next++];
      const x = codeEighths(stream, movement.x, unit.x + unit.stepX, 1);
      const y = codeEighths(stream, movement.y, unit.y + unit.stepY, 1);
      const sameGait = stream.flag(movement.heading === unit.heading && movement.walking === unit.walking);
      const heading = sameGait ? unit.heading : codeHeading(stream, movement.heading, unit.heading);
      return { id: unit.id, x, y, heading, walking: sameGait ? unit.walking : stream.flag(movement.walking) };
    },
  );
}
