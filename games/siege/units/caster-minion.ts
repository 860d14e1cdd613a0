import { defineUnit } from 'hitframe';
import type { SiegeUnit } from './types.js';

export const CasterMinionDefinition: SiegeUnit = defineUnit({
  id: 'caster_minion',
  name: 'Acolyte',
  sprite: { sheet: '../assets/caster_minion.json', anchor: { x: 88, y: 80 } },
  collision: { type: 'circle', radius: 8 },
  hurtShape: { type: 'capsule', radius: 10, height: 36, offset: { x: 0, y: -14 } },
  size: 'small',
  baseStats: {
    health: 280,
    attackDamage: 28,
    attackSpeed: 0.67,
    attackRange: 210,
    movementSpeed: 220,
  },
  growthStats: {
    health: 12,
    attackDamage: 4,
  },
  attackProjectile: { type: 'magic_missile', speed: 480, radius: 4 },
  animations: {
    idle: { id: 'idle', totalFrames: 4, baseFrameDuration: 0.2, loop: true, keyframes: [] },
    walk: { id: 'walk', totalFrames: 6, baseFrameDuration: 0.1, loop: true, keyframes: [] },
    attack: {
      id: 'attack',
      totalFrames: 5,
      baseFrameDuration: 0.1,
      loop: false,
      launchPoint: { x: 32, y: -21 },
      keyframes: [{ frame: 3, trigger: { type: 'projectile' } }],
    },
    death: { id: 'death', totalFrames: 6, baseFrameDuration: 0.1, loop: false, keyframes: [] },
  },
  data: { kind: 'minion', experience: 18 },
});
