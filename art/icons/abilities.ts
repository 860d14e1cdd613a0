import { dust, flame, flare, hoop, paintLight, smear, sparks, streaks } from '../model/light.js';
import { DARK, flat, glow, matte, metal, rough, type Hue } from '../model/material.js';
import { capped, veined } from '../model/patterns.js';
import type { Scene } from '../model/scene.js';
import { series, SIDES, type Joint, type Vec2 } from '../model/space.js';
import { BOLT, dagger, shield, skull, sword } from '../rig/weapons.js';
import type { Icon } from './plaque.js';

/** A burning trail that narrows along the joint's y. */
function tail(scene: Scene, at: Joint, radius: number, length: number): void {
  [1, 0.72, 0.42].forEach((share, layer) => {
    for (const side of [-1, 0, 1]) {
      const end = at.point(side * radius * share * 0.7, length * share * (side ? 0.72 : 1), layer * 4 - 20);
      scene.rod(at.point(0, 0, layer * 4 - 20), end, radius * share, 0.4, flat('fire', layer + 1));
    }
  });
}

function arrow(scene: Scene, at: Joint, half: number, head: Hue, feathers: Hue): void {
  scene.rod(at.point(0, -half), at.point(0, half - 4), 0.9, 0.9, flat('wood', 4));
  scene.plate(
    at.move(0, half, 1),
    [
      [0, 2],
      [-4, -7],
      [0, -5],
      [4, -7],
    ],
    1,
    ([x]) => flat(head, x > 0 ? 3 : 4),
  );
  scene.plate(
    at.move(0, -half),
    [
      [0, 7],
      [-3.4, 3],
      [-3.4, -2],
      [0, 1],
      [3.4, -2],
      [3.4, 3],
    ],
    0.4,
    flat(feathers, 3),
  );
}

function chevron(scene: Scene, at: Joint, hue: Hue, shade: number): void {
  scene.strand([at.point(-8, -5), at.point(0, 2), at.point(8, -5)], 2, 2, flat(hue, shade));
}

function cross(scene: Scene, at: Joint, size: number, hue: Hue): void {
  const arm: Vec2[] = [
    [-0.36, 0],
    [-0.36, 1],
    [0.36, 1],
    [0.36, 0],
  ];
  for (const turn of [0, 90, 180, 270]) scene.plate(at.pitch(turn).scale(size), arm, 0, flat(hue, 3));
  scene.spot(at.origin, size * 0.3, size * 1.5, flat(hue, 4));
  scene.spot(at.origin, size * 1.5, size * 0.3, flat(hue, 4));
}

/** By ability id. A passive's id is its champion's, with `_passive`. */
export const ABILITY_ICONS: Record<string, Icon> = {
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
        veined(rough('earth', 1), rough('earth', -1), 6),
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
