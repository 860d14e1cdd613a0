import type { Figure } from '../sheet/figure.js';
import { casterMinion } from './caster-minion.js';
import { kael } from './kael.js';
import { meleeMinion } from './melee-minion.js';
import { nexus } from './nexus.js';
import { baseTower, innerTower, outerTower } from './towers.js';

export const SIEGE_CAST: Figure[] = [
  kael,
  meleeMinion,
  casterMinion,
  outerTower,
  innerTower,
  baseTower,
  nexus,
];
