import { OUTLINE, RAMPS, WHITE } from '../raster/palette.js';
import { around, crystal, twinkle } from './shapes.js';
import { type Drawing, type Point, polar, type Sketch, TURN } from './sketch.js';

const { fire, ice, venom, teal, gold, steel, iron } = RAMPS;

/** A pair of toothed jaws, from flat on the ground (1) to shut (0). */
function jaws(sketch: Sketch, open: number): void {
  sketch
    .line([-17, 0], [17, 0], 3, iron[2])
    .line([-2, 0], [2, 0], 7, gold[1])
    .line([-2, -1], [1, -1], 3.4, gold[3]);
  for (const side of [-1, 1]) {
    const bow = (angle: number): Point => [
      14 * Math.cos(angle),
      Math.sin(angle) * (side * (2 + 8 * open) - 15 * (1 - open)),
    ];
    const rim = Array.from({ length: 13 }, (_, nth) => bow((TURN * nth) / 24));
    sketch.path(rim, 3, side < 0 ? steel[1] : steel[2]);
    for (const [x, y] of rim.filter((_, nth) => nth % 2 === 0).slice(1, -1))
      sketch.line([x, y], [x, y - 5 * (2 * open - 1)], 3, steel[4], 0.6);
  }
  sketch.outline(OUTLINE);
}

/** What grows, burns and rises in a zone. Each stands on its pivot. */
export const ZONE_PIECES: Record<string, Drawing> = {
  zone_flame: {
    height: 48,
    draw(sketch, _, frame) {
      const height = [7, 14, 19, 21, 15, 7][frame];
      const sway = [0, -2, 2, -2.5, 2, 0][frame];
      const lift = [0, 0, 0, 1, 4, 11][frame];
      [fire[1], fire[2], fire[3], fire[4]].forEach((ink, layer) => {
        const share = 1 - layer / 4.2;
        const tongue: Point[] = [
          [0, -3 - lift],
          [-sway * 0.4 * share, -lift - 3 - height * 0.35 * share],
          [sway * share, -lift - 1 - height * share],
        ];
        sketch.path(tongue, (3 + height * 0.42) * share, ink, 0.8);
      });
      sketch.outline(fire[0]);
    },
  },
  zone_crystal: {
    height: 40,
    draw(sketch, _, frame) {
      const grown = [0.45, 0.8, 1, 1, 1, 1][frame];
      for (const lean of [-0.7, 0.6, -0.05])
        crystal(sketch, [lean * 3, 0], lean - TURN / 4, grown * (16 - 9 * Math.abs(lean)), 5.5 * grown, ice);
      if (frame === 3) twinkle(sketch, [0, -13], 3, ice[3]);
    },
  },
  zone_bubble: {
    height: 24,
    draw(sketch, _, frame) {
      if (frame === 4) return around(6, 9, (angle) => sketch.disc(polar(5.5, angle, [0, -4]), 1.1, venom[3]));
      const radius = 2 + frame;
      sketch.disc([0, -radius], radius, venom[1]).disc([-0.5, -radius - 0.5], radius - 1, venom[2]);
      return sketch.outline(venom[0]).disc([-radius / 3, -radius * 1.4], radius / 3.5, venom[4]);
    },
  },
  zone_cross: {
    draw(sketch, _, frame) {
      const arm = [2, 3, 3, 2][frame];
      sketch.line([-arm, 0], [arm, 0], 2.6, teal[4]).line([0, -arm], [0, arm], 2.6, teal[4]);
      sketch.outline(teal[2]).disc([0, 0], 1, WHITE);
    },
  },
  zone_mote: { draw: (sketch, _, frame) => twinkle(sketch, [0, 0], [1, 3, 4, 2][frame], gold[4]) },
  trap_jaws: { draw: (sketch) => jaws(sketch, 1) },
  trap_snap: {
    draw(sketch, t, frame) {
      jaws(sketch, frame === 0 ? 0.35 : 0);
      if (frame < 4)
        around(6, 4, (angle) => twinkle(sketch, polar(12 + 16 * t, angle, [0, -4]), 3 - frame, gold[3]));
    },
  },
};
