import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Terrain } from '../../src/terrain/index.js';
import {
  FLIP,
  objects,
  obstacleAt,
  picture,
  points,
  read,
  shaped,
  tiled,
  tiles,
  tileset,
  winding,
} from './levels.js';

const { horizontal: H, vertical: V, diagonal: D } = FLIP;

/** An L that no flip or turn leaves the same. */
const ELL = shaped(0, { polygon: points([0, 0], [12, 0], [12, 4], [4, 4], [4, 8], [0, 8]) });
const withEll = (layer: object, more: object = {}) =>
  read(tiled([layer], { tilesets: [tileset([ELL], more)] }));
const solid = (...list: object[]) => read(tiled([objects('Collision', list)]));

describe("a tile's shapes", () => {
  test.for<[string, number, string]>([
    ['as drawn', 0, '###. #... .... ....'],
    ['flipped horizontally', H, '.### ...# .... ....'],
    ['flipped vertically', V, '.... .... #... ###.'],
    ['turned by a half', H + V, '.... .... ...# .###'],
    ['flipped diagonally', D, '##.. #... #... ....'],
    ['turned clockwise', D + H, '..## ...# ...# ....'],
    ['turned anticlockwise', D + V, '.... #... #... ##..'],
    ['flipped on the other diagonal', D + H + V, '.... ...# ...# ..##'],
  ])('follow it %s', async ([, flips, rows]) => {
    expect(picture(await withEll(tiles('a', [[1 + flips]])), 4, 4, 4).join(' ')).toBe(rows);
  });

  test("stand on the bottom left of the cell when it is larger, turned or not, plus the tileset's offset", async () => {
    const tall = { tileheight: 32, tileoffset: { x: 4, y: 0 } };
    const upright = await withEll(tiles('a', [[0], [1]]), tall);
    expect(picture(upright, 5, 2, 4)).toEqual(['.###.', '.#...']);
    const turned = await withEll(tiles('a', [[1 + D + H]]), tall);
    expect(picture(turned, 9, 3, 4)).toEqual(['.......##', '........#', '........#']);
  });

  test('shrink with a tile that is drawn at the size of the grid', async () => {
    const level = await withEll(tiles('a', [[1]]), { tilewidth: 32, tileheight: 32, tilerendersize: 'grid' });
    expect(picture(level, 4, 3, 2)).toEqual(['###.', '#...', '....']);
  });

  test('become cells of one grid where they fill the cell, and one box where they form a strip', async () => {
    const tilesets = [
      tileset([shaped(0, { width: 16, height: 16 }), shaped(1, { y: 8, width: 16, height: 8 })]),
    ];
    const level = await read(tiled([tiles('a', ['1111', '1..1', '2222'])], { tilesets }));
    expect(level.obstacles.map(({ collision }) => collision)).toEqual([
      { type: 'tiles', size: 16, rows: ['####', '#..#'] },
      { type: 'rectangle', width: 64, height: 8 },
    ]);
  });
});

describe("a tile object's shapes", () => {
  test.for<[string, object, string]>([
    ['hang from its bottom left', { x: 0, y: 16 }, '###. #... .... ....'],
    ['turn about its bottom left', { x: 0, y: 0, rotation: 90 }, '..## ...# ...# ....'],
    ['are flipped and then turned', { gid: 1 + H, x: 0, y: 0, rotation: 90 }, '.... ...# ...# ..##'],
    ['stretch with it', { x: 0, y: 32, width: 16, height: 32 }, '###. ###. #... #...'],
  ])('%s', async ([, object, rows]) => {
    expect(picture(await withEll(objects('a', [{ gid: 1, ...object }])), 4, 4, 4).join(' ')).toBe(rows);
  });

  test("turn about the point that the tileset's alignment names", async () => {
    const level = await withEll(objects('a', [{ gid: 1, x: 8, y: 8, rotation: 180 }]), {
      objectalignment: 'center',
    });
    expect(picture(level, 4, 4, 4).join(' ')).toBe('.... .... ...# .###');
  });

  test('are its whole box on a solid layer, at any angle', async () => {
    const [{ position, collision }] = (
      await solid({ gid: 1, x: 100, y: 100, width: 20, height: 10, rotation: 30 })
    ).obstacles;
    const corners = collision.type === 'polygon' ? collision.points : [];
    expect(
      corners.map(({ x, y }) => [(position.x + x).toFixed(2), (position.y + y).toFixed(2)].join()),
    ).toEqual(['105.00,91.34', '122.32,101.34', '117.32,110.00', '100.00,100.00']);
  });
});

describe('an object', () => {
  test.for<[string, object, object]>([
    [
      'a quarter-turned box',
      { width: 20, height: 10, rotation: -90 },
      { type: 'rectangle', width: 10, height: 20 },
    ],
    ['a box of negative size', { width: -20, height: 10 }, { type: 'rectangle', width: 20, height: 10 }],
    [
      'a round ellipse',
      { width: 20, height: 20, ellipse: true, rotation: 33 },
      { type: 'circle', radius: 10 },
    ],
    [
      'an upright capsule',
      { width: 10, height: 30, capsule: true },
      { type: 'capsule', radius: 5, height: 30 },
    ],
    [
      'a box of no height',
      { width: 20, height: 0 },
      { type: 'polyline', points: points([0, 0], [20, 0], [0, 0]) },
    ],
    [
      'a line with a repeated point',
      { polyline: points([0, 0], [0, 0], [5, 5]) },
      { type: 'polyline', points: points([0, 0], [5, 5]) },
    ],
  ])('that is %s takes the simplest shape', async ([, object, collision]) => {
    expect((await solid(object)).obstacles.map((obstacle) => obstacle.collision)).toEqual([collision]);
  });

  test('that is an ellipse keeps within a quarter of a pixel of its curve', async () => {
    const level = await solid({ width: 400, height: 100, ellipse: true });
    for (let angle = 0; angle < 6.3; angle += 0.01) {
      const at = (grown: number) =>
        obstacleAt(level, 200 + (200 + grown) * Math.cos(angle), 50 + (50 + grown) * Math.sin(angle));
      expect([at(-0.25), at(0.25)].map(Boolean)).toEqual([true, false]);
    }
  });

  test('of no size is left out, with a note', async () => {
    const level = await solid({ x: 5, y: 7 });
    expect(level.obstacles).toEqual([]);
    expect(level.notes).toContain('in layer "Collision", object 1 at 5, 7 has no size, and is left out');
  });

  test('drawn round a room with its ends overlapping leaves the room free', async () => {
    const ring = points(
      [0, 0],
      [48, 0],
      [48, 48],
      [0, 48],
      [0, 8],
      [16, 8],
      [16, 32],
      [32, 32],
      [32, 16],
      [0, 16],
    );
    const level = await solid({ polygon: ring });
    expect(picture(level, 3, 3)).toEqual(['###', '#.#', '###']);
    expect(level.notes[0]).toContain('crosses or touches itself');
  });

  test('that is any scribble becomes simple polygons that fill what it winds round', async () => {
    const corner = fc.record({ x: fc.integer({ min: 0, max: 6 }), y: fc.integer({ min: 0, max: 6 }) });
    const property = fc.asyncProperty(fc.array(corner, { maxLength: 10, size: 'max' }), async (scribble) => {
      const polygon = scribble.map(({ x, y }) => ({ x: x * 100, y: y * 100 }));
      const level = await solid({ polygon });
      for (let y = 13.7; y < 600; y += 100) {
        for (let x = 41.3; x < 600; x += 100) {
          expect(Boolean(obstacleAt(level, x, y))).toBe(winding(polygon, x, y) !== 0);
        }
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 100 });
  });
});

test('any shape, on a tile or not, at any size and angle, gives obstacles that a world accepts', async () => {
  const length = fc.oneof(
    fc.integer({ min: -3, max: 3 }),
    fc.double({ min: -0.01, max: 0.01, noNaN: true }),
    fc.double({ min: -1e6, max: 1e6, noNaN: true }),
  );
  const corners = fc.array(fc.record({ x: length, y: length }), { maxLength: 8 });
  const kind = fc.oneof(
    fc.constantFrom({}, { ellipse: true }, { capsule: true }),
    fc.record({ polygon: corners }),
    fc.record({ polyline: corners }),
  );
  const box = fc.record({
    x: length,
    y: length,
    width: length,
    height: length,
    rotation: fc.constantFrom(0, 90, 33.3),
  });
  const property = fc.asyncProperty(kind, box, box, async (shape, inner, outer) => {
    const layers = [
      objects('walls', [
        { ...shape, ...inner },
        { gid: 1 + H, ...outer, width: outer.width % 99, height: outer.height % 99 },
      ]),
      tiles('a', [[1 + D, 1]], { offsetx: 0.1 }),
    ];
    const level = await read(tiled(layers, { tilesets: [tileset([shaped(0, { ...shape, ...inner })])] }));
    expect(new Terrain(level).list()).toHaveLength(level.obstacles.length);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test('a level with more edges than a world takes is refused, with the layer', async () => {
  const fan = Array.from({ length: 1001 }, (_, at) => ({ x: at, y: at % 2 }));
  const layer = tiles('Reeds', ['1'.repeat(1000)]);
  await expect(read(tiled([layer], { tilesets: [tileset([shaped(0, { polyline: fan })])] }))).rejects.toThrow(
    'maps/level: too much is solid for a world: layer "Reeds" brings the map to 1001000 masks, edges',
  );
});
