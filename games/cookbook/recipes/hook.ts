import type { AbilityDefinition, UnitClip } from 'hitframe';

export const ability: AbilityDefinition = {
  id: 'hook',
  targetType: 'direction',
  range: 380,
  cooldown: 8,
  damage: { type: 'physical', amount: 50 },
  projectile: { type: 'hook', speed: 600, radius: 10, returns: true },
  // A negative distance pulls, and no further than the caster's edge.
  effects: [{ type: 'knockback', distance: -380, duration: 0.5 }],
};

export const clip: UnitClip = {
  id: ability.id,
  totalFrames: 8,
  baseFrameDuration: 0.07,
  loop: false,
  launchPoint: { x: 50, y: -34 },
  keyframes: [
    { frame: 5, trigger: { type: 'projectile' } },
    { frame: 5, trigger: { type: 'sound', soundId: 'heavy_swing' } },
  ],
};
