// A unit's shape and timing are written once. The server strikes by them, and the page draws by them.
import { defineUnit } from 'hitframe';

/** These sheets draw each clip five ways. The other three are mirror images. */
function facings(...clips: string[]): Record<string, Record<string, string>> {
  const ways = ['n', 'ne', 'e', 'se', 's'];
  return Object.fromEntries(
    clips.map((clip) => [clip, Object.fromEntries(ways.map((way) => [way, `${clip}_${way}`]))]),
  );
}

export const hero = defineUnit({
  id: 'hero',
  sprite: {
    sheet: '../assets/hero.json',
    anchor: { x: 80, y: 84 },
    clips: facings('idle', 'walk', 'death', 'slash', 'dodge'),
  },
  collision: { type: 'circle', radius: 11 },
  baseStats: { health: 100, movementSpeed: 160 },
  abilities: {
    sword: {
      id: 'slash',
      targetType: 'direction',
      area: { type: 'cone', radius: 60, angle: 140 },
      damage: { type: 'physical', amount: 20 },
      effects: [{ type: 'knockback', distance: 16, duration: 0.15 }],
      moveSpeed: 0.35,
      hitStop: 0.05,
      recoverFrame: 5,
    },
    dodge: {
      id: 'dodge',
      targetType: 'direction',
      range: 100,
      cooldown: 0.8,
      interrupts: true,
      dash: { fromFrame: 0, toFrame: 5 },
    },
  },
  animations: {
    idle: { id: 'idle', totalFrames: 4, baseFrameDuration: 0.2, loop: true, keyframes: [] },
    walk: { id: 'walk', totalFrames: 8, baseFrameDuration: 0.075, loop: true, keyframes: [] },
    death: { id: 'death', totalFrames: 6, baseFrameDuration: 0.1, loop: false, keyframes: [] },
    abilities: {
      slash: {
        id: 'slash',
        totalFrames: 6,
        baseFrameDuration: 0.06,
        loop: false,
        keyframes: [
          { frame: 1, trigger: { type: 'sound', soundId: 'sword_swing' } },
          { frame: 2, trigger: { type: 'damage' } },
          { frame: 2, trigger: { type: 'sound', soundId: 'sword_hit', onHit: true } },
        ],
      },
      dodge: {
        id: 'dodge',
        totalFrames: 6,
        baseFrameDuration: 0.06,
        loop: false,
        keyframes: [{ frame: 0, trigger: { type: 'effect', effectId: 'invulnerable' } }],
      },
    },
  },
});

export const ghoul = defineUnit({
  id: 'ghoul',
  sprite: {
    sheet: '../assets/ghoul.json',
    anchor: { x: 56, y: 64 },
    clips: facings('idle', 'walk', 'death', 'attack'),
  },
  collision: { type: 'circle', radius: 11 },
  baseStats: { health: 50, attackDamage: 12, attackSpeed: 0.7, attackRange: 16, movementSpeed: 85 },
  attackAnimationSpeedScale: false,
  animations: {
    idle: { id: 'idle', totalFrames: 4, baseFrameDuration: 0.15, loop: true, keyframes: [] },
    walk: { id: 'walk', totalFrames: 6, baseFrameDuration: 0.07, loop: true, keyframes: [] },
    death: { id: 'death', totalFrames: 6, baseFrameDuration: 0.1, loop: false, keyframes: [] },
    // Half a second of wind-up leaves time to dodge, on a slow network too.
    attack: {
      id: 'attack',
      totalFrames: 9,
      baseFrameDuration: 0.09,
      loop: false,
      keyframes: [
        { frame: 6, trigger: { type: 'damage' } },
        { frame: 6, trigger: { type: 'sound', soundId: 'bite', onHit: true } },
      ],
    },
  },
});
