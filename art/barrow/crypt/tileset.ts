import { series } from '../../model/space.js';
import { Bitmap } from '../../raster/bitmap.js';
import {
  bones,
  gateAcross,
  gateAlong,
  niche,
  pillar,
  sarcophagus,
  torch,
  torchlight,
  urn,
} from './furniture.js';
import { cracked, floor, mossy, pit, shade, stairs, TILE, wallFace, wallTop } from './masonry.js';

type Tile = [type: string, picture: Bitmap];

const COLUMNS = 12;
const TORCH_FRAMES = 4;
const CORNERS = ['ne', 'nw', 'se', 'sw'];
/** Every choice of sides, each in the order n, e, s, w. */
const EDGES = series(16, (bits) => ['n', 'e', 's', 'w'].filter((_, bit) => bits & (1 << bit)).join(''));

const variants = (name: string, count: number, draw: (variant: number) => Bitmap): Tile[] =>
  series(count, (variant) => [`${name}_${variant}`, draw(variant)]);
const bySides = (name: string, choices: string[], draw: (sides: string) => Bitmap): Tile[] =>
  choices.map((sides) => [sides ? `${name}_${sides}` : name, draw(sides)]);

/** Cuts a larger picture into tiles, row by row. */
function cut(picture: Bitmap, types: string[]): Tile[] {
  const across = picture.width / TILE;
  return types.map((type, index) => [
    type,
    picture.crop({ x: (index % across) * TILE, y: Math.floor(index / across) * TILE, w: TILE, h: TILE }),
  ]);
}

/** Levels refer to tiles by number, so add new ones last. */
export function cryptTiles(): Tile[] {
  return [
    ...variants('floor', 6, floor),
    ...variants('floor_cracked', 3, (n) => cracked(floor(n * 2), n)),
    ...variants('floor_mossy', 2, (n) => mossy(floor(n + 1), n)),
    ['stairs', stairs()],
    ...bySides('wall_top', EDGES, wallTop),
    ...bySides('wall_corner', CORNERS, (sides) => wallTop(sides, true)),
    ...variants('wall_face', 3, (n) => (n === 2 ? cracked(wallFace(n), n) : wallFace(n))),
    ...bySides('wall_face', ['e', 'w', 'ew'], (ends) => wallFace(0, ends)),
    ['wall_niche', niche()],
    ...bySides('pit', EDGES, pit),
    ...bySides('pit_corner', CORNERS, (sides) => pit(sides, true)),
    ...bySides('shade', ['n', 'w', 'nw'], shade),
    ['door_ns_shut', gateAcross(true)],
    ['door_ns_open', gateAcross(false)],
    ['door_ew_shut', gateAlong(true)],
    ['door_ew_open', gateAlong(false)],
    ...cut(pillar(), ['pillar_top', 'pillar']),
    ...cut(sarcophagus(), ['sarcophagus_w', 'sarcophagus_e']),
    ...variants('urn', 2, urn),
    ...variants('bones', 3, bones),
    ...series(TORCH_FRAMES, (frame): Tile => [
      frame ? `torch_${frame}` : 'torch',
      torch(frame / TORCH_FRAMES),
    ]),
    ...cut(
      torchlight(),
      series(9, (index) => `light_${index}`),
    ),
  ];
}

/** The crypt's tileset for Tiled and its picture, by path. */
export function cryptTileset(folder: string): [path: string, content: string | Bitmap][] {
  const tiles = cryptTiles();
  // Each tile's edge is repeated into a gutter, so that no seam shows at a fractional zoom.
  const cell = TILE + 2;
  const rows = Math.ceil(tiles.length / COLUMNS);
  const image = new Bitmap(COLUMNS * cell, rows * cell);
  tiles.forEach(([, picture], id) => {
    const within = (at: number): number => Math.min(TILE - 1, Math.max(0, at - 1));
    for (let y = 0; y < cell; y++) {
      for (let x = 0; x < cell; x++) {
        const from = [within(x), within(y)] as const;
        image.plot(
          (id % COLUMNS) * cell + x,
          Math.floor(id / COLUMNS) * cell + y,
          picture.colorAt(...from),
          picture.alphaAt(...from),
        );
      }
    }
  });
  const document = {
    type: 'tileset',
    version: '1.8',
    name: 'crypt',
    image: 'crypt.png',
    imagewidth: image.width,
    imageheight: image.height,
    tilewidth: TILE,
    tileheight: TILE,
    margin: 1,
    spacing: 2,
    columns: COLUMNS,
    tilecount: COLUMNS * rows,
    tiles: tiles.map(([type], id) => ({
      id,
      type,
      animation:
        type === 'torch'
          ? series(TORCH_FRAMES, (frame) => ({ tileid: id + frame, duration: 120 }))
          : undefined,
    })),
  };
  return [
    [`${folder}/level/crypt.tsj`, `${JSON.stringify(document)}\n`],
    [`${folder}/level/crypt.png`, image],
  ];
}
