import { describe, expect, test } from 'vitest';
import { memoryFiles, readMap } from '../../src/maps/index.js';
import { obstacleAt, picture, points, read } from './levels.js';

const instance = (name: string, type: string, uid: number, more: object) => ({
  __identifier: name,
  __type: type,
  __cWid: 4,
  __cHei: 1,
  __gridSize: 16,
  __tilesetDefUid: 9,
  layerDefUid: uid,
  ...more,
});
const values = (name: string, intGridCsv: number[], more: object = {}) =>
  instance(name, 'IntGrid', 1, { intGridCsv, ...more });
const tile = (x: number, t = 0, more: object = {}) => ({ px: [x, 0], src: [t * 16, 0], t, ...more });
const room = (identifier: string, layerInstances: object[] | null, more: object = {}) => ({
  identifier,
  pxWid: 64,
  pxHei: 16,
  worldX: 512,
  layerInstances,
  ...more,
});

function project(levels: object[], names: (string | null)[] = [], more: object = {}) {
  const intGridValues = names.map((identifier, index) => ({
    value: index + 1,
    identifier,
    color: '#102030',
  }));
  const enumTags = [{ enumValueId: 'Solid', tileIds: [1] }];
  const defs = {
    layers: [
      { uid: 1, intGridValues },
      { uid: 2, autoSourceLayerDefUid: 1 },
    ],
    tilesets: [{ uid: 9, identifier: 'Cave', relPath: '../art/cave.png', tileGridSize: 16, enumTags }],
  };
  return { defs, levels, ...more };
}

describe('an IntGrid', () => {
  test.for<[string, (string | null)[], string]>([
    ['Collisions', [null, null, null], '###.'],
    ['Collisions', ['dirt', 'ladder', 'stone'], '#.#.'],
    ['Collisions', ['walls', 'floor', 'water'], '#.#.'],
    ['Level', ['Wall', 'Platform', null], '#...'],
  ])('called %s with the values %j is solid at %s', async ([name, names, solid]) => {
    const level = await read(project([room('A', [values(name, [1, 2, 3, 0])])], names));
    expect(level.bounds).toEqual({ x: 0, y: 0, width: 64, height: 16 });
    expect(picture(level, 4)).toEqual([solid]);
  });

  test('takes options.solid by name or by number, and water stops walkers alone', async () => {
    const level = await read(project([room('A', [values('Level', [1, 2, 3, 0])])], ['wall', 'water', null]), {
      solid: ['water', '3'],
    });
    expect([8, 24, 40].map((x) => obstacleAt(level, x, 8)?.blocks?.length)).toEqual([undefined, 1, 3]);
  });

  test('from before LDtk 0.8 is read', async () => {
    const old = instance('Collisions', 'IntGrid', 1, { intGrid: [{ coordId: 2, v: 0 }] });
    expect(picture(await read(project([room('A', [old])], [null])), 4)).toEqual(['..#.']);
  });

  test('shows its colours only where no art stands for it, and that art is not solid', async () => {
    const grid = values('Collisions', [1, 0, 0, 0]);
    const art = instance('Walls', 'AutoLayer', 2, { autoLayerTiles: [tile(16, 0, { f: 1, a: 0.5 })] });
    const bare = await read(project([room('A', [grid])], [null]));
    expect(bare.layers[0].grid!.palette[0].frames[0].picture).toEqual({ color: 0x102030 });
    const dressed = await read(project([room('A', [art, grid])], [null]));
    expect(dressed.layers).toMatchObject([
      { name: 'Collisions', grid: undefined },
      { name: 'Walls', stamps: [{ transform: [-16, 0, 0, 16, 32, 0], opacity: 0.5 }] },
    ]);
    expect(picture(dressed, 4)).toEqual(['#...']);
    expect(dressed.images[0].path).toBe('art/cave.png');
  });

  test('of the wrong length is refused with its place', async () => {
    await expect(read(project([room('A', [values('a', [1])])]))).rejects.toThrow(
      "levels[0].layerInstances[0].intGridCsv: there are 1 values, but the layer's size needs 4",
    );
  });
});

test('a tile is solid by its tag, and a bridge frees the values under it', async () => {
  const layers = [
    instance('Bridge', 'Tiles', 3, { gridTiles: [tile(0)] }),
    instance('Props', 'Tiles', 4, { gridTiles: [tile(32), tile(48, 1)] }),
    values('Collisions', [1, 1, 0, 0]),
  ];
  expect(picture(await read(project([room('A', layers)], ['water'])), 4)).toEqual(['.#.#']);
});

test('an entity is a marker at its centre, and an obstacle too if it is marked as solid', async () => {
  const entity = (name: string, more: object) => ({
    __identifier: name,
    __pivot: [0.5, 1],
    width: 16,
    height: 8,
    ...more,
  });
  const fieldInstances = [
    { __identifier: 'name', __value: 'Grak' },
    { __identifier: 'loot', __value: ['Gold', null] },
  ];
  const entityInstances = [
    entity('Boss', { px: [8, 16], iid: 'b', fieldInstances }),
    entity('Crate', { px: [40, 16], __tags: ['solid'] }),
  ];
  const level = await read(
    project([room('A', [instance('Things', 'Entities', 5, { entityInstances, __pxTotalOffsetY: -4 })])]),
  );
  expect(level.markers).toMatchObject([
    {
      id: 'b',
      name: 'Grak',
      type: 'Boss',
      position: { x: 8, y: 8 },
      width: 16,
      properties: { loot: ['Gold', null] },
    },
    { type: 'Crate' },
  ]);
  expect(level.obstacles.map(({ position }) => position)).toEqual(points([40, 8]));
});

describe('a level', () => {
  const worlds = [
    { identifier: 'Day', levels: [room('Town', []), room('Cave', [])] },
    { identifier: 'Night', levels: [room('Town', [], { pxWid: 32 })] },
  ];
  const pick = (level?: string) => read(project([], [], { worlds }), { level });

  test('is the first by default, and is picked by name in any world', async () => {
    expect(await pick()).toMatchObject({ name: 'Day/Town', levels: ['Day/Town', 'Cave', 'Night/Town'] });
    expect((await pick('Cave')).name).toBe('Cave');
    expect((await pick('Night/Town')).bounds.width).toBe(32);
  });

  test('that is unknown, or in two worlds, is refused with the choices', async () => {
    await expect(pick('Cav')).rejects.toThrow('there is no level "Cav"; did you mean "Cave"?');
    await expect(pick('Town')).rejects.toThrow('Name one of Day/Town, Night/Town');
  });

  test('in its own file is read from the project or by itself, and no other is opened', async () => {
    const apart = (name: string) => room(name, null, { externalRelPath: `game/${name}.ldtkl` });
    const files = {
      'game.ldtk': project([apart('A'), apart('B')], ['wall']),
      'game/B.ldtkl': room('B', [values('a', [0, 1, 0, 0])]),
    };
    expect(picture(await readMap('game.ldtk', memoryFiles(files), { level: 'B' }), 4)).toEqual(['.#..']);
    expect(picture(await readMap('game/B.ldtkl', memoryFiles(files)), 4)).toEqual(['.#..']);
    await expect(readMap('game.ldtk', memoryFiles(files))).rejects.toThrow(
      'game.ldtk: levels[0].externalRelPath: the level file game/A.ldtkl cannot be read',
    );
  });
});
