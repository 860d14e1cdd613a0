import { type Client, CloseCode, ErrorCode, type Room, ServerError } from '@colyseus/core';
import {
  Channel,
  type ClientMessage,
  CLOSE_MESSAGES,
  type Game,
  type JoinRequest,
  type Member,
  Session,
} from '../session/index.js';
import type { Offence } from './client-socket.js';
import { GuardedRoom, sayGoodbye } from './guarded-room.js';
import { createLogger, type Logger, neverThrowing } from './log.js';
import { metrics } from './metrics.js';
import { isOurRoom, TWO_COPIES } from './one-colyseus.js';
import { prepareReplayFolder, Recorder } from './recorder.js';
import { Ticker } from './ticker.js';

export interface RoomOptions {
  /** Of this game, in this process. 100 by default. */
  maxRooms?: number;
  /** Players and spectators in one room. 64 by default. */
  maxClients?: number;
  /** How long a dropped client's seat is held. 60 by default. */
  holdSeconds?: number;
  /** A folder to write each match's replay to. */
  record?: string;
  /** A pino logger or the like. By default, JSON lines on standard error. */
  logger?: Logger;
}

/** What the rooms of one game share. */
interface Shared<State extends object, GameEvent> extends Required<Omit<RoomOptions, 'record'>> {
  game: Game<State, GameEvent>;
  record: string | undefined;
  runningRooms: number;
}

abstract class GameRoom<State extends object, GameEvent> extends GuardedRoom {
  protected abstract readonly shared: Shared<State, GameEvent>;

  readonly #members = new Map<string, Member<State, GameEvent>>();
  /** Absent before the room is made and after it ends. */
  #session: Session<State, GameEvent> | undefined;
  #ticker: Ticker | undefined;
  #recorder: Recorder | undefined;
  #byLinkOnly = false;

  override onCreate(request: JoinRequest): void {
    const { game, maxRooms, maxClients, record, logger } = this.shared;
    if (!isOurRoom(this)) {
      logger.error({}, TWO_COPIES);
      throw new ServerError(ErrorCode.APPLICATION_ERROR, TWO_COPIES);
    }
    if (this.shared.runningRooms >= maxRooms) {
      metrics.refusals.inc({ reason: 'server-full' });
      logger.warn({ maxRooms }, 'server full');
      throw new ServerError(ErrorCode.APPLICATION_ERROR, CLOSE_MESSAGES['server-full']);
    }
    this.maxClients = maxClients;
    this.#byLinkOnly = request.private === true;
    this.#offerSeats(true);
    if (record !== undefined) this.#recorder = new Recorder(record, `${game.name}-${this.roomId}`, logger);
    try {
      this.#start(
        new Session(game, { options: request.options, onMatch: (match) => this.#recorder?.follow(match) }),
      );
    } catch (error) {
      this.#fail(error);
      throw new ServerError(ErrorCode.APPLICATION_ERROR, CLOSE_MESSAGES['game-error']);
    }
  }

  override onJoin(client: Client, request: JoinRequest | null): void {
    const { send } = this.openSocket(client);
    const member = this.#play((session) => session.join(client.sessionId, request ?? {}, send, client.auth));
    if (!member) throw new ServerError(ErrorCode.APPLICATION_ERROR, CLOSE_MESSAGES['game-error']);
    this.#members.set(client.sessionId, member);
    if (member.wantsSeat && !member.seated) this.#offerSeats(false);
    this.#note('joined', client, { player: member.player.name, spectator: !member.seated });
  }

  override onDrop(client: Client): void {
    const member = this.#members.get(client.sessionId);
    this.#play(() => member?.drop());
    if (!member || !this.#session) return;
    this.holdSeat(client, this.shared.holdSeconds);
    this.#note('dropped', client);
  }

  override onReconnect(client: Client): void {
    const { send } = this.openSocket(client);
    this.#play(() => this.#members.get(client.sessionId)?.comeBack(send));
    this.#note('returned', client);
  }

  override onLeave(client: Client): void {
    this.freeSeat(client);
    const member = this.#members.get(client.sessionId);
    if (!member) return;
    this.#members.delete(client.sessionId);
    this.#play((session) => session.leave(member));
    if (member.seated && this.#session) this.#offerSeats(true);
    this.#note('left', client);
  }

  override onBeforeShutdown(): void {
    this.#stop('shutdown');
    this.closeNow(CloseCode.SERVER_SHUTDOWN);
  }

  override async onDispose(): Promise<void> {
    this.#stop('shutdown');
    await this.#recorder?.close();
  }

  /** Colyseus guards a room's handlers only if it has this one. In these three, it turns an error into a refusal. */
  override onUncaughtException(error: Error, method: string): void {
    if (!['onCreate', 'onAuth', 'onJoin'].includes(method)) this.#fail(error.cause ?? error);
  }

  protected onOffence(client: Client, offence: Offence): void {
    this.shared.logger.warn({ room: this.roomId, client: client.sessionId, reason: offence }, 'refused');
  }

  #start(session: Session<State, GameEvent>): void {
    this.#ticker = new Ticker(
      () => this.#tick(session),
      () => 1 / session.match.host.world.tickRate,
      () => session.match.host.quietTicks,
    );
    this.#session = session;
    this.shared.runningRooms++;
    metrics.rooms.inc();
    this.onMessageBytes(Channel.stream, (client, bytes: Uint8Array) => this.#receive(client, bytes));
    this.onMessageBytes(Channel.control, (client, bytes: Uint8Array) => {
      if (bytes.length === 1) this.#receive(client, { type: 'hello', stream: bytes[0] });
      else metrics.ignored.inc();
    });
    this.shared.logger.info({ room: this.roomId, game: this.shared.game.name }, 'room opened');
  }

  #tick(session: Session<State, GameEvent>): void {
    const started = performance.now();
    this.watchForStall(started);
    try {
      this.#recorder?.startIfDue();
      session.step();
    } catch (error) {
      this.#fail(error);
    }
    metrics.tickSeconds.observe((performance.now() - started) / 1000);
  }

  #receive(client: Client, message: ClientMessage): void {
    if (this.#play(() => this.#members.get(client.sessionId)?.receive(message)) === false)
      metrics.ignored.inc();
  }

  /** Runs code that reaches the game, unless the match is over. */
  #play<Result>(action: (session: Session<State, GameEvent>) => Result): Result | undefined {
    try {
      this.#ticker?.catchUp();
      return this.#session && action(this.#session);
    } catch (error) {
      this.#fail(error);
      return undefined;
    }
  }

  #fail(error: unknown): void {
    metrics.gameErrors.inc();
    this.shared.logger.error({ room: this.roomId, err: error }, 'game error');
    if (!this.#stop('game-error')) return;
    // The error may have come from inside one of Colyseus's calls, which must finish first.
    setImmediate(() => this.closeNow(CloseCode.WITH_ERROR));
  }

  /** Ends the match and tells the clients why. Returns false if it had ended already. */
  #stop(reason: 'shutdown' | 'game-error'): boolean {
    if (!this.#session) return false;
    this.#session = undefined;
    this.#ticker?.stop();
    void this.#recorder?.close();
    for (const client of this.clients) sayGoodbye(client, reason);
    this.shared.runningRooms--;
    metrics.rooms.dec();
    this.shared.logger.info({ room: this.roomId }, 'room closed');
    return true;
  }

  /** Whether quick matches may lead here. */
  #offerSeats(offer: boolean): void {
    this.setPrivate(this.#byLinkOnly || !offer).catch(() => {});
  }

  #note(what: string, client: Client, fields?: object): void {
    this.shared.logger.info({ room: this.roomId, client: client.sessionId, ...fields }, what);
  }
}

/** A Colyseus room class that plays `game`, for `server.define(game.name, gameRoom(game))`. */
export function gameRoom<State extends object, GameEvent>(
  game: Game<State, GameEvent>,
  options: RoomOptions = {},
): typeof Room {
  const { maxRooms = 100, maxClients = 64, holdSeconds = 60, record } = options;
  const logger = neverThrowing(options.logger ?? createLogger());
  for (const [name, value] of Object.entries({ maxRooms, maxClients, holdSeconds })) {
    if (!(value > 0)) throw new RangeError(`${name} is ${value}, but must be above 0`);
  }
  if (record !== undefined) prepareReplayFolder(record);
  const shared = { game, maxRooms, maxClients, holdSeconds, record, logger, runningRooms: 0 };
  class RoomOfGame extends GameRoom<State, GameEvent> {
    protected readonly shared = shared;
  }
  return RoomOfGame as unknown as typeof Room;
}
