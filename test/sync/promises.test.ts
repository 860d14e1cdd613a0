import assert from 'node:assert/strict';
import fc from 'fast-check';
import type { UnitClip, WorldEvent } from 'hitframe';
import type { SampledView, View, ViewUnit } from 'hitframe/sync';
import { expect, test } from 'vitest';
import { HEROES, makeCall, script } from '../combat/brawl.js';
import { variant } from '../combat/cast.js';
import { rogue, ROGUES, rogueScript, withRogues } from '../combat/hero.js';
import { SORCERY, spellScript, WARLOCKS, withWarlocks } from '../combat/sorcery.js';
import { crossesWall, doorScript, Doors, walledBrawl } from './doors.js';
import { Session, type Client } from './link.js';

// The checks that run for each unit of each view use `assert`, which is far quicker than `expect`.

const SECONDS = 8;
const CONTROLLED = [...HEROES, ...WARLOCKS, ...ROGUES];
const CAST = { ...SORCERY, units: [...SORCERY.units!, variant(rogue, { health: 700 })] };
const RUNS = Number(process.env.HITFRAME_RUNS ?? 30);

const conditions = fc.record({
  latency: fc.integer({ min: 0, max: 300 }).map((ms) => ms / 1000),
  jitter: fc.integer({ min: 0, max: 100 }).map((ms) => ms / 1000),
  stalls: fc
    .array(fc.tuple(fc.integer({ min: 10, max: 60 }), fc.integer({ min: 1, max: 20 })), { maxLength: 2 })
    .map((stalls) =>
      stalls
        .map(([at, length]) => [at / 10, (at + length) / 10] as [number, number])
        .sort((a, b) => a[0] - b[0]),
    ),
  fps: fc.oneof(fc.constantFrom(10, 30, 60, 240), fc.integer({ min: 10, max: 240 })),
  origin: fc.constantFrom(0, -5000.5, 1.7e9),
  rate: fc.constantFrom(0.99, 1, 1.01),
});

/** Which units the player controls, and whether it predicts, from which tenth of a second. */
const handovers = fc.array(
  fc.record({
    tenth: fc.nat(SECONDS * 10),
    controls: fc.oneof(fc.constant(CONTROLLED), fc.subarray(CONTROLLED)),
    predict: fc.constantFrom(true, true, false),
  }),
  { maxLength: 3 },
);

function clipOnShow(unit: ViewUnit): UnitClip | undefined {
  const { attack, abilities = {} } = unit.definition.animations ?? {};
  const fallback = { id: 'attack', keyframes: [{ frame: 4, trigger: { type: 'projectile' } }] } as UnitClip;
  return unit.animationId === 'attack' ? (attack ?? fallback) : abilities[unit.animationId];
}

function triggersOnShow(unit: ViewUnit | undefined) {
  const keyframes = (unit && clipOnShow(unit)?.keyframes) ?? [];
  return keyframes.filter(({ frame }) => frame === unit!.frame).map(({ trigger }) => trigger.type);
}

/** Events that can only come from the frame on show: not from a projectile, an effect or a later active frame. */
function keyframeSource(event: WorldEvent) {
  // Rules fire the embers.
  if (event.type === 'PROJECTILE_SPAWNED')
    return event.projectileType === 'ember' ? undefined : event.sourceId;
  if (event.type === 'ATTACK_MISSED') return event.entityId;
  const direct =
    event.type === 'DAMAGE' &&
    !event.projectileId &&
    (event.cause === 'attack' || event.abilityId === 'drain');
  return direct ? event.sourceId : undefined;
}

/** The aimed actions of the units in `ahead` are drawn ahead of the view, under promises of their own. */
function checkHitFrames(view: View, before: View, ahead: readonly number[]) {
  const isAimed = (event: WorldEvent) => event.type === 'PROJECTILE_SPAWNED' && !event.targetId;
  const sources = new Set(
    view.events
      .filter((event) => !(isAimed(event) && ahead.includes(keyframeSource(event)!)))
      .map(keyframeSource),
  );
  for (const id of sources) {
    if (id === undefined) continue;
    const shown = triggersOnShow(view.unit(id));
    expect(
      shown.some((type) => type !== 'sound'),
      `unit ${id} shows a gameplay frame at ${view.time}`,
    ).toBe(true);
  }
  for (const event of view.events) if (event.type === 'BLOCKED') sources.add(event.sourceId);
  for (const unit of view.units) {
    const last = before.unit(unit.id);
    const isNew = last?.animationId !== unit.animationId || last.frame !== unit.frame;
    const mustStrike = ['attack', 'drain', ...(ahead.includes(unit.id) ? [] : ['lance', 'bow'])].includes(
      unit.animationId,
    );
    if (isNew && mustStrike && triggersOnShow(unit).some((type) => type !== 'sound')) {
      expect(sources, `unit ${unit.id} shows its hit frame at ${view.time}`).toContain(unit.id);
    }
  }
}

/** `unsettled` counts the predicted hits on each unit. */
function checkHealthAndProjectiles(view: View, before: View, unsettled: Map<number, number>) {
  const foreseen = new Set<number>();
  for (const [id, count] of unsettled) if (count > 0) foreseen.add(id);
  for (const event of view.events) if (event.type === 'HIT_PREDICTED') foreseen.add(event.targetId);
  for (const unit of view.units) {
    const last = before.unit(unit.id);
    const hits = view.events.filter((event) => event.type === 'DAMAGE' && event.targetId === unit.id);
    const otherwiseChanged = view.events.some(
      (event) =>
        (event.type === 'HEAL' && event.targetId === unit.id) ||
        ((event.type.startsWith('EFFECT') ||
          event.type === 'UNIT_REVIVED' ||
          (event.type === 'DEATH' && unit.ownerId)) &&
          'entityId' in event &&
          event.entityId === unit.id),
    );
    if (!last || otherwiseChanged || foreseen.has(unit.id)) continue;
    const lost = hits.reduce((sum, hit: any) => sum + hit.amount - hit.absorbed, 0);
    assert(Math.abs(Math.max(0, last.health - lost) - unit.health) < 0.5, 'health drops with its hits alone');
  }

  const flying = new Set(before.projectiles.map(({ id }) => id));
  for (const event of view.events) {
    if (event.type === 'PROJECTILE_SPAWNED') flying.add(event.projectileId);
    if (event.type === 'PROJECTILE_ENDED') expect(flying.delete(event.projectileId)).toBe(true);
    if (event.type !== 'DAMAGE') continue;
    expect(view.unit(event.targetId), 'the victim is in the view').toBeDefined();
    if (event.projectileId && event.cause === 'attack') {
      expect(view.projectiles.map(({ id }) => id)).not.toContain(event.projectileId);
    }
  }
  assert.deepEqual(new Set(view.projectiles.map(({ id }) => id)), flying);
}

/** A zone is on show from the view of its adding to that of its end, and strikes only once its warning is full. */
function checkZones(view: SampledView, before: SampledView) {
  const lying = new Set(before.zones.map(({ id }) => id));
  for (const event of view.events) {
    if (event.type === 'ZONE_ADDED') lying.add(event.zoneId);
    if (event.type === 'ZONE_ENDED') assert(lying.delete(event.zoneId));
    const struck = event.type === 'ZONE_STRUCK' && view.zones.find(({ id }) => id === event.zoneId);
    if (struck) assert(struck.warning > 0.9999, 'a warning is full by the strike');
  }
  assert.deepEqual(new Set(view.zones.map(({ id }) => id)), lying);
  for (const { followId, position } of view.zones)
    if (followId) assert.deepEqual(position, view.unit(followId)!.position);
}

/** The rules heal an attacker by a quarter of each blow. */
function checkReactions({ events }: View) {
  const blows = events.filter((event) => event.type === 'DAMAGE' && event.cause === 'attack');
  for (const heal of events) {
    if (heal.type !== 'HEAL' || heal.sourceId !== 0) continue;
    assert(
      blows.some((blow: any) => blow.sourceId === heal.targetId && blow.time === heal.time),
      'a reaction shares a view with its cause',
    );
  }
}

/** The same, as far as the wire's rounding allows. */
function expectSameEvent(shown: any, truth: any) {
  assert.equal(shown.type, truth.type);
  assert.deepEqual(Object.keys(shown), Object.keys(truth));
  for (const [key, value] of Object.entries<any>(truth)) {
    const slack = key === 'time' ? 5.1e-7 : ['health', 'targetX', 'targetY'].includes(key) ? 1 / 8 : 0;
    if (key === 'position')
      assert(Math.max(Math.abs(shown[key].x - value.x), Math.abs(shown[key].y - value.y)) <= 1 / 16, key);
    else if (key === 'direction')
      assert(Math.hypot(shown[key].x - value.x, shown[key].y - value.y) < 1e-6, key);
    else if (key === 'area') assert.deepEqual(shown[key], value);
    else if (slack) assert(Math.abs(shown[key] - value) <= slack, key);
    else assert.equal(shown[key], value);
  }
}

/** The obstacles are those of the events reached so far, and no straight shot is past one that stops it. */
function checkMap(
  view: SampledView,
  before: SampledView | undefined,
  reached: () => WorldEvent[],
  doors: Doors,
) {
  if (view.jumped || view.events.some(({ type }) => type.startsWith('OBSTACLE'))) {
    expect(view.obstacles).toEqual(doors.after(reached()));
  } else {
    assert(view.obstacles === before!.obstacles, 'the list is the same until a door changes');
  }
  for (const shot of view.projectiles) {
    const last = view.obstacles === before?.obstacles && before.projectiles.find(({ id }) => id === shot.id);
    if (last && shot.id > 0 && !shot.targetId && shot.type !== 'magic_missile')
      assert(!crossesWall(view.obstacles, last.position, shot.position), 'no shot passes a wall');
  }
}

/** Tells the events that every view must carry. A player's refusals may be private, and the shots of `ahead` predicted. */
function serversOwn(truth: readonly WorldEvent[], ahead: readonly number[]) {
  const ownShots = new Set(
    truth.flatMap((event) =>
      event.type === 'PROJECTILE_SPAWNED' && !event.targetId && ahead.includes(event.sourceId)
        ? event.projectileId
        : [],
    ),
  );
  return (event: any) =>
    event.type.startsWith('PROJECTILE_')
      ? event.projectileId > 0 && !ownShots.has(event.projectileId)
      : !/^(SIGNAL|HIT_)/.test(event.type) &&
        !(event.type === 'ORDER_REFUSED' && CONTROLLED.includes(event.entityId));
}

function checkClient(session: Session, doors: Doors, client: Client, ahead: readonly number[] = []) {
  const { views, shownAt, margins } = client;
  const isServers = serversOwn(session.events, ahead);
  const truth = session.events.filter(isServers);
  const unsettled = new Map<number, number>();
  let next = 0;
  for (const [index, view] of views.entries()) {
    const before = views[index - 1];
    if (view.units.length === 0) continue;
    assert(margins[index] >= 0 && margins[index] <= 1, 'the view is within a second behind the newest data');
    assert(view.time >= (before?.time ?? 0), 'time never runs backward');
    if (view.jumped && view.time > 0.5) {
      const resumesAt = view.events.find(isServers)?.time ?? view.time;
      expect(view.time - resumesAt).toBeLessThan(0.15);
      // A call made at the very time of the jump belongs to the next send, and so to a later view.
      const isReached = ({ time }: WorldEvent) => time <= view.time + 5e-7;
      const stillShown = views
        .slice(index)
        .flatMap(({ events }) => events.filter(isReached).filter(isServers));
      next = truth.findLastIndex(isReached) + 1 - stillShown.length;
    }
    for (const { predicted: _, ...event } of view.events.filter(isServers) as any[])
      expectSameEvent(event, truth[next++]);
    assert((truth[next]?.time ?? Infinity) >= view.time - 1e-6, 'no event is late');
    checkMap(view, before, () => truth.slice(0, next), doors);
    const wasUnsettled = new Map(unsettled);
    for (const { type, targetId, predicted } of view.events as any[]) {
      const change = type === 'HIT_PREDICTED' ? 1 : type === 'HIT_DENIED' || predicted ? -1 : 0;
      if (change) unsettled.set(targetId, (unsettled.get(targetId) ?? 0) + change);
    }
    for (const { position } of [...view.units, ...view.projectiles])
      assert(Number.isFinite(position.x + position.y));
    if (view.jumped) continue;

    assert(
      view.time - before.time <= 1.25 * (shownAt[index] - shownAt[index - 1]) + 1e-6,
      'it catches up gently',
    );
    checkHitFrames(view, before, ahead);
    checkHealthAndProjectiles(view, before, wasUnsettled);
    checkZones(view, before);
    checkReactions(view);
    for (const unit of view.units) {
      const last = before.unit(unit.id);
      const goesOn =
        unit.action &&
        last?.action &&
        last.animationId === unit.animationId &&
        last.action.predicted === unit.action.predicted;
      if (
        goesOn &&
        unit.animationId !== 'drain' &&
        unit.action.elapsed >= last.action!.elapsed &&
        !view.events.length
      ) {
        assert(unit.frame >= last.frame, 'frames never run backward within an action');
      }
    }
  }
  expect(next).toBeGreaterThan(20);
}

/** As `checkClient`, for all that a team sees. `sights` holds the units that it saw after each tick. */
function checkTeam(session: Session, { views }: Client, sights: number[][], ahead: readonly number[]) {
  const { tickRate } = session.world;
  const unsettled = new Map<number, number>();
  const isAt = (a: WorldEvent, b: WorldEvent) => Math.abs(a.time - b.time) < 1e-6;
  const hits = session.events.filter((event) => event.type === 'DAMAGE');
  let nextHit = 0;
  for (const [index, view] of views.entries()) {
    const before = views[index - 1];
    const wasUnsettled = new Map(unsettled);
    for (const event of view.events as any[]) {
      const change =
        event.type === 'HIT_PREDICTED' ? 1 : event.type === 'HIT_DENIED' || event.predicted ? -1 : 0;
      if (change) unsettled.set(event.targetId, (unsettled.get(event.targetId) ?? 0) + change);
      if (event.type !== 'DAMAGE') continue;
      const found = hits.findIndex(
        (hit, at) =>
          at >= nextHit && isAt(hit, event) && hit.targetId === event.targetId && hit.amount === event.amount,
      );
      assert(
        found >= 0 && [0, hits[found].sourceId].includes(event.sourceId),
        'each hit is a true one, once and in order',
      );
      nextHit = found + 1;
    }
    if (view.jumped || view.units.length === 0) continue;

    const around = sights.slice(Math.floor(before.time * tickRate), Math.ceil(view.time * tickRate) + 2);
    const changed = view.events.flatMap((event) =>
      /APPEARED|VANISHED|REMOVED/.test(event.type) ? (event as any).entityId : [],
    );
    for (const id of around[0]?.filter((seen) => around.every((sight) => sight.includes(seen))) ?? [])
      assert(view.unit(id) || changed.includes(id), 'all that is seen is sent');
    // What comes into sight is not being released or struck just then, and an unseen source shows no frame.
    const isRelease = (event: WorldEvent) =>
      session.events.some((other) => other.type === event.type && isAt(other, event));
    const steady = {
      ...view,
      units: view.units.filter(({ id }) => !changed.includes(id)),
      events: view.events
        .filter((event) => event.type !== 'PROJECTILE_SPAWNED' || isRelease(event))
        .filter((event) => ![0, ...changed].includes(keyframeSource(event))),
    };
    // A blow at a unit that is not seen shows no hit.
    const strikesTheSeen = ({ action }: ViewUnit) =>
      !action || (action.targetId !== 0 && view.unit(action.targetId) !== undefined);
    checkHitFrames({ ...steady, units: steady.units.filter(strikesTheSeen) }, before, ahead);
    checkHealthAndProjectiles({ ...view, units: steady.units }, before, wasUnsettled);
    checkZones(view, before);
  }
}

test('every promise holds on every view, in every mode, over any link, frame rate and clock', () => {
  const rates = fc.constantFrom([60, 30], [60, 30], [30, 30], [10, 30], [240, 20], [60, 60]);
  const seen = new Set<string>();
  fc.assert(
    fc.property(
      conditions,
      conditions,
      rates,
      script(SECONDS),
      spellScript(SECONDS),
      doorScript(SECONDS),
      fc.boolean(),
      fc.constantFrom('wind-up', 'movement', 'full'),
      rogueScript(SECONDS, CONTROLLED),
      handovers,
      (first, second, [tickRate, sendRate], calls, spells, swings, routes, prediction, moves, changes) => {
        const world = withRogues(withWarlocks(walledBrawl(tickRate, CAST)));
        const session = new Session(world, { sendRate, routes, prediction });
        const doors = new Doors(session.world);
        for (const { tenth, door } of swings) session.at(tenth / 10 + 0.002, () => doors.swing(door));
        const player = session.join({ ...first, controls: CONTROLLED });
        const spectator = session.join(second);
        for (const { tenth, controls, predict } of changes)
          session.at(tenth / 10, () => [
            player.peer.setControls(controls),
            (player.replica.predict = predict),
          ]);
        for (const { tenth, call } of [...calls, ...spells, ...moves]) {
          const viaClient = call[0] === 'order' && CONTROLLED.includes(call[1]);
          session.at(tenth / 10 + 0.004, () =>
            viaClient ? player.order(call[1], call[2]) : makeCall(session.world, call),
          );
        }
        session.until(SECONDS + 2);
        checkClient(session, doors, player, prediction === 'full' ? CONTROLLED : []);
        checkClient(session, doors, spectator);
        for (const event of player.events) seen.add('reason' in event ? event.reason : event.type);
      },
    ),
    { seed: 1, numRuns: RUNS, endOnFailure: true },
  );
  expect([...seen]).toEqual(
    expect.arrayContaining([
      'OBSTACLE_ADDED',
      'OBSTACLE_REMOVED',
      'obstacle',
      'arrived',
      'returned',
      'sprung',
      'ZONE_LEFT',
      'PROJECTILE_TURNED',
      'BLOCKED',
      'HIT_PREDICTED',
    ]),
  );
});

test('under fog they hold for all that is seen, in every mode', () => {
  const seen = new Set<string>();
  const own = CONTROLLED.filter((id) => id % 2 === 1);
  fc.assert(
    fc.property(
      conditions,
      script(SECONDS),
      spellScript(SECONDS),
      fc.constantFrom('wind-up', 'movement', 'full'),
      rogueScript(SECONDS, CONTROLLED),
      (link, calls, spells, prediction, moves) => {
        const world = withRogues(withWarlocks(walledBrawl(30, { ...CAST, fog: true })));
        const session = new Session(world, { prediction });
        const brush = {
          position: { x: 40, y: -20 },
          collision: { type: 'circle', radius: 75 },
          blocks: ['sight'],
        } as const;
        session.at(0.3, () => world.addObstacle(brush));
        const player = session.join({ ...link, controls: own, team: 0 });
        const sights: number[][] = [];
        for (let tick = 1; tick < (SECONDS + 2) * 30; tick++)
          session.at(
            tick / 30 + 1e-3,
            () => (sights[tick] = world.units().flatMap(({ id }) => (world.sees(0, id) ? id : []))),
          );
        for (const { tenth, call } of [...calls, ...spells, ...moves]) {
          const viaClient = call[0] === 'order' && own.includes(call[1]);
          session.at(tenth / 10 + 0.004, () =>
            viaClient ? player.order(call[1], call[2]) : makeCall(world, call),
          );
        }
        session.until(SECONDS + 2);
        checkTeam(session, player, sights, prediction === 'full' ? own : []);
        for (const event of player.events) seen.add('reason' in event ? event.reason : event.type);
      },
    ),
    { seed: 1, numRuns: Math.ceil(RUNS / 2), endOnFailure: true },
  );
  expect([...seen]).toEqual(
    expect.arrayContaining(['UNIT_APPEARED', 'UNIT_VANISHED', 'unseen', 'HIT_PREDICTED']),
  );
});
