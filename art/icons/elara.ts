import { flare, hoop, paintLight, streaks } from '../model/light.js';
import { flat } from '../model/material.js';
import { SIDES } from '../model/space.js';
import { arrow, cross } from './emblems.js';
import type { Icon } from './plaque.js';

export const ELARA_ICONS: Record<string, Icon> = {
  elara_piercing_arrow: [
    'teal',
    (scene, at) => {
      for (const radius of [7, 12]) hoop(scene, at.origin, radius, 1, 'ice');
      arrow(scene, at.pitch(-45).move(0, 0.5), 15.5, 'ice', 'gold');
    },
  ],
  elara_mend: [
    'leaf',
    (scene, at) => {
      cross(scene, at, 10.5, 'venom');
      for (const [x, y] of [
        [-9, 9],
        [9, -8],
      ])
        flare(scene, at.point(x, y), 1.8, 'gold');
    },
  ],
  elara_hush: [
    'violet',
    (scene, at) => {
      scene.plate(
        at,
        [
          [-7, -11],
          [-5, -2],
          [2, -4],
        ],
        0,
        flat('linen', 3),
      );
      scene.ball(at.move(0, 2), [11.5, 8.5, 1], flat('linen', 3));
      for (const side of SIDES)
        scene.rod(at.point(-4 * side, 6, 3), at.point(4 * side, -2, 3), 1.4, 1.4, flat('rose', 1));
    },
  ],
  elara_sanctuary: [
    'teal',
    (scene, at) => {
      paintLight(scene, at.point(0, -8), 24, 'gold', 'behind', (x, y) =>
        y < 0 || Math.abs(x) > 11 || Math.abs(x) % 4 > 1.5 || y > 21 - Math.abs(x) * 1.1
          ? undefined
          : y > 9
            ? 2
            : 3,
      );
      hoop(scene, at.point(0, -8), 13, 0.36, 'gold');
      cross(scene, at.move(0, 3), 7, 'linen');
    },
  ],
  elara_passive: [
    'iron',
    (scene, at) => {
      streaks(scene, at.point(2, -4), 18, 14, 'teal');
      [100, 72, 44, 16].forEach((angle, index) => {
        const feather = at
          .move(8, -9, index)
          .pitch(angle)
          .scale(0.62 + index * 0.13);
        scene.plate(
          feather,
          [
            [0, 0],
            [-3.4, 13],
            [-1, 23],
            [3.4, 15],
          ],
          1,
          ([x]) => flat('linen', x > -1 ? 4 : 2),
        );
      });
    },
  ],
};
