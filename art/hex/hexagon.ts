import type { Cel } from '../model/film.js';
import { Bitmap } from '../raster/bitmap.js';
import { hash } from '../raster/noise.js';
import { mix, OUTLINE, type Ramp, WHITE } from '../raster/palette.js';

const WIDTH = 64;
const HEIGHT = 74;
/** Of the earth that shows under the lower edges. */
const SIDE = 8;

/** A pointy-topped hexagon cut from the middle of a piece of ground. Its pivot is its middle. */
export function hexagon(ground: Bitmap, under: Ramp): Cel {
  const bitmap = new Bitmap(WIDTH, HEIGHT + SIDE).fill((x, y) => {
    const fromSide = Math.min(x, WIDTH - 1 - x);
    const top = Math.floor((WIDTH / 2 - 1 - fromSide) * Math.tan(Math.PI / 6));
    const [fromTop, fromBottom] = [y - top, HEIGHT - 1 - top - y];
    if (fromTop < 0 || fromBottom < -SIDE) return undefined;
    if (fromBottom < 0) {
      const earth = under[fromBottom === -SIDE || hash(x >> 1, y >> 1, 3) < 0.14 ? 0 : 1];
      return x < WIDTH / 2 ? earth : mix(earth, OUTLINE, 0.3);
    }
    const color = ground.colorAt(x + (ground.width - WIDTH) / 2, y + (ground.height - HEIGHT) / 2);
    const inset = Math.min(fromSide, fromTop, fromBottom);
    if (inset === 0) return mix(color, OUTLINE, 0.4);
    if (inset > 2) return color;
    return fromTop <= 2 || x <= 2 ? mix(color, WHITE, 0.12) : mix(color, OUTLINE, 0.14);
  });
  return { bitmap, x: -WIDTH / 2, y: -HEIGHT / 2 };
}
