import type { AbilityDefinition } from 'hitframe';
import { describe, expect, test } from 'vitest';
import { archer, circle, clip, dummy, Fight, mage, variant } from './cast.js';

const RATES = [10, 60, 240];
const RELEASE = 8 / 15;
const victims = (fight: Fight) => fight.all('DAMAGE').map(({ targetId }) => targetId);

describe('a targeted shot', () => {
  /** An archer (1) looses one arrow at a dummy (2). */
  function shoot({ shooter = archer, target = dummy, tickRate = 60 }: any = {}) {
    const fight = new Fight(
      [variant(shooter, { attackSpeed: 0.01 }, { attackAnimationSpeedScale: false }), target],
      { tickRate },
    );
    fight.world.order(fight.spawn('archer', 0, 0), {
      type: 'attack',
      targetId: fight.spawn('dummy', 1, 374),
    });
    return fight;
  }

  test.each(RATES)(
    'leaves at its keyframe and hurts at the exact time of contact, at %i ticks a second',
    (tickRate) => {
      const fight = shoot({ tickRate }).until(2);
      expect(fight.all('PROJECTILE_SPAWNED')).toMatchObject([
        { sourceId: 1, projectileType: 'arrow', position: { x: 0, y: 0 } },
      ]);
      expect(fight.all('PROJECTILE_SPAWNED')[0].time).toBeCloseTo(RELEASE, 9);
      expect(fight.all('DAMAGE')[0].time).toBeCloseTo(RELEASE + 0.4, 9);
      expect(fight.all('PROJECTILE_ENDED')).toMatchObject([
        { reason: 'hit', time: fight.all('DAMAGE')[0].time },
      ]);
      expect(fight.all('PROJECTILE_ENDED')[0].position.x).toBeCloseTo(360, 6);
    },
  );

  test('flies at 320 with radius 4 by default, and its keyframe may change its look', () => {
    const animations = {
      attack: clip('attack', 2, 0.1, [[1, { type: 'projectile', projectileType: 'ice_shard' }]]),
    };
    for (const attackProjectile of [{ type: 'arrow' }, undefined]) {
      const fight = shoot({ shooter: { ...archer, attackProjectile, animations } }).until(2);
      expect(fight.times('DAMAGE')).toEqual([0.1 + 360 / 320]);
      expect(fight.all('PROJECTILE_SPAWNED')[0].projectileType).toBe('ice_shard');
    }
  });

  test('leaves from the launch point, which mirrors with facing, for the centre of the hurt shape', () => {
    const animations = { attack: { ...archer.animations.attack, launchPoint: { x: 12, y: -30 } } };
    const fight = new Fight([
      { ...archer, animations },
      { ...dummy, hurtShape: { ...circle(6), offset: { x: 0, y: -30 } } },
    ]);
    fight.world.order(fight.spawn('archer', 0, 0), {
      type: 'attack',
      targetId: fight.spawn('dummy', 1, -200),
    });
    expect(fight.until(1).all('PROJECTILE_SPAWNED')[0].position).toEqual({ x: -12, y: -30 });
    expect(fight.all('PROJECTILE_ENDED')[0].position.x).toBeCloseTo(-190, 6);
    expect(fight.all('PROJECTILE_ENDED')[0].position.y).toBe(-30);
  });

  test('hits nothing else, and outlives its source', () => {
    const fight = shoot();
    fight.spawn('dummy', 1, 200);
    fight.until(0.6).world.remove(1);
    expect(fight.until(2).all('DAMAGE')).toMatchObject([{ sourceId: 1, targetId: 2, amount: 45 }]);
  });

  test('ends at once when its target dies', () => {
    const fight = shoot().until(0.7);
    fight.world.damage(2, { amount: 1e9, type: 'true' });
    expect(fight.until(2).all('PROJECTILE_ENDED')).toMatchObject([{ reason: 'target-lost', time: 0.7 }]);
    expect(fight.all('PROJECTILE_ENDED')[0].position.x).toBeCloseTo(150, 6);
  });

  test('gives up after 10 s', () => {
    const fight = shoot({ target: variant(dummy, { movementSpeed: 1000 }) }).until(0.1);
    fight.world.order(2, { type: 'move', position: { x: 1e6, y: 1e5 } });
    expect(fight.until(12).all('PROJECTILE_ENDED')).toMatchObject([{ reason: 'range' }]);
    expect(fight.all('PROJECTILE_ENDED')[0].time).toBeCloseTo(RELEASE + 10, 9);
  });

  test.each(RATES)(
    'meets a moving target exactly at its edge, however fast, at %i ticks a second',
    (tickRate) => {
      for (const speed of [400, 5000, 1e7]) {
        const fight = shoot({ tickRate, shooter: { ...archer, attackProjectile: { type: 'arrow', speed } } });
        fight.world.order(2, { type: 'move', position: { x: 374, y: 1e5 } });
        const [{ position, time, reason }] = fight.until(5).all('PROJECTILE_ENDED');
        expect(reason).toBe('hit');
        expect(Math.hypot(position.x - 374, position.y - 200 * time)).toBeCloseTo(14, 4);
      }
    },
  );

  test('follows a target that stops in the middle of a tick', () => {
    const fight = shoot({ tickRate: 10 });
    fight.world.order(2, { type: 'move', position: { x: 374 + 200 * 1.11, y: 0 } });
    expect(fight.until(3).all('DAMAGE')[0].time).toBeCloseTo(RELEASE + (360 + 222) / 900, 6);
  });
});

describe('a direction shot', () => {
  /** A mage (1) fires along x at 0.3 s. */
  function fire(more: Partial<AbilityDefinition> = {}, projectile = {}, tickRate = 10) {
    const caster = mage({
      targetType: 'direction',
      range: 600,
      damage: { type: 'magic', amount: 9 },
      projectile: { type: 'javelin', speed: 1000, radius: 5, ...projectile },
      ...more,
    });
    const fight = new Fight([caster, dummy], { tickRate });
    fight.world.order(fight.spawn('mage', 0, 0), { type: 'cast', slot: 'Q', position: { x: 300, y: 0 } });
    return fight;
  }

  test('flies straight for its range', () => {
    const fight = fire();
    fight.spawn('dummy', 1, 300, 15);
    fight.spawn('dummy', 1, 615.1);
    expect(fight.until(2).all('PROJECTILE_ENDED')).toMatchObject([{ reason: 'range' }]);
    expect(fight.all('PROJECTILE_ENDED')[0].position.x).toBeCloseTo(600, 6);
    expect(victims(fight)).toEqual([]);
  });

  test('passes allies and stops at the first enemy', () => {
    const fight = fire();
    fight.spawn('dummy', 0, 100);
    fight.spawn('dummy', 1, 245);
    const first = fight.spawn('dummy', 1, 220);
    expect(victims(fight.until(2))).toEqual([first]);
    expect(fight.times('DAMAGE')).toEqual([0.505]);
  });

  test.each([1000, 1e8])('with piercing, hits each enemy once, nearest first, at speed %i', (speed) => {
    const fight = fire({}, { piercing: true, speed });
    const [third, first, second] = [500, 220, 245].map((x) => fight.spawn('dummy', 1, x));
    expect(victims(fight.until(2))).toEqual([first, second, third]);
    expect(fight.all('PROJECTILE_ENDED')).toMatchObject([{ reason: 'range' }]);
  });

  test.each(RATES)('is swept against a target that crosses its path, at %i ticks a second', (tickRate) => {
    const fight = fire({}, {}, tickRate);
    fight.world.order(fight.spawn('dummy', 1, 265, -110), { type: 'move', position: { x: 265, y: 900 } });
    expect(fight.until(2).times('DAMAGE')).toEqual([0.55]);
  });

  test('hits one that starts to move into its path in the middle of a tick, and not one that dies first', () => {
    const fight = fire();
    const late = fight.spawn('dummy', 1, 290, -16);
    const doomed = fight.spawn('dummy', 1, 260);
    fight.world.applyEffect(late, 'root', { duration: 0.51 });
    fight.world.order(late, { type: 'move', position: { x: 290, y: 0 } });
    fight.world.applyEffect(doomed, 'damageOverTime', { duration: 0.52, interval: 0.52, amount: 1e9 });
    expect(
      fight
        .until(2)
        .all('DAMAGE')
        .filter(({ projectileId }) => projectileId),
    ).toMatchObject([{ targetId: late }]);
  });

  test('with an area, bursts where it hits; cast at a point, it flies over everyone to burst there', () => {
    for (const [targetType, struck] of [
      ['direction', [2, 3]],
      ['point', [4]],
    ] as const) {
      const fight = fire({ targetType, area: circle(50) });
      for (const [x, y] of [
        [100, 0],
        [90, 45],
        [330, 0],
      ])
        fight.spawn('dummy', 1, x, y);
      expect(victims(fight.until(2))).toEqual(struck);
    }
  });

  test.each([21, 60, 400])(
    'from a launch point, hits whoever it is aimed at %i away, all round the compass',
    (distance) => {
      const caster = mage({
        targetType: 'direction',
        range: 600,
        damage: { type: 'magic', amount: 9 },
        projectile: { type: 'javelin' },
      });
      caster.animations!.abilities!.spell.launchPoint = { x: 40, y: -50 };
      for (let turn = 0; turn < 8; turn++) {
        const position = {
          x: distance * Math.cos((turn * Math.PI) / 4),
          y: distance * Math.sin((turn * Math.PI) / 4),
        };
        const fight = new Fight([caster, dummy]);
        fight.world.order(fight.spawn('mage', 0, 0), { type: 'cast', slot: 'Q', position });
        const target = fight.spawn('dummy', 1, position.x, position.y);
        expect(victims(fight.until(2))).toEqual([target]);
      }
    },
  );

  test('knocks back along its flight', () => {
    const fight = fire({ effects: [{ type: 'knockback', distance: 40, duration: 0.1 }] });
    const { position } = fight.until(0.1).unit(fight.spawn('dummy', 1, 200, 12));
    expect(fight.until(2).unit(2).position.x - position.x).toBeCloseTo(40, 2);
    expect(fight.unit(2).position.y).toBeCloseTo(12, 2);
  });
});
