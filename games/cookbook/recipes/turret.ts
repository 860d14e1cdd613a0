import type { AbilityDefinition, UnitClip, UnitDefinition } from 'hitframe';

// With no movementSpeed, a summon holds its ground and cannot be pushed.
export const summoned: UnitDefinition = {
  id: 'turret',
  collision: { type: 'circle', radius: 36 },
  baseStats: { health: 300, attackDamage: 40, attackSpeed: 1.5, attackRange: 240 },
  attackProjectile: { type: 'ice_bolt', speed: 600 },
};

export const ability: AbilityDefinition = {
  id: 'build_turret',
  targetType: 'point',
  range: 200,
  cooldown: 15,
  summon: { type: summoned.id, lifetime: 4 },
};

export const clip: UnitClip = {
  id: ability.id,
  totalFrames: 6,
  baseFrameDuration: 0.07,
  loop: false,
  keyframes: [
    { frame: 3, trigger: { type: 'damage' } },
    { frame: 3, trigger: { type: 'vfx', vfxId: 'smoke_puff' } },
    { frame: 3, trigger: { type: 'sound', soundId: 'quake' } },
  ],
};
