import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Hit, type Obstacle, Terrain } from '../../src/terrain/index.js';

test('whether a line is hidden does not depend on what was asked before, or on a wall that has gone', () => {
  const point = fc
    .record({ x: fc.integer({ min: 0, max: 40 }), y: fc.integer({ min: 0, max: 40 }) })
    .map(({ x, y }) => ({ x: x * 5, y: y * 5 }));
  const obstacle = fc.record({
    position: point,
    collision: fc.constantFrom<Obstacle['collision']>(
      { type: 'rectangle', width: 10, height: 60 },
      { type: 'rectangle', width: 50, height: 20 },
      { type: 'capsule', radius: 8, height: 40 },
    ),
    blocks: fc.constantFrom<Obstacle['blocks']>(
      ['walking', 'sight'],
      ['walking', 'sight'],
      ['sight'],
      ['walking'],
    ),
  });
  fc.assert(
    fc.property(
      fc.array(obstacle, { minLength: 3, maxLength: 8 }),
      fc.array(fc.tuple(point, point), { minLength: 200, maxLength: 200 }),
      (obstacles, lines) => {
        const terrain = new Terrain({ obstacles });
        const wrong = lines.filter(([from, to], index) => {
          if (index === 120) terrain.remove(1);
          const move = { x: to.x - from.x, y: to.y - from.y };
          return terrain.hides(from, move) !== terrain.look(from, move, new Hit());
        });
        expect(wrong).toEqual([]);
      },
    ),
    { seed: 1, numRuns: 40 },
  );
});
