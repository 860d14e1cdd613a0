import { defineUnit } from 'hitframe';
import type { CreatureDefinition } from './types.js';

export const SpiderDefinition: CreatureDefinition = defineUnit({
  id: 'spider',
  name: 'Spider',
  sprite: { sheet: '../assets/spider.json', anchor: { x: 88, y: 80 } },
  collision: { type: 'circle', radius: 12 },
  hurtShape: { type: 'circle', radius: 16, offset: { x: 0, y: -12 } },
  size: 'small',
  baseStats: {
    health: 220,
    attackDamage: 11,
    attackSpeed: 1.1,
    attackRange: 28,
    movementSpeed: 320,
  },
  growthStats: {
    health: 25,
    attackDamage: 1.5,
  },
  animations: {
    idle: { id: 'idle', totalFrames: 4, baseFrameDuration: 0.2, loop: true, keyframes: [] },
    walk: { id: 'walk', totalFrames: 6, baseFrameDuration: 0.1, loop: true, keyframes: [] },
    attack: {
      id: 'attack',
      totalFrames: 5,
      baseFrameDuration: 0.09,
      loop: false,
      keyframes: [
        { frame: 3, trigger: { type: 'damage' } },
        { frame: 3, trigger: { type: 'sound', soundId: 'bite', onHit: true } },
      ],
    },
    death: { id: 'death', totalFrames: 6, baseFrameDuration: 0.1, loop: false, keyframes: [] },
  },
  data: { kind: 'creature', experience: 50, respawnSeconds: 60 },
});
