import { defineUnit } from 'hitframe';
import { hasEffect, healthFraction, living } from './status.js';
import type { Champion, ChampionDefinition } from './types.js';

export const GorathDefinition: ChampionDefinition = defineUnit({
  id: 'gorath',
  name: 'Gorath',
  sprite: {
    sheet: '../assets/gorath.json',
    anchor: { x: 160, y: 136 },
    clips: { attack: { n: 'attack_n', ne: 'attack_ne', e: 'attack', se: 'attack_se', s: 'attack_s' } },
  },
  collision: { type: 'rectangle', width: 40, height: 26 },
  hurtShape: { type: 'rectangle', width: 54, height: 74, offset: { x: 0, y: -33 } },
  mass: 6,
  size: 'large',
  baseStats: {
    health: 680,
    healthRegen: 9,
    mana: 280,
    manaRegen: 8,
    attackDamage: 62,
    attackSpeed: 0.6,
    attackRange: 66,
    armor: 40,
    magicResist: 36,
    movementSpeed: 330,
  },
  growthStats: {
    health: 110,
    healthRegen: 1,
    mana: 35,
    manaRegen: 0.6,
    attackDamage: 3.5,
    attackSpeed: 0.015,
    armor: 4.5,
    magicResist: 2.5,
  },
  abilities: {
    Q: {
      id: 'gorath_slam',
      name: 'Fissure',
      description: 'Splits the ground in a line, slowing the enemies on it.',
      targetType: 'direction',
      range: 300,
      manaCost: 35,
      cooldown: [7, 6.5, 6, 5.5],
      damage: { type: 'physical', amount: [50, 80, 110, 140], scaling: { armor: 0.4 } },
      area: { type: 'line', length: 300, width: 70 },
      effects: [{ type: 'slow', duration: 1.5, amount: 0.4 }],
    },
    W: {
      id: 'gorath_stoneskin',
      name: 'Stoneskin',
      description: 'Hardens into stone, gaining a shield and resistances.',
      targetType: 'self',
      manaCost: 40,
      cooldown: [14, 13, 12, 11],
    },
    E: {
      id: 'gorath_boulder',
      name: 'Boulder',
      description: 'Throws a boulder that knocks back the first enemy it meets.',
      targetType: 'direction',
      range: 460,
      manaCost: 45,
      cooldown: [12, 11, 10, 9],
      damage: { type: 'physical', amount: [65, 100, 135, 170] },
      projectile: { type: 'boulder', speed: 620, radius: 18 },
      effects: [{ type: 'knockback', duration: 0.3, distance: 120 }],
    },
    R: {
      id: 'gorath_quake',
      name: 'Quake',
      description: 'Pounds the earth, stunning every enemy around him.',
      targetType: 'self',
      manaCost: 90,
      cooldown: [55, 50, 45],
      damage: { type: 'magic', amount: [110, 190, 270] },
      area: { type: 'circle', radius: 200 },
      effects: [{ type: 'stun', duration: [1.2, 1.5, 1.8] }],
    },
  },
  effects: {
    stoneskin: [
      { type: 'shield', duration: 4, amount: [90, 140, 190, 240] },
      { type: 'modifier', duration: 4, add: { armor: 20, magicResist: 20 } },
    ],
  },
  animations: {
    idle: { id: 'idle', totalFrames: 4, baseFrameDuration: 0.2, loop: true, keyframes: [] },
    walk: { id: 'walk', totalFrames: 8, baseFrameDuration: 0.1, loop: true, keyframes: [] },
    attack: {
      id: 'attack',
      totalFrames: 7,
      baseFrameDuration: 0.09,
      loop: false,
      keyframes: [
        { frame: 2, trigger: { type: 'sound', soundId: 'heavy_swing' } },
        { frame: 4, trigger: { type: 'damage' } },
        { frame: 4, trigger: { type: 'sound', soundId: 'heavy_hit', onHit: true } },
      ],
    },
    death: {
      id: 'death',
      totalFrames: 8,
      baseFrameDuration: 0.125,
      loop: false,
      keyframes: [{ frame: 7, trigger: { type: 'sound', soundId: 'death' } }],
    },
    abilities: {
      gorath_slam: {
        id: 'gorath_slam',
        totalFrames: 8,
        baseFrameDuration: 0.07,
        loop: false,
        keyframes: [
          { frame: 3, trigger: { type: 'sound', soundId: 'heavy_swing' } },
          { frame: 5, trigger: { type: 'damage' } },
          { frame: 5, trigger: { type: 'vfx', vfxId: 'fissure' } },
          { frame: 5, trigger: { type: 'sound', soundId: 'heavy_hit' } },
        ],
      },
      gorath_stoneskin: {
        id: 'gorath_stoneskin',
        totalFrames: 6,
        baseFrameDuration: 0.07,
        loop: false,
        keyframes: [
          { frame: 3, trigger: { type: 'effect', effectId: 'stoneskin' } },
          { frame: 3, trigger: { type: 'vfx', vfxId: 'shield_flash' } },
          { frame: 3, trigger: { type: 'sound', soundId: 'shield' } },
        ],
      },
      gorath_boulder: {
        id: 'gorath_boulder',
        totalFrames: 8,
        baseFrameDuration: 0.07,
        loop: false,
        launchPoint: { x: 50, y: -34 },
        keyframes: [
          { frame: 5, trigger: { type: 'projectile' } },
          { frame: 5, trigger: { type: 'sound', soundId: 'heavy_swing' } },
        ],
      },
      gorath_quake: {
        id: 'gorath_quake',
        totalFrames: 10,
        baseFrameDuration: 0.08,
        loop: false,
        keyframes: [
          { frame: 0, trigger: { type: 'sound', soundId: 'roar' } },
          { frame: 6, trigger: { type: 'damage' } },
          { frame: 6, trigger: { type: 'vfx', vfxId: 'quake_ring' } },
          { frame: 6, trigger: { type: 'sound', soundId: 'quake' } },
        ],
      },
    },
  },
  data: {
    kind: 'champion',
    title: 'the Mountain',
    championClass: 'Tank',
    attackType: 'melee',
    resourceType: 'mana',
    difficulty: 2,
    passive: {
      name: 'Bedrock',
      description:
        'Falling under 35% health restores a fifth of his health over 5 seconds. Once every 45 seconds.',
    },
    bot: {
      casts: {
        Q: { use: 'strike', reach: 280, farms: true },
        W: { use: 'guard' },
        E: { use: 'strike' },
        R: { use: 'ambush', reach: 180 },
      },
      rankOrder: ['R', 'Q', 'W', 'E'],
    },
  },
});

export const gorath: Champion = {
  definition: GorathDefinition,
  passive: {
    DAMAGE({ targetId }, world) {
      const self = living('gorath', targetId, world);
      if (!self || healthFraction(self) >= 0.35 || hasEffect(self, 'bedrock_spent')) return;
      const amount = self.stats.health / 25;
      world.applyEffect(targetId, 'healOverTime', { name: 'bedrock', duration: 5, amount });
      world.applyEffect(targetId, 'modifier', { name: 'bedrock_spent', duration: 45 });
    },
  },
};
