import type { AbilityDefinition, UnitClip } from 'hitframe';

export const ability: AbilityDefinition = {
  id: 'meteor',
  targetType: 'point',
  range: 400,
  cooldown: 20,
  area: { type: 'circle', radius: 90 },
  damage: { type: 'magic', amount: 200 },
  effects: [{ type: 'stun', duration: 1 }],
  zone: { type: 'meteor', delay: 1.5 },
};

export const clip: UnitClip = {
  id: ability.id,
  totalFrames: 9,
  baseFrameDuration: 0.07,
  loop: false,
  keyframes: [
    { frame: 0, trigger: { type: 'sound', soundId: 'fireball_cast' } },
    { frame: 6, trigger: { type: 'damage' } },
  ],
};
