import type { AbilityDefinition, UnitClip } from 'hitframe';

export const ability: AbilityDefinition = {
  id: 'firebomb',
  targetType: 'point',
  range: 400,
  cooldown: 10,
  projectile: { type: 'fireball', speed: 500 },
  zone: {
    type: 'fire',
    area: { type: 'circle', radius: 80 },
    damage: { type: 'magic', amount: 15 },
    interval: 0.5,
    duration: 3,
  },
};

export const clip: UnitClip = {
  id: ability.id,
  totalFrames: 6,
  baseFrameDuration: 0.07,
  loop: false,
  launchPoint: { x: 35, y: -24 },
  keyframes: [
    { frame: 3, trigger: { type: 'projectile' } },
    { frame: 3, trigger: { type: 'sound', soundId: 'fireball_cast' } },
  ],
};
