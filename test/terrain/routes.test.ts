import { describe, expect, test, vi } from 'vitest';
import { makeRooms, middleOf, terrainOf, WALKER } from '../../bench/routes/grids.js';
import type { Bounds, Vector } from '../../src/collision/index.js';
import {
  type Obstacle,
  readObstacles,
  type Route,
  Terrain,
  type WalkerSize,
} from '../../src/terrain/index.js';
import { Chart } from '../../src/terrain/routes/chart.js';
import { distance, ExactMap, lengthOf } from './exact.js';
import {
  bodyAt,
  circle,
  outline,
  POINT,
  randomMap,
  type RandomMap,
  rectangle,
  round,
  seeds,
  square,
  squares,
  tiles,
} from './maps.js';
import { Reference, widened } from './reference.js';

const CAPSULE = { halfWidth: 0, halfHeight: 9, radius: 14 };
const at = (x: number, y: number) => ({ x, y });

function entersNothing(map: ExactMap, { corners }: Route, slack?: number): boolean {
  return corners.slice(1).every((end, index) => map.isClear(corners[index], end, slack));
}

/** A route, once it has been seen to enter nothing. */
function route(obstacles: Obstacle[], size: WalkerSize, from: Vector, to: Vector, bounds?: Bounds): Route {
  const found = new Terrain({ obstacles, bounds }).route(bodyAt(from, size), to);
  expect(entersNothing(new ExactMap(obstacles, size, bounds), found)).toBe(true);
  return found;
}

/** A terrain of the same present obstacles, which shares nothing with it. */
function remade(terrain: Terrain): Terrain {
  const list = terrain.list();
  return new Terrain({
    obstacles: list.map(({ obstacle }) => obstacle),
    ids: list.map(({ id }) => id),
    bounds: terrain.bounds,
  });
}

function ring(count: number, reach: number, radius: number): Obstacle[] {
  const angles = Array.from({ length: count }, (_, index) => (2 * Math.PI * index) / count);
  return angles.map((angle) => circle(reach * Math.cos(angle), reach * Math.sin(angle), radius));
}

test('with nothing in the way, a route is its two ends', () => {
  expect(route([], round(14), at(1, 2), at(300, 4))).toMatchObject({
    corners: [at(1, 2), at(300, 4)],
    arrives: true,
  });
  expect(route([], round(14), at(1, 2), at(1, 2)).corners).toEqual([at(1, 2), at(1, 2)]);
});

describe('a gap is taken if it is 2% wider than the walker, and not if it is narrower', () => {
  const bounds = { x: -400, y: -900, width: 800, height: 1800 };
  const crosses = (obstacles: Obstacle[], size: WalkerSize) =>
    route(obstacles, size, at(-380, -870), at(-370, 870), bounds).arrives;

  test.each([round(14), square(14), CAPSULE])(
    'between squares, circles, or the ends of two walls (%#)',
    (size) => {
      for (const [gap, isOpen] of [
        [28 * 1.02, true],
        [27.999, false],
      ] as const) {
        const sides = [-1, 1];
        expect(
          crosses(
            sides.map((side) => rectangle(side * (250 + gap / 2), 0, 500)),
            size,
          ),
        ).toBe(isOpen);
        expect(
          crosses(
            sides.map((side) => circle(side * (250 + gap / 2), 0, 250)),
            size,
          ),
        ).toBe(isOpen);
        const walls = sides.map((side) => outline('polyline', [(side * gap) / 2, 0], [side * 500, 77]));
        expect(crosses(walls, size)).toBe(isOpen);
      }
    },
  );

  test('between two corners, at any angle', () => {
    for (let angle = 0; angle < 1.5; angle += Math.PI / 32) {
      const corners = (gap: number) =>
        [-1, 1].map((side) =>
          rectangle(
            side * (250 + (gap / 2) * Math.cos(angle)),
            side * (250 + (gap / 2) * Math.sin(angle)),
            500,
          ),
        );
      expect([crosses(corners(28 * 1.02), round(14)), crosses(corners(27.999), round(14))]).toEqual([
        true,
        false,
      ]);
    }
  });
});

test.each([
  ['one grid', (rows: string[]) => [tiles(rows)]],
  ['separate squares', squares],
])('a walker finds its way through a serpentine of %s', (_, make) => {
  const isWall = (x: number, y: number) =>
    x % 39 === 0 || y % 27 === 0 || (x % 4 === 0 && y !== (x % 8 === 0 ? 1 : 26));
  const rows = Array.from({ length: 28 }, (_, y) =>
    Array.from({ length: 40 }, (_, x) => (isWall(x, y) ? '#' : '.')).join(''),
  );
  const [from, to] = [at(48, 48), at(1232, 848)];
  const { corners, arrives } = route(make(rows), round(14), from, to);
  expect(arrives).toBe(true);
  expect(lengthOf(corners) / new Reference([tiles(rows)], round(14)).shortest(from, to)).toBeCloseTo(1, 2);
});

test('a walker of no size does not slip between tiles that meet at a corner', () => {
  const bounds = { x: 0, y: 0, width: 64, height: 64 };
  expect(route([tiles(['#.', '.#'])], POINT, at(48, 16), at(16, 48), bounds).arrives).toBe(false);
  expect(route([circle(32, 32, 20)], POINT, at(5, 32), at(52, 32), bounds).arrives).toBe(true);
});

test('a walker that rests against a wall, or is a hair inside it, sets off along it', () => {
  const terrain = new Terrain({ obstacles: [rectangle(0, 0, 200)] });
  for (const y of [-114, -113.95]) {
    const { corners, arrives } = terrain.route(bodyAt(at(50, y), round(14)), at(0, 114));
    expect([arrives, corners[0], corners.at(-1)]).toEqual([true, at(50, y), at(0, 114)]);
    expect(lengthOf(corners)).toBeCloseTo(350 + 14 * Math.PI, -0.5);
  }
});

test('a walker in a passage that only just fits it is not sent through the wall', () => {
  const obstacles = [0, 28].map((y) => outline('polyline', [-100, y], [100, y]));
  expect(route(obstacles, round(14), at(0, 14), at(0, -50)).arrives).toBe(true);
});

test('bounds that only just fit the walker leave it a line to walk on', () => {
  const bounds = { x: 0, y: 0, width: 500, height: 28 };
  const { corners, arrives } = route([circle(300, 14, 10)], round(14), at(20, 14), at(480, 14), bounds);
  expect([arrives, corners.at(-1)]).toEqual([false, { x: expect.closeTo(276, 1), y: 14 }]);
});

test.each([
  [
    'a million apart',
    [...ring(24, 200, 5), circle(1e6, 0, 50), rectangle(-1e6, 0, 80)],
    at(-2e6, 1),
    at(2e6, 0),
  ],
  ['a million wide', [circle(0, 0, 5e5), rectangle(0, 0, 30, 2e6)], at(-5.1e5, 0), at(5.1e5, 9)],
  ['at the limit', [rectangle(1e12 - 500, 0, 100), circle(-1e12, 1e12, 9)], at(1e12 - 900, 0), at(1e12, 0)],
])('obstacles may be %s', (_, obstacles, from, to) => {
  expect(route(obstacles, round(14), from, to).arrives).toBe(true);
});

describe('a goal that cannot be reached', () => {
  test('gives a route to the nearest place, on the near side if that is as good', () => {
    const obstacles = [outline('polyline', [-99, -99], [99, -99], [99, 99], [-99, 99], [-99, -99])];
    const end = (from: Vector, to: Vector) => route(obstacles, round(14), from, to).corners.at(-1)!;
    expect(distance(end(at(-300, 0), at(50, 7)), at(113, 7))).toBeLessThan(0.01);
    expect(distance(end(at(0, 300), at(0, 0)), at(0, 113))).toBeLessThan(0.01);
    expect(distance(end(at(0, 0), at(1e9, 5)), at(85, 5))).toBeLessThan(0.01);
  });

  test('inside a tower gives a route to the side that faces the walker', () => {
    const terrain = new Terrain();
    const id = terrain.add(rectangle(0, 0, 200, 40), -5);
    const { corners, arrives } = terrain.route(bodyAt(at(-400, 0), round(14)), at(0, 0), id);
    expect([arrives, corners]).toEqual([false, [at(-400, 0), { x: expect.closeTo(-114, 1), y: 0 }]]);
  });

  test('costs no search of the map', () => {
    const terrain = terrainOf(makeRooms('maze', 128, 4, 3, 0).rows);
    terrain.add(rectangle(80, 80, 160));
    terrain.add(outline('polyline', [3900, 3900], [3900, 4100]));
    const walker = middleOf(at(6, 1));
    const far = terrain.route(walker, middleOf(at(61, 61))).work;
    expect(terrain.route(walker, at(150, 48)).work).toBeLessThan(far / 4);
    expect(terrain.route(walker, at(208, -1e6)).work).toBeLessThan(far / 2);
  });
});

test('a door closes the way at once, in the terrain that has it and not in its clone', () => {
  const terrain = new Terrain({ obstacles: ring(24, 200, 20).slice(1), sizes: [round(14)] });
  const reaches = (one: Terrain) => one.reaches(bodyAt(at(-400, 0), round(14)), at(0, 0));
  expect(reaches(terrain)).toBe(true);
  const clone = terrain.clone();
  const door = terrain.add(circle(200, 0, 20));
  expect([reaches(terrain), reaches(clone)]).toEqual([false, true]);
  terrain.remove(door);
  expect(reaches(terrain)).toBe(true);
});

test('a short route across a border between sectors takes the nearer side of an obstacle', () => {
  // Rocks far away on both sides put a border through the origin.
  const rocks = [-900, 900].flatMap((x) =>
    Array.from({ length: 20 }, (_, y) => rectangle(x, 90 * y - 900, 9)),
  );
  const bounds = { x: -1000, y: -1000, width: 2000, height: 2000 };
  for (let y = -600; y <= 600; y += 75) {
    const obstacles = [...rocks, rectangle(0, y, 40, 200)];
    for (const side of [-60, 60]) {
      const [from, to] = [at(-60, y + side), at(60, y + side)];
      const shortest = new Reference(obstacles, square(14), bounds).shortest(from, to);
      expect(lengthOf(route(obstacles, square(14), from, to, bounds).corners) / shortest).toBeCloseTo(1, 2);
    }
  }
});

test('a size that is not asked about for hundreds of edits keeps up with them', () => {
  const terrain = terrainOf(makeRooms('dungeon', 49, 8, 2, 0.6).rows);
  const [from, to] = [middleOf(at(2, 2)), middleOf(at(44, 44))];
  const before = terrain.route(from, to);
  const lid = terrain.add(rectangle(to.x, to.y, 40));
  for (let edit = 0; edit < 300; edit++) terrain.remove(terrain.add(circle(5 * edit, 400, 9)));
  expect(terrain.reaches(from, to)).toBe(false);
  terrain.remove(lid);
  expect(terrain.route(from, to)).toEqual(before);
});

test('routes through a dungeon are within 1% of the shortest on average', () => {
  const { rows, trips } = makeRooms('dungeon', 81, 8, 2, 0.6);
  const terrain = terrainOf(rows);
  const reference = new Reference([terrain.get(1)!], WALKER, terrain.bounds);
  const ratios = trips.slice(0, 15).map((trip) => {
    const [from, to] = [middleOf(trip.from), middleOf(trip.to)];
    const found = terrain.route(from, to);
    expect(found.arrives && entersNothing(reference.map, found, -1e-6)).toBe(true);
    return lengthOf(found.corners) / reference.shortest(from, to, lengthOf(found.corners) * 1.01);
  });
  expect(Math.min(...ratios)).toBeGreaterThan(0.999);
  expect(ratios.reduce((sum, ratio) => sum + ratio) / ratios.length).toBeLessThan(1.01);
});

describe('on random maps with doors', () => {
  function edited(map: RandomMap) {
    const terrain = new Terrain({ obstacles: map.obstacles, bounds: map.bounds, sizes: [map.size] });
    for (let edit = 0; edit < 6; edit++) {
      if (edit % 2 === 0) terrain.route(bodyAt(map.place(), map.size), map.place());
      if (map.random() < 0.5) terrain.add(map.obstacle());
      else terrain.remove(Math.floor(map.random(1, terrain.nextId)));
    }
    return { ...map, terrain, obstacles: terrain.list().map(({ obstacle }) => obstacle) };
  }

  /** The obstacles keep their sizes, and stand far enough apart for a rectangle of up to 1,200 by 1,200. */
  function forGiant(seed: number): RandomMap {
    const map = randomMap(seed, 80);
    const spread = map.random(4, 16);
    const far = ({ x, y }: Vector) => at(x * spread, y * spread);
    const moved = (obstacle: Obstacle) => ({ ...obstacle, position: far(obstacle.position) });
    const half = () => spread * map.random(5, 38);
    const { bounds } = map;
    return {
      ...map,
      obstacles: map.obstacles.map(moved),
      bounds: bounds && { ...far(bounds), width: bounds.width * spread, height: bounds.height * spread },
      size: { halfWidth: half(), halfHeight: half(), radius: 0 },
      place: () => far(map.place()),
      obstacle: () => moved(map.obstacle()),
    };
  }

  test.each([
    ['a few obstacles', 25, (seed: number) => randomMap(seed, 25)],
    ['many obstacles', 3, (seed: number) => randomMap(seed, 120)],
    ['a very large rectangular walker', 10, forGiant],
  ])('with %s, a route arrives exactly when the reference can, and enters nothing', (_, count, make) => {
    const outcomes = new Set<boolean>();
    const ratios: number[] = [];
    for (const seed of seeds(count)) {
      const { terrain, obstacles, bounds, size, place } = edited(make(seed));
      const exact = new ExactMap(obstacles, size, bounds);
      const [wide, narrow] = [0.02, -0.005].map(
        (share) => new Reference(obstacles, widened(size, share), bounds),
      );
      const places = Array.from({ length: 30 }, place).filter((point) => exact.isClear(point));
      for (const [trial, from] of places.slice(0, 5).entries()) {
        const name = `seed ${seed}, trial ${trial}`;
        const to = trial === 0 ? place() : places.at(-trial)!;
        const found = terrain.route(bodyAt(from, size), to);
        const end = at(NaN, NaN);
        outcomes.add(found.arrives);
        expect(entersNothing(exact, found), name).toBe(true);
        expect(terrain.reaches(bodyAt(from, size), to), name).toBe(found.arrives);
        expect(terrain.nearest(bodyAt(from, size), to, end), name).toBe(found.arrives);
        expect([found.corners[0], found.corners.at(-1)], name).toEqual([from, end]);
        if (found.arrives) {
          const length = lengthOf(found.corners);
          expect(narrow.shortest(from, to, length * 1.002 + 1e-9), name).toBeLessThan(Infinity);
          ratios.push(Math.max(length / wide.shortest(from, to, length) || 1, 1));
          continue;
        }
        expect(wide.shortest(from, to), name).toBe(Infinity);
        const nearer = places.filter((point) => distance(point, to) < distance(end, to) - 0.01).slice(0, 2);
        for (const point of nearer) expect(wide.shortest(from, point), name).toBe(Infinity);
      }
    }
    expect(outcomes.size).toBe(2);
    expect(ratios.reduce((sum, ratio) => sum + ratio) / ratios.length).toBeLessThan(1.01);
  });

  test('a terrain made from the present list gives the same routes for the same work', () => {
    for (const seed of seeds(15)) {
      const { terrain, obstacles, bounds, size, place } = edited(randomMap(seed, 120));
      const again = remade(terrain);
      const exact = new ExactMap(obstacles, size, bounds);
      for (let trial = 0; trial < 10; trial++) {
        const [walker, to] = [bodyAt(place(), size), place()];
        terrain.evict(walker);
        const found = terrain.route(walker, to);
        expect(again.route(walker, to), `seed ${seed}`).toEqual(found);
        expect(entersNothing(exact, found), `seed ${seed}`).toBe(true);
        expect(again.reaches(walker, to), `seed ${seed}`).toBe(found.arrives);
      }
    }
  });

  test("a terrain that borrows another's preparation of its map gives the routes of one that does not", () => {
    for (const seed of seeds(6)) {
      const { obstacles: given, bounds, size, place, obstacle, random } = randomMap(seed, 60);
      const { obstacles } = readObstacles(given);
      const tower = obstacle();
      for (let match = 0; match < 4; match++) {
        const terrain = new Terrain({ obstacles, bounds });
        for (const added of [tower, obstacle(), obstacle()]) terrain.add(added);
        terrain.remove(Math.floor(random(1, terrain.nextId)));
        const alone = remade(terrain);
        for (let trial = 0; trial < 8; trial++) {
          const [walker, to] = [bodyAt(place(), size), place()];
          expect(terrain.route(walker, to), `seed ${seed}`).toEqual(alone.route(walker, to));
        }
      }
    }
  });
});

test('terrains that add equal towers to one map prepare its floor once', () => {
  const { obstacles } = readObstacles(ring(24, 200, 20));
  const atlases = vi.spyOn(Chart.prototype, 'atlas');
  const [first, same, other] = [500, 500, 510].map((x) => {
    const terrain = new Terrain({ obstacles });
    terrain.add(circle(x, 0, 30));
    terrain.reaches(bodyAt(at(-400, 0), round(14)), at(0, 0));
    return atlases.mock.results.at(-1)!.value;
  });
  atlases.mockRestore();
  expect(same).toBe(first);
  expect(other).not.toBe(first);
});
