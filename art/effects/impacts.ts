import { RAMPS, WHITE } from '../raster/palette.js';
import { around, type Blob, chunk, crystal, flame, puff, star, twinkle, zigzag } from './shapes.js';
import { band, type Drawing, easeOut, type Point, polar, TURN } from './sketch.js';

const { gold, fire, ice, venom, violet, night, rose, sandstone, blue, red } = RAMPS;

function fallen([x, y]: Point, drop: number): Point {
  return [x, y + drop];
}

/** A white star, then sparks that fly out and thin, within `reach`. */
export function sparks(reach: number): Drawing {
  return {
    draw(sketch, t, frame) {
      const spread = easeOut(t);
      if (frame > 0) {
        around(7, 2, (angle, random) => {
          const far = reach * random(0.8, 1) * (0.7 + 0.3 * spread);
          sketch.line(
            polar(far * (0.2 + 0.72 * t), angle),
            polar(far, angle),
            1,
            t < 0.7 ? gold[4] : gold[3],
            1.2 + (reach / 7) * (1 - t),
          );
        });
      }
      const size = [1, 0.5][frame] ?? 0;
      sketch.polygon(star(4, reach * 0.7 * size, reach * 0.3 * size, TURN / 8), gold[3]);
      sketch.polygon(star(4, reach * size, reach * 0.32 * size), gold[4]).outline(gold[1]);
      sketch.polygon(star(4, reach * 0.7 * size, reach * 0.24 * size), WHITE);
    },
  };
}

export const IMPACTS: Record<string, Drawing> = {
  hit_spark: sparks(14),
  explosion_fire: {
    // It is drawn in screen mode, which washes colours out, so it leans on the deepest reds.
    draw(sketch, t, frame) {
      if (frame === 0)
        return sketch
          .polygon(star(9, 25, 13), fire[1])
          .polygon(star(9, 20, 11), fire[3])
          .disc([0, 0], 10, WHITE);
      const spread = easeOut(t);
      const blobs = around(8, 7, (angle, random): Blob => [
        fallen(polar(random(15, 20) * spread, angle), -2 * t),
        random(11, 14) - 4 * t,
      ]);
      if (t < 0.5) blobs.push([[0, 0], 21 - 16 * t]);
      const shades = [0xd81808, 0xff4400, 0xff7a08, 0xffc020, fire[4]].slice(0, 6 - Math.floor(frame * 0.8));
      flame(sketch, blobs, shades, 1.5, 0.75 * t * t, 3);
      return around(8, 8, (angle, random) =>
        twinkle(sketch, polar(random(25, 30) * spread, angle), 1.2 - t, fire[2], fire[4]),
      );
    },
  },
  impact_lightning: {
    draw(sketch, t, frame) {
      const arcs = around(7, 60 + frame, (angle, random) =>
        zigzag(polar(13 * t, angle), polar(random(18, 22), angle), 2, 3.5, random),
      );
      for (const arc of arcs) sketch.path(arc, 3.6 - 1.6 * t, gold[3], 1.2);
      sketch.polygon(star(7, 15 * (1 - t), 8 * (1 - t), frame), WHITE).outline(blue[3]);
      for (const arc of arcs) sketch.path(arc, 1.6, WHITE, 0.5);
    },
  },
  impact_ice: {
    draw(sketch, t, frame) {
      if (frame < 3) sketch.disc([0, 0], 9 + 8 * t, [ice[3], 96]);
      around(7, 11, (angle, random) => {
        const foot = fallen(polar(12.5 * easeOut(t - 0.1), angle), 2 * t * t);
        crystal(sketch, foot, angle, random(11, 16) * (1 - 0.7 * t), 5.5 - 3.2 * t, ice);
      });
      twinkle(sketch, [0, 0], 9 - 11 * t, ice[3]);
      if (frame > 1)
        around(4, frame, (angle, random) => twinkle(sketch, polar(random(4, 11), angle), 1.4, ice[3]));
    },
  },
  impact_poison: {
    draw(sketch, t) {
      const spread = easeOut(t + 0.3);
      around(8, 13, (angle, random) => {
        const drop = fallen(polar(random(13, 17) * spread + 1, angle), 5 * t * t - 2 * t);
        sketch
          .line(drop, t < 0.3 ? [0, 0] : fallen(drop, -3), random(4, 6.5) - 2.5 * t, venom[3], 1.5)
          .dot(fallen(drop, -1), venom[4]);
      });
      around(4, 14, (angle, random) => {
        puff(
          sketch,
          [fallen(polar(3 + 4 * spread, angle), -7 * t), random(5, 7.5)],
          [venom[1], venom[2], venom[3]],
          1.4 * t - 0.45,
        );
      });
      sketch.outline(venom[0]);
    },
  },
  impact_dark: {
    // It falls inward before it bursts.
    draw(sketch, t, frame) {
      const rim = [13, 7, 16, 21, 24, 25][frame];
      const width = [3, 3, 8, 6, 3.6, 2][frame];
      if (frame < 2)
        around(8, 15, (angle) =>
          sketch.line(polar(rim + 3, angle), polar(rim + 13, angle), 3, violet[3], 0.6),
        );
      sketch.radial((radius, angle) => {
        const ragged = frame < 2 ? 1 : 0.65 + 0.55 * Math.sin(7 * angle + radius / 2.5 + frame);
        if (frame < 3 && radius < rim - width / 2) return night[0];
        return band(
          [night[0], violet[1], violet[2], violet[3], violet[4]],
          ((ragged * width) / 2 - Math.abs(radius - rim)) / (1.5 + 2 * t),
        );
      });
      if (frame === 2) twinkle(sketch, [0, 0], 9, violet[3]);
      if (frame === 1) twinkle(sketch, [0, 0], 2, red[3]);
    },
  },
  impact_rock: {
    draw(sketch, t, frame) {
      const spread = easeOut(t + 0.15);
      around(8, 17, (angle, random) => {
        const [x, y] = polar(random(13, 20) * spread, angle);
        puff(sketch, [[x, y * 0.75 + 2 - 3 * t], random(7, 10.5)], sandstone.slice(1, 5), 1.35 * t - 0.4);
      });
      if (frame === 0) sketch.polygon(star(6, 19, 7), WHITE);
      around(6, 18, (angle, random) => {
        const place = fallen(polar(random(19, 26) * spread, angle), 16 * t * t - 13 * t);
        chunk(sketch, place, random(3, 5.5) * (1 - 0.5 * t), angle + 3 * t);
      });
    },
  },
  impact_arcane: {
    draw(sketch, t, frame) {
      const rim = 8 + 9 * easeOut(t);
      sketch.radial((radius) =>
        band([rose[2], rose[3], rose[4]], (2.3 * (1 - t) - Math.abs(radius - rim)) / 1.8),
      );
      sketch.polygon(star(4, 19 - 26 * t, 5 - 5 * t), frame < 3 ? rose[3] : undefined);
      if (frame < 2) sketch.polygon(star(4, 14 - 24 * t, 3.6), WHITE);
      if (frame > 0) around(6, 19, (angle) => twinkle(sketch, polar(rim - 1, angle), 3.6 - 2.4 * t, rose[3]));
    },
  },
};
