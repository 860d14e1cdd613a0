import { describe, expect, test } from 'vitest';
import type { MapOptions } from '../../src/maps/index.js';
import { objects, obstacleAt, picture, props, read, shaped, tiled, tiles, tileset } from './levels.js';

const ALL = ['walking', 'shots', 'sight'];
const flagged = (id: number, record: Record<string, unknown>) => ({ id, properties: props(record) });

/** One object in each cell of the top row. */
const row = (name: string, list: object[]) =>
  objects(
    name,
    list.map((object, at) => ({ x: at * 16, y: 'gid' in object ? 16 : 0, width: 16, height: 16, ...object })),
  );
const level = (layers: object[], known: object[] = [], options?: MapOptions) =>
  read(tiled(layers, { tilesets: [tileset(known)] }), options);

describe('a layer', () => {
  test.for([
    'collision',
    'Collisions',
    'MAP_COLLISION_LAYER',
    'collisionlayer',
    'Colliders2',
    'isSolid',
    'Outer Walls',
    'wall_top',
    'obstacles',
    'water_blocking',
    'not walkable',
    'Colisão',
    'Ｗａｌｌｓ',
  ])('named %s is solid', async (name) =>
    expect(picture(await level([tiles(name, ['1.'])]), 2)).toEqual(['#.']),
  );

  test.for([
    'ground',
    'water',
    'water_nonblocking',
    'non-blocking',
    'NoCollision',
    'wallpaper',
    'Wall decorations',
    'Wall_tops',
    'consolidated',
  ])('named %s is not', async (name) => expect((await level([tiles(name, ['1.'])])).obstacles).toEqual([]));

  test.for<[object, string]>([
    [{ class: 'Solid' }, 'the layer has the class "Solid"'],
    [{ properties: props({ collides: true }), visible: false }, 'the layer has the property "collides"'],
    [{ properties: props({ walkable: false }) }, 'the layer has "walkable" set to false'],
  ])('with %j is solid, and says why', async ([more, reason]) => {
    expect((await level([tiles('a', ['11'], more)])).solids).toEqual([
      { layer: 'a', kind: 'tile', name: '', count: 2, reason, blocks: ALL, obstacleIds: [1], objects: [] },
    ]);
  });

  test('whose property is false is not solid, whatever its name and its tiles', async () => {
    const off = tiles('walls', ['12'], { properties: props({ solid: false }) });
    expect((await level([off], [shaped(0, { width: 16, height: 16 })])).obstacles).toEqual([]);
  });

  test('that is solid uses the shapes of a tile that has some, and fills the cell of any other', async () => {
    const walls = await level([tiles('walls', ['12'])], [shaped(0, { width: 8, height: 16 })]);
    expect(picture(walls, 4, 1, 8)).toEqual(['#.##']);
  });
});

describe('the particular outranks the general:', () => {
  test('in a solid layer, what is named as something else is a marker', async () => {
    const list = [
      {},
      { name: 'wall' },
      { name: 'tree 2' },
      { type: 'platform' },
      { name: 'player' },
      { name: 'shotgun' },
      { type: 'Ladder' },
    ];
    const mixed = await level([row('Obstacles', list)]);
    expect(picture(mixed, 7)).toEqual(['####...']);
    expect(mixed.markers.map(({ id }) => id)).toEqual([5, 6, 7]);
    expect(mixed.notes).toEqual([
      'in layer "Obstacles", these are named as something else, and are not solid: "player", "shotgun", "Ladder"',
    ]);
  });

  test('in any other layer, an object or a tile that is marked is solid', async () => {
    const door = { name: 'door', properties: props({ solid: true }) };
    const things = await level(
      [row('things', [{}, { name: 'wall' }, door, { gid: 1 }, { name: 'WallTorch' }])],
      [flagged(0, { collides: true })],
    );
    expect(picture(things, 5)).toEqual(['.###.']);
    expect(things.solids.find(({ name }) => name === 'door')).toMatchObject({
      obstacleIds: [2],
      objects: [{ position: { x: 40, y: 8 }, properties: { solid: true } }],
    });
  });

  test('a named tile object and a sensor are not solid', async () => {
    const box = { width: 16, height: 16 };
    const known = [
      shaped(0, box),
      shaped(1, { ...box, properties: props({ sensor: true }) }),
      shaped(2, { ...box, type: 'sensor' }),
    ];
    const things = await level(
      [row('things', [{ gid: 1 }, { gid: 1, name: 'coin' }]), tiles('walls', ['..23'])],
      known,
    );
    expect(picture(things, 4)).toEqual(['#...']);
  });

  test('a bridge frees the tiles under it, and not those over it', async () => {
    const layers = [
      tiles('Walkable', ['1111']),
      tiles('water_collision', ['1111']),
      tiles('Bridges', ['1.1.'], { offsetx: 16 }),
      tiles('planks', ['2...']),
      tiles('walls', ['...1']),
    ];
    expect(picture(await level(layers, [flagged(1, { walkable: true })]), 4)).toEqual(['..##']);
  });
});

test('solid things block everything, unless they are water or say otherwise', async () => {
  const list = [
    {},
    { name: 'water' },
    { type: 'Pit' },
    { name: 'glass', properties: props({ blocks: 'Walking, shots' }) },
  ];
  const found = await level(
    [row('Collision', list), tiles('a', ['....1'])],
    [flagged(0, { blocks: 'sight' })],
  );
  expect([0, 1, 2, 3, 4].map((at) => obstacleAt(found, at * 16 + 8, 8)?.blocks)).toEqual([
    ALL,
    ['walking'],
    ['walking'],
    ['walking', 'shots'],
    ['sight'],
  ]);
});

test('a misspelt "blocks" is noted', async () => {
  const { notes } = await level([row('Collision', [{ properties: props({ blocks: 'shot' }) }])]);
  expect(notes).toEqual(['a "blocks" property is ignored, because of "shot"; did you mean "shots"?']);
});

test('a map with nothing solid is read, with a note that lists its layers', async () => {
  const { notes } = await level([tiles('ground', ['1']), tiles('trees', ['1'])]);
  expect(notes).toEqual([
    'nothing is solid. Name what is, with the solid option. The layers are "ground", "trees"',
  ]);
});

describe('options.solid', () => {
  const layers = [
    tiles('walls', ['1']),
    tiles('Trees', ['.1']),
    tiles('ground', ['..2']),
    row('Furniture', [
      { x: 48, name: 'bed' },
      { x: 64, name: 'player' },
    ]),
  ];
  const named = (...solid: string[]) => level(layers, [shaped(1, { width: 16, height: 16 })], { solid });

  test('replaces the guess', async () => {
    expect(picture(await named('trees'), 5)).toEqual(['.#...']);
    expect(picture(await named('player'), 5)).toEqual(['....#']);
    expect(picture(await named('Furniture'), 5)).toEqual(['...#.']);
    expect((await named()).obstacles).toEqual([]);
  });

  test('notes a name that the level lacks, and refuses a list of which it has none', async () => {
    const problem = 'nothing is named "Tres", which was given as solid; did you mean "Trees"?';
    expect((await named('walls', 'Tres')).notes).toEqual([problem]);
    await expect(named('Tres')).rejects.toThrow(`maps/level: ${problem}`);
  });
});
