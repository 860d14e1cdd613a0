import type { DamageType } from '../definition/types.js';
import type { DamageCause } from '../events.js';

/** Damage or healing on its way to a unit. */
export class Hit {
  sourceId = 0;
  amount = 0;
  damageType: DamageType = 'physical';
  critical = false;
  cause: DamageCause = 'game';
  abilityId = '';
  projectileId = 0;
}
