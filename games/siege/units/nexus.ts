import { defineUnit } from 'hitframe';
import type { SiegeUnit } from './types.js';

export const NexusDefinition: SiegeUnit = defineUnit({
  id: 'nexus',
  name: 'Nexus',
  sprite: { sheet: '../assets/nexus.json', anchor: { x: 144, y: 208 } },
  collision: { type: 'circle', radius: 75 },
  hurtShape: { type: 'capsule', radius: 70, height: 180, offset: { x: 0, y: -50 } },
  size: 'large',
  ignoresAbilities: true,
  baseStats: { health: 5500, armor: 20, magicResist: 20 },
  animations: {
    idle: { id: 'idle', totalFrames: 4, baseFrameDuration: 0.2, loop: true, keyframes: [] },
    death: {
      id: 'death',
      totalFrames: 8,
      baseFrameDuration: 0.125,
      loop: false,
      keyframes: [
        { frame: 0, trigger: { type: 'sound', soundId: 'crumble' } },
        { frame: 0, trigger: { type: 'vfx', vfxId: 'quake_ring' } },
      ],
    },
  },
  data: { kind: 'nexus', experience: 0 },
});
