import { hash, seeded, wrap } from '../raster/noise.js';
import type { Hue } from './material.js';
import type { Scene } from './scene.js';
import { add, angleOf, cos, sin, type Vec3 } from './space.js';

/** Shades the pixels within `radius` of a point. `shader` takes model units from it, with y up. */
export function paintLight(
  scene: Scene,
  centre: Vec3,
  radius: number,
  hue: Hue,
  layer: 'front' | 'behind',
  shader: (x: number, y: number) => number | undefined,
): void {
  const [left, top] = scene.project(centre).map(Math.round);
  const extent = Math.ceil(radius * scene.zoom);
  for (let y = -extent; y <= extent; y++) {
    for (let x = -extent; x <= extent; x++) {
      const shade = shader(x / scene.zoom, -y / scene.zoom);
      if (shade !== undefined) scene.film.putLight(left + x, top + y, layer, hue, shade);
    }
  }
}

export interface Smear {
  hue: Hue;
  /** Degrees from the tip back to the tail, counter-clockwise. */
  sweep: number;
  /** At the tip, as a share of the radius. */
  width: number;
  /** Height over width of its ellipse. */
  squash?: number;
  /** Degrees behind the tip that have already faded. */
  lag?: number;
  layer?: 'front' | 'behind';
}

/** The crescent that `tip` leaves as it swings about `pivot`. */
export function smear(scene: Scene, pivot: Vec3, tip: Vec3, look: Smear): void {
  const { hue, sweep, width, squash = 1, lag = 0, layer = 'behind' } = look;
  const [from, to] = [scene.project(pivot), scene.project(tip)];
  const [tipX, tipY] = [(to[0] - from[0]) / scene.zoom, (from[1] - to[1]) / scene.zoom / squash];
  const radius = Math.hypot(tipX, tipY) + 1;
  paintLight(scene, pivot, radius * Math.max(1, squash), hue, layer, (x, y) => {
    const turn = wrap((angleOf(x, y / squash) - angleOf(tipX, tipY)) * Math.sign(sweep) - lag, 360);
    const age = turn / Math.abs(sweep);
    const inset = 1 - Math.hypot(x, y / squash) / radius;
    if (age > 1 || inset < 0) return undefined;
    const taper = lag > 0 ? sin(age * 180) : (1 - age) ** 1.25;
    // Each band of the crescent trails by its own amount, which frays the inner edge into streaks.
    const fray = 0.72 + 0.4 * hash(Math.floor((inset * radius) / 2), 0, 5);
    const across = inset / (width * taper * fray);
    if (across > 1) return undefined;
    return across < 0.5 && age < 0.7 ? 4 : across < 0.8 ? 3 : 2;
  });
}

/** A ball of light with four rays. */
export function flare(scene: Scene, at: Vec3, radius: number, hue: Hue): void {
  paintLight(scene, at, radius * 2, hue, 'front', (x, y) => {
    const round = Math.hypot(x, y) / radius;
    const star = (Math.sqrt(Math.abs(x)) + Math.sqrt(Math.abs(y))) / Math.sqrt(radius * 2);
    if (round < 0.5 || star < 0.7) return 4;
    if (round < 0.78 || star < 1) return 3;
    return round < 1 ? 2 : undefined;
  });
  paintLight(scene, at, radius, 'linen', 'front', (x, y) =>
    Math.hypot(x, y) < radius * 0.36 ? 4 : undefined,
  );
}

/** Motes scattered up to `radius` from a point. */
export function sparks(scene: Scene, at: Vec3, radius: number, hue: Hue, seed: number): void {
  const random = seeded(seed);
  const count = Math.round(3 + radius / 3);
  for (let index = 0; index < count; index++) {
    const [angle, distance] = [((index + random(0, 0.7)) * 360) / count, radius * random(0.6, 1)];
    const size = (index % 3 === 0 ? 1.1 : 0.1) / scene.zoom;
    paintLight(scene, add(at, [cos(angle) * distance, sin(angle) * distance, 0]), 2, hue, 'front', (x, y) =>
      Math.abs(x) + Math.abs(y) > size ? undefined : x === 0 && y === 0 ? 4 : 3,
    );
  }
}

/** Speed lines that trail to the left of a point. */
export function streaks(scene: Scene, at: Vec3, length: number, height: number, hue: Hue): void {
  paintLight(scene, at, Math.max(length, height), hue, 'behind', (x, y) => {
    const row = Math.round(y * scene.zoom);
    if (Math.abs(y) > height / 2 || wrap(row, 5) > 1) return undefined;
    const span = length * (0.45 + 0.55 * hash(Math.floor(row / 5), length, 3)) * (wrap(row, 5) ? 0.6 : 1);
    return x > 0 || x < -span ? undefined : x > -span * 0.6 ? 4 : 3;
  });
}

/** The spike of a thrust, with its point at `tip`. */
export function thrust(scene: Scene, tip: Vec3, length: number, width: number, hue: Hue): void {
  paintLight(scene, tip, length, hue, 'behind', (x, y) => {
    const along = -x / length;
    const across = Math.abs(y) / (width * Math.min(along / 0.3, (1 - along) / 0.7));
    if (along <= 0 || along >= 1 || across > 1) return undefined;
    return across < 0.5 ? 4 : across < 0.8 ? 3 : 2;
  });
}

/** A hoop of light, `squash` times as high as it is wide. */
export function hoop(scene: Scene, at: Vec3, radius: number, squash: number, hue: Hue): void {
  paintLight(scene, at, radius * Math.max(1, squash), hue, 'behind', (x, y) => {
    const inset = (radius - Math.hypot(x, y / squash)) * Math.min(1, squash + 0.3);
    return inset < 0 || inset > 2.4 ? undefined : inset < 1.2 ? 4 : 3;
  });
}

/** Round puffs along the ground, which rise and shrink as `age` goes from 0 to 1. */
export function dust(scene: Scene, at: Vec3, spread: number, age: number, hue: Hue = 'sandstone'): void {
  const random = seeded(11);
  const count = Math.round(3 + spread / 7);
  for (let index = 0; index < count; index++) {
    const across = ((index + random(0.1, 0.9)) / count) * 2 - 1;
    const size = (index % 2 ? random(0.45, 0.7) : random(0.8, 1.1)) * (2 + spread / 4.2) * (1 - age * 0.72);
    const rise = size * 0.6 + across * across * spread * 0.2 + age * random(1, 4 + spread / 2);
    const centre = add(at, [across * spread * (0.95 + age * 0.45), rise, 0]);
    paintLight(scene, centre, size, hue, 'front', (dx, dy) => {
      if (Math.hypot(dx, dy) > size) return undefined;
      return Math.hypot(dx + size * 0.3, dy - size * 0.35) < size * 0.85 ? 3 : 2;
    });
  }
}

/** A tongue of fire standing on a point. `phase` flickers it, and repeats at 1. */
export function flame(scene: Scene, at: Vec3, radius: number, hue: Hue, phase: number): void {
  paintLight(scene, at, radius * 3, hue, 'front', (x, y) => {
    const rise = Math.max(0, y) / (radius * (2.5 + 0.4 * sin(phase * 720 + 45)));
    const sway = sin(rise * 330 - phase * 360) * rise * radius * 0.5;
    const edge = y < 0 ? Math.hypot(x, y) / radius : Math.abs(x - sway) / radius + rise ** 1.6;
    const heat = edge + rise * 0.3;
    return edge > 1 ? undefined : heat < 0.42 ? 4 : heat < 0.72 ? 3 : heat < 1.05 ? 2 : 1;
  });
}
