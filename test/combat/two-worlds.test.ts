import fc from 'fast-check';
import { CollisionSystem, World, type WorldOptions } from 'hitframe';
import { Host } from 'hitframe/sync';
import { expect, test } from 'vitest';
import { brawl, makeCall, script } from './brawl.js';
import { circle, dummy, Fight, mage } from './cast.js';
import { everyEvent } from './mischief.js';
import { SORCERY, spellScript, withWarlocks } from './sorcery.js';

const RUNS = Number(process.env.HITFRAME_RUNS ?? 25);

test.each(['damage', 'projectile'])(
  'a hook that steps a second world leaves a knock-back whole (%s)',
  (kind) => {
    const caster = mage({
      damage: { type: 'true', amount: 5 },
      effects: [{ type: 'knockback', distance: 200, duration: 0.2 }],
      ...(kind === 'projectile' && { projectile: { type: 'arrow', speed: 900 } }),
    });
    const duel = (casterX: number, adjustDamage?: WorldOptions['adjustDamage']) => {
      const fight = new Fight([caster, dummy], { adjustDamage });
      const id = fight.spawn('mage', 0, casterX);
      fight.world.order(id, { type: 'cast', slot: 'Q', targetId: fight.spawn('dummy', 1, 100) });
      return fight.until(1).unit(2).position.x;
    };
    expect(duel(0, ({ amount }) => (duel(300), amount))).toBeCloseTo(300, 6);
  },
);

/** A hosted brawl that plays its calls, a tick at a time. */
function played(calls: any[], seed: number, meanwhile = () => {}) {
  const world = withWarlocks(
    brawl(60, seed, {
      ...SORCERY,
      rules: [everyEvent(({ type }) => type.startsWith('ZONE') && meanwhile()), ...SORCERY.rules!],
      adjustDamage: ({ amount }) => (meanwhile(), amount),
    }),
  );
  const host = new Host(world);
  const sent: string[] = [];
  host.connect({ send: (bytes) => (meanwhile(), sent.push(bytes.join())) });
  let tick = 0;
  const step = () => {
    if (tick === 240) return false;
    for (const { tenth, call } of calls) if (tenth * 6 === tick) makeCall(world, call);
    // Knock-backs and effects, which read their origin after the hook has run.
    if (tick % 25 === seed)
      world.order(1 + (tick % 2), { type: 'cast', slot: 'WQ'[tick % 3 ? 0 : 1], position: { x: 0, y: 0 } });
    tick++;
    return host.step();
  };
  const finish = () => {
    while (step());
    return [world.hash(), sent.join(' ')];
  };
  return { step, finish };
}

test('two worlds that take turns, from hooks and rules too, each end as they do alone', () => {
  const calls = fc.tuple(script(4), spellScript(4)).map((scripts) => scripts.flat());
  fc.assert(
    fc.property(calls, calls, fc.integer({ min: 1, max: 6 }), (first, second, ticksAHook) => {
      const inner = played(second, 2);
      let ticksInHooks = 0;
      const outer = played(first, 1, () => {
        for (let tick = 0; tick < ticksAHook; tick++) if (inner.step()) ticksInHooks++;
      });
      for (let tick = 0; outer.step(); tick++) if (tick % 8 === 0) inner.step();
      expect(ticksInHooks).toBeGreaterThan(50);
      expect(outer.finish()).toEqual(played(first, 1).finish());
      expect(inner.finish()).toEqual(played(second, 2).finish());
    }),
    { seed: 11, numRuns: RUNS, endOnFailure: true },
  );
});

function heap(count: number, left: number) {
  const system = new CollisionSystem();
  const bodies = Array.from({ length: count }, (_, index) => ({
    position: { x: left + (index % 5) * 9, y: Math.floor(index / 5) * 9 },
    collision: circle(8),
  }));
  for (const body of bodies) system.add(body);
  return { system, bodies };
}

function useOtherSystems() {
  const { system } = heap(30, 5000);
  system.resolve();
  system.query({ position: { x: 5000, y: 0 }, collision: circle(30) });
  system.castCircle({ x: 4000, y: 3 }, { x: 6000, y: 9 }, 2);
  const world = new World({ units: [dummy] });
  for (const x of [900, 903]) world.spawn('dummy', { team: 0, position: { x, y: 0 } });
  world.step();
}

test('a system whose bodies and filters use other systems gives what it gives alone', () => {
  const [plain, busy] = [heap(20, 0), heap(20, 0)];
  for (const body of busy.bodies) {
    // As with a Pixi point, reading or writing runs the user's code.
    body.position = new Proxy(body.position, {
      get: (target, key) => (useOtherSystems(), Reflect.get(target, key)),
      set: (target, key, value) => (useOtherSystems(), Reflect.set(target, key, value)),
    });
  }
  const [alone, interrupted] = [plain, busy].map(({ system, bodies }) => {
    const filter = (body: any) => (system === busy.system && useOtherSystems(), bodies.indexOf(body) % 3 > 0);
    system.resolve();
    const cast = system.castCircle({ x: -200, y: -20 }, { x: 200, y: 40 }, 3, filter)!;
    return {
      places: bodies.map(({ position }) => [position.x, position.y]),
      found: system.query(bodies[7], filter).map((body: any) => bodies.indexOf(body)),
      cast: [bodies.indexOf(cast.body as any), cast.t],
    };
  });
  expect(interrupted).toEqual(alone);
});
