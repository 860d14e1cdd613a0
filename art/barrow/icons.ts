import { arrow } from '../icons/emblems.js';
import { drawIcon, type Icon } from '../icons/plaque.js';
import { flare, hoop, smear, sparks, streaks } from '../model/light.js';
import { flat, matte, metal } from '../model/material.js';
import { cos, series, SIDES, sin } from '../model/space.js';
import { sword } from '../rig/weapons.js';
import { stills, type Sheet } from '../sheet/aseprite.js';
import { recurve } from './kit.js';

const ICONS: Record<string, Icon> = {
  sword: [
    'crypt',
    (scene, at) => {
      smear(scene, at.point(-9, -9), at.point(13, -6), { hue: 'ice', sweep: 100, width: 0.4 });
      sword(scene, at.move(-6, -6).pitch(-45), 25, 2.6);
    },
  ],
  bow: [
    'pine',
    (scene, at) => {
      recurve(scene, at.pitch(45).move(3, 0), 14, matte('wood', 1));
      arrow(scene, at.move(0, 0, 4).pitch(-45), 12, 'steel', 'red');
    },
  ],
  dodge: [
    'night',
    (scene, at) => {
      streaks(scene, at.point(-2, 0), 14, 18, 'ice');
      const loop = series(10, (step) => at.point(2 + cos(250 - step * 26) * 8, sin(250 - step * 26) * 8));
      scene.strand(loop, 0.8, 2.4, flat('ice', 3));
      scene.plate(
        at.move(9, 2, 3),
        [
          [-5, 0],
          [5, 0],
          [-1, -8],
        ],
        1,
        flat('ice', 4),
      );
    },
  ],
  raise: [
    'teal',
    (scene, at) => {
      hoop(scene, at.point(0, -9), 12, 0.35, 'gold');
      scene.rod(at.point(0, -9), at.point(0, 2), 1.8, 1.6, metal('gold'));
      scene.rod(at.point(-6, 1, 1), at.point(6, 1, 1), 1.6, 1.6, metal('gold'));
      scene.strand(
        series(9, (step) => at.point(sin(step * 45) * 3.6, 7 - cos(step * 45) * 4.2)),
        1.3,
        1.3,
        metal('gold'),
      );
      sparks(scene, at.origin, 12, 'gold', 2);
    },
  ],
  heart: [
    'night',
    (scene, at) => {
      const outline = series(24, (step) => {
        const turn = step * 15;
        return [
          11 * sin(turn) ** 3,
          8.8 * cos(turn) - 3.4 * cos(2 * turn) - 1.4 * cos(3 * turn) - 0.7 * cos(4 * turn) + 1.5,
        ] as const;
      });
      scene.plate(at, outline, 1, ([x, y]) =>
        flat(
          'red',
          SIDES.some((side) => Math.hypot(x - side * 5 + 1, y - 6) < 2.6) ? 3 : y < x * 0.9 - 5 ? 1 : 2,
        ),
      );
      flare(scene, at.point(-6, 6), 1.2, 'red');
    },
  ],
};

export function iconSheet(folder: string): Sheet {
  return stills(
    `${folder}/icons`,
    { width: 32, height: 32, pivot: [0, 0] },
    Object.entries(ICONS).map(([name, icon]) => [name, drawIcon(icon)]),
  );
}
