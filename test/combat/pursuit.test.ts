import type { AbilityDefinition } from 'hitframe';
import { describe, expect, test } from 'vitest';
import { dummy, Fight, mage, variant, walker } from './cast.js';

// Dashes that follow, pulls and leashes.

const damage = { type: 'true', amount: 10 } as const;
const apart = (fight: Fight) => {
  const [a, b] = [fight.unit(1).position, fight.unit(2).position];
  return Math.hypot(a.x - b.x, a.y - b.y);
};

describe.each([10, 60, 120])('at %i ticks a second', (tickRate) => {
  /** The mage dashes for 0.4 s at a dummy that walks sideways, and then strikes. */
  function dash(fields: Partial<AbilityDefinition['dash']>) {
    const caster = mage({ damage, dash: { fromFrame: 0, toFrame: 4, ...fields } }, [[4, 'damage']]);
    const fight = new Fight([caster, variant(dummy, { movementSpeed: 300 })], { tickRate });
    fight.spawn('mage', 0, 0);
    fight.world.order(fight.spawn('dummy', 1, 300), { type: 'move', position: { x: 300, y: 900 } });
    fight.world.order(1, { type: 'cast', slot: 'Q', targetId: 2 });
    return fight;
  }

  test('a dash that follows ends at its target’s edge, where a plain one hits across a gap', () => {
    const [plain, following] = [dash({}).until(0.4), dash({ follows: true }).until(0.4)];
    expect(apart(plain)).toBeGreaterThan(110);
    expect(apart(following)).toBeCloseTo(20, 1);
    expect([plain.times('DAMAGE'), following.times('DAMAGE')]).toEqual([[0.4], [0.4]]);
  });

  test('it catches one who turns back', () => {
    const fight = dash({ follows: true, reach: 1 }).until(0.2);
    fight.world.order(2, { type: 'move', position: { x: 900, y: -900 } });
    expect(fight.until(1).times('DAMAGE')).toEqual([0.4]);
  });

  test.each([
    [undefined, [0.4], []],
    [2000, [], [0.4]],
  ])('with a reach of %j it misses one who blinks away at %j', (reach, missed, hit) => {
    const fight = dash({ follows: true, reach }).until(0.3);
    fight.world.teleport(2, { x: 1000, y: 0 });
    expect([fight.until(1).times('ATTACK_MISSED'), fight.times('DAMAGE')]).toEqual([missed, hit]);
  });

  test('it stops when its target is lost', () => {
    const fight = dash({ follows: true }).until(0.2);
    const { position } = fight.unit(1);
    fight.world.applyEffect(2, 'untargetable', { duration: 1 });
    expect(fight.until(1).unit(1).position).toEqual(position);
    expect(fight.all('ACTION_CANCELLED')).toMatchObject([{ reason: 'target-lost' }]);
  });

  test.each([undefined, { type: 'hook', speed: 1000 }])(
    'a pull stops at its caster’s edge (by the projectile %j)',
    (projectile) => {
      const caster = mage({ projectile, effects: [{ type: 'knockback', distance: -600, duration: 0.3 }] });
      const fight = new Fight([caster, dummy], { tickRate });
      fight.spawn('mage', 0, 0);
      fight.world.order(1, { type: 'cast', slot: 'Q', targetId: fight.spawn('dummy', 1, 300) });
      expect(
        fight
          .until(2)
          .world.units()
          .map(({ position }) => position.x),
      ).toEqual([expect.closeTo(0, 6), expect.closeTo(20, 6)]);
    },
  );

  /** A guard at the origin, and a bait that runs off at nearly its speed. */
  function bait(leash?: number) {
    const fight = new Fight([walker, variant(dummy, { movementSpeed: 290 })], { tickRate });
    fight.world.order(fight.spawn('walker', 0, 0), { type: 'attackMove', position: { x: 0, y: 0 }, leash });
    fight.world.order(fight.spawn('dummy', 1, 200), { type: 'move', position: { x: 9000, y: 0 } });
    return fight;
  }

  test('a guard on a leash gives up a chase that far from its post, returns, and guards again', () => {
    expect(bait().until(10).unit(1).position.x).toBeCloseTo(3000, 3);
    const fight = bait(300);
    expect(fight.until(1).unit(1).position.x).toBeCloseTo(300, 3);
    expect(Math.abs(fight.until(1.5).unit(1).position.x - 150)).toBeLessThan(6);
    expect(fight.until(5).unit(1)).toMatchObject({ position: { x: expect.closeTo(0, 6) }, targetId: 0 });
    fight.spawn('dummy', 1, -100);
    expect(fight.until(6).all('DAMAGE')).toMatchObject([{ targetId: 3 }]);
  });

  test('it does not set out for one whom its leash would keep it from', () => {
    const fight = bait(100);
    fight.world.order(2, { type: 'stop' });
    expect(fight.until(3).unit(1).position.x).toBeCloseTo(0, 6);
    fight.world.teleport(2, { x: 140, y: 0 });
    expect(fight.until(4).all('DAMAGE')).toHaveLength(1);
  });
});
