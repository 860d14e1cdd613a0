import { type Client, ErrorCode, type SeatReservation } from '@colyseus/sdk';
import { CLOSE_MESSAGES, type CloseReason, type JoinRequest } from '../session/index.js';
import { ConnectionError } from './connection.js';

/** A seat in a room. With its token, it leads straight back to the room's socket, past matchmaking. */
export type Ticket = SeatReservation;

export interface RoomChoice {
  /** The game's name. */
  game: string;
  /** The room to join. Without it, a new room is made. */
  roomId?: string;
  /** With no `roomId`: joins a room that others found this way and that has a seat, or makes one. */
  quickMatch?: boolean;
}

const TIMEOUT_MS = 20_000;

/** Colyseus passes on only an error's message from one process to another, so that is what is matched. */
export function explainRefusal(error: unknown): ConnectionError {
  const { code, message = '' } = error as { code?: unknown; message?: string };
  const known = (Object.keys(CLOSE_MESSAGES) as CloseReason[]).find(
    (reason) => CLOSE_MESSAGES[reason] === message,
  );
  if (known) return new ConnectionError(known);
  if (/is (locked|already full)/.test(message)) return new ConnectionError('room-full');
  if (code === ErrorCode.MATCHMAKE_INVALID_ROOM_ID || /process .* not available/.test(message)) {
    return new ConnectionError('not-found');
  }
  if (code === ErrorCode.MATCHMAKE_EXPIRED) return new ConnectionError('lost');
  const fromProxy = code === 502 || code === 503 || code === 504;
  const answered = typeof code === 'number' && code >= 400 && code < 600 && !fromProxy;
  if (answered) return new ConnectionError('refused', `${CLOSE_MESSAGES.refused} (${message})`);
  return new ConnectionError('unreachable');
}

export async function reserveSeat(client: Client, choice: RoomChoice, request: JoinRequest): Promise<Ticket> {
  const method = choice.roomId ? 'joinById' : choice.quickMatch ? 'joinOrCreate' : 'create';
  const path = `/matchmake/${method}/${encodeURIComponent(choice.roomId || choice.game)}`;
  try {
    const { data } = await client.http.post(path, {
      body: { ...request, private: !choice.quickMatch },
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    return data as Ticket;
  } catch (error) {
    throw explainRefusal(error);
  }
}
