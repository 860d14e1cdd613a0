import { flat, matte, metal } from '../model/material.js';
import { masonry } from '../model/patterns.js';
import { angleOf, sin } from '../model/space.js';
import { wrap } from '../raster/noise.js';
import { around, crystal, structure } from './structure.js';

const [PALE, GOLD] = [matte('sandstone'), metal('gold')];

/** A great crystal over a shining well, inside a ring of obelisks. */
export const nexus = structure({
  id: 'nexus',
  radius: 76,
  height: 80,
  stone: PALE,
  crystal: { y: 100, size: 29 },
  shoots: false,
  walls(scene, at, { phase, ruin }) {
    scene.lathe(
      at,
      [
        [50, 10],
        [46, 24],
        [49, 25],
        [49, 29],
        [42, 29],
      ],
      masonry(PALE, 16, 7),
    );
    scene.lathe(
      at,
      [
        [42, 29],
        [42, 31],
        [37, 31],
        [37, 27],
      ],
      GOLD,
    );
    scene.lathe(
      at,
      [
        [37, 28],
        [0, 28],
      ],
      ([x, , z]) => {
        const ripple = wrap(Math.hypot(x, z) / 13 - phase + sin(angleOf(x, z) * 5) * 0.06, 1);
        return ruin > 0.1 ? flat('night', 1) : flat('team', ripple < 0.16 ? 4 : ripple < 0.5 ? 3 : 2);
      },
    );
    for (const horn of around(at, 4, 0, 28, 30)) {
      const bends = [
        [38, 0],
        [43, 14],
        [42, 28],
        [35, 41],
      ];
      scene.strand(
        bends.map(([x, y]) => horn.point(x, y)),
        5,
        1,
        GOLD,
      );
    }
    around(at, 6, 61, 10, 0).forEach((foot, index) => {
      // Those in front are low, so that the well shows.
      const height = foot.origin[2] > 20 ? 17 : 50;
      const obelisk = at.at(foot.origin).yaw(8);
      scene.lathe(
        obelisk,
        [
          [11, 0],
          [11, 6],
          [8, 7],
          [6.5, height],
          [9, height + 1],
          [9, height + 4],
          [0, height + 5],
        ],
        PALE,
        4,
      );
      scene.lathe(
        obelisk,
        [
          [8, height - 8],
          [7.6, height - 3],
        ],
        matte('team'),
        4,
      );
      if (ruin < 0.1)
        crystal(scene, obelisk.move(0, height + 15 + sin(phase * 360 + index * 120) * 1.5), 4.5, 10, true);
    });
  },
});
