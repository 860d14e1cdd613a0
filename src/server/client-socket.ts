import { type Client, getMessageBytes, Protocol } from '@colyseus/core';
import {
  Channel,
  MAX_MESSAGE_BYTES,
  MAX_MESSAGES_PER_SECOND,
  MAX_QUEUED_BYTES,
  type ServerMessage,
} from '../session/index.js';
import { metrics } from './metrics.js';

export type Offence = 'too-large' | 'too-fast' | 'not-reading';

/** What is used of the transport's socket: `ws` has the first of each pair, and uWebSockets the second. */
interface RawSocket {
  bufferedAmount?: number;
  terminate?(): void;
  ws?: { getBufferedAmount?(): number; close?(): void };
}

/** A host hands every peer the same bytes, which are then framed once for them all. */
let lastBytes: Uint8Array | undefined;
let lastFrame: Uint8Array;

/** One client's socket, held to the limits. */
export class ClientSocket {
  readonly #client: Client;
  readonly #raw: RawSocket;
  readonly #onOffence: (offence: Offence) => void;
  /** A token bucket that holds one second's messages. */
  #allowance = MAX_MESSAGES_PER_SECOND;
  #refilled = performance.now();
  #offended = false;
  /** A big map comes as one message, which may fill the queue by itself. */
  #largestSent = 0;

  constructor(client: Client, onOffence: (offence: Offence) => void) {
    this.#client = client;
    this.#raw = client.ref as RawSocket;
    this.#onOffence = onOffence;
    // The transport answers pings unasked, so they count as messages.
    client.ref.on('ping', () => this.admit(0));
    client.ref.on('error', (error: NodeJS.ErrnoException) => {
      if (error.code === 'WS_ERR_UNSUPPORTED_MESSAGE_LENGTH') this.#offend('too-large');
    });
  }

  /** Whether a message of this size, arriving now, is within the limits. */
  admit(size: number): boolean {
    metrics.receivedBytes.inc(size);
    const now = performance.now();
    const earned = ((now - this.#refilled) / 1000) * MAX_MESSAGES_PER_SECOND;
    this.#refilled = now;
    this.#allowance += Math.max(0, Math.min(earned, MAX_MESSAGES_PER_SECOND - this.#allowance)) - 1;
    if (size > MAX_MESSAGE_BYTES) this.#offend('too-large');
    else if (this.#allowance < 0) this.#offend('too-fast');
    return !this.#offended;
  }

  /** The process has stalled, and what the client sent meanwhile is about to arrive all at once. */
  excuse(seconds: number): void {
    this.#allowance = Math.max(this.#allowance, (1 + seconds) * MAX_MESSAGES_PER_SECOND);
  }

  readonly send = (message: ServerMessage): void => {
    if (!(message instanceof Uint8Array)) return this.#client.send(Channel.control, message);
    if (this.#offended) return;
    const queued = this.#raw.bufferedAmount ?? this.#raw.ws?.getBufferedAmount?.() ?? 0;
    if (queued > MAX_QUEUED_BYTES + this.#largestSent) return this.#offend('not-reading');
    this.#largestSent = Math.max(this.#largestSent, message.length);
    if (message !== lastBytes) {
      lastBytes = message;
      lastFrame = getMessageBytes.raw(Protocol.ROOM_DATA_BYTES, Channel.stream, undefined, message);
    }
    metrics.sentBytes.inc(lastFrame.length);
    this.#client.raw(lastFrame);
  };

  /** Frees the queue at once. A polite close would wait behind it. */
  cut(): void {
    if (this.#raw.terminate) this.#raw.terminate();
    else if (this.#raw.ws?.close) this.#raw.ws.close();
    else this.#client.leave();
  }

  #offend(offence: Offence): void {
    if (this.#offended) return;
    this.#offended = true;
    this.#onOffence(offence);
  }
}
