import type { AbilityDefinition, UnitClip } from 'hitframe';

export const ability: AbilityDefinition = {
  id: 'boomerang',
  targetType: 'direction',
  range: 340,
  cooldown: 5,
  damage: { type: 'physical', amount: 40 },
  projectile: {
    type: 'boomerang',
    speed: 400,
    radius: 12,
    piercing: true,
    returns: true,
  },
};

export const clip: UnitClip = {
  id: ability.id,
  totalFrames: 5,
  baseFrameDuration: 0.06,
  loop: false,
  launchPoint: { x: 42, y: -28 },
  keyframes: [
    { frame: 2, trigger: { type: 'projectile' } },
    { frame: 2, trigger: { type: 'sound', soundId: 'dagger_swing' } },
  ],
};
