import type { AbilityDefinition, UnitClip } from 'hitframe';

export const ability: AbilityDefinition = {
  id: 'snare',
  targetType: 'point',
  range: 300,
  cooldown: 8,
  area: { type: 'circle', radius: 36 },
  damage: { type: 'physical', amount: 80 },
  effects: [{ type: 'root', duration: 1.5 }],
  // It takes half a second to arm, and then waits for half a minute.
  zone: { type: 'trap', once: true, delay: 0.5, duration: 30 },
};

export const clip: UnitClip = {
  id: ability.id,
  totalFrames: 6,
  baseFrameDuration: 0.07,
  loop: false,
  keyframes: [
    { frame: 3, trigger: { type: 'damage' } },
    { frame: 3, trigger: { type: 'sound', soundId: 'click' } },
  ],
};
