import type { AbilityDefinition, Rule, UnitClip } from 'hitframe';

export const ability: AbilityDefinition = {
  id: 'dagger',
  targetType: 'unit',
  range: 400,
  cooldown: 8,
  damage: { type: 'physical', amount: 120 },
  projectile: { type: 'crossbow_bolt', speed: 700 },
};

export const rule: Rule = {
  DEATH({ killerId }, world) {
    const abilities = world.unit(killerId)?.definition.abilities ?? {};
    for (const [slot, { id }] of Object.entries(abilities)) {
      if (id === ability.id) world.setCooldown(killerId, slot, 0);
    }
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
