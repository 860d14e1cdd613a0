import { refuse, show } from '../../base/index.js';
import { checkedOrder, Inside, type Order, type World, type WorldEvent } from '../../combat/index.js';
import { Stream } from '../format/bits/stream.js';
import { listenerErrors } from '../format/listener-errors.js';
import { StateSet } from '../format/records/messages.js';
import type { Scene } from '../format/scene.js';
import { writeDelta } from '../format/wire/delta.js';
import { codeScene, type Setting, writeSetting } from '../format/wire/full-state.js';
import { writeMap } from '../format/wire/map.js';
import {
  type Answer,
  codeControls,
  codeGreeting,
  DELTA,
  WELCOME,
  WIRE_VERSION,
} from '../format/wire/protocol.js';
import { Recorder } from '../replay/recorder.js';
import { ChangeLog } from './change-log.js';
import { Link, type LinkHost, type Peer, type PeerOptions } from './peer.js';

export interface HostOptions {
  /** Sends a second, and never more than one a tick. Default 30. */
  sendRate?: number;
  /** Sends each walker's `route`, for the debug overlay. Every peer then sees where every unit is bound. */
  routes?: boolean;
}

/**
 * Steps a world and tells its peers what happened. It has no socket and no clock: call `step` once a
 * tick, and give each peer an ordered, reliable channel. Between steps, call the world as you like.
 */
export class Host<State extends object = Record<string, unknown>, GameEvent = unknown> {
  readonly world: World;
  readonly #inside: Inside;
  readonly #linkHost: LinkHost;
  readonly #sendRate: number;
  readonly #sendsRoutes: boolean;
  readonly #setting: Setting;
  readonly #changeLog: ChangeLog;
  /** What every peer has been told. */
  readonly #scene: Scene;
  readonly #stream = new Stream();
  readonly #links = new Set<Link>();
  readonly #recorders = new Set<Recorder>();
  #connections = 0;
  #replaced = false;
  /** Those of a step that threw, for the next to return. */
  #heldEvents: WorldEvent[] | undefined;
  /** What a rule threw at a client's order, for the next step to throw. */
  #heldError: { error: unknown } | undefined;

  constructor(world: World, { sendRate = 30, routes = false }: HostOptions = {}) {
    if (!(sendRate >= 1)) refuse('sendRate', 'at least 1', sendRate);
    if (typeof routes !== 'boolean') refuse('routes', 'true or false', routes);
    this.world = world;
    this.#sendsRoutes = routes;
    this.#inside = new Inside(world);
    this.#sendRate = Math.min(sendRate, world.tickRate);
    this.#changeLog = new ChangeLog(this.#inside, () => this.#retire());
    this.#inside.observe(this.#changeLog);
    this.#scene = this.#changeLog.describeWorld();
    const { kinds, tickRate } = this.#scene;
    this.#setting = { kinds, tickRate, ticksPerSend: Math.ceil(tickRate / this.#sendRate) };
    this.#linkHost = {
      clock: this.#inside.clock,
      order: (unitId, order, mayBePublic) => this.#order(unitId, order, mayBePublic),
      forget: (link) => this.#links.delete(link),
    };
  }

  /**
   * Steps the world, sends what is due, and returns the world's events. A peer or a recording that throws is
   * closed. Its error, or a rule's, comes out once all have been served, and the events then come with the next step.
   */
  step(): WorldEvent[] {
    this.#checkInCharge();
    const stepped = this.#holdingErrors(() => this.world.step()) ?? [];
    const events = (this.#heldEvents = this.#heldEvents?.concat(stepped) ?? stepped);
    const held = this.#heldError;
    this.#heldError = undefined;
    const sendsBy = (tick: number): number => Math.floor((tick * this.#sendRate) / this.world.tickRate);
    const errors = sendsBy(this.#inside.clock.tick) > sendsBy(this.#scene.tick) ? this.#send() : [];
    throwFirst(held ? [held.error] : errors);
    this.#heldEvents = undefined;
    return events;
  }

  /** Sends the client the definitions, the map and the whole state at once. If that throws, no peer is left behind. */
  connect(options: PeerOptions): Peer {
    this.#checkInCharge();
    const before = options.resume instanceof Link ? options.resume.connection : 0;
    this.#connections = Math.max(this.#connections, before) + 1;
    const link = new Link(this.#linkHost, this.#connections, options);

    const stream = new Stream();
    stream.bits(WELCOME, 8);
    stream.bits(WIRE_VERSION, 8);
    codeGreeting(stream, { connection: link.connection, lastHeard: before ? link.lastHeard : undefined });
    codeControls(stream, link.controls);
    writeSetting(stream, this.#setting);
    writeMap(stream, this.#scene.map);
    codeScene(stream, this.#scene);
    this.#links.add(link);
    try {
      link.welcome(stream.take());
    } catch (error) {
      link.close();
      throw error;
    }
    return link;
  }

  /** Sets keys of the game's own state. Each is JSON, and is sent whole when it changes; `undefined` removes it. */
  setState(state: Partial<State>): void {
    const entries = Object.entries(state).map(([key, value]) => ({ key, json: JSON.stringify(value) }));
    for (const entry of entries) Object.assign(this.#changeLog.note(new StateSet(), 0), entry);
  }

  /** Sends an event of the game's own, as JSON. */
  emit(event: GameEvent): void {
    const json = JSON.stringify(event) as string | undefined;
    if (json === undefined) throw new RangeError(`a game event must be JSON, but is ${show(event)}`);
    this.#changeLog.gameEvent(json);
  }

  /** Records from now on. The bytes given to `write`, one after another, are a replay file at every moment. */
  record(write: (bytes: Uint8Array) => void): { close(): void } {
    this.#checkInCharge();
    const recorder = new Recorder(write, this.#scene);
    this.#recorders.add(recorder);
    return { close: () => throwFirst(this.#closeRecording(recorder)) };
  }

  #checkInCharge(): void {
    if (this.#replaced) throw new Error('another Host has taken over this world');
  }

  /** A world finishes its call before it throws what a rule threw, so there is as much to tell the peers as ever. */
  #holdingErrors<Result>(call: () => Result): Result | undefined {
    try {
      return call();
    } catch (error) {
      this.#heldError ??= { error };
      return undefined;
    }
  }

  /** What its peers and recordings throw on the way is dropped: they are being closed, and not by their owner. */
  #retire(): void {
    this.#replaced = true;
    for (const link of this.#links) link.close();
    for (const recorder of this.#recorders) this.#closeRecording(recorder);
  }

  #closeRecording(recorder: Recorder): unknown[] {
    const isBehind = this.#recorders.has(recorder) && this.#inside.clock.tick > this.#scene.tick;
    const errors = isBehind ? this.#send() : [];
    try {
      if (this.#recorders.delete(recorder)) recorder.close();
    } catch (error) {
      errors.push(error);
    }
    return errors;
  }

  /** Returns what the receivers threw. One that has missed a delta cannot follow the next, so it is closed. */
  #send(): unknown[] {
    const changeLog = this.#changeLog;
    const scene = this.#scene;
    if (this.#sendsRoutes) changeLog.noteRoutes();
    this.#stream.bits(DELTA, 8);
    const delta = writeDelta(this.#stream, scene, this.#inside.clock.tick, changeLog.take(), () =>
      changeLog.findMovements(scene),
    );
    const bytes = this.#stream.take();

    // One that joins meanwhile has this delta in its full state.
    const errors: unknown[] = [];
    for (const receiver of [...this.#recorders, ...this.#links]) {
      try {
        if (receiver instanceof Link) receiver.send(bytes);
        else if (this.#recorders.has(receiver)) receiver.add(delta);
      } catch (error) {
        errors.push(error);
        if (receiver instanceof Recorder) this.#recorders.delete(receiver);
        else if (!listenerErrors.has(error as object)) receiver.close();
      }
    }
    return errors;
  }

  #order(unitId: number, order: Order, mayBePublic: boolean): Answer['refusal'] {
    try {
      checkedOrder(order);
    } catch {
      return 'invalid';
    }
    const start = this.#changeLog.length;
    this.#holdingErrors(() => this.world.order(unitId, order));
    const refusal = this.#changeLog.findRefusal(start, unitId);
    if (!refusal) return undefined;
    if (mayBePublic) return 'public';
    this.#changeLog.drop(refusal);
    return refusal.reason;
  }
}

function throwFirst(errors: readonly unknown[]): void {
  if (errors.length > 0) throw errors[0];
}
