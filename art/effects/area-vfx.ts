import { noise, seeded, wrap } from '../raster/noise.js';
import { OUTLINE, RAMPS, WHITE } from '../raster/palette.js';
import {
  around,
  aroundQuarters,
  type Blob,
  chunk,
  crystal,
  flame,
  puff,
  quarterNoise,
  twinkle,
  zigzag,
} from './shapes.js';
import { band, type Drawing, easeOut, type Ink, type Point, polar, TURN } from './sketch.js';

const { steel, ice, fire, night, gold, venom, earth, sandstone } = RAMPS;

/** From a blade's wake to its edge. */
const SMEAR: Ink[] = [[ice[2], 96], [ice[3], 160], steel[3], WHITE, WHITE];
const DUST = sandstone.slice(1, 5);

/** Effects that show the ground an ability covers, at its true size. */
export const AREA_VFX: Record<string, Drawing> = {
  slash_arc: {
    height: 272,
    pivotX: 0,
    // The first frame is the hit, so the whole cut is there at once. Then it thins from its tail.
    draw(sketch, t, frame) {
      const halfAngle = 0.9;
      sketch.radial((radius, angle) => {
        const along = ((angle / halfAngle + 1) / 2 - 0.55 * t) / (1 - 0.55 * t);
        if (along <= 0 || along >= 1) return undefined;
        const depth =
          (164 + 6 * easeOut(t) - radius) / (Math.sin(Math.PI * along ** 1.5) * (70 - 60 * easeOut(t)));
        const streak = 0.9 * depth * (noise(radius / 3, angle * 1.5, 1) - 0.5);
        return depth > 0 ? band(SMEAR, 1 - depth + streak) : undefined;
      });
      if (frame > 0)
        around(7, 31, (angle, random) =>
          twinkle(sketch, polar(random(125, 160), angle / 4.2 - 0.7), 5 - 4 * t, ice[3]),
        );
    },
  },
  whirlwind: {
    quartered: true,
    draw(sketch, t, frame) {
      const blades = [
        [150, 30, 0],
        [108, 17, 0.45],
        [70, 9, 0.8],
      ];
      sketch.radial((radius, angle) => {
        for (const [rim, width, lag] of blades) {
          const along = wrap((angle / TURN) * 4 - frame * 0.3 + lag, 1) / 0.85;
          const depth =
            (rim - 8 * (1 - along) - radius) /
            (Math.sin(Math.PI * along ** 2.2) * width * (1 - 0.7 * t ** 4));
          if (along < 1 && depth > 0 && depth < 1)
            return band(SMEAR, (1 - depth) * (0.35 + 0.65 * along) * (0.7 + 0.7 * noise(radius / 2.5, 0, 2)));
        }
        return undefined;
      });
    },
  },
  frost_nova: {
    quartered: true,
    draw(sketch, t, frame) {
      const rim = [84, 106, 110, 110, 110, 110, 110][frame];
      sketch.radial((radius, angle) => {
        const rime = quarterNoise(angle, radius / 22, 16, 3);
        if (radius > rim || rime < 1.5 * t - 0.75) return undefined;
        return radius > rim - 2
          ? WHITE
          : radius > rim - 4 - 22 * rime
            ? [ice[3], 160]
            : [ice[2], rime > 0.55 ? 96 : 72];
      });
      const growth = [0.75, 1.05, 1, 1, 0.9, 0.65, 0.35][frame];
      for (const [count, foot, length] of [
        [6, 0.66, 34],
        [4, 0.38, 30],
        [2, 0.06, 32],
      ]) {
        aroundQuarters(count, count, (angle, random) => {
          crystal(
            sketch,
            polar(rim * foot, angle),
            angle + random(-0.1, 0.1),
            length * growth * random(0.7, 1.05),
            12 * growth,
            ice,
          );
        });
      }
      aroundQuarters(4, 33 + frame, (angle, random) =>
        twinkle(sketch, polar(random(0.3, 0.95) * rim, angle), random(1, 4), ice[3]),
      );
    },
  },
  meteor_blast: {
    draw(sketch, t, frame) {
      const spread = easeOut(t + 0.22);
      sketch.radial((radius) =>
        band(
          [[fire[1], 160], fire[3], fire[4]],
          (7 * (0.6 - t) - Math.abs(radius - 135 - 23 * easeOut(t * 3))) / 3,
        ),
      );
      if (frame === 0) {
        around(18, 36, (angle, random) =>
          sketch.line(polar(50, angle), polar(random(95, 140), angle), 22, fire[3], 1),
        );
        sketch.outline(fire[1]).outline(fire[1]);
        return flame(sketch, [[[0, 0], 84]], [fire[2], fire[3], fire[4], WHITE], 2.4);
      }
      const billows = (count: number, reach: number): Blob[] =>
        around(count, 35 + count, (angle, random) => {
          const [x, y] = polar(reach * random(0.85, 1.05) * spread, angle);
          return [[x, y - 8 * t], random(28, 40) * (1 - 0.25 * t)];
        });
      if (frame > 1)
        for (const billow of billows(15, 116))
          puff(sketch, billow, [night[1], night[2], night[3]], 1.5 * t - 0.6);
      const blobs = [...billows(14, 100), ...(t < 0.6 ? billows(8, 56) : [])];
      if (t < 0.4) blobs.push([[0, 0], 70 - 90 * t]);
      if (t < 0.9) flame(sketch, blobs, fire.slice(0, t < 0.5 ? 5 : 4), 1.9 - 0.8 * t, 1.5 * t * t, 5);
      return around(16, 37, (angle, random) =>
        twinkle(sketch, polar(random(90, 155) * spread, angle), 4 - 3 * t, fire[2], fire[4]),
      );
    },
  },
  sanctuary_ring: {
    quartered: true,
    draw(sketch, t) {
      const wave = 60 + 150 * easeOut(t * 0.9 + 0.05);
      sketch.radial((radius) => {
        if (radius > 220) return undefined;
        if (radius > 217) return gold[4];
        if (Math.abs(radius - 197) < 0.8 || radius > 215.5) return gold[3];
        if (radius < wave && radius > wave - 22)
          return [venom[4], radius > wave - 3 ? 160 : radius > wave - 10 ? 72 : 48];
        return [gold[4], radius > 197 ? 72 : 24];
      });
      for (let nth = 0; nth <= 8; nth++) {
        const angle = (TURN * nth) / 32;
        const arms = nth % 2 ? [3, 3] : [7, 4];
        sketch.polygon(
          [0, 1, 2, 3].map((side) => polar(arms[side % 2], angle + (TURN * side) / 4, polar(206.5, angle))),
          WHITE,
        );
      }
      aroundQuarters(7, 39, (angle, random) =>
        twinkle(
          sketch,
          polar(random(50, 185) + 8 * t, angle),
          4.5 * Math.sin(3 * t + random(0, 2)),
          venom[3],
        ),
      );
    },
  },
  fissure: {
    height: 84,
    pivotX: 2,
    draw(sketch, t, frame) {
      const random = seeded(41);
      const reach = frame === 0 ? 240 : 300;
      const crack = zigzag([12, 0], [296, 0], 13, 12, random).filter(([x]) => x < reach);
      const forks = crack
        .slice(1, -1)
        .map((bend) =>
          zigzag(bend, [bend[0] + random(6, 24), Math.sign(bend[1]) * random(24, 33)], 1, 4, random),
        );
      const open = [0.8, 1, 1, 1, 0.85, 0.65, 0.45][frame];
      for (const [width, ink] of [
        [27, earth[1]],
        [17, OUTLINE],
      ]) {
        sketch.path(crack, width * open, ink, width * open * 0.55);
        for (const fork of forks) sketch.path(fork, width * open * 0.45, ink, 1);
      }
      if (frame < 5)
        sketch.path(crack, 6 - frame, fire[frame < 3 ? 2 : 1], 2).path(crack, 2.4 - frame, fire[4], 0);
      crack.slice(1).forEach(([x, y], nth) => {
        const place: Point = [x - 10, -Math.sign(y) * (12 + 14 * easeOut(t))];
        puff(sketch, [place, 3 + 8 * noise(nth, 0, 1) + 3 * t], DUST, 1.7 * t - 0.3);
        chunk(
          sketch,
          [x - 4, y * (1.3 + 1.2 * easeOut(t))],
          3 + 3 * noise(nth, 1, 1),
          nth + 2 * easeOut(t),
          sandstone,
        );
      });
    },
  },
  quake_ring: {
    quartered: true,
    draw(sketch, t, frame) {
      const rim = 110 + 88 * easeOut(t * 1.7 + 0.1);
      aroundQuarters(3, 43, (angle, random) => {
        const crack = zigzag(polar(22, angle), polar(random(140, 180), angle), 6, 9, random).filter(
          ([x, y]) => Math.hypot(x, y) < rim,
        );
        sketch.path(crack, 12 - 6 * t, earth[1], 3).path(crack, 7 - 4 * t, OUTLINE, 1.2);
        if (frame < 4) sketch.path(crack, 3 - 0.6 * frame, fire[3 - (frame >> 1)], 0);
      });
      sketch.radial((radius, angle) => {
        const depth = (rim - radius) / ((10 + 26 * quarterNoise(angle, 0, 14, 4)) * (1 - t));
        return depth > 0
          ? band([[sandstone[3], 72], [sandstone[3], 160], sandstone[4]], 1 - depth)
          : undefined;
      });
      aroundQuarters(11, 44, (angle, random) =>
        puff(sketch, [polar(rim - random(13, 20), angle), random(8, 14)], DUST, 1.4 * t - 0.45),
      );
      aroundQuarters(5, 45, (angle, random) =>
        chunk(
          sketch,
          polar(rim * random(0.45, 0.88), angle),
          random(3, 7) * (1 - 0.4 * t),
          random(0, 6) + 3 * t,
          sandstone,
        ),
      );
    },
  },
  flame_cone: {
    height: 208,
    pivotX: 2,
    draw(sketch, t, frame) {
      const random = seeded(47);
      const front = frame === 0 ? 150 : 196;
      const back = Math.max(0, 300 * (t - 0.52));
      const blobs = Array.from({ length: 70 }, (_, nth): Blob => {
        const distance = 8 + 188 * Math.sqrt(wrap(nth / 70 + frame * 0.11, 1));
        return [polar(distance, random(-0.31, 0.31)), (4 + distance * 0.125) * random(0.75, 1.05)];
      });
      for (let distance = 6; distance < 70; distance += 6) blobs.push([[distance, 0], 4 + distance * 0.25]);
      const lit = blobs.filter(([[x]]) => x < front && x >= back);
      flame(sketch, lit, [fire[0], fire[1], fire[1], fire[2]], 1.9, 0.15 + 0.6 * t ** 3, frame);
      const core = lit
        .filter(([[x, y]]) => x < 165 && Math.abs(y) < x * 0.2)
        .map(([centre, radius]): Blob => [centre, radius * 0.8]);
      if (t < 0.9) flame(sketch, core, [fire[2], fire[3], fire[3], fire[4]], 2, 0.1 + 0.5 * t ** 3, frame);
      around(10, 48 + frame, (angle, chance) =>
        twinkle(sketch, polar(chance(120, 215), angle / 7 - 0.45), 1.5, fire[2], fire[4]),
      );
    },
  },
};
