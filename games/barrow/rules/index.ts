import type { Level } from 'hitframe/maps';
import type { Game, MatchSetup } from 'hitframe/server';
import { roomsOf } from './dungeon.js';
import { BarrowMatch } from './match.js';
import type { BarrowState } from './protocol.js';

export interface Barrow extends Game<BarrowState> {
  createMatch(setup: MatchSetup): BarrowMatch;
}

export function createBarrow(level: Level): Barrow {
  const rooms = roomsOf(level);
  return {
    name: 'barrow',
    // A change of prediction mode is a rematch that hands on the match itself.
    createMatch: (setup) =>
      setup.options instanceof BarrowMatch ? setup.options.rehost() : new BarrowMatch(level, rooms, setup),
  };
}
