import type { AbilityDefinition, UnitClip } from 'hitframe';

export const ability: AbilityDefinition = {
  id: 'challenge',
  targetType: 'self',
  cooldown: 12,
  area: { type: 'circle', radius: 200 },
  effects: [{ type: 'taunt', duration: 2.5 }],
  selfEffects: [{ type: 'modifier', add: { armor: 100 }, duration: 2.5 }],
};

export const clip: UnitClip = {
  id: ability.id,
  totalFrames: 10,
  baseFrameDuration: 0.06,
  loop: false,
  keyframes: [
    { frame: 0, trigger: { type: 'sound', soundId: 'roar' } },
    { frame: 6, trigger: { type: 'damage' } },
    { frame: 6, trigger: { type: 'vfx', vfxId: 'quake_ring' } },
  ],
};
