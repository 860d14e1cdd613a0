import fc from 'fast-check';
import { type Rule, World } from 'hitframe';
import { expect, test } from 'vitest';
import { brawl, makeCall, script } from './brawl.js';
import { archer, circle, clip, dummy, Fight, kael, mage, tower, variant } from './cast.js';
import { everyEvent, mischievousBrawl } from './mischief.js';
import { SORCERY, spellScript, withWarlocks } from './sorcery.js';

const RUNS = Number(process.env.HITFRAME_RUNS ?? 60);
const RATES = [10, 30, 60, 240];

test.each(RATES)('Kael at attack speed 1 hits 0.249 s after he starts, at %i ticks a second', (tickRate) => {
  const fight = new Fight([kael, dummy], { tickRate });
  fight.world.order(fight.spawn('kael', 0, 0), { type: 'attack', targetId: fight.spawn('dummy', 1, 100) });
  fight.until(1.5);
  expect(fight.times('BASIC_ATTACK')).toEqual([0, 1]);
  expect(fight.times('DAMAGE')).toEqual([0.249, 1.249]);
  expect(fight.all('BASIC_ATTACK')[0]).toMatchObject({
    entityId: 1,
    targetId: 2,
    damageFrame: 3,
    totalFrames: 6,
  });
  expect(fight.all('BASIC_ATTACK')[0].animationDuration).toBeCloseTo(0.498, 9);
});

test.each(RATES)(
  'at attack speed 2.5 a minute holds 150 hits with any clip, at %i ticks a second',
  (tickRate) => {
    const slow = { attack: clip('attack', 10, 0.2, [[9, 'damage']]) };
    for (const fields of [{}, { animations: slow }, { animations: slow, attackAnimationSpeedScale: false }]) {
      const fight = new Fight([variant(kael, { attackSpeed: 2.5 }, fields), dummy], { tickRate });
      fight.world.order(fight.spawn('kael', 0, 0), {
        type: 'attack',
        targetId: fight.spawn('dummy', 1, 100),
      });
      expect(fight.until(60).all('DAMAGE')).toHaveLength(150);
    }
  },
);

test('a keyframe keeps its offset, and attacks their period, after a day of play', () => {
  const world = new World({
    units: [variant(kael, { attackSpeed: 0.7, attackDamage: 0 }), dummy],
    tickRate: 10,
  });
  const a = world.spawn('kael', { team: 0, position: { x: 0, y: 0 } });
  world.order(a, { type: 'attack', targetId: world.spawn('dummy', { team: 1, position: { x: 100, y: 0 } }) });
  let attacks = 0;
  let start = 0;
  let worst = 0;
  while (world.time < 86_400) {
    for (const { type, time } of world.step()) {
      if (type === 'BASIC_ATTACK') worst = Math.max(worst, Math.abs((start = time) - attacks++ / 0.7));
      if (type === 'DAMAGE') worst = Math.max(worst, Math.abs(time - start - 0.249 / 0.7));
    }
  }
  expect(attacks).toBe(60_481);
  expect(worst).toBeLessThan(1e-9);
});

test('a call between steps takes effect at world.time, and its events come with the next step', () => {
  const fight = new Fight([kael, dummy]);
  const [a, b] = [fight.spawn('kael', 0, 0), fight.spawn('dummy', 1, 100)];
  fight.until(0.5).world.order(a, { type: 'attack', targetId: b });
  expect(fight.unit(a).action).toBe('attack');
  expect(fight.world.step()).toMatchObject([{ type: 'BASIC_ATTACK', time: 0.5 }]);
});

test.each([0, 3])(
  'hits at one time all land before deaths, so two units kill each other (frame %i)',
  (frame) => {
    const animations = { attack: clip('attack', 6, 0.083, [[frame, 'damage']]) };
    const fight = new Fight([variant(kael, { health: 120 }, { animations })]);
    const [a, b] = [fight.spawn('kael', 0, 0), fight.spawn('kael', 1, 100)];
    for (let repeat = 0; repeat < 2; repeat++) fight.world.order(a, { type: 'attack', targetId: b });
    fight.world.order(b, { type: 'attack', targetId: a });
    expect(fight.until(3).all('DEATH')).toMatchObject([
      { entityId: a, killerId: b },
      { entityId: b, killerId: a },
    ]);
  },
);

test('within one tick, the earlier hit kills first and the later one never lands', () => {
  const quick = { ...variant(kael, { health: 60, attackSpeed: 1.01 }), id: 'quick' };
  const fight = new Fight([variant(kael, { health: 60 }), quick], { tickRate: 10 });
  const [a, b] = [fight.spawn('kael', 0, 0), fight.spawn('quick', 1, 100)];
  fight.world.order(a, { type: 'attack', targetId: b });
  fight.world.order(b, { type: 'attack', targetId: a });
  expect(fight.until(1).all('DAMAGE')).toMatchObject([{ sourceId: b }]);
  expect(fight.all('ACTION_CANCELLED')).toMatchObject([{ entityId: a, reason: 'death' }]);
});

test('a stun that lands with its victim’s own hit does not cancel that hit', () => {
  const stunner = mage({ effects: [{ type: 'stun', duration: 1 }] });
  const fight = new Fight([
    stunner,
    variant(kael, {}, { animations: { attack: clip('attack', 6, 0.1, [[3, 'damage']]) } }),
  ]);
  const [a, b] = [fight.spawn('mage', 0, 0), fight.spawn('kael', 1, 100)];
  fight.world.order(a, { type: 'cast', slot: 'Q', targetId: b });
  fight.world.order(b, { type: 'attack', targetId: a });
  expect(fight.until(1).all('DAMAGE')).toMatchObject([{ sourceId: b }]);
});

test('units that stand still fight the same fight at every tick rate', () => {
  const caster = mage({
    targetType: 'direction',
    cooldown: 0.5,
    damage: { type: 'magic', amount: 70 },
    projectile: { type: 'javelin', speed: 700, piercing: true },
    effects: [
      { type: 'stun', duration: 0.37 },
      { type: 'damageOverTime', duration: 1, interval: 0.3, amount: 5 },
    ],
  });
  const units = [
    variant(kael, { critChance: 0.4, healthRegen: 20, attackSpeed: 1.7 }),
    archer,
    tower,
    caster,
  ];
  const fighter = fc.record({
    type: fc.constantFrom('kael', 'archer', 'tower', 'mage'),
    team: fc.integer({ min: 0, max: 2 }),
  });
  const call = fc.record({
    tenth: fc.integer({ min: 0, max: 50 }),
    id: fc.integer({ min: 1, max: 6 }),
    at: fc.integer({ min: 0, max: 5 }),
    what: fc.constantFrom('cast', 'cast', 'stun', 'hold', 'stop'),
  });
  const placeOf = (index: number) => ({ x: (index % 3) * 110, y: Math.floor(index / 3) * 110 });

  fc.assert(
    fc.property(
      fc.array(fighter, { minLength: 6, maxLength: 9 }),
      fc.array(call, { minLength: 10, maxLength: 30 }),
      (fighters, calls) => {
        const [slowest, ...others] = [10, 30, 70, 240].map((tickRate) => {
          const fight = new Fight(units, { tickRate });
          for (const [index, { type, team }] of fighters.entries()) {
            fight.world.order(fight.world.spawn(type, { team, position: placeOf(index) }), { type: 'hold' });
          }
          for (const { tenth, id, at, what } of calls.toSorted((a, b) => a.tenth - b.tenth)) {
            fight.until(tenth / 10);
            if (what === 'stun') fight.world.applyEffect(id, 'stun', { duration: 0.33 });
            else
              fight.world.order(
                id,
                what === 'cast' ? { type: 'cast', slot: 'Q', position: placeOf(at) } : { type: what },
              );
          }
          const rounded = (_: string, value: unknown) =>
            typeof value === 'number' ? Math.round(value * 1e6 + 0.123) : value;
          return fight.until(8).events.map((event) => JSON.stringify(event, rounded));
        });
        for (const events of others) expect(events).toEqual(slowest);
      },
    ),
    { seed: 2, numRuns: RUNS },
  );
});

test('under random calls: no NaN, events in order, no hit from a cancelled action, and a clone stays equal', () => {
  fc.assert(
    fc.property(
      script(6),
      fc.constantFrom(...RATES),
      fc.integer({ min: 1, max: 50 }),
      (calls, tickRate, cloneAt) => {
        const world = brawl(tickRate);
        const acting = new Set<number>();
        const faults: unknown[] = [];
        let clone: World | undefined;
        let latest = 0;
        for (let tenth = 0; tenth < 70; tenth++) {
          for (const { call } of calls.filter((other) => other.tenth === tenth)) {
            for (const each of clone ? [world, clone] : [world]) makeCall(each, call);
          }
          if (tenth === cloneAt) clone = world.clone();
          for (let tick = 0; tick < tickRate / 10; tick++) {
            const from = world.time;
            const events = world.step();
            const text = JSON.stringify(events);
            if (text.includes('null') || (clone && text !== JSON.stringify(clone.step())))
              faults.push(events);
            for (const event of events) {
              if (event.time < Math.max(latest, from) || event.time > world.time + 1e-6) faults.push(event);
              latest = event.time;
              if (event.type === 'BASIC_ATTACK' || event.type === 'ABILITY_CAST') acting.add(event.entityId);
              if (event.type === 'ACTION_CANCELLED' && !acting.delete(event.entityId)) faults.push(event);
              const direct =
                event.type === 'DAMAGE' && !event.projectileId && ['attack', 'ability'].includes(event.cause);
              if ((direct || event.type === 'PROJECTILE_SPAWNED') && !acting.has(event.sourceId))
                faults.push(event);
            }
          }
          for (const { position, health, mana, stats, alive } of world.units()) {
            const inBounds = !alive || (Math.abs(position.x) <= 500 && Math.abs(position.y) <= 350);
            if (!(inBounds && health >= 0 && health <= stats.health && mana >= 0 && alive === health > 0))
              faults.push({ position, health });
          }
        }
        expect(faults).toEqual([]);
        expect(clone!.hash()).toBe(world.hash());
      },
    ),
    { seed: 3, numRuns: RUNS, endOnFailure: true },
  );
});

test('whatever rules do at whatever event: nothing throws or floods, all that begins ends, and clones stay equal', () => {
  const seen = new Set<string>();
  fc.assert(
    fc.property(
      script(4),
      spellScript(4),
      fc.constantFrom(...RATES),
      fc.nat(),
      (calls, spells, tickRate, seed) => {
        const world = mischievousBrawl(tickRate, seed);
        let clone = world.clone();
        const open = new Set<string>();
        const faults: unknown[] = [];
        let latest = 0;
        for (let tick = 0; tick < tickRate * 5; tick++) {
          for (const { tenth, call } of [...calls, ...spells])
            if (tenth * tickRate === tick * 10) for (const each of [world, clone]) makeCall(each, call);
          if ((tick + seed) % Math.ceil(tickRate / 4) === 0) clone = clone.clone();
          const events = world.step();
          const text = JSON.stringify(events, (_, value) => (value === Infinity ? 0 : value));
          if (events.length > 150 + 2000 / tickRate || text.includes('null')) faults.push(events);
          if (JSON.stringify(events) !== JSON.stringify(clone.step())) faults.push(events);
          for (const event of events) {
            const [key, begins] = spanOf(event);
            if (event.time < latest || (key && open.has(key) === begins)) faults.push(event);
            if (begins) open.add(key);
            else open.delete(key);
            latest = event.time;
            seen.add(event.type);
          }
          for (const { id, health, mana, stats, alive, position } of world.units())
            if (!(health <= stats.health && mana >= 0 && alive === health > 0 && Number.isFinite(position.x)))
              faults.push(id);
        }
        expect(faults).toEqual([]);
        expect(clone.hash()).toBe(world.hash());
        const effects = world.units().flatMap((unit) => unit.effects);
        expect([...open].filter((key) => key.startsWith('effect'))).toHaveLength(effects.length);
      },
    ),
    { seed: 4, numRuns: Math.ceil(RUNS / 2), endOnFailure: true },
  );
  expect([...seen].sort()).toEqual(Object.keys(everyEvent(() => {})).sort());
});

/** What an event begins or ends, if anything, and whether it begins it. */
function spanOf(event: any): [string, boolean] {
  const { type, instanceId, projectileId, zoneId, entityId } = event;
  const spans = [
    [`effect ${instanceId}`, 'EFFECT_APPLIED', 'EFFECT_ENDED'],
    [`shot ${projectileId}`, 'PROJECTILE_SPAWNED', 'PROJECTILE_ENDED'],
    [`zone ${zoneId}`, 'ZONE_ADDED', 'ZONE_ENDED'],
    [`stay ${zoneId} ${entityId}`, 'ZONE_ENTERED', 'ZONE_LEFT'],
    [`unit ${entityId}`, 'UNIT_SPAWNED', 'UNIT_REMOVED'],
  ];
  const [key = '', start] = spans.find((span) => span.includes(type)) ?? [];
  return [key, type === start];
}

test('a rule that only watches changes no event, hears each in order, and finds in a zone those who have entered it', () => {
  const probe = { position: { x: 40, y: 0 }, collision: circle(90) };
  fc.assert(
    fc.property(
      script(4),
      spellScript(4),
      fc.constantFrom(...RATES),
      fc.boolean(),
      (calls, spells, tickRate, isAlone) => {
        const heard: unknown[] = [];
        const entries = new Map<number, { time: number; isInside: boolean }>();
        const strays: unknown[] = [];
        const watcher = everyEvent((event, world) => {
          heard.push(event);
          if (event.type === 'ZONE_ENTERED' && event.zoneId === 1)
            entries.set(event.entityId, { time: event.time, isInside: true });
          if (event.type === 'ZONE_LEFT' && event.zoneId === 1) entries.get(event.entityId)!.isInside = false;
          if (event.type !== 'ZONE_STRUCK' || event.zoneId !== 1) return;
          const [within, near] = [89.99, 90.01].map((radius) =>
            world.query({ ...probe, collision: circle(radius) }),
          );
          for (const { id } of world.units()) {
            const { time = -1, isInside = false } = entries.get(id) ?? {};
            if (isInside ? !near.includes(id) : within.includes(id) && event.time > time + 0.1)
              strays.push([id, event.time]);
          }
        });
        const others = isAlone ? [] : SORCERY.rules!;
        const [plain, watched] = [others, [watcher, ...others]].map((rules: readonly Rule[]) => {
          const world = withWarlocks(brawl(tickRate, 1, { ...SORCERY, rules }));
          const marker = { type: 'modifier', name: 'seen', duration: 1 } as const;
          world.addZone({
            position: probe.position,
            area: probe.collision,
            affects: 'all',
            delay: 0.0037,
            interval: 0.0371,
            effects: [marker],
          });
          return Array.from({ length: tickRate * 5 }, (_, tick) => {
            for (const { tenth, call } of [...calls, ...spells])
              if (tenth * tickRate === tick * 10) makeCall(world, call);
            return world.step();
          }).flat();
        });
        const lines = (events: unknown[]) => events.map((event) => JSON.stringify(event));
        expect(lines(watched)).toEqual(lines(plain));
        expect(lines(heard)).toEqual(lines(plain));
        expect(strays).toEqual([]);
      },
    ),
    { seed: 5, numRuns: Math.ceil(RUNS / 4), endOnFailure: true },
  );
});

test('a clone is independent of its original', () => {
  const world = brawl();
  for (let tick = 0; tick < 70; tick++) world.step();
  const before = world.hash();
  const clone = world.clone();
  clone.order(1, { type: 'cast', slot: 'Q', position: { x: 60, y: 0 } });
  for (let tick = 0; tick < 200; tick++) clone.step();
  expect(world.hash()).toBe(before);
});

test('the hash tells every kind of state apart, and reading leaves it alone', () => {
  const changes: ((world: World) => unknown)[] = [
    () => {},
    (world) => world.step(),
    (world) => world.order(1, { type: 'hold' }),
    (world) => world.order(1, { type: 'move', position: { x: 5, y: 5 } }),
    (world) => world.order(1, { type: 'move', position: { x: 5, y: 6 } }),
    (world) => world.applyEffect(1, 'silence', { duration: 1 }),
    (world) => world.applyEffect(1, 'silence', { duration: 2 }),
    (world) => world.applyEffect(1, 'shield', { duration: 2, amount: 1 }),
    (world) => world.damage(1, { amount: 1e-6, type: 'true' }),
    (world) => world.teleport(1, { x: -60, y: 1e-9 }),
    (world) => world.setCooldown(1, 'Q', 1),
    (world) => world.setRank(1, 'Q', 2),
    (world) => world.setLevel(1, 2),
    (world) => world.remove(3),
  ];
  const hashes = changes.map((change) => {
    const world = brawl();
    change(world);
    return world.hash();
  });
  expect(new Set([...hashes, brawl(60, 2).hash()]).size).toBe(changes.length + 1);

  const world = brawl();
  world.units();
  world.query({ position: { x: 0, y: 0 }, collision: circle(500) });
  expect(world.hash()).toBe(hashes[0]);
});

// Change this only with a change of the rules, or of what the state holds, and say which in the commit.
test('ten seconds of the brawl end on a pinned hash', () => {
  const world = brawl();
  for (let tick = 0; tick < 600; tick++) {
    const order = {
      type: 'cast',
      slot: 'QWERD'[(tick / 40) % 5],
      targetId: 2,
      position: { x: 90, y: 20 },
    } as const;
    if (tick % 40 === 0) world.order(1, order);
    world.step();
  }
  expect(world.hash()).toBe('169634c4173c8208');
});
