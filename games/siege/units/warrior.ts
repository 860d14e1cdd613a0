import { defineUnit } from 'hitframe';
import { hasEffect, living } from './status.js';
import type { Champion, ChampionDefinition } from './types.js';

export const WarriorDefinition: ChampionDefinition = defineUnit({
  id: 'warrior',
  name: 'Kael',
  sprite: {
    sheet: '../assets/warrior.json',
    anchor: { x: 160, y: 136 },
    clips: { attack: { n: 'attack_n', ne: 'attack_ne', e: 'attack', se: 'attack_se', s: 'attack_s' } },
  },
  collision: { type: 'circle', radius: 14, offset: { x: 0, y: 4 } },
  hurtShape: { type: 'capsule', radius: 17, height: 72, offset: { x: 0, y: -32 } },
  mass: 3,
  size: 'medium',
  baseStats: {
    health: 580,
    healthRegen: 8,
    mana: 300,
    manaRegen: 7,
    attackDamage: 60,
    attackSpeed: 0.7,
    attackRange: 125,
    armor: 35,
    magicResist: 32,
    movementSpeed: 345,
    critChance: 0,
    critDamage: 1.75,
  },
  growthStats: {
    health: 95,
    healthRegen: 0.8,
    mana: 40,
    manaRegen: 0.5,
    attackDamage: 3.5,
    attackSpeed: 0.025,
    armor: 4,
    magicResist: 1.5,
  },
  abilities: {
    Q: {
      id: 'warrior_slash',
      name: 'Cleave',
      description: 'Sweeps his blade through every enemy in front of him.',
      targetType: 'direction',
      range: 170,
      manaCost: 25,
      cooldown: [5, 4.5, 4, 3.5],
      damage: { type: 'physical', amount: [45, 80, 115, 150], scaling: { attackDamage: 0.7 } },
      area: { type: 'cone', radius: 170, angle: 100 },
    },
    W: {
      id: 'warrior_guard',
      name: 'Guard',
      description: 'Braces behind a shield that soaks up damage.',
      targetType: 'self',
      manaCost: 35,
      cooldown: [12, 11, 10, 9],
    },
    E: {
      id: 'warrior_charge',
      name: 'Charge',
      description: 'Rushes to a spot, unstoppable, then strikes and slows the enemies around him.',
      targetType: 'point',
      range: 340,
      manaCost: 40,
      cooldown: [12, 11, 10, 9],
      dash: { fromFrame: 0, toFrame: 5 },
      damage: { type: 'physical', amount: [40, 70, 100, 130], scaling: { attackDamage: 0.4 } },
      area: { type: 'circle', radius: 90 },
      effects: [{ type: 'slow', duration: 1.5, amount: 0.35 }],
    },
    R: {
      id: 'warrior_bladestorm',
      name: 'Bladestorm',
      description: 'Spins, cutting once into every enemy who is near or comes near.',
      targetType: 'self',
      manaCost: 80,
      cooldown: [45, 40, 35],
      damage: { type: 'physical', amount: [130, 230, 330], scaling: { attackDamage: 1 } },
      area: { type: 'circle', radius: 150 },
    },
  },
  effects: {
    guard: [{ type: 'shield', duration: 3, amount: [90, 140, 190, 240] }],
    momentum: [{ type: 'modifier', duration: 4 }], // changes no stat: the passive looks for it
  },
  animations: {
    idle: { id: 'idle', totalFrames: 4, baseFrameDuration: 0.2, loop: true, keyframes: [] },
    walk: { id: 'walk', totalFrames: 8, baseFrameDuration: 0.1, loop: true, keyframes: [] },
    attack: {
      id: 'attack',
      totalFrames: 6,
      baseFrameDuration: 0.083,
      loop: false,
      keyframes: [
        { frame: 0, trigger: { type: 'sound', soundId: 'sword_swing' } },
        { frame: 3, trigger: { type: 'damage' } },
        { frame: 3, trigger: { type: 'sound', soundId: 'sword_hit', onHit: true } },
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
      warrior_slash: {
        id: 'warrior_slash',
        totalFrames: 8,
        baseFrameDuration: 0.05,
        loop: false,
        keyframes: [
          { frame: 2, trigger: { type: 'sound', soundId: 'slash_charge' } },
          { frame: 4, trigger: { type: 'damage' } },
          { frame: 4, trigger: { type: 'vfx', vfxId: 'slash_arc' } },
        ],
      },
      warrior_guard: {
        id: 'warrior_guard',
        totalFrames: 5,
        baseFrameDuration: 0.06,
        loop: false,
        keyframes: [
          { frame: 2, trigger: { type: 'effect', effectId: 'guard' } },
          { frame: 2, trigger: { type: 'sound', soundId: 'shield' } },
          { frame: 2, trigger: { type: 'vfx', vfxId: 'shield_flash' } },
        ],
      },
      warrior_charge: {
        id: 'warrior_charge',
        totalFrames: 6,
        baseFrameDuration: 0.067,
        loop: false,
        keyframes: [
          { frame: 0, trigger: { type: 'effect', effectId: 'unstoppable' } },
          { frame: 0, trigger: { type: 'sound', soundId: 'charge_start' } },
          { frame: 5, trigger: { type: 'damage' } },
          { frame: 5, trigger: { type: 'vfx', vfxId: 'impact' } },
        ],
      },
      warrior_bladestorm: {
        id: 'warrior_bladestorm',
        totalFrames: 12,
        baseFrameDuration: 0.06,
        loop: false,
        keyframes: [
          { frame: 0, trigger: { type: 'sound', soundId: 'slash_charge' } },
          { frame: 3, trigger: { type: 'damage', activeFrames: 7 } },
          { frame: 3, trigger: { type: 'vfx', vfxId: 'whirlwind' } },
          { frame: 3, trigger: { type: 'sound', soundId: 'heavy_swing' } },
          { frame: 6, trigger: { type: 'sound', soundId: 'sword_swing' } },
        ],
      },
    },
  },
  data: {
    kind: 'champion',
    title: 'the Bladestorm',
    championClass: 'Fighter',
    attackType: 'melee',
    resourceType: 'mana',
    difficulty: 1,
    passive: {
      name: 'Momentum',
      description: 'After an ability hits, his next attack within 4 seconds deals 60% more damage.',
    },
    bot: {
      casts: {
        Q: { use: 'strike', reach: 160, farms: true },
        W: { use: 'guard' },
        E: { use: 'engage' },
        R: { use: 'ambush', reach: 140 },
      },
      rankOrder: ['R', 'Q', 'E', 'W'],
    },
  },
});

export const kael: Champion = {
  definition: WarriorDefinition,
  passive: {
    DAMAGE({ sourceId, cause }, world) {
      if (!living('warrior', sourceId, world)) return;
      if (cause === 'ability') world.applyEffect(sourceId, 'momentum');
      if (cause === 'attack') world.removeEffect(sourceId, 'momentum');
    },
    adjustDamage({ sourceId, cause, amount }, world) {
      const self = cause === 'attack' && world.unit(sourceId);
      return self && hasEffect(self, 'momentum') ? amount * 1.6 : amount;
    },
  },
};
