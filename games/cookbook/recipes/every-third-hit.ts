import type { Rule } from 'hitframe';

export const customStats = { bash: 80 };

export const rule: Rule = {
  DAMAGE({ sourceId, targetId, cause }, world) {
    const amount = world.unit(sourceId)?.stats.bash;
    if (cause !== 'attack' || !amount) return;
    const hits = (world.recall<number>(sourceId, 'hits') ?? 0) + 1;
    world.remember(sourceId, 'hits', hits % 3);
    if (hits < 3) return;
    world.damage(targetId, { type: 'magic', amount, sourceId });
    world.applyEffect(targetId, 'stun', { duration: 1, sourceId });
  },
};
