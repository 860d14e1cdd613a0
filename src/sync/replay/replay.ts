import { checkedBytes, checkedWhole, refuse } from '../../base/index.js';
import type { UnitDefinition, UnitKind } from '../../combat/index.js';
import { WireError } from '../format/bits/stream.js';
import { checkedKinds } from '../format/kinds.js';
import { checkedMap, NO_MAP, type OpeningMap } from '../format/map.js';
import type { SceneRecord } from '../format/records/record.js';
import type { Scene } from '../format/scene.js';
import { Lens } from '../lens/lens.js';
import { composeView } from '../view/compose.js';
import { Playback } from '../view/playback.js';
import type { SampledView } from '../view/view.js';
import { DELTA, END, FULL_STATE, readChunks, SETTING } from './chunks.js';
import { openFormat1 } from './format-1/reader.js';
import { openFormat2 } from './format-2/codec.js';
import { Storage } from './storage.js';
import type { FormatReader } from './stored.js';

/** A step forward of more than this many seconds is a seek. */
const LONGEST_STEP = 1;

/** A recorded match. It shows the same views as a spectator saw, at any time and in any order. */
export class Replay<State = Record<string, unknown>, GameEvent = unknown> {
  /** World times. */
  readonly start: number;
  readonly end: number;
  readonly tickRate: number;
  /** True if the recording was never closed. It plays as far as it goes. */
  readonly truncated: boolean;
  readonly definitions: readonly UnitDefinition[];
  /** False if it was recorded before replays held their map. Its views then have no obstacles and no bounds. */
  readonly hasMap: boolean;
  readonly #map: OpeningMap;
  readonly #chunks: readonly Uint8Array[];
  readonly #storage = new Storage();
  readonly #reader: FormatReader;
  readonly #kinds: readonly UnitKind[];
  /** Where the full states are. */
  readonly #stops: { readonly chunk: number; readonly time: number }[] = [];
  #head!: Scene;
  #team: number | undefined;
  #lens: Lens | undefined;
  #playback!: Playback;
  #nextChunk = 0;
  /** A damaged chunk has been read in part, or the team has changed, so it cannot go on from where it is. */
  #isLost = false;

  /** Throws an error that names the cause if `bytes` are not a sound replay, whole or cut short. */
  constructor(bytes: Uint8Array) {
    const { version, bodies: chunks } = readChunks(checkedBytes(bytes, 'bytes'));
    this.#chunks = chunks;
    if (chunks.length < 2)
      throw new Error(`the replay is cut short after ${bytes.length} bytes, before its first moment`);
    if (chunks[0][0] !== SETTING || chunks[1][0] !== FULL_STATE)
      throw new Error('the replay has no opening state');
    this.#reader = this.#read(0, (body) =>
      version === 1 ? openFormat1(body) : openFormat2(body, this.#storage.layout),
    );
    this.tickRate = this.#reader.tickRate;
    this.#kinds = this.#read(0, () => checkedKinds(this.#reader.definitions, this.tickRate));
    this.definitions = this.#kinds.map(({ definition }) => definition);
    this.hasMap = this.#reader.map !== undefined;
    this.#map = this.hasMap ? this.#read(0, () => checkedMap(this.#reader.map)) : NO_MAP;
    this.truncated = chunks[chunks.length - 1][0] !== END;

    this.#rewindTo(1);
    let { tick } = this.#head;
    this.start = tick / this.tickRate;
    for (const [chunk, [type]] of chunks.entries()) {
      if (type === FULL_STATE) this.#stops.push({ chunk, time: tick / this.tickRate });
      if (type === DELTA) tick += this.#read(chunk, (body) => this.#reader.countTicks(body));
    }
    this.end = tick / this.tickRate;
  }

  /** From here on, it shows what that team saw or, given `undefined`, everything. The next view is a seek. */
  setTeam(team: number | undefined): void {
    this.#isLost ||= team !== this.#team;
    this.#team = team === undefined ? team : checkedWhole(team, 'team');
  }

  /**
   * The view at `time`, held within `start` and `end`. A step forward carries the events that it crossed.
   * A step back, or of more than a second, is a seek and carries none.
   */
  sample(time: number): SampledView<State, GameEvent> {
    if (typeof time !== 'number' || Number.isNaN(time)) refuse('time', 'a number', time);
    time = Math.min(Math.max(time, this.start), this.end);
    const seeks = this.#isLost || time < this.#playback.time || time > this.#playback.time + LONGEST_STEP;
    const shownMap = this.#playback.scene.map;
    if (seeks) this.#rewindTo(this.#stops.findLast((stop) => stop.time <= time)!.chunk);
    while (this.#head.time < time && this.#nextChunk < this.#chunks.length)
      this.#playChunk(this.#nextChunk++);
    if (seeks) {
      this.#playback.skipTo(time);
      this.#playback.scene.map.keepListOf(shownMap);
    } else {
      this.#playback.advanceTo(time);
    }
    return composeView(this.#playback);
  }

  #rewindTo(chunk: number): void {
    this.#read(chunk, (body) => {
      const stored = this.#reader.readScene(body);
      const restore = (): Scene => this.#storage.restoreScene(stored, this.#kinds, this.tickRate, this.#map);
      this.#head = restore();
      const team = this.#team;
      this.#lens = team === undefined ? undefined : new Lens(this.#head, team);
      this.#playback = new Playback(team === undefined ? restore() : new Lens(this.#head, team).scene);
    });
    this.#nextChunk = chunk + 1;
    this.#isLost = false;
  }

  #playChunk(chunk: number): void {
    const [type] = this.#chunks[chunk];
    if (type === FULL_STATE) this.#reader.passScene();
    if (type !== DELTA) return;
    this.#read(chunk, (body) => {
      const tick = this.#head.tick + this.#reader.countTicks(body);
      const stored = this.#reader.readDelta(body);
      const lens = this.#lens;
      if (!lens) return this.#playback.push(this.#storage.restoreDelta(stored, this.#head, tick));
      const records: SceneRecord[] = [];
      lens.tell = (record) => {
        if (!record.isNews(lens.scene)) return;
        record.apply(lens.scene);
        records.push(record);
      };
      this.#storage.restoreDelta(stored, this.#head, tick, (record) => lens.see(record));
      const movements = lens.findMovements();
      lens.scene.advance(tick, movements);
      this.#playback.push({ tick, records, movements });
    });
  }

  #read<Value>(chunk: number, read: (body: Uint8Array) => Value): Value {
    try {
      return read(this.#chunks[chunk].subarray(1));
    } catch (error) {
      this.#isLost = true;
      if (!(error instanceof WireError)) throw error;
      throw new Error(`the replay is damaged in record ${chunk}: ${error.message}`, { cause: error });
    }
  }
}
