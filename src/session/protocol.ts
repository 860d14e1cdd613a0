/*
 * What passes between a session and a client, around the sync stream:
 *
 *   client  hello(the stream that its Replica follows, or 0)
 *   server  welcome(stream), then a full state, then deltas
 *
 * The same stream number means that the Replica goes on, with its unanswered orders. Another means a
 * page reload or a new match, and the client starts a new Replica. Between a `rematch` and the next
 * hello the server drops the client's bytes, so no order for one match can reach the next.
 */

export type Notice =
  | { type: 'welcome'; stream: number; spectator: boolean }
  | { type: 'rematch' }
  | { type: 'goodbye'; reason: CloseReason };

export type ServerMessage = Uint8Array | Notice;
export type ClientMessage = Uint8Array | { type: 'hello'; stream: number };

/** Colyseus message types. A hello is one byte: the stream's number. */
export const Channel = { stream: 0, control: 1 } as const;

export interface JoinRequest {
  name?: string;
  spectate?: boolean;
  /** For a new room: whether only its link leads to it. */
  private?: boolean;
  /** For a new room: the game's own. */
  options?: unknown;
}

/**
 * What a client shows to return to its seat: the seat's token, and a count of its tries. By the count the
 * server knows a try that was given up, and arrives after a later one, from the claim of another tab.
 */
export function writeClaim(token: string, dial: number): string {
  return `${token}.${dial}`;
}

export function readClaim(claim: string | null | undefined): { token: string | undefined; dial: number } {
  const [token, dial] = claim?.split('.') ?? [];
  return { token, dial: Number(dial) || 0 };
}

export const MAX_MESSAGE_BYTES = 4096;
export const MAX_MESSAGES_PER_SECOND = 120;
export const MAX_MATCHMAKING_BYTES = 16 * 1024;
export const MAX_QUEUED_BYTES = 1024 * 1024;

/** WebSocket's own close code. */
export const MESSAGE_TOO_BIG = 1009;

/** Why a connection ended or never began, in words for the player. */
export const CLOSE_MESSAGES = {
  left: 'You left the match.',
  'not-found': 'That match has ended, or the link is wrong.',
  'room-full': 'That match is full.',
  'server-full': 'Server full: it has no room for another match. Try again later.',
  unavailable: 'The server cannot start or find matches just now. Try again later.',
  unreachable: 'The server cannot be reached.',
  origin: 'The server does not accept pages from this origin.',
  refused: 'The server refused the request.',
  'too-large': 'The server refused a message that was over its size limit.',
  'too-fast': `The server refused more than ${MAX_MESSAGES_PER_SECOND} messages a second.`,
  replaced: 'You have joined this match from another tab.',
  lost: 'The connection was lost, and your seat is no longer held.',
  'game-error': 'The match ended because of an error in the game.',
  shutdown: 'The server is shutting down.',
  incompatible: 'This page cannot read what the server sends. Reload it.',
} as const;

export type CloseReason = keyof typeof CLOSE_MESSAGES;
