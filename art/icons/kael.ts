import { hoop, smear, streaks } from '../model/light.js';
import { flat, metal } from '../model/material.js';
import { shield, sword } from '../rig/weapons.js';
import { chevron } from './emblems.js';
import type { Icon } from './plaque.js';

export const KAEL_ICONS: Record<string, Icon> = {
  warrior_slash: [
    'wine',
    (scene, at) => {
      smear(scene, at.point(-9, -9), at.point(13, -6), { hue: 'gold', sweep: 100, width: 0.62 });
      sword(scene, at.move(-8, -9).pitch(-80), 21, 2.4);
    },
  ],
  warrior_guard: [
    'blue',
    (scene, at) => {
      hoop(scene, at.origin, 14, 1, 'gold');
      shield(scene, at.move(0, 0.5), 10.5);
    },
  ],
  warrior_charge: [
    'violet',
    (scene, at) => {
      streaks(scene, at.point(3, 0), 20, 24, 'ice');
      sword(scene, at.move(-7, -6).pitch(-52), 25, 2.6);
    },
  ],
  warrior_bladestorm: [
    'wine',
    (scene, at) => {
      for (const turn of [20, 140, 260]) {
        const blade = at.pitch(turn);
        smear(scene, at.origin, blade.point(0, 13), { hue: 'ice', sweep: 105, width: 0.42 });
        scene.plate(
          blade,
          [
            [-1.6, 0],
            [-2.4, 9],
            [0, 14.5],
            [2.4, 9],
            [1.6, 0],
          ],
          1,
          ([x]) => flat('steel', x > 0 ? 4 : 2),
        );
      }
      scene.ball(at, 3.4, metal('gold'));
    },
  ],
  warrior_passive: [
    'iron',
    (scene, at) => [-6, 1, 8].forEach((y, index) => chevron(scene, at.move(0, y), 'gold', index + 2)),
  ],
};
