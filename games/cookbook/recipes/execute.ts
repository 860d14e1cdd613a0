import type { AbilityDefinition, Rule, UnitClip } from 'hitframe';

export const ability: AbilityDefinition = {
  id: 'execute',
  targetType: 'unit',
  range: 90,
  cooldown: 1,
  damage: { type: 'physical', amount: 60 },
};

export const rule: Rule = {
  DAMAGE({ sourceId, targetId, abilityId }, world) {
    const victim = world.unit(targetId);
    if (abilityId !== ability.id || !victim?.health) return;
    if (victim.health > victim.stats.health * 0.4) return;
    const amount = victim.health + victim.shield;
    world.damage(targetId, { type: 'true', amount, sourceId });
  },
};

export const clip: UnitClip = {
  id: ability.id,
  totalFrames: 8,
  baseFrameDuration: 0.05,
  loop: false,
  keyframes: [
    { frame: 4, trigger: { type: 'damage' } },
    { frame: 4, trigger: { type: 'sound', soundId: 'heavy_hit' } },
  ],
};
