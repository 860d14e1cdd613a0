import {
  type AbilityDefinition,
  defineUnit,
  type Rule,
  type UnitClip,
  type UnitDefinition,
  type Vector,
} from 'hitframe';
import { loop, once, sound, sprite } from './clips.js';
import { distance, nearest } from './geometry.js';

export const RAISE_REACH = 56;
export const BOW_RANGE = 420;
const ACTIONS = ['slash', 'backslash', 'cleave', 'dodge', 'bow', 'raise'];

function swing(id: string, amount: number, radius: number): AbilityDefinition {
  return {
    id,
    targetType: 'direction',
    area: { type: 'cone', radius, angle: 140 },
    damage: { type: 'physical', amount },
    moveSpeed: 0.35,
    hitStop: 0.04,
    recoverFrame: 5,
  };
}

function swingClip(id: string, frames: number, seconds: number, strike: number, whoosh: string): UnitClip {
  return once(id, frames, seconds, {
    [strike - 1]: [sound(whoosh)],
    [strike]: [
      { type: 'damage' },
      { type: 'sound', soundId: 'barrow_hit', onHit: true },
      { type: 'vfx', vfxId: 'hit_spark', onHit: true },
    ],
  });
}

const cleave: AbilityDefinition = {
  ...swing('cleave', 30, 72),
  effects: [{ type: 'knockback', distance: 40, duration: 0.25 }],
  hitStop: 0.09,
  recoverFrame: 7,
};
const backslash = { ...swing('backslash', 14, 60), followUp: { within: 0.35, ability: cleave } };

export const HERO: UnitDefinition = defineUnit({
  id: 'hero',
  sprite: sprite('hero', Object.fromEntries(ACTIONS.map((id) => [id, id]))),
  // It is struck where it stands, so to be outside a warning on the floor is to be safe.
  collision: { type: 'circle', radius: 11 },
  baseStats: { health: 150, movementSpeed: 160 },
  effects: { rolling: [{ type: 'invulnerable', duration: 0.36 }] },
  abilities: {
    sword: { ...swing('slash', 14, 60), followUp: { within: 0.35, ability: backslash } },
    dodge: {
      id: 'dodge',
      targetType: 'direction',
      range: 100,
      cooldown: 0.8,
      interrupts: true,
      dash: { fromFrame: 0, toFrame: 5 },
    },
    bow: {
      id: 'bow',
      targetType: 'direction',
      range: BOW_RANGE,
      damage: { type: 'physical', amount: 10 },
      charge: { frame: 3, max: 1, scale: 5 },
      projectile: { type: 'arrow', speed: 620, radius: 5 },
      moveSpeed: 0.45,
      recoverFrame: 6,
    },
    raise: { id: 'raise', targetType: 'self' },
  },
  animations: {
    idle: loop('idle', 4, 0.2),
    walk: loop('walk', 8, 0.075),
    death: once('death', 6, 0.1, { 0: [{ type: 'sound', soundId: 'death' }] }),
    abilities: {
      slash: swingClip('slash', 6, 0.06, 2, 'slash'),
      backslash: swingClip('backslash', 6, 0.06, 2, 'slash'),
      cleave: swingClip('cleave', 8, 0.07, 4, 'cleave'),
      dodge: once('dodge', 6, 0.06, { 0: [{ type: 'effect', effectId: 'rolling' }, sound('roll')] }),
      bow: {
        ...once('bow', 7, 0.07, { 0: [sound('draw')], 4: [{ type: 'projectile' }, sound('loose')] }),
        launchPoint: { x: 0, y: -10 },
      },
      raise: once('raise', 6, 0.15, { 3: [{ type: 'signal', name: 'raise' }] }),
    },
  },
});

/** The fallen hero whom one who stands there would raise. */
export function fallenNear<Unit extends { type: string; alive: boolean; position: Vector }>(
  position: Vector,
  units: readonly Unit[],
): Unit | undefined {
  const fallen = units.filter((unit) => unit.type === HERO.id && !unit.alive);
  return nearest(
    position,
    fallen.filter((unit) => distance(unit.position, position) <= RAISE_REACH),
  );
}

/** A raised hero has half its health, and a moment in which to get clear. */
export const raising: Rule = {
  SIGNAL({ name, entityId }, world) {
    const friend = name === 'raise' && fallenNear(world.unit(entityId)!.position, world.units());
    if (friend) world.revive(friend.id, friend.position);
  },
  UNIT_REVIVED({ entityId }, world) {
    world.damage(entityId, { amount: HERO.baseStats.health / 2, type: 'true' });
    world.applyEffect(entityId, 'invulnerable', { duration: 1.5 });
  },
};
