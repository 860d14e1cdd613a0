import { defineUnit } from 'hitframe';
import { healthFraction, living } from './status.js';
import type { Champion, ChampionDefinition } from './types.js';

export const VexDefinition: ChampionDefinition = defineUnit({
  id: 'vex',
  name: 'Vex',
  sprite: {
    sheet: '../assets/vex.json',
    anchor: { x: 160, y: 136 },
    clips: { attack: { n: 'attack_n', ne: 'attack_ne', e: 'attack', se: 'attack_se', s: 'attack_s' } },
  },
  collision: { type: 'circle', radius: 12 },
  hurtShape: { type: 'capsule', radius: 14, height: 56, offset: { x: 0, y: -24 } },
  mass: 3,
  size: 'medium',
  baseStats: {
    health: 580,
    healthRegen: 8,
    mana: 280,
    manaRegen: 8,
    attackDamage: 54,
    attackSpeed: 0.8,
    attackRange: 62,
    armor: 32,
    magicResist: 30,
    movementSpeed: 360,
    critChance: 0.15,
  },
  growthStats: {
    health: 84,
    healthRegen: 0.7,
    mana: 35,
    manaRegen: 0.6,
    attackDamage: 3.2,
    attackSpeed: 0.025,
    armor: 3.5,
    magicResist: 1.5,
  },
  abilities: {
    Q: {
      id: 'vex_venom_dart',
      name: 'Venom Dart',
      description: 'Flicks a seeking dart that poisons its target.',
      targetType: 'unit',
      range: 380,
      manaCost: 30,
      cooldown: [7, 6.5, 6, 5.5],
      damage: { type: 'physical', amount: [25, 45, 65, 85], scaling: { attackDamage: 0.3 } },
      projectile: { type: 'poison_dart', speed: 900, radius: 4 },
      effects: [{ type: 'damageOverTime', name: 'venom', duration: 4, amount: [10, 14, 18, 22] }],
    },
    W: {
      id: 'vex_frenzy',
      name: 'Frenzy',
      description: 'Attacks and moves much faster for a short while.',
      targetType: 'self',
      manaCost: 35,
      cooldown: [13, 12, 11, 10],
    },
    E: {
      id: 'vex_shadowstep',
      name: 'Shadowstep',
      description: 'Slips through the shadows to an enemy and stabs them.',
      targetType: 'unit',
      range: 360,
      manaCost: 40,
      cooldown: [12, 11, 10, 9],
      dash: { fromFrame: 1, toFrame: 4 },
      damage: { type: 'physical', amount: [40, 65, 90, 115], scaling: { attackDamage: 0.5 } },
    },
    R: {
      id: 'vex_execute',
      name: 'Execute',
      description: 'Stabs three times. Each stab deals true damage, which nothing resists.',
      targetType: 'unit',
      range: 62,
      manaCost: 70,
      cooldown: [45, 40, 35],
      damage: { type: 'true', amount: [30, 50, 70], scaling: { attackDamage: 0.25 } },
    },
  },
  effects: {
    frenzy: [
      {
        type: 'modifier',
        duration: 4,
        multiply: { attackSpeed: [1.4, 1.5, 1.6, 1.7], movementSpeed: 1.2 },
      },
    ],
  },
  animations: {
    idle: { id: 'idle', totalFrames: 4, baseFrameDuration: 0.2, loop: true, keyframes: [] },
    walk: { id: 'walk', totalFrames: 8, baseFrameDuration: 0.1, loop: true, keyframes: [] },
    attack: {
      id: 'attack',
      totalFrames: 6,
      baseFrameDuration: 0.07,
      loop: false,
      keyframes: [
        { frame: 1, trigger: { type: 'sound', soundId: 'dagger_swing' } },
        { frame: 3, trigger: { type: 'damage' } },
        { frame: 3, trigger: { type: 'sound', soundId: 'dagger_hit', onHit: true } },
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
      vex_venom_dart: {
        id: 'vex_venom_dart',
        totalFrames: 5,
        baseFrameDuration: 0.06,
        loop: false,
        launchPoint: { x: 42, y: -28 },
        keyframes: [
          { frame: 2, trigger: { type: 'projectile' } },
          { frame: 2, trigger: { type: 'sound', soundId: 'dagger_swing' } },
        ],
      },
      vex_frenzy: {
        id: 'vex_frenzy',
        totalFrames: 5,
        baseFrameDuration: 0.06,
        loop: false,
        keyframes: [
          { frame: 2, trigger: { type: 'effect', effectId: 'frenzy' } },
          { frame: 2, trigger: { type: 'vfx', vfxId: 'smoke_puff' } },
          { frame: 2, trigger: { type: 'sound', soundId: 'slash_charge' } },
        ],
      },
      vex_shadowstep: {
        id: 'vex_shadowstep',
        totalFrames: 6,
        baseFrameDuration: 0.05,
        loop: false,
        keyframes: [
          { frame: 1, trigger: { type: 'sound', soundId: 'charge_start' } },
          { frame: 4, trigger: { type: 'damage' } },
          { frame: 4, trigger: { type: 'vfx', vfxId: 'smoke_puff' } },
          { frame: 4, trigger: { type: 'sound', soundId: 'dagger_hit', onHit: true } },
        ],
      },
      vex_execute: {
        id: 'vex_execute',
        totalFrames: 10,
        baseFrameDuration: 0.06,
        loop: false,
        keyframes: [
          { frame: 0, trigger: { type: 'sound', soundId: 'slash_charge' } },
          { frame: 3, trigger: { type: 'damage' } },
          { frame: 3, trigger: { type: 'vfx', vfxId: 'stab', onHit: true } },
          { frame: 3, trigger: { type: 'sound', soundId: 'dagger_hit', onHit: true } },
          { frame: 5, trigger: { type: 'damage' } },
          { frame: 5, trigger: { type: 'vfx', vfxId: 'stab', onHit: true } },
          { frame: 5, trigger: { type: 'sound', soundId: 'dagger_hit', onHit: true } },
          { frame: 8, trigger: { type: 'damage' } },
          { frame: 8, trigger: { type: 'vfx', vfxId: 'stab', onHit: true } },
          { frame: 8, trigger: { type: 'sound', soundId: 'dagger_hit', onHit: true } },
        ],
      },
    },
  },
  data: {
    kind: 'champion',
    title: 'the Last Whisper',
    championClass: 'Assassin',
    attackType: 'melee',
    resourceType: 'mana',
    difficulty: 3,
    passive: {
      name: 'Opportunist',
      description: 'Deals 25% more damage to enemies under 40% health. A takedown readies Shadowstep.',
    },
    bot: {
      casts: {
        Q: { use: 'strike' },
        W: { use: 'boost', farms: true },
        E: { use: 'engage' },
        R: { use: 'finish', reach: 180 },
      },
      rankOrder: ['R', 'Q', 'W', 'E'],
    },
  },
});

export const vex: Champion = {
  definition: VexDefinition,
  passive: {
    adjustDamage: ({ sourceId, targetId, amount }, world) =>
      world.unit(sourceId)?.type === 'vex' && healthFraction(world.unit(targetId)!) < 0.4
        ? amount * 1.25
        : amount,
    SIGNAL({ name, entityId }, world) {
      if (name === 'takedown' && living('vex', entityId, world)) world.setCooldown(entityId, 'E', 0);
    },
  },
};
