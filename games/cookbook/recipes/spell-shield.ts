import type { AbilityDefinition, UnitClip } from 'hitframe';

export const ability: AbilityDefinition = {
  id: 'spell_shield',
  targetType: 'self',
  cooldown: 10,
  effects: [{ type: 'block', name: 'spell shield', causes: ['ability'], duration: 4 }],
};

export const clip: UnitClip = {
  id: ability.id,
  totalFrames: 5,
  baseFrameDuration: 0.06,
  loop: false,
  keyframes: [
    { frame: 2, trigger: { type: 'damage' } },
    { frame: 2, trigger: { type: 'vfx', vfxId: 'shield_flash' } },
    { frame: 2, trigger: { type: 'sound', soundId: 'shield' } },
  ],
};
