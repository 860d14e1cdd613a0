import type { AbilityDefinition, UnitClip } from 'hitframe';

export const ability: AbilityDefinition = {
  id: 'rally',
  targetType: 'self',
  cooldown: 12,
  zone: {
    type: 'aura',
    area: { type: 'circle', radius: 100 },
    follow: true,
    duration: 6,
    affects: 'allies',
    whileInside: [
      { type: 'modifier', name: 'rallied', add: { armor: 30 } },
      { type: 'healOverTime', amount: 10, interval: 0.5 },
    ],
  },
};

export const clip: UnitClip = {
  id: ability.id,
  totalFrames: 8,
  baseFrameDuration: 0.07,
  loop: false,
  keyframes: [
    { frame: 3, trigger: { type: 'damage' } },
    { frame: 3, trigger: { type: 'sound', soundId: 'heal' } },
  ],
};
