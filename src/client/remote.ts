import { CloseCode, type Room } from '@colyseus/sdk';
import {
  Channel,
  type ClientMessage,
  type CloseReason,
  MESSAGE_TOO_BIG,
  type Notice,
} from '../session/index.js';
import { BaseConnection } from './base-connection.js';
import { type Connection, ConnectionError, type JoinOptions } from './connection.js';
import type { Dialer } from './dialer.js';
import { explainRefusal, type Ticket } from './matchmaking.js';
import type { TicketStore } from './ticket-store.js';

/** A host sends many times a second, so a socket that is silent for this many seconds is dead. */
const SILENCE_LIMIT = 6;
/** Seconds for a socket to open: enough for a bad network, and for two tries while a seat is held. */
const DIAL_LIMIT = 30;
/** As long as a server holds a seat, and a little over. */
const GIVE_UP_AFTER = 65;
/** After these, a reload may still find the seat. */
const SEAT_MAY_REMAIN = new Set<CloseReason>(['incompatible', 'unreachable', 'replaced']);

function hangUp(room: Room, givingUpSeat: boolean): void {
  room.removeAllListeners();
  room.onMessage('*', () => {});
  if (!room.connection.isOpen) return;
  if (givingUpSeat) void room.leave();
  else room.connection.close();
}

/** A connection through Colyseus. Each socket is a new SDK room. */
export class RemoteConnection<State extends object, GameEvent> extends BaseConnection<State, GameEvent> {
  readonly #dialer: Dialer;
  readonly #tickets: TicketStore;
  #ticket: Ticket;
  #room: Room | undefined;
  #silentSeconds = 0;
  #watchdog: ReturnType<typeof setInterval> | undefined;
  #flushTimer: ReturnType<typeof setTimeout> | undefined;
  #retryTimer: ReturnType<typeof setTimeout> | undefined;
  #onSettled: (() => void) | undefined;

  constructor(dialer: Dialer, ticket: Ticket, tickets: TicketStore, options: JoinOptions<State, GameEvent>) {
    super(options);
    this.#dialer = dialer;
    this.#ticket = ticket;
    this.#tickets = tickets;
    this.roomId = ticket.roomId;
    this.playerId = ticket.sessionId;
  }

  /** Resolves once the first full state is in. */
  async open(): Promise<this> {
    const settled = new Promise<void>((resolve) => (this.#onSettled = resolve));
    this.#dial().catch((error: unknown) => this.close(explainRefusal(error)));
    await settled;
    if (this.closed) throw this.closed;
    return this;
  }

  protected now(): number {
    return performance.now() / 1000;
  }

  protected transmit(message: ClientMessage): void {
    if (!this.#room?.connection.isOpen) return;
    if (message instanceof Uint8Array) this.#room.sendBytes(Channel.stream, message);
    else this.#room.sendBytes(Channel.control, Uint8Array.of(message.stream));
  }

  protected release(): void {
    clearTimeout(this.#retryTimer);
    clearTimeout(this.#flushTimer);
    const mayReturn = SEAT_MAY_REMAIN.has(this.closed!.reason);
    if (!mayReturn) this.#tickets.forget(this.roomId);
    this.#dropSocket(!mayReturn);
  }

  /** Thrown from here, it would cut short the socket's own work. */
  protected raise(error: unknown): void {
    queueMicrotask(() => {
      throw error;
    });
  }

  protected override scheduleFlush(): void {
    if (this.#flushTimer !== undefined || this.nextDue === Infinity) return;
    this.#flushTimer = setTimeout(
      () => {
        this.#flushTimer = undefined;
        this.flush();
      },
      (this.nextDue - this.now()) * 1000,
    );
  }

  protected override setStatus(status: Connection['status']): void {
    if (status !== this.status && status !== 'reconnecting') this.#onSettled?.();
    super.setStatus(status);
  }

  async #dial(): Promise<void> {
    if (this.#ticket.reconnectionToken) this.#keep({ dials: (this.#ticket.dials ?? 0) + 1 });
    const room = await this.#dialer.dial(this.#ticket, DIAL_LIMIT);
    if (this.closed) hangUp(room, true);
    else this.#adopt(room);
  }

  /** A reload, or a copy of the tab, goes on from what is kept. */
  #keep(changes: Partial<Ticket>): void {
    this.#ticket = { ...this.#ticket, ...changes };
    this.#tickets.save(this.#ticket);
  }

  #adopt(room: Room): void {
    this.#room = room;
    this.#keep({ reconnectionToken: room.reconnectionToken.split(':')[1] });
    room.onMessage(Channel.stream, (bytes: Uint8Array) => {
      this.#silentSeconds = 0;
      this.arrive(bytes);
    });
    room.onMessage(Channel.control, (notice: Notice) => this.arrive(notice));
    room.onLeave((code) => this.#socketClosed(code));
    // Counted, not timed: a page that was frozen has not seen its messages yet.
    this.#silentSeconds = 0;
    this.#watchdog = setInterval(() => {
      if (++this.#silentSeconds > SILENCE_LIMIT + 2 * this.delay.latency) this.#reconnect();
    }, 1000);
    this.greet();
  }

  #socketClosed(code: number): void {
    if (code === MESSAGE_TOO_BIG) this.close(new ConnectionError('too-large'));
    else if (code === CloseCode.SERVER_SHUTDOWN) this.close(new ConnectionError('shutdown'));
    else if (code === CloseCode.CONSENTED)
      this.close(new ConnectionError('refused', 'The server closed the connection.'));
    else this.#reconnect();
  }

  #dropSocket(givingUpSeat: boolean): void {
    clearInterval(this.#watchdog);
    if (this.#room) hangUp(this.#room, givingUpSeat);
    this.#room = undefined;
  }

  #reconnect(): void {
    this.#dropSocket(false);
    this.interrupt();
    this.#retry(0, this.now() + GIVE_UP_AFTER);
  }

  /** Backs off from a tenth of a second to three, at random, so that a room's clients do not return as one. */
  #retry(attempt: number, deadline: number): void {
    if (this.closed) return;
    const wait = Math.min(100 * 2 ** attempt, 3000) * (0.5 + Math.random() / 2);
    this.#retryTimer = setTimeout(() => {
      this.#dial().catch((error: unknown) => {
        const refusal = explainRefusal(error);
        if (refusal.reason === 'unreachable' && this.now() < deadline) this.#retry(attempt + 1, deadline);
        else this.close(refusal);
      });
    }, wait);
  }
}
