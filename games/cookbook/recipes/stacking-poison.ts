import type { AbilityDefinition, UnitClip } from 'hitframe';

export const ability: AbilityDefinition = {
  id: 'venom_dart',
  targetType: 'unit',
  range: 400,
  cooldown: 0.5,
  projectile: { type: 'poison_dart', speed: 700 },
  effects: [
    {
      type: 'damageOverTime',
      name: 'venom',
      stacking: 3,
      amount: 10,
      interval: 0.5,
      duration: 2,
    },
  ],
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
