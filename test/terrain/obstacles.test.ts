import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { deepFreeze } from '../../src/base/index.js';
import type { Vector } from '../../src/collision/index.js';
import { findCrossing, Hit, readObstacles, Terrain } from '../../src/terrain/index.js';
import { bodyAt, circle, outline, randomMap, rectangle, seeds, tiles } from './maps.js';

const withShape = (collision: unknown) => ({ position: { x: 0, y: 0 }, collision });

describe('reading obstacles', () => {
  test.each([
    [circle(1e15, 0, 5), 'position.x', 'within ±1e+12, but is 1000000000000000'],
    [circle(0, 0, 1e15), 'collision.radius', 'at most 2e+12'],
    [outline('polyline', [0, 0], [NaN, 1]), 'collision.points[1].x', 'but is NaN'],
    [outline('polygon', [0, 0], [1, 1]), 'collision.points', 'at least 3 points, but has 2'],
    [
      outline('polygon', [0, 0], [9, 9], [9, 0], [0, 9]),
      'collision.points',
      'crosses itself: the edge from point 0',
    ],
    [tiles(['##', '#']), 'collision.rows[1]', 'has 1 tiles, but the first row has 2'],
    [tiles(['###'], 1e12), 'collision.size', 'makes the tiles 3000000000000 across'],
    [tiles(Array(5000).fill('.'.repeat(5000))), 'collision.rows', 'tiles, and the most is 16777216'],
    [withShape({ type: 'polyline', points: Array(1e6) }), 'collision.points', 'at most 50000 points'],
    [withShape({ type: 'poligon', points: [] }), 'collision.type', 'did you mean "polygon"?'],
    [withShape({ type: 'circle', radius: 1, ofset: 2 }), 'collision.ofset', 'did you mean "offset"?'],
    [withShape({ type: 'capsule', radius: 5, height: 4 }), 'collision.height', 'less than its diameter'],
    [withShape(null), 'collision', 'must be an object, but is null'],
    [{ ...circle(0, 0, 1), blocks: ['shot'] }, 'blocks[0]', 'did you mean "shots"?'],
    [{ ...circle(0, 0, 1), blocks: 'sight' }, 'blocks', 'must be a list'],
  ])('names the place and the cause of a fault (%#)', (obstacle, path, message) => {
    expect(readObstacles([obstacle]).faults).toMatchObject([
      { path: `obstacles[0].${path}`, message: expect.stringContaining(message) },
    ]);
    expect(() => new Terrain().add(obstacle as never)).toThrow(message);
  });

  test("accepts a game's own fields, needless points, and rows with carriage returns or emoji", () => {
    const { obstacles, faults } = readObstacles([
      { ...circle(1e12, -1e12, 1e12), look: 'oak' },
      outline('polygon', [0, 0], [5, 0], [5, 0], [9, 0], [9, 9], [0, 0]),
      tiles(['🌲.\r', '.#']),
    ]);
    expect(faults).toEqual([]);
    expect(obstacles[0]).toEqual(circle(1e12, -1e12, 1e12));
    expect(obstacles[2]).toEqual(tiles(['#.', '.#']));
  });

  test('reads a deeply frozen list once, and any other afresh', () => {
    const frozen = deepFreeze([circle(0, 0, 1)]);
    expect(readObstacles(frozen).obstacles).toBe(readObstacles(frozen).obstacles);
    const shallow = Object.freeze([circle(0, 0, 1)]);
    const before = readObstacles(shallow).obstacles;
    shallow[0].position.x = 7;
    expect([before, readObstacles(shallow).obstacles].map(([{ position }]) => position.x)).toEqual([0, 7]);
  });

  test('finds a crossing exactly when some pair of edges has one', () => {
    const coordinate = fc.integer({ min: 0, max: 4 });
    const turn = (a: Vector, b: Vector, c: Vector) => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
    const polygon = fc.array(fc.record({ x: coordinate, y: coordinate }), { minLength: 3, maxLength: 8 });
    const property = fc.property(polygon, (points) => {
      const edges = points.map((point, index) => [point, points[(index + 1) % points.length]]);
      const straddles = ([a, b]: Vector[], [c, d]: Vector[]) => turn(a, b, c) * turn(a, b, d) < 0;
      const crosses = edges.some((one) =>
        edges.some((other) => straddles(one, other) && straddles(other, one)),
      );
      return (findCrossing(points) !== undefined) === crosses;
    });
    fc.assert(property, { seed: 1, numRuns: 5000 });
  });
});

describe('adding and removing', () => {
  test('ids count up and are never given twice, and negative ones are not listed', () => {
    const terrain = new Terrain({ obstacles: [circle(0, 0, 1), circle(5, 0, 1)] });
    expect([terrain.remove(2), terrain.remove(2), terrain.add(circle(9, 0, 1))]).toEqual([true, false, 3]);
    terrain.add(circle(50, 0, 5), -7);
    expect(terrain.list().map(({ id }) => id)).toEqual([1, 3]);
    expect(terrain.overlaps(bodyAt({ x: 50, y: 0 }))).toBe(true);
    expect(terrain.version).toBe(3);
    expect(() => terrain.add(circle(0, 0, 1), -7)).toThrow('not in use, but is -7');
  });

  test('a clone and its original do not see each other change', () => {
    const terrain = new Terrain({ obstacles: [rectangle(0, 0, 10)] });
    terrain.add(rectangle(50, 0, 10));
    const clone = terrain.clone();
    clone.remove(1);
    terrain.remove(2);
    const state = (one: Terrain) => [one.get(1) !== undefined, one.overlaps(bodyAt({ x: 50, y: 0 }))];
    expect([...state(terrain), ...state(clone)]).toEqual([true, false, false, true]);
    expect(clone.digest).not.toBe(terrain.digest);
  });

  test('a terrain made from the present list has the same digest and the same answers', () => {
    for (const seed of seeds(20)) {
      const { obstacles, bounds, size, place, obstacle, random } = randomMap(seed);
      const terrain = new Terrain({ obstacles, bounds });
      for (let edit = 0; edit < 30; edit++) {
        if (random() < 0.5) terrain.add(obstacle());
        else terrain.remove(Math.floor(random(1, terrain.nextId)));
      }
      const list = terrain.list();
      const again = new Terrain({
        obstacles: list.map((one) => one.obstacle),
        ids: list.map(({ id }) => id),
        bounds,
      });
      expect(again.digest).toBe(terrain.digest);
      for (let trial = 0; trial < 20; trial++) {
        const [from, move] = [place(), place()];
        const [first, second] = [terrain, again].map((one) => {
          const [body, hit] = [bodyAt(from, size), new Hit()];
          one.cast(bodyAt(from), move, 'sight', hit);
          one.slide(body, move);
          return { body, hit };
        });
        expect(second).toEqual(first);
      }
    }
  });
});
