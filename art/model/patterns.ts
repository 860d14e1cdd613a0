import { hash, noise, wrap } from '../raster/noise.js';
import { shifted, type Material, type Paint } from './material.js';
import { angleOf } from './space.js';

/** Courses of blocks around a lathe, `blocks` to a course. */
export function masonry(stone: Material, blocks: number, course = 8): Paint {
  const [mortar, pale] = [shifted(stone, -1), shifted(stone, 1)];
  return ([x, y, z]) => {
    const row = Math.floor(y / course);
    const around = (angleOf(x, z) / 360) * blocks + row * 0.5 + 0.25;
    const blockWidth = (Math.hypot(x, z) * 2 * Math.PI) / blocks;
    if (wrap(y, course) < 1.1 || wrap(around, 1) * blockWidth < 1.2) return mortar;
    const luck = hash(Math.floor(around), row, 7);
    return luck > 0.5 && wrap(y, course) > course - 1.3 ? pale : luck < 0.1 ? mortar : stone;
  };
}

/** Upright boards around a lathe. */
export function planks(wood: Material, boards: number): Paint {
  const gap = shifted(wood, -1);
  return ([x, , z]) => (wrap((angleOf(x, z) / 360) * boards, 1) < 0.2 ? gap : wood);
}

/** `over` grows on `under` above a ragged line at `height`. */
export function capped(under: Paint, over: Material, height: number, seed = 0): Paint {
  return (point) => {
    const [x, y, z] = point;
    if (y > height + (noise(x / 3, z / 3, seed) - 0.5) * 7) return over;
    return typeof under === 'function' ? under(point) : under;
  };
}

/** Thin, wandering cracks about `size` apart. */
export function veined(ground: Material, vein: Material, size: number): Paint {
  return ([x, y, z]) => (Math.abs(noise((x + z) / size, y / size, 3) - 0.5) < 0.035 ? vein : ground);
}
