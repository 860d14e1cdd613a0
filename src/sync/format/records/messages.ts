import type { RefusalReason, WorldEvent } from '../../../combat/index.js';
import { isJson, type Stream, WireError } from '../bits/stream.js';
import { REFUSAL_REASONS } from '../names.js';
import type { Scene } from '../scene.js';
import { SceneRecord } from './record.js';

/** A rare event that changes nothing on show, spelt out. New types of event can travel this way. */
export class JsonEvent extends SceneRecord {
  json = '';

  code(stream: Stream, scene: Scene): void {
    this.codeTime(stream, scene);
    this.json = stream.json(this.json);
    if (!this.fits()) throw new WireError('an event has no type');
  }

  override fits(): boolean {
    return isJson(this.json) && this.json.startsWith('{"type":"');
  }

  apply(): void {}

  override event(): WorldEvent {
    const event = JSON.parse(this.json) as WorldEvent;
    // JSON writes Infinity as null.
    if (event.type === 'EFFECT_APPLIED') event.duration ??= Infinity;
    return { ...event, time: this.time };
  }
}

/** `entityId` may be that of no unit. */
export class Refused extends SceneRecord {
  entityId = 0;
  reason: RefusalReason = 'dead';

  code(stream: Stream, scene: Scene): void {
    this.codeTime(stream, scene);
    this.entityId = stream.number(this.entityId);
    this.reason = stream.choice(this.reason, REFUSAL_REASONS);
  }

  override fits(): boolean {
    return true;
  }

  apply(): void {}

  override event(): WorldEvent {
    return { type: 'ORDER_REFUSED', time: this.time, entityId: this.entityId, reason: this.reason };
  }
}

export class GameEventSent extends SceneRecord {
  json = '';
  /** Unless it is for everyone: the teams that it is for. No peer is sent these. */
  isPrivate = false;
  teams: readonly number[] = [];

  code(stream: Stream, scene: Scene): void {
    this.codeTime(stream, scene);
    this.json = stream.json(this.json);
  }

  override fits(): boolean {
    return isJson(this.json);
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

  override fits(): boolean {
    return this.json === undefined || isJson(this.json);
  }

  apply(scene: Scene): void {
    const state = new Map(scene.state);
    if (this.json === undefined) state.delete(this.key);
    else state.set(this.key, this.json);
    scene.state = state;
  }
}
