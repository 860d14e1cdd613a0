import type { LaunchOptions, ProjectileDefinition, WorldOptions } from 'hitframe';
import { describe, expect, test } from 'vitest';
import { archer, circle, dummy, Fight, mage } from './cast.js';

const damage = { type: 'true', amount: 10 } as const;
const along = (range: number) => ({ direction: { x: 2, y: 0 }, range });
const wall = (x: number) =>
  ({
    position: { x, y: 0 },
    collision: { type: 'rectangle', width: 4, height: 60 },
    blocks: ['walking', 'shots'],
  }) as const;

/** Unit 1 fires from the origin, at a speed of 100. A shot touches a dummy 15 from its centre. */
function shoot(
  projectile: Partial<ProjectileDefinition>,
  launch: Partial<LaunchOptions>,
  enemies: number[][],
  options: Partial<WorldOptions> = {},
) {
  const fight = new Fight([dummy], options);
  fight.spawn('dummy', 0, 0);
  for (const [x, y] of enemies) fight.spawn('dummy', 1, x, y);
  fight.world.launch({
    sourceId: 1,
    damage,
    projectile: { type: 'bolt', speed: 100, radius: 5, ...projectile },
    ...launch,
  });
  return fight;
}

const hits = (fight: Fight) =>
  fight.all('DAMAGE').map(({ targetId }, index) => [targetId, fight.times('DAMAGE')[index]]);
const ends = (fight: Fight) =>
  fight.all('PROJECTILE_ENDED').map(({ reason }, index) => [reason, fight.times('PROJECTILE_ENDED')[index]]);

describe.each([10, 30, 60, 128])('at %i ticks a second', (tickRate) => {
  test('a shot bounces to the nearest that it has not struck, as often as it may, and keeps its id', () => {
    const enemies = [
      [100, 0],
      [300, 0],
      [200, 0],
      [400, 0],
    ];
    const fight = shoot({ bounces: { count: 2, range: 250 } }, { targetId: 2 }, enemies, { tickRate }).until(
      5,
    );
    expect(hits(fight)).toEqual([
      [2, 0.85],
      [4, 1.85],
      [3, 2.85],
    ]);
    expect(fight.all('PROJECTILE_TURNED')).toMatchObject([
      { projectileId: 1, targetId: 4 },
      { projectileId: 1, targetId: 3 },
    ]);
    expect(ends(fight)).toEqual([['hit', 2.85]]);
  });

  test('a piercing boomerang hits each enemy on the way out and on the way back', () => {
    const fight = shoot(
      { returns: true, piercing: true },
      along(300),
      [
        [100, 0],
        [200, 0],
      ],
      { tickRate },
    ).until(7);
    expect(hits(fight)).toEqual([
      [2, 0.85],
      [3, 1.85],
      [3, 3.85],
      [2, 4.85],
    ]);
    expect([fight.times('PROJECTILE_TURNED'), ends(fight)]).toEqual([[3], [['returned', 5.85]]]);
  });

  test('with `continue`, a shot flies on to where its target was, and bursts there', () => {
    const launch = { targetId: 2, area: circle(40) };
    const fight = shoot(
      { onTargetLost: 'continue' },
      launch,
      [
        [200, 0],
        [200, 45],
        [100, 0],
      ],
      { tickRate },
    );
    fight.until(0.5).world.remove(2);
    expect([hits(fight.until(3)), ends(fight)]).toEqual([[[3, 2]], [['hit', 2]]]);
    expect(fight.all('PROJECTILE_TURNED')).toMatchObject([{ time: 0.5, targetId: 0 }]);
  });
});

test('with no area such a shot ends there as lost, and by default it ends at once', () => {
  for (const [onTargetLost, time] of [
    ['continue', 2],
    [undefined, 0.5],
  ] as const) {
    const fight = shoot({ onTargetLost }, { targetId: 2 }, [[200, 0]]);
    fight.until(0.5).world.applyEffect(2, 'untargetable', { duration: 0.1 });
    expect([hits(fight.until(3)), ends(fight)]).toEqual([[], [['target-lost', time]]]);
  }
});

test('a bounce passes over allies, the guarded, those behind a wall and those out of range', () => {
  const enemies = [
    [100, 0],
    [150, 0],
    [100, 40],
    [100, -40],
    [100, 120],
    [100, 241],
  ];
  const fight = shoot({ bounces: { count: 9, range: 100 } }, { targetId: 2 }, enemies, {
    obstacles: [wall(125)],
  });
  fight.spawn('dummy', 0, 75, 20);
  fight.world.applyEffect(3, 'root', { duration: 9 });
  fight.world.applyEffect(4, 'untargetable', { duration: 9 });
  fight.world.applyEffect(5, 'invulnerable', { duration: 9 });
  expect(hits(fight.until(9)).map(([id]) => id)).toEqual([2, 6]);
});

test('a basic attack bounces too, and a healing shot bounces among allies', () => {
  const glaive = { type: 'glaive', bounces: { count: 1, range: 100 } };
  const fight = new Fight([{ ...archer, attackProjectile: glaive }, dummy]);
  fight.spawn('archer', 0, 0);
  for (const [team, x] of [
    [1, 100],
    [1, 150],
    [0, -50],
    [0, -100],
  ])
    fight.spawn('dummy', team, x);
  fight.world.order(1, { type: 'attack', targetId: 2 });
  fight.world.launch({
    team: 0,
    from: { x: -200, y: 0 },
    targetId: 5,
    heal: { amount: 1 },
    projectile: glaive,
  });
  expect(fight.until(1.2).all('DAMAGE')).toMatchObject(
    [2, 3].map((targetId) => ({ targetId, cause: 'attack', amount: 45 })),
  );
  expect(fight.all('HEAL')).toMatchObject([{ targetId: 5 }, { targetId: 4 }]);
});

describe('a shot that returns', () => {
  test.each([
    ['straight', along(300)],
    ['homing', { targetId: 2 }],
  ])('and is %s turns at its first hit, and hits no more', (_, aim) => {
    const fight = shoot({ returns: true }, aim, [[200, 0]]).until(2);
    fight.spawn('dummy', 1, 100);
    expect([hits(fight.until(5)), ends(fight)]).toEqual([[[2, 1.85]], [['returned', 3.55]]]);
  });

  test('and has hit nobody hits the first on its way back, and flies on', () => {
    const fight = shoot({ returns: true }, along(300), []).until(3);
    for (const x of [100, 200]) fight.spawn('dummy', 1, x);
    expect([hits(fight.until(7)), ends(fight)]).toEqual([[[3, 3.85]], [['returned', 5.85]]]);
  });

  test('turns at a wall, and follows its source through walls, though that is untargetable', () => {
    const fight = shoot({ returns: true }, along(300), [], { obstacles: [wall(107), wall(-50)] }).until(1.5);
    fight.world.teleport(1, { x: -200, y: 0 });
    fight.world.applyEffect(1, 'untargetable', { duration: 9 });
    expect([fight.until(9).times('PROJECTILE_TURNED'), ends(fight)]).toEqual([[1], [['returned', 3.85]]]);
  });

  test.each([
    [0.5, 'range', 1],
    [1.5, 'target-lost', 1.5],
  ])('to a source that leaves at %f s ends by %s', (leavesAt, reason, time) => {
    const fight = shoot({ returns: true }, along(100), []);
    fight.until(leavesAt).world.remove(1);
    expect(ends(fight.until(3))).toEqual([[reason, time]]);
  });
});

test.each([
  [3, 60, [-30, 0, 30]],
  [2, 90, [-45, 45]],
  [4, 360, [0, 90, 180, -90]],
  [2, undefined, [0, 0]],
  [1, 90, [0]],
])('%i shots with a spread of %j fly at %j degrees', (count, spread, angles) => {
  const caster = mage({
    targetType: 'direction',
    range: 100,
    damage,
    projectile: { type: 'arrow', count, spread },
  });
  const fight = new Fight([caster]);
  fight.world.order(fight.spawn('mage', 0, 0), { type: 'cast', slot: 'Q', position: { x: 50, y: 0 } });
  expect(fight.until(1).times('PROJECTILE_SPAWNED')).toEqual(angles.map(() => 0.3));
  expect(fight.all('PROJECTILE_ENDED').map(({ position }) => position)).toEqual(
    angles.map((degrees) => ({
      x: expect.closeTo(100 * Math.cos((degrees * Math.PI) / 180), 6),
      y: expect.closeTo(100 * Math.sin((degrees * Math.PI) / 180), 6),
    })),
  );
});

describe('launch', () => {
  const projectile = { type: 'bolt', speed: 100, radius: 5 };

  test('fires from anywhere, with a rank, a name for its events and any unit’s effect', () => {
    const hexer = mage({}, undefined, { effects: { hex: [{ type: 'root', duration: [1, 2] }] } });
    const fight = new Fight([dummy, hexer]);
    for (const team of [0, 1]) fight.spawn('dummy', team, team * 100);
    const scaled = { type: 'true', amount: [1, 2], scaling: { movementSpeed: 0.1 } } as const;
    const shot = {
      sourceId: 1,
      from: { x: 100, y: 65 },
      targetId: 2,
      projectile,
      rank: 2,
      abilityId: 'trick',
    };
    expect(fight.world.launch({ ...shot, damage: scaled, effects: ['hex'] })).toBe(1);
    expect(fight.until(1).all('DAMAGE')).toMatchObject([
      { time: 0.5, sourceId: 1, amount: 22, cause: 'ability', abilityId: 'trick', projectileId: 1 },
    ]);
    expect(fight.unit(2).effects).toMatchObject([{ name: 'hex', endsAt: 2.5 }]);
  });

  test('with neither source nor team is everybody’s enemy', () => {
    const fight = new Fight([dummy]);
    for (const team of [0, 1]) fight.spawn('dummy', team, 50 + team * 50);
    fight.world.launch({
      from: { x: 0, y: 0 },
      ...along(200),
      damage,
      projectile: { ...projectile, piercing: true },
    });
    expect(hits(fight.until(2))).toEqual([
      [1, 0.35],
      [2, 0.85],
    ]);
  });

  test('returns the first id of a fan, and 0 if a unit that it needs has gone', () => {
    const { world } = shoot({}, along(10), [
      [100, 0],
      [200, 0],
    ]);
    expect(world.launch({ sourceId: 1, ...along(10), projectile: { ...projectile, count: 3 } })).toBe(2);
    world.remove(1);
    world.applyEffect(2, 'untargetable', { duration: 1 });
    const from = { x: 0, y: 0 };
    const tries = [
      { sourceId: 1, from, targetId: 3 },
      { sourceId: 1, team: 0, targetId: 3 },
      { from, targetId: 1 },
      { from, targetId: 2 },
    ];
    const before = world.hash();
    expect(tries.map((fields) => world.launch({ ...fields, projectile }))).toEqual([0, 0, 0, 0]);
    expect(world.hash()).toBe(before);
    expect(world.launch({ sourceId: 1, team: 0, from, targetId: 3, projectile })).toBe(5);
  });
});
