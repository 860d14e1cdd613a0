import { clamp, lerp, series, sin } from '../model/space.js';
import { Bitmap } from '../raster/bitmap.js';
import { hash, noise, seeded, wrap } from '../raster/noise.js';
import { mix, OUTLINE, RAMPS, type Color } from '../raster/palette.js';

export const TILE = 128;

const { grass: GRASS, earth: EARTH, stone: STONE } = RAMPS;
// The ground keeps to half steps of its ramps, so that it never competes with the figures on it.
const TURF = [mix(GRASS[1], GRASS[2], 0.68), GRASS[2], mix(GRASS[2], GRASS[3], 0.45)];
const SOIL = [mix(EARTH[1], EARTH[2], 0.85), mix(EARTH[2], EARTH[3], 0.28), mix(EARTH[2], EARTH[3], 0.7)];
const FLAGS = [0.5, 0.62, 0.74].map((light) => mix(RAMPS.sandstone[1], RAMPS.sandstone[2], light));

/** 0 on a tile's edge, rising to 1 inside it. */
const inland = (at: number): number => clamp(Math.min(at, TILE - 1 - at) / 12, 0, 1);

/** Noise that differs between variants and agrees along every edge, so that any two tiles join. */
function patches(x: number, y: number, variant: number, across: number, down: number): number {
  const cells = (scale: number, seed: number): number =>
    noise((x * across * scale) / TILE, (y * down * scale) / TILE, seed, across * scale, down * scale);
  const broad = lerp(cells(1, 0) * 0.6 + 0.2, cells(1, variant + 20), inland(x) * inland(y));
  return broad * 0.62 + cells(2, 1) * 0.2 + cells(5, 2) * 0.18;
}

const tone = (tones: Color[], level: number): Color => tones[level < 0.4 ? 0 : level > 0.585 ? 2 : 1];

/** Rows of a small mark, each digit a place in `colors`. */
function stamp(bitmap: Bitmap, left: number, top: number, rows: string[], colors: readonly Color[]): void {
  rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++)
      if (row[x] !== ' ') bitmap.plot(left + x, top + y, colors[Number(row[x])]);
  });
}

const BLADES = [
  ['3 3', '3 3', ' 1 '],
  ['  3', '3 3 3', ' 111'],
  ['1 1', ' 1'],
  [' 4', ' 3 3', '1 1'],
  ['1   1', ' 1 1'],
  ['3', '3'],
];
const GRIT = [[' 44', '4333', ' 111'], ['43', '11'], ['11'], ['333'], ['1'], ['4']];

/** Marks over the tile, wherever `allowed` says. */
function scatter(
  tile: Bitmap,
  seed: number,
  count: number,
  marks: string[][],
  colors: readonly Color[],
  allowed: (x: number, y: number) => boolean = () => true,
): Bitmap {
  const random = seeded(seed);
  for (let index = 0; index < count; index++) {
    const [x, y] = [Math.floor(random(0, tile.width - 4)), Math.floor(random(0, tile.height - 2))];
    if (allowed(x, y)) stamp(tile, x, y, marks[index % marks.length], colors);
  }
  return tile;
}

export function grass(variant: number): Bitmap {
  // Shifting each column up or down breaks the edges of the patches into blades.
  const tile = new Bitmap(TILE, TILE).fill((x, y) =>
    tone(TURF, patches(x, wrap(y + Math.floor(hash(x, y >> 2, 4) * 4), TILE), variant, 5, 8)),
  );
  return scatter(tile, variant, 96, BLADES, GRASS);
}

const soil = (x: number, y: number, variant: number): Color =>
  tone(SOIL, patches(wrap(x + Math.floor(hash(x >> 2, y, 6) * 3), TILE), y, variant + 9, 3, 10));

const COBBLES = [
  ['  44443 ', ' 4433333', '43333332', '1333332', ' 11111'],
  [' 4443', '433332', '13332', ' 111'],
];

/** The middle of the road, with two cart ruts that fade in and out, and what is left of its cobbles. */
export function road(variant: number): Bitmap {
  const tile = new Bitmap(TILE, TILE).fill((x, y) => {
    const rut = y < TILE / 2 ? 0 : 1;
    const along = (cell: number, seed: number): number => noise(x / cell, rut * 9, seed, TILE / cell);
    const wear = lerp(0.6, along(32, variant + 3), inland(x)) * 0.75 + along(4, 2) * 0.25;
    const down = y - (34 + rut * 58) - (along(32, 1) - 0.5) * 4;
    const half = (wear - 0.3) * 7;
    if (half < 0.5 || Math.abs(down) > half + 1) return soil(x, y, variant);
    return down > half ? SOIL[2] : down < 1 - half ? mix(EARTH[1], EARTH[2], 0.4) : SOIL[0];
  });
  const cobble = RAMPS.sandstone.map((color, shade) => mix(color, EARTH[shade], 0.65));
  scatter(tile, variant + 60, variant * 2, COBBLES, cobble, (x, y) => inland(x) * inland(y) > 0.7);
  return scatter(tile, variant + 30, 34, GRIT, EARTH);
}

/** Bare earth where `depth`, in pixels from its border, is positive. Grass hangs over the border. */
function worn(
  width: number,
  height: number,
  variant: number,
  depth: (x: number, y: number) => number,
): Bitmap {
  const ragged = (x: number, y: number): number => depth(x, y) + (hash(x, y >> 2, 8) - 0.5) * 4;
  const patch = new Bitmap(width, height).fill((x, y) => {
    const inside = ragged(x, y);
    if (inside < -7) return undefined;
    if (inside < 0) return ragged(x, y + 1) >= 0 ? GRASS[1] : inside > -4 ? GRASS[3] : undefined;
    if (ragged(x, y - 2) < 0) return EARTH[1];
    return inside < 9 ? SOIL[0] : soil(x % TILE, y % TILE, variant);
  });
  const area = (width * height) / TILE ** 2;
  scatter(patch, variant + 40, 40 * area, GRIT, EARTH, (x, y) => depth(x, y) > 4);
  return scatter(patch, variant + 50, 110 * area, BLADES, GRASS, (x, y) => Math.abs(depth(x, y) - 6) < 9);
}

/** The road's top or bottom verge, to lie over grass. */
export function verge(side: 'top' | 'bottom', variant: number): Bitmap {
  const seed = variant + (side === 'top' ? 4 : 8);
  return worn(TILE, TILE, seed, (x, y) => {
    const sway =
      (noise(x / 40, 0, seed) - 0.5) * 34 * sin((x * 180) / TILE) +
      (noise(x / 8, y / 6, 2, TILE / 8) - 0.5) * 13;
    return (side === 'top' ? y : TILE - y) - 42 + sway;
  });
}

export function clearing(variant: number): Bitmap {
  const [width, height] = [320, 240];
  return worn(width, height, variant + 12, (x, y) => {
    const round = 1 - Math.hypot((x - width / 2) / 136, (y - height / 2) / 98);
    return round * 100 + (noise(x / 36, y / 28, variant) - 0.5) * 22 + (noise(x / 8, y / 6, 2) - 0.5) * 9;
  });
}

const FLAG_WIDTH = TILE / 4;
const FLAG_HEIGHT = TILE / 6;

interface Flagstone {
  x: number;
  y: number;
  luck: number;
}

/** The middle of the stone in a cell. Those that touch the tile's edge are the same in every variant. */
function flagstone(column: number, row: number, variant: number): Flagstone {
  const inner = column > 0 && column < 3 && row > 1 && row < 4;
  const roll = (salt: number): number =>
    hash(wrap(column, 4), wrap(row, 6), (inner ? variant + 1 : 0) * 3 + salt);
  const x = (column + 0.1 + wrap(row, 2) * 0.35 + roll(0) * 0.45) * FLAG_WIDTH;
  return { x, y: (row + 0.25 + roll(1) * 0.5) * FLAG_HEIGHT, luck: roll(2) };
}

/** Crazy paving: the Voronoi cells of a jittered grid. `laid` says which stones are there. */
function flagstones(variant: number, laid: (stone: Flagstone) => boolean): Bitmap {
  const stones = series(48, (index) => flagstone((index % 6) - 1, Math.floor(index / 6) - 1, variant));
  return new Bitmap(TILE, TILE).fill((x, y) => {
    // A power above 2 squares the cells off, as a mason would.
    const distance = (stone: Flagstone): number =>
      Math.cbrt(Math.abs(stone.x - x) ** 3 + Math.abs((stone.y - y) * 1.45) ** 3);
    const near = stones.filter((stone) => Math.abs(stone.x - x) < 36 && Math.abs(stone.y - y) < 26);
    const [own, next = own] = near.toSorted((a, b) => distance(a) - distance(b));
    if (!laid(own)) return undefined;
    const joint = own === next ? Infinity : distance(next) - distance(own);
    const face = FLAGS[Math.floor(own.luck * 97) % 3];
    if (joint < 1.7)
      return patches(x, y, variant + 40, 4, 4) > 0.64 ? RAMPS.moss[1] : mix(STONE[1], face, 0.5);
    if (joint < 4.2)
      return next.y > own.y + 6
        ? mix(face, OUTLINE, 0.14)
        : next.y < own.y - 6
          ? mix(face, STONE[4], 0.3)
          : face;
    return hash(x >> 1, y, variant) < 0.014 ? mix(face, OUTLINE, 0.14) : face;
  });
}

export const paving = (variant: number): Bitmap => flagstones(variant, () => true);

/** The ragged last course of stones, for the cell on that side of a paved rectangle: `n`, `se` and so on. */
export function pavingRim(side: string): Bitmap {
  const away = (at: number, before: string, after: string): number =>
    side.includes(before) ? TILE - at : side.includes(after) ? at : 0;
  return flagstones(
    7,
    ({ x, y, luck }) =>
      Math.hypot(Math.max(0, away(x, 'w', 'e')), Math.max(0, away(y, 'n', 's'))) < 18 + luck * 10,
  );
}
