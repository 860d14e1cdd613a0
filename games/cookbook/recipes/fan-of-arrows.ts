import type { AbilityDefinition, UnitClip } from 'hitframe';

export const ability: AbilityDefinition = {
  id: 'volley',
  targetType: 'direction',
  range: 360,
  cooldown: 1.5,
  damage: { type: 'physical', amount: 45 },
  projectile: { type: 'arrow', speed: 500, count: 5, spread: 48 },
};

export const clip: UnitClip = {
  id: ability.id,
  totalFrames: 7,
  baseFrameDuration: 0.07,
  loop: false,
  launchPoint: { x: 25, y: -32 },
  keyframes: [
    { frame: 4, trigger: { type: 'projectile' } },
    { frame: 4, trigger: { type: 'sound', soundId: 'bow_release' } },
  ],
};
