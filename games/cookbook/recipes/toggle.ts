import type { AbilityDefinition, Rule, UnitClip, ZoneDefinition } from 'hitframe';

export const ability: AbilityDefinition = { id: 'blizzard', targetType: 'self' };

const storm = {
  type: 'frost',
  area: { type: 'circle', radius: 110 },
  damage: { type: 'magic', amount: 20 },
  interval: 0.5,
} satisfies ZoneDefinition;

export const rule: Rule = {
  SIGNAL({ name, entityId: id, abilityId }, world) {
    if (name !== 'toggle blizzard') return;
    if (world.removeZone(world.recall<number>(id, 'storm') ?? 0)) return;
    if (!world.spendMana(id, 25)) return;
    const zoneId = world.addZone({ ...storm, sourceId: id, follow: id, abilityId });
    world.remember(id, 'storm', zoneId);
  },
  ZONE_STRUCK({ zoneId, sourceId: id, abilityId }, world) {
    if (abilityId === ability.id && !world.spendMana(id, 25)) world.removeZone(zoneId);
  },
};

export const clip: UnitClip = {
  id: ability.id,
  totalFrames: 7,
  baseFrameDuration: 0.05,
  loop: false,
  keyframes: [
    { frame: 4, trigger: { type: 'signal', name: 'toggle blizzard' } },
    { frame: 4, trigger: { type: 'sound', soundId: 'frost' } },
  ],
};
