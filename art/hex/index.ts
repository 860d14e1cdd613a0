import type { Figure } from '../sheet/figure.js';
import { apprentice } from './apprentice.js';
import { arbalist } from './arbalist.js';
import { archer } from './archer.js';
import { cyclops } from './cyclops.js';
import { demon } from './demon.js';
import { drake } from './drake.js';
import { frostSprite } from './frost-sprite.js';
import { goblin } from './goblin.js';
import { iceGolem } from './ice-golem.js';
import { necromancer } from './necromancer.js';
import { pyromancer } from './pyromancer.js';
import { skirmisher } from './skirmisher.js';
import { stormcaller } from './stormcaller.js';

/** Three small, six medium and four large: one for each projectile of the catalog. */
export const HEX_CAST: Figure[] = [
  goblin,
  frostSprite,
  apprentice,
  archer,
  arbalist,
  skirmisher,
  pyromancer,
  stormcaller,
  necromancer,
  drake,
  iceGolem,
  cyclops,
  demon,
];
