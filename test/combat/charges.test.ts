import { expect, test } from 'vitest';
import { Fight, mage } from './cast.js';

function charged(tickRate = 60, rank = 1) {
  const fight = new Fight([mage({ targetType: 'self', charges: [2, 3], cooldown: 3.33 })], { tickRate });
  fight.spawn('mage', 0, 0, 0, { ranks: { Q: rank } });
  return {
    fight,
    cast: (time: number) => fight.until(time).world.order(1, { type: 'cast', slot: 'Q' }),
    at: (time: number) => fight.until(time).unit(1).abilities.Q,
  };
}

test.each([10, 60, 128])(
  'charges are spent freely, and regained one a cooldown, at %i ticks a second',
  (tickRate) => {
    const { fight, cast, at } = charged(tickRate);
    expect(at(0)).toEqual({ rank: 1, readyAt: 0, charges: 2, nextChargeAt: 0 });
    cast(0);
    expect(at(1)).toEqual({ rank: 1, readyAt: 0, charges: 1, nextChargeAt: 3.33 });
    for (const time of [1, 2]) cast(time);
    expect(at(3)).toEqual({ rank: 1, readyAt: 3.33, charges: 0, nextChargeAt: 3.33 });
    expect(at(4)).toEqual({ rank: 1, readyAt: 3.33, charges: 1, nextChargeAt: 6.66 });
    expect(at(20)).toMatchObject({ charges: 2, nextChargeAt: 0 });
    expect(fight.times('ABILITY_CAST')).toEqual([0, 1]);
    expect(fight.all('ORDER_REFUSED')).toMatchObject([{ time: 2, reason: 'cooldown' }]);
  },
);

test('setCooldown sets when the next charge comes, and adds none to a full store', () => {
  const { fight, cast, at } = charged();
  fight.world.setCooldown(1, 'Q', 0);
  for (const time of [0, 1]) cast(time);
  fight.until(2).world.setCooldown(1, 'Q', 0);
  expect(at(2)).toEqual({ rank: 1, readyAt: 2, charges: 1, nextChargeAt: 5.33 });
});

test('a new rank’s extra charge is there at once', () => {
  const { fight, cast, at } = charged(60, 0);
  fight.world.setRank(1, 'Q', 1);
  for (const time of [0, 1]) cast(time);
  fight.until(2).world.setRank(1, 'Q', 2);
  expect(at(2)).toEqual({ rank: 2, readyAt: 2, charges: 1, nextChargeAt: 3.33 });
  cast(2);
  expect(fight.until(3).times('ABILITY_CAST')).toEqual([0, 1, 2]);
});
