export type { Game, Match, MatchSetup, Player } from '../session/game.js';
