import { show } from '../../base/index.js';
import type { UnitDefinition } from '../../combat/index.js';
import { Stream, WireError } from '../format/bits/stream.js';
import { Scene } from '../format/scene.js';
import { codeTickCount, readDelta } from '../format/wire/delta.js';
import { codeScene, readSetting, type Setting } from '../format/wire/full-state.js';
import { DELTA } from '../format/wire/protocol.js';
import { composeView } from '../view/compose.js';
import { Playback } from '../view/playback.js';
import type { View } from '../view/view.js';
import { END, FULL_STATE, readChunks, SETTING } from './chunks.js';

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
  readonly #chunks: readonly Uint8Array[];
  readonly #setting: Setting;
  /** Where the full states are. */
  readonly #stops: { readonly chunk: number; readonly time: number }[] = [];
  #head!: Scene;
  #playback!: Playback;
  #nextChunk = 0;

  /** Throws an error that names the cause if `bytes` are not a sound replay, whole or cut short. */
  constructor(bytes: Uint8Array) {
    if (!(bytes instanceof Uint8Array))
      throw new TypeError(`bytes must be a Uint8Array, but is ${show(bytes)}`);
    const chunks = (this.#chunks = readChunks(bytes));
    if (chunks.length < 2)
      throw new Error(`the replay is cut short after ${bytes.length} bytes, before its first moment`);
    if (chunks[0][0] !== SETTING || chunks[1][0] !== FULL_STATE)
      throw new Error('the replay has no opening state');
    this.#setting = this.#read(0, readSetting);
    this.tickRate = this.#setting.tickRate;
    this.definitions = this.#setting.kinds.map(({ definition }) => definition);
    this.truncated = chunks[chunks.length - 1][0] !== END;

    let { tick } = this.#readScene(1);
    this.start = tick / this.tickRate;
    for (const [chunk, [type]] of chunks.entries()) {
      if (type === FULL_STATE) this.#stops.push({ chunk, time: tick / this.tickRate });
      if (type === DELTA) tick += this.#read(chunk, (stream) => codeTickCount(stream, 0));
    }
    this.end = tick / this.tickRate;
    this.#rewindFor(this.start);
  }

  /**
   * The view at `time`, held within `start` and `end`. A step forward carries the events that it crossed.
   * A step back, or of more than a second, is a seek and carries none.
   */
  sample(time: number): View<State, GameEvent> {
    if (typeof time !== 'number' || Number.isNaN(time))
      throw new RangeError(`time must be a number, but is ${show(time)}`);
    time = Math.min(Math.max(time, this.start), this.end);
    const seeks = time < this.#playback.time || time > this.#playback.time + LONGEST_STEP;
    if (seeks) this.#rewindFor(time);
    for (; this.#head.time < time && this.#nextChunk < this.#chunks.length; this.#nextChunk++) {
      if (this.#chunks[this.#nextChunk][0] !== DELTA) continue;
      this.#playback.push(this.#read(this.#nextChunk, (stream) => readDelta(stream, this.#head)));
    }
    if (seeks) this.#playback.skipTo(time);
    else this.#playback.advanceTo(time);
    return composeView(this.#playback);
  }

  #rewindFor(time: number): void {
    const { chunk } = this.#stops.findLast((stop) => stop.time <= time)!;
    this.#head = this.#readScene(chunk);
    this.#playback = new Playback(this.#readScene(chunk));
    this.#nextChunk = chunk + 1;
  }

  #readScene(chunk: number): Scene {
    const { kinds, tickRate } = this.#setting;
    return this.#read(chunk, (stream) => codeScene(stream, new Scene(kinds, tickRate)));
  }

  #read<Value>(chunk: number, read: (stream: Stream) => Value): Value {
    try {
      return read(new Stream(this.#chunks[chunk].subarray(1)));
    } catch (error) {
      if (!(error instanceof WireError)) throw error;
      throw new Error(`the replay is damaged in record ${chunk}: ${error.message}`, { cause: error });
    }
  }
}
