import { noise, type Random, seeded } from '../raster/noise.js';
import { OUTLINE, type Ramp, RAMPS, WHITE } from '../raster/palette.js';
import { band, type Ink, type Point, polar, type Sketch, TURN } from './sketch.js';

// The pieces that effects are put together from. Light comes from the upper left.

export type Blob = readonly [centre: Point, radius: number];

/** Calls `each` with `count` angles spread round the circle. The same seed gives the same on every frame. */
export function around<T>(
  count: number,
  seed: number,
  each: (angle: number, random: Random, nth: number) => T,
): T[] {
  const random = seeded(seed);
  return Array.from({ length: count }, (_, nth) =>
    each((TURN * (nth + random(0.15, 0.85))) / count, random, nth),
  );
}

/** Like `around`, for a quartered drawing: `count` in each quarter, and each quarter the same. */
export function aroundQuarters(
  count: number,
  seed: number,
  each: (angle: number, random: Random) => unknown,
): void {
  for (let quarter = 0; quarter < 4; quarter++) {
    around(count, seed, (angle, random) => each((angle + TURN * quarter) / 4, random));
  }
}

/** Noise from 0 to 1 that repeats every quarter turn, in which it has `cells` lumps. */
export function quarterNoise(angle: number, radius: number, cells: number, seed: number): number {
  return noise((angle / TURN) * 4 * cells, radius, seed, cells, 4096);
}

/** Blobs as one flame, hottest at their centres. As `burnt` nears 1 it breaks into wisps. */
export function flame(
  sketch: Sketch,
  blobs: readonly Blob[],
  shades: readonly Ink[],
  heat: number,
  burnt = 0,
  seed = 0,
): void {
  const largest = Math.max(...blobs.map(([, radius]) => radius));
  const grain = Math.max(3, largest / 3.2);
  sketch.shade(
    (x, y) => {
      let depth = -Infinity;
      for (const [[blobX, blobY], radius] of blobs) {
        depth = Math.max(depth, (radius - Math.hypot(x - blobX, y - blobY)) / largest);
      }
      const level =
        depth +
        0.3 * (noise(x / grain, y / grain, seed) - 0.6) -
        burnt * noise(x / grain / 1.6, y / grain / 1.6, seed + 1);
      return band(shades, level * heat);
    },
    blobs.map(([centre]) => centre),
    largest * 1.2,
  );
}

/** A cloud of smoke or dust. As `thinned` nears 1 it is eaten away from below. */
export function puff(sketch: Sketch, [centre, radius]: Blob, shades: readonly Ink[], thinned = 0): void {
  sketch.shade(
    (x, y) => {
      const across = (x - centre[0]) / radius;
      const down = (y - centre[1]) / radius;
      const lump = 0.55 * (noise(across * 2.4, down * 2.4, Math.round(radius * 7)) - 0.5);
      const eaten = Math.hypot(across - 0.25, down - 0.45) + 1.6 * lump < 1.25 * thinned && thinned > 0;
      if (eaten || Math.hypot(across, down) - lump > 1) return undefined;
      return band(shades, Math.max(0.01, 0.55 - 0.22 * across - 0.38 * down + lump));
    },
    [centre],
    radius * 1.3,
  );
}

/** A four-pointed twinkle, on whole pixels. */
export function twinkle(sketch: Sketch, [atX, atY]: Point, reach: number, ink: Ink, core: Ink = WHITE): void {
  const x = Math.floor(atX);
  const y = Math.floor(atY);
  if (reach < 0) return;
  for (let step = -Math.round(reach); step <= reach + 0.5; step++) {
    const shade = Math.abs(step) <= reach / 3 ? core : ink;
    sketch.dot([x + step, y], shade).dot([x, y + step], shade);
  }
  if (reach >= 3) for (const side of [-1, 1]) sketch.dot([x + side, y - 1], ink).dot([x + side, y + 1], ink);
}

export function star(points: number, outer: number, inner: number, turn = 0): Point[] {
  return Array.from({ length: 2 * points }, (_, nth) =>
    polar(nth % 2 ? inner : outer, turn + (Math.PI * nth) / points),
  );
}

/** A two-faced splinter from `foot`, widest a third of the way to its tip. */
export function crystal(
  sketch: Sketch,
  foot: Point,
  angle: number,
  length: number,
  width: number,
  ramp: Ramp,
): void {
  const tip = polar(length, angle, foot);
  const waist = polar(length / 3, angle, foot);
  const [one, other] = [-1, 1].map((side) => polar(width / 2, angle + (side * TURN) / 4, waist));
  sketch.path([foot, one, tip, other, foot], 2, ramp[0]);
  sketch.polygon([foot, one, tip], ramp[3]).polygon([foot, other, tip], ramp[2]);
  if (width > 5) sketch.line(waist, polar(length * 0.8, angle, foot), 1, ramp[4]);
}

/** A small stone. */
export function chunk(
  sketch: Sketch,
  centre: Point,
  radius: number,
  turn: number,
  ramp: Ramp = RAMPS.stone,
): void {
  const corners = [0, 1.2, 2.6, 3.7, 5.1].map((angle) => polar(radius, angle + turn, centre));
  sketch.path([...corners, corners[0]], 2, OUTLINE).polygon(corners, ramp[1]);
  sketch.polygon(
    corners.map(([x, y]) => [(x * 3 + centre[0] - radius) / 4, (y * 3 + centre[1] - radius) / 4]),
    ramp[3],
  );
}

/** A crooked way from one point to another: lightning, or a crack. */
export function zigzag(from: Point, to: Point, bends: number, sway: number, random: Random): Point[] {
  const across = Math.atan2(to[1] - from[1], to[0] - from[0]) + TURN / 4;
  const firstSide = random(0, 1) < 0.5 ? 1 : -1;
  return Array.from({ length: bends + 2 }, (_, nth) => {
    const isEnd = nth === 0 || nth > bends;
    const along = (nth + (isEnd ? 0 : random(-0.33, 0.33))) / (bends + 1);
    const aside = isEnd ? 0 : firstSide * (-1) ** nth * random(0.1, 1) * sway;
    return polar(aside, across, [from[0] + (to[0] - from[0]) * along, from[1] + (to[1] - from[1]) * along]);
  });
}

/** A boulder of flat faces. `seam` inks the edges between them. */
export function rock(sketch: Sketch, radius: number, shades: readonly Ink[], seam: Ink, seed: number): void {
  const sides = around(8, seed, (angle, random) => ({ angle, reach: radius * random(0.86, 1) }));
  const faces = [[-1, -2] as Point, ...around(6, seed + 1, (angle) => polar(radius * 0.85, angle))];
  sketch.radial((distance, angle, x, y) => {
    if (sides.some((side) => distance * Math.cos(angle - side.angle) > side.reach)) return undefined;
    const [near, next] = faces
      .map((face) => ({ face, gap: Math.hypot(x - face[0], y - face[1]) }))
      .sort((a, b) => a.gap - b.gap);
    if (next.gap - near.gap < 1 && noise(x / 5, y / 5, seed) > 0.4) return seam;
    const speckle = noise(x / 1.6, y / 1.6, seed) > 0.8 ? -0.25 : 0;
    return band(shades, Math.max(0.01, 0.5 - (near.face[0] + near.face[1]) / (2.6 * radius) + speckle));
  });
}
