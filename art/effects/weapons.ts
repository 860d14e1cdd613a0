import { OUTLINE, RAMPS, WHITE } from '../raster/palette.js';
import { rock } from './shapes.js';
import type { Drawing } from './sketch.js';

const { wood, steel, iron, gold, red, linen, teal, venom, violet, stone, bone } = RAMPS;

/** Projectiles that are shot or thrown. */
export const WEAPONS: Record<string, Drawing> = {
  arrow: {
    draw: (sketch) =>
      sketch
        .symmetric(
          [
            [-15, 4],
            [-11, 4],
            [-7, 1],
          ],
          linen[4],
          linen[2],
        )
        .symmetric(
          [
            [-15, 4],
            [-13, 4],
            [-10, 0],
          ],
          red[3],
          red[2],
        )
        .symmetric(
          [
            [-14, 1],
            [9, 1],
          ],
          wood[4],
          wood[2],
        )
        .symmetric(
          [
            [8, 1],
            [6, 4],
            [16, 0],
          ],
          steel[4],
          steel[2],
        )
        .outline(OUTLINE),
  },
  crossbow_bolt: {
    draw: (sketch) =>
      sketch
        .symmetric(
          [
            [-13, 5],
            [-9, 5],
            [-5, 2],
          ],
          teal[3],
          teal[1],
        )
        .symmetric(
          [
            [-13, 2],
            [5, 2],
          ],
          iron[3],
          iron[1],
        )
        .symmetric(
          [
            [2, 2],
            [4, 2],
          ],
          gold[3],
          gold[1],
        )
        .symmetric(
          [
            [4, 2],
            [6, 4],
            [8, 4],
            [14, 0],
          ],
          steel[3],
          steel[1],
        )
        .line([6, -1.5], [10, -0.5], 1, WHITE)
        .outline(OUTLINE),
  },
  javelin: {
    draw: (sketch) =>
      sketch
        .path(
          [
            [5, 0],
            [1, 3],
            [-3, 3],
            [-7, 5],
          ],
          3,
          red[2],
          1,
        )
        .symmetric(
          [
            [-19, 1],
            [8, 1],
          ],
          bone[3],
          bone[1],
        )
        .symmetric(
          [
            [-11, 1],
            [-6, 1],
          ],
          wood[2],
          wood[1],
        )
        .symmetric(
          [
            [4, 2],
            [6, 2],
          ],
          red[3],
          red[1],
        )
        .symmetric(
          [
            [6, 1],
            [10, 3.4],
            [13, 3],
            [20, 0],
          ],
          gold[3],
          gold[1],
        )
        .line([9, -0.5], [16, -0.5], 1, gold[4])
        .outline(OUTLINE),
  },
  poison_dart: {
    draw: (sketch) =>
      sketch
        .symmetric(
          [
            [-9, 1],
            [-11, 4],
            [-8, 4],
            [-3, 1],
          ],
          violet[3],
          violet[2],
        )
        .symmetric(
          [
            [-4, 1],
            [-2, 3],
            [2, 3],
            [4, 1],
          ],
          venom[3],
          venom[1],
        )
        .symmetric(
          [
            [4, 1],
            [8, 1],
          ],
          steel[3],
          steel[2],
        )
        .symmetric(
          [
            [7, 1],
            [12, 0.4],
          ],
          venom[4],
          venom[2],
        )
        .line([-1, -1.5], [1, -1.5], 1, WHITE)
        .outline(OUTLINE),
  },
  boulder: {
    draw(sketch) {
      rock(sketch, 15, [stone[1], stone[2], stone[3], stone[4]], stone[0], 4);
      sketch.outline(OUTLINE);
    },
  },
};

/** Under a projectile that arcs. It is scaled to that projectile's size. */
export const SHADOW: Drawing = {
  draw: (sketch) => sketch.shade((x, y) => (Math.hypot(x / 16, y / 6.5) < 1 ? [OUTLINE, 96] : undefined)),
};
