import type { AbilityDefinition, EffectOptions, UnitDefinition } from 'hitframe';
import { describe, expect, test } from 'vitest';
import { archer, circle, clip, dummy, Fight, kael, mage, variant } from './cast.js';

// The effects that guard a unit, and those that compel it.

const damage = { type: 'magic', amount: 10 } as const;
const stun = { type: 'stun', duration: 1 } as const;
const bolt = { type: 'bolt', speed: 100, radius: 5 };

/** The mage (1) casts at a dummy (2) that has the effect. Another (3) stands behind it. */
function castAt(type: string, ability: Partial<AbilityDefinition>, effect: EffectOptions = {}) {
  const fight = new Fight([mage({ damage, ...ability }), dummy]);
  fight.spawn('mage', 0, 0);
  for (const x of [100, 150]) fight.spawn('dummy', 1, x);
  fight.world.applyEffect(2, type, { duration: 9, ...effect });
  fight.world.order(1, { type: 'cast', slot: 'Q', targetId: 2, position: { x: 100, y: 0 } });
  return fight;
}

/** Unit 1 attacks a dummy (2). Another (3) stands to its left. */
function attack(attacker: UnitDefinition = kael) {
  const fight = new Fight([attacker, dummy]);
  fight.spawn(attacker.id, 0, 0);
  for (const x of [100, -100]) fight.spawn('dummy', 1, x);
  fight.world.order(1, { type: 'attack', targetId: 2 });
  return fight;
}

const victims = (fight: Fight) => fight.all('DAMAGE').map(({ targetId }) => targetId);
const types = (fight: Fight, id: number) => fight.unit(id).effects.map(({ type }) => type);

describe('invulnerable', () => {
  test.each<[string, Partial<AbilityDefinition>]>([
    ['a straight shot', { targetType: 'direction', projectile: bolt }],
    ['an area', { targetType: 'point', area: circle(60) }],
    ['a zone', { targetType: 'point', zone: { area: circle(60), once: true } }],
  ])('lets %s pass through', (_, ability) => {
    const fight = castAt('invulnerable', { ...ability, effects: [stun] }).until(1.7);
    expect(victims(fight)).toEqual([3]);
    expect(fight.all('EFFECT_APPLIED').filter(({ entityId }) => entityId === 2)).toHaveLength(1);
  });

  test('makes a blow miss, and a homing shot end with no hit', () => {
    const struck = castAt('invulnerable', {}).until(2);
    expect([victims(struck), struck.times('ATTACK_MISSED')]).toEqual([[], [0.3]]);
    const shot = castAt('invulnerable', { projectile: bolt }).until(2);
    expect([victims(shot), shot.times('PROJECTILE_ENDED')]).toEqual([[], [1.15]]);
  });

  test('takes no damage of any cause and no harm from others, but takes help and its own effects', () => {
    const fight = attack().until(0.1);
    const { world } = fight;
    world.applyEffect(2, 'damageOverTime', { amount: 1, duration: 2 });
    world.applyEffect(2, 'invulnerable', { duration: 1.1 });
    world.damage(2, { amount: 5, type: 'true' });
    world.applyEffect(2, 'stun', { duration: 1, sourceId: 1 });
    world.applyEffect(2, 'root', { duration: 1, sourceId: 2 });
    world.applyEffect(2, 'shield', { duration: 1, amount: 1, sourceId: 3 });
    expect(types(fight, 2)).toEqual(['damageOverTime', 'invulnerable', 'root', 'shield']);
    expect(fight.until(2.2).times('DAMAGE')).toEqual([1.249, 2.1]);
  });

  test('in a keyframe needs no definition, and lasts to the end of the action', () => {
    const fight = new Fight([
      mage({ targetType: 'self' }, [[1, { type: 'effect', effectId: 'invulnerable' }]]),
    ]);
    fight.world.order(fight.spawn('mage', 0, 0), { type: 'cast', slot: 'Q' });
    expect([fight.until(1).times('EFFECT_APPLIED'), fight.times('EFFECT_ENDED')]).toEqual([[0.1], [0.6]]);
  });
});

describe('untargetable', () => {
  test('cannot be chosen, though areas and straight shots still hit it', () => {
    expect(castAt('untargetable', {}).until(1).all('ORDER_REFUSED')).toMatchObject([{ reason: 'target' }]);
    expect(victims(castAt('untargetable', { targetType: 'point', area: circle(5) }).until(1))).toEqual([2]);
    expect(victims(castAt('untargetable', { targetType: 'direction', projectile: bolt }).until(2))).toEqual([
      2,
    ]);
  });

  test.each([
    [kael, 0.1, 'ACTION_CANCELLED'],
    [archer, 0.55, 'PROJECTILE_ENDED'],
  ] as const)('is lost by what had chosen it (%#)', (attacker, time, type) => {
    const fight = attack(attacker).until(time);
    fight.world.applyEffect(2, 'untargetable', { duration: 1 });
    expect(fight.until(3).all(type)).toMatchObject([{ time, reason: 'target-lost' }]);
    expect([victims(fight), fight.unit(1).order]).toEqual([[], undefined]);
  });

  test('is passed over by a guard, who strikes the moment that it ends', () => {
    const fight = attack();
    fight.world.remove(3);
    fight.world.applyEffect(2, 'untargetable', { duration: 0.77 });
    fight.world.order(1, { type: 'hold' });
    expect(fight.until(1.5).times('DAMAGE')).toEqual([1.019]);
  });

  test('may still choose itself', () => {
    const fight = new Fight([mage({ heal: { amount: 1 } })]);
    fight.world.order(fight.spawn('mage', 0, 0), { type: 'cast', slot: 'Q', targetId: 1 });
    fight.until(0.1).world.applyEffect(1, 'untargetable', { duration: 1 });
    expect(fight.until(1).times('HEAL')).toEqual([0.3]);
  });
});

describe('block', () => {
  test('cancels a whole payload for its own unit, tells of it, and is used up', () => {
    const fight = castAt('block', { effects: [stun], area: circle(60) }).until(1);
    expect(fight.all('BLOCKED')).toEqual([
      { type: 'BLOCKED', time: expect.closeTo(0.3, 9), sourceId: 1, targetId: 2, abilityId: 'spell' },
    ]);
    expect([victims(fight), types(fight, 2), fight.times('EFFECT_ENDED')]).toEqual([[3], [], [0.3]]);
  });

  test.each<[EffectOptions, number[]]>([
    [{ count: 2 }, [0.249, 1.249]],
    [{ count: 9, causes: ['ability'] }, []],
    [{ count: 9, causes: ['effect', 'game'] }, [0, 1]],
  ])('with %j stops the hits at %j', (fields, times) => {
    const fight = attack();
    fight.world.applyEffect(2, 'block', { duration: 9, ...fields });
    fight.world.applyEffect(2, 'damageOverTime', { amount: 1, duration: 1 });
    fight.world.damage(2, damage);
    expect(fight.until(3).times('BLOCKED')).toEqual(times);
    expect(victims(fight)).toHaveLength(5 - times.length);
  });

  test('is not used up by help, nor while its unit is invulnerable', () => {
    const fight = castAt('block', {});
    fight.world.applyEffect(2, 'invulnerable', { duration: 0.5 });
    fight.world.addZone({ team: 1, follow: 2, area: circle(1), heal: { amount: 1 }, delay: 0.7 });
    expect([fight.until(1).times('HEAL'), types(fight, 2)]).toEqual([[0.7], ['block']]);
  });
});

test('a shield takes only the types that it absorbs', () => {
  const fight = castAt('shield', {}, { amount: 25, absorbs: ['magic', 'true'] }).until(1);
  for (const type of ['physical', 'true', 'magic'] as const) fight.world.damage(2, { amount: 10, type });
  expect(
    fight
      .until(2)
      .all('DAMAGE')
      .map(({ absorbed }) => absorbed),
  ).toEqual([10, 0, 10, 5]);
});

test('a disarm cancels and withholds attacks, and leaves casts alone', () => {
  const fight = attack().until(0.1);
  fight.world.applyEffect(1, 'disarm', { duration: 0.777 });
  expect(fight.until(1.5).all('ACTION_CANCELLED')).toMatchObject([{ time: 0.1, reason: 'disabled' }]);
  expect(fight.times('DAMAGE')).toEqual([1.126]);

  const caster = castAt('root', {}).until(0.1);
  caster.world.applyEffect(1, 'disarm', { duration: 1 });
  expect(caster.until(1).times('DAMAGE')).toEqual([0.3]);
});

describe('a compulsion', () => {
  test('to attack its source outranks the unit’s own order, which it then takes up', () => {
    const fight = attack().until(0.1);
    fight.world.applyEffect(1, 'taunt', { duration: 1.5, sourceId: 3 });
    expect(fight.unit(1)).toMatchObject({ targetId: 3, order: { type: 'attack', targetId: 2 } });
    expect([victims(fight.until(2.5)), fight.times('DAMAGE')]).toEqual([
      [3, 3, 2],
      [0.349, 1.349, 2.349],
    ]);
  });

  test('to flee runs from its source, or from a given place', () => {
    for (const [from, x, y] of [
      [undefined, -172.5, 0],
      [{ x: 0, y: -5 }, 0, 172.5],
    ] as const) {
      const fight = attack();
      fight.world.order(1, { type: 'stop' });
      fight.world.remove(3);
      fight.world.applyEffect(1, 'fear', { duration: 0.5, sourceId: 2, from });
      expect(fight.until(1).unit(1).position).toEqual({ x: expect.closeTo(x, 6), y: expect.closeTo(y, 6) });
    }
  });

  test.each(['taunt', 'fear'])(
    'by %s cancels and refuses casts, and keeps the last order given meanwhile',
    (type) => {
      const fight = castAt('root', {}).until(0.1);
      const { world } = fight;
      world.applyEffect(1, type, { duration: 0.5, sourceId: 3 });
      world.order(1, { type: 'hold' });
      world.order(1, { type: 'move', position: { x: 0, y: 200 } });
      world.order(1, { type: 'cast', slot: 'Q', targetId: 2 });
      expect(fight.until(0.5).unit(1).position.y).toBeLessThan(50);
      expect(fight.all('ACTION_CANCELLED')[0]).toMatchObject({ time: 0.1, reason: 'disabled' });
      expect(fight.all('ORDER_REFUSED')).toMatchObject([{ reason: 'disabled' }]);
      expect(fight.until(3).unit(1).position.y).toBeCloseTo(200, 6);
    },
  );

  test('gives way to a newer one, and a taunt ends with its source', () => {
    const fight = attack();
    fight.world.order(1, { type: 'stop' });
    for (const sourceId of [2, 3]) fight.world.applyEffect(1, 'taunt', { duration: 2, sourceId });
    fight.until(0.5).world.remove(3);
    expect([victims(fight.until(4)), fight.times('EFFECT_ENDED')]).toEqual([
      [3, 2],
      [0.5, 2],
    ]);
  });

  test.each(['taunt', 'fear', 'disarm'])(
    'by %s is ignored by the unstoppable, and suspended for them',
    (type) => {
      const fight = attack();
      fight.world.applyEffect(1, type, { duration: 9, sourceId: 3 });
      fight.world.applyEffect(1, 'unstoppable', { duration: 0.5 });
      fight.world.applyEffect(1, type, { duration: 9, sourceId: 3 });
      expect(types(fight, 1)).toEqual([type, 'unstoppable']);
      expect(victims(fight.until(1.5))).toEqual(type === 'taunt' ? [2, 3] : [2]);
    },
  );
});

test('a definition’s own effect that is named like a later built-in one wins wherever a name is looked up', () => {
  const own = (armor: number) => [{ type: 'modifier', duration: 5, add: { armor } }] as const;
  const knight = variant(
    kael,
    {},
    {
      effects: { taunt: own(1), invulnerable: own(10), block: own(100) },
      abilities: { Q: { id: 'brace', targetType: 'self', selfEffects: ['block'] } },
      animations: {
        abilities: { brace: clip('brace', 2, 0.1, [[0, { type: 'effect', effectId: 'invulnerable' }]]) },
      },
    },
  );
  const fight = attack(knight);
  fight.world.applyEffect(1, 'taunt');
  fight.world.order(1, { type: 'cast', slot: 'Q' });
  expect(fight.until(1).unit(1).stats.armor).toBe(111);
  fight.world.addZone({
    team: 0,
    follow: 1,
    area: circle(1),
    duration: 0,
    effects: [{ type: 'block', duration: 1 }],
  });
  expect([fight.world.removeEffect(1, 'block'), types(fight, 1)]).toEqual([
    1,
    ['modifier', 'modifier', 'block'],
  ]);
});
