// Writes small levels for the tests, and asks what is solid in them.
import type { Vector } from '../../src/collision/index.js';
import { type Level, type MapOptions, memoryFiles, readMap } from '../../src/maps/index.js';
import type { Obstacle } from '../../src/terrain/index.js';

export const FLIP = { horizontal: 2 ** 31, vertical: 2 ** 30, diagonal: 2 ** 29 };

export const props = (record: Record<string, unknown>) =>
  Object.entries(record).map(([name, value]) => ({
    name,
    type: typeof value === 'boolean' ? 'bool' : typeof value === 'number' ? 'float' : 'string',
    value,
  }));

export const tileset = (tiles: object[] = [], more: object = {}) => ({
  firstgid: 1,
  name: 'dungeon',
  image: 'dungeon.png',
  imagewidth: 64,
  imageheight: 64,
  columns: 4,
  tilecount: 16,
  tilewidth: 16,
  tileheight: 16,
  tiles,
  ...more,
});

export const shaped = (id: number, ...objects: object[]) => ({ id, objectgroup: { objects } });

/** Each row is a list of global ids, or a string of one digit for each. */
export function tiles(name: string, rows: (string | number[])[], more: object = {}) {
  const data = rows.flatMap((row) =>
    typeof row === 'string' ? row.split('').map((digit) => Number(digit) || 0) : row,
  );
  return { type: 'tilelayer', name, width: rows[0].length, height: rows.length, data, ...more };
}

export const objects = (name: string, list: object[], more: object = {}) => ({
  type: 'objectgroup',
  name,
  objects: list.map((object, index) => ({ id: index + 1, ...object })),
  ...more,
});

export const tiled = (layers: object[], more: object = {}) => ({
  type: 'map',
  orientation: 'orthogonal',
  width: 4,
  height: 4,
  tilewidth: 16,
  tileheight: 16,
  tilesets: [tileset()],
  layers,
  ...more,
});

export const tmx = (body: string, attributes = 'width="2" height="2"') =>
  `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" ${attributes} tilewidth="16" tileheight="16">
${body}
</map>`;

export const TSX_BODY = `name="dungeon" tilewidth="16" tileheight="16" tilecount="16" columns="4">
 <image source="dungeon.png" width="64" height="64"/>`;

export const TMX_TILESET = `<tileset firstgid="1" ${TSX_BODY}</tileset>`;

export const read = (file: unknown, options?: MapOptions, others: Record<string, unknown> = {}) =>
  readMap('maps/level', memoryFiles({ 'maps/level': file, ...others }), options);

export const points = (...pairs: [number, number][]) => pairs.map(([x, y]) => ({ x, y }));

export function winding(corners: readonly Vector[], x: number, y: number) {
  return corners.reduce((sum, a, at) => {
    const b = corners[(at + 1) % corners.length];
    const crosses = a.y > y !== b.y > y && x < a.x + ((b.x - a.x) * (y - a.y)) / (b.y - a.y);
    return crosses ? sum + Math.sign(b.y - a.y) : sum;
  }, 0);
}

function holds({ position, collision }: Obstacle, pointX: number, pointY: number) {
  const [x, y] = [pointX - position.x, pointY - position.y];
  switch (collision.type) {
    case 'rectangle':
      return Math.abs(x) <= collision.width / 2 && Math.abs(y) <= collision.height / 2;
    case 'circle':
      return Math.hypot(x, y) <= collision.radius;
    case 'capsule':
      return (
        Math.hypot(x, Math.max(0, Math.abs(y) - collision.height / 2 + collision.radius)) <= collision.radius
      );
    case 'polygon':
      return winding(collision.points, x, y) !== 0;
    case 'polyline':
      return false;
    case 'tiles': {
      const { size, rows } = collision;
      const { width, height } = typeof size === 'number' ? { width: size, height: size } : size;
      return rows[Math.floor(y / height)]?.[Math.floor(x / width)] === '#';
    }
  }
}

export const obstacleAt = (level: Level, x: number, y: number) =>
  level.obstacles.find((obstacle) => holds(obstacle, x, y));

/** A `#` for each square of side `step` whose centre is solid, from the origin. */
export const picture = (level: Level, columns: number, rows = 1, step = 16) =>
  Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) =>
      obstacleAt(level, (column + 0.5) * step, (row + 0.5) * step) ? '#' : '.',
    ).join(''),
  );
