import type { AbilityDefinition, Rule, WorldOptions } from 'hitframe';
import { expect, test } from 'vitest';
import { circle, clip, dummy, Fight, mage, variant } from './cast.js';

const wolf = {
  id: 'wolf',
  collision: circle(8),
  baseStats: { health: 50, attackDamage: 7, attackRange: 20, movementSpeed: 200 },
  animations: { attack: clip('attack', 4, 0.1, [[2, 'damage']]) },
};
const turret = variant(wolf, { movementSpeed: 0, attackRange: 300 }, { id: 'turret' });
const totem = variant(wolf, { attackDamage: 0 }, { id: 'totem' });

/** The mage (1), of team 3, casts toward (200, 0). */
function cast(ability: Partial<AbilityDefinition>, options: Partial<WorldOptions> = {}, rank = 1) {
  const fight = new Fight([mage({ targetType: 'point', ...ability }), wolf, turret, totem, dummy], options);
  fight.spawn('mage', 3, 0, 0, { ranks: { Q: rank } });
  fight.world.order(1, { type: 'cast', slot: 'Q', position: { x: 200, y: 0 } });
  return fight;
}

test.each([10, 60, 128])(
  'summons come on their frame and die when their time is up, at %i ticks a second',
  (tickRate) => {
    const fight = cast(
      { summon: { type: 'wolf', count: [1, 2], lifetime: [1, 1.11] } },
      { tickRate },
      2,
    ).until(1);
    expect(fight.world.units().map(({ type, team, ownerId }) => [type, team, ownerId])).toEqual([
      ['mage', 3, undefined],
      ['wolf', 3, 1],
      ['wolf', 3, 1],
    ]);
    fight.until(2);
    expect([fight.times('UNIT_SPAWNED'), fight.times('DEATH')]).toEqual([
      [0, 0.3, 0.3],
      [1.41, 1.41],
    ]);
    expect(fight.all('UNIT_SPAWNED')[1].ownerId).toBe(1);
    expect(fight.all('DEATH').map(({ killerId }) => killerId)).toEqual([0, 0]);
  },
);

test.each([1, 2, 3, 7, 40])(
  '%i of them stand in a ring, clear of their caster and of each other',
  (count) => {
    const fight = cast({ targetType: 'self', summon: { type: 'totem', count } }).until(0.4);
    const places = fight
      .all('UNIT_SPAWNED')
      .slice(1)
      .map(({ position }) => position);
    const radius = Math.max(18, count > 1 ? 8 / Math.sin(Math.PI / count) : 0);
    expect(places).toHaveLength(count);
    for (const [index, { x, y }] of places.entries()) {
      expect(Math.hypot(x, y)).toBeCloseTo(radius, 6);
      for (const other of places.slice(0, index))
        expect(Math.hypot(x - other.x, y - other.y)).toBeGreaterThan(16 - 1e-6);
    }
  },
);

test.each([
  ['wolf', { type: 'attackMove', position: { x: 200, y: 0 } }, [1.3]],
  ['turret', { type: 'hold' }, [0.7]],
  ['totem', undefined, []],
])('a %s guards the place if it can attack', (type, order, hits) => {
  const fight = cast({ summon: { type } }).until(0.5);
  expect(fight.unit(2).order).toEqual(order);
  fight.spawn('dummy', 0, 358);
  expect(fight.until(1.5).times('DAMAGE')).toEqual(hits);
});

test('a shot sets its summons down where it lands', () => {
  const fight = cast({ summon: { type: 'totem' }, projectile: { type: 'seed', speed: 400 } }).until(1);
  expect([fight.times('UNIT_SPAWNED')[1], fight.unit(2).position.x]).toEqual([0.8, expect.closeTo(200, 6)]);
});

test('nobody summons through a wall', () => {
  const obstacles = [
    { position: { x: 13, y: 0 }, collision: { type: 'rectangle', width: 2, height: 400 } },
  ] as const;
  const fight = cast({ targetType: 'self', summon: { type: 'wolf', count: 4 } }, { obstacles }).until(0.5);
  fight.world.spawn('wolf', { ownerId: 1 });
  expect(
    fight
      .until(1)
      .world.units()
      .map(({ position }) => position.x < 12),
  ).toEqual(Array(6).fill(true));
});

test('spawn makes a summon in front of its owner, on its team and with no order, unless told otherwise', () => {
  const fight = new Fight([wolf, dummy]);
  const ownerId = fight.spawn('dummy', 3, 5, 5, { facing: { x: 0, y: -1 } });
  const plain = fight.world.spawn('wolf', { ownerId });
  expect(fight.unit(plain)).toMatchObject({ ownerId, team: 3, position: { x: 5, y: -13 }, order: undefined });
  fight.world.remove(ownerId);
  expect(fight.world.spawn('wolf', { ownerId })).toBe(0);
  const told = { ownerId, team: 4, position: { x: 90, y: 0 } };
  expect(fight.unit(fight.world.spawn('wolf', told))).toMatchObject(told);
  expect(fight.until(60).unit(plain).alive).toBe(true);
});

test('a summon dies once, and has a killer only if a hit killed it', () => {
  const save: Rule = { DAMAGE: ({ targetId }, world) => targetId === 3 && world.heal(3, { amount: 1 }) };
  const fight = cast({ summon: { type: 'totem', count: 2, lifetime: 1 } }, { rules: [save] }).until(0.5);
  for (const id of [2, 3]) fight.world.damage(id, { amount: 99, type: 'true', sourceId: 1 });
  expect(fight.until(3).all('DEATH')).toMatchObject([
    { entityId: 2, killerId: 1, time: 0.5 },
    { entityId: 3, killerId: 0, time: 1.3 },
  ]);
});
