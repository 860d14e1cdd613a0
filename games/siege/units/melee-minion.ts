import { defineUnit } from 'hitframe';
import type { SiegeUnit } from './types.js';

export const MeleeMinionDefinition: SiegeUnit = defineUnit({
  id: 'melee_minion',
  name: 'Footman',
  sprite: {
    sheet: '../assets/melee_minion.json',
    anchor: { x: 88, y: 80 },
    clips: { attack: { n: 'attack_n', ne: 'attack_ne', e: 'attack', se: 'attack_se', s: 'attack_s' } },
  },
  collision: { type: 'circle', radius: 10 },
  hurtShape: { type: 'capsule', radius: 11, height: 36, offset: { x: 0, y: -14 } },
  size: 'small',
  baseStats: {
    health: 477,
    attackDamage: 20,
    attackSpeed: 1,
    attackRange: 28,
    armor: 0,
    movementSpeed: 220,
  },
  growthStats: {
    health: 20,
    attackDamage: 3,
  },
  animations: {
    idle: { id: 'idle', totalFrames: 4, baseFrameDuration: 0.15, loop: true, keyframes: [] },
    walk: { id: 'walk', totalFrames: 6, baseFrameDuration: 0.1, loop: true, keyframes: [] },
    attack: {
      id: 'attack',
      totalFrames: 4,
      baseFrameDuration: 0.1,
      loop: false,
      keyframes: [
        { frame: 2, trigger: { type: 'damage' } },
        { frame: 2, trigger: { type: 'sound', soundId: 'minion_hit', onHit: true } },
      ],
    },
    death: { id: 'death', totalFrames: 6, baseFrameDuration: 0.1, loop: false, keyframes: [] },
  },
  data: { kind: 'minion', experience: 26 },
});
