import type { Rule } from 'hitframe';

export const customStats = { thorns: 0.5 };

export const rule: Rule = {
  DAMAGE({ sourceId: attacker, targetId: victim, amount, cause }, world) {
    const share = world.unit(victim)?.stats.thorns;
    // What a rule deals has the cause 'game', so thorns never answer thorns.
    if (cause !== 'attack' || !share) return;
    world.damage(attacker, { type: 'magic', amount: amount * share, sourceId: victim });
  },
};
