import type { AbilityDefinition, UnitClip } from 'hitframe';

export const ability: AbilityDefinition = {
  id: 'chain_lightning',
  targetType: 'unit',
  range: 400,
  cooldown: 6,
  damage: { type: 'magic', amount: 70 },
  projectile: { type: 'lightning', speed: 900, bounces: { count: 3, range: 160 } },
};

export const clip: UnitClip = {
  id: ability.id,
  totalFrames: 6,
  baseFrameDuration: 0.06,
  loop: false,
  launchPoint: { x: 58, y: -27 },
  keyframes: [
    { frame: 3, trigger: { type: 'projectile' } },
    { frame: 3, trigger: { type: 'sound', soundId: 'thunder' } },
  ],
};
