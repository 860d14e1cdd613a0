import { defineUnit } from 'hitframe';
import { describe, expect, test } from 'vitest';
import { circle, clip, dummy, Fight, kael, mage } from './cast.js';
import { cast, rogue, steer } from './hero.js';

function duel(tickRate = 100, distance = 50) {
  const fight = new Fight([rogue, dummy], { tickRate });
  const hero = fight.spawn('rogue', 0, 0);
  const foe = fight.spawn('dummy', 1, distance);
  const at = (time: number, order: any) => fight.until(time).world.order(hero, order);
  const casts = () =>
    fight.all('ABILITY_CAST').map(({ abilityId, time }) => `${abilityId} ${time.toFixed(2)}`);
  return { fight, hero, foe, at, casts };
}

describe('followUp', () => {
  test('a cast during the clip waits for its hit, one within the window follows, and the last starts the cooldown', () => {
    const { fight, hero, at, casts } = duel();
    at(0, cast('Q'));
    at(0.05, cast('Q'));
    expect(fight.unit(hero).abilities.Q).toEqual({ rank: 1, readyAt: 0, chained: 1 });
    at(0.64, cast('Q'));
    expect(fight.unit(hero).abilities.Q).toEqual({ rank: 1, readyAt: expect.closeTo(0.94), chained: 0 });
    at(1.2, cast('Q'));
    fight.until(2);
    expect(casts()).toEqual(['cut 0.00', 'backhand 0.15', 'cleave 0.64', 'cut 1.20']);
    expect(fight.all('DAMAGE').map(({ amount }) => amount)).toEqual([10, 20, 30, 10]);
  });

  test('a chain that lapses starts the cooldown then, and begins anew', () => {
    const { fight, at, casts } = duel();
    at(0, cast('Q'));
    at(0.51, cast('Q'));
    at(0.8, cast('Q'));
    fight.until(1);
    expect(casts()).toEqual(['cut 0.00', 'cut 0.80']);
    expect(fight.all('ORDER_REFUSED')).toMatchObject([{ reason: 'cooldown' }]);
  });
});

describe('charge', () => {
  test.each([
    [0.05, 0.15, 40],
    [0.35, 0.4, 60],
    [0.6, 0.65, 80],
    [2, 1.15, 120],
  ])('released at %d s, the bow shoots at %d s for %d', (release, shot, amount) => {
    const { fight, at } = duel(20, 200);
    at(0, cast('W'));
    at(release, { type: 'release', slot: 'W' });
    fight.until(3);
    expect(fight.times('PROJECTILE_SPAWNED')).toEqual([shot]);
    expect(fight.all('DAMAGE')[0].amount).toBeCloseTo(amount);
  });

  test('a release aims it anew, and one that comes while its cast still waits is kept', () => {
    const { fight, at } = duel(100, 200);
    at(0, cast('D'));
    at(0.05, cast('W', { position: { x: 0, y: 100 } }));
    at(0.1, { type: 'release', slot: 'W', position: { x: 100, y: 0 } });
    fight.until(1);
    expect([fight.times('PROJECTILE_SPAWNED'), fight.all('DAMAGE').length]).toEqual([[0.3], 1]);
  });

  test('it follows the aim of a steer, and a stun ends it', () => {
    const { fight, hero, at } = duel(100, -200);
    at(0, cast('W'));
    at(0.3, steer(0, 0, { x: -1, y: 0 }));
    at(0.4, { type: 'release', slot: 'W' });
    at(1, cast('W'));
    fight.until(1.3).world.applyEffect(hero, 'stun', { duration: 0.1 });
    fight.until(3);
    expect([fight.all('PROJECTILE_SPAWNED').length, fight.all('DAMAGE').length]).toEqual([1, 1]);
  });
});

test('only a cast that interrupts cancels another', () => {
  const { fight, at, casts } = duel();
  at(0, cast('D'));
  at(0.1, cast('E'));
  fight.until(1);
  expect([casts(), fight.all('DAMAGE'), fight.times('ACTION_CANCELLED')]).toEqual([
    ['jab 0.00', 'dodge 0.10'],
    [],
    [0.1],
  ]);
});

describe('hitStop and recoverFrame', () => {
  const slam = (
    more: object,
    triggers: [number, any][] = [
      [1, 'damage'],
      [3, 'damage'],
    ],
  ) =>
    mage(
      {
        targetType: 'direction',
        range: 120,
        cooldown: 1,
        area: circle(200),
        damage: { type: 'true', amount: 1 },
        ...more,
      },
      triggers,
    );
  const play = (unit: any, withFoe: boolean, tickRate = 60) => {
    const fight = new Fight([unit, dummy], { tickRate });
    const hero = fight.spawn('mage', 0, 0);
    if (withFoe) fight.spawn('dummy', 1, 0, 100);
    fight.world.order(hero, steer(1, 0));
    fight.world.order(hero, cast('Q'));
    return { fight: fight.until(1), hero: fight.unit(hero) };
  };

  test.each([20, 60, 128])(
    'the first hit pauses the action and the dash, and not the cooldown, at %d ticks a second',
    (tickRate) => {
      const { fight, hero } = play(
        slam({ hitStop: 0.15, dash: { fromFrame: 0, toFrame: 4 } }),
        true,
        tickRate,
      );
      expect(fight.times('DAMAGE')).toEqual([0.1, 0.45]);
      expect([hero.position.x, hero.abilities.Q.readyAt]).toEqual([expect.closeTo(120 + 300 * 0.45), 1]);
    },
  );

  test('a miss pauses nothing', () => {
    expect(play(slam({ hitStop: 0.15 }), false).hero.position.x).toBeCloseTo(300 * 0.6);
  });

  test('a unit steers and acts again from its recoverFrame', () => {
    expect(play(slam({ recoverFrame: 5 }), false).hero.position.x).toBeCloseTo(300 * 0.5);
    expect(play(slam({ recoverFrame: 3 }), false).hero.position.x).toBeCloseTo(300 * 0.7);
  });
});

test.each([0.5, 1])(
  'when a slow of attacks ends after %d s, the rest of the swing and of the wait run at the restored speed',
  (duration) => {
    const fight = new Fight([kael, dummy]);
    const hero = fight.spawn('kael', 0, 0);
    fight.world.applyEffect(hero, 'modifier', { duration, multiply: { attackSpeed: 0.05 } });
    fight.world.order(hero, { type: 'attack', targetId: fight.spawn('dummy', 1, 50) });
    fight.until(3.5);
    const second = duration + 1 - duration * 0.05;
    expect(fight.times('BASIC_ATTACK').slice(0, 3)).toEqual([0, second, second + 1]);
    expect(fight.times('DAMAGE')[0]).toBeLessThan(duration + 0.5);
  },
);

const loop: any = { id: 'spell', targetType: 'self' };
loop.followUp = { ability: loop, within: 1 };

test.each<[string, object]>([
  [
    "charge.frame: is 3, but must come before the clip's first gameplay keyframe, on frame 3",
    { charge: { frame: 3, max: 1, scale: 2 } },
  ],
  ['recoverFrame: is 2, but must be from 3', { recoverFrame: 2 }],
  ['hitStop: must be at least 0, but is -1', { hitStop: -1 }],
  [
    'followUp.ability.cooldown: is 2, but a chain has only that of its first ability',
    { followUp: { within: 1, ability: { id: 'b', targetType: 'self', cooldown: 2 } } },
  ],
  [
    'followUp.ability.id: "spell" is also the id in slot Q',
    { followUp: { within: 1, ability: { id: 'spell', targetType: 'self' } } },
  ],
  [
    'followUp.ability.rnage: unknown field',
    { followUp: { within: 1, ability: { id: 'b', targetType: 'self', rnage: 2 } } },
  ],
  ['leads back to itself', loop],
])('a definition says: %s', (message, fields) => {
  expect(() => mage(fields)).toThrow(message);
});

test("a follow-up's clip is checked like any other", () => {
  const abilities = { ...rogue.animations!.abilities, cleave: clip('cleave', 6, 0.1, [[3, 'projectile']]) };
  expect(() => defineUnit({ ...rogue, animations: { abilities } })).toThrow(
    'there is no abilities.Q.followUp.ability.followUp.ability.projectile',
  );
});
