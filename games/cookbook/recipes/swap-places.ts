import type { AbilityDefinition, Rule, UnitClip } from 'hitframe';

export const ability: AbilityDefinition = {
  id: 'swap',
  targetType: 'unit',
  affects: 'all',
  range: 400,
  cooldown: 1.5,
};

export const rule: Rule = {
  SIGNAL({ name, entityId, targetId, position }, world) {
    const caster = world.unit(entityId);
    if (name !== 'swap' || !caster) return;
    world.teleport(entityId, position);
    world.teleport(targetId, caster.position);
  },
};

export const clip: UnitClip = {
  id: ability.id,
  totalFrames: 7,
  baseFrameDuration: 0.07,
  loop: false,
  keyframes: [
    { frame: 3, trigger: { type: 'vfx', vfxId: 'smoke_puff' } },
    { frame: 4, trigger: { type: 'signal', name: 'swap' } },
    { frame: 4, trigger: { type: 'sound', soundId: 'magic_cast' } },
    { frame: 5, trigger: { type: 'vfx', vfxId: 'smoke_puff' } },
  ],
};
