import { RAMPS, WHITE } from '../raster/palette.js';
import { flame, puff, twinkle } from './shapes.js';
import type { Drawing } from './sketch.js';

const { fire, night, ice, venom, violet, rose } = RAMPS;

export const TRAILS: Record<string, Drawing> = {
  fire_trail: {
    draw(sketch, t, frame) {
      const cooling = [night[3], night[2], fire[0], fire[1], fire[2], fire[3], fire[4]];
      const hottest = cooling.length - frame;
      flame(
        sketch,
        [[[0, 0], 13 - 4 * t]],
        cooling.slice(Math.max(0, hottest - 3), hottest),
        1.3,
        0.3 * t,
        frame,
      );
    },
  },
  fire_embers: {
    draw: (sketch, t, frame) =>
      sketch
        .disc([0, 0], 2.6 - 1.6 * t, fire[2 - (frame >> 1)])
        .disc([0, 0], 1.5 - t, fire[4 - (frame >> 1)]),
  },
  frost_trail: {
    draw(sketch, t, frame) {
      puff(sketch, [[0, 0], 7 - 2 * t], [ice[2], ice[3]], 0.6 * t);
      twinkle(sketch, [0, 0], [2, 4, 3, 2][frame], WHITE);
    },
  },
  poison_drip: {
    draw: (sketch, t) =>
      sketch
        .line([0, 1], [0, -1 - 2.5 * t], 4.6 - 1.4 * t, venom[3], 1)
        .outline(venom[0])
        .dot([-1, 0], venom[4]),
  },
  shadow_trail: {
    draw: (sketch, t, frame) =>
      flame(
        sketch,
        [[[0, 0], 11]],
        [violet[2], violet[1], violet[0], night[0]],
        1.2 - 0.5 * t,
        0.5 * t,
        frame,
      ),
  },
  magic_sparkle: {
    draw: (sketch, _, frame) => twinkle(sketch, [0, 0], [3, 4, 2, 1][frame], frame % 2 ? rose[3] : rose[2]),
  },
};
