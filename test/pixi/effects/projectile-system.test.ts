import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CLOCKS, type Dummy, shootingRange } from './range.js';
import { ProjectileSystem, setReducedMotion } from 'hitframe/pixi';
import { Container } from 'pixi.js';
import { FlightTarget, flyHoming } from '../../../src/combat/projectiles/flight.js';
import { impactScale } from '../../../src/stage/effects/combatant.js';

describe.each(Object.entries(CLOCKS))('at %s', (_, clock) => {
  test.each<[string, Partial<Dummy>, number]>([
    ['no size', {}, 290],
    ['small', { size: 'small' }, 280],
    ['medium', { size: 'medium' }, 270],
    ['large', { size: 'large' }, 260],
    [
      'a mask',
      { size: 'large', collision: { type: 'rectangle', width: 30, height: 90, offset: { x: 5, y: 0 } } },
      290,
    ],
    [
      'a hurt shape',
      { collision: { type: 'circle', radius: 50 }, hurtShape: { type: 'capsule', radius: 8, height: 40 } },
      292,
    ],
  ])('a shot lands where and when it first comes within reach of a target with %s', (_, dummy, x) => {
    const { shoot, flyAll, landed, sounds } = shootingRange(dummy);
    shoot({ velocity: 5 });
    flyAll(clock);
    expect(landed).toHaveLength(1);
    expect(landed[0].position.x).toBeCloseTo(x, 6);
    expect(landed[0].flightTime).toBeCloseTo(x / 320, 6);
    expect(sounds).toEqual(['hit_spark']);
  });

  test('a shot chases a running target to within 1 px of where it would in the smallest steps', () => {
    const chase = (steps: typeof clock) => {
      const { shoot, flyAll, landed, units } = shootingRange({ size: 'medium' });
      shoot({ velocity: 5 });
      flyAll(steps, (seconds) => (units.dummy.position.y += 150 * seconds));
      return landed[0].position;
    };
    const [found, exact] = [chase(clock), chase(() => 1 / 2000)];
    expect(Math.hypot(found.x - exact.x, found.y - exact.y)).toBeLessThan(1);
  });

  test('twenty that arrive together land in the same frame, even though the first kills', () => {
    const { shoot, system, landed, units } = shootingRange({}, () => (units.dummy.alive = false));
    for (let nth = 0; nth < 20; nth++)
      shoot({ spawnPosition: { x: 300 + 250 * Math.cos(nth), y: 250 * Math.sin(nth) } });
    for (let step = 0; landed.length === 0; step++) system.update(clock(step));
    expect([landed.length, system.activeCount, system.impacts.activeCount]).toEqual([20, 0, 20]);
  });

  test('a shot that would arrive after the killing one vanishes', () => {
    const { shoot, flyAll, landed, units } = shootingRange({}, () => (units.dummy.alive = false));
    shoot({ spawnPosition: { x: -3, y: 0 }, projectileId: 'late' });
    shoot({ projectileId: 'early' });
    flyAll(clock);
    expect(landed.map(({ projectileId }) => projectileId)).toEqual(['early']);
  });
});

test('shots take the very path that the server would give them', () => {
  const number = (most: number) => fc.integer({ min: -most, max: most });
  const scene = fc.record({ x: number(400), y: number(400), velocityX: number(250), velocityY: number(250) });
  fc.assert(
    fc.property(scene, (start) => {
      const { shoot, system, units, landed } = shootingRange({
        position: { x: start.x, y: start.y },
        size: 'small',
      });
      const id = shoot();
      const shot = { x: 0, y: 0, directionX: 1, directionY: 0, speed: 384, radius: 0 };
      const target = Object.assign(new FlightTarget(), start, { radius: 20, seconds: 1 / 60 });
      for (let arrived = false; !arrived;) {
        arrived = flyHoming(shot, target);
        target.x = units.dummy.position.x += start.velocityX / 60;
        target.y = units.dummy.position.y += start.velocityY / 60;
        system.update(1 / 60);
        const { x, y } = arrived ? landed[0].position : system.get(id)!;
        if (!(Math.hypot(x - shot.x, y - shot.y) < 1e-6)) return false;
      }
      return true;
    }),
    { seed: 4, numRuns: 60 },
  );
});

test.each<[string, (units: Record<string, Dummy>) => unknown]>([
  ['dies', (units) => (units.dummy.alive = false)],
  ['is removed', (units) => delete units.dummy],
])('a target that %s takes its projectiles with it, without an impact, and their trails stay', (_, kill) => {
  const { shoot, system, units, landed, sounds } = shootingRange();
  for (const projectileType of ['arrow', 'fireball', 'dark_orb']) shoot({ projectileType });
  system.update(0.3);
  kill(units);
  system.update(0.01);
  expect([system.activeCount, system.impacts.activeCount, landed, sounds]).toEqual([0, 0, [], []]);
  expect(system.trails.activeCount).toBeGreaterThan(10);
  expect(shoot()).toBeUndefined();
  system.update(0.5);
  expect(system.trails.activeCount).toBe(0);
});

test('a shot outlives its source, and reports who shot what at whom', () => {
  const { shoot, flyAll, units, landed } = shootingRange();
  units.archer.launchPoint = { x: 34, y: 0 };
  const projectileId = shoot({ projectileType: 'javelin' });
  delete units.archer;
  flyAll();
  const report = { projectileId, projectileType: 'javelin', sourceUnitId: 'archer', targetUnitId: 'dummy' };
  expect(landed).toMatchObject([{ ...report, target: units.dummy, flightTime: expect.closeTo(256 / 320) }]);
});

test('a shot at a point lands on it, at a speed that follows the hex size', () => {
  const landed: unknown[] = [];
  const options = {
    container: new Container(),
    getUnit: () => undefined,
    sound: false,
    hexSize: 10,
  } as const;
  const system = new ProjectileSystem({ ...options, onImpact: (impact) => landed.push(impact) });
  system.spawn({
    projectileType: 'boulder',
    spawnPosition: { x: 0, y: 0 },
    targetPosition: { x: 36, y: 48 },
  });
  system.update(3600);
  const near = (value: number) => expect.closeTo(value, 2);
  expect(landed).toMatchObject([
    { target: undefined, position: { x: near(36), y: near(48) }, flightTime: near(2) },
  ]);
});

test('despawn ends one shot, and ids that the game chose never meet those made for it', () => {
  const { shoot, system, flyAll, landed } = shootingRange();
  const ids = [shoot(), shoot({ projectileId: 2 }), shoot(), shoot({ projectileId: 'mine' })];
  expect(new Set(ids).size).toBe(4);
  expect([system.despawn(2), system.despawn(2), system.get(2)]).toEqual([true, false, undefined]);
  flyAll();
  expect(new Set(landed.map(({ projectileId }) => projectileId))).toEqual(new Set([ids[0], ids[2], 'mine']));
});

test('a handler may spawn and despawn, and if it throws no other hit is lost', () => {
  const { shoot, system, landed, flyAll } = shootingRange({}, ({ projectileId }) => {
    if (projectileId !== 'first') return;
    system.despawn('second');
    shoot({ projectileId: 'fourth' });
    throw new Error('a fault in the game');
  });
  for (const projectileId of ['first', 'second', 'third']) shoot({ projectileId });
  expect(() => system.update(1)).toThrow('a fault in the game');
  flyAll();
  expect(landed.map(({ projectileId }) => projectileId)).toEqual(['first', 'third', 'fourth']);
});

test('an arrow points along its travel from the first frame, unless told not to', () => {
  const { shoot, system } = shootingRange({ position: { x: -100, y: 100 } });
  expect(system.get(shoot())!.rotation).toBeCloseTo(0.75 * Math.PI);
  expect(system.get(shoot({ rotateToFace: false }))!.rotation).toBe(0);
  expect(system.get(shoot({ projectileType: 'ice_bolt' }))!.rotation).toBe(0);
});

test('an arrow aimed across the ±180° line turns the short way', () => {
  const { shoot, system, units } = shootingRange({ position: { x: -400, y: 70 } });
  const arrow = system.get(shoot())!;
  units.dummy.position.y = -70;
  const rotations = Array.from({ length: 50 }, () => (system.update(0.001), arrow.rotation));
  expect(rotations[0]).toBeGreaterThan(2.97);
  expect(rotations.at(-1)).toBeCloseTo(-2.96, 1);
  expect(Math.min(...rotations.map(Math.abs))).toBeGreaterThan(2.95);
});

test.each<[Partial<Dummy>, number]>([
  [{ size: 'small', collision: { type: 'circle', radius: 40 }, maxHealth: 900 }, 0.7],
  [{ collision: { type: 'circle', radius: 11.9 }, maxHealth: 900 }, 0.7],
  [{ collision: { type: 'circle', radius: 12 } }, 1],
  [{ collision: { type: 'capsule', radius: 8, height: 48 } }, 1],
  [{ collision: { type: 'rectangle', width: 30, height: 40 }, maxHealth: 1 }, 1.3],
  [{ maxHealth: 79 }, 0.7],
  [{ maxHealth: 80 }, 1],
  [{ maxHealth: 150 }, 1],
  [{ maxHealth: 151 }, 1.3],
  [{}, 1],
])('an impact on %j is scaled by %d', (build, scale) => {
  expect(impactScale(build)).toBe(scale);
});

test.each([
  ['fireball', false, 5],
  ['meteor', false, 5],
  ['fire_breath', false, 0],
  ['fireball', true, 0],
])(
  '%s, with reduced motion %s, shakes the camera by %d px, and is still after 200 ms',
  (projectileType, reduced, most) => {
    setReducedMotion(reduced);
    const { shoot, system, flyAll } = shootingRange();
    for (let nth = 0; nth < 5; nth++) shoot({ projectileType });
    flyAll();
    const sizes = Array.from({ length: 22 }, () => {
      const size = Math.hypot(system.shake.x, system.shake.y);
      system.update(0.01);
      return size;
    });
    setReducedMotion('system');
    expect(Math.max(...sizes)).toBeCloseTo(most);
    expect(sizes[19] > 0).toBe(most > 0);
    expect(sizes[21]).toBe(0);
  },
);

test.each<[object, RegExp]>([
  [{ projectileType: 'arow' }, /unknown projectile type "arow"; did you mean "arrow"/],
  [{ projectileType: 'constructor' }, /unknown projectile type "constructor"/],
  [{ trailEffect: 'smoke' }, /unknown trail "smoke".* fire_trail/],
  [{ velocity: 0 }, /velocity must be a finite number above 0, but is 0/],
  [{ spawnPosition: { x: NaN, y: 1 } }, /spawnPosition .*\(NaN, 1\)/],
  [{ sourceUnitId: 'nobody' }, /no unit has the id "nobody"/],
  [{ targetUnitId: undefined }, /needs a targetUnitId or a targetPosition/],
  [{ projectileId: 'taken' }, /"taken" is already in flight/],
])('spawning with %j names the fault and changes nothing', (options, message) => {
  const { shoot, flyAll, landed } = shootingRange();
  shoot({ projectileId: 'taken' });
  expect(() => shoot(options)).toThrow(message);
  flyAll();
  expect(landed).toHaveLength(1);
});

test('a bad step of time, a unit at NaN, an empty mask and a destroyed system are each named', () => {
  const { shoot, system, units } = shootingRange();
  shoot();
  expect(() => system.update(-1)).toThrow(/deltaSeconds .* -1/);
  units.dummy.position.x = NaN;
  expect(() => system.update(0.1)).toThrow(/position of unit "dummy"/);
  expect(shootingRange({ collision: { type: 'circle', radius: 0 } }).shoot).toThrow(
    /mask of unit "dummy".*"radius":0/,
  );
  system.destroy();
  expect(shoot).toThrow(/destroyed/);
});

test('a new shot points at where its target now stands, even while others fly at it', () => {
  const { system, shoot, units } = shootingRange();
  shoot();
  system.update(1 / 60);
  units.dummy = { position: { x: 0, y: 300 } };
  expect(system.get(shoot())!.rotation).toBeCloseTo(Math.PI / 2);
});
