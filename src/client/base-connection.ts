import type { Order } from '../combat/index.js';
import type { ClientMessage, ServerMessage } from '../session/index.js';
import { Replica, type SampledView } from '../sync/index.js';
import { WireError } from '../sync/internal.js';
import { type Connection, ConnectionError, type JoinOptions } from './connection.js';
import { DelayLine } from './delay-line.js';

/** The client's half of the session protocol, over whatever carries the messages. */
export abstract class BaseConnection<State extends object, GameEvent> implements Connection<
  State,
  GameEvent
> {
  roomId = '';
  playerId = '';
  spectator = false;
  status: Connection['status'] = 'reconnecting';
  closed: ConnectionError | undefined;
  replica: Replica<State, GameEvent>;
  delay = { latency: 0, jitter: 0 };

  readonly #options: JoinOptions<State, GameEvent>;
  readonly #inbound = new DelayLine<ServerMessage>((message) => this.#handle(message));
  readonly #outbound = new DelayLine<ClientMessage>((message) => this.transmit(message));
  /** The stream that `replica` follows, and the one that the server's next bytes belong to. */
  #stream = 0;
  #offeredStream = 0;
  /** False until the full state arrives: only then does the Replica know which orders to send again. */
  #streaming = false;
  #onStatus: JoinOptions<State, GameEvent>['onStatus'];

  constructor(options: JoinOptions<State, GameEvent>) {
    this.#options = options;
    this.replica = this.#createReplica();
  }

  /** Seconds, monotonic. */
  protected abstract now(): number;
  protected abstract transmit(message: ClientMessage): void;
  /** Lets go of the link, for good. */
  protected abstract release(): void;
  /** Shows the user an error that their own callback threw. */
  protected abstract raise(error: unknown): void;

  /** For a link that cannot count on `sample`: sees to it that `flush` is called at `nextDue`. */
  protected scheduleFlush?(): void;

  /** Called as the connection is handed to its user, who hears nothing of the steps before. */
  reportTo(onStatus: JoinOptions<State, GameEvent>['onStatus']): this {
    this.#onStatus = onStatus;
    return this;
  }

  sample(): SampledView<State, GameEvent> {
    this.flush();
    return this.replica.sample(this.now());
  }

  order(unitId: number, order: Order): void {
    this.replica.order(unitId, order, this.now());
  }

  command(command: unknown): void {
    this.replica.command(command, this.now());
  }

  leave(): void {
    this.close(new ConnectionError('left'));
  }

  /** When `flush` next has a delayed message to deliver, or Infinity. */
  protected get nextDue(): number {
    return Math.min(this.#inbound.nextDue, this.#outbound.nextDue);
  }

  protected flush(): void {
    this.#outbound.flush(this.now());
    this.#inbound.flush(this.now());
    this.scheduleFlush?.();
  }

  protected greet(): void {
    this.#send({ type: 'hello', stream: this.#stream });
  }

  protected arrive(message: ServerMessage): void {
    if (this.closed) return;
    // The socket closes straight after a goodbye, so it cannot wait in line.
    if (!(message instanceof Uint8Array) && message.type === 'goodbye') return this.#handle(message);
    this.#inbound.push(message, this.#due());
    this.flush();
  }

  protected interrupt(): void {
    this.#stopStreaming();
    this.setStatus('reconnecting');
  }

  protected close(error: ConnectionError): void {
    if (this.closed) return;
    this.closed = error;
    this.#stopStreaming();
    this.release();
    this.setStatus('closed');
  }

  protected setStatus(status: Connection['status']): void {
    if (status === this.status || this.status === 'closed') return;
    this.status = status;
    try {
      this.#onStatus?.(this);
    } catch (error) {
      this.raise(error);
    }
  }

  #stopStreaming(): void {
    this.#streaming = false;
    this.#inbound.clear();
    this.#outbound.clear();
  }

  #due(): number {
    const { latency, jitter } = this.delay;
    return this.now() + (Math.max(0, latency + jitter * (2 * Math.random() - 1)) || 0);
  }

  #send(message: ClientMessage): void {
    this.#outbound.push(message, this.#due());
    // Nothing is taken in here: the Replica that is sending may be in the middle of a message.
    this.#outbound.flush(this.now());
    this.scheduleFlush?.();
  }

  #handle(message: ServerMessage): void {
    if (message instanceof Uint8Array) {
      this.#receive(message);
    } else if (message.type === 'welcome') {
      this.#offeredStream = message.stream;
      this.spectator = message.spectator;
    } else if (message.type === 'rematch') {
      this.#streaming = false;
      this.greet();
    } else if (message.type === 'goodbye') {
      this.close(new ConnectionError(message.reason));
    }
  }

  #receive(bytes: Uint8Array): void {
    if (this.#stream !== this.#offeredStream) {
      const { predict } = this.replica;
      this.#stream = this.#offeredStream;
      this.replica = this.#createReplica();
      this.replica.predict = predict;
    }
    this.#streaming = true;
    try {
      this.replica.receive(bytes, this.now());
    } catch (error) {
      if (error instanceof WireError) return this.close(new ConnectionError('incompatible', error.message));
      this.raise(error);
    }
    this.setStatus('connected');
  }

  #createReplica(): Replica<State, GameEvent> {
    const replica: Replica<State, GameEvent> = new Replica({
      onArrival: this.#options.onArrival,
      send: (bytes) => {
        if (this.#streaming && replica === this.replica) this.#send(bytes);
      },
    });
    return replica;
  }
}
