import type { Rule } from 'hitframe';

/** A hero heals with each kill. */
export const secondWind: Rule = {
  DEATH({ killerId }, world) {
    if (world.unit(killerId)?.type === 'hero') world.heal(killerId, { amount: 10 });
  },
};
