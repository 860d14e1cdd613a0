import { DARK, flat, glow, matte, metal } from '../model/material.js';
import { SIDES } from '../model/space.js';
import { dagger, skull } from '../rig/weapons.js';
import { arrow } from './emblems.js';
import type { Icon } from './plaque.js';

export const VEX_ICONS: Record<string, Icon> = {
  vex_venom_dart: [
    'pine',
    (scene, at) => {
      arrow(scene, at.pitch(-60).move(-2, 0), 13, 'venom', 'rose');
      scene.rod(at.point(7, -8), at.point(7, -2), 3.2, 0.4, metal('venom', 1));
    },
  ],
  vex_frenzy: [
    'wine',
    (scene, at) => {
      for (const side of SIDES) {
        const grip = at
          .scale(side, 1, 1)
          .move(-6, -7, side * 2)
          .pitch(-44);
        scene.rod(grip.point(0, -5), grip.point(0, 2), 1.3, 1.3, matte('leather', 1));
        dagger(scene, grip.scale(1.2), 20, 'venom');
      }
    },
  ],
  vex_shadowstep: [
    'violet',
    (scene, at) => {
      [-8, -2].forEach((x, index) =>
        scene.ball(at.move(x, 0, index * 9 - 20), [6, 8, 1], flat('violet', index + 2)),
      );
      scene.rod(at.point(5, -1), at.point(2, 9), 7.5, 1, matte('night', 1));
      scene.ball(at.move(6, -2, 7), [4.6, 4, 1], DARK);
      for (const x of [3.5, 8]) scene.spot(at.point(x, -1, 8), 3, 1, flat('venom', 3));
    },
  ],
  vex_execute: [
    'wine',
    (scene, at) => {
      skull(scene, at.move(0, -1).yaw(90), 9.5, flat('red', 3));
      dagger(scene, at.move(11, 12, 4).pitch(135), 14, 'venom');
    },
  ],
  vex_passive: [
    'iron',
    (scene, at) => {
      scene.plate(
        at,
        [
          [-13, 0],
          [-6, 5.6],
          [0, 7],
          [6, 5.6],
          [13, 0],
          [6, -5.6],
          [0, -7],
          [-6, -5.6],
        ],
        0,
        flat('linen', 3),
      );
      scene.ball(at, [5.8, 5.8, 2], glow('venom', -1));
      scene.spot(at.point(0, 0, 2), 2, 8, DARK);
    },
  ],
};
