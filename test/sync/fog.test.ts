import fc from 'fast-check';
import { type Obstacle, World } from 'hitframe';
import { Host, type HostOptions, Replay, type SampledView } from 'hitframe/sync';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { Lens } from '../../src/sync/lens/lens.js';
import { brawl, makeCall, script } from '../combat/brawl.js';
import { archer, circle, dummy, kael, mage } from '../combat/cast.js';
import { SORCERY, spellScript, withWarlocks } from '../combat/sorcery.js';
import { Session } from './link.js';

const RUNS = Number(process.env.HITFRAME_RUNS ?? 12);
const brush: Obstacle = {
  position: { x: 200, y: 0 },
  collision: { type: 'rectangle', width: 100, height: 100 },
  blocks: ['sight'],
};
const sniper = {
  ...mage({
    targetType: 'direction',
    range: 2000,
    cooldown: 9,
    damage: { type: 'true', amount: 5 },
    projectile: { type: 'bolt', speed: 800 },
  }),
};

function scene(options: HostOptions = {}) {
  const world = new World({ units: [dummy, kael, archer, sniper], fog: true, obstacles: [brush] });
  const spawn = (type: string, team: number, x: number, y = 0) =>
    world.spawn(type, { team, position: { x, y } });
  const own = spawn('dummy', 0, 0);
  const session = new Session(world, options);
  return { world, session, spawn, own, client: session.join({ team: 0, latency: 0.05 }) };
}

const typesIn = (views: SampledView[]) => views.flatMap(({ events }) => events.map(({ type }) => type));

afterEach(() => vi.restoreAllMocks());

describe('nothing leaks', () => {
  const FAR = 6000;
  const far = fc.record({
    x: fc.integer({ min: FAR - 200, max: FAR + 200 }),
    y: fc.integer({ min: -200, max: 200 }),
  });
  const hidden = fc.integer({ min: 11, max: 16 });
  /** Out of sight. Each kind takes the same ids whatever its arguments, since those count up across the world. */
  const unseenCalls = {
    move: fc.tuple(
      fc.constant('order'),
      hidden,
      fc.record({ type: fc.constantFrom('move', 'attackMove', 'hold'), position: far }),
    ),
    attack: fc.tuple(
      fc.constant('order'),
      hidden,
      fc.record({ type: fc.constantFrom('attack'), targetId: fc.integer({ min: 11, max: 30 }) }),
    ),
    teleport: fc.tuple(fc.constant('teleport'), hidden, far),
    level: fc.tuple(fc.constant('setLevel'), hidden, fc.integer({ min: 1, max: 9 })),
    haste: fc.tuple(
      fc.constant('applyEffect'),
      hidden,
      fc.constant('modifier'),
      fc.record({
        duration: fc.constant(1),
        add: fc.record({ movementSpeed: fc.nat(700), attackRange: fc.nat(300) }),
      }),
    ),
    zone: fc.tuple(
      fc.constant('addZone'),
      fc.record({ sourceId: hidden, position: far, area: fc.constant(circle(90)), duration: fc.constant(1) }),
    ),
    shot: fc.tuple(
      fc.constant('launch'),
      fc.record({
        sourceId: hidden,
        direction: far,
        range: fc.nat(300),
        projectile: fc.constant({ type: 'bolt' }),
      }),
    ),
    // The blow is seen, but not whose it is.
    curse: fc.tuple(
      fc.constant('damage'),
      fc.constant(1),
      fc.record({ amount: fc.constant(3), type: fc.constant('true'), sourceId: hidden }),
    ),
    cooldown: fc.tuple(
      fc.constant('setCooldown'),
      fc.constant(2),
      fc.constant('D'),
      fc.integer({ min: 50, max: 90 }),
    ),
  };
  const pairs = fc.array(
    fc.tuple(
      fc.nat(40),
      fc.constantFrom(...Object.values(unseenCalls)).chain((call: any) => fc.tuple(call, call)),
    ),
    { minLength: 25, maxLength: 40 },
  );
  const seenCalls = fc
    .tuple(script(4), spellScript(4))
    .map((scripts) =>
      scripts.flat().filter(({ call }) => call[0] !== 'spawn' && (call as any)[2]?.slot !== 'D'),
    );

  function bytesToTeam(seen: any[], unseen: any[], side: 0 | 1, prediction: any) {
    const lurker = { ...kael, id: 'lurker', baseStats: { ...kael.baseStats, health: 1e6, critChance: 0.5 } };
    const world = withWarlocks(
      brawl(30, 1, {
        ...SORCERY,
        units: [...SORCERY.units!, lurker],
        rules: [],
        fog: true,
        bounds: undefined,
      }),
    );
    for (let index = 0; index < 6; index++)
      world.spawn('lurker', { team: 1 + (index % 2), position: { x: FAR + index * 40, y: side * 30 } });
    const host = new Host(world, { prediction, routes: true });
    const sent: string[] = [];
    const send = (bytes: Uint8Array) => sent.push(Buffer.from(bytes).toString('hex'));
    let peer = host.connect({ send, team: 0, controls: [1, 9] });
    const other = host.connect({ send: () => {}, team: 1 });
    for (let tenth = 0; tenth < 45; tenth++) {
      for (const { call } of seen.filter((each) => each.tenth === tenth)) makeCall(world, call);
      for (const [, calls] of unseen.filter(([at]) => at === tenth)) makeCall(world, calls[side]);
      host.setState({ gold: side * tenth }, { team: 1 });
      if (side) world.emit('boom', { position: { x: FAR, y: 0 } });
      if (tenth === 15) peer = host.connect({ send, team: 0, controls: [1, 9], resume: peer });
      if (tenth === 25) peer.setTeam(null);
      if (tenth === 28) peer.setTeam(0);
      if (tenth === 30) other.close();
      for (let tick = 0; tick < 3; tick++) host.step();
    }
    return sent;
  }
  const property = fc.property(
    seenCalls,
    pairs,
    fc.constantFrom('wind-up', 'movement', 'full'),
    (seen, unseen, prediction) => {
      const [first, second] = [
        bytesToTeam(seen, unseen, 0, prediction),
        bytesToTeam(seen, unseen, 1, prediction),
      ];
      expect(first.findIndex((bytes, index) => bytes !== second[index])).toBe(-1);
    },
  );

  test("fights that differ only out of a team's sight give it the same bytes, through joins, reconnections and setTeam", () => {
    fc.assert(property, { seed: 1, numRuns: RUNS, endOnFailure: true });
  });

  test('that test finds a leak that is planted: the id of an unseen source', () => {
    vi.spyOn(Lens.prototype as any, 'known').mockImplementation((id) => id);
    expect(fc.check(property, { seed: 1, numRuns: RUNS, endOnFailure: true }).errorInstance).toMatchObject({
      name: 'AssertionError',
    });
  });
});

test('a unit comes into sight right at once, never slides in from where it was last seen, and goes', () => {
  const { world, session, spawn, client } = scene();
  const foe = spawn('dummy', 1, 0, 300);
  session.at(0.5, () => world.teleport(foe, { x: 200, y: 0 }));
  session.at(0.7, () => [
    world.damage(foe, { amount: 400, type: 'true' }),
    world.applyEffect(foe, 'slow', { amount: 0.5, duration: 9 }),
  ]);
  session.at(1, () => world.order(foe, { type: 'move', position: { x: 200, y: -200 } }));
  session.until(2.5);
  expect(typesIn(client.views).filter((type) => type !== 'UNIT_SPAWNED')).toEqual([
    'UNIT_APPEARED',
    'UNIT_VANISHED',
    'UNIT_APPEARED',
  ]);
  const again = client.views.findLast(({ events }) => events.length > 0)!.unit(foe)!;
  expect(again).toMatchObject({ health: 1e6 - 400, effects: [{ type: 'slow' }], position: { x: 200 } });
  expect(again.position.y).toBeLessThanOrEqual(-50);
  expect(client.views.some((view) => view.unit(foe)?.position.y === 0)).toBe(false);
});

test('a unit that comes out of brush in mid-swing is on its true frame in its first view, with no past cue', () => {
  const { world, session, spawn, client } = scene();
  const foe = spawn('kael', 1, 240);
  const third = spawn('dummy', 2, 240, 35);
  const all = session.join({ latency: 0.05 });
  session.at(1, () => world.order(foe, { type: 'attack', targetId: third }));
  session.at(1.17, () => world.teleport(foe, { x: 240, y: 100 }));
  session.until(1.6);
  const first = client.views.findIndex((view) => view.unit(foe));
  expect(client.views[first].unit(foe)).toMatchObject({
    animationId: 'attack',
    frame: 2,
    action: { targetId: 0 },
  });
  expect(client.views.slice(first).map((view) => view.unit(foe)!.frame)).toEqual(
    all.views.slice(first).map((view) => view.unit(foe)!.frame),
  );
  expect([client.cues, typesIn(client.views).includes('DAMAGE')]).toEqual([[], false]);
});

test("a shot from the fog begins where it came into sight, and is nobody's", () => {
  const { world, session, spawn, client } = scene();
  world.order(spawn('mage', 1, -1500), { type: 'cast', slot: 'Q', position: { x: 0, y: 0 } });
  session.until(3);
  const [spawned, hit, ended] = client.events.filter(({ type }) => type !== 'UNIT_SPAWNED') as any[];
  expect(spawned).toMatchObject({ type: 'PROJECTILE_SPAWNED', sourceId: 0 });
  expect(spawned.position.x).toBeGreaterThanOrEqual(-600);
  expect(spawned.position.x).toBeLessThanOrEqual(-520);
  expect([hit, ended]).toMatchObject([
    { type: 'DAMAGE', sourceId: 0, projectileId: spawned.projectileId },
    { reason: 'hit' },
  ]);
});

test("a seen enemy's cooldowns, orders and route are not sent, and a zone only while it is in sight", () => {
  const { world, session, spawn, own, client } = scene({ routes: true });
  const foe = spawn('mage', 1, 0, 200);
  world.order(foe, { type: 'cast', slot: 'Q', position: { x: 0, y: 900 } });
  world.order(foe, { type: 'move', position: { x: -200, y: 200 } });
  const zone = world.addZone({ sourceId: foe, position: { x: 0, y: -900 }, area: circle(50), duration: 9 });
  session.at(2, () => world.teleport(own, { x: 0, y: -280 }));
  session.at(3, () => world.teleport(own, { x: 0, y: 0 }));
  session.until(4);
  expect(
    client.views
      .flatMap((view) => view.unit(foe) ?? [])
      .every(({ abilities, route }) => abilities.Q.readyAt === 0 && !route),
  ).toBe(true);
  expect(typesIn(client.views)).not.toContain('ORDER_ENDED');
  expect(client.events.filter((event) => event.type.endsWith('_ENDED'))).toMatchObject([
    { type: 'PROJECTILE_ENDED' },
    { zoneId: zone, reason: 'unseen' },
  ]);
  expect(client.views.find(({ zones }) => zones.length > 0)!.zones[0].elapsed).toBeCloseTo(2.05, 0.5);
});

test.each([true, false])(
  "a team's state and events reach it alone, and those who see all, with fog %s",
  (fog) => {
    const session = new Session(new World({ units: [], fog }));
    const clients = [0, 1, null, undefined].map((team) => session.join({ team }));
    session.host.setState({ gold: 0, round: 1 });
    session.host.setState({ gold: 50 }, { team: 0 });
    session.host.emit('plan', { team: 0 });
    session.world.emit('all');
    session.until(0.5);
    const late = session.join({ team: 0 });
    session.until(1);
    expect([...clients, late].map(({ views }) => views.at(-1)!.state.gold)).toEqual([50, 0, 0, 50, 50]);
    expect(clients.map(({ views }) => views.flatMap(({ gameEvents }) => gameEvents))).toEqual([
      ['plan', 'all'],
      ['all'],
      ['all'],
      ['plan', 'all'],
    ]);
  },
);

test('setTeam changes what a peer sees at once, and loses none of its orders', () => {
  const { world, session, spawn, own } = scene();
  const foe = spawn('dummy', 1, 3000);
  const client = session.join({ team: 0, latency: 0.1, controls: [own] });
  session.at(1, () => client.order(own, { type: 'move', position: { x: 0, y: 50 } }));
  session.at(1.05, () => client.peer.setTeam(1));
  session.until(2);
  expect(client.views.at(-1)).toMatchObject({ fog: true, team: 1, units: [{ id: foe }] });
  expect([world.unit(own)!.position.y, typesIn(client.views).includes('ORDER_REFUSED')]).toEqual([
    expect.closeTo(50),
    false,
  ]);
  expect(() => client.peer.setTeam(0.5)).toThrow('team must be a whole number, but is 0.5');
});

test('an order that names a hidden unit and one that names no unit get the same answer, at the same time', () => {
  const [hidden, missing] = [2, 3].map((targetId) => {
    const { session, spawn, own } = scene();
    spawn('dummy', 1, 200);
    const client = session.join({ team: 0, latency: 0.05, controls: [own] });
    session.at(1, () => client.order(own, { type: 'attack', targetId }));
    session.until(2);
    return {
      bytes: client.down.bytes,
      refusals: client.views.flatMap(({ events, time }) =>
        events.map((event) => ({ ...event, shownAt: time })),
      ),
    };
  });
  expect(hidden).toEqual(missing);
  expect(hidden.refusals.at(-1)).toMatchObject({ type: 'ORDER_REFUSED', reason: 'target' });
});

test('a send is encoded once for a team', () => {
  const host = new Host(new World({ units: [], fog: true }));
  const last = [0, 0, 1].map((team) => {
    const got: Uint8Array[] = [];
    host.connect({ send: (bytes) => got.push(bytes), team });
    return got;
  });
  for (let tick = 0; tick < 4; tick++) host.step();
  expect([last[0].at(-1) === last[1].at(-1), last[0].at(-1) === last[2].at(-1)]).toEqual([true, false]);
});

test("a replay holds everything, and through a team's eyes shows what that team's client saw, after a seek too", () => {
  fc.assert(
    fc.property(script(4), spellScript(4), fc.constantFrom(0, 1), (calls, spells, team) => {
      const obstacles: Obstacle[] = [
        { ...brush, position: { x: 0, y: 0 }, collision: { type: 'rectangle', width: 90, height: 300 } },
      ];
      const session = new Session(withWarlocks(brawl(30, 1, { ...SORCERY, fog: true, obstacles })));
      const chunks: Uint8Array[] = [];
      session.host.record((bytes) => chunks.push(bytes));
      const client = session.join({ team, fps: 20 });
      for (const { tenth, call } of [...calls, ...spells])
        session.at(tenth / 10 + 0.004, () => makeCall(session.world, call));
      session.until(5);

      const replay = new Replay(new Uint8Array(Buffer.concat(chunks)));
      const outline = ({ units, projectiles, zones }: SampledView) => [
        units.map(({ id, frame, position, alive }) => [id, frame, position, alive]),
        projectiles.map(({ id }) => id),
        zones.map(({ id }) => id),
      ];
      replay.setTeam(team);
      for (const view of client.views.slice(1))
        expect(outline(replay.sample(view.time))).toEqual(outline(view));
      const middle = client.views[50];
      expect(replay.sample(middle.time).units.map(({ id }) => id)).toEqual(
        middle.units
          .map(({ id }) => id)
          .filter(
            (id) =>
              !middle.events.some(
                (event: any) => /REMOVED|VANISHED/.test(event.type) && event.entityId === id,
              ),
          ),
      );
      replay.setTeam(undefined);
      expect(replay.sample(replay.end).units.length).toBe(session.world.units().length);
    }),
    { seed: 1, numRuns: RUNS, endOnFailure: true },
  );
});
