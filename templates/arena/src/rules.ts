import type { Rule } from 'hitframe';

/** A mage gains a level with each killing blow. */
export const lastHit: Rule = {
  DEATH({ killerId }, world) {
    const killer = world.unit(killerId);
    if (killer?.type.startsWith('mage')) world.setLevel(killerId, killer.level + 1);
  },
};
