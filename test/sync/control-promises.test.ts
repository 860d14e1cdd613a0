import assert from 'node:assert/strict';
import fc from 'fast-check';
import type { WorldEvent } from 'hitframe';
import { Replay, type SampledView } from 'hitframe/sync';
import { afterEach, expect, test, vi } from 'vitest';
import { Footing } from '../../src/sync/replica/pilot/footing.js';
import { cast, steer } from '../combat/hero.js';
import { crossesWall } from './doors.js';
import { apart, HERO, play, ROOM, SETTLED, strafe } from './piloting.js';

// The ten promises of `movement` and `full`, by their numbers in docs/control.md.

const RUNS = Number(process.env.HITFRAME_RUNS ?? 25);
const SPEED = 240;
const check = <Values>(property: fc.IProperty<Values>, runs = RUNS) =>
  fc.assert(property, { seed: 1, numRuns: runs, endOnFailure: true });
const thousandths = (min: number, max: number) => fc.integer({ min, max }).map((ms) => ms / 1000);

const steadyLink = fc.record({
  latency: thousandths(0, 150),
  jitter: thousandths(0, 12),
  fps: fc.oneof(fc.constantFrom(20, 60, 144, 240), fc.integer({ min: 20, max: 240 })),
  origin: fc.constantFrom(0, -5000.5, 1.7e6),
});
const roughLink = fc.record({
  latency: thousandths(0, 200),
  jitter: thousandths(0, 80),
  fps: fc.integer({ min: 20, max: 240 }),
  rate: fc.constantFrom(0.99, 1, 1.01),
  stalls: fc
    .array(fc.tuple(thousandths(2500, 5000), thousandths(100, 1300)), { maxLength: 1 })
    .map((stalls) => stalls.map(([at, length]) => [at, at + length] as [number, number])),
});
const mode = fc.constantFrom('movement', 'full');
const rates = fc.constantFrom([60, 30], [60, 30], [30, 30], [20, 20], [128, 32]);
const axis = fc.constantFrom(-1, 0, 1);
const place = fc.record({ x: fc.integer({ min: -280, max: 280 }), y: fc.integer({ min: -200, max: 200 }) });
const anySteer = fc.tuple(axis, axis).map(([x, y]) => steer(x, y));
const anyMove = fc.oneof(
  { weight: 5, arbitrary: anySteer },
  fc.record({ type: fc.constant('move'), position: place }),
  fc.constant(cast('E')),
);
/** Each after a pause. */
const timed = <Value>(value: fc.Arbitrary<Value>, count: number) =>
  fc.array(fc.tuple(thousandths(40, 500), value), { minLength: count, maxLength: count });
function schedule<Value>(items: [number, Value][], run: (time: number, value: Value) => unknown) {
  let time = SETTLED;
  for (const [pause, value] of items) run((time += pause), value);
  return time;
}

afterEach(() => vi.restoreAllMocks());

test('1: the view after an order shows the first step, the turn, the dash and the stop', () => {
  check(
    fc.property(
      roughLink,
      mode,
      rates,
      thousandths(0, 50),
      (link, prediction, [tickRate, sendRate], phase) => {
        const { session, order, hero } = play(
          { ...link, stalls: [] },
          { prediction, sendRate },
          { tickRate },
        );
        const [go, turn, dash, stop] = [0, 0.5, 1, 1.8].map((time) => SETTLED + time + phase + 1e-4);
        order(go, steer(1, 0));
        order(turn, steer(0, 1));
        order(dash, cast('E'));
        order(stop, steer(0, 0));
        session.until(stop + 0.3);
        const step = (time: number) => {
          const [before, after] = hero(0).slice(-hero(time).length - 1);
          return { x: after.position.x - before.position.x, y: after.position.y - before.position.y, after };
        };
        const stride = SPEED / link.fps;
        // Where the jitter has outrun the buffer, a correction may be under way too.
        const isClean = link.jitter < 0.012;
        expect(step(go).x).toBeGreaterThan(stride / 3);
        expect(step(turn).after.facing).toEqual({ x: 0, y: 1 });
        expect(prediction === 'full' ? ['dodge'] : ['dodge', 'walk']).toContain(step(dash).after.animationId);
        expect(step(dash).y).toBeGreaterThan(isClean ? stride * 1.3 : 0);
        expect(step(stop).after.animationId).toBe('idle');
        if (isClean) expect(Math.abs(step(stop).y)).toBeLessThan(0.25);
      },
    ),
  );
});

test.each(['movement', 'full'] as const)(
  '1: under %s, a unit that dashes is never drawn idle',
  (prediction) => {
    const { session, order, hero } = play({ latency: 0.15, fps: 60 }, { prediction });
    order(SETTLED, cast('E', { position: { x: 100, y: 0 } }));
    session.until(SETTLED + 1);
    const moving = hero(SETTLED).filter(
      ({ position }, index, all) => index > 0 && apart(position, all[index - 1].position) > 3,
    );
    expect(moving.length).toBeGreaterThan(8);
    // In the last of them it has arrived.
    expect(moving.slice(0, -1).map(({ animationId }) => animationId)).not.toContain('idle');
  },
);

test("2: on a free run the drawn path is the server's, with no correction at walls, corners or the end", () => {
  const correct = vi.spyOn(Footing.prototype, 'correct');
  check(
    fc.property(
      steadyLink,
      mode,
      rates,
      timed(anyMove, 16),
      (link, prediction, [tickRate, sendRate], moves) => {
        const { world, session, order, hero } = play(link, { prediction, sendRate }, { ...ROOM, tickRate });
        world.spawn('tower', { team: 0, position: { x: 220, y: 130 } });
        const end = schedule(moves, order);
        order(end + 0.3, { type: 'stop' });
        correct.mockClear();
        session.until(end + 1.5);
        expect(Math.max(...correct.mock.calls.map(([before, after]) => apart(before, after)))).toBeLessThan(
          0.5,
        );
        expect(apart(hero(0).at(-1)!.position, world.unit(HERO)!.position)).toBeLessThan(1e-6);
      },
    ),
  );
});

test('3: after a stun or a push the drawn unit is true within 0.25 s, through no wall; a teleport is not eased', () => {
  const upset = fc.constantFrom('stun', 'root', 'knockback', 'teleport');
  check(
    fc.property(
      steadyLink,
      mode,
      timed(anySteer, 4),
      upset,
      place,
      (link, prediction, steers, kind, from) => {
        const { world, session, player, order, hero } = play(link, { prediction }, ROOM);
        const time = schedule(steers, order) + link.latency + 0.2;
        session.at(time, () => {
          if (kind === 'teleport') world.teleport(HERO, { x: 230, y: -150 });
          if (kind === 'knockback') world.applyEffect(HERO, kind, { duration: 0.02, distance: 60, from });
          world.applyEffect(HERO, kind === 'root' ? kind : 'stun', { duration: 5 });
        });
        const known = time + link.latency + link.jitter + 1 / 30 + 1 / 60;
        session.until(known + 0.6);
        const truth = world.unit(HERO)!.position;
        for (const { position } of hero(known + (kind === 'teleport' ? 0 : 0.25 + 1 / link.fps)))
          assert(apart(position, truth) < 1e-6, 'it is true');
        const path = hero(SETTLED).map(({ position }) => position);
        const { obstacles } = player.views.at(-1)!;
        for (const [index, to] of path.slice(1).entries()) {
          if (kind !== 'teleport' || apart(to, truth) > 0)
            assert(!crossesWall(obstacles, path[index], to), 'it passes no wall');
        }
      },
    ),
  );
});

test('4: it does not slide during a stretched wind-up, and catches up at no more than 1.5 times its speed', () => {
  check(
    fc.property(steadyLink, mode, (link, prediction) => {
      const { world, session, order, from, hero } = play(link, { prediction });
      const targetId = world.spawn('dummy', { team: 1, position: { x: 100, y: 100 } });
      order(SETTLED, steer(1, 0));
      order(SETTLED + 0.3, cast('R', { targetId }));
      order(SETTLED + 2.5, steer(0, 0));
      session.until(SETTLED + 3.5);
      const units = hero(SETTLED);
      const casting = units.filter(({ animationId }) => animationId === 'hex');
      expect(hero(SETTLED + 0.3)[0].animationId).toBe('hex');
      expect(apart(casting[0].position, casting.at(-1)!.position)).toBeLessThan(1e-6);
      expect(
        from(SETTLED)
          .find(({ events }) => events.some(({ type }) => type === 'DAMAGE'))!
          .unit(HERO),
      ).toMatchObject({ animationId: 'hex', frame: 3 });
      for (const [index, { position }] of units.slice(1).entries())
        assert(
          apart(position, units[index].position) <= (1.5 * SPEED) / link.fps + 1e-3,
          'it catches up gently',
        );
      expect(apart(units.at(-1)!.position, world.unit(HERO)!.position)).toBeLessThan(1e-6);
    }),
  );
});

test('5: the unit of a client that falls silent stops within half a second', () => {
  check(
    fc.property(
      steadyLink,
      fc.constantFrom('wind-up', 'movement', 'full'),
      fc.boolean(),
      (link, prediction, isCut) => {
        const { world, session, player, order } = play(link, { prediction });
        order(SETTLED, steer(1, 0));
        session.until(SETTLED + 2);
        expect(world.unit(HERO)!.position.x).toBeGreaterThan(SPEED * (1.85 - link.latency));
        if (isCut) player.cut();
        else player.hidden = true;
        session.until(SETTLED + 2.5 + (isCut ? 0 : link.latency));
        expect(world.unit(HERO)!.velocity.x).toBe(0);
      },
    ),
    12,
  );
});

const ofType = (views: SampledView[], type: WorldEvent['type']) =>
  views.flatMap(({ events }) => events).filter((event) => event.type === type) as any[];

/** The player swings and shoots at where it sees a strafing enemy. */
function skirmish(link: any, seconds: number, rates = [60, 30], options = {}) {
  const game = play(link, { prediction: 'full', sendRate: rates[1] }, { tickRate: rates[0], ...options });
  const { world, session, player } = game;
  const near = world.spawn('rogue', { team: 1, position: { x: 62, y: 0 } });
  const far = world.spawn('rogue', { team: 1, position: { x: -220, y: 0 } });
  for (const id of [near, far]) strafe(game, id, SETTLED + seconds);
  for (let turn = 0; turn < seconds / 0.47; turn++) {
    session.at(SETTLED + turn * 0.47, () => {
      const position = player.views.at(-1)!.unit(turn % 3 ? near : far)?.position;
      player.order(HERO, cast(turn % 3 ? 'QD'[turn % 2] : 'W', { position }));
      if (turn % 3 === 0)
        session.at(session.now + 0.15, () => player.order(HERO, { type: 'release', slot: 'W' }));
    });
  }
  return { ...game, near, far };
}

test('6, 8 and 10: a blow is shown whole on its frame, for its player and for others, and 99% agree on a steady link', () => {
  const totals = { predicted: 0, denied: 0, landed: 0, foreseen: 0 };
  check(
    fc.property(steadyLink, rates, (link, tickRates) => {
      const { session, player, from } = skirmish(link, 10, tickRates);
      const chunks: Uint8Array[] = [];
      session.host.record((bytes) => chunks.push(bytes));
      const watcher = session.join({ latency: 0.04 });
      session.until(SETTLED + 12);
      const views = from(SETTLED);
      for (const [index, view] of views.entries()) {
        for (const hit of ofType([view], 'HIT_PREDICTED')) {
          const lost = views[index - 1].unit(hit.targetId)!.health - view.unit(hit.targetId)!.health;
          if (!ofType([view], 'HIT_DENIED').length && !ofType([view], 'DAMAGE').length)
            expect(lost).toBeCloseTo(hit.amount, 0);
          if (hit.projectileId)
            assert(!view.projectiles.some(({ id }) => id === hit.projectileId), 'the arrow is gone');
          else
            expect([view.unit(HERO)!.frame, view.cues.filter(({ id }) => id === 'thud').length]).toEqual([
              3, 1,
            ]);
        }
      }
      const swings = session.events.filter(
        (event) => event.type === 'ABILITY_CAST' && event.slot !== 'W',
      ).length;
      expect(player.cues.filter((id) => id === 'whoosh').length).toBe(swings);
      expect(ofType(views, 'PROJECTILE_SPAWNED').length).toBe(
        session.events.filter(({ type }) => type === 'PROJECTILE_SPAWNED').length,
      );

      const replay = new Replay(new Uint8Array(Buffer.concat(chunks)));
      const replayed = Array.from({ length: 600 }, (_, step) => replay.sample(SETTLED + step / 60));
      for (const view of [...watcher.views, ...replayed])
        if (ofType([view], 'DAMAGE').some(({ projectileId }) => !projectileId))
          assert.equal(view.unit(HERO)!.frame, 3);

      const landed = ofType(views, 'DAMAGE');
      totals.landed += landed.length;
      totals.foreseen += landed.filter(({ predicted }) => predicted).length;
      totals.predicted += ofType(views, 'HIT_PREDICTED').length;
      totals.denied += ofType(views, 'HIT_DENIED').length;
    }),
  );
  expect(totals.landed).toBeGreaterThan(RUNS * 4);
  expect(totals.foreseen / totals.landed).toBeGreaterThanOrEqual(0.99);
  expect(totals.denied / totals.predicted).toBeLessThanOrEqual(0.01);
});

test('7 and 9: on any link each predicted hit is settled once, no death is predicted, and the present defends', () => {
  const upset = fc.oneof(
    fc.tuple(
      fc.constant('applyEffect'),
      fc.constantFrom(1, 2, 3),
      fc.constantFrom('invulnerable', 'stun', 'block'),
      fc.constant({ duration: 0.4 }),
    ),
    fc.tuple(fc.constant('damage'), fc.constantFrom(2, 3), fc.constant({ amount: 1e5 - 25, type: 'true' })),
  );
  let denials = 0;
  check(
    fc.property(
      roughLink,
      timed(upset, 8),
      timed(anyMove, 8),
      fc.option(thousandths(3000, 6000)),
      (link, upsets, moves, reconnectAt) => {
        const { world, session, player, order } = skirmish(link, 5, [60, 30], ROOM);
        schedule(upsets, (time, [method, ...rest]) =>
          session.at(time, () => (world as any)[method](...rest)),
        );
        schedule(moves, order);
        order(SETTLED + 5.5, { type: 'stop' });
        if (reconnectAt) session.at(reconnectAt, () => [player.cut(), player.connect(player.peer)]);
        session.until(SETTLED + 8);

        const open = new Map<number, number>();
        let rejoinedAt = reconnectAt ?? Infinity;
        for (const [index, view] of player.views.entries()) {
          if (view.jumped && player.shownAt[index] > rejoinedAt) [, rejoinedAt] = [open.clear(), Infinity];
          for (const event of view.events as any[]) {
            const change =
              event.type === 'HIT_PREDICTED' ? 1 : event.type === 'HIT_DENIED' || event.predicted ? -1 : 0;
            if (change) open.set(event.targetId, (open.get(event.targetId) ?? 0) + change);
            assert((open.get(event.targetId) ?? 0) >= 0, 'none is settled twice');
            if (change === 1)
              assert(
                (player.views[index - 1].unit(event.targetId)?.health ?? 1) > 0,
                'the fallen are not hit',
              );
            if (event.type === 'HIT_DENIED') denials++;
          }
          for (const unit of view.units)
            if (!unit.alive)
              assert(session.events.some((event) => event.type === 'DEATH' && event.entityId === unit.id));
        }
        expect([...open.values()].filter(Boolean)).toEqual([]);
        for (const unit of player.views.at(-1)!.units)
          expect(unit.health).toBeCloseTo(world.unit(unit.id)!.health, 0);
        expect(apart(player.views.at(-1)!.unit(HERO)!.position, world.unit(HERO)!.position)).toBeLessThan(
          0.5,
        );
        for (const hit of session.events) {
          const before =
            hit.type === 'DAMAGE' &&
            session.history[Math.floor(hit.time * 60)]?.find(({ id }) => id === hit.targetId);
          if (before)
            assert(
              before.alive &&
                !before.effects.some(
                  ({ type, endsAt }) => type === 'invulnerable' && endsAt > hit.time + 1e-6,
                ),
            );
        }
      },
    ),
  );
  expect(denials).toBeGreaterThan(0);
});
