import { checkedName, checkedWhole, refuse, show } from '../../base/index.js';
import { Inside, type World, type WorldEvent } from '../../combat/index.js';
import { Stream } from '../format/bits/stream.js';
import { listenerErrors } from '../format/listener-errors.js';
import { StateSet } from '../format/records/messages.js';
import type { Scene } from '../format/scene.js';
import { teamKey } from '../format/team-state.js';
import { Trails } from '../format/trails.js';
import {
  codeScene,
  type Prediction,
  PREDICTIONS,
  type Setting,
  writeSetting,
} from '../format/wire/full-state.js';
import { writeMap } from '../format/wire/map.js';
import { codeControls, codeGreeting, WELCOME, WIRE_VERSION } from '../format/wire/protocol.js';
import { Recorder } from '../replay/recorder.js';
import { Broadcast } from './broadcast.js';
import { ChangeLog } from './change-log.js';
import { Likenesses } from './likenesses.js';
import { OrderDesk } from './order-desk.js';
import { Link, type LinkHost, type Peer, type PeerOptions } from './peer.js';

export interface HostOptions {
  /** Sends a second, and never more than one a tick. Default 30. */
  sendRate?: number;
  /** Sends each walker's `route`, for the debug overlay. Every peer then sees where every unit is bound. */
  routes?: boolean;
  /** What clients show of their own units at once. Default `wind-up`. */
  prediction?: Prediction;
  /** Under `full`: the most seconds by which an aimed action looks into the past. Default 0.5. */
  maxRewind?: number;
}

const LONGEST_REWIND = 2;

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
  /** The whole world, as of the last send. */
  readonly #scene: Scene;
  readonly #trails: Trails | undefined;
  readonly #desk: OrderDesk;
  readonly #broadcast: Broadcast;
  readonly #links = new Set<Link>();
  readonly #recorders = new Set<Recorder>();
  #connections = 0;
  #replaced = false;
  /** Those of a step that threw, for the next to return. */
  #heldEvents: WorldEvent[] | undefined;
  /** What a rule threw at a client's order, for the next step to throw. */
  #heldError: { error: unknown } | undefined;

  constructor(
    world: World,
    { sendRate = 30, routes = false, prediction = 'wind-up', maxRewind = 0.5 }: HostOptions = {},
  ) {
    if (!(sendRate >= 1)) refuse('sendRate', 'at least 1', sendRate);
    if (typeof routes !== 'boolean') refuse('routes', 'true or false', routes);
    checkedName(prediction, 'prediction', PREDICTIONS);
    if (!(typeof maxRewind === 'number' && maxRewind >= 0 && maxRewind <= LONGEST_REWIND))
      refuse('maxRewind', `from 0 to ${LONGEST_REWIND} seconds`, maxRewind);
    this.world = world;
    this.#sendsRoutes = routes;
    this.#inside = new Inside(world);
    this.#sendRate = Math.min(sendRate, world.tickRate);
    this.#changeLog = new ChangeLog(this.#inside, () => this.#retire());
    this.#scene = this.#changeLog.describeWorld();
    this.#broadcast = new Broadcast(this.#scene);
    this.#trails = prediction === 'full' ? new Trails(this.#scene, maxRewind) : undefined;
    this.#inside.observe(this.#changeLog, this.#trails);
    const { kinds, tickRate } = this.#scene;
    this.#setting = {
      kinds,
      tickRate,
      ticksPerSend: Math.ceil(tickRate / this.#sendRate),
      prediction,
      maxRewind,
    };
    this.#desk = new OrderDesk(
      (unitId, order) => this.#holdingErrors(() => world.order(unitId, order)),
      this.#inside,
      this.#changeLog,
      this.#setting,
    );
    this.#linkHost = {
      clock: this.#inside.clock,
      desk: this.#desk,
      createLikenesses: prediction === 'wind-up' ? undefined : () => new Likenesses(this.#inside),
      welcome: (link, isResumed) => this.#welcome(link, isResumed),
      forget: (link) => this.#links.delete(link),
    };
  }

  /** @internal How many of the next steps will send nothing. */
  get quietTicks(): number {
    let count = 0;
    while (!this.#isSendDue(this.#inside.clock.tick + count + 1)) count++;
    return count;
  }

  /**
   * Steps the world, sends what is due, and returns the world's events. A peer or a recording that throws is
   * closed. Its error, or a rule's, comes out once all have been served, and the events then come with the next step.
   */
  step(): WorldEvent[] {
    this.#checkInCharge();
    this.#desk.stopTheSilent();
    const stepped = this.#holdingErrors(() => this.world.step()) ?? [];
    const events = (this.#heldEvents = this.#heldEvents?.concat(stepped) ?? stepped);
    this.#changeLog.sight?.lookRound();
    const held = this.#heldError;
    this.#heldError = undefined;
    const errors = this.#isSendDue(this.#inside.clock.tick) ? this.#send() : [];
    throwFirst(held ? [held.error] : errors);
    this.#heldEvents = undefined;
    return events;
  }

  /** Sends the client the definitions, the map and the whole state at once. If that throws, no peer is left behind. */
  connect(options: PeerOptions): Peer {
    this.#checkInCharge();
    const before = options.resume instanceof Link ? options.resume.connection : 0;
    this.#connections = Math.max(this.#connections, before);
    const link = new Link(this.#linkHost, options);
    this.#links.add(link);
    this.#welcome(link, before > 0);
    return link;
  }

  /**
   * Sets keys of the game's own state. Each is JSON, and is sent whole when it changes; `undefined` removes it.
   * With `team`, it is that team's own value of the key.
   */
  setState(state: Partial<State>, { team }: { team?: number } = {}): void {
    if (team !== undefined) checkedWhole(team, 'team');
    const entries = Object.entries(state).map(([key, value]) => ({
      key: teamKey(team, key),
      json: JSON.stringify(value),
    }));
    for (const entry of entries) Object.assign(this.#changeLog.note(new StateSet(), 0), entry);
  }

  /** Sends an event of the game's own, as JSON: to everyone, or to `team`. */
  emit(event: GameEvent, { team }: { team?: number } = {}): void {
    const json = JSON.stringify(event) as string | undefined;
    if (json === undefined) throw new RangeError(`a game event must be JSON, but is ${show(event)}`);
    this.#changeLog.gameEvent(json, { team: team === undefined ? team : checkedWhole(team, 'team') });
  }

  /** Records from now on. The bytes given to `write`, one after another, are a replay file at every moment. */
  record(write: (bytes: Uint8Array) => void): { close(): void } {
    this.#checkInCharge();
    const recorder = new Recorder(write, this.#scene);
    this.#recorders.add(recorder);
    return { close: () => throwFirst(this.#closeRecording(recorder)) };
  }

  /** Begins a connection. If the peer's `send` throws, it is closed. */
  #welcome(link: Link, isResumed: boolean): void {
    const scene = this.#broadcast.feedOf(link.team).scene;
    const stream = new Stream();
    link.connection = ++this.#connections;
    stream.bits(WELCOME, 8);
    stream.bits(WIRE_VERSION, 8);
    codeGreeting(stream, { connection: link.connection, lastHeard: isResumed ? link.lastHeard : undefined });
    codeControls(stream, link.controls);
    writeSetting(stream, this.#setting);
    writeMap(stream, scene.map);
    codeScene(stream, scene);
    try {
      link.welcome(stream.take());
    } catch (error) {
      link.close();
      throw error;
    }
  }

  #isSendDue(tick: number): boolean {
    const { tickRate } = this.#setting;
    const rate = this.#sendRate;
    return Math.floor((tick * rate) / tickRate) > Math.floor((this.#scene.tick * rate) / tickRate);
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
    const links = [...this.#links];
    const broadcast = this.#broadcast;
    broadcast.keepOnly(links);
    broadcast.write(this.#inside.clock.tick, changeLog.take(), () => changeLog.findMovements(scene));
    const { delta } = broadcast.whole;
    this.#trails?.add(delta);

    // One that joins or changes its team meanwhile has this delta in its full state.
    const connections = this.#connections;
    const errors: unknown[] = [];
    for (const receiver of [...this.#recorders, ...links]) {
      try {
        if (!(receiver instanceof Link)) {
          if (this.#recorders.has(receiver)) receiver.add(delta);
        } else if (receiver.connection <= connections) receiver.send(broadcast.feedOf(receiver.team));
      } catch (error) {
        errors.push(error);
        if (receiver instanceof Recorder) this.#recorders.delete(receiver);
        else if (!listenerErrors.has(error as object)) receiver.close();
      }
    }
    return errors;
  }
}

function throwFirst(errors: readonly unknown[]): void {
  if (errors.length > 0) throw errors[0];
}
