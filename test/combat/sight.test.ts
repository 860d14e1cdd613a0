import type { Obstacle, UnitDefinition, WorldOptions } from 'hitframe';
import { describe, expect, test } from 'vitest';
import { archer, circle, dummy, Fight, kael, mage, variant } from './cast.js';

const box = (x: number, y: number, width: number, height: number, ...blocks: any[]): Obstacle => ({
  position: { x, y },
  collision: { type: 'rectangle', width, height },
  blocks,
});

function foggy(options: Partial<WorldOptions> = {}, units: UnitDefinition[] = []) {
  const fight = new Fight([dummy, kael, archer, ...units], { fog: true, ...options });
  return Object.assign(fight, { sees: (team: number, id: number) => fight.world.sees(team, id) });
}

test("sight counts from a unit's position to the edge of another's mask, and a team shares it", () => {
  const fight = foggy();
  const [own, near, far] = [
    fight.spawn('dummy', 0, 0),
    fight.spawn('dummy', 1, 610),
    fight.spawn('dummy', 1, 0, 611),
  ];
  expect([own, near, far, 99].map((id) => fight.sees(0, id))).toEqual([true, true, false, false]);
  const friend = fight.spawn('dummy', 0, 0, 1200);
  expect([fight.sees(0, far), fight.sees(2, own)]).toEqual([true, false]);
  fight.world.damage(friend, { amount: 1e7, type: 'true' });
  expect(fight.until(0.1).sees(0, far)).toBe(false);
});

test('without fog every team sees every unit, even an invisible one', () => {
  const fight = foggy({ fog: false });
  const id = fight.spawn('dummy', 1, 1e5);
  fight.world.applyEffect(id, 'invisible', { duration: 1 });
  expect([fight.world.fog, fight.sees(0, id), fight.sees(0, 2)]).toEqual([false, true, false]);
});

test.each([10, 30, 60, 128])('it lags walking by at most 0.1 s, at %d ticks a second', (tickRate) => {
  const fight = foggy({ tickRate });
  fight.spawn('dummy', 0, 0);
  const walker = fight.spawn('dummy', 1, 700);
  fight.world.order(walker, { type: 'move', position: { x: 100, y: 0 } });
  while (!fight.sees(0, walker)) fight.world.step();
  expect(fight.world.time).toBeGreaterThanOrEqual(0.45);
  expect(fight.world.time).toBeLessThanOrEqual(0.55 + 1e-9);
});

test('a teleport, a revival and an effect change it at once, for the seer and the seen', () => {
  const fight = foggy();
  const { world } = fight;
  const [own, foe] = [fight.spawn('dummy', 0, 0, 0, { revivable: true }), fight.spawn('dummy', 1, 2000)];
  const both = () => [fight.sees(0, foe), fight.sees(1, own)];
  world.teleport(own, { x: 1500, y: 0 });
  expect(both()).toEqual([true, true]);
  world.applyEffect(own, 'modifier', { duration: 1, multiply: { sightRange: 0.5 } });
  expect(both()).toEqual([false, true]);
  world.removeEffect(own, 'modifier');
  expect(both()).toEqual([true, true]);
  world.teleport(own, { x: 0, y: 0 });
  expect(both()).toEqual([false, false]);
  world.damage(own, { amount: 1e7, type: 'true' });
  world.revive(own, { x: 1900, y: 0 });
  expect(both()).toEqual([true, true]);
});

describe('obstacles', () => {
  test.each([
    [['walking', 'sight'], false],
    [['sight'], false],
    [['walking', 'shots'], true],
  ])('one that blocks %j lets sight through: %s', (blocks, isSeen) => {
    const fight = foggy({ obstacles: [box(100, 0, 20, 200, ...blocks)] });
    fight.spawn('dummy', 0, 0);
    expect(fight.sees(0, fight.spawn('dummy', 1, 200))).toBe(isSeen);
  });

  const polygon = (...pairs: number[][]) =>
    ({ type: 'polygon', points: pairs.map(([x, y]) => ({ x, y })) }) as const;
  const origin = { x: 0, y: 0 };
  test.each<[string, Obstacle[]]>([
    [
      'rectangles',
      [
        box(50, 150, 100, 300, 'sight'),
        box(150, 250, 100, 100, 'sight'),
        box(250, 150, 100, 300, 'sight'),
        box(450, 50, 100, 100, 'sight'),
      ],
    ],
    [
      'tiles',
      [
        {
          position: origin,
          collision: { type: 'tiles', size: 100, rows: ['#.#.#', '#.#..', '###..'] },
          blocks: ['sight'],
        },
      ],
    ],
    [
      'polygons and circles',
      [
        {
          position: origin,
          collision: polygon([0, 0], [100, 0], [100, 200], [210, 200], [210, 300], [0, 300]),
          blocks: ['sight'],
        },
        {
          position: origin,
          collision: polygon([200, 0], [300, 0], [300, 300], [200, 300]),
          blocks: ['sight'],
        },
        { position: { x: 450, y: 50 }, collision: circle(50), blocks: ['sight'] },
      ],
    ],
  ])('in brush of %s a unit sees out, and is seen only from its own patch', (_, obstacles) => {
    const fight = foggy({ obstacles });
    const [left, right, apart, outside] = [
      [50, 50],
      [250, 50],
      [450, 50],
      [150, -80],
    ].map(([x, y], team) => fight.spawn('dummy', team, x, y));
    const seen = (team: number) => [left, right, apart, outside].filter((id) => fight.sees(team, id));
    expect([0, 1, 3].map(seen)).toEqual([[left, right, outside], [left, right, outside], [outside]]);
    expect(seen(2)).toEqual([apart, outside]);
  });
});

describe('invisible and revealed', () => {
  test('an invisible unit is seen only within detectRange, and by the team that has revealed it', () => {
    const fight = foggy({}, [{ ...variant(dummy, { detectRange: 100 }), id: 'seer' }]);
    const [own, spy] = [fight.spawn('seer', 0, 0), fight.spawn('dummy', 1, 200)];
    fight.spawn('dummy', 2, 230);
    fight.world.applyEffect(spy, 'invisible', { duration: 10 });
    const seenBy = () => [0, 1, 2].filter((team) => fight.sees(team, spy));
    expect(seenBy()).toEqual([1]);
    fight.world.teleport(own, { x: 90, y: 0 });
    expect(seenBy()).toEqual([0, 1]);
    fight.world.teleport(own, { x: 1e4, y: 0 });
    fight.world.applyEffect(spy, 'revealed', { duration: 1, sourceId: own });
    expect(seenBy()).toEqual([0, 1]);
    fight.until(1);
    expect(seenBy()).toEqual([1]);
    expect(() => fight.world.applyEffect(spy, 'revealed', { duration: 1 })).toThrow(
      'the sourceId of `revealed` must be',
    );
  });

  test.each([false, true])('an attack ends invisibility unless it is lasting (%s)', (lasting) => {
    const fight = foggy();
    const [victim, spy] = [fight.spawn('dummy', 0, 0), fight.spawn('kael', 1, 100)];
    fight.world.applyEffect(spy, 'invisible', { duration: 10, lasting });
    fight.world.order(spy, { type: 'attack', targetId: victim });
    expect(fight.sees(0, spy)).toBe(true);
    fight.until(0.5).world.order(spy, { type: 'stop' });
    expect(fight.until(2).sees(0, spy)).toBe(!lasting);
  });
});

describe('no blow comes from nowhere', () => {
  const obstacles = [box(100, 0, 60, 60, 'sight')];
  const seenBetween = (fight: ReturnType<typeof foggy>, id: number) => {
    const times: number[] = [];
    for (; fight.world.time < 3; fight.world.step()) if (fight.sees(0, id)) times.push(fight.world.time);
    return [times[0], times.at(-1)! + 0.01].map((time) => Math.round(time * 100) / 100);
  };

  test.each<[string, object, number[]]>([
    ['at a unit is seen from its start', {}, [0, 1.3]],
    ['whose area strikes is seen from the hit', { targetType: 'self', area: circle(150) }, [0.3, 1.3]],
    ['that strikes nobody stays hidden', { targetType: 'self', area: circle(20) }, [NaN, NaN]],
  ])('a cast %s, until a second after its keyframe', (_, ability, span) => {
    const fight = foggy({ obstacles, tickRate: 100 }, [
      mage({ damage: { type: 'true', amount: 1 }, ...ability }),
    ]);
    const [victim, caster] = [fight.spawn('dummy', 0, 0), fight.spawn('mage', 1, 100)];
    fight.world.order(caster, { type: 'cast', slot: 'Q', targetId: victim });
    expect(seenBetween(fight, caster)).toEqual(span);
  });

  test('one that is cancelled is seen for a second after that', () => {
    const fight = foggy({ obstacles, tickRate: 100 });
    const [victim, attacker] = [fight.spawn('dummy', 0, 0), fight.spawn('kael', 1, 100)];
    fight.world.order(attacker, { type: 'attack', targetId: victim });
    fight.until(0.1).world.order(attacker, { type: 'stop' });
    expect(seenBetween(fight, attacker)).toEqual([0.1, 1.1]);
  });
});

test('an order at a hidden unit is refused just as one at no unit, and a guard lets it be', () => {
  const answers = [2, 99].map((targetId) => {
    const fight = foggy({ obstacles: [box(100, 0, 60, 60, 'sight')] }, [
      mage({ damage: { type: 'true', amount: 1 } }),
    ]);
    const own = fight.spawn('mage', 0, 40);
    fight.spawn('dummy', 1, 100);
    for (const order of [{ type: 'attack' }, { type: 'cast', slot: 'Q' }, { type: 'hold' }] as const)
      fight.world.order(own, { ...order, targetId });
    return fight.until(2).events.slice(2);
  });
  expect(answers[0]).toEqual(answers[1]);
  expect(answers[0]).toMatchObject([{ reason: 'target' }, { reason: 'target' }]);
});

test('a chaser whose target vanishes walks to where it was last seen, not to where it went', () => {
  const fight = foggy();
  const [chaser, prey] = [fight.spawn('kael', 0, 0), fight.spawn('dummy', 1, 500)];
  fight.world.order(chaser, { type: 'attack', targetId: prey });
  fight.until(0.2).world.teleport(prey, { x: 0, y: 3000 });
  fight.until(3);
  expect(fight.unit(chaser)).toMatchObject({
    position: { x: expect.closeTo(500), y: expect.closeTo(0) },
    targetId: 0,
    order: undefined,
  });
});
