import { checkedBytes, checkedWhole, refuse, show } from '../../base/index.js';
import {
  checkedOrder,
  type Order,
  type Plain,
  type RefusalReason,
  type UnitDefinition,
  type WorldEvent,
} from '../../combat/index.js';
import { Stream, WireError } from '../format/bits/stream.js';
import { listenerErrors } from '../format/listener-errors.js';
import { Scene } from '../format/scene.js';
import { readDelta } from '../format/wire/delta.js';
import { codeScene, type Prediction, readSetting, type Setting } from '../format/wire/full-state.js';
import { readMap } from '../format/wire/map.js';
import { codeSealedPlain } from '../format/wire/plain.js';
import {
  type Answer,
  ANSWERS,
  codeAnswers,
  codeControls,
  codeGreeting,
  CONTROLS,
  DELTA,
  LIKENESSES,
  MOST_PILOTED,
  roundSteering,
  WELCOME,
  WIRE_VERSION,
} from '../format/wire/protocol.js';
import { composeView, emptyView } from '../view/compose.js';
import { Playback } from '../view/playback.js';
import type { SampledView, View } from '../view/view.js';
import { Outbox, Request } from './outbox.js';
import { Pilot } from './pilot/pilot.js';
import { Predictor } from './predictor.js';
import { SteerGate } from './steer-gate.js';
import { ViewClock } from './view-clock.js';

export interface ReplicaOptions {
  send: (bytes: Uint8Array) => void;
  /** Gets each event as its bytes arrive, ahead of the picture. For measuring; draw from `view.events`. */
  onArrival?: (event: WorldEvent) => void;
}

/** A view that is more than this many seconds behind the data jumps. */
const LONGEST_LAG = 1;
/** Until an order has been answered, its round trip is taken to be this. */
const FIRST_ROUND_TRIP = 0.05;
/** Seconds for which the first answer is waited for, and the most that it counts for. */
const LONGEST_ROUND_TRIP = 4;
/** Seconds between the requests of a client that runs its units ahead, at most. Their answers set its clock. */
const PING_INTERVAL = 0.2;
const MOST_UNSHOWN = 256;

interface Following {
  /** At the newest data. */
  readonly head: Scene;
  readonly playback: Playback;
  readonly setting: Setting;
  readonly predictor: Predictor;
  /** Undefined unless the host has clients run their units ahead. */
  readonly pilot: Pilot | undefined;
  /** The last that came, of which the next is a change. */
  likenesses: Plain;
}

/**
 * A client's copy of a host's world. Everything in a view is a function of one clock, so the frame that
 * shows a hit is the frame that carries it. `now` is always the caller's monotonic clock, in seconds.
 * One replica lasts through any number of reconnections.
 */
export class Replica<State = Record<string, unknown>, GameEvent = unknown> {
  /** Whether the client's own units answer at once, as far as the host's `prediction` goes. */
  predict = true;
  readonly #onArrival: ReplicaOptions['onArrival'];
  readonly #outbox: Outbox;
  readonly #steerGate = new SteerGate((unitId, steering, now) => this.#give(unitId, steering, now));
  readonly #clock = new ViewClock();
  #following: Following | undefined;
  /** After corrupt bytes, deltas mean nothing until the next full state. */
  #broken = false;
  /** The view has fallen too far behind, and keeps up in silence until someone looks. */
  #skipping = false;
  #controls: readonly number[] = [];
  #definitions: readonly UnitDefinition[] = [];
  #roundTrip: number | undefined;
  #marks: View['marks'][number][] = [];
  #refusals: { entityId: number; reason: RefusalReason }[] = [];

  constructor({ send, onArrival }: ReplicaOptions) {
    this.#onArrival = onArrival;
    this.#outbox = new Outbox(send, (entityId, reason) => this.#refuse(entityId, reason));
  }

  /** The units that this client may order about. */
  get controls(): readonly number[] {
    return this.#controls;
  }

  get definitions(): readonly UnitDefinition[] {
    return this.#definitions;
  }

  /** The host's. */
  get prediction(): Prediction {
    return this.#following?.setting.prediction ?? 'wind-up';
  }

  /** Seconds from an order to its answer, smoothed. 0 before the first. */
  get roundTrip(): number {
    return this.#roundTrip ?? 0;
  }

  /** Seconds by which the view trails the newest data. */
  get margin(): number {
    return this.#clock.newest - this.#clock.time;
  }

  /** Throws on corrupt bytes or another wire version. The view then stands still until a new connection. */
  receive(bytes: Uint8Array, now: number): void {
    checkNow(now);
    checkedBytes(bytes, 'bytes');
    const arrived: WorldEvent[] = [];
    if (bytes[0] === WELCOME) this.#checkVersion(bytes.at(1));
    else this.#outbox.flush();
    try {
      if (bytes[0] === WELCOME) this.#readWelcome(bytes, now);
      else if (this.#following && !this.#broken)
        this.#readSections(new Stream(bytes), this.#following, arrived, now);
    } catch (error) {
      if (!(error instanceof WireError)) throw error;
      this.#broken = true;
      throw new WireError(`a message from the host is corrupt: ${error.message}`, { cause: error });
    }
    this.#announce(arrived);
  }

  /** An order that is malformed, not allowed or lost comes back as `ORDER_REFUSED` in this client's view. */
  order(unitId: number, order: Order, now: number): void {
    checkNow(now);
    let checked: Readonly<Order>;
    try {
      checkedWhole(unitId, 'the unit id', 0);
      checked = checkedOrder(order);
    } catch {
      return this.#refuse(unitId, 'invalid');
    }
    if (checked.type === 'steer') return this.#steerGate.steer(unitId, roundSteering(checked), now);
    this.#steerGate.precede(unitId, checked, now);
    this.#give(unitId, checked, now);
  }

  /** Sends any JSON to the peer's `onCommand`. */
  command(command: unknown, now: number): void {
    checkNow(now);
    const json = JSON.stringify(command) as string | undefined;
    if (json === undefined) throw new RangeError(`a command must be JSON, but is ${show(command)}`);
    this.#outbox.send(new Request({ command: json }, now));
  }

  /** Call it once for each drawn frame. */
  sample(now: number): SampledView<State, GameEvent> {
    checkNow(now);
    this.#outbox.flush();
    if (this.#following && !this.#broken) this.#keepInTouch(this.#following, now);
    const elapsed = this.#following ? this.#clock.advance(now) : 0;
    const { time } = this.#clock;
    const events = this.#refusals
      .splice(0)
      .map((refusal) => ({ type: 'ORDER_REFUSED' as const, time, ...refusal }));
    if (!this.#following) return emptyView(events);

    const { playback, predictor, pilot } = this.#following;
    this.#skipping = false;
    playback.advanceTo(time);
    predictor.advance(elapsed, now, this.#roundTrip === undefined ? LONGEST_ROUND_TRIP : this.#roundTrip + 1);
    const ahead = this.predict
      ? pilot?.advance(now, elapsed, this.#roundTrip ?? FIRST_ROUND_TRIP)
      : pilot?.rest(time);
    return composeView(playback, {
      ...ahead,
      anticipate: (unit) => pilot?.anticipate(unit) ?? predictor.anticipate(unit),
      marks: this.#marks.splice(0),
      events: ahead ? [...ahead.events, ...events] : events,
    });
  }

  #give(unitId: number, order: Readonly<Order>, now: number): void {
    const following = this.#controls.includes(unitId) ? this.#following : undefined;
    const roundTrip = this.#roundTrip ?? FIRST_ROUND_TRIP;
    const pilot =
      this.predict && this.#controls.indexOf(unitId) < MOST_PILOTED ? following?.pilot : undefined;
    const timing = pilot?.timingOf(order, now, roundTrip);
    const request = new Request({ unitId, order, timing }, now);
    if (timing) pilot!.ordered(unitId, order, request, timing);
    else if (this.predict)
      following?.predictor.ordered(unitId, order, request, following.head.time + roundTrip);
    const marks = following && (order.type === 'move' || order.type === 'attackMove');
    if (marks && this.#marks.length < MOST_UNSHOWN) this.#marks.push(order as View['marks'][number]);
    this.#outbox.send(request);
  }

  #keepInTouch({ head, pilot }: Following, now: number): void {
    this.#steerGate.flush((id) => this.#controls.includes(id) && head.unit(id) !== undefined, now);
    // Without a pilot, one serves: then even the first order knows how long its answer may take.
    const { lastSentAt } = this.#outbox;
    const isDue = pilot ? now >= lastSentAt + PING_INTERVAL : lastSentAt === -Infinity;
    if (isDue && this.#controls.length > 0) this.#outbox.send(new Request({ ping: true }, now));
  }

  /** Every event is announced even if the listener throws. Its first error then comes out as it is. */
  #announce(events: readonly WorldEvent[]): void {
    const errors: unknown[] = [];
    for (const event of events) {
      try {
        this.#onArrival?.(event);
      } catch (error) {
        errors.push(error);
      }
    }
    if (errors.length === 0) return;
    if (errors[0] instanceof Object) listenerErrors.add(errors[0]);
    throw errors[0];
  }

  #checkVersion(version: number | undefined): void {
    if (version === undefined || version === WIRE_VERSION) return;
    this.#broken = true;
    const versions = `The server speaks wire version ${version}, but this client speaks version ${WIRE_VERSION}`;
    throw new WireError(
      `${versions}. Reload the page, or update the ${version > WIRE_VERSION ? 'client' : 'server'}.`,
    );
  }

  #readWelcome(bytes: Uint8Array, now: number): void {
    const stream = new Stream(bytes);
    stream.bits(0, 16);
    const greeting = codeGreeting(stream, { connection: 0, lastHeard: undefined });
    const controls = codeControls(stream, []);
    const setting = readSetting(stream);
    const { kinds, tickRate, ticksPerSend } = setting;
    const shownMap = this.#following?.playback.scene.map;
    const map = readMap(stream, shownMap?.opening);
    map.keepListOf(shownMap);
    const playback = new Playback(codeScene(stream.fork(), new Scene(kinds, tickRate, map)));
    const head = codeScene(stream, new Scene(kinds, tickRate, map.clone()));

    const predictor = new Predictor(head, playback);
    const pilot = setting.prediction === 'wind-up' ? undefined : new Pilot(head, playback, setting);
    playback.cues.claim = (unit, beat) => pilot?.claimCues(unit, beat) ?? predictor.claimCues(unit, beat);
    this.#following = { head, playback, setting, predictor, pilot, likenesses: undefined };
    this.#steerGate.sendAgain();
    this.#broken = this.#skipping = false;
    this.#controls = controls;
    this.#definitions = kinds.map(({ definition }) => definition);
    this.#clock.interval = ticksPerSend / tickRate;
    this.#clock.jump(head.time, head.time, now);
    this.#outbox.welcomed(greeting, now);
  }

  #readSections(stream: Stream, following: Following, arrived: WorldEvent[], now: number): void {
    let likenesses: Plain;
    for (; stream.bitsLeft > 0; stream.align()) {
      const section = stream.bits(0, 8);
      if (section === DELTA) this.#readDelta(stream, following, likenesses, arrived, now);
      else if (section === LIKENESSES)
        likenesses = following.likenesses = codeSealedPlain(stream, undefined, following.likenesses);
      else if (section === CONTROLS) this.#controls = codeControls(stream, []);
      else if (section === ANSWERS) for (const answer of codeAnswers(stream, [])) this.#answered(answer, now);
      else throw new WireError(`it has a section of unknown type ${section}`);
    }
  }

  #readDelta(
    stream: Stream,
    { head, playback, predictor, pilot }: Following,
    likenesses: Plain,
    arrived: WorldEvent[],
    now: number,
  ): void {
    const clock = this.#clock;
    const delta = readDelta(stream, head, (record) => {
      predictor.note(record);
      pilot?.note(record);
      const event = this.#onArrival && record.event(head);
      if (event) arrived.push(event);
    });
    pilot?.arrived(delta, likenesses);
    playback.push(delta);
    clock.arrived(head.time, now);

    this.#skipping ||= head.time - clock.time > Math.max(LONGEST_LAG, clock.interval * 2.5);
    if (!this.#skipping) return;
    clock.jump(Math.max(clock.time, head.time - clock.interval), head.time, now);
    playback.skipTo(clock.time);
  }

  #answered(answer: Answer, now: number): void {
    const request = this.#outbox.answered(answer);
    if (!request) return;
    const { setting, pilot } = this.#following!;
    if (!request.isResent)
      pilot?.clock.measure(request.sentAt, (answer.tick - answer.held) / setting.tickRate, now);
    const longest =
      this.#roundTrip === undefined ? LONGEST_ROUND_TRIP : Math.max(LONGEST_LAG, this.#roundTrip * 1.25);
    const roundTrip = Math.min(Math.max(now - request.sentAt - answer.held / setting.tickRate, 0), longest);
    // Orders are few, so each counts for half. One that a stall held up counts for no more than a slow link.
    this.#roundTrip = ((this.#roundTrip ?? roundTrip) + roundTrip) / 2;
  }

  #refuse(entityId: number, reason: RefusalReason): void {
    if (this.#refusals.length < MOST_UNSHOWN) this.#refusals.push({ entityId, reason });
  }
}

function checkNow(now: number): void {
  if (!Number.isFinite(now)) refuse('now', 'a finite number of seconds', now);
}
