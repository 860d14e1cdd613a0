import { type Client, ClientState, CloseCode, Protocol, Room } from '@colyseus/core';
import { WebSocket } from 'ws';
import { Channel, CLOSE_MESSAGES, type CloseReason, type Notice, readClaim } from '../session/index.js';
import { ClientSocket, type Offence } from './client-socket.js';
import { metrics } from './metrics.js';

const LARGEST_ONE_BYTE_TYPE = 127;
const STALL_SECONDS = 0.5;

type Join = (client: Client, context: unknown, options?: { reconnectionToken?: string }) => Promise<void>;

/** Colyseus trusts the lengths in a message's header, so it is shown only the few shapes that are in use. */
function isReadable(client: Client, frame: Uint8Array): boolean {
  const code = frame[0];
  if (code === Protocol.JOIN_ROOM || code === Protocol.LEAVE_ROOM || code === Protocol.PING) return true;
  return (
    code === Protocol.ROOM_DATA_BYTES &&
    frame[1] <= LARGEST_ONE_BYTE_TYPE &&
    client.state === ClientState.JOINED
  );
}

export function sayGoodbye(client: Client, reason: CloseReason): void {
  client.send(Channel.control, { type: 'goodbye', reason } satisfies Notice);
}

/** A Colyseus room that one client cannot harm, and whose held seats survive a bad network. */
export abstract class GuardedRoom extends Room {
  readonly #sockets = new Map<Client, ClientSocket>();
  readonly #tokens = new Map<string, string>();
  /** By seat, the number of the dial that last returned to it. */
  readonly #dials = new Map<string, number>();
  #lastAwake = performance.now();

  constructor() {
    super();
    // Colyseus's reconnection reads this global, which Node 20 lacks.
    (globalThis as { WebSocket?: unknown }).WebSocket ??= WebSocket;
    // There is no Schema state to patch. With null here, Colyseus would run a 60 Hz timer in its place.
    this.patchRate = 1000;

    const dispatch = this['_onMessage'].bind(this) as (client: Client, frame: Uint8Array) => void;
    this['_onMessage'] = (client: Client, frame: Uint8Array): void => {
      this.watchForStall(performance.now());
      if (!this.#sockets.get(client)?.admit(frame.length)) return;
      if (isReadable(client, frame)) dispatch(client, frame);
      else metrics.ignored.inc();
    };
    this.onMessage('*', () => metrics.ignored.inc());

    const join = this['_onJoin'].bind(this) as Join;
    this['_onJoin'] = ((client, context, options) => {
      const { token, dial } = readClaim(options?.reconnectionToken);
      if (token) this.#dials.set(client.sessionId, dial);
      return join(client, context, { ...options, reconnectionToken: token });
    }) satisfies Join;
  }

  protected abstract onOffence(client: Client, offence: Offence): void;

  /** A client may return before its old socket is known to be dead. Left alone, Colyseus makes it wait. */
  override hasReservedSeat(sessionId: string, claim?: string): boolean {
    const { token, dial } = readClaim(claim);
    const stale = this.clients.get(sessionId);
    if (token && stale?.reconnectionToken === token) {
      if (dial < (this.#dials.get(sessionId) ?? 0)) return false;
      sayGoodbye(stale, 'replaced');
      this.checkReconnectionToken(token);
    }
    return super.hasReservedSeat(sessionId, token);
  }

  /** Call when a client joins or returns. */
  protected openSocket(client: Client): ClientSocket {
    // A seat keeps its first token. A new one would be lost if this socket died before delivering it.
    client.reconnectionToken = this.#tokens.get(client.sessionId) ?? client.reconnectionToken;
    this.#tokens.set(client.sessionId, client.reconnectionToken);
    const socket: ClientSocket = new ClientSocket(client, (offence) => {
      metrics.refusals.inc({ reason: offence });
      this.onOffence(client, offence);
      if (offence === 'not-reading') return socket.cut();
      if (!this.#sockets.has(client)) return;
      sayGoodbye(client, offence);
      this.kickClient(client.sessionId, CloseCode.CONSENTED, CLOSE_MESSAGES[offence]);
    });
    this.#sockets.set(client, socket);
    metrics.clients.inc();
    return socket;
  }

  /** Call when a client drops. It leaves for good unless it returns within `seconds`. */
  protected holdSeat(client: Client, seconds: number): void {
    this.#closeSocket(client);
    // This queue marks a client that never finished its handshake, whose seat Colyseus would not hold.
    Reflect.deleteProperty(client, '_enqueuedMessages');
    this.allowReconnection(client, seconds).catch(() => {});
  }

  /** Call when a client leaves for good. */
  protected freeSeat(client: Client): void {
    this.#closeSocket(client);
    this.#tokens.delete(client.sessionId);
    this.#dials.delete(client.sessionId);
  }

  /** `disconnect` alone would wait for seats that were reserved and never taken. */
  protected closeNow(code: number): void {
    this.disconnect(code).catch(() => {});
    setImmediate(() => this['_events'].emit('dispose'));
  }

  /** Call on each tick. Each message calls it too, since after a stall either may come first. */
  protected watchForStall(now: number): void {
    const seconds = (now - this.#lastAwake) / 1000;
    this.#lastAwake = now;
    if (seconds > STALL_SECONDS) for (const socket of this.#sockets.values()) socket.excuse(seconds);
  }

  #closeSocket(client: Client): void {
    if (this.#sockets.delete(client)) metrics.clients.dec();
  }
}
