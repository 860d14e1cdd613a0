import fc from 'fast-check';
import { World } from 'hitframe';
import { Host, Replica } from 'hitframe/sync';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { STAT_NAMES } from '../../src/combat/definition/stats.js';
import { Tally } from '../../src/combat/effects/tally.js';
import { Proximity } from '../../src/combat/space/proximity.js';
import { brawl, makeCall, script } from './brawl.js';
import { archer, circle, dummy, Fight, kael, mage, variant } from './cast.js';

const RUNS = Number(process.env.HITFRAME_RUNS ?? 40);
const comet = { ...variant(kael, { movementSpeed: 99_999, attackRange: 50 }), id: 'comet' };
const cannon = { ...variant(archer, { attackRange: 1e6 }), id: 'cannon' };
const lancer = mage({
  targetType: 'direction',
  range: 2000,
  damage: { type: 'true', amount: 1 },
  projectile: { type: 'javelin', speed: 300, piercing: true },
});

function spy(owner: object, method: string) {
  const calls = vi.spyOn(owner as any, method);
  onTestFinished(() => calls.mockRestore());
  return calls;
}

describe('a unit far beyond the ordinary', () => {
  /** How many units all searches turn up, as 100 spawn far apart and shoot. */
  function unitsFound(first: (fight: Fight) => void) {
    const fight = new Fight([lancer, comet, cannon]);
    first(fight);
    let found = 0;
    const { search } = Object.getOwnPropertyDescriptors(Proximity.prototype);
    const searches = spy(Proximity.prototype, 'search').mockImplementation(function (
      this: any,
      ...args: any
    ) {
      const result = search.value!.apply(this, args);
      found += result.count;
      return result;
    });
    for (let index = 0; index < 100; index++) {
      const id = fight.spawn('mage', index % 2, (index % 10) * 150, Math.floor(index / 10) * 150);
      fight.world.order(id, { type: 'cast', slot: 'Q', position: { x: 700, y: 700 } });
    }
    fight.until(1.5);
    searches.mockRestore();
    return found;
  }

  test.each(['comet', 'cannon'])('costs nothing once it has gone (%s)', (type) => {
    const visit = (fight: Fight) => fight.world.remove(fight.spawn(type, 2, -5000));
    expect(unitsFound(visit)).toBe(unitsFound(() => {}));
  });

  test('costs each search no more than itself while it runs about', () => {
    const run = (fight: Fight) =>
      fight.world.order(fight.spawn('comet', 2, -70_000, -500), {
        type: 'move',
        position: { x: 1e5, y: -500 },
      });
    expect(unitsFound(run)).toBeLessThan(1.5 * unitsFound(() => {}));
  });

  test('is hit by a shot that it runs into from far away, within one tick', () => {
    const fight = new Fight([lancer, comet]);
    fight.world.order(fight.spawn('mage', 0, 0), { type: 'cast', slot: 'Q', position: { x: 100, y: 0 } });
    const runner = fight.spawn('comet', 1, 210, -1200);
    fight.until(1).world.order(runner, { type: 'move', position: { x: 210, y: 5000 } });
    expect(fight.until(1.1).all('DAMAGE')).toMatchObject([{ targetId: runner }]);
  });

  test('is attacked within a tick of arriving, by one who was looking away', () => {
    const fight = new Fight([kael, comet]);
    fight.world.order(fight.spawn('kael', 0, 0), { type: 'hold' });
    const runner = fight.spawn('comet', 1, 3000);
    fight.until(0.3).world.order(runner, { type: 'move', position: { x: 100, y: 0 } });
    expect(fight.until(1).times('BASIC_ATTACK')[0]).toBeCloseTo(0.3 + 2 / 60, 5);
  });

  test('fires at once on an enemy that appears at the far end of its range', () => {
    const fight = new Fight([cannon, dummy]);
    fight.world.order(fight.spawn('cannon', 0, 0), { type: 'hold' });
    fight.until(0.1).spawn('dummy', 1, 9e5);
    expect(fight.until(1).times('BASIC_ATTACK')[0]).toBe(0.1);
  });
});

describe('many effects on one unit', () => {
  test('are each counted once as they come, and not again as they end together', () => {
    const counted = spy(Tally.prototype, 'add');
    const fight = new Fight([kael]);
    const id = fight.spawn('kael', 0, 0);
    for (let count = 0; count < 1000; count++)
      fight.world.applyEffect(id, 'modifier', { duration: 1 + (count % 2), add: { armor: 1 } });
    expect([fight.unit(id).stats.armor, counted.mock.calls.length]).toEqual([1000, 1000]);
    expect(fight.until(1).unit(id).stats.armor).toBe(500);
    expect(fight.until(2).unit(id).stats.armor).toBe(0);
    expect(counted).toHaveBeenCalledTimes(1500);
  });

  test('stop at 4,096, though one of them may still be renewed', () => {
    const fight = new Fight([kael, mage({ effects: [{ type: 'stun', duration: 9 }] })]);
    const id = fight.spawn('kael', 0, 0);
    const haste = (duration: number) => fight.world.applyEffect(id, 'modifier', { duration, name: 'haste' });
    haste(5);
    for (let count = 1; count < 4096; count++) fight.world.applyEffect(id, 'modifier', { duration: 5 });
    expect(() => fight.world.applyEffect(id, 'root', { duration: 1 })).toThrow(
      'unit 1 cannot take "root": it has 4096 effects, and may have 4096',
    );
    haste(7);
    fight.world.order(fight.spawn('mage', 1, 100), { type: 'cast', slot: 'Q', targetId: id });
    expect(fight.until(1).unit(id).effects).toHaveLength(4096);
    expect(fight.until(5).unit(id).effects).toMatchObject([{ name: 'haste', endsAt: 7 }]);
  });
});

describe('figures past all reason', () => {
  test('leave a stat at 10¹²', () => {
    const fight = new Fight([kael]);
    const id = fight.spawn('kael', 0, 0);
    for (let count = 0; count < 3; count++)
      fight.world.applyEffect(id, 'modifier', {
        duration: 1,
        add: { armor: -1 },
        multiply: { health: 1e200, armor: 1e200 },
      });
    expect(fight.unit(id)).toMatchObject({ health: 1e12, stats: { health: 1e12, armor: -1e12 } });
    expect(fight.until(1).unit(id).health).toBe(580);
  });

  test.each([
    ['obstacles[0].position.x', { obstacles: [{ position: { x: 1e15, y: 0 }, collision: circle(5) }] }],
    ['obstacles[0].collision.radius', { obstacles: [{ position: { x: 0, y: 0 }, collision: circle(1e15) }] }],
    ['bounds.width', { bounds: { x: 0, y: 0, width: 1e15, height: 10 } }],
  ])('are refused by name in %s', (path, options) => {
    expect(() => new World({ units: [], ...options })).toThrow(
      new RegExp(`^world.${path.replace('[', '\\[')}: must be .*[12]e\\+12, but is 1000000000000000$`),
    );
  });

  test('never make a number that is not finite, in the world or in a view', () => {
    const size = fc.constantFrom(5e-324, 1e-300, 1e-9, 1e9, 1e200, Number.MAX_VALUE);
    const signed = fc.oneof(
      size,
      size.map((value) => -value),
      fc.constant(0),
    );
    const stats = fc.dictionary(fc.constantFrom(...STAT_NAMES), signed, {
      minKeys: 1,
      noNullPrototype: true,
    });
    const duration = fc.oneof(size, fc.constant(0.7));
    const on = (method: string, ...rest: fc.Arbitrary<unknown>[]) =>
      fc.tuple(fc.constant(method), fc.integer({ min: 1, max: 8 }), ...rest);
    const effect = (type: string, fields: any) =>
      on('applyEffect', fc.constant(type), fc.record({ duration, ...fields }));
    const call = fc.oneof(
      { weight: 4, arbitrary: effect('modifier', { add: stats, multiply: stats }) },
      ...['shield', 'damageOverTime', 'healOverTime'].map((type) => effect(type, { amount: size })),
      effect('knockback', { distance: signed }),
      on('damage', fc.record({ amount: size, type: fc.constant('physical') })),
      on('heal', fc.record({ amount: size, mana: size })),
      on('setLevel', fc.constant(2 ** 52)),
    );
    const extremes = fc.array(fc.record({ tenth: fc.nat(20), call }), { minLength: 10, maxLength: 30 });
    const finite = (key: string, value: unknown) => {
      if (typeof value === 'number' && !Number.isFinite(value)) throw new Error(`${key} is ${value}`);
      return key === 'definition' ? undefined : value;
    };
    fc.assert(
      fc.property(extremes, script(2), fc.boolean(), (first, second, bounded) => {
        const world = brawl(20, 1, bounded ? {} : { bounds: undefined });
        const host = new Host(world);
        const replica = new Replica({ send: () => {} });
        host.connect({ send: (bytes) => replica.receive(bytes, world.time) });
        for (let tick = 0; tick < 50; tick++) {
          for (const { tenth, call } of [...first, ...second]) if (tenth * 2 === tick) makeCall(world, call);
          JSON.stringify([host.step(), world.units(), replica.sample(world.time)], finite);
        }
        host.connect({ send: (bytes) => replica.receive(bytes, world.time) });
      }),
      { seed: 12, numRuns: RUNS },
    );
  });
});
