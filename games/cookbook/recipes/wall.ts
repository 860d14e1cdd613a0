import type { AbilityDefinition, Rule, UnitClip, Vector } from 'hitframe';

export const ability: AbilityDefinition = {
  id: 'wall',
  targetType: 'point',
  range: 250,
  cooldown: 12,
};

export const rule: Rule = {
  SIGNAL({ name, entityId, position, data }, world) {
    if (name === 'lower wall') world.removeObstacle(data as number);
    const aim = world.unit(entityId)?.facing;
    if (name !== 'raise wall' || !aim) return;
    const across = (by: number): Vector => ({ x: -aim.y * by, y: aim.x * by });
    const wallId = world.addObstacle({
      position,
      collision: { type: 'polyline', points: [across(-80), across(80)] },
      blocks: ['walking', 'shots'],
    });
    world.after(3, 'lower wall', { data: wallId });
  },
};

export const clip: UnitClip = {
  id: ability.id,
  totalFrames: 8,
  baseFrameDuration: 0.07,
  loop: false,
  keyframes: [
    { frame: 5, trigger: { type: 'signal', name: 'raise wall' } },
    { frame: 5, trigger: { type: 'sound', soundId: 'quake' } },
  ],
};
