import { deflateSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MapError, memoryFiles, readMap } from '../../src/maps/index.js';
import {
  FLIP,
  objects,
  picture,
  points,
  props,
  read,
  shaped,
  tiled,
  tiles,
  tileset,
  tmx,
  TMX_TILESET,
  TSX_BODY,
} from './levels.js';

const GIDS = [1, 0, 0, 2 + FLIP.horizontal];
const BYTES = Buffer.from(Uint32Array.from(GIDS).buffer);

/** A zstd frame of one block: stored bytes, or one byte repeated. */
function zstd(header: number[], type: number, length: number, content: Iterable<number>) {
  const block = (length << 3) | (type << 1) | 1;
  return Buffer.from([0x28, 0xb5, 0x2f, 0xfd, ...header, block, block >> 8, block >> 16, ...content]);
}

const walls = (data: string, size = 'width="2" height="2"') =>
  tmx(`${TMX_TILESET}\n<layer name="walls" ${size}>${data}</layer>`, size);
const packed = (bytes: Buffer, compression = '') =>
  `<data encoding="base64" compression="${compression}">\n  ${bytes.toString('base64')}\n</data>`;

describe('a tile layer', () => {
  test.for([
    ['CSV', `<data encoding="csv">\n1,0,\r\n0,${GIDS[3]}\n</data>`],
    ['elements', `<data><tile gid="1"/><tile/><tile gid="0"/><tile gid="${GIDS[3]}"/></data>`],
    ['base64', packed(BYTES)],
    ['zlib', packed(deflateSync(BYTES), 'zlib')],
    ['gzip', packed(gzipSync(BYTES), 'gzip')],
    ['zstd', packed(zstd([0x20, 16], 0, 16, BYTES), 'zstd')],
    ['zstd that asks for a window of 1 GB', packed(zstd([0, 20 << 3], 0, 16, BYTES), 'zstd')],
  ])('reads the same from %s as from JSON', async ([, data]) => {
    const json = tiled([tiles('walls', [GIDS.slice(0, 2), GIDS.slice(2)])], { width: 2, height: 2 });
    const level = await read(walls(data));
    expect(picture(level, 2, 2)).toEqual(['#.', '.#']);
    expect(level).toEqual(await read(json));
  });

  test('of an infinite map has the bounds of its tiles, and far islands take no memory between them', async () => {
    const chunk = (x: number, y: number) => ({ x, y, width: 2, height: 2, data: [0, 0, 0, 1] });
    const layer = { type: 'tilelayer', name: 'walls', chunks: [chunk(-4, -2), chunk(1e6, 1e6)] };
    const level = await read(
      tiled([layer, { type: 'tilelayer', name: 'new', chunks: [] }], { infinite: true }),
    );
    expect(level.bounds).toEqual({ x: -48, y: -16, width: 16_000_080, height: 16_000_048 });
    expect(level.obstacles.map(({ position, collision }) => [position, collision])).toEqual([
      [
        { x: -48, y: -16 },
        { type: 'tiles', size: 16, rows: ['#'] },
      ],
      [
        { x: 16_000_016, y: 16_000_016 },
        { type: 'tiles', size: 16, rows: ['#'] },
      ],
    ]);
  });

  test('of an infinite map may be empty', async () => {
    const layer = '<layer name="new" width="2" height="2"><data encoding="csv"/></layer>';
    const level = await read(tmx(layer, 'width="2" height="2" infinite="1"'));
    expect(level.bounds).toEqual({ x: 0, y: 0, width: 32, height: 32 });
  });

  test('takes offset, opacity, tint and visibility from its groups', async () => {
    const inner = tiles('a', ['1'], { offsetx: 4, opacity: 0.5, tintcolor: '#80ff00' });
    const group = {
      type: 'group',
      name: 'Collision',
      offsetx: 12,
      offsety: 16,
      opacity: 0.5,
      visible: false,
    };
    const level = await read(tiled([{ ...group, tintcolor: '#f88', layers: [inner] }]));
    expect(picture(level, 2, 2)).toEqual(['..', '.#']);
    expect(level.layers).toMatchObject([
      { groups: ['Collision'], offset: { x: 16, y: 16 }, opacity: 0.25, tint: 0x808800, visible: false },
    ]);
  });

  test('finds a tile past the stated count by the columns, margin and spacing', async () => {
    const tilesets = [tileset([], { margin: 1, spacing: 2 })];
    const { layers } = await read(tiled([tiles('a', [[22]])], { tilesets }));
    expect(layers[0].grid!.palette[0].frames[0].picture).toMatchObject({ source: { x: 19, y: 91 } });
  });
});

describe('markers', () => {
  test('stand at the centre of each kind of object', async () => {
    const list = [
      { name: 'point', x: 5, y: 6, point: true },
      { name: 'box', class: 'zone', x: 10, y: 10, width: 20, height: 10 },
      { name: 'turned', x: 10, y: 10, width: 20, height: 10, rotation: 90 },
      { name: 'tile', gid: 1, x: 10, y: 40 },
      { name: 'patrol', x: 10, y: 10, polyline: points([0, 0], [20, -10]) },
      { name: 'sign', x: 0, y: 0, width: 8, height: 8, text: { text: 'Keep out' } },
    ];
    const { markers } = await read(tiled([objects('things', list, { offsetx: 100 })]));
    expect(markers).toMatchObject([
      { id: 1, layer: 'things', type: '', position: { x: 105, y: 6 }, width: 0, height: 0 },
      { type: 'zone', position: { x: 120, y: 15 }, width: 20, height: 10 },
      { position: { x: 105, y: 20 }, rotation: 90 },
      { position: { x: 118, y: 32 }, width: 16, height: 16 },
      { position: { x: 120, y: 5 }, points: points([110, 10], [130, 0]) },
      { text: 'Keep out' },
    ]);
  });

  test('have typed properties in XML', async () => {
    const { markers } = await read(
      tmx(`<objectgroup><object x="1e-05" y="0"><properties>
        <property name="n" type="int" value="3"/><property name="on" type="bool" value="true"/>
        <property name="code" value="007"/><property name="lines">a\nb</property>
        <property name="__proto__" type="class"><properties><property name="hp" type="float" value="1.5"/></properties></property>
        <property name="list" type="list"><item type="int" value="1"/><item value="x"/></property>
      </properties></object></objectgroup>`),
    );
    expect(JSON.stringify(markers[0].properties)).toBe(
      '{"n":3,"on":true,"code":"007","lines":"a\\nb","__proto__":{"hp":1.5},"list":[1,"x"]}',
    );
  });

  test("take what they lack from their template and its tile, by the template's own tile ids", async () => {
    const files = {
      'tiles/b.tsx': `<tileset ${TSX_BODY}<tile id="2" type="Loot"><properties>
        <property name="a" value="tile"/><property name="b" value="tile"/></properties></tile></tileset>`,
      'things/coin.tx': `<template><tileset firstgid="1" source="../tiles/b.tsx"/><object name="coin" gid="3" width="8" height="8">
        <properties><property name="b" value="template"/><property name="c" value="template"/></properties></object></template>`,
    };
    const coin = { template: '..\\things\\coin.tx', x: 0, y: 8, properties: props({ c: 'own' }) };
    const level = await read(tiled([objects('things', [coin])]), {}, files);
    expect(level.markers).toMatchObject([
      {
        name: 'coin',
        type: 'Loot',
        position: { x: 4, y: 4 },
        properties: { a: 'tile', b: 'template', c: 'own' },
      },
    ]);
    expect(level.images.map(({ path }) => path)).toEqual(['tiles/dungeon.png']);
  });
});

test('JSON from before Tiled 1.2 is read', async () => {
  const old = {
    tileproperties: { 0: { solid: 'true' } },
    tiles: { 1: shaped(1, { width: 16, height: 16 }) },
  };
  const level = await read(
    tiled([tiles('a', ['123'])], { tilesets: [tileset([], old)], properties: { music: 'cave' } }),
  );
  expect(picture(level, 3)).toEqual(['##.']);
  expect(level.properties).toEqual({ music: 'cave' });
});

test('a level is plain data, frozen all the way down', async () => {
  const level = await read(
    tiled([tiles('walls', ['12']), objects('a', [{ gid: 1, properties: props({ a: 1 }) }])]),
  );
  const isFrozen = (value: unknown): boolean =>
    typeof value !== 'object' ||
    value === null ||
    (Object.isFrozen(value) && Object.values(value).every(isFrozen));
  expect(isFrozen(level)).toBe(true);
  expect(JSON.parse(JSON.stringify(level)).layers[0].grid.patches[0].cells).toEqual([1, 2]);
});

describe('the files that a map names', () => {
  const map = (source: string) => tiled([tiles('a', ['1'])], { tilesets: [{ firstgid: 1, source }] });

  test.for([
    ['./levels/one.tmj', './tiles/a.tsj'],
    ['one.tmj', '../tiles/a.tsj'],
    ['/levels/one.tmj', '/tiles/a.tsj'],
    ['C:\\game\\levels\\one.tmj', 'C:\\game/tiles/a.tsj'],
    ['https://example.com/levels/one.tmj?v=2', 'https://example.com/tiles/a.tsj'],
  ])('are asked for from %s as %s', async ([path, wanted]) => {
    const asked: string[] = [];
    await readMap(path, async (file) => {
      asked.push(file);
      return Buffer.from(JSON.stringify(file === path ? map('../tiles/a.tsj') : tileset()));
    });
    expect(asked).toEqual([path, wanted]);
  });

  test.for(['D:/art/a.tsj', '../../old/a.tsj'])(
    'are found beside it when %s is not there',
    async (source) => {
      const level = await read(map(source), {}, { 'maps/a.tsj': tileset() });
      expect(level.images[0].path).toBe('maps/dungeon.png');
    },
  );

  test('are named when they are missing, with the place that names them', async () => {
    const error = await read(tmx('<tileset firstgid="1" source="../art/a.tsx"/>')).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(MapError);
    expect(error.file).toBe('maps/level');
    expect(error.message).toMatch(
      /^maps\/level: line 3, column 1: <tileset>.source: the tileset art\/a.tsx cannot be read: there is no such file/,
    );
  });

  test("are not mistaken for a server's index page", async () => {
    await expect(read(map('a.tsx'), {}, { 'maps/a.tsx': '<!DOCTYPE html><html>' })).rejects.toThrow(
      'maps/a.tsx cannot be read: the server answered with a web page',
    );
  });

  test('may be bytes, under keys with or without ./', async () => {
    const files = memoryFiles({ './one.tmj': map('a.tsj'), 'a.tsj': Buffer.from(JSON.stringify(tileset())) });
    expect((await readMap('one.tmj', files)).name).toBe('one');
  });
});

describe('a bad map', () => {
  const bomb = Buffer.alloc(2 ** 22);
  const huge = 'width="100000" height="100000"';

  test.for<[string, unknown, string]>([
    ['isometric', tiled([], { orientation: 'isometric' }), 'this map is isometric, but only orthogonal'],
    ['hexagonal', tiled([], { orientation: 'hexagonal' }), 'this map is hexagonal'],
    ['staggered', tiled([], { orientation: 'staggered' }), 'this map is staggered isometric'],
    ['a tileset', `<tileset ${TSX_BODY}</tileset>`, 'this is a Tiled tileset'],
    ['other JSON', { frames: [] }, 'neither a Tiled map nor an LDtk project'],
    ['an image', Buffer.from('\x89PNG\r\n', 'latin1'), 'from byte 0'],
    ['cut-off XML', walls('<data/>').slice(0, -12), 'bad or cut-off XML at line 5'],
    ['cut-off JSON', '{ "layers": [', 'the JSON is cut off at line 1'],
    ['no tile size', tiled([], { tilewidth: 0 }), 'tilewidth is 0, but must be above 0'],
    [
      'a word for a number',
      tmx('<objectgroup>\n <object x="left"/></objectgroup>'),
      'line 4, column 2: <object>.x is "left", but must be a number',
    ],
    [
      'a far object',
      tiled([objects('a', [{ x: 1e30 }])]),
      'layers[0].objects[0].x is 1e+30, but must be within the limit',
    ],
    [
      'too few cells',
      walls('<data encoding="csv">1,2,3</data>'),
      'layer "walls" cannot be read: there are 3, but its size needs 4',
    ],
    [
      'a word for a cell',
      walls('<data encoding="csv">1,2,x,4</data>'),
      'number 3 is "x", which is no tile id',
    ],
    ['bad base64', walls('<data encoding="base64">!!!!</data>'), 'they are not base64'],
    [
      'an unknown compression',
      walls(packed(BYTES, 'lzma')),
      'compression is "lzma", but must be zlib, gzip or zstd',
    ],
    ['a zlib bomb', walls(packed(deflateSync(bomb), 'zlib')), 'it holds more than the 16 bytes stated'],
    ['a gzip bomb', walls(packed(gzipSync(bomb), 'gzip')), 'it holds more than the 16 bytes stated'],
    [
      'a zstd bomb',
      walls(packed(zstd([0, 7 << 3], 1, 2 ** 17, [0]), 'zstd')),
      'it holds more than the 16 bytes stated',
    ],
    [
      'a zstd frame of 1 GB',
      walls(packed(zstd([0xa0, 0, 0, 0, 64], 1, 16, [0]), 'zstd')),
      'it holds 1073741824 bytes, but the layer needs 16',
    ],
    [
      'a cut-off gzip',
      walls(packed(gzipSync(BYTES).subarray(0, 14), 'gzip')),
      'layer "walls" cannot be read',
    ],
    [
      'too many cells',
      walls('<data/>', huge),
      'at 100000x100000, brings the level to 10,000,000,000 cells, over the limit of 33,554,432',
    ],
    ['too deep', tmx('<group>'.repeat(100) + '</group>'.repeat(100)), 'over the limit of 64 deep'],
  ])('is refused with its name and the cause: %s', async ([, file, message]) => {
    const error = await read(file).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(MapError);
    expect(error.message).toMatch(/^maps\/level: /);
    expect(error.message).toContain(message);
  });

  test('of many large layers is refused before the first is decoded', async () => {
    const layer = { type: 'tilelayer', name: 'a', width: 4096, height: 4096, encoding: 'base64', data: '!' };
    await expect(read(tiled([layer, layer, layer]))).rejects.toThrow(
      'layers[2], at 4096x4096, brings the level to',
    );
  });

  test('call names the argument', async () => {
    await expect(read(tiled([]), { solid: 'walls' as never })).rejects.toThrow(
      'options.solid must be a list of names, but is "walls"',
    );
    await expect(readMap('a.tmx', undefined as never)).rejects.toThrow('read must be a function');
  });
});

test('any value in any place gives a level or a MapError', async () => {
  const known = [
    { ...shaped(0, { width: 4, height: 8, ellipse: true }), animation: [{ tileid: 1, duration: 9 }] },
  ];
  const things = [
    { gid: 1, rotation: 10, properties: props({ blocks: 'sight' }) },
    { polygon: points([0, 0], [9, 0], [0, 9]) },
  ];
  const layers = [tiles('walls', ['12']), { type: 'group', layers: [objects('walls', things)] }];
  const text = JSON.stringify(tiled(layers, { tilesets: [tileset(known)] }));
  const placesIn = (owner: any): [any, string][] =>
    Object.keys(owner).flatMap((key) => [
      [owner, key] as [any, string],
      ...(typeof owner[key] === 'object' ? placesIn(owner[key]) : []),
    ]);
  const value = fc.constantFrom<unknown>(
    undefined,
    null,
    -1,
    0,
    0.5,
    1e9,
    1e300,
    '',
    'x',
    true,
    [],
    [null],
    {},
  );
  const property = fc.asyncProperty(fc.nat(), value, async (nth, given) => {
    const map = JSON.parse(text);
    const places = placesIn(map);
    const [owner, key] = places[nth % places.length];
    owner[key] = given;
    const level = await read(map).catch((error) => expect(error).toBeInstanceOf(MapError));
    if (level && 'obstacles' in level)
      expect(JSON.stringify([level.bounds, level.obstacles])).not.toContain('null');
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});
