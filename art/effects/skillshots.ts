import { seeded } from '../raster/noise.js';
import { OUTLINE, RAMPS, WHITE } from '../raster/palette.js';
import { around, zigzag } from './shapes.js';
import { type Drawing, type Point, polar } from './sketch.js';

const { wood, red, steel, iron, blue, ice } = RAMPS;

/** Shots that return, pull or bounce, and what they draw behind them. */
export const SKILLSHOTS: Record<string, Drawing> = {
  boomerang: {
    draw(sketch) {
      for (const side of [-1, 1]) sketch.line([6, 0], [-5, side * 11], 7, wood[2], 4.4);
      for (const side of [-1, 1]) {
        sketch.line([6.5, -0.5], [-4, side * 11 - 0.5], 3.4, wood[4], 2);
        sketch.line([-3, side * 5.5], [0.5, side * 8.5], 2, red[2]);
      }
      sketch.outline(OUTLINE);
    },
  },
  hook: {
    draw(sketch) {
      sketch.disc([-10, 0], 4, iron[3]).disc([-10, 0], 1.5, OUTLINE).line([-6, 0], [11, 0], 4, steel[2]);
      for (const side of [-1, 1]) {
        const claw: Point[] = [
          [12, 0],
          [9, side * 6],
          [3, side * 10],
          [-3, side * 10],
        ];
        sketch.path(claw, 5, side < 0 ? steel[3] : steel[2], 1.2);
      }
      sketch.line([-5, -0.5], [12, -0.5], 1.2, WHITE).outline(OUTLINE);
    },
  },
  chain_link: {
    draw: (sketch) =>
      sketch
        .line([-3, 0], [1, 0], 5.6, steel[2])
        .line([-3, -1.5], [1, -1.5], 1, steel[4])
        .outline(OUTLINE)
        .line([-2, 0], [0, 0], 1.6, OUTLINE)
        .line([2, 0], [6, 0], 2, steel[3]),
  },
  lightning: {
    draw(sketch, _, frame) {
      const forks = around(4, 70 + frame, (angle, random) =>
        zigzag([0, 0], polar(random(9, 12), angle), 2, 3, random),
      );
      sketch.disc([0, 0], 9, [blue[3], 72]);
      for (const fork of forks) sketch.path(fork, 3.6, ice[2], 1.2);
      for (const fork of forks) sketch.path(fork, 1.8, WHITE, 0.6);
      sketch.disc([0, 0], 4, WHITE);
    },
  },
  lightning_arc: {
    draw(sketch, t, frame) {
      // Both ends lie on the axis, so that one piece joins the next.
      const bolt = zigzag([-12, 0], [12, 0], 2 + (frame % 2), 11, seeded(181 + 7 * frame));
      sketch
        .path(bolt, 7 - 3 * t, [blue[3], 72])
        .path(bolt, 4 - 2 * t, ice[2])
        .path(bolt, 2 - t, WHITE);
    },
  },
};
