import { afterEach, beforeAll, describe, expect, test } from 'vitest';
import { WEBGPU_FLAGS } from '../../../scripts/chromium.js';
import { FLIP, objects, tiled, tiles, tileset } from '../../maps/levels.js';
import { type Tab, useBrowser } from '../../support/browser.js';
import type * as Scene from './page.js';

declare const entry: typeof Scene;

const RENDERERS = ['webgl', 'webgpu', 'canvas'];
const browser = useBrowser(WEBGPU_FLAGS);
const tabs: Record<string, Tab> = {};
beforeAll(async () => {
  for (const name of RENDERERS) {
    const tab = (tabs[name] = await browser.openSource('test/pixi/map/page.ts', { path: `#${name}` }));
    tab.page.on(
      'console',
      (message) => message.text().includes('PixiJS Warning') && tab.errors.push(message.text()),
    );
  }
});
afterEach(() => expect(Object.values(tabs).flatMap(({ errors }) => errors.splice(0))).toEqual([]));

const look = (file: object, rows = 2, name = 'webgl') =>
  tabs[name].page.evaluate(async ({ file, rows }) => (await entry.show(file)).look({ rows }), { file, rows });

describe.for(RENDERERS)('under %s', (name) => {
  test('tiles are flipped, tinted, faded and moved as their layers say', async () => {
    const layers = [
      tiles('flips', [[1, 1 + FLIP.horizontal, 1 + FLIP.vertical, 1 + FLIP.diagonal]]),
      tiles('tinted', ['4'], { offsety: 16, tintcolor: '#00ff00' }),
      tiles('faint', ['.2'], { offsety: 16, opacity: 0.5 }),
      tiles('hidden', ['2222'], { visible: false }),
      objects('turned', [{ gid: 1, x: 32, y: 16, width: 16, height: 32, rotation: 90 }]),
    ];
    expect(await look(tiled(layers), 4, name)).toEqual(['rggrbbrb', 'bbbbrggb', 'gghhbbrr', 'gghhbbgg']);
  });

  test('there is no seam between tiles at any zoom, as the camera moves', async () => {
    const field = tiled([
      tiles(
        'grass',
        Array.from({ length: 40 }, () => '6'.repeat(40)),
      ),
    ]);
    const seen = await tabs[name].page.evaluate(async (file) => {
      const letters = new Set<string>();
      for (const smooth of [false, true]) {
        const { camera, look } = await entry.show(file, { smooth });
        for (const zoom of [0.37, 1.13, 2.71]) {
          camera.zoom = zoom;
          camera.moveTo({ x: 200 + zoom * 77, y: 200 + zoom * 31 });
          for (const letter of look({ rows: 64, step: 1 }).join('')) letters.add(letter);
        }
      }
      return [...letters];
    }, field);
    expect(seen).toEqual(['g']);
  });

  test('an animated tile follows the time that it is given, and a destroyed map is gone', async () => {
    const animation = [1, 5].map((tileid) => ({ tileid, duration: 100 }));
    const file = tiled([tiles('a', ['1'])], { tilesets: [tileset([{ id: 0, animation }])] });
    const seen = await tabs[name].page.evaluate(async (file) => {
      const { look, map } = await entry.show(file);
      const frames = [0, 0.15, 0.25].map((time) => look({ time })[0][0]);
      map.destroy();
      return [...frames, look()[0][0]];
    }, file);
    expect(seen).toEqual(['r', 'g', 'r', '.']);
  });
});

test("a collection's tall tile, a colour key, a repeated image and the background are drawn", async () => {
  const tilesets = [
    tileset([], { transparentcolor: '#ff00ff' }),
    {
      firstgid: 20,
      tilewidth: 8,
      tileheight: 24,
      tiles: [{ id: 3, image: 'post.png', imagewidth: 8, imageheight: 24 }],
    },
  ];
  const layers = [
    tiles('a', [
      [0, 8],
      [23, 0],
    ]),
    { type: 'imagelayer', image: 'post.png', offsetx: 48, repeaty: true },
  ];
  expect(await look(tiled(layers, { tilesets, backgroundcolor: '#00ff00' }), 4)).toEqual([
    'ggggggwg',
    'wggbggwg',
    'wgggggbg',
    'bgggggwg',
  ]);
});

test('a bare IntGrid shows its colours', async () => {
  const layer = {
    __identifier: 'a',
    __type: 'IntGrid',
    __cWid: 3,
    __cHei: 1,
    __gridSize: 8,
    layerDefUid: 1,
    intGridCsv: [2, 0, 1],
  };
  const defs = {
    layers: [
      {
        uid: 1,
        intGridValues: [
          { value: 1, color: '#ff0000' },
          { value: 2, color: '#0000ff' },
        ],
      },
    ],
  };
  expect(
    await look({ defs, levels: [{ identifier: 'A', pxWid: 24, pxHei: 8, layerInstances: [layer] }] }, 1),
  ).toEqual(['b.r.....']);
});

test('a missing image, and a tile outside its image, are reported once and have stand-ins', async () => {
  const tilesets = [tileset(), tileset([], { firstgid: 20, image: 'lost.png' })];
  const result = await tabs.webgl.page.evaluate(
    async (file) => {
      const { look, errors } = await entry.show(file);
      return { rows: look(), errors };
    },
    tiled([tiles('a', [[20, 21, 16, 2]])], { tilesets }),
  );
  expect(result.rows).toEqual(['m?m?m?rr', '??????rr']);
  expect(result.errors).toEqual([
    'lost.png: the image cannot be loaded: the url option gave no URL for it',
    'dungeon.png: the image is 64x48, but a tile lies at 48, 48',
  ]);
});

test('a game puts layers over its units, shows hidden ones, and leaves out the objects that it spawns', async () => {
  const roofs = { type: 'group', name: 'Roofs', layers: [tiles('thatch', ['6'])] };
  const things = objects('things', [{ gid: 2, name: 'coin', x: 32, y: 16 }]);
  const result = await tabs.webgl.page.evaluate(
    async (file) => {
      const { look, renderer, map } = await entry.show(file, {
        above: ['Roofs'],
        showMarker: ({ name }) => name !== 'coin',
      });
      renderer.scenery.addChild(new entry.pixi.Graphics().rect(8, 0, 16, 16).fill(0xffffff));
      const before = look()[0];
      map.layer('secret').visible = true;
      return [before, look()[0]];
    },
    tiled([roofs, tiles('floor', ['22']), tiles('secret', ['...2'], { visible: false }), things]),
  );
  expect(result).toEqual(['ggwr....', 'ggwr..rr']);
});

test("it works in a game's own container, which may be destroyed with all that it holds", async () => {
  const result = await tabs.webgl.page.evaluate(
    async (file) => {
      const { look, map, camera } = await entry.show(file);
      const own = camera.world.addChild(new entry.pixi.Container({ children: [map.container], scale: 2 }));
      const before = look()[0];
      own.destroy({ children: true, texture: true, textureSource: true });
      map.draw(camera.visible);
      map.destroy();
      return [before, look()[0]];
    },
    tiled([tiles('a', ['1']), tiles('b', ['.4'])]),
  );
  expect(result).toEqual(['rrggwwww', '........']);
});

test('a wrong call names what is wrong', async () => {
  const messages = await tabs.webgl.page.evaluate(
    async (file) => {
      const { map, camera } = await entry.show(file);
      const calls = [
        () => entry.show(file, { above: ['roof'] }),
        () => map.draw(camera as never),
        () => map.draw(camera.visible, NaN),
        () => (map.destroy(), map.draw(camera.visible)),
      ];
      const thrown = [];
      for (const call of calls)
        thrown.push(
          await Promise.resolve()
            .then<unknown>(call)
            .catch(({ message }) => message),
        );
      return thrown;
    },
    tiled([tiles('Roofs', ['1'])]),
  );
  expect(messages).toEqual([
    'unknown layer "roof"; did you mean "Roofs"?',
    expect.stringContaining('visible must be a finite { x, y, width, height }, such as camera.visible'),
    'time must be a finite number, but is NaN',
    'MapLayer: draw was called after destroy',
  ]);
});
