import { defineUnit } from 'hitframe';
import { living } from './status.js';
import type { Champion, ChampionDefinition } from './types.js';

export const MagnusDefinition: ChampionDefinition = defineUnit({
  id: 'magnus',
  name: 'Magnus',
  sprite: { sheet: '../assets/magnus.json', anchor: { x: 160, y: 136 } },
  collision: { type: 'circle', radius: 12 },
  hurtShape: { type: 'capsule', radius: 14, height: 60, offset: { x: 0, y: -26 } },
  mass: 3,
  size: 'medium',
  baseStats: {
    health: 500,
    healthRegen: 6,
    mana: 420,
    manaRegen: 12,
    attackDamage: 50,
    attackSpeed: 0.68,
    attackRange: 290,
    armor: 22,
    magicResist: 30,
    movementSpeed: 330,
  },
  growthStats: {
    health: 78,
    healthRegen: 0.6,
    mana: 50,
    manaRegen: 1,
    attackDamage: 3,
    attackSpeed: 0.015,
    armor: 3,
    magicResist: 1,
  },
  attackProjectile: { type: 'magic_missile', speed: 700, radius: 5 },
  abilities: {
    Q: {
      id: 'mage_fireball',
      name: 'Fireball',
      description: 'Hurls a fireball that bursts on the first enemy in its path.',
      targetType: 'direction',
      range: 560,
      manaCost: [35, 40, 45, 50],
      cooldown: [5, 4.5, 4, 3.5],
      damage: { type: 'magic', amount: [70, 105, 140, 175] },
      projectile: { type: 'fireball', speed: 700, radius: 14 },
      area: { type: 'circle', radius: 55 },
    },
    W: {
      id: 'mage_frost_nova',
      name: 'Frost Nova',
      description: 'Freezes a patch of ground, rooting the enemies on it.',
      targetType: 'point',
      range: 420,
      manaCost: 60,
      cooldown: [13, 12, 11, 10],
      damage: { type: 'magic', amount: [40, 65, 90, 115] },
      area: { type: 'circle', radius: 110 },
      effects: [{ type: 'root', duration: [1, 1.2, 1.4, 1.6] }],
    },
    E: {
      id: 'mage_lightning',
      name: 'Lightning',
      description: 'Looses a bolt that passes through every enemy in a line.',
      targetType: 'direction',
      range: 520,
      manaCost: 50,
      cooldown: [8, 7.5, 7, 6.5],
      damage: { type: 'magic', amount: [55, 85, 115, 145] },
      projectile: { type: 'lightning_bolt', speed: 1300, radius: 12, piercing: true },
    },
    R: {
      id: 'mage_meteor',
      name: 'Meteor',
      description: 'Calls down a meteor on a wide area. It costs nothing if he is interrupted.',
      targetType: 'point',
      range: 520,
      manaCost: 100,
      cooldown: [55, 50, 45],
      commitAt: 'castPoint',
      damage: { type: 'magic', amount: [180, 290, 400] },
      area: { type: 'circle', radius: 160 },
    },
  },
  effects: {
    kindling: [{ type: 'damageOverTime', duration: 3, amount: [6, 10, 15] }],
  },
  animations: {
    idle: { id: 'idle', totalFrames: 4, baseFrameDuration: 0.2, loop: true, keyframes: [] },
    walk: { id: 'walk', totalFrames: 8, baseFrameDuration: 0.1, loop: true, keyframes: [] },
    attack: {
      id: 'attack',
      totalFrames: 6,
      baseFrameDuration: 0.08,
      loop: false,
      launchPoint: { x: 54, y: -35 },
      keyframes: [
        { frame: 3, trigger: { type: 'projectile' } },
        { frame: 3, trigger: { type: 'sound', soundId: 'magic_cast' } },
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
      mage_fireball: {
        id: 'mage_fireball',
        totalFrames: 6,
        baseFrameDuration: 0.067,
        loop: false,
        launchPoint: { x: 35, y: -24 },
        keyframes: [
          { frame: 3, trigger: { type: 'projectile' } },
          { frame: 3, trigger: { type: 'sound', soundId: 'fireball_cast' } },
        ],
      },
      mage_frost_nova: {
        id: 'mage_frost_nova',
        totalFrames: 7,
        baseFrameDuration: 0.07,
        loop: false,
        keyframes: [
          { frame: 0, trigger: { type: 'sound', soundId: 'magic_cast' } },
          { frame: 4, trigger: { type: 'damage' } },
          { frame: 4, trigger: { type: 'vfx', vfxId: 'frost_nova' } },
          { frame: 4, trigger: { type: 'sound', soundId: 'frost' } },
        ],
      },
      mage_lightning: {
        id: 'mage_lightning',
        totalFrames: 6,
        baseFrameDuration: 0.06,
        loop: false,
        launchPoint: { x: 58, y: -27 },
        keyframes: [
          { frame: 3, trigger: { type: 'projectile' } },
          { frame: 3, trigger: { type: 'sound', soundId: 'thunder' } },
        ],
      },
      mage_meteor: {
        id: 'mage_meteor',
        totalFrames: 9,
        baseFrameDuration: 0.09,
        loop: false,
        keyframes: [
          { frame: 0, trigger: { type: 'sound', soundId: 'fireball_cast' } },
          { frame: 6, trigger: { type: 'damage' } },
          { frame: 6, trigger: { type: 'vfx', vfxId: 'meteor_blast' } },
          { frame: 6, trigger: { type: 'sound', soundId: 'quake' } },
        ],
      },
    },
  },
  data: {
    kind: 'champion',
    title: 'the Stormcaller',
    championClass: 'Mage',
    attackType: 'ranged',
    resourceType: 'mana',
    difficulty: 2,
    passive: {
      name: 'Kindling',
      description:
        'His abilities set enemies alight for 3 seconds. The flames burn hotter with each rank of Meteor.',
    },
    bot: {
      casts: {
        Q: { use: 'strike', farms: true },
        W: { use: 'strike' },
        E: { use: 'strike', farms: true },
        R: { use: 'ambush' },
      },
      rankOrder: ['R', 'Q', 'E', 'W'],
    },
  },
});

export const magnus: Champion = {
  definition: MagnusDefinition,
  passive: {
    DAMAGE({ cause, sourceId, targetId }, world) {
      const self = cause === 'ability' && living('magnus', sourceId, world);
      if (self) world.applyEffect(targetId, 'kindling', { sourceId, rank: self.abilities.R.rank });
    },
  },
};
