import type { Vector } from '../../collision/index.js';
import type { DamageCause, DamageType } from '../definition/types.js';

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

/** Where a blow comes from, for walls and knock-backs. */
export class BlowOrigin {
  x = 0;
  y = 0;
  /** Whether that is its source's hand or shot, and not a place on the ground. */
  isSource = false;

  set({ x, y }: Readonly<Vector>, isSource: boolean): this {
    this.x = x;
    this.y = y;
    this.isSource = isSource;
    return this;
  }
}
