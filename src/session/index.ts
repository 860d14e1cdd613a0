// What the other layers use, and users do not see.
export type { Game, JoinedPlayer, Match, MatchSetup, Player } from './game.js';
export type { Member } from './member.js';
export {
  Channel,
  type ClientMessage,
  CLOSE_MESSAGES,
  type CloseReason,
  type JoinRequest,
  MAX_MATCHMAKING_BYTES,
  MAX_MESSAGE_BYTES,
  MAX_MESSAGES_PER_SECOND,
  MAX_QUEUED_BYTES,
  MESSAGE_TOO_BIG,
  type Notice,
  readClaim,
  type ServerMessage,
  writeClaim,
} from './protocol.js';
export { Session } from './session.js';
