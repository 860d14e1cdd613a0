import type { Order, UnitDefinition, WorldOptions } from 'hitframe';
import { describe, expect, test } from 'vitest';
import { archer, clip, dummy, Fight, kael, tower, variant } from './cast.js';

/** Kael (1) has just begun to swing at a dummy (2); another (3) stands by. */
function swing(attacker: UnitDefinition = kael, options: Partial<WorldOptions> = {}) {
  const fight = new Fight([attacker, dummy], { tickRate: 100, ...options });
  fight.spawn(attacker.id, 0, 0);
  fight.spawn('dummy', 1, 100);
  fight.spawn('dummy', 1, 0, 100);
  fight.world.order(1, { type: 'attack', targetId: 2 });
  return fight;
}

describe('range and targets', () => {
  test('range is the gap between masks, and a unit out of range chases just into it', () => {
    const fight = new Fight([kael, dummy], { tickRate: 10 });
    const a = fight.spawn('kael', 0, 0, -4);
    fight.world.order(a, { type: 'attack', targetId: fight.spawn('dummy', 1, 14 + 125 + 10 + 345) });
    expect(fight.until(1.5).times('BASIC_ATTACK')).toEqual([1]);
    expect(fight.unit(a).position.x).toBeCloseTo(345, 5);
  });

  test('a chaser catches a slower unit that flees', () => {
    const fight = new Fight([kael, dummy]);
    const [a, b] = [fight.spawn('kael', 0, 0, -4), fight.spawn('dummy', 1, 149 + 145)];
    fight.world.order(b, { type: 'move', position: { x: 5000, y: 0 } });
    fight.world.order(a, { type: 'attack', targetId: b });
    expect(fight.until(1.5).times('BASIC_ATTACK')).toEqual([1]);
  });

  test('a unit with no orders does nothing, even when it is hit', () => {
    const fight = new Fight([kael]);
    fight.world.order(fight.spawn('kael', 0, 0), { type: 'attack', targetId: fight.spawn('kael', 1, 100) });
    expect(
      fight
        .until(3)
        .all('DAMAGE')
        .map(({ sourceId }) => sourceId),
    ).toEqual([1, 1, 1]);
  });

  test('hold takes the nearest enemy in range, and never walks', () => {
    const fight = new Fight([kael, variant(dummy, { health: 60 })]);
    const a = fight.spawn('kael', 0, 0, -4);
    const [far, near] = [fight.spawn('dummy', 1, 149), fight.spawn('dummy', 2, -90)];
    fight.spawn('dummy', 0, 0, 40);
    fight.spawn('dummy', 1, 0, -150);
    fight.world.order(a, { type: 'hold' });
    expect(
      fight
        .until(4)
        .all('DEATH')
        .map(({ entityId }) => entityId),
    ).toEqual([near, far]);
    expect(fight.unit(a).position).toEqual({ x: 0, y: -4 });
  });

  test('hold notices at once an enemy that appears, and within a sixtieth of a second one that walks in', () => {
    const fight = new Fight([kael, dummy]);
    fight.world.order(fight.spawn('kael', 0, 0, -4), { type: 'hold' });
    fight.world.order(fight.spawn('kael', 0, 5000), { type: 'hold' });
    fight.world.order(fight.spawn('dummy', 1, 149 + 410), { type: 'move', position: { x: 50, y: 0 } });
    fight.until(2.1).spawn('dummy', 1, 5100);
    const [walkedIn, appeared] = fight.until(2.5).times('BASIC_ATTACK');
    expect(walkedIn).toBeGreaterThanOrEqual(2.05);
    expect(walkedIn).toBeLessThanOrEqual(2.05 + 1 / 60);
    expect(appeared).toBe(2.1);
  });

  test('attackMove takes the nearest enemy within 300 past its range, then goes on', () => {
    for (const [gap, kills] of [
      [424, 1],
      [426, 0],
    ]) {
      const fight = new Fight([kael, variant(dummy, { health: 60 })]);
      const a = fight.spawn('kael', 0, 0, -4);
      fight.spawn('dummy', 1, -24 - gap);
      fight.world.order(a, { type: 'attackMove', position: { x: 600, y: -4 } });
      expect(fight.until(6).all('DEATH')).toHaveLength(kills);
      expect(fight.unit(a).position.x).toBeCloseTo(600, 5);
    }
  });

  test('an attack on an ally, on itself or on a unit that has left is refused', () => {
    const fight = new Fight([kael]);
    const [a, ally, gone] = [
      fight.spawn('kael', 0, 0),
      fight.spawn('kael', 0, 50),
      fight.spawn('kael', 1, 100),
    ];
    fight.world.remove(gone);
    for (const targetId of [ally, a, gone]) fight.world.order(a, { type: 'attack', targetId });
    fight.world.order(gone, { type: 'stop' });
    expect(
      fight
        .until(1)
        .all('ORDER_REFUSED')
        .map(({ reason }) => reason),
    ).toEqual(['target', 'target', 'target', 'dead']);
  });
});

describe('timing', () => {
  test('the clip scales with attack speed, unless the unit says not to', () => {
    expect(
      swing(variant(kael, { attackSpeed: 0.5 }))
        .until(1)
        .times('DAMAGE'),
    ).toEqual([0.498]);
    expect(
      swing(variant(kael, { attackSpeed: 0.5 }, { attackAnimationSpeedScale: false }))
        .until(1)
        .times('DAMAGE'),
    ).toEqual([0.249]);
  });

  test('a clip whose last gameplay frame would not end within the period is sped up until it just does', () => {
    const animations = { attack: clip('attack', 10, 0.5, [[3, 'damage']]) };
    const fight = swing(variant(kael, {}, { animations })).until(2);
    expect(fight.times('DAMAGE')).toEqual([0.75, 1.75]);
    expect(fight.times('BASIC_ATTACK')).toEqual([0, 1, 2]);
  });

  test('speed, period and damage are fixed when the attack starts', () => {
    const fight = swing().until(0.1);
    fight.world.applyEffect(1, 'modifier', { duration: 9, multiply: { attackSpeed: 2, attackDamage: 2 } });
    expect(fight.until(1.4).times('DAMAGE')).toEqual([0.249, 1.1245]);
    expect(fight.all('DAMAGE').map(({ amount }) => amount)).toEqual([60, 120]);
  });

  test('a unit with no attack clip gets 5 frames of 0.1 s that hit or shoot on frame 4', () => {
    const shooter = swing(tower).until(0.5);
    expect(shooter.all('BASIC_ATTACK')).toMatchObject([
      { animationDuration: 0.5, damageFrame: 4, totalFrames: 5 },
    ]);
    expect(shooter.times('PROJECTILE_SPAWNED')).toEqual([0.4]);
    expect(
      swing(variant(kael, {}, { animations: {} }))
        .until(0.5)
        .times('DAMAGE'),
    ).toEqual([0.4]);
  });
});

describe('cancelling', () => {
  test.each<[string, (fight: Fight) => unknown]>([
    ['order', ({ world }) => world.order(1, { type: 'move', position: { x: 0, y: -1 } })],
    ['order', ({ world }) => world.order(1, { type: 'stop' })],
    ['disabled', ({ world }) => world.applyEffect(1, 'stun', { duration: 5 })],
    ['death', ({ world }) => world.damage(1, { amount: 999, type: 'true' })],
    ['target-lost', ({ world }) => world.remove(2)],
    ['target-lost', ({ world }) => world.damage(2, { amount: 1e9, type: 'true' })],
  ])('in the wind-up, it is cancelled for %s, with no hit', (reason, interrupt) => {
    const fight = swing().until(0.2);
    interrupt(fight);
    expect(fight.until(1).all('ACTION_CANCELLED')).toMatchObject([{ entityId: 1, reason, time: 0.2 }]);
    expect(fight.all('DAMAGE').filter(({ sourceId }) => sourceId === 1)).toEqual([]);
  });

  test('a cancelled wind-up refunds the attack timer', () => {
    const fight = swing().until(0.2);
    fight.world.order(1, { type: 'attack', targetId: 3 });
    expect(fight.until(1.3).times('BASIC_ATTACK')).toEqual([0, 0.2, 1.2]);
  });

  test('every damage keyframe hits; between them a cancel gives no refund', () => {
    const animations = {
      attack: clip('attack', 6, 0.1, [
        [1, 'damage'],
        [4, 'damage'],
      ]),
    };
    expect(
      swing(variant(kael, {}, { animations }))
        .until(0.9)
        .times('DAMAGE'),
    ).toEqual([0.1, 0.4]);
    const fight = swing(variant(kael, {}, { animations })).until(0.2);
    fight.world.order(1, { type: 'attack', targetId: 3 });
    expect(fight.until(1.2).times('DAMAGE')).toEqual([0.1, 1.1]);
    expect(fight.times('ACTION_CANCELLED')).toEqual([0.2]);
  });

  test('repeating the order, or giving one that is refused, changes nothing', () => {
    const [fight, untouched] = [swing().until(0.2), swing().until(0.2)];
    fight.world.order(1, { type: 'attack', targetId: 2 });
    fight.world.order(1, { type: 'attack', targetId: 1 });
    fight.world.order(1, { type: 'cast', slot: 'Q' });
    expect(fight.world.hash()).toBe(untouched.world.hash());
  });

  test('a stunned unit keeps its order, takes new ones, and resumes when the stun ends', () => {
    const fight = swing().until(0.1);
    fight.world.applyEffect(1, 'stun', { duration: 0.333 });
    fight.until(1.5).world.applyEffect(1, 'stun', { duration: 1 });
    fight.world.order(1, { type: 'attack', targetId: 3 });
    expect(fight.until(2.6).times('BASIC_ATTACK')).toEqual([0, 0.433, 1.433, 2.5]);
    expect(fight.all('BASIC_ATTACK')[3].targetId).toBe(3);
    expect(fight.all('ORDER_REFUSED')).toEqual([]);
  });

  test('the backswing gives way without an event, and that never shortens the period', () => {
    const fight = swing().until(0.3);
    const away: Order = { type: 'move', position: { x: 0, y: 500 } };
    fight.world.order(1, away);
    expect(fight.until(0.4).unit(1).position.y).toBeCloseTo(34.5, 6);
    fight.world.order(1, { type: 'attack', targetId: 3 });
    expect(fight.until(1.1).times('BASIC_ATTACK')).toEqual([0, 1]);
    expect(fight.all('ACTION_CANCELLED')).toEqual([]);
  });

  test('silence and root do not stop an attack', () => {
    const fight = swing().until(0.1);
    for (const effect of ['silence', 'root']) fight.world.applyEffect(1, effect, { duration: 5 });
    expect(fight.until(1.5).times('DAMAGE')).toEqual([0.249, 1.249]);
  });
});

describe('a target that gets away', () => {
  const flee = (fight: Fight, x: number) => {
    fight.until(0.1).world.teleport(2, { x, y: 4 });
    return fight.until(0.9);
  };

  test('is hit all the same', () => {
    expect(flee(swing(), 5000).times('DAMAGE')).toEqual([0.249]);
  });

  test('is missed past the range buffer, if the world has one, and the timer is spent', () => {
    expect(flee(swing(kael, { rangeBuffer: 20 }), 169).times('DAMAGE')).toEqual([0.249]);
    const fight = flee(swing(kael, { rangeBuffer: 20 }), 170).until(1.1);
    expect(fight.all('ATTACK_MISSED')).toMatchObject([{ entityId: 1, targetId: 2 }]);
    expect(fight.all('DAMAGE')).toEqual([]);
    expect(fight.times('BASIC_ATTACK')).toEqual([0, 1]);
    expect(flee(swing(archer, { rangeBuffer: 0 }), 900).all('PROJECTILE_SPAWNED')).toEqual([]);
  });
});

test('a damage keyframe with a shape hits the target and whoever else is in it', () => {
  const shape = { type: 'cone', radius: 200, angle: 200 };
  const animations = { attack: clip('attack', 6, 0.1, [[3, { type: 'damage', shape }]]) };
  expect(
    swing(variant(kael, {}, { animations }))
      .until(0.9)
      .all('DAMAGE'),
  ).toMatchObject([{ targetId: 2 }, { targetId: 3 }]);
});
