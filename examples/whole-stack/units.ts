import { defineUnit } from 'hitframe';

export const knight = defineUnit({
  id: 'knight',
  sprite: { sheet: '../../games/siege/assets/warrior.json', anchor: { x: 160, y: 136 } },
  collision: { type: 'circle', radius: 14 },
  baseStats: { health: 500, healthRegen: 10, attackDamage: 60, attackRange: 90, movementSpeed: 260 },
  animations: {
    idle: { id: 'idle', totalFrames: 4, baseFrameDuration: 0.2, loop: true, keyframes: [] },
    walk: { id: 'walk', totalFrames: 8, baseFrameDuration: 0.1, loop: true, keyframes: [] },
    attack: {
      id: 'attack',
      totalFrames: 6,
      baseFrameDuration: 0.083,
      loop: false,
      keyframes: [
        { frame: 3, trigger: { type: 'damage' } },
        { frame: 3, trigger: { type: 'sound', soundId: 'sword_hit', onHit: true } },
      ],
    },
    death: { id: 'death', totalFrames: 8, baseFrameDuration: 0.125, loop: false, keyframes: [] },
  },
});

export const raider = defineUnit({
  id: 'raider',
  sprite: { sheet: '../../games/siege/assets/melee_minion-red.json', anchor: { x: 88, y: 80 } },
  collision: { type: 'circle', radius: 10 },
  baseStats: { health: 120, attackDamage: 15, attackRange: 28, movementSpeed: 120 },
  animations: {
    idle: { id: 'idle', totalFrames: 4, baseFrameDuration: 0.15, loop: true, keyframes: [] },
    walk: { id: 'walk', totalFrames: 6, baseFrameDuration: 0.1, loop: true, keyframes: [] },
    attack: {
      id: 'attack',
      totalFrames: 4,
      baseFrameDuration: 0.1,
      loop: false,
      keyframes: [{ frame: 2, trigger: { type: 'damage' } }],
    },
    death: { id: 'death', totalFrames: 6, baseFrameDuration: 0.1, loop: false, keyframes: [] },
  },
});
