import { join } from '../format/bits/seal.js';
import { Stream } from '../format/bits/stream.js';
import type { Scene } from '../format/scene.js';
import { codeScene, type Setting, writeSetting } from '../format/wire/full-state.js';
import { chunk, END, fileHeader, FULL_STATE, SETTING } from './chunks.js';

/** Seconds between full states: the most that a seek has to play through. */
const FULL_STATE_INTERVAL = 10;

/** Writes a host's stream as a replay file. */
export class Recorder {
  private readonly write: (bytes: Uint8Array) => void;
  private readonly scene: Scene;
  private readonly stream = new Stream();
  private fullStateAt = 0;

  /** `scene` is the host's own, which is up to date whenever a delta is sent. */
  constructor(write: (bytes: Uint8Array) => void, setting: Setting, scene: Scene) {
    this.write = write;
    this.scene = scene;
    this.stream.bits(SETTING, 8);
    writeSetting(this.stream, setting);
    write(join(fileHeader(), chunk(this.stream.take())));
    this.writeFullState();
  }

  send(delta: Uint8Array): void {
    this.write(chunk(delta));
    if (this.scene.time >= this.fullStateAt + FULL_STATE_INTERVAL) this.writeFullState();
  }

  close(): void {
    this.write(chunk(Uint8Array.of(END)));
  }

  private writeFullState(): void {
    this.fullStateAt = this.scene.time;
    this.stream.bits(FULL_STATE, 8);
    codeScene(this.stream, this.scene);
    this.write(chunk(this.stream.take()));
  }
}
