import { dust, hoop, streaks } from '../model/light.js';
import { metal, rough } from '../model/material.js';
import { capped, veined } from '../model/patterns.js';
import type { Icon } from './plaque.js';

export const GORATH_ICONS: Record<string, Icon> = {
  gorath_slam: [
    'autumn',
    (scene, at) => {
      dust(scene, at.point(0, -15), 13, 0, 'gold');
      scene.rock(at.move(0, 11, -4), [6, 9, 5], rough('stone'), 1);
      for (const x of [-6, -2, 2, 6]) scene.rock(at.move(x * 1.1, -2, 2), [3, 7.5, 5], rough('stone', 1), x);
      scene.rock(at.move(-8, 3, 6).pitch(25), [3, 5, 3], rough('stone', 1), 2);
    },
  ],
  gorath_stoneskin: [
    'moss',
    (scene, at) => {
      const slabs = [
        [-5.5, 6],
        [5.5, 6],
        [-5.5, -2],
        [5.5, -2],
        [0, -8],
      ];
      slabs.forEach(([x, y], index) => scene.rock(at.move(x, y), [6.4, 6, 3], rough('stone', 1), index));
      scene.plate(
        at.move(0, 1, 5),
        [
          [0, 5],
          [3.6, 0],
          [0, -5],
          [-3.6, 0],
        ],
        2,
        metal('ice'),
      );
    },
  ],
  gorath_boulder: [
    'moss',
    (scene, at) => {
      streaks(scene, at.point(0, 0), 20, 20, 'sandstone');
      scene.rock(
        at.move(3, 0).pitch(25),
        [10.5, 10, 10],
        veined(rough('sandstone'), rough('sandstone', -1), 6),
        3,
      );
    },
  ],
  gorath_quake: [
    'wine',
    (scene, at) => {
      for (const [x, tilt, height] of [
        [-6, 28, 17],
        [6, -26, 18],
        [0, 2, 24],
      ]) {
        scene.lathe(
          at.move(x, -11).pitch(tilt).yaw(20),
          [
            [5.4, 0],
            [3.6, height * 0.6],
            [0, height],
          ],
          rough('sandstone'),
          4,
        );
      }
      hoop(scene, at.point(0, -8), 14, 0.4, 'gold');
    },
  ],
  gorath_passive: [
    'iron',
    (scene, at) => {
      for (const [x, height] of [
        [6, 15],
        [-3, 23],
      ]) {
        scene.lathe(
          at.move(x, -11, -x).yaw(10),
          [
            [11, 0],
            [0, height],
          ],
          capped(rough('stone'), rough('linen', 1), height * 0.6),
          5,
        );
      }
    },
  ],
};
