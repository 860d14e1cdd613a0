import type { DamageType } from 'hitframe';
import { expect, test } from 'vitest';
import { archer, dummy, Fight, kael, variant } from './cast.js';

test.each<[DamageType, number, number, number]>([
  ['physical', 35, 500, 100 * (100 / 135)],
  ['magic', 500, 32, 100 * (100 / 132)],
  ['physical', -50, 0, 100 * (2 - 100 / 150)],
  ['true', 500, 500, 100],
])('100 %s damage against armor %i and magic resist %i', (type, armor, magicResist, amount) => {
  const fight = new Fight([variant(dummy, { health: 500, armor, magicResist })]);
  fight.world.damage(fight.spawn('dummy', 0, 0), { amount: 100, type });
  expect(fight.until(0.1).all('DAMAGE')).toMatchObject([{ amount, damageType: type }]);
  expect(fight.unit(1).health).toBe(500 - amount);
});

test('resistances are read at impact, and the amount is not capped by the health left', () => {
  const fight = new Fight([archer, variant(dummy, { health: 5 })]);
  fight.world.order(fight.spawn('archer', 0, 0), { type: 'attack', targetId: fight.spawn('dummy', 1, 400) });
  fight.until(0.6).world.applyEffect(2, 'modifier', { duration: 5, add: { armor: 200 } });
  expect(fight.until(1.5).all('DAMAGE')).toMatchObject([{ amount: 15, health: 0 }]);
});

test('a stat is base + growth × (level − 1), then what is added, then what multiplies', () => {
  const fight = new Fight([variant(kael, {}, { growthStats: { attackDamage: 3.5, health: 95 } })]);
  const a = fight.spawn('kael', 0, 0, 0, { level: 3 });
  expect(fight.unit(a)).toMatchObject({
    health: 770,
    stats: { attackDamage: 67, attackSpeed: 1, critDamage: 1.75 },
  });
  fight.world.applyEffect(a, 'modifier', { duration: 1, multiply: { attackDamage: 2 } });
  fight.world.applyEffect(a, 'modifier', { duration: 2, add: { attackDamage: 3 } });
  expect([0.5, 1, 2].map((time) => fight.until(time).unit(a).stats.attackDamage)).toEqual([140, 70, 67]);

  fight.world.damage(a, { amount: 100, type: 'true' });
  fight.world.setLevel(a, 4);
  expect(fight.unit(a)).toMatchObject({ level: 4, health: 765, stats: { health: 865 } });
});

test('a lowered maximum does not heal when it ends', () => {
  const fight = new Fight([kael]);
  fight.world.damage(fight.spawn('kael', 0, 0), { amount: 480, type: 'true' });
  fight.world.applyEffect(1, 'modifier', { duration: 1, multiply: { health: 0.5 } });
  expect(fight.until(2).unit(1)).toMatchObject({ health: 100, stats: { health: 580 } });
});

test('regeneration is per 5 seconds, and stops at the maximum', () => {
  const fight = new Fight([variant(kael, { healthRegen: 8 })]);
  fight.world.damage(fight.spawn('kael', 0, 0), { amount: 10, type: 'true' });
  expect(fight.until(2.5).unit(1).health).toBe(574);
  expect(fight.until(20).unit(1).health).toBe(580);
});

test('critical hits follow the seed and the chance', () => {
  const amounts = (seed: number) => {
    const fight = new Fight([variant(kael, { critChance: 0.25, attackSpeed: 5 }), dummy], {
      seed,
      tickRate: 10,
    });
    fight.world.order(fight.spawn('kael', 0, 0), { type: 'attack', targetId: fight.spawn('dummy', 1, 100) });
    return fight
      .until(400)
      .all('DAMAGE')
      .map(({ amount }) => amount);
  };
  expect(amounts(1)).toEqual(amounts(1));
  expect(amounts(2)).not.toEqual(amounts(1));
  expect(new Set(amounts(1))).toEqual(new Set([60, 105]));
  expect(amounts(1).filter((amount) => amount === 105).length / 2000).toBeCloseTo(0.25, 1);
});

test('a dead unit stops colliding, and leaves when its death clip ends', () => {
  const fight = new Fight([kael, dummy]);
  const [corpse, noClip] = [fight.spawn('kael', 0, 0), fight.spawn('dummy', 0, 300)];
  for (const id of [corpse, noClip]) fight.world.damage(id, { amount: 1e9, type: 'true' });
  const onTop = fight.spawn('dummy', 1, 1);
  expect(fight.world.unit(noClip)).toBeUndefined();
  expect(fight.until(0.95).unit(corpse)).toMatchObject({ alive: false, health: 0, position: { x: 0, y: 0 } });
  expect(fight.unit(onTop).position).toEqual({ x: 1, y: 0 });
  expect(fight.until(1).world.unit(corpse)).toBeUndefined();
  expect(fight.spawn('dummy', 0, 0)).toBe(4);
});

test('a revivable unit stays, and comes back whole', () => {
  const fight = new Fight([kael]);
  const a = fight.spawn('kael', 0, 0, 0, { revivable: true });
  fight.world.applyEffect(a, 'stun', { duration: 60 });
  fight.world.damage(a, { amount: 1e9, type: 'true' });
  fight.until(5).world.revive(a, { x: 7, y: 8 });
  expect(fight.unit(a)).toMatchObject({
    alive: true,
    health: 580,
    mana: 300,
    effects: [],
    position: { x: 7, y: 8 },
  });
});

test('the damage hook adjusts a hit before resistances, may read the world, and is shared by clones', () => {
  const fight = new Fight([kael, variant(dummy, { armor: 100 })], {
    adjustDamage: (hit, world) => hit.amount + world.unit(hit.targetId)!.position.x + world.time * 1000,
  });
  fight.world.order(fight.spawn('kael', 0, 0), { type: 'attack', targetId: fight.spawn('dummy', 1, 100) });
  fight.world = fight.world.clone();
  expect(fight.until(0.5).all('DAMAGE')[0].amount).toBeCloseTo((60 + 100 + 249) / 2, 9);
});

test('a step in which the hook throws is finished all the same, and loses no event', () => {
  let calls = 0;
  const fight = new Fight([kael, dummy], { adjustDamage: () => (calls++ === 0 ? NaN : 1) });
  fight.world.order(fight.spawn('kael', 0, 0), { type: 'attack', targetId: fight.spawn('dummy', 1, 100) });
  expect(() => fight.until(1)).toThrow('returned NaN');
  expect(fight.until(1.5).all('DAMAGE')).toMatchObject([{ amount: 60 }, { amount: 1 }]);
});

test('a damage hook that returns NaN or changes the world is an error', () => {
  const hurt = (fight: Fight) => () =>
    fight.world.damage(fight.spawn('dummy', 0, 0), { amount: 1, type: 'true' });
  expect(hurt(new Fight([dummy], { adjustDamage: () => NaN }))).toThrow('returned NaN');
  const meddler: Fight = new Fight([dummy], { adjustDamage: () => meddler.spawn('dummy', 0, 0) });
  expect(hurt(meddler)).toThrow('must not change it');
});
