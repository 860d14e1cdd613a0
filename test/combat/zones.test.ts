import fc from 'fast-check';
import type { AbilityDefinition, Area, UnitDefinition, Vector, WorldOptions, ZoneOptions } from 'hitframe';
import { describe, expect, test } from 'vitest';
import { circle, dummy, Fight, mage, variant } from './cast.js';

const RUNS = Number(process.env.HITFRAME_RUNS ?? 40);
const RATES = [10, 30, 60, 128];
const damage = { type: 'true', amount: 10 } as const;
const slow = (amount: number, name?: string) => ({ type: 'slow', amount, name }) as const;

/** A zone of team 0 with a radius of 50 at the origin, and a dummy of team 1 at each `x`. */
function lay(zone: Partial<ZoneOptions>, places = [0], options: Partial<WorldOptions> = {}) {
  const fight = new Fight([dummy], options);
  for (const x of places) fight.spawn('dummy', 1, x);
  fight.world.addZone({ team: 0, position: { x: 0, y: 0 }, area: circle(50), ...zone });
  return fight;
}

const walk = (fight: Fight, id: number, x: number) =>
  fight.world.order(id, { type: 'move', position: { x, y: 0 } });
const victims = (fight: Fight) => fight.all('DAMAGE').map(({ targetId }) => targetId);

describe.each(RATES)('at %i ticks a second', (tickRate) => {
  test('a zone strikes after its delay and at every interval, up to and including its last instant', () => {
    const fight = lay({ damage, delay: 0.25, interval: 0.35, duration: 1.3 }, [59, -61], { tickRate }).until(
      3,
    );
    expect(fight.times('DAMAGE')).toEqual([0.25, 0.6, 0.95, 1.3]);
    expect(fight.times('ZONE_STRUCK')).toEqual(fight.times('DAMAGE'));
    expect(victims(fight)).toEqual([1, 1, 1, 1]);
    expect([fight.times('ZONE_ENTERED'), fight.times('ZONE_LEFT'), fight.times('ZONE_ENDED')]).toEqual([
      [0.25],
      [1.3],
      [1.3],
    ]);
  });

  test('a meteor strikes once, whoever is there by then, and ends', () => {
    const fight = lay({ damage, delay: 0.77 }, [0, -200], { tickRate });
    walk(fight, 1, 500);
    walk(fight, 2, 0);
    expect(victims(fight.until(3))).toEqual([2]);
    expect(fight.all('ZONE_ENDED')).toMatchObject([
      { time: 0.77, reason: 'expired', zoneId: 1, zoneType: 'plain' },
    ]);
  });

  test('a trap waits, strikes as the first enemy touches it, and ends', () => {
    const fight = lay({ damage, once: true }, [-201, 300], { tickRate });
    fight.spawn('dummy', 0, 0, 30);
    walk(fight.until(2), 1, 500);
    walk(fight, 2, 0);
    expect([victims(fight.until(5)), fight.times('DAMAGE')]).toEqual([[1], [2.705]]);
    expect(fight.all('ZONE_ENDED')).toMatchObject([{ reason: 'sprung' }]);
  });

  test('an effect lasts exactly as long as its unit stays, whatever its duration', () => {
    const fight = lay({ whileInside: [{ ...slow(0.5), duration: 0.1 }] }, [-101], { tickRate });
    walk(fight, 1, 1000);
    expect(fight.until(1).unit(1).effects).toEqual([
      { type: 'slow', name: 'slow', sourceId: 0, endsAt: Infinity },
    ]);
    fight.until(2);
    expect(fight.all('EFFECT_APPLIED')).toMatchObject([
      { time: expect.closeTo(0.205, 6), duration: Infinity },
    ]);
    expect(fight.all('EFFECT_ENDED')).toMatchObject([{ time: expect.closeTo(1.405, 5) }]);
    expect(fight.unit(1).position.x).toBeCloseTo(60 + 0.595 * 200, 3);
  });

  test('an aura goes with its unit, and ends when that dies', () => {
    const fight = new Fight([dummy], { tickRate });
    fight.spawn('dummy', 0, -200);
    fight.spawn('dummy', 0, 0, 36);
    const whileInside = [{ type: 'modifier', add: { armor: 20 } }] as const;
    fight.world.addZone({ sourceId: 1, follow: 1, area: circle(50), whileInside });
    walk(fight, 1, 1000);
    expect(
      fight
        .until(1)
        .world.units()
        .map(({ stats }) => stats.armor),
    ).toEqual([20, 20]);
    fight.until(2).world.damage(1, { amount: 1e7, type: 'true' });
    fight.until(3);
    expect(fight.all('ZONE_ENTERED')).toMatchObject([
      { entityId: 1, time: 0 },
      { entityId: 2, time: expect.closeTo(0.76, 6) },
    ]);
    expect(fight.all('ZONE_LEFT')).toMatchObject([
      { entityId: 2, time: expect.closeTo(1.24, 5) },
      { entityId: 1, time: expect.closeTo(2, 9) },
    ]);
    expect(fight.all('ZONE_ENDED')).toMatchObject([{ time: expect.closeTo(2, 9), reason: 'removed' }]);
  });

  test('a unit that is thrown across a thin zone within a tick springs it', () => {
    const area = { type: 'rectangle', width: 1, height: 100 } as const;
    const fight = lay({ damage, once: true, area }, [-110.5], { tickRate });
    fight.world.applyEffect(1, 'knockback', { distance: 1000, duration: 0.05, from: { x: -200, y: 0 } });
    expect(fight.until(1).times('DAMAGE')).toEqual([0.005]);
  });
});

test('a trap does not spring during its delay, and one that nobody enters expires', () => {
  expect(lay({ damage, once: true, delay: 0.4 }).until(1).times('DAMAGE')).toEqual([0.4]);
  const fight = lay({ damage, once: true, duration: 2 }, [100]).until(3);
  expect(fight.all('ZONE_ENDED')).toMatchObject([{ time: 2, reason: 'expired' }]);
  expect(fight.all('ZONE_STRUCK')).toEqual([]);
});

test('a zone with an interval and no duration lasts until it is removed, and removing it again does nothing', () => {
  const fight = lay({ damage, interval: 10, whileInside: [slow(0.5)] }).until(25);
  for (let repeat = 0; repeat < 2; repeat++) fight.world.removeZone(1);
  expect(fight.until(40).times('DAMAGE')).toEqual([0, 10, 20]);
  expect(fight.all('ZONE_ENDED')).toMatchObject([{ time: 25, reason: 'removed' }]);
  expect(fight.unit(1).effects).toEqual([]);
});

test('units enter and leave by spawning, teleporting, dying, reviving and being removed', () => {
  const fight = lay({ whileInside: [slow(0.5)] }, []);
  const { world } = fight;
  const changes = [
    () => fight.spawn('dummy', 1, 0, 0, { revivable: true }),
    () => world.teleport(1, { x: 200, y: 0 }),
    () => world.teleport(1, { x: 20, y: 0 }),
    () => world.damage(1, { amount: 1e7, type: 'true' }),
    () => world.revive(1),
    () => world.remove(1),
  ];
  for (const [index, change] of changes.entries()) {
    change();
    fight.until((index + 1) / 20);
  }
  expect([fight.times('ZONE_ENTERED'), fight.times('ZONE_LEFT')]).toEqual([
    [0, 0.1, 0.2],
    [0.05, 0.15, 0.25],
  ]);
});

test.each([
  [{ team: 0 }, [2], []],
  [{ team: undefined }, [1, 2], []],
  [{ team: undefined, sourceId: 2 }, [1], []],
  [{ team: 0, affects: 'all', heal: { amount: 1 } }, [2], [1]],
  [{ team: 0, damage: undefined, heal: { amount: 1 } }, [], [1]],
] as const)('a zone with %j harms %j and heals %j', (fields, harmed, healed) => {
  const fight = new Fight([dummy]);
  for (const team of [0, 1]) fight.spawn('dummy', team, team * 30);
  fight.world.addZone({ position: { x: 0, y: 0 }, area: circle(50), damage, ...fields });
  expect(victims(fight.until(1))).toEqual(harmed);
  expect(fight.all('HEAL').map(({ targetId }) => targetId)).toEqual(healed);
});

test('a zone takes its source’s stats and its rank as it is laid, outlives the source, and names it', () => {
  const fight = new Fight([variant(dummy, {}, { customStats: { power: 40 } })]);
  for (const team of [0, 1]) fight.spawn('dummy', team, team * 100);
  const zone = {
    sourceId: 1,
    position: { x: 100, y: 0 },
    area: circle(5),
    abilityId: 'fire',
    rank: 2,
    delay: 1,
  };
  const scaled = { type: 'true', amount: [1, 2], scaling: { power: 0.5 } } as const;
  expect(fight.world.addZone({ ...zone, damage: scaled })).toBe(1);
  fight.world.remove(1);
  expect(fight.world.addZone({ ...zone, damage })).toBe(0);
  expect(fight.world.addZone({ area: circle(5), follow: 1 })).toBe(0);
  expect(fight.world.addZone({ ...zone, damage, team: 0 })).toBe(2);
  const told = { sourceId: 1, abilityId: 'fire', cause: 'ability' };
  expect(fight.until(2).all('DAMAGE')).toMatchObject([
    { ...told, amount: 22 },
    { ...told, amount: 10 },
  ]);
});

describe('effects that last while inside', () => {
  const speed = (fight: Fight) => fight.unit(1).stats.movementSpeed;

  test('are left by removeEffect', () => {
    const fight = lay({ whileInside: [slow(0.5, 'mire')] });
    expect(['mire', 'slow'].map((name) => fight.world.removeEffect(1, name))).toEqual([0, 0]);
    expect(speed(fight)).toBe(100);
  });

  test('count once by name, the strongest, and the weaker is back when that has gone', () => {
    const haste = (movementSpeed: number) =>
      [{ type: 'modifier', name: 'haste', add: { movementSpeed } }] as const;
    const fight = lay({ team: 1, whileInside: haste(10) });
    for (const [bonus, duration] of [
      [30, 1],
      [20, 2],
    ])
      fight.world.addZone({ team: 1, follow: 1, area: circle(5), duration, whileInside: haste(bonus) });
    expect([0.5, 1.5, 2.5].map((time) => speed(fight.until(time)))).toEqual([230, 220, 210]);
  });

  test('give way to an effect of their name only while that is the stronger', () => {
    const fight = lay({ whileInside: [slow(0.5, 'mire')] });
    fight.world.applyEffect(1, 'slow', { name: 'mire', amount: 0.1, duration: 1 });
    expect(speed(fight)).toBe(100);
    fight.until(2).world.applyEffect(1, 'slow', { name: 'mire', amount: 0.75, duration: 1 });
    expect([2.5, 3.5].map((time) => speed(fight.until(time)))).toEqual([50, 100]);
  });

  test('are back after endless ones of their name have been removed', () => {
    const fight = lay({ whileInside: [slow(0.5, 'mire')] });
    for (const amount of [0.9, 0.75])
      fight.world.applyEffect(1, 'slow', { name: 'mire', amount, duration: Infinity, stacking: 'strongest' });
    expect([fight.world.removeEffect(1, 'mire'), speed(fight)]).toEqual([2, 100]);
  });

  test.each(['unstoppable', 'invulnerable'])('spare a unit only for as long as it is %s', (type) => {
    const fight = lay({ whileInside: [slow(0.5)], delay: 0.2 });
    fight.world.applyEffect(1, type, { duration: 1 });
    expect([0.9, 1.1].map((time) => speed(fight.until(time)))).toEqual([200, 100]);
  });

  test('hold a unit that they root at the edge, with no flicker', () => {
    const fight = lay({ whileInside: [{ type: 'root' }] }, [-100]);
    walk(fight, 1, 100);
    expect(fight.until(3).unit(1).position.x).toBeCloseTo(-60, 4);
    expect([fight.times('ZONE_ENTERED'), fight.times('ZONE_LEFT')]).toEqual([[0.2], []]);
  });

  test('let a chaser that they slow into a moving aura at most once in 0.1 s', () => {
    const fight = new Fight([dummy, { ...variant(dummy, { movementSpeed: 300 }), id: 'runner' }]);
    fight.spawn('dummy', 0, 0);
    fight.spawn('runner', 1, -70);
    fight.world.addZone({ sourceId: 1, follow: 1, area: circle(50), whileInside: [slow(0.5)] });
    for (const id of [1, 2]) walk(fight, id, 5000);
    const entries = fight.until(3).times('ZONE_ENTERED');
    expect(entries.length).toBeGreaterThan(5);
    for (const [index, time] of entries.slice(1).entries())
      expect(time - entries[index]).toBeGreaterThan(0.0999);
  });
});

test('a wall shelters from a zone’s strikes, but not from being inside', () => {
  const obstacles = [
    {
      position: { x: 20, y: 0 },
      collision: { type: 'rectangle', width: 4, height: 300 },
      blocks: ['walking', 'shots'],
    },
  ] as const;
  const fight = lay({ damage, duration: 1, whileInside: [slow(0.5)] }, [-40, 40], { obstacles }).until(0.5);
  expect(victims(fight)).toEqual([1]);
  expect(fight.unit(2).stats.movementSpeed).toBe(100);
});

describe('an ability’s zone', () => {
  /** The mage (1) casts at a dummy (2) that is 200 below it. */
  function cast(ability: Partial<AbilityDefinition>, triggers?: [number, any][], ranks = {}) {
    const fight = new Fight([mage({ area: circle(30), ...ability }, triggers), dummy]);
    fight.spawn('mage', 0, 0, 0, { ranks });
    fight.world.order(1, { type: 'cast', slot: 'Q', targetId: fight.spawn('dummy', 1, 0, 200) });
    return fight;
  }

  test.each([
    ['self', 0],
    ['direction', 0],
    ['unit', 200],
    ['point', 200],
  ] as const)('for a %s cast is laid at each damage keyframe, where its area would lie', (targetType, y) => {
    const fight = cast({ targetType, zone: { type: 'fire' } }, [
      [2, 'damage'],
      [4, 'damage'],
    ]).until(1);
    const added = { position: { x: 0, y }, zoneType: 'fire', sourceId: 1, abilityId: 'spell' };
    expect(fight.all('ZONE_ADDED')).toMatchObject([added, added]);
    expect(fight.times('ZONE_ADDED')).toEqual([0.2, 0.4]);
  });

  test('carries the ability’s payload if it has none, and otherwise both strike', () => {
    const carried = cast({ targetType: 'point', damage, zone: { delay: 1 } }).until(2);
    expect(carried.times('DAMAGE')).toEqual([1.3]);
    const both = cast({
      targetType: 'point',
      damage,
      zone: { delay: 1, damage: { ...damage, amount: 3 } },
    }).until(2);
    expect([both.times('DAMAGE'), both.unit(2).health]).toEqual([[0.3, 1.3], 1e6 - 13]);
  });

  test('is laid where its projectile ends, and lasts by its rank', () => {
    const projectile = { type: 'flask', speed: 400 };
    const fight = cast(
      { targetType: 'point', damage, projectile, zone: { duration: [1, 2], interval: 1 } },
      undefined,
      { Q: 2 },
    );
    expect(fight.until(4).all('ZONE_ADDED')).toMatchObject([
      { position: { x: 0, y: expect.closeTo(200, 6) } },
    ]);
    expect(fight.times('DAMAGE')).toEqual([0.8, 1.8, 2.8]);
  });

  test('keeps the aim that it was laid with, though it follows', () => {
    const area = { type: 'line', length: 250, width: 10 } as const;
    const fight = cast({ targetType: 'direction', damage, zone: { area, follow: true, interval: 1 } });
    fight.until(1).world.order(1, { type: 'move', position: { x: 0, y: -20 } });
    expect(fight.until(1.5).all('ZONE_STRUCK')[1]).toMatchObject({
      position: { x: 0, y: expect.closeTo(-20, 9) },
      direction: { x: 0, y: 1 },
    });
    expect(victims(fight)).toEqual([2, 2]);
  });

  test.each([undefined, { type: 'bomb', speed: 1000 }])(
    'follows its target (by the projectile %j)',
    (projectile) => {
      const fight = cast({ damage, projectile, zone: { follow: true, delay: 1, duration: 1 } });
      fight.until(0.6).world.teleport(2, { x: 900, y: 0 });
      expect(fight.until(2).all('ZONE_STRUCK')).toMatchObject([{ position: { x: 900, y: 0 } }]);
    },
  );
});

describe('entries and exits agree with a search by brute force', () => {
  const size = (min: number, max: number) => fc.integer({ min, max });
  const offset = fc.record({ x: size(-30, 30), y: size(-30, 30) });
  const masks = (min: number, max: number) => ({
    circle: fc.record({ type: fc.constant('circle'), radius: size(min, max), offset }),
    rectangle: fc.record({
      type: fc.constant('rectangle'),
      width: size(2 * min, 2 * max),
      height: size(2 * min, 2 * max),
      offset,
    }),
    capsule: fc.record({
      type: fc.constant('capsule'),
      radius: size(min, max / 2),
      height: size(max, 3 * max),
      offset,
    }),
  });
  const areas = {
    ...masks(2, 80),
    cone: fc.record({ type: fc.constant('cone'), radius: size(40, 140), angle: size(10, 360), offset }),
    line: fc.record({ type: fc.constant('line'), length: size(20, 200), width: size(1, 60), offset }),
  };
  const crossing = fc.record({
    hurtShape: fc.oneof(...Object.values<fc.Arbitrary<any>>(masks(4, 20))),
    aim: size(0, 359).map((degrees) => (degrees * Math.PI) / 180),
    heading: size(0, 359).map((degrees) => (degrees * Math.PI) / 180),
    miss: size(-60, 60),
    speed: size(150, 900),
    zoneSpeed: fc.constantFrom(0, 0, 100),
    tickRate: fc.constantFrom(...RATES),
  });

  const turned = ({ x, y }: Vector, by: number) => ({
    x: x * Math.cos(by) - y * Math.sin(by),
    y: x * Math.sin(by) + y * Math.cos(by),
  });

  /** From a mask's edge to a point that is given from its centre. Negative inside. */
  function toMask(mask: any, { x, y }: Vector) {
    if (mask.type === 'rectangle') {
      const [outX, outY] = [Math.abs(x) - mask.width / 2, Math.abs(y) - mask.height / 2];
      return Math.hypot(Math.max(outX, 0), Math.max(outY, 0)) + Math.min(Math.max(outX, outY), 0);
    }
    const spine = mask.type === 'capsule' ? mask.height / 2 - mask.radius : 0;
    return Math.hypot(x, Math.max(Math.abs(y) - spine, 0)) - mask.radius;
  }

  function holds(area: any, aim: number, point: Vector) {
    const { x, y } = turned(point, -aim);
    if (area.type === 'line') return x > 0 && x < area.length && Math.abs(y) < area.width / 2;
    if (area.type !== 'cone') return toMask(area, point) < 0;
    return Math.hypot(x, y) < area.radius && Math.abs(Math.atan2(y, x)) <= (area.angle * Math.PI) / 360;
  }

  /** Points all along an area's edge, its corners among them. */
  function edgeOf(area: any, aim: number): Vector[] {
    const span = (from: number, to: number) =>
      Array.from({ length: 601 }, (_, step) => from + ((to - from) * step) / 600);
    const join = (...corners: number[][]) =>
      corners
        .slice(1)
        .flatMap(([x, y], index) =>
          span(0, 1).map((t) => ({ x: x + (corners[index][0] - x) * t, y: y + (corners[index][1] - y) * t })),
        );
    const arc = (from: number, to: number, y = 0) =>
      span(from, to).map((at) => ({ x: area.radius * Math.cos(at), y: y + area.radius * Math.sin(at) }));
    const box = (left: number, right: number, y: number) =>
      join([left, y], [right, y], [right, -y], [left, -y], [left, y]);
    if (area.type === 'rectangle') return box(-area.width / 2, area.width / 2, area.height / 2);
    if (area.type === 'line') return box(0, area.length, area.width / 2).map((point) => turned(point, aim));
    if (area.type === 'cone') {
      const half = (area.angle * Math.PI) / 360;
      const [x, y] = [area.radius * Math.cos(half), area.radius * Math.sin(half)];
      return [...arc(-half, 0), ...arc(0, half), ...join([x, y], [0, 0], [x, -y])].map((point) =>
        turned(point, aim),
      );
    }
    const spine = area.type === 'capsule' ? area.height / 2 - area.radius : 0;
    const sides = [area.radius, -area.radius].flatMap((x) => join([x, spine], [x, -spine]));
    return [...arc(0, Math.PI, spine), ...arc(-Math.PI, 0, -spine), ...sides];
  }

  test.each(Object.entries<fc.Arbitrary<any>>(areas))('for a %s', (_, anyArea) => {
    let crossings = 0;
    fc.assert(
      fc.property(
        anyArea,
        crossing,
        (area: Area, { hurtShape, aim, heading, miss, speed, zoneSpeed, tickRate }) => {
          const tiny = { ...dummy, collision: circle(0.01) };
          const units: UnitDefinition[] = [
            variant(tiny, { movementSpeed: speed }, { hurtShape }),
            variant(
              tiny,
              { movementSpeed: zoneSpeed },
              { id: 'carrier', collision: { ...circle(0.01), offset: { x: 0, y: 9000 } } },
            ),
          ];
          const fight = new Fight(units, { tickRate });
          const seconds = 700 / speed;
          const [from, way] = [turned({ x: -350, y: miss }, heading), turned({ x: speed, y: 0 }, heading)];
          fight.spawn('dummy', 1, from.x, from.y);
          fight.spawn('carrier', 0, (-zoneSpeed * seconds) / 2);
          fight.world.addZone({
            team: 0,
            follow: 2,
            area,
            direction: turned({ x: 1, y: 0 }, aim),
            affects: 'enemies',
          });
          fight.world.order(1, { type: 'move', position: { x: from.x + way.x * 9, y: from.y + way.y * 9 } });
          walk(fight, 2, 5000);
          const events = fight
            .until(seconds)
            .events.filter(({ type }) => type === 'ZONE_ENTERED' || type === 'ZONE_LEFT');

          const [edge, shift] = [edgeOf(area, aim), turned(area.offset!, aim)];
          /** The gap between the two at that time, and whether the unit's centre is in the area. */
          const measure = (time: number) => {
            const x =
              from.x +
              way.x * time +
              hurtShape.offset.x * (way.x < -1e-6 ? -1 : 1) -
              shift.x -
              zoneSpeed * (time - seconds / 2);
            const y = from.y + way.y * time + hurtShape.offset.y - shift.y;
            const gap = edge.reduce(
              (least, point) => Math.min(least, toMask(hurtShape, { x: point.x - x, y: point.y - y })),
              Infinity,
            );
            return { gap, isCentred: holds(area, aim, { x, y }) };
          };
          for (const { time } of events) {
            const isAfterAWait = events.some((other) => Math.abs(time - other.time - 0.1) < 1e-6);
            if (!isAfterAWait) expect(Math.abs(measure(time).gap), `the gap at ${time}`).toBeLessThan(0.4);
            crossings++;
          }
          for (let time = 0; time < seconds; time += seconds / 150) {
            const { gap, isCentred } = measure(time);
            const past = events.filter((event) => event.time <= time);
            const isWaiting = past.length % 2 === 0 && time - (past.at(-2)?.time ?? -1) < 0.1;
            if (isWaiting || Math.abs(gap) < 0.4) continue;
            expect(past.length % 2 === 1, `inside at ${time}, by ${-gap}`).toBe(gap < 0 || isCentred);
          }
        },
      ),
      { seed: 5, numRuns: RUNS, endOnFailure: true },
    );
    expect(crossings).toBeGreaterThan(RUNS / 2);
  });
});
