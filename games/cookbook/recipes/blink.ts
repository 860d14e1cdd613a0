import type { AbilityDefinition, Rule, UnitClip } from 'hitframe';

export const ability: AbilityDefinition = {
  id: 'blink',
  targetType: 'point',
  range: 320,
  charges: 2,
  cooldown: 6,
};

export const rule: Rule = {
  SIGNAL({ name, entityId, position }, world) {
    if (name !== 'blink') return;
    // Yours to draw: it comes in view.gameEvents, on the same frame.
    world.emit({ vfx: 'smoke_puff', at: world.unit(entityId)?.position });
    world.teleport(entityId, position);
  },
};

export const clip: UnitClip = {
  id: ability.id,
  totalFrames: 5,
  baseFrameDuration: 0.06,
  loop: false,
  keyframes: [
    { frame: 1, trigger: { type: 'vfx', vfxId: 'smoke_puff' } },
    { frame: 2, trigger: { type: 'signal', name: 'blink' } },
    { frame: 2, trigger: { type: 'sound', soundId: 'magic_cast' } },
  ],
};
