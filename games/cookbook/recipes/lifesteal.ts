import type { Rule } from 'hitframe';

export const customStats = { lifesteal: 0.5 };

export const rule: Rule = {
  DAMAGE({ sourceId, amount, cause }, world) {
    const share = world.unit(sourceId)?.stats.lifesteal;
    if (cause !== 'attack' || !share) return;
    world.heal(sourceId, { amount: amount * share, sourceId });
  },
};
