export type { Game, JoinedPlayer, Match, MatchSetup, Player } from '../session/index.js';
export { gameRoom, type RoomOptions } from './game-room.js';
export { metricsRegistry } from './metrics.js';
export { serve, type GameServer, type ServeOptions } from './serve.js';
