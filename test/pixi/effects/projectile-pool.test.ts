import './navigator.js';
import { Container } from 'pixi.js';
import { expect, test } from 'vitest';
import {
  FrameEventManager,
  ImpactEffectManager,
  ProjectilePool,
  ProjectileSystem,
  TrailEffectManager,
} from 'hitframe/pixi';

const container = new Container();

test('a released projectile is reused for its own type, and keeps nothing of its past', () => {
  const pool = new ProjectilePool({ container });
  const first = pool.acquire('arrow', { position: { x: 5, y: 6 }, direction: { x: 0, y: 2 } });
  first.tint = 0x123456;
  expect([first.tint, first.directionY, first.rotation]).toEqual([0x123456, 1, Math.PI / 2]);
  pool.release(first);
  expect(pool.acquire('javelin')).not.toBe(first);
  const again = pool.acquire('arrow');
  expect(again).toBe(first);
  expect([again.x, again.y, again.rotation, again.tint]).toEqual([0, 0, 0, 0xffffff]);
});

test('after a burst, 20 of each type stay idle, and the rest keep their own state', () => {
  const pool = new ProjectilePool({ container });
  const burst = Array.from({ length: 1000 }, (_, x) =>
    pool.acquire(x % 2 ? 'arrow' : 'boulder', { position: { x, y: 0 } }),
  );
  for (const projectile of burst) if (projectile.x % 333 !== 0) pool.release(projectile);
  expect([pool.activeCount, pool.idleCount]).toEqual([4, 40]);
  expect([0, 333, 666, 999].map((nth) => burst[nth].x)).toEqual([0, 333, 666, 999]);
});

test('releasing twice, or to another pool, is an error, and a stale handle moves nothing', () => {
  const [pool, other] = [new ProjectilePool({ container }), new ProjectilePool({ container })];
  const [stale, kept] = [pool.acquire('arrow'), pool.acquire('arrow')];
  other.acquire('arrow');
  expect(() => other.release(stale)).toThrow(/another pool/);
  pool.release(stale);
  expect(() => pool.release(stale)).toThrow(/already released/);
  stale.x = 50;
  expect(kept.x).toBe(0);
});

test('a turn eases over 50 ms, the same in any steps', () => {
  const turnedAfter = (seconds: number, steps: number) => {
    const pool = new ProjectilePool({ container });
    const arrow = Object.assign(pool.acquire('arrow'), { directionX: 0, directionY: -1 });
    for (let step = 0; step < steps; step++) pool.update(seconds / steps);
    return arrow.rotation / (-Math.PI / 2);
  };
  expect(turnedAfter(0.01, 1)).toBeGreaterThan(0.2);
  expect(turnedAfter(0.01, 1)).toBeLessThan(0.8);
  expect(turnedAfter(0.02, 7)).toBeCloseTo(turnedAfter(0.02, 1), 6);
  for (const steps of [1, 3, 12]) expect(turnedAfter(0.05, steps)).toBeGreaterThan(0.99);
});

test('a boulder tumbles forward, whichever way it flies', () => {
  const pool = new ProjectilePool({ container });
  const [right, left] = [1, -1].map((x) => pool.acquire('boulder', { direction: { x, y: 0 } }));
  pool.update(0.2);
  expect([right.rotation, left.rotation]).toEqual([
    expect.closeTo(Math.PI / 2),
    expect.closeTo(-Math.PI / 2),
  ]);
});

test('trails and impacts are bounded, and recycle the oldest', () => {
  const trails = new TrailEffectManager({ container, maxParticles: 50 });
  trails.start('fire_trail', { x: 0, y: 0 }).moveTo(1e9, 0, 0.01);
  expect(trails.activeCount).toBe(50);

  const impacts = new ImpactEffectManager({ container, sound: false, maxImpacts: 3 });
  for (const id of ['explosion_fire', 'hit_spark', 'hit_spark', 'hit_spark'])
    impacts.play(id, { x: 0, y: 0 });
  expect(impacts.activeCount).toBe(3);
  impacts.update(0.2);
  expect(impacts.activeCount).toBe(0);
});

test.each([ProjectilePool, ImpactEffectManager, TrailEffectManager, ProjectileSystem, FrameEventManager])(
  'a part that is given nothing, or a bare container, says what it takes (%#)',
  (Part) => {
    for (const wrong of [undefined, container]) {
      expect(() => Reflect.construct(Part, [wrong])).toThrow(`new ${Part.name} takes`);
    }
  },
);
