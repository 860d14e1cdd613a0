import { show } from '../../base/index.js';
import {
  checkedOrder,
  type Context,
  contextOf,
  type Order,
  type World,
  type WorldEvent,
} from '../../combat/index.js';
import { Stream } from '../format/bits/stream.js';
import { GameEventSent, StateSet } from '../format/records/messages.js';
import type { Scene } from '../format/scene.js';
import { writeDelta } from '../format/wire/delta.js';
import { codeScene, type Setting, writeSetting } from '../format/wire/full-state.js';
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

/**
 * Steps a world and tells its peers what happened. It has no socket and no clock: call `step` once a
 * tick, and give each peer an ordered, reliable channel. Between steps, call the world as you like.
 */
export class Host<State extends object = Record<string, unknown>, GameEvent = unknown> {
  readonly world: World;
  readonly #context: Context;
  readonly #sendRate: number;
  readonly #setting: Setting;
  readonly #changeLog: ChangeLog;
  /** What every peer has been told. */
  readonly #scene: Scene;
  readonly #stream = new Stream();
  readonly #links = new Set<Link>();
  readonly #recorders = new Set<Recorder>();
  #connections = 0;

  /** `sendRate` is sends a second, and never more than one a tick. Default 30. */
  constructor(world: World, { sendRate = 30 }: { sendRate?: number } = {}) {
    if (!(sendRate >= 1)) throw new RangeError(`sendRate must be at least 1, but is ${show(sendRate)}`);
    this.world = world;
    this.#context = contextOf(world);
    this.#sendRate = Math.min(sendRate, world.tickRate);
    this.#context.observer = this.#changeLog = new ChangeLog(this.#context.sim);
    this.#scene = this.#changeLog.describeWorld();
    const { kinds, tickRate } = this.#scene;
    this.#setting = { kinds, tickRate, ticksPerSend: Math.ceil(tickRate / this.#sendRate) };
  }

  /** Steps the world, sends what is due, and returns the world's events. */
  step(): WorldEvent[] {
    if (this.#context.observer !== this.#changeLog) throw new Error('another Host has taken over this world');
    const events = this.world.step();
    const sendsBy = (tick: number): number => Math.floor((tick * this.#sendRate) / this.world.tickRate);
    if (sendsBy(this.#context.sim.clock.tick) > sendsBy(this.#scene.tick)) this.#send();
    return events;
  }

  /** Sends the client the definitions and the whole state at once. */
  connect(options: PeerOptions): Peer {
    const linkHost: LinkHost = {
      tick: () => this.#context.sim.clock.tick,
      order: (unitId, order) => this.#order(unitId, order),
      forget: (link) => this.#links.delete(link),
    };
    const before = options.resume instanceof Link ? options.resume.connection : 0;
    this.#connections = Math.max(this.#connections, before) + 1;
    const link = new Link(linkHost, this.#connections, options);
    this.#links.add(link);

    const stream = new Stream();
    stream.bits(WELCOME, 8);
    stream.bits(WIRE_VERSION, 8);
    codeGreeting(stream, { connection: link.connection, lastHeard: before ? link.lastHeard : undefined });
    codeControls(stream, link.controls);
    writeSetting(stream, this.#setting);
    codeScene(stream, this.#scene);
    link.welcome(stream.take());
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
    this.#changeLog.note(new GameEventSent(), 0).json = json;
  }

  /** Records from now on. The bytes given to `write`, one after another, are a replay file at every moment. */
  record(write: (bytes: Uint8Array) => void): { close(): void } {
    const recorder = new Recorder(write, this.#setting, this.#scene);
    this.#recorders.add(recorder);
    return {
      close: (): void => {
        if (this.#recorders.has(recorder) && this.#context.sim.clock.tick > this.#scene.tick) this.#send();
        if (this.#recorders.delete(recorder)) recorder.close();
      },
    };
  }

  #send(): void {
    const changeLog = this.#changeLog;
    const scene = this.#scene;
    this.#stream.bits(DELTA, 8);
    writeDelta(this.#stream, scene, this.#context.sim.clock.tick, changeLog.take(), () =>
      changeLog.findMovements(scene),
    );
    const bytes = this.#stream.take();

    // One that connects meanwhile has this delta in its full state; one that throws must not starve the rest.
    const errors: unknown[] = [];
    for (const receiver of [...this.#recorders, ...this.#links]) {
      try {
        if (receiver instanceof Link ? this.#links.has(receiver) : this.#recorders.has(receiver))
          receiver.send(bytes);
      } catch (error) {
        errors.push(error);
      }
    }
    if (errors.length > 0) throw errors[0];
  }

  #order(unitId: number, order: Order): Answer['refusal'] {
    try {
      checkedOrder(order);
    } catch {
      return 'invalid';
    }
    const { refusals } = this.#changeLog;
    this.world.order(unitId, order);
    return this.#changeLog.refusals > refusals ? 'world' : undefined;
  }
}
