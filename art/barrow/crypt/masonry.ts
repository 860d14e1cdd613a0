import { Bitmap } from '../../raster/bitmap.js';
import { hash, noise, seeded, wrap } from '../../raster/noise.js';
import { mix, OUTLINE, RAMPS, type Color } from '../../raster/palette.js';

export const TILE = 32;
const LAST = TILE - 1;
const [BLACK, DEEP, SLATE, PALE, FROST] = RAMPS.crypt;
const VOID = mix(RAMPS.night[0], 0, 0.45);

export const tile = (shader: (x: number, y: number) => Color | undefined): Bitmap =>
  new Bitmap(TILE, TILE).fill(shader);

type Slab = [left: number, top: number, width: number, height: number];

/** How each kind of floor tile is cut into slabs. */
const LAYOUTS: Slab[][] = [
  [[0, 0, 32, 32]],
  [
    [0, 0, 32, 16],
    [0, 16, 16, 16],
    [16, 16, 16, 16],
  ],
  [
    [0, 0, 16, 32],
    [16, 0, 16, 16],
    [16, 16, 16, 16],
  ],
  [
    [0, 0, 20, 16],
    [20, 0, 12, 16],
    [0, 16, 12, 16],
    [12, 16, 20, 16],
  ],
  [
    [0, 0, 32, 16],
    [0, 16, 32, 16],
  ],
  [
    [0, 0, 16, 16],
    [16, 0, 16, 16],
    [0, 16, 32, 16],
  ],
];

/** Flagstones, low in contrast so that the figures stand out. */
export function floor(variant: number): Bitmap {
  const slabs = LAYOUTS[variant % LAYOUTS.length];
  return tile((x, y) => {
    const [left, top, width, height] = slabs.find(
      ([l, t, w, h]) => x >= l && x < l + w && y >= t && y < t + h,
    )!;
    const [across, down] = [Math.min(x - left, left + width - x), Math.min(y - top, top + height - y)];
    const stone = mix(
      SLATE,
      hash(left, top, variant) < 0.5 ? DEEP : PALE,
      hash(top, left, variant + 9) * 0.32,
    );
    if (across === 0 || down === 0 || across + down < 3) return mix(DEEP, SLATE, 0.15);
    if (y === top + 1 && hash(x >> 2, y, variant) < 0.8) return mix(stone, PALE, 0.4);
    const wear = noise(x / 6, y / 4, variant) + hash(x, y, variant) * 0.14;
    return wear > 0.82 ? mix(stone, DEEP, 0.25) : wear < 0.22 ? mix(stone, PALE, 0.16) : stone;
  });
}

export function cracked(stone: Bitmap, seed: number): Bitmap {
  const random = seeded(seed + 40);
  const [startX, startY] = [random(12, 20), random(12, 20)];
  for (let branch = 0; branch < 3; branch++) {
    let [x, y, angle] = [startX, startY, branch * 2.1 + seed];
    for (let step = random(8, 15); step > 0; step--) {
      stone.plot(Math.round(x), Math.round(y) + 1, PALE, 150);
      stone.plot(Math.round(x), Math.round(y), mix(BLACK, DEEP, 0.5));
      angle += random(-0.6, 0.6);
      [x, y] = [x + Math.cos(angle), y + Math.sin(angle)];
    }
  }
  return stone;
}

export function mossy(stone: Bitmap, seed: number): Bitmap {
  return stone.fill((x, y) => {
    const growth = noise(x / 5, y / 4, seed + 20) + hash(x, y, seed) * 0.2 - Math.hypot(x - 16, y - 16) / 34;
    return growth > 0.34 ? mix(RAMPS.pine[growth > 0.5 ? 3 : 2], SLATE, 0.5) : undefined;
  });
}

/** Pixels from the nearest of `sides`, or from the one corner if that is what they name. */
function inset(sides: string, x: number, y: number, corner: boolean): number {
  const gaps = Object.entries({ n: y, e: LAST - x, s: LAST - y, w: x })
    .filter(([side]) => sides.includes(side))
    .map(([, gap]) => gap);
  return corner ? Math.max(...gaps) : Math.min(...gaps);
}

/** Dark earth, with a coping along each of the open `sides`. A corner is an overlay. */
export function wallTop(sides: string, corner = false): Bitmap {
  return tile((x, y) => {
    const depth = inset(sides, x, y, corner);
    if (depth > 9)
      return corner ? undefined : hash(x >> 1, y >> 1, 4) < 0.05 ? mix(BLACK, DEEP, 0.25) : BLACK;
    if (depth === 0 || depth === 9) return OUTLINE;
    const level = depth === inset(sides.replace(/[ew]/g, ''), x, y, false);
    if (wrap(level ? x : y, 16) === 12) return SLATE;
    return depth === 1
      ? mix(FROST, RAMPS.steel[3], 0.25)
      : depth === 8
        ? SLATE
        : mix(PALE, FROST, noise(x / 4, y / 4, 2, 8) > 0.55 ? 0.55 : 0.35);
  });
}

/** Courses of blocks that darken toward the floor. `ends` names the sides on which the wall stops. */
export function wallFace(variant: number, ends = ''): Bitmap {
  return tile((x, y) => {
    const end = inset(ends, x, y, false);
    if (end === 0 || y === LAST) return OUTLINE;
    const course = y >> 3;
    const along = x + (course % 2) * 8 + 4;
    const straddles = along < 16 || along >= 32;
    const block = mix(SLATE, PALE, 0.25 + 0.6 * hash(straddles ? 0 : 1, course, straddles ? 0 : variant));
    const mortar = y % 8 === 7 || along % 16 === 0;
    const lit = mortar
      ? BLACK
      : y % 8 === 0 || end === 1
        ? mix(block, FROST, 0.45)
        : hash(x >> 1, y, variant) < 0.1
          ? mix(block, DEEP, 0.4)
          : block;
    return mix(lit, RAMPS.night[1], y < 2 ? 0.7 : 0.18 + course * 0.14);
  });
}

/** A drop, with a broken rim along each of the `sides` on which there is floor. A corner is an overlay. */
export function pit(sides: string, corner = false): Bitmap {
  const shaft = wallFace(1);
  return tile((x, y) => {
    const depth = inset(sides, x, y, corner) - Math.round(noise(x / 4, y / 4, 6, 8) * 1.6);
    if (depth < 2) return SLATE;
    if (depth === 2) return mix(PALE, FROST, 0.5);
    if (corner) return undefined;
    if (depth === 3 || !sides.includes('n')) return VOID;
    return mix(shaft.colorAt(x, y), VOID, Math.min(1, Math.floor(y / 4 + ((x + y) % 2) * 0.5) / 6.5));
  });
}

/** Steps that go down to the north, into the dark. They join side by side. */
export function stairs(): Bitmap {
  return tile((x, y) => {
    const tread = [BLACK, FROST, PALE, hash(x >> 1, y, 3) < 0.15 ? SLATE : PALE, PALE, PALE, SLATE, DEEP][
      y % 8
    ];
    return mix(tread, VOID, (3 - (y >> 3)) * 0.24);
  });
}

/** The shadow that a wall casts on the floor beside it, as an overlay. */
export function shade(sides: string): Bitmap {
  const shadow = new Bitmap(TILE, TILE);
  for (let y = 0; y < TILE; y++) {
    for (let x = 0; x < TILE; x++)
      shadow.plot(x, y, VOID, [120, 80, 36][Math.floor(inset(sides, x, y, false) / 3)] ?? 0);
  }
  return shadow;
}
