import { join } from '../format/bits/seal.js';
import type { Delta } from '../format/delta.js';
import type { Scene } from '../format/scene.js';
import { chunk, DELTA, END, fileHeader, FULL_STATE, SETTING } from './chunks.js';
import { codeScene, codeTickCount, DeltaCodec } from './format-2/codec.js';
import { writeHeader } from './format-2/header.js';
import { RangeCoder } from '../format/bits/range-coder.js';
import { Storage } from './storage.js';

/** Seconds between full states: the most that a seek has to play through. */
const FULL_STATE_INTERVAL = 10;

/** Writes what a host tells its peers as a replay file. */
export class Recorder {
  private readonly write: (bytes: Uint8Array) => void;
  private readonly scene: Scene;
  private readonly storage = new Storage();
  private deltas!: DeltaCodec;
  private tick: number;
  private fullStateAt = 0;

  /** `scene` is the host's own, which is up to date whenever a delta is added. */
  constructor(write: (bytes: Uint8Array) => void, scene: Scene) {
    this.write = write;
    this.scene = scene;
    this.tick = scene.tick;
    const definitions = scene.kinds.map(({ definition }) => definition);
    const header = writeHeader({
      tickRate: scene.tickRate,
      definitions,
      map: scene.map.opening,
      ...this.storage.layout,
    });
    write(join(fileHeader(), chunk(join(Uint8Array.of(SETTING), header))));
    this.writeFullState();
  }

  add(delta: Delta): void {
    const coder = new RangeCoder();
    codeTickCount(coder, delta.tick - this.tick);
    this.tick = delta.tick;
    this.deltas.code(coder, this.storage.storeDelta(delta));
    this.writeChunk(DELTA, coder);
    if (this.scene.time >= this.fullStateAt + FULL_STATE_INTERVAL) this.writeFullState();
  }

  close(): void {
    this.write(chunk(Uint8Array.of(END)));
  }

  private writeFullState(): void {
    const { scene, storage } = this;
    const coder = new RangeCoder();
    this.fullStateAt = scene.time;
    this.deltas = new DeltaCodec(storage.layout);
    codeScene(coder, storage.layout, storage.storeScene(scene));
    this.writeChunk(FULL_STATE, coder);
  }

  private writeChunk(type: number, coder: RangeCoder): void {
    this.write(chunk(Uint8Array.from([type].concat(coder.finish()))));
  }
}
