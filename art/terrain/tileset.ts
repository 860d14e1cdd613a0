import type { Cel } from '../model/film.js';
import { Bitmap } from '../raster/bitmap.js';
import type { Sheet } from '../sheet/aseprite.js';

interface Tile {
  name: string;
  image: Bitmap;
  type?: string;
  properties?: Record<string, string | number>;
  /** Of the circle that it fills, about its foot. */
  radius?: number;
}

const TREE = { type: 'tree', radius: 18, properties: { blocks: 'walking' } };
const ROCK = { type: 'rock', radius: 24, properties: { blocks: 'walking, shots, sight' } };
const SOLIDS: Partial<Record<string, Partial<Tile>>> = {
  oak: TREE,
  pine: TREE,
  autumn: TREE,
  dead_tree: TREE,
  stone: ROCK,
};
const CAMP_RADII = { gromp: 340, spider: 340, dragon: 380 };

const isGroundTile = (name: string): boolean => /^(grass|road|paving)_/.test(name);

/** With its foot in the middle, so that an object's place in Tiled is where it stands. */
function centred({ bitmap, x, y }: Cel, radius = 0): Bitmap {
  const across = Math.max(-x, x + bitmap.width, radius);
  const down = Math.max(-y, y + bitmap.height, radius);
  return new Bitmap(2 * across, 2 * down).draw(bitmap, across + x, down + y);
}

function sceneryTiles(terrain: Sheet): Tile[] {
  return terrain.tags.map(({ name, frames: [{ cel }] }) => {
    const solid = SOLIDS[name.replace(/_\d+$/, '')];
    return { name, image: isGroundTile(name) ? cel.bitmap : centred(cel, solid?.radius), ...solid };
  });
}

function siteTiles(sheetOf: (name: string) => Sheet): Tile[] {
  const site = (name: string, type: string, properties: Tile['properties']): Tile => {
    const { cel } = sheetOf(name).tags.find((tag) => tag.name === 'idle')!.frames[0];
    return { name, image: centred(cel), type, properties };
  };
  return [
    ...Object.entries({ blue: '', red: '-red' }).flatMap(([team, suffix]) => [
      ...[1, 2, 3].map((tier) => site(`tower_${tier}${suffix}`, 'tower', { team, tier })),
      site(`nexus${suffix}`, 'nexus', { team }),
    ]),
    ...Object.entries(CAMP_RADII).map(([creature, radius]) => site(creature, 'camp', { creature, radius })),
  ];
}

function describe({ name, image: { width, height }, type, properties, radius }: Tile, id: number): object {
  const circle = radius && {
    x: width / 2 - radius,
    y: height / 2 - radius,
    width: 2 * radius,
    height: 2 * radius,
  };
  return {
    id,
    image: `tiles/${name}.png`,
    imagewidth: width,
    imageheight: height,
    type,
    properties:
      properties &&
      Object.entries(properties).map(([name, value]) => ({
        name,
        type: typeof value === 'number' ? 'int' : 'string',
        value,
      })),
    objectgroup: circle && {
      type: 'objectgroup',
      opacity: 1,
      visible: true,
      objects: [{ id: 1, ellipse: true, visible: true, ...circle }],
    },
  };
}

function tileset(name: string, tiles: Tile[]): [path: string, content: string | Bitmap][] {
  const document = {
    type: 'tileset',
    version: '1.8',
    name,
    columns: 0,
    tilecount: tiles.length,
    tilewidth: Math.max(...tiles.map(({ image }) => image.width)),
    tileheight: Math.max(...tiles.map(({ image }) => image.height)),
    objectalignment: 'center',
    tiles: tiles.map(describe),
  };
  return [
    [`${name}.tsj`, `${JSON.stringify(document)}\n`],
    ...tiles.map(({ name, image }): [string, Bitmap] => [`tiles/${name}.png`, image]),
  ];
}

/** The tilesets with which Siege's level is edited in Tiled, by path. Levels refer to tiles by number, so add new ones last. */
export function siegeTilesets(sheets: Sheet[]): [path: string, content: string | Bitmap][] {
  const sheetOf = (name: string): Sheet => sheets.find(({ path }) => path === `games/siege/assets/${name}`)!;
  return [
    ...tileset('scenery', sceneryTiles(sheetOf('terrain'))),
    ...tileset('sites', siteTiles(sheetOf)),
  ].map(([path, content]) => [`games/siege/assets/level/${path}`, content]);
}
