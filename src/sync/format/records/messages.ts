import type { WorldEvent } from '../../../combat/index.js';
import { type Stream, WireError } from '../bits/stream.js';
import type { Scene } from '../scene.js';
import { SceneRecord } from './record.js';

/** A rare event that changes nothing on show, spelt out. New types of event can travel this way. */
export class JsonEvent extends SceneRecord {
  json = '';

  code(stream: Stream, scene: Scene): void {
    this.codeTime(stream, scene);
    this.json = stream.json(this.json);
    if (!this.json.startsWith('{"type":"')) throw new WireError('an event has no type');
  }

  apply(): void {}

  override event(): WorldEvent {
    const event = JSON.parse(this.json) as WorldEvent;
    // JSON writes Infinity as null.
    if (event.type === 'EFFECT_APPLIED') event.duration ??= Infinity;
    return { ...event, time: this.time };
  }
}

export class GameEventSent extends SceneRecord {
  json = '';

  code(stream: Stream, scene: Scene): void {
    this.codeTime(stream, scene);
    this.json = stream.json(this.json);
  }

  apply(): void {}
}

export class StateSet extends SceneRecord {
  key = '';
  /** Undefined removes the key. */
  json: string | undefined = undefined;

  override isNews(scene: Scene): boolean {
    return scene.state.get(this.key) !== this.json;
  }

  code(stream: Stream, scene: Scene): void {
    this.codeTime(stream, scene);
    this.key = stream.text(this.key);
    this.json = stream.flag(this.json !== undefined) ? stream.json(this.json ?? '') : undefined;
  }

  apply(scene: Scene): void {
    const state = new Map(scene.state);
    if (this.json === undefined) state.delete(this.key);
    else state.set(this.key, this.json);
    scene.state = state;
  }
}
