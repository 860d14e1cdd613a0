import { type Obstacle, World } from 'hitframe';
import { describe, expect, test } from 'vitest';
import { outline, rectangle, squares } from '../terrain/maps.js';
import { archer, circle, dummy, Fight, mage, variant, walker } from './cast.js';

const damage = { type: 'magic', amount: 10 } as const;
const bolt = { type: 'bolt', speed: 1000, radius: 5 };
/** Its near face is at x = 190. */
const WALL = rectangle(200, 0, 20, 200);
const water: Obstacle = { ...WALL, blocks: undefined };
const castAt = (x: number, y = 0) => ({ type: 'cast', slot: 'Q', position: { x, y } }) as const;

function duel(caster: any, obstacles: Obstacle[], from = 0, tickRate = 60) {
  const fight = new Fight([caster, dummy], { obstacles, tickRate });
  fight.spawn(caster.id, 0, from);
  fight.spawn('dummy', 1, 240);
  return fight;
}

describe('a straight shot', () => {
  const shooter = mage({ targetType: 'direction', damage, projectile: bolt });

  test.each([10, 60, 240])('ends where it meets a wall, at %i ticks a second', (tickRate) => {
    const fight = duel(shooter, [WALL], 0, tickRate);
    fight.world.order(1, castAt(300));
    const [ended] = fight.until(1).all('PROJECTILE_ENDED');
    expect(ended.reason).toBe('obstacle');
    expect(ended.position.x).toBeCloseTo(185, 5);
    expect(ended.time).toBeCloseTo(0.485, 8);
    expect(fight.all('DAMAGE')).toEqual([]);
  });

  test('flies over what blocks only walking', () => {
    const fight = duel(shooter, [water]);
    fight.world.order(1, castAt(300));
    expect(fight.until(1).all('DAMAGE')).toHaveLength(1);
  });

  test('does not pass a thin wall that its launch point is beyond', () => {
    const longArm = structuredClone(shooter) as any;
    longArm.animations.abilities.spell.launchPoint = { x: 30, y: 0 };
    const fight = duel(longArm, [outline('polyline', [190, -100], [190, 100])], 180);
    fight.world.order(1, castAt(400));
    expect(fight.until(1).all('PROJECTILE_ENDED')).toMatchObject([
      { reason: 'obstacle', position: { x: 190 } },
    ]);
  });

  test('meets a door that closes while it flies, and passes one that opens', () => {
    for (const closes of [true, false]) {
      const fight = duel(shooter, closes ? [] : [WALL]);
      fight.world.order(1, castAt(300));
      fight.until(0.4);
      if (closes) fight.world.addObstacle(WALL);
      else fight.world.removeObstacle(1);
      expect(fight.until(1).all('PROJECTILE_ENDED')).toMatchObject([{ reason: closes ? 'obstacle' : 'hit' }]);
    }
  });

  test('does not slip between tiles that meet at a corner', () => {
    const fight = new Fight(
      [mage({ targetType: 'direction', damage, projectile: { ...bolt, radius: 1e-6 } })],
      {
        obstacles: squares(['.#', '#.'], 100),
      },
    );
    fight.world.order(fight.spawn('mage', 0, 20, 20), castAt(200, 200));
    expect(fight.until(1).all('PROJECTILE_ENDED')).toMatchObject([{ reason: 'obstacle' }]);
  });
});

test('a lobbed shot passes over, and its burst spares whoever is behind the wall from where it lands', () => {
  const lobber = mage({ targetType: 'point', damage, projectile: bolt, area: circle(100) });
  for (const [x, hits] of [
    [260, 1],
    [170, 0],
  ]) {
    const fight = duel(lobber, [WALL]);
    fight.world.order(1, castAt(x));
    expect(fight.until(1).all('DAMAGE')).toHaveLength(hits);
  }
});

test('an area spares a unit behind a wall, but not one across water', () => {
  const sweeper = mage({ targetType: 'direction', damage, area: { type: 'cone', radius: 300, angle: 90 } });
  for (const obstacle of [WALL, water]) {
    const fight = duel(sweeper, [obstacle], 100);
    fight.world.order(1, castAt(300));
    expect(fight.until(1).all('DAMAGE')).toHaveLength(obstacle === water ? 1 : 0);
  }
});

test.each([
  ['an attack', archer, { type: 'attack', targetId: 2 }],
  ['a blow', variant(walker, { attackRange: 100 }), { type: 'attack', targetId: 2 }],
  ['a cast at a unit', mage({ damage }), { type: 'cast', slot: 'Q', targetId: 2 }],
] as const)('%s starts only once the unit has walked to a clear line', (_, caster, order) => {
  const fight = duel(caster, [WALL], 150);
  fight.world.order(1, order);
  while (!fight.unit(1).action && fight.world.time < 3) fight.world.step();
  const { position } = fight.unit(1);
  expect(Math.abs(position.y)).toBeGreaterThan(50);
  expect(fight.world.raycast(position, fight.unit(2).position)).toBeNull();
  expect(fight.until(4).all('DAMAGE')).not.toEqual([]);
});

test('a homing shot that is in flight passes over a door that closes', () => {
  const fight = duel(archer, []);
  fight.world.order(1, { type: 'attack', targetId: 2 });
  fight.until(0.6).world.addObstacle(WALL);
  expect(fight.until(1).all('PROJECTILE_ENDED')).toMatchObject([{ reason: 'hit' }]);
});

test('a unit that holds shoots the enemy that it can see, and not a nearer one behind a wall', () => {
  const fight = duel(archer, [WALL], 150);
  fight.spawn('dummy', 1, -100);
  fight.world.order(1, { type: 'hold' });
  expect(fight.until(1).all('DAMAGE')).toMatchObject([{ targetId: 3 }]);
});

test('no knock-back or dash takes a unit through a wall with no thickness', () => {
  const dasher = mage({ targetType: 'direction', range: 5000, dash: { fromFrame: 0, toFrame: 1 } });
  const fight = duel(dasher, [outline('polyline', [190, -100], [190, 100])]);
  fight.world.order(1, castAt(300));
  fight.world.applyEffect(2, 'knockback', { duration: 0.01, distance: 5000, from: { x: 300, y: 0 } });
  fight.until(1);
  expect(fight.unit(1).position.x).toBeCloseTo(180);
  expect(fight.unit(2).position.x).toBeCloseTo(200);
});

test('a unit that is set down in a wall is told of where it stands', () => {
  const fight = new Fight([walker], { obstacles: [WALL] });
  fight.spawn('walker', 0, 205);
  expect(fight.until(0.1).all('UNIT_SPAWNED')[0].position).toEqual(fight.unit(1).position);
  expect(fight.unit(1).position.x).toBeCloseTo(224);
});

describe('world.raycast', () => {
  const brush: Obstacle = { ...rectangle(100, 0, 20), blocks: ['sight'] };
  const world = new World({ units: [], obstacles: [WALL, brush] });
  const [from, to] = [
    { x: 0, y: 0 },
    { x: 400, y: 0 },
  ];

  test('gives the first obstacle that blocks that', () => {
    expect(world.raycast(from, to)).toEqual({
      position: { x: 190, y: 0 },
      normal: { x: -1, y: 0 },
      obstacleId: 1,
    });
    expect(world.raycast(from, to, { blocks: 'sight' })).toMatchObject({
      position: { x: 90 },
      obstacleId: 2,
    });
    expect(world.raycast(from, { x: 189, y: 0 })).toBeNull();
  });

  test('hits at once from inside', () => {
    expect(world.raycast({ x: 200, y: 0 }, to)).toMatchObject({ position: { x: 200, y: 0 }, obstacleId: 1 });
  });

  test('refuses what it cannot mean, and changes nothing', () => {
    const hash = world.hash();
    const bowTie = outline('polygon', [0, 0], [10, 10], [10, 0], [0, 10]);
    expect(() => world.raycast(from, { x: NaN, y: 0 })).toThrow(/to.*NaN/);
    expect(() => world.raycast(from, to, { blocks: 'shot' as any })).toThrow(/"shot".*shots/);
    expect(() => world.route(from, to, {} as any)).toThrow(/radius.*undefined/);
    expect(() => world.addObstacle(bowTie)).toThrow(/points.*cross/);
    expect(() => world.removeObstacle(3)).toThrow('no obstacle has ever had the id 3');
    expect(world.hash()).toBe(hash);
  });
});
