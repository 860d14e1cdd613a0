import type { Effect, EffectOptions } from 'hitframe';
import { describe, expect, test } from 'vitest';
import { dummy, Fight, variant } from './cast.js';

/** One unit at 100 of 1,000 health, with a speed of 200, and a way to give it effects at given times. */
function patient(effects: Record<string, Effect[]> = {}, tickRate = 60) {
  const fight = new Fight([variant(dummy, { health: 1000, mana: 100 }, { effects })], { tickRate });
  fight.world.damage(fight.spawn('dummy', 0, 0), { amount: 900, type: 'true' });
  fight.world.step();
  const give = (time: number, name: string, options?: EffectOptions) =>
    fight.until(time).world.applyEffect(1, name, options);
  return { fight, give, at: (time: number) => fight.until(time).unit(1) };
}

describe('a renewed effect keeps its beat', () => {
  const poison = { type: 'damageOverTime', amount: 1, duration: 3 } as const;

  test.each(['replace', 'strongest', 1, 3] as const)('with a stacking of %j', (stacking) => {
    for (const tickRate of [20, 60, 128]) {
      const { fight, give } = patient({ poison: [{ ...poison, stacking }] }, tickRate);
      for (let time = 1; time <= 13; time += 0.75) give(time, 'poison');
      expect(fight.until(20).times('DAMAGE')).toEqual(Array.from({ length: 15 }, (_, index) => index + 2));
    }
  });

  test('when its interval changes, and when a weaker one takes over', () => {
    const { fight, give } = patient({ poison: [{ ...poison, stacking: 'strongest' }] });
    give(1, 'poison', { duration: 4 });
    give(1.9, 'poison', { interval: 0.5, amount: 2, duration: 1 });
    const ticks = fight
      .until(9)
      .all('DAMAGE')
      .map(({ time, amount }) => [time, amount]);
    expect(ticks).toEqual([
      [2, 2],
      [2.5, 2],
      [3, 1],
      [4, 1],
      [5, 1],
    ]);
  });
});

test('by default a named effect replaces the earlier one, and those with no name pile up', () => {
  const { give, at } = patient();
  for (const amount of [0.6, 0.1]) give(1, 'slow', { name: 'chill', amount, duration: 3 });
  for (const armor of [1, 2]) give(1, 'modifier', { add: { armor }, duration: 3 });
  expect(at(2).stats).toMatchObject({ movementSpeed: 180, armor: 3 });
});

describe('with `strongest`', () => {
  const chill = {
    chill: [{ type: 'slow', amount: 0.6, duration: 3, stacking: 'strongest' }] satisfies Effect[],
  };

  test.each([true, false])(
    'the weaker waits unseen, and takes over for the time that it has left (first: %j)',
    (isFirst) => {
      const { fight, give, at } = patient(chill);
      const doses = [{ amount: 0.1, duration: 5 }, {}];
      for (const dose of isFirst ? doses : doses.toReversed()) give(1, 'chill', dose);
      expect(at(3.9)).toMatchObject({ stats: { movementSpeed: 80 }, effects: [{ endsAt: 4 }] });
      expect(at(4.1)).toMatchObject({ stats: { movementSpeed: 180 }, effects: [{ endsAt: 6 }] });
      expect(fight.all('EFFECT_APPLIED').at(-1)).toMatchObject({ time: 4, duration: 2 });
      expect(at(6.1).effects).toEqual([]);
    },
  );

  test('one that has run out meanwhile never shows, and removeEffect ends those that wait', () => {
    const { fight, give, at } = patient(chill);
    give(1, 'chill');
    give(1, 'chill', { amount: 0.1, duration: 3 });
    expect([at(5).effects, fight.times('EFFECT_APPLIED')]).toEqual([[], [1]]);
    give(5, 'chill');
    give(5, 'chill', { amount: 0.1, duration: 9 });
    expect([fight.world.removeEffect(1, 'chill'), at(9).effects]).toEqual([2, []]);
  });

  test('a weaker shield takes over when the stronger is used up', () => {
    const { fight, give, at } = patient();
    for (const amount of [50, 20])
      give(1, 'shield', { name: 'ward', stacking: 'strongest', amount, duration: 3 });
    fight.world.damage(1, { amount: 50, type: 'true' });
    expect(at(2)).toMatchObject({ health: 100, shield: 20 });
  });
});

describe('with a number of stacks', () => {
  test('each new one renews all, up to that many, and states and events count them', () => {
    const { fight, give, at } = patient({
      venom: [{ type: 'damageOverTime', amount: 2, duration: 2, stacking: 3 }],
    });
    for (const time of [1, 2.5, 3.5, 4.5]) give(time, 'venom');
    expect(at(5).effects).toEqual([
      { type: 'damageOverTime', name: 'venom', sourceId: 0, endsAt: 6.5, stacks: 3 },
    ]);
    give(7, 'venom');
    expect(
      fight
        .until(7.5)
        .all('DAMAGE')
        .map(({ amount }) => amount),
    ).toEqual([2, 4, 6, 6, 6]);
    expect(fight.all('EFFECT_APPLIED').map(({ stacks }) => stacks)).toEqual([1, 2, 3, 3, 1]);
  });

  test('`amount`, `add` and `multiply` count once a stack', () => {
    const timed = { duration: 2, stacking: 5 };
    const { give, at } = patient({
      rage: [
        { type: 'modifier', add: { armor: 5 }, multiply: { mana: 2 }, ...timed },
        { type: 'slow', amount: 0.25, ...timed },
        { type: 'shield', amount: 10, ...timed },
      ],
    });
    for (let stack = 0; stack < 3; stack++) give(1, 'rage');
    expect(at(2)).toMatchObject({ shield: 30, stats: { armor: 15, mana: 800, movementSpeed: 50 } });
    for (let stack = 0; stack < 3; stack++) give(2, 'rage');
    expect(at(3)).toMatchObject({ shield: 50, stats: { armor: 25, movementSpeed: 0 } });
  });
});

describe('takeBack', () => {
  const buff = { add: { health: 200, mana: 50 }, duration: 1 };

  test.each([
    [true, 100],
    [false, 1000],
  ])('of %j leaves %i health after five buffs', (takeBack, health) => {
    const { give, at } = patient();
    for (let time = 1; time <= 5; time++) give(time, 'modifier', { ...buff, takeBack });
    expect(at(7).health).toBe(health);
  });

  test('takes health down to 1 and mana down to 0', () => {
    const { fight, give, at } = patient();
    give(1, 'modifier', { ...buff, takeBack: true });
    expect(at(1.5)).toMatchObject({ health: 300, mana: 150 });
    fight.world.damage(1, { amount: 250, type: 'true' });
    fight.world.spendMana(1, 120);
    expect(at(3)).toMatchObject({ alive: true, health: 1, mana: 0 });
  });

  test.each(['replace', 'strongest', 3] as const)(
    'gives and takes alike when it is renewed with %j',
    (stacking) => {
      const { give, at } = patient();
      for (const time of [1, 1.5, 2])
        give(time, 'modifier', { ...buff, takeBack: true, name: 'vigour', stacking });
      expect([at(2.5).health, at(4).health]).toEqual([stacking === 3 ? 700 : 300, 100]);
    },
  );
});

test('an effect in a list answers to the list’s name and to its own, and removeEffect counts what it ends', () => {
  const { fight, give, at } = patient({
    frost: [
      { type: 'slow', name: 'chill', amount: 0.5, duration: 9 },
      { type: 'silence', duration: 9 },
    ],
  });
  const remove = (name: string) => fight.world.removeEffect(1, name);
  give(1, 'frost');
  expect(at(1).effects.map(({ name }) => name)).toEqual(['frost', 'frost']);
  expect(['frots', 'frost', 'frost'].map(remove)).toEqual([0, 2, 0]);
  give(1, 'frost');
  expect(['chill', 'silence'].map(remove)).toEqual([1, 1]);
  give(1, 'frost');
  give(1, 'slow', { name: 'chill', amount: 0.1, duration: 1 });
  expect(at(1).stats.movementSpeed).toBe(180);
});
