import { noise } from '../raster/noise.js';
import { OUTLINE, RAMPS, WHITE } from '../raster/palette.js';
import { around, type Blob, crystal, flame, rock, star, twinkle, zigzag } from './shapes.js';
import { band, type Drawing, polar, TURN } from './sketch.js';

const { iron, gold, fire, ice, violet, night, rose, blue } = RAMPS;

/** Projectiles that are cast. Those that do not turn to their travel are round, to look right in any direction. */
export const SPELLS: Record<string, Drawing> = {
  fireball: {
    draw: (sketch, _, frame) =>
      sketch
        .radial((radius, angle, x, y) => {
          // Eight tongues swirl round by one tongue in the four frames.
          const tongue = ((((angle / TURN) * 8 + radius / 11 - frame / 4) % 1) + 1) % 1;
          const flare = noise(x / 7, y / 7, frame) + Math.max(0, -y / 26);
          const edge = 13 + 6.5 * tongue * flare;
          if (radius > edge) return radius < 19 ? [fire[2], 48] : undefined;
          if (radius < 5 + (frame % 2)) return fire[4];
          return band([fire[1], fire[2], fire[3]], (edge - radius) / 7.5);
        })
        .outline(fire[0])
        .disc([0, 0], 3, WHITE),
  },
  fire_breath: {
    draw(sketch, _, frame) {
      const billows = around(7, 3, (angle, random, nth): Blob => {
        const swell = Math.sin((TURN * frame) / 4 + nth * 2.4);
        return [polar(random(14, 19) + 1.5 * swell, angle), random(8, 10.5) + 1.5 * swell];
      });
      flame(sketch, billows, [night[2], fire[0], fire[1], fire[1], fire[2]], 1.25, 0.1, frame);
      const heart = around(4, 5 + frame, (angle, random): Blob => [
        polar(random(5, 10), angle),
        random(8, 12),
      ]);
      flame(sketch, heart, [fire[1], fire[2], fire[2], fire[3], fire[4]], 1.2, 0, frame);
      around(5, 20 + frame, (angle, random) =>
        twinkle(sketch, polar(random(25, 29), angle), 0.6, fire[2], fire[4]),
      );
    },
  },
  ice_shard: {
    draw(sketch) {
      for (const side of [-1, 1]) crystal(sketch, [-4, 0], Math.PI + side * 0.55, 11, 3.5, ice);
      sketch.symmetric(
        [
          [-12, 0],
          [-4, 5],
          [1, 4],
          [16, 0],
        ],
        ice[3],
        ice[1],
      );
      sketch
        .polygon(
          [
            [-8, 0],
            [12, 0],
            [-3, 2.5],
          ],
          ice[2],
        )
        .line([-4, -1.5], [8, -0.5], 1.2, WHITE)
        .outline(ice[0]);
    },
  },
  ice_bolt: {
    draw(sketch, _, frame) {
      sketch.disc([0, 0], 14, [ice[2], 72]);
      for (let arm = 0; arm < 6; arm++) {
        const angle = (TURN * (arm + frame / 3)) / 6;
        sketch.line([0, 0], polar(17, angle), 3.4, ice[3], 1.6);
        for (const side of [-1, 1])
          sketch.line(polar(10, angle), polar(4.5, angle + side, polar(10, angle)), 1.8, ice[3]);
      }
      sketch
        .outline(ice[0])
        .disc([0, 0], 7, ice[1])
        .disc([-0.5, -0.5], 5.6, ice[3])
        .disc([-1, -1], 3.6, WHITE);
    },
  },
  lightning_bolt: {
    draw(sketch, _, frame) {
      sketch.disc([0, 0], 15, [blue[3], 72]);
      const arcs = around(5, 40 + frame, (angle, random) =>
        zigzag([0, 0], polar(random(20, 26), angle), 3, 4.5, random),
      );
      for (const arc of arcs) sketch.path(arc, 4.4, gold[3], 1.4);
      sketch.disc([0, 0], 7, gold[3]).outline(blue[2]);
      for (const arc of arcs) sketch.path(arc, 2.2, WHITE, 0.4);
      sketch.disc([0, 0], 5.4, WHITE);
    },
  },
  dark_orb: {
    draw: (sketch, _, frame) =>
      sketch.radial((radius, angle, x, y) => {
        const swirl = Math.cos(3 * angle + radius / 2.6 + (TURN * frame) / 4);
        if (radius < 10) return radius > 3 && swirl > 0.75 ? violet[1] : night[0];
        if (radius < 12) return x + y < -4 ? violet[4] : violet[3];
        const wisp = swirl - (radius - 12) / 5.2 + 0.95;
        return (
          band([violet[0], violet[1], violet[2]], wisp / 1.3) ?? (radius < 18 ? [violet[1], 72] : undefined)
        );
      }),
  },
  meteor: {
    pivotX: 54,
    draw(sketch, _, frame) {
      sketch.shade((x, y) => {
        const behind = Math.max(0, -x / 54);
        const streak = noise(x / 13 + frame, y / 2.6, 6, 4, 64) - 0.5;
        const depth =
          x > 0
            ? 17 - Math.hypot(x, y)
            : 17 * (1 - behind ** 1.7) - Math.abs(y) + 26 * streak * Math.min(behind, 1 - behind);
        return band(
          [fire[0], fire[1], fire[2], fire[3], fire[3], fire[4]],
          depth / (x > 0 ? 5 : 5 + 26 * behind),
        );
      });
      sketch.disc([0, 0], 12.5, fire[1]);
      rock(sketch, 11.5, [OUTLINE, iron[1], iron[2]], frame % 2 ? fire[3] : fire[2], 9);
    },
  },
  magic_missile: {
    draw(sketch, _, frame) {
      const turn = (TURN * frame) / 16;
      sketch
        .disc([0, 0], 9.5, [rose[2], 72])
        .polygon(star(4, 14, 5.2, turn), rose[2])
        .outline(rose[1]);
      sketch.polygon(star(4, 10.5, 3.8, turn), rose[3]).disc([0, 0], 3.2, WHITE);
      for (const side of [0, 0.5]) twinkle(sketch, polar(11, TURN * (side + 0.125 - frame / 8)), 1, rose[4]);
    },
  },
};
