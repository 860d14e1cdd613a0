import type { Socket } from 'node:net';
import { WebSocket } from 'ws';
import { CLOSE_MESSAGES, MESSAGE_TOO_BIG } from '../session/index.js';

type Sent = (error?: Error) => void;
type Send = (data: unknown, options?: unknown, sent?: Sent) => void;

/** The first byte of a binary message that comes in one frame. */
const WHOLE_BINARY = 0x82;
/** In place of a length: two bytes of length follow. */
const LONGER = 126;
/** Copying more than this costs more than a second write. */
const LONGEST_COPIED = 2048;

function frameOf(message: Uint8Array): Uint8Array {
  const { length } = message;
  const start = length < LONGER ? 2 : 4;
  const frame = Buffer.allocUnsafe(start + length);
  frame[0] = WHOLE_BINARY;
  frame[1] = Math.min(length, LONGER);
  if (length >= LONGER) frame.writeUInt16BE(length, 2);
  frame.set(message, start);
  return frame;
}

/** The server's end of a WebSocket, for a transport that does not compress. */
export class GameSocket extends WebSocket {
  /** Set by `ws`. */
  declare private readonly _socket: Socket;

  /** `ws` corks the stream, and writes a header and a body apart. A short message is cheaper as one piece. */
  override send(data: unknown, options?: unknown, sent?: Sent): void {
    const isShort = data instanceof Uint8Array && data.length <= LONGEST_COPIED;
    if (isShort && this.readyState === WebSocket.OPEN && typeof options !== 'function')
      this._socket.write(frameOf(data), sent as () => void);
    else (super.send as Send).call(this, data, options, sent);
  }

  /** `ws` refuses a large message from its header alone, but gives no reason. */
  override close(code?: number, reason?: string | Buffer): void {
    super.close(code, code === MESSAGE_TOO_BIG ? CLOSE_MESSAGES['too-large'] : reason);
  }
}
