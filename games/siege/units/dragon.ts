import { defineUnit } from 'hitframe';
import type { CreatureDefinition } from './types.js';

export const DragonDefinition: CreatureDefinition = defineUnit({
  id: 'dragon',
  name: 'Dragon',
  sprite: { sheet: '../assets/dragon.json', anchor: { x: 144, y: 208 } },
  collision: { type: 'circle', radius: 30 },
  hurtShape: { type: 'capsule', radius: 38, height: 88, offset: { x: 0, y: -36 } },
  mass: 40,
  size: 'large',
  baseStats: {
    health: 2400,
    attackDamage: 60,
    attackSpeed: 0.6,
    attackRange: 240,
    armor: 25,
    magicResist: 25,
    movementSpeed: 200,
  },
  growthStats: {
    health: 220,
    attackDamage: 6,
  },
  attackProjectile: { type: 'fire_breath', speed: 520, radius: 10 },
  abilities: {
    Q: {
      id: 'dragon_breath',
      name: 'Fire Breath',
      description: 'Breathes a cone of fire that burns whoever steps into it.',
      targetType: 'direction',
      range: 220,
      cooldown: 7,
      damage: { type: 'magic', amount: 40, scaling: { attackDamage: 1 } },
      area: { type: 'cone', radius: 220, angle: 50 },
    },
  },
  animations: {
    idle: { id: 'idle', totalFrames: 4, baseFrameDuration: 0.2, loop: true, keyframes: [] },
    walk: { id: 'walk', totalFrames: 6, baseFrameDuration: 0.1, loop: true, keyframes: [] },
    attack: {
      id: 'attack',
      totalFrames: 8,
      baseFrameDuration: 0.1,
      loop: false,
      launchPoint: { x: 72, y: -30 },
      keyframes: [
        { frame: 5, trigger: { type: 'projectile' } },
        { frame: 5, trigger: { type: 'sound', soundId: 'fireball_cast' } },
      ],
    },
    death: {
      id: 'death',
      totalFrames: 6,
      baseFrameDuration: 0.1,
      loop: false,
      keyframes: [{ frame: 0, trigger: { type: 'sound', soundId: 'roar' } }],
    },
    abilities: {
      dragon_breath: {
        id: 'dragon_breath',
        totalFrames: 10,
        baseFrameDuration: 0.1,
        loop: false,
        keyframes: [
          { frame: 0, trigger: { type: 'sound', soundId: 'roar' } },
          { frame: 5, trigger: { type: 'damage', activeFrames: 4 } },
          { frame: 5, trigger: { type: 'vfx', vfxId: 'flame_cone' } },
          { frame: 5, trigger: { type: 'sound', soundId: 'fireball_cast' } },
        ],
      },
    },
  },
  data: { kind: 'creature', experience: 260, respawnSeconds: 150 },
});
