import { defineUnit, type Rule, type UnitClip, type UnitDefinition, type Vector } from 'hitframe';
import { loop, once, sound, sprite } from './clips.js';
import { distance } from './geometry.js';
import { HERO } from './hero.js';

// A foe's level is the size of the party. It uses the first of its abilities that is ready and within `range`.
// Every blow is aimed, and lands no sooner than 0.65 s after it is announced. That is slower than
// the sheets play it, to leave time for a dodge on a slow link.

/** From the seconds that a frame of each lasts. */
function stances(idle: number, walk: number): Record<'idle' | 'walk' | 'death', UnitClip> {
  return {
    idle: loop('idle', 4, idle),
    walk: loop('walk', 6, walk),
    death: once('death', 6, 0.1, { 0: [sound('rattle')] }),
  };
}

const ghoul = defineUnit({
  id: 'ghoul',
  sprite: sprite('ghoul', { claw: 'attack' }),
  collision: { type: 'circle', radius: 11 },
  hurtShape: { type: 'capsule', radius: 13, height: 40, offset: { x: 0, y: -11 } },
  baseStats: { health: 56, movementSpeed: 105 },
  growthStats: { health: 28 },
  abilities: {
    strike: {
      id: 'claw',
      targetType: 'direction',
      range: 42,
      cooldown: 1.5,
      area: { type: 'cone', radius: 48, angle: 100 },
      damage: { type: 'physical', amount: 10 },
    },
  },
  animations: {
    ...stances(0.15, 0.07),
    abilities: {
      claw: once('claw', 9, 0.11, { 0: [sound('growl')], 6: [{ type: 'damage' }, sound('slash')] }),
    },
  },
});

const archer = defineUnit({
  id: 'archer',
  sprite: sprite('archer', { shoot: 'attack' }),
  collision: { type: 'circle', radius: 10 },
  hurtShape: { type: 'capsule', radius: 12, height: 44, offset: { x: 0, y: -13 } },
  baseStats: { health: 42, movementSpeed: 85 },
  growthStats: { health: 21 },
  abilities: {
    strike: {
      id: 'shoot',
      targetType: 'direction',
      range: 280,
      cooldown: 2.6,
      projectile: { type: 'crossbow_bolt', speed: 300 },
      damage: { type: 'physical', amount: 10 },
    },
  },
  animations: {
    ...stances(0.2, 0.1),
    abilities: {
      shoot: once('shoot', 9, 0.13, { 0: [sound('draw')], 6: [{ type: 'projectile' }, sound('loose')] }),
    },
  },
});

const brute = defineUnit({
  id: 'brute',
  sprite: sprite('brute', { slam: 'attack' }),
  collision: { type: 'circle', radius: 18 },
  hurtShape: { type: 'capsule', radius: 21, height: 62, offset: { x: 0, y: -17 } },
  mass: 8,
  baseStats: { health: 240, movementSpeed: 70 },
  growthStats: { health: 140 },
  abilities: {
    strike: {
      id: 'slam',
      targetType: 'direction',
      range: 70,
      cooldown: 2.4,
      area: { type: 'cone', radius: 88, angle: 90 },
      damage: { type: 'physical', amount: 24 },
      effects: [{ type: 'knockback', distance: 50, duration: 0.2 }],
    },
  },
  animations: {
    ...stances(0.26, 0.14),
    abilities: {
      slam: once('slam', 10, 0.13, { 0: [sound('growl')], 7: [{ type: 'damage' }, sound('slam')] }),
    },
  },
});

export const KING: UnitDefinition = defineUnit({
  id: 'king',
  name: 'The Barrow King',
  sprite: sprite('king', { sweep: 'attack', blight: 'cast', doom: 'cast', summon: 'summon' }),
  collision: { type: 'circle', radius: 20 },
  hurtShape: { type: 'capsule', radius: 24, height: 80, offset: { x: 0, y: -24 } },
  mass: 20,
  size: 'large',
  baseStats: { health: 1500, movementSpeed: 75 },
  growthStats: { health: 1000 },
  abilities: {
    summon: {
      id: 'summon',
      targetType: 'self',
      cooldown: 17,
      summon: { type: 'ghoul', count: 3, lifetime: 30 },
    },
    doom: { id: 'doom', targetType: 'self', cooldown: 11 },
    blight: {
      id: 'blight',
      targetType: 'point',
      range: 400,
      cooldown: 8,
      zone: {
        type: 'poison',
        area: { type: 'circle', radius: 56 },
        delay: 0.9,
        interval: 0.6,
        duration: 9,
        damage: { type: 'magic', amount: 5 },
      },
    },
    strike: {
      id: 'sweep',
      targetType: 'direction',
      range: 80,
      cooldown: 2.2,
      area: { type: 'cone', radius: 100, angle: 150 },
      damage: { type: 'physical', amount: 24 },
      effects: [{ type: 'knockback', distance: 60, duration: 0.2 }],
    },
  },
  animations: {
    idle: loop('idle', 6, 0.16),
    walk: loop('walk', 6, 0.14),
    death: once('death', 10, 0.14, { 0: [sound('rattle')] }),
    abilities: {
      summon: once('summon', 10, 0.1, { 0: [sound('summon')], 7: [{ type: 'damage' }] }),
      doom: once('doom', 10, 0.1, { 0: [sound('growl')], 7: [{ type: 'signal', name: 'doom' }] }),
      blight: once('blight', 10, 0.1, { 7: [{ type: 'damage' }] }),
      sweep: once('sweep', 10, 0.13, { 0: [sound('growl')], 7: [{ type: 'damage' }, sound('cleave')] }),
    },
  },
});

export const FOES: readonly UnitDefinition[] = [ghoul, archer, brute, KING];

export const arrival: Rule = {
  UNIT_SPAWNED({ entityId, unitType }, world) {
    if (unitType === HERO.id) return;
    // A wave does not strike as one, and the king does not open with all that he has.
    world.setCooldown(entityId, 'strike', 0.5 + world.random());
    if (unitType === KING.id)
      for (const [slot, wait] of Object.entries({ blight: 3, doom: 6, summon: 9 }))
        world.setCooldown(entityId, slot, wait);
    // No blow staggers the big ones.
    if (unitType === brute.id || unitType === KING.id)
      world.applyEffect(entityId, 'unstoppable', { duration: Infinity });
  },
};

/** The king's doom brings the roof down on every hero three times over, so they must keep moving. */
export const doom: Rule = {
  SIGNAL({ name, entityId }, world) {
    if (name === 'doom') for (const seconds of [0, 0.7, 1.4]) world.after(seconds, 'rockfall', { entityId });
    if (name !== 'rockfall' || !world.unit(entityId)?.alive) return;
    const places: Vector[] = [];
    for (const { position } of world.units().filter(({ type, alive }) => type === HERO.id && alive)) {
      // Friends who stand together share one rock.
      if (places.some((place) => distance(place, position) < 40)) continue;
      places.push(position);
      world.addZone({
        type: 'meteor',
        sourceId: entityId,
        abilityId: 'doom',
        position,
        area: { type: 'circle', radius: 40 },
        delay: 1.25,
        damage: { type: 'magic', amount: 16 },
      });
    }
  },
};
