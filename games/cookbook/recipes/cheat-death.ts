import type { Rule } from 'hitframe';

export const customStats = { secondWind: 150 };

export const rule: Rule = {
  // Handlers run before deaths are settled: at 0 health a unit can still be healed.
  DAMAGE({ targetId: id, health, time }, world) {
    const amount = world.unit(id)?.stats.secondWind;
    const readyAt = world.recall<number>(id, 'secondWindAt') ?? 0;
    if (health > 0 || !amount || time < readyAt) return;
    world.remember(id, 'secondWindAt', time + 60);
    world.heal(id, { amount });
    world.applyEffect(id, 'invulnerable', { duration: 1.5 });
  },
};
