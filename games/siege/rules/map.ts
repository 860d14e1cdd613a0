// The map that ships, read once from its level file. A page that plays online has no need of this module.
import { readMap } from 'hitframe/maps';
import type { SiegeMap } from './chart.js';
import { levelFiles } from './level/files.js';
import { siegeMapOf } from './level/siege-map.js';

export type { Base, CampSite, CreatureId, SiegeMap, TowerTier } from './chart.js';
export { enemyOf, forward, NEUTRAL, TEAMS, type Team } from './teams.js';

const { path, read } = levelFiles();

export const MAP: SiegeMap = siegeMapOf(await readMap(path, read));
