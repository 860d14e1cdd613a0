import { defineUnit } from 'hitframe';
import { living } from './status.js';
import type { Champion, ChampionDefinition } from './types.js';

export const ElaraDefinition: ChampionDefinition = defineUnit({
  id: 'elara',
  name: 'Elara',
  sprite: { sheet: '../assets/elara.json', anchor: { x: 160, y: 136 } },
  collision: { type: 'capsule', radius: 11, height: 28 },
  hurtShape: { type: 'capsule', radius: 14, height: 62, offset: { x: 0, y: -27 } },
  mass: 3,
  size: 'medium',
  baseStats: {
    health: 510,
    healthRegen: 7,
    mana: 380,
    manaRegen: 11,
    attackDamage: 52,
    attackSpeed: 0.75,
    attackRange: 320,
    armor: 24,
    magicResist: 30,
    movementSpeed: 335,
  },
  growthStats: {
    health: 80,
    healthRegen: 0.6,
    mana: 45,
    manaRegen: 0.9,
    attackDamage: 3.2,
    attackSpeed: 0.03,
    armor: 3.2,
    magicResist: 1,
  },
  attackProjectile: { type: 'arrow', speed: 900, radius: 4 },
  abilities: {
    Q: {
      id: 'elara_piercing_arrow',
      name: 'Piercing Arrow',
      description: 'Shoots through every enemy in a line, slowing them.',
      targetType: 'direction',
      range: 600,
      manaCost: 40,
      cooldown: [7, 6.5, 6, 5.5],
      damage: { type: 'physical', amount: [40, 70, 100, 130], scaling: { attackDamage: 0.6 } },
      projectile: { type: 'ice_shard', speed: 1100, radius: 10, piercing: true },
      effects: [{ type: 'slow', duration: 1.5, amount: [0.25, 0.3, 0.35, 0.4] }],
    },
    W: {
      id: 'elara_mend',
      name: 'Mend',
      description: 'Heals an ally or herself at once, and a little more over time.',
      targetType: 'unit',
      affects: 'allies',
      range: 420,
      manaCost: [55, 60, 65, 70],
      cooldown: [10, 9.5, 9, 8.5],
      heal: { amount: [55, 85, 115, 145] },
      effects: [{ type: 'healOverTime', name: 'mend', duration: 3, amount: [10, 15, 20, 25] }],
    },
    E: {
      id: 'elara_hush',
      name: 'Hush',
      description: 'Sends a seeking shot that silences its target and breaks their cast.',
      targetType: 'unit',
      range: 400,
      manaCost: 50,
      cooldown: [13, 12, 11, 10],
      damage: { type: 'magic', amount: [45, 70, 95, 120] },
      projectile: { type: 'dark_orb', speed: 750, radius: 8 },
      effects: [{ type: 'silence', duration: [1.4, 1.6, 1.8, 2] }],
    },
    R: {
      id: 'elara_sanctuary',
      name: 'Sanctuary',
      description: 'Channels a ring of light. Each pulse heals allies and sears enemies. Moving ends it.',
      targetType: 'self',
      affects: 'all',
      manaCost: 100,
      cooldown: [60, 55, 50],
      channel: { duration: 2.4, interval: 0.4, toFrame: 6 },
      heal: { amount: [28, 44, 60] },
      damage: { type: 'magic', amount: [12, 20, 28] },
      area: { type: 'circle', radius: 220 },
    },
  },
  effects: {
    tailwind: [{ type: 'modifier', duration: 2, multiply: { movementSpeed: 1.25 } }],
  },
  animations: {
    idle: { id: 'idle', totalFrames: 4, baseFrameDuration: 0.2, loop: true, keyframes: [] },
    walk: { id: 'walk', totalFrames: 8, baseFrameDuration: 0.1, loop: true, keyframes: [] },
    attack: {
      id: 'attack',
      totalFrames: 6,
      baseFrameDuration: 0.08,
      loop: false,
      launchPoint: { x: 28, y: -39 },
      keyframes: [
        { frame: 3, trigger: { type: 'projectile' } },
        { frame: 3, trigger: { type: 'sound', soundId: 'bow_release' } },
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
      elara_piercing_arrow: {
        id: 'elara_piercing_arrow',
        totalFrames: 7,
        baseFrameDuration: 0.07,
        loop: false,
        launchPoint: { x: 25, y: -32 },
        keyframes: [
          { frame: 4, trigger: { type: 'projectile' } },
          { frame: 4, trigger: { type: 'sound', soundId: 'bow_release' } },
        ],
      },
      elara_mend: {
        id: 'elara_mend',
        totalFrames: 6,
        baseFrameDuration: 0.07,
        loop: false,
        keyframes: [
          { frame: 3, trigger: { type: 'damage' } },
          { frame: 3, trigger: { type: 'vfx', vfxId: 'heal_glow' } },
          { frame: 3, trigger: { type: 'sound', soundId: 'heal' } },
        ],
      },
      elara_hush: {
        id: 'elara_hush',
        totalFrames: 6,
        baseFrameDuration: 0.07,
        loop: false,
        launchPoint: { x: 41, y: -31 },
        keyframes: [
          { frame: 3, trigger: { type: 'projectile' } },
          { frame: 3, trigger: { type: 'sound', soundId: 'magic_cast' } },
        ],
      },
      elara_sanctuary: {
        id: 'elara_sanctuary',
        totalFrames: 8,
        baseFrameDuration: 0.1,
        loop: false,
        keyframes: [
          { frame: 0, trigger: { type: 'sound', soundId: 'magic_cast' } },
          { frame: 3, trigger: { type: 'damage' } },
          { frame: 3, trigger: { type: 'vfx', vfxId: 'sanctuary_ring' } },
          { frame: 3, trigger: { type: 'sound', soundId: 'heal' } },
        ],
      },
    },
  },
  data: {
    kind: 'champion',
    title: 'the Dawnwarden',
    championClass: 'Support',
    attackType: 'ranged',
    resourceType: 'mana',
    difficulty: 2,
    passive: {
      name: 'Tailwind',
      description: 'Allies whom she heals move 25% faster for 2 seconds.',
    },
    bot: {
      casts: {
        Q: { use: 'strike', farms: true },
        W: { use: 'heal' },
        E: { use: 'strike' },
        R: { use: 'heal', reach: 200 },
      },
      rankOrder: ['R', 'W', 'Q', 'E'],
    },
  },
});

export const elara: Champion = {
  definition: ElaraDefinition,
  passive: {
    HEAL({ sourceId, targetId, abilityId }, world) {
      if (abilityId && living('elara', sourceId, world))
        world.applyEffect(targetId, 'tailwind', { sourceId });
    },
  },
};
