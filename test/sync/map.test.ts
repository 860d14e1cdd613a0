import fc from 'fast-check';
import { type Obstacle, World, type WorldOptions } from 'hitframe';
import { Host, Replay, Replica, type SampledView } from 'hitframe/sync';
import { describe, expect, test, vi } from 'vitest';
import { makeRooms } from '../../bench/routes/grids.js';
import { Inside } from '../../src/combat/index.js';
import { Stream } from '../../src/sync/format/bits/stream.js';
import { SceneMap } from '../../src/sync/format/map.js';
import { readMap, writeMap } from '../../src/sync/format/wire/map.js';
import { TileCodec } from '../../src/sync/format/wire/tiles.js';
import { chunk, readChunks, SETTING } from '../../src/sync/replay/chunks.js';
import { writeHeader } from '../../src/sync/replay/format-2/header.js';
import { describeStorage } from '../../src/sync/replay/format-2/layout.js';
import { Terrain } from '../../src/terrain/index.js';
import { circle, dummy, kael, mage } from '../combat/cast.js';
import { walledBrawl } from './doors.js';
import { ATTACK, carrying, duel } from './duel.js';
import { FIXTURES, fixture } from './fixtures.js';
import { Session } from './link.js';

const SOLID = ['walking', 'shots', 'sight'] as const;
const BOUNDS = { x: -1000.1, y: -1000 / 3, width: 2500, height: 2000 };

const wall = (x: number, y = 0, blocks: Obstacle['blocks'] = SOLID): Obstacle => ({
  position: { x, y },
  collision: { type: 'rectangle', width: 10, height: 120 },
  blocks,
});
const tiles = (rows: readonly string[]): Obstacle => ({
  position: { x: 0, y: 0 },
  collision: { type: 'tiles', size: 32, rows },
  blocks: SOLID,
});
const hostOf = (options: Partial<WorldOptions> = {}) => new Host(new World({ units: [], ...options }));
const idsIn = ({ obstacles }: SampledView) => obstacles.map(({ id }) => id);

function welcomeFrom(host: Host) {
  let welcome!: Uint8Array;
  host.connect({ send: (bytes) => (welcome = bytes) }).close();
  return welcome;
}

function firstViewOf(welcome: Uint8Array) {
  const replica = new Replica({ send: () => {} });
  replica.receive(welcome, 0);
  return replica.sample(0);
}

function record(host: Host) {
  const chunks: Uint8Array[] = [];
  host.record((bytes) => chunks.push(bytes));
  return () => new Uint8Array(Buffer.concat(chunks));
}

const figure = fc.oneof(
  fc.integer({ min: -2000, max: 2000 }),
  fc.double({ min: -1e9, max: 1e9, noNaN: true }),
  fc.integer({ min: -2000, max: 2000 }).map((tenths) => tenths / 10),
);
const size = figure.map((value) => Math.abs(value) / 100 + 0.1);
const point = fc.record({ x: figure, y: figure });
const mask = (fields: object) => fc.record({ ...fields, offset: fc.option(point, { nil: undefined }) });
const anyRows = fc.nat(9).chain((width) => {
  const letter = fc.constantFrom('.', '.', ' ', '#', '#', 'T', '█', '\0', '\ud800');
  return fc.array(fc.string({ unit: letter, minLength: width, maxLength: width }), { maxLength: 9 });
});
const anyObstacle = fc.record({
  position: point,
  collision: fc.oneof(
    mask({ type: fc.constant('circle'), radius: size }),
    mask({ type: fc.constant('rectangle'), width: size, height: size }),
    size.map((radius) => ({ type: 'capsule', radius, height: 3 * radius })),
    fc.record({ type: fc.constant('polygon'), points: fc.tuple(point, point, point) }),
    fc.record({ type: fc.constant('polyline'), points: fc.array(point, { minLength: 2 }) }),
    fc.record({
      type: fc.constant('tiles'),
      size: fc.oneof(size, fc.record({ width: size, height: size })),
      rows: anyRows,
    }),
  ),
  blocks: fc.option(fc.subarray([...SOLID]), { nil: undefined }),
}) as fc.Arbitrary<Obstacle>;

test('any map, with any changes, arrives exactly: live, on a late join and in a replay', () => {
  const obstacles = fc.array(anyObstacle, { maxLength: 6 });
  fc.assert(
    fc.property(obstacles, obstacles, fc.array(fc.nat(), { maxLength: 4 }), (first, later, removals) => {
      const session = new Session(new World({ units: [], tickRate: 10, bounds: BOUNDS, obstacles: first }));
      const { world, host } = session;
      const live = session.join({ fps: 10 });
      const file = record(host);
      const count = first.length + later.map((obstacle) => world.addObstacle(obstacle)).length;
      for (const index of count > 0 ? removals : []) world.removeObstacle(1 + (index % count));
      session.until(10.5);

      const truth = new Inside(world).map as Terrain;
      const listed = truth.list().map(({ id, obstacle }) => ({ id, blocks: ['walking'], ...obstacle }));
      const replay = new Replay(file());
      for (const view of [
        live.sample(),
        firstViewOf(welcomeFrom(host)),
        replay.sample(1),
        replay.sample(11),
      ]) {
        expect([view.bounds, view.obstacles]).toStrictEqual([BOUNDS, listed]);
        expect(new SceneMap(view).terrain.digest).toBe(truth.digest);
      }
    }),
    { seed: 1, numRuns: 60 },
  );
});

describe('a door', () => {
  function play() {
    const session = duel(kael, { obstacles: [wall(300), wall(400)] });
    const file = record(session.host);
    const client = session.join({ latency: 0.1, jitter: 0.05 });
    session.at(1.01, () => session.world.removeObstacle(1));
    session.at(2.01, () => session.world.addObstacle(wall(500)));
    session.at(12.01, () => session.world.removeObstacle(3));
    return { session, client, file };
  }

  test('opens in the very view that carries its event, and no other view has a new list', () => {
    const { session, client } = play();
    session.until(13);
    const views = client.views.filter(({ units }) => units.length > 0);
    const changed = views.filter((view, index) => index > 0 && view.obstacles !== views[index - 1].obstacles);
    expect(changed.map((view) => [view.events, idsIn(view)])).toEqual([
      [[{ type: 'OBSTACLE_REMOVED', time: 1, obstacleId: 1 }], [2]],
      [[{ type: 'OBSTACLE_ADDED', time: 2, obstacleId: 3 }], [2, 3]],
      [[{ type: 'OBSTACLE_REMOVED', time: 12, obstacleId: 3 }], [2]],
    ]);
    expect(changed[1].obstacles[0]).toBe(views[0].obstacles[1]);
    const [, door] = changed[1].obstacles;
    for (const part of [views[0].obstacles, changed[1].obstacles, door, door.collision, door.blocks])
      expect(Object.isFrozen(part)).toBe(true);
  });

  test('is right after a reconnection, which keeps the list if nothing has changed', () => {
    const { session, client } = play();
    session.at(0.9, () => client.cut());
    session.at(2.5, () => client.connect(client.peer));
    session.until(3);
    const before = client.sample();
    expect(idsIn(before)).toEqual([2, 3]);
    client.cut();
    client.connect(client.peer);
    session.until(4);
    expect(client.views.filter(({ jumped }) => jumped)).toHaveLength(3);
    expect(client.sample().obstacles).toBe(before.obstacles);
  });

  test('is right after any seek of a replay, which keeps the list if nothing has changed', () => {
    const { session, file } = play();
    session.until(13);
    const replay = new Replay(file());
    expect([12.5, 0.5, 11, 1.5].map((time) => idsIn(replay.sample(time)))).toEqual([
      [2],
      [1, 2],
      [2, 3],
      [2],
    ]);
    expect(replay.sample(11).obstacles).toBe(replay.sample(3).obstacles);
  });

  test('that came or went before the host began is in the first view, and its event follows', () => {
    const world = new World({ units: [], obstacles: [wall(300)] });
    world.addObstacle(wall(400));
    world.removeObstacle(1);
    const session = new Session(world);
    const client = session.join();
    session.until(0.5);
    expect(new Set(client.views.map((view) => idsIn(view).join()))).toEqual(new Set(['2']));
    expect(client.events.map(({ type }) => type)).toEqual(['OBSTACLE_ADDED', 'OBSTACLE_REMOVED']);
  });

  test('takes a few bytes, and lists none of the map on the host', () => {
    const host = hostOf({ obstacles: Array.from({ length: 500 }, (_, index) => wall(index * 20)) });
    const sizes: number[] = [];
    host.connect({ send: (bytes) => sizes.push(bytes.length) });
    const lists = [vi.spyOn(Terrain.prototype, 'list'), vi.spyOn(SceneMap.prototype, 'obstacles', 'get')];
    host.world.removeObstacle(host.world.addObstacle(wall(-300, 200)));
    host.step();
    host.step();
    welcomeFrom(host);
    expect(sizes[1]).toBeLessThan(32);
    for (const list of lists) expect(list).not.toHaveBeenCalled();
    vi.restoreAllMocks();
  });
});

test('a dungeon of 512 × 512 adds under 20 kB to a join, and is packed once for all who join', () => {
  const { rows } = makeRooms('dungeon', 512, 8, 2, 0.2);
  const host = hostOf({ obstacles: [tiles(rows)] });
  const packing = vi.spyOn(TileCodec.prototype, 'finish');
  const welcome = welcomeFrom(host);
  host.world.addObstacle(wall(-300));
  host.step();
  host.step();
  expect(idsIn(firstViewOf(welcomeFrom(host)))).toEqual([1, 2]);
  expect(packing).toHaveBeenCalledOnce();
  packing.mockRestore();
  expect(welcome.length - welcomeFrom(hostOf()).length).toBeLessThan(20_000);
  expect(firstViewOf(welcome).obstacles[0].collision).toEqual(tiles(rows).collision);
});

test('a replay from before maps were stored can be told from one on an empty map', () => {
  for (const name of FIXTURES.filter((name) => /(1|whole|late)$/.test(name))) {
    const replay = new Replay(fixture(name).file);
    expect([replay.hasMap, replay.sample(5).obstacles, replay.sample(5).bounds]).toEqual([
      false,
      [],
      undefined,
    ]);
  }
  const empty = new Replay(record(hostOf())());
  expect([empty.hasMap, empty.sample(0).obstacles]).toEqual([true, []]);
});

describe('a bad map', () => {
  test('in a message gives a clear error or a sound map, and never a crash or a hang', () => {
    const host = new Host(walledBrawl());
    host.world.addObstacle(tiles(['#.', '.#']));
    host.world.removeObstacle(1);
    host.step();
    host.step();
    const stream = new Stream();
    const { bounds, obstacles } = firstViewOf(welcomeFrom(host));
    const map = new SceneMap({ bounds, obstacles: obstacles.slice(0, -1) }, obstacles.slice(-1), [2]);
    writeMap(stream, map);
    const sound = stream.take();
    const outcomes = new Set<string>();
    for (let bit = 0; bit < 8 * sound.length; bit++) {
      try {
        const read = readMap(new Stream(sound.with(bit >> 3, sound[bit >> 3] ^ (1 << (bit & 7)))), undefined);
        outcomes.add(read.terrain.constructor.name);
      } catch (error) {
        outcomes.add((error as Error).name);
      }
    }
    expect(outcomes).toEqual(new Set(['Terrain', 'WireError']));
  });

  test('that claims too many tiles is refused before any is made', () => {
    expect(() => new TileCodec(new Uint8Array(100)).code([], 2 ** 40, 1)).toThrow('over 16777216 tiles');
    expect(() => new TileCodec(new Uint8Array(100)).code([], 0, 2 ** 40)).toThrow('over 16777216 tiles');
  });

  test.each<[unknown, string]>([
    [null, 'obstacles: must be a list of obstacles, but is undefined'],
    [{ obstacles: [{ id: 1, ...tiles(['##', '#']) }] }, 'obstacles[0].collision.rows[1]: has 1 tiles'],
    [{ obstacles: [2, 2].map((id) => ({ id, ...wall(0) })) }, 'obstacles[1].id: 2 is out of turn'],
    [{ obstacles: [], bounds: { ...BOUNDS, width: -1 } }, 'bounds.width: '],
  ])('in a replay is named: %j', (map, message) => {
    const file = record(hostOf())();
    const header = writeHeader({ tickRate: 60, definitions: [], map, ...describeStorage().layout });
    const bodies = readChunks(file).bodies.with(0, Uint8Array.of(SETTING, ...header));
    expect(() => new Replay(Buffer.concat([file.subarray(0, 9), ...bodies.map(chunk)]))).toThrow(
      `the replay is damaged in record 0: ${message}`,
    );
  });
});

describe('a straight shot', () => {
  const archer = mage({
    targetType: 'direction',
    range: 600,
    projectile: { type: 'bolt', speed: 300, radius: 4 },
  });

  function shoot(obstacles: Obstacle[], meanwhile: (world: World) => unknown = () => {}) {
    const session = duel(archer, { obstacles });
    const file = record(session.host);
    const client = session.join({ latency: 0.05, fps: 240 });
    session.world.order(1, { type: 'cast', slot: 'Q', position: { x: -100, y: 0 } });
    session.at(0.7, () => meanwhile(session.world));
    session.until(3);
    const shots = client.views.flatMap(({ projectiles }) => projectiles);
    const replay = new Replay(file());
    for (const { time, projectiles } of client.views)
      expect(replay.sample(time).projectiles).toEqual(projectiles);
    for (const { position, destination } of shots)
      expect(position.x).toBeGreaterThanOrEqual(destination.x - 1e-3);
    return {
      ends: [...new Set(shots.map(({ destination }) => destination.x))],
      reason: client.events.find((event) => event.type === 'PROJECTILE_ENDED')!.reason,
    };
  }

  test('is bound for the wall that stops it, and is never shown beyond', () => {
    expect(shoot([wall(-300)])).toEqual({ ends: [-291], reason: 'obstacle' });
  });

  test('flies on when the door in its way opens', () => {
    expect(shoot([wall(-300)], (world) => world.removeObstacle(1))).toEqual({
      ends: [-291, -600],
      reason: 'range',
    });
  });

  test('stops at a door that shuts in its way', () => {
    expect(shoot([], (world) => world.addObstacle(wall(-300)))).toEqual({
      ends: [-600, -291],
      reason: 'obstacle',
    });
  });
});

describe.each([
  ['an attack', kael, ATTACK],
  ['a cast at a unit', mage({ targetType: 'unit', range: 300 }), { type: 'cast', slot: 'Q', targetId: 2 }],
])('%s', (_, fighter, order) => {
  function isPredicted(obstacles: Obstacle[], change: (world: World) => unknown = () => {}) {
    const session = duel(fighter, { obstacles });
    const client = session.join({ latency: 0.1, controls: [1] });
    session.at(0.5, () => change(session.world));
    session.until(1);
    client.order(1, order);
    return client.sample().unit(1)!.action?.predicted ?? false;
  }

  test('is predicted only along a clear line', () => {
    expect(isPredicted([wall(50)])).toBe(false);
    expect(isPredicted([wall(50, 0, ['walking', 'sight'])])).toBe(true);
    expect(isPredicted([wall(50)], (world) => world.removeObstacle(1))).toBe(true);
    expect(isPredicted([], (world) => world.addObstacle(wall(50)))).toBe(false);
  });
});

test("a client's terrain follows the doors once it has been made", () => {
  const [first, second] = firstViewOf(welcomeFrom(hostOf({ obstacles: [wall(0), wall(50)] }))).obstacles;
  const map = new SceneMap({ bounds: undefined, obstacles: [first] });
  const { terrain } = map;
  map.add(second);
  map.remove(1);
  expect(map.terrain).toBe(terrain);
  expect(terrain.list().map(({ id }) => id)).toEqual([2]);
});

test('a unit that would pick its own target is predicted to pick one that it can hit', () => {
  const session = duel(kael, { obstacles: [{ ...wall(50), collision: circle(10) }] });
  const client = session.join({ latency: 0.1, controls: [1] });
  session.until(0.5);
  client.order(1, { type: 'hold' });
  expect(client.sample().unit(1)!.action).toMatchObject({ predicted: true, targetId: 3 });
});

describe('routes', () => {
  function walk(routes?: boolean) {
    const world = new World({ units: [kael, dummy], obstacles: [wall(150), wall(300, 50)] });
    world.spawn(kael.id, { team: 0, position: { x: 0, y: 0 } });
    const session = new Session(world, { routes });
    const file = record(session.host);
    const client = session.join();
    world.order(1, { type: 'move', position: { x: 450, y: 60 } });
    session.until(0.2);
    const late = firstViewOf(welcomeFrom(session.host));
    session.until(3);
    return { views: client.views, late, replay: new Replay(file()) };
  }

  test('are not sent unless the host is asked', () => {
    const { views, late } = walk();
    for (const view of [...views, late]) expect(view.unit(1)).not.toHaveProperty('route');
    expect(carrying(views, 'ORDER_ENDED')[0].events).toMatchObject([{ entityId: 1, reason: 'arrived' }]);
  });

  test('lead round the walls to the goal, shorten on the way, and end on arrival', () => {
    const { views, late, replay } = walk(true);
    const routes = views.flatMap((view) => (view.unit(1)!.route ? [view.unit(1)!.route!] : []));
    expect(routes[0].length).toBeGreaterThan(2);
    expect(routes.at(-1)).toHaveLength(1);
    for (const route of routes) expect(route).toEqual(routes[0].slice(-route.length));
    expect(routes[0].at(-1)).toEqual({ x: 450, y: 60 });
    expect(views.at(-1)!.unit(1)).not.toHaveProperty('route');
    expect(routes).toContainEqual(late.unit(1)!.route);
    for (const view of views) expect(replay.sample(view.time).unit(1)!.route).toEqual(view.unit(1)!.route);
  });

  test('are asked for with true or false', () => {
    expect(() => new Host(new World({ units: [] }), { routes: 'yes' as never })).toThrow(/routes.*"yes"/);
  });
});
