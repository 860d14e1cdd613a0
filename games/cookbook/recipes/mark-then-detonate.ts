import type { AbilityDefinition, Rule, UnitClip, ZoneDefinition } from 'hitframe';

export const ability: AbilityDefinition = {
  id: 'hex',
  targetType: 'unit',
  affects: 'enemies',
  range: 400,
  projectile: { type: 'dark_orb', speed: 500 },
  effects: [{ type: 'modifier', name: 'marked', duration: 4 }],
};

const blast = {
  type: 'meteor',
  area: { type: 'circle', radius: 80 },
  damage: { type: 'magic', amount: 90 },
} satisfies ZoneDefinition;

export const rule: Rule = {
  DAMAGE({ sourceId, targetId, cause }, world) {
    if (cause !== 'attack' || !world.removeEffect(targetId, 'marked')) return;
    world.addZone({ ...blast, sourceId, position: world.unit(targetId)?.position });
  },
};

export const clip: UnitClip = {
  id: ability.id,
  totalFrames: 6,
  baseFrameDuration: 0.07,
  loop: false,
  launchPoint: { x: 41, y: -31 },
  keyframes: [
    { frame: 3, trigger: { type: 'projectile' } },
    { frame: 3, trigger: { type: 'sound', soundId: 'magic_cast' } },
  ],
};
