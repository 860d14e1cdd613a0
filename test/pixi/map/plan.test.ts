import '../effects/navigator.js';
import { Graphics } from 'pixi.js';
import { describe, expect, test } from 'vitest';
import { drawObstacleOutlines } from '../../../src/stage/debug/obstacle-outlines.js';
import { LayerPlan } from '../../../src/pixi/map/plan/layer-plan.js';
import type { Obstacle } from '../../../src/terrain/index.js';
import { objects, points, read, tiled, tiles, tileset } from '../../maps/levels.js';

const screen = (x = 0, y = 0, width = 160, height = 96) => ({ x, y, width, height });
const filled = (side: number) =>
  tiles(
    'a',
    Array.from({ length: side }, () => '1'.repeat(side)),
  );

async function planOf(layer: object, more: object = {}) {
  return new LayerPlan((await read(tiled([layer], more))).layers[0], { width: 100, height: 50 });
}

/** Where in the world each quad starts. */
const corners = ({ quads, origin }: LayerPlan) =>
  Array.from({ length: quads.count }, (_, at) =>
    [quads.transforms[at * 6 + 4] + origin.x, quads.transforms[at * 6 + 5] + origin.y].join(),
  );

describe('what is drawn of a layer', () => {
  test('is the same on a large map as on a small one', async () => {
    const scattered = (side: number) =>
      objects(
        'a',
        Array.from({ length: side * side }, (_, at) => ({
          gid: 1,
          x: (at % side) * 32,
          y: Math.floor(at / side) * 32,
        })),
      );
    for (const layers of [
      [filled(32), filled(256)],
      [scattered(16), scattered(64)],
    ]) {
      const [small, large] = await Promise.all(layers.map((layer) => planOf(layer)));
      for (const plan of [small, large]) plan.update(screen(100, 100), 0, 1);
      expect(large.quads.count).toBeGreaterThan(20);
      expect(large.quads.count).toBeLessThan(200);
      expect(corners(large)).toEqual(corners(small));
    }
  });

  test('is listed again only when the screen nears its edge, and always covers the screen', async () => {
    const plan = await planOf(filled(64));
    let listings = 0;
    for (let x = 0; x < 320; x++) {
      if (plan.update(screen(x, x), 0, 1)) listings++;
      const first = Math.floor(x / 16) * 16;
      expect(corners(plan)).toEqual(
        expect.arrayContaining([`${first},${first}`, `${first + 160},${first + 96}`]),
      );
    }
    expect(listings).toBeLessThan(25);
  });

  test('is sampled from so far away that a cell is a speck', async () => {
    const plan = await planOf(filled(512));
    plan.update(screen(0, 0, 8192, 8192), 0, 1 / 32);
    expect(plan.quads.count).toBe(128 * 128);
    expect(plan.quads.transforms[0]).toBe(64);
  });

  test('has a tall tile whose cell is off screen', async () => {
    const plan = await planOf(tiles('a', [...Array.from({ length: 30 }, () => '.'), '1']), {
      tilesets: [tileset([], { tileheight: 480 })],
    });
    plan.update(screen(), 0, 1);
    expect(corners(plan)).toEqual(['0,16']);
  });

  test.for([
    ['right-down', '-16,0 0,0 -16,16 0,16'],
    ['left-up', '0,16 -16,16 0,0 -16,0'],
  ])('runs %s across chunks', async ([renderorder, order]) => {
    const chunks = [0, -1].map((x) => ({ x, y: 0, width: 1, height: 2, data: [1, 1] }));
    const plan = await planOf({ type: 'tilelayer', chunks }, { infinite: true, renderorder });
    plan.update(screen(-50), 0, 1);
    expect(corners(plan).join(' ')).toBe(order);
  });

  test('changes with an animation only when its frame does, in either direction of time', async () => {
    const animation = [
      { tileid: 1, duration: 250 },
      { tileid: 2, duration: 500 },
    ];
    const plan = await planOf(tiles('a', ['1']), { tilesets: [tileset([{ id: 0, animation }])] });
    const at = (time: number) =>
      [plan.update(screen(), time, 1), (plan.quads.pictures[0] as any).source.x / 16].join();
    expect([0, 0.2, 0.25, 0.7, 0.75, 0.3, -0.1].map(at)).toEqual([
      'true,1',
      'false,1',
      'true,2',
      'false,2',
      'true,1',
      'true,2',
      'true,2',
    ]);
  });

  test("lags by its parallax, from the screen's centre", async () => {
    const plan = await planOf(tiles('a', ['1'], { parallaxx: 0.25, offsety: 4 }), { parallaxoriginx: 60 });
    plan.update(screen(20), 0, 1);
    expect(corners(plan)).toEqual(['30,4']);
  });

  test('repeats an image along the axis that it says', async () => {
    const plan = await planOf({ type: 'imagelayer', image: 'sky.png', repeatx: true, offsetx: 10 });
    plan.update(screen(-1000), 0, 1);
    expect(corners(plan)).toEqual(['-1090,0', '-990,0', '-890,0']);
  });
});

describe('the outlines of obstacles', () => {
  function strokes(obstacles: Obstacle[], visible = screen()) {
    const graphics = new Graphics();
    drawObstacleOutlines(graphics, obstacles, visible);
    return graphics.context.instructions.flatMap(({ action, data }: any) =>
      action === 'stroke' ? [data] : [],
    );
  }
  const lines = (obstacles: Obstacle[], visible = screen()) =>
    strokes(obstacles, visible).flatMap(({ path }) =>
      path.instructions.filter(({ action }: any) => action === 'lineTo'),
    );
  const grid = (rows: string[]): Obstacle => ({
    position: { x: 0, y: 0 },
    collision: { type: 'tiles', size: 16, rows },
  });

  test('go round a group of tiles, and not between them', () => {
    expect(lines([grid(['###', '#. '])])).toHaveLength(6);
  });

  test('leave out what is off screen', () => {
    const position = { x: 500, y: 0 };
    const far: Obstacle[] = [
      { position, collision: { type: 'circle', radius: 10 } },
      { position, collision: { type: 'polyline', points: points([0, 0], [10, 10]) } },
      { ...grid(['#']), position },
    ];
    expect(strokes(far)).toHaveLength(0);
    expect(strokes(far, screen(450))).toHaveLength(3);
    const checked = (side: number) => [
      grid(Array.from({ length: side }, (_, row) => (row % 2 ? '#.' : '.#').repeat(side / 2))),
    ];
    expect(lines(checked(400))).toHaveLength(lines(checked(20)).length);
  });

  test('differ in colour by what is blocked', () => {
    const kinds: Obstacle['blocks'][] = [undefined, ['walking', 'shots', 'sight'], ['shots'], ['sight']];
    const drawn = strokes(kinds.map((blocks) => ({ ...grid(['#']), blocks })));
    expect(new Set(drawn.map(({ style }) => style.color)).size).toBe(4);
  });
});
