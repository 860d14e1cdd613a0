import type { AbilityDefinition, UnitClip, UnitDefinition } from 'hitframe';

export const summoned: UnitDefinition = {
  id: 'spiderling',
  collision: { type: 'circle', radius: 22 },
  baseStats: { health: 80, attackDamage: 15, attackRange: 16, movementSpeed: 220 },
};

export const ability: AbilityDefinition = {
  id: 'brood',
  targetType: 'point',
  range: 200,
  cooldown: 15,
  summon: { type: summoned.id, count: 3, lifetime: 4 },
};

export const clip: UnitClip = {
  id: ability.id,
  totalFrames: 7,
  baseFrameDuration: 0.07,
  loop: false,
  keyframes: [
    { frame: 4, trigger: { type: 'damage' } },
    { frame: 4, trigger: { type: 'vfx', vfxId: 'smoke_puff' } },
    { frame: 4, trigger: { type: 'sound', soundId: 'magic_cast' } },
  ],
};
