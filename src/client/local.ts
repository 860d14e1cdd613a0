import { type ClientMessage, type Game, type Member, type ServerMessage, Session } from '../session/index.js';
import type { SampledView } from '../sync/index.js';
import { BaseConnection } from './base-connection.js';
import type { Connection, JoinOptions } from './connection.js';

export interface LocalOptions<State extends object, GameEvent> extends JoinOptions<State, GameEvent> {
  seed?: number;
  /** Monotonic seconds. `performance.now()` by default. */
  clock?: () => number;
}

export interface LocalConnection<
  State extends object = Record<string, unknown>,
  GameEvent = unknown,
> extends Connection<State, GameEvent> {
  /** Game seconds to a real second: 0.25 is slow motion, and 0 is a pause. */
  speed: number;
}

/** The most real time that one sample makes up for, so that a hidden tab pauses the match. */
const LONGEST_FRAME = 0.25;

class LocalMatch<State extends object, GameEvent>
  extends BaseConnection<State, GameEvent>
  implements LocalConnection<State, GameEvent>
{
  speed = 1;

  readonly #session: Session<State, GameEvent>;
  readonly #member: Member<State, GameEvent>;
  readonly #clock: () => number;
  /** Each side's messages wait here until its call returns, so that neither is entered twice. */
  readonly #toClient: ServerMessage[] = [];
  readonly #toSession: ClientMessage[] = [];
  #lastSample: number;
  #time = 0;
  /** The time that the match is to reach. It is ahead of `#time` only if an error has cut a sample short. */
  #goal = 0;
  #lastTick = 0;

  constructor(game: Game<State, GameEvent>, options: LocalOptions<State, GameEvent>) {
    super(options);
    this.playerId = 'local';
    this.#clock = options.clock ?? ((): number => performance.now() / 1000);
    this.#session = new Session(game, options);
    this.#member = this.#session.join(this.playerId, options, (message) => this.#toClient.push(message));
    this.greet();
    this.#exchange();
    this.setStatus('connected');
    this.#lastSample = this.#clock();
  }

  override sample(): SampledView<State, GameEvent> {
    if (!(this.speed >= 0 && this.speed < Infinity)) {
      throw new RangeError(`speed is ${this.speed}, but must be a finite number, 0 or more`);
    }
    const real = this.#clock();
    this.#goal += Math.min(real - this.#lastSample, LONGEST_FRAME) * this.speed;
    this.#lastSample = real;
    while (!this.closed && this.#nextTick <= this.#goal) {
      this.#time = this.#nextTick;
      this.#exchange();
      this.#lastTick = this.#time;
      this.#session.step();
      this.#exchange();
    }
    this.#time = this.#goal;
    return super.sample();
  }

  protected now(): number {
    return this.#time;
  }

  protected transmit(message: ClientMessage): void {
    this.#toSession.push(message);
  }

  protected release(): void {
    this.#session.leave(this.#member);
  }

  protected raise(error: unknown): never {
    throw error;
  }

  get #nextTick(): number {
    return this.#lastTick + 1 / this.#session.match.host.world.tickRate;
  }

  #exchange(): void {
    this.flush();
    while (this.#toSession.length > 0) this.#member.receive(this.#toSession.shift()!);
    while (this.#toClient.length > 0) this.arrive(this.#toClient.shift()!);
  }
}

/** Plays `game` with no server. The match steps inside `sample`, which throws the game's and `onArrival`'s errors. */
export function connectLocally<State extends object, GameEvent>(
  game: Game<State, GameEvent>,
  options: LocalOptions<State, GameEvent> = {},
): LocalConnection<State, GameEvent> {
  return new LocalMatch(game, options).reportTo(options.onStatus);
}
