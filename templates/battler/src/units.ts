// A unit's shape and timing are written once. The server strikes by them, and the page draws by them.
import { defineUnit, type UnitDefinition } from 'hitframe';

/** These three sheets are timed alike. */
const animations: UnitDefinition['animations'] = {
  idle: { id: 'idle', totalFrames: 4, baseFrameDuration: 0.2, loop: true, keyframes: [] },
  walk: { id: 'walk', totalFrames: 8, baseFrameDuration: 0.1, loop: true, keyframes: [] },
  death: { id: 'death', totalFrames: 8, baseFrameDuration: 0.125, loop: false, keyframes: [] },
  attack: {
    id: 'attack',
    totalFrames: 12,
    baseFrameDuration: 0.067,
    loop: false,
    launchPoint: { x: 26, y: -22 },
    keyframes: [{ frame: 8, trigger: { type: 'projectile' } }],
  },
};

export const archer = defineUnit({
  id: 'archer',
  sprite: { sheet: '../assets/archer.json', anchor: { x: 80, y: 100 } },
  collision: { type: 'circle', radius: 12 },
  hurtShape: { type: 'capsule', radius: 12, height: 44, offset: { x: 0, y: -20 } },
  baseStats: { health: 90, attackDamage: 18, attackRange: 200, movementSpeed: 70 },
  attackProjectile: { type: 'arrow', speed: 420 },
  animations,
});

export const cyclops = defineUnit({
  id: 'cyclops',
  sprite: { sheet: '../assets/cyclops.json', anchor: { x: 80, y: 100 } },
  collision: { type: 'circle', radius: 18 },
  hurtShape: { type: 'capsule', radius: 18, height: 62, offset: { x: 0, y: -28 } },
  baseStats: { health: 320, attackDamage: 35, attackSpeed: 0.5, attackRange: 100, movementSpeed: 60 },
  attackProjectile: { type: 'boulder', speed: 260 },
  animations,
});

export const goblin = defineUnit({
  id: 'goblin',
  sprite: { sheet: '../assets/goblin-red.json', anchor: { x: 80, y: 100 } },
  collision: { type: 'circle', radius: 10 },
  hurtShape: { type: 'capsule', radius: 11, height: 30, offset: { x: 0, y: -13 } },
  baseStats: { health: 70, attackDamage: 10, attackRange: 120, movementSpeed: 90 },
  attackProjectile: { type: 'poison_dart', speed: 360 },
  animations,
});
