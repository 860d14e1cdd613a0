import { RAMPS, WHITE } from '../raster/palette.js';
import { sparks } from './impacts.js';
import { around, puff, twinkle } from './shapes.js';
import { band, type Drawing, easeOut, type Point, polar } from './sketch.js';

const { venom, teal, gold, night, steel, red } = RAMPS;

/** Effects about the size of a unit, centred on its body. */
export const BODY_VFX: Record<string, Drawing> = {
  impact: sparks(30),
  heal_glow: {
    height: 80,
    draw(sketch, t) {
      const crosses = [
        [-15, 0, 4],
        [13, 0.12, 5],
        [-3, 0.28, 3],
        [19, 0.4, 3],
        [-19, 0.45, 3],
      ];
      for (const [x, delay, arm] of crosses) {
        if (t < delay || t > delay + 0.75) continue;
        const y = Math.round(10 - 54 * (t - delay));
        sketch.polygon(
          [
            [x - arm, y - 1],
            [x + arm, y - 1],
            [x + arm, y + 1],
            [x - arm, y + 1],
          ],
          venom[4],
        );
        sketch.polygon(
          [
            [x - 1, y - arm],
            [x + 1, y - arm],
            [x + 1, y + arm],
            [x - 1, y + arm],
          ],
          venom[4],
        );
      }
      sketch.outline(venom[2]).outline(teal[1]);
      const rim = 14 + 11 * easeOut(t);
      sketch.shade((x, y) => {
        const edge = Math.abs(Math.hypot(x, (y - 24 + 22 * t) * 2.6) - rim);
        return y > 22 - 22 * t ? band([[venom[2], 160], venom[4]], (3.2 - 2.4 * t - edge) / 2.4) : undefined;
      });
      around(6, 21, (angle, random) =>
        twinkle(
          sketch,
          [22 * Math.cos(angle), random(4, 28) - 40 * t],
          2 * Math.sin(3 * t + angle),
          venom[3],
        ),
      );
    },
  },
  shield_flash: {
    draw(sketch, t, frame) {
      const rim = [24, 34, 32, 33, 33, 34][frame];
      sketch.radial((radius, angle, x, y) => {
        if (radius > rim) return undefined;
        if (radius > rim - 2)
          return Math.sin(angle * 6) < 2 * t - 1.5 ? undefined : x + y < 0 ? WHITE : gold[3];
        if (
          Math.abs(x + y - (110 * t - 50)) < 5 ||
          (radius > rim - 8 && radius < rim - 5 && Math.abs(angle + 2.3) < 0.45)
        )
          return [WHITE, 160];
        return [gold[3], radius > rim - 6 ? 96 : 48];
      });
    },
  },
  smoke_puff: {
    draw(sketch, t) {
      const spread = easeOut(t + 0.2);
      const shades = [night[1], night[2], night[3], night[4]];
      around(8, 23, (angle, random) => {
        const [x, y] = polar(random(13, 19) * spread, angle);
        puff(sketch, [[x, y + 2 - 4 * t], random(8, 11)], shades, 1.3 * t - 0.35);
      });
      puff(sketch, [[0, -8 * t], 14], shades, 1.7 * t - 0.2);
    },
  },
  stab: {
    draw(sketch, t, frame) {
      const tail = -23 + 34 * t;
      const blade: Point[] = [
        [tail, 0],
        [8 + 8 * t, 4.2 - 3 * t],
        [24, 0],
      ];
      sketch.symmetric(blade, WHITE, steel[3]).outline(red[2]);
      if (frame < 2) twinkle(sketch, [9, 0], 14 - 6 * frame, red[4]);
      for (const angle of frame > 0 ? [-1, -0.5, 0.55, 0.95] : []) {
        sketch.line(
          polar(4 + 12 * t, angle, [4, 0]),
          polar(13 + 6 * t, angle, [4, 0]),
          1,
          red[2],
          3.2 - 1.5 * t,
        );
      }
    },
  },
  level_up: {
    height: 128,
    draw(sketch, t) {
      around(9, 25, (angle, random) => {
        const x = Math.round(29 * Math.cos(angle));
        const head = 26 + 9 * Math.sin(angle) - random(60, 82) * easeOut(t * 0.8 + 0.08);
        sketch.line(
          [x, head],
          [x, head + 30 * Math.sin(Math.PI * (0.1 + 0.85 * t))],
          2.4,
          [gold[3], 160],
          0.8,
        );
        twinkle(sketch, [x, head], 3.4 - 2 * t, gold[3]);
      });
      const rim = 18 + 18 * easeOut(t);
      sketch.shade((x, y) =>
        band([gold[2], gold[4]], (3.6 * (1 - t) - Math.abs(Math.hypot(x, (y - 28) * 2.6) - rim)) / 2.6),
      );
      for (const below of [0, 11]) {
        const y = Math.round(below - 6 - 50 * easeOut(t * 0.9));
        const chevron: Point[] = [
          [-9, y + 8],
          [0, y],
          [9, y + 8],
        ];
        sketch
          .path(chevron, 7, gold[1])
          .path(chevron, 4.6, gold[3])
          .path(chevron, 1.6, t < 0.4 ? WHITE : gold[4]);
      }
    },
  },
};
