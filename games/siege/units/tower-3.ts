import { defineUnit } from 'hitframe';
import type { SiegeUnit } from './types.js';

export const NexusTowerDefinition: SiegeUnit = defineUnit({
  id: 'tower_3',
  name: 'Nexus Tower',
  sprite: { sheet: '../assets/tower_3.json', anchor: { x: 144, y: 208 } },
  collision: { type: 'circle', radius: 48 },
  hurtShape: { type: 'capsule', radius: 44, height: 195, offset: { x: 0, y: -77 } },
  size: 'large',
  ignoresAbilities: true,
  baseStats: {
    health: 2200,
    attackDamage: 160,
    attackSpeed: 0.8,
    attackRange: 330,
    armor: 40,
    magicResist: 40,
  },
  attackAnimationSpeedScale: false,
  attackProjectile: { type: 'ice_bolt', speed: 650, radius: 8 },
  animations: {
    idle: { id: 'idle', totalFrames: 4, baseFrameDuration: 0.2, loop: true, keyframes: [] },
    attack: {
      id: 'attack',
      totalFrames: 5,
      baseFrameDuration: 0.1,
      loop: false,
      launchPoint: { x: 0, y: -152 },
      keyframes: [
        { frame: 3, trigger: { type: 'projectile' } },
        { frame: 3, trigger: { type: 'sound', soundId: 'tower_shot' } },
      ],
    },
    death: {
      id: 'death',
      totalFrames: 8,
      baseFrameDuration: 0.125,
      loop: false,
      keyframes: [{ frame: 0, trigger: { type: 'sound', soundId: 'crumble' } }],
    },
  },
  data: { kind: 'tower', experience: 200 },
});
