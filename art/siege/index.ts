import type { Figure } from '../sheet/figure.js';
import { casterMinion } from './caster-minion.js';
import { dragon } from './dragon.js';
import { elara } from './elara.js';
import { gorath } from './gorath.js';
import { gromp } from './gromp.js';
import { kael } from './kael.js';
import { magnus } from './magnus.js';
import { meleeMinion } from './melee-minion.js';
import { nexus } from './nexus.js';
import { spider } from './spider.js';
import { baseTower, innerTower, outerTower } from './towers.js';
import { vex } from './vex.js';
import { ward } from './ward.js';

export const SIEGE_CAST: Figure[] = [
  kael,
  magnus,
  elara,
  vex,
  gorath,
  meleeMinion,
  casterMinion,
  gromp,
  spider,
  dragon,
  outerTower,
  innerTower,
  baseTower,
  nexus,
  ward,
];
