import { flame, flare, sparks } from '../model/light.js';
import { flat, glow, matte, rough } from '../model/material.js';
import { veined } from '../model/patterns.js';
import { series, SIDES } from '../model/space.js';
import { BOLT } from '../rig/weapons.js';
import { tail } from './emblems.js';
import type { Icon } from './plaque.js';

export const MAGNUS_ICONS: Record<string, Icon> = {
  mage_fireball: [
    'wine',
    (scene, at) => {
      tail(scene, at.move(4, -4).pitch(48), 8.6, 25);
      scene.ball(at.move(4, -4), 6.4, glow('fire'));
    },
  ],
  mage_frost_nova: [
    'blue',
    (scene, at) => {
      for (const spoke of series(6, (index) => at.pitch(index * 60))) {
        scene.plate(
          spoke,
          [
            [0, 0],
            [-2.8, 8],
            [0, 14.5],
            [2.8, 8],
          ],
          1,
          ([x]) => flat('ice', x > 0 ? 2 : 4),
        );
      }
      flare(scene, at.origin, 3, 'ice');
    },
  ],
  mage_lightning: [
    'violet',
    (scene, at) => {
      const bolt = BOLT.map(([x, y]) => at.pitch(-14).point(x * 13, y * 13));
      scene.strand(bolt, 3.6, 0.8, glow('gold'));
      sparks(scene, at.origin, 13, 'gold', 3);
    },
  ],
  mage_meteor: [
    'night',
    (scene, at) => {
      tail(scene, at.move(-3, -4).pitch(-35), 10.5, 28);
      scene.rock(at.move(-3, -4), [8, 8, 8], veined(rough('leather'), flat('fire', 3), 4), 2);
    },
  ],
  magnus_passive: [
    'iron',
    (scene, at) => {
      for (const side of SIDES)
        scene.rod(at.point(side * -9, -11), at.point(side * 8, -7, side * 3), 2, 2, matte('wood'));
      flame(scene, at.point(0, -3), 6.4, 'fire', 0.2);
    },
  ],
};
