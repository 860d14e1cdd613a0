import { expect, test } from 'vitest';
import { dummy, Fight, mage } from './cast.js';

const witch = mage(
  { damage: { type: 'true', amount: 10, scaling: { power: 0.5, attackDamage: 1 } as object } },
  undefined,
  {
    customStats: { power: 40 },
    growthStats: { power: 5 } as object,
  },
);

function duel() {
  const fight = new Fight([witch, dummy]);
  fight.spawn('mage', 0, 0, 0, { level: 3 });
  fight.spawn('dummy', 1, 100);
  return fight;
}

test('a custom stat grows, takes modifiers and scales damage as it stood at the start of the cast', () => {
  const fight = duel();
  expect(fight.unit(1).stats.power).toBe(50);
  fight.world.applyEffect(1, 'modifier', { add: { power: 10 }, multiply: { power: 2 }, duration: 0.1 });
  expect(fight.unit(1).stats.power).toBe(120);
  fight.world.order(1, { type: 'cast', slot: 'Q', targetId: 2 });
  expect(fight.until(1).all('DAMAGE')).toMatchObject([{ amount: 80 }]);
  fight.world.setLevel(1, 4);
  expect(fight.unit(1).stats.power).toBe(55);
});

test('it may be negative, and a unit that lacks it is let be', () => {
  const fight = duel();
  for (const id of [1, 2]) fight.world.applyEffect(id, 'modifier', { add: { power: -70 }, duration: 1 });
  expect([1, 2].map((id) => fight.unit(id).stats.power)).toEqual([-20, undefined]);
});
