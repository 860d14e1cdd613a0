import type { Game, MatchSetup } from 'hitframe/server';
import type { SiegeSettings } from './battle.js';
import { MAP } from './map.js';
import { SiegeMatch } from './match.js';
import type { SiegeEvent, SiegeState } from './protocol.js';

export { siegeMapOf } from './level/siege-map.js';
export type { SiegeMatch, SiegeSettings };

export interface Siege extends Game<SiegeState, SiegeEvent> {
  createMatch(setup: MatchSetup): SiegeMatch;
}

const FULL_TEAM = 5;

export function createSiege({
  teamSize = FULL_TEAM,
  bots = true,
  waves = true,
  fog = true,
  map = MAP,
}: Partial<SiegeSettings> = {}): Siege {
  if (!Number.isInteger(teamSize) || teamSize < 1 || teamSize > FULL_TEAM) {
    throw new RangeError(`teamSize must be a whole number from 1 to ${FULL_TEAM}, but is ${teamSize}`);
  }
  return {
    name: 'siege',
    createMatch: (setup) => new SiegeMatch(setup, { teamSize, bots, waves, fog, map }),
  };
}

export const siege: Siege = createSiege();
