import { defineUnit } from 'hitframe';
import type { CreatureDefinition } from './types.js';

export const GrompDefinition: CreatureDefinition = defineUnit({
  id: 'gromp',
  name: 'Gromp',
  sprite: { sheet: '../assets/gromp.json', anchor: { x: 88, y: 80 } },
  collision: { type: 'circle', radius: 18 },
  hurtShape: { type: 'circle', radius: 24, offset: { x: 0, y: -20 } },
  mass: 6,
  size: 'medium',
  baseStats: {
    health: 500,
    attackDamage: 30,
    attackSpeed: 0.8,
    attackRange: 48,
    armor: 10,
    movementSpeed: 240,
  },
  growthStats: {
    health: 60,
    attackDamage: 4,
  },
  animations: {
    idle: { id: 'idle', totalFrames: 4, baseFrameDuration: 0.2, loop: true, keyframes: [] },
    walk: { id: 'walk', totalFrames: 6, baseFrameDuration: 0.12, loop: true, keyframes: [] },
    attack: {
      id: 'attack',
      totalFrames: 5,
      baseFrameDuration: 0.12,
      loop: false,
      keyframes: [
        { frame: 3, trigger: { type: 'damage' } },
        { frame: 3, trigger: { type: 'sound', soundId: 'bite', onHit: true } },
      ],
    },
    death: {
      id: 'death',
      totalFrames: 6,
      baseFrameDuration: 0.1,
      loop: false,
      keyframes: [{ frame: 5, trigger: { type: 'sound', soundId: 'death' } }],
    },
  },
  data: { kind: 'creature', experience: 130, respawnSeconds: 60 },
});
