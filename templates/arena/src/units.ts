// A unit's shape and timing are written once. The server strikes by them, and the page draws by them.
import { defineUnit, type UnitDefinition } from 'hitframe';

export const mage = defineUnit({
  id: 'mage',
  sprite: {
    sheet: '../assets/magnus.json',
    anchor: { x: 160, y: 136 },
    clips: { fireball: 'mage_fireball' },
  },
  collision: { type: 'circle', radius: 12 },
  hurtShape: { type: 'capsule', radius: 14, height: 60, offset: { x: 0, y: -26 } },
  baseStats: { health: 400, healthRegen: 15, attackDamage: 35, attackRange: 150, movementSpeed: 170 },
  growthStats: { health: 30, attackDamage: 5 },
  attackProjectile: { type: 'magic_missile', speed: 500 },
  abilities: {
    Q: {
      id: 'fireball',
      targetType: 'direction',
      range: 320,
      cooldown: 3,
      damage: { type: 'magic', amount: 40, scaling: { attackDamage: 1 } },
      projectile: { type: 'fireball', speed: 450, radius: 12 },
      area: { type: 'circle', radius: 50 },
    },
  },
  animations: {
    idle: { id: 'idle', totalFrames: 4, baseFrameDuration: 0.2, loop: true, keyframes: [] },
    walk: { id: 'walk', totalFrames: 8, baseFrameDuration: 0.1, loop: true, keyframes: [] },
    death: { id: 'death', totalFrames: 8, baseFrameDuration: 0.125, loop: false, keyframes: [] },
    attack: {
      id: 'attack',
      totalFrames: 6,
      baseFrameDuration: 0.08,
      loop: false,
      launchPoint: { x: 54, y: -35 },
      keyframes: [{ frame: 3, trigger: { type: 'projectile' } }],
    },
    abilities: {
      fireball: {
        id: 'fireball',
        totalFrames: 6,
        baseFrameDuration: 0.067,
        loop: false,
        launchPoint: { x: 35, y: -24 },
        keyframes: [
          { frame: 3, trigger: { type: 'projectile' } },
          { frame: 3, trigger: { type: 'sound', soundId: 'fireball_cast' } },
        ],
      },
    },
  },
});

export const minion = defineUnit({
  id: 'minion',
  sprite: { sheet: '../assets/melee_minion.json', anchor: { x: 88, y: 80 } },
  collision: { type: 'circle', radius: 10 },
  hurtShape: { type: 'capsule', radius: 11, height: 36, offset: { x: 0, y: -14 } },
  baseStats: { health: 120, attackDamage: 12, attackRange: 28, movementSpeed: 90 },
  animations: {
    idle: { id: 'idle', totalFrames: 4, baseFrameDuration: 0.15, loop: true, keyframes: [] },
    walk: { id: 'walk', totalFrames: 6, baseFrameDuration: 0.1, loop: true, keyframes: [] },
    death: { id: 'death', totalFrames: 6, baseFrameDuration: 0.1, loop: false, keyframes: [] },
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
  },
});

export const tower = defineUnit({
  id: 'tower',
  sprite: { sheet: '../assets/tower_1.json', anchor: { x: 144, y: 208 } },
  collision: { type: 'circle', radius: 44 },
  hurtShape: { type: 'capsule', radius: 44, height: 150, offset: { x: 0, y: -55 } },
  size: 'large',
  baseStats: { health: 900, attackDamage: 40, attackSpeed: 0.6, attackRange: 160 },
  attackProjectile: { type: 'ice_bolt', speed: 500 },
  animations: {
    idle: { id: 'idle', totalFrames: 4, baseFrameDuration: 0.2, loop: true, keyframes: [] },
    death: { id: 'death', totalFrames: 8, baseFrameDuration: 0.125, loop: false, keyframes: [] },
    attack: {
      id: 'attack',
      totalFrames: 5,
      baseFrameDuration: 0.1,
      loop: false,
      launchPoint: { x: 0, y: -109 },
      keyframes: [{ frame: 3, trigger: { type: 'projectile' } }],
    },
  },
});

/** The same unit in the second team's colours. */
function inRed(unit: UnitDefinition): UnitDefinition {
  const sheet = unit.sprite!.sheet.replace('.json', '-red.json');
  return { ...unit, id: `${unit.id}-red`, sprite: { ...unit.sprite, sheet } };
}

export const redUnits = [mage, minion, tower].map(inRed);
