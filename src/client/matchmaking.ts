import { type Client, ErrorCode, type SeatReservation } from '@colyseus/sdk';
import { CLOSE_MESSAGES, type CloseReason, type JoinRequest } from '../session/index.js';
import { ConnectionError } from './connection.js';

/** A seat in a room. With its token, it leads straight back to the room's socket, past matchmaking. */
export interface Ticket extends SeatReservation {
  /** How often its token has been tried. */
  dials?: number;
}

export interface RoomChoice {
  /** The game's name. */
  game: string;
  /** The room to join. Without it, a new room is made. */
  roomId?: string;
  /** With no `roomId`: joins a room that others found this way and that has a seat, or makes one. */
  quickMatch?: boolean;
}

const TIMEOUT_MS = 20_000;

/** The statuses below 500 that ask for another try: Request Timeout and Too Many Requests. */
const TRY_AGAIN = new Set([408, 429]);

/** The SDK's error. `status` and `data` are those of an HTTP answer, if there was one. */
interface Failure {
  code?: unknown;
  message?: string;
  status?: number;
  data?: { code?: unknown; error?: unknown };
}

function refusal(message: string): ConnectionError {
  return new ConnectionError('refused', `${CLOSE_MESSAGES.refused} (${message})`);
}

/** Colyseus passes on only an error's message from one process to another, so that is what is matched. */
export function explainRefusal(error: unknown): ConnectionError {
  const { code, message = '', status, data } = error as Failure;
  // Colyseus's codes are statuses that proxies use too, 520 and up. Only the body tells who answered.
  if (status !== undefined && !(data?.code === status && typeof data.error === 'string')) {
    return status >= 500 || TRY_AGAIN.has(status) ? new ConnectionError('unreachable') : refusal(message);
  }
  const known = (Object.keys(CLOSE_MESSAGES) as CloseReason[]).find(
    (reason) => CLOSE_MESSAGES[reason] === message,
  );
  if (known) return new ConnectionError(known);
  if (/is (locked|already full)/.test(message)) return new ConnectionError('room-full');
  if (code === ErrorCode.MATCHMAKE_INVALID_ROOM_ID || /process .* not available/.test(message)) {
    return new ConnectionError('not-found');
  }
  if (code === ErrorCode.MATCHMAKE_EXPIRED) return new ConnectionError('lost');
  const answered = typeof code === 'number' && code >= 400 && code < 600;
  return answered ? refusal(message) : new ConnectionError('unreachable');
}

export async function reserveSeat(client: Client, choice: RoomChoice, request: JoinRequest): Promise<Ticket> {
  const method = choice.roomId ? 'joinById' : choice.quickMatch ? 'joinOrCreate' : 'create';
  const path = `/matchmake/${method}/${encodeURIComponent(choice.roomId || choice.game)}`;
  try {
    const { data } = await client.http.post(path, {
      body: { ...request, private: !choice.quickMatch },
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    // Such as the page of a network's sign-in.
    if (!(data as Partial<Ticket> | null)?.sessionId) throw new ConnectionError('unreachable');
    return data as Ticket;
  } catch (error) {
    throw explainRefusal(error);
  }
}
